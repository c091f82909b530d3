/* What play.html calls, through templates/player/engine.js. Texts go in, and JSON comes out for the
 * caller to free(). NULL stands for input that makes no sense, or for no memory. */
#pragma once

#include <stdint.h>

/* A GameHint, in the shape that steps.js describes. `digits` has a character for each cell: a
 * digit, or 0 if it is empty. */
char *play_hint(const char *line, const char *digits, int near);

/* A character for each cell, as in `digits`. */
char *play_solution(const char *line);

/* One try at a puzzle, from what recipe_line_write() wrote: its line, or null if the try missed. */
char *play_make(const char *recipe_line, uint32_t seed_high, uint32_t seed_low);

/* A line from anywhere as line_write() spells it, and its level; null unless it is a puzzle that
 * play_make() could have made: no larger than a recipe allows, with a cell to fill, and solved by
 * the techniques. */
char *play_grade(const char *line);
