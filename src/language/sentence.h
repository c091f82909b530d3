/* A solver's step in plain words. The caller frees what char * is returned. */
#pragma once

#include "engine/solve/path/hint.h"
#include "language/language.h"

/* "The 4 of the cage at C2 is in C2 or D2. Both touch D3, so D3 is not 4." */
char *sentence_for_step(const Language *language, const Puzzle *puzzle, const Step *step);

/* The steps that hint.h chose, parted by bullets. The steps of a long hint are told briefly. */
char *sentence_for_hint(const Language *language, const Puzzle *puzzle, const Path *path,
                        const Telling *told);

/* "D3 = 4", with no-break spaces. */
char *sentence_for_digit(const Puzzle *puzzle, Candidate digit);

/* The printed names, and a technique's idea in a sentence or two. The language owns these. */
const char *sentence_level_name(const Language *language, Level level);
const char *sentence_technique_name(const Language *language, Technique technique);
const char *sentence_technique_idea(const Language *language, Technique technique);
