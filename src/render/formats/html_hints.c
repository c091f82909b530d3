#include "render/formats/html_hints.h"

#include <string.h>

#include "language/sentence.h"

enum { FINALS = sizeof HINT_ALPHABET - 1 - HINT_CARRIES, SLOT = '\t' };

static void glossary_init(Glossary *glossary)
{
    glossary->texts = g_ptr_array_new_with_free_func(g_free);
    glossary->places = g_hash_table_new(g_str_hash, g_str_equal);
}

static void glossary_finish(Glossary *glossary)
{
    g_hash_table_unref(glossary->places);
    g_ptr_array_unref(glossary->texts);
}

static int glossary_place(Glossary *glossary, const char *text)
{
    void *place;
    if (!g_hash_table_lookup_extended(glossary->places, text, NULL, &place)) {
        char *copy = g_strdup(text);
        place = GUINT_TO_POINTER(glossary->texts->len);
        g_ptr_array_add(glossary->texts, copy);
        g_hash_table_insert(glossary->places, copy, place);
    }
    return GPOINTER_TO_INT(place);
}

void phrasebook_init(Phrasebook *book)
{
    glossary_init(&book->patterns);
    glossary_init(&book->terms);
}

void phrasebook_finish(Phrasebook *book)
{
    glossary_finish(&book->patterns);
    glossary_finish(&book->terms);
}

/* Any cell of a 9x9 grid takes one character. */
static void put_number(GString *out, int number)
{
    for (; number >= FINALS; number = (number - FINALS) / HINT_CARRIES)
        g_string_append_c(out, HINT_ALPHABET[FINALS + (number - FINALS) % HINT_CARRIES]);
    g_string_append_c(out, HINT_ALPHABET[number]);
}

static void put_candidate(GString *out, int cell, int digit)
{
    put_number(out, cell);
    put_number(out, digit);
}

/* The length of the cell name or number that `text` starts with, or 0. */
static size_t term_length(const char *text)
{
    size_t letters = 0;
    while (g_ascii_isupper(text[letters]))
        letters++;
    size_t digits = strspn(text + letters, "0123456789");
    return digits ? letters + digits : 0;
}

/* Writes the text up to its next full stop as a pattern and its terms, and returns the rest. */
static const char *put_phrase(GString *out, Phrasebook *book, const char *text)
{
    g_autoptr(GString) pattern = g_string_new(NULL);
    g_autoptr(GString) terms = g_string_new(NULL);
    for (bool ended = false; *text && !ended;) {
        size_t length = term_length(text);
        if (length) {
            g_autofree char *term = g_strndup(text, length);
            put_number(terms, glossary_place(&book->terms, term));
            g_string_append_c(pattern, SLOT);
            text += length;
        } else {
            ended = *text == '.';
            g_string_append_c(pattern, *text == SLOT ? ' ' : *text);
            text++;
        }
    }
    put_number(out, 1 + glossary_place(&book->patterns, pattern->str));
    g_string_append(out, terms->str);
    return text;
}

/* `index` is the step's place in its path; premises are counted back from it. */
static void put_step(GString *out, Phrasebook *book, const Step *step, int index,
                     const char *sentence)
{
    put_number(out, step->technique - TECHNIQUE_NONE);
    put_number(out, step->placed.digit);
    if (step->placed.digit) {
        put_number(out, step->placed.cell);
    } else {
        put_number(out, step->removed_count);
        for (int i = 0; i < step->removed_count; i++)
            put_candidate(out, step->removed[i].cell, step->removed[i].digit);
        put_number(out, step->move_count);
        for (int i = 0; i < step->move_count; i++)
            put_candidate(out, step->moves[i].cell, step->moves[i].digit);
    }
    put_number(out, step->cage + 1);
    put_number(out, step->cell_count);
    for (int i = 0; i < step->cell_count; i++)
        put_number(out, step->cells[i]);
    put_number(out, step->premise_count);
    for (int i = 0; i < step->premise_count; i++)
        put_number(out, index - step->premises[i]);
    while (*sentence)
        sentence = put_phrase(out, book, sentence);
    put_number(out, 0);
}

/* Writes the steps that the techniques find, and adds the digits they place to the givens. */
static bool put_path(GString *out, Phrasebook *book, const Language *language, Puzzle *puzzle)
{
    Path path;
    bool found = path_find(puzzle, &path) && path_link(puzzle, &path);
    for (int i = 0; found && i < path.count; i++) {
        g_autofree char *sentence = sentence_for_step(language, puzzle, &path.steps[i]);
        put_step(out, book, &path.steps[i], i, sentence);
    }
    for (int i = 0; found && i < path.count; i++)
        if (path.steps[i].placed.digit)
            puzzle->given[path.steps[i].placed.cell] = path.steps[i].placed.digit;
    path_finish(&path);
    return found;
}

/* Makes a given of the first open cell. */
static void put_gift(GString *out, Phrasebook *book, const Language *language, Puzzle *puzzle)
{
    int cell = 0;
    while (puzzle->given[cell] == puzzle->solution[cell])
        cell++;
    puzzle->given[cell] = puzzle->solution[cell];

    char name[CELL_NAME_SIZE];
    g_autofree char *sentence = language_format(language, "player.hint_gift", "cell",
                                                puzzle_cell_name(puzzle, cell, name), NULL);
    Step step = {.technique = TECHNIQUE_NONE, .placed = {cell, puzzle->given[cell]}, .cage = -1};
    put_step(out, book, &step, 0, sentence);
}

static bool is_full(const Puzzle *puzzle)
{
    return puzzle_given_count(puzzle) == puzzle_cell_count(puzzle);
}

char *hints_pack(Phrasebook *book, const Language *language, const Puzzle *puzzle)
{
    g_autoptr(GString) out = g_string_new(NULL);
    Puzzle rest = *puzzle;
    while (!is_full(&rest)) {
        if (!put_path(out, book, language, &rest))
            return NULL;
        if (!is_full(&rest))
            put_gift(out, book, language, &rest);
    }
    return g_string_free(g_steal_pointer(&out), FALSE);
}
