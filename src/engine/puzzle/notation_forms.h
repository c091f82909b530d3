/* The readers and writers behind notation.h. */
#pragma once

#include "engine/puzzle/notation.h"

#define NOTATION_EXAMPLE                                                                           \
    "the easiest form to type is a line with the numbers of rows and columns, a line of givens "   \
    "for each row, then a line of cages for each, like these five: \"2 3\", \"1 2 .\", "           \
    "\"3 . 4\", \"a a b\", \"a a a\""
#define NOTATION_UNKNOWN                                                                           \
    "this is not a puzzle in a known format; " NOTATION_EXAMPLE "; start a remark with #"

/* Each reader comes with a test of whether a line is meant to be in its notation. */
bool url_matches(const char *line);
bool url_read(const char *line, Puzzle *puzzle, Error *error);
void url_write(const Puzzle *puzzle, char *text);

bool grid_matches(const char *line);
bool grid_read(const char *const *lines, size_t count, size_t *used, Puzzle *puzzle, Error *error);
void grid_write(const Puzzle *puzzle, char *text);

bool tatham_matches(const char *line);
bool tatham_read(const char *line, Puzzle *puzzle, Error *error);
void tatham_write(const Puzzle *puzzle, char *text);

bool pzprv3_matches(const char *line);
bool pzprv3_read(const char *const *lines, size_t count, size_t *used, Puzzle *puzzle,
                 Error *error);

bool krazydad_matches(const char *line);
bool krazydad_read(const char *line, Puzzle *puzzle, Error *error);

/* Moves past a decimal number and returns it, capped far above any that is valid; -1 if none. */
int notation_number(const char **text);

/* Makes an empty puzzle of this size, if it is allowed. */
bool notation_start(Puzzle *puzzle, int width, int height, Error *error);

/* Borders are numbered as both `url` and `tatham` list them: those to the right of cells in reading
 * order, then those below cells. */
enum { MAX_BORDERS = 2 * GRID_MAX_CELLS };
int border_count_right(const Puzzle *puzzle);
int border_count(const Puzzle *puzzle);

/* A hole has no walls: it is set apart by being a hole. */
void borders_from_cages(const Puzzle *puzzle, bool *walls);

/* Holes must be marked already. Fails on a wall that has one cage on both sides. */
bool cages_from_borders(Puzzle *puzzle, const bool *walls, Error *error);

/* Reads the cells as digits and runs of empty cells, where `first_run` is a run of one and 'z' the
 * longest. Stops after the last cell or at the end of the text, and returns the cells read, or -1.
 */
int runs_read(const char **text, char first_run, Puzzle *puzzle, Error *error);

/* Returns the end of what it wrote, which is terminated. */
char *runs_write(const Puzzle *puzzle, char first_run, char *text);
