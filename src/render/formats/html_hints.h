/* The solver's steps, packed small enough that a page can carry those of a whole book.
 * templates/player/steps.js unpacks them. */
#pragma once

#include "engine/puzzle/puzzle.h"
#include "language/language.h"

/* The characters that numbers are written in. None needs escaping in JSON or in a script element.
 * The last HINT_CARRIES of them say that the number goes on. */
#define HINT_ALPHABET                                                                              \
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%'()*+,-./:;=?@[]^_`{|}~ "
enum { HINT_CARRIES = 8 };

/* Texts that are stored once and referred to by their place in `texts`. */
typedef struct {
    GPtrArray *texts;
    GHashTable *places;
} Glossary;

/* Sentences differ in little but their cell names and digits. Those are the terms; what remains is
 * a pattern, with a tab where each term stood. */
typedef struct {
    Glossary patterns, terms;
} Phrasebook;

void phrasebook_init(Phrasebook *book);
void phrasebook_finish(Phrasebook *book);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Phrasebook, phrasebook_finish)

/* Steps that fill every open cell of a solved puzzle; where the techniques stall, one gives a cell
 * away. The caller frees the result, which is NULL only when memory runs out. */
char *hints_pack(Phrasebook *book, const Language *language, const Puzzle *puzzle);
