/* The text formats of a puzzle, told apart by content. */
#pragma once

#include <stddef.h>

#include "engine/puzzle/puzzle.h"

/* Those that can be written. Krazydad's lists and pzprv3 files are only read. */
typedef enum {
    NOTATION_LINE,
    NOTATION_URL,
    NOTATION_GRID,
    NOTATION_TATHAM,
    NOTATION_COUNT
} Notation;

enum { NOTATION_TEXT_SIZE = 8 * GRID_MAX_CELLS };

/* "line", "url", "grid", "tatham", NULL. */
extern const char *const notation_names[NOTATION_COUNT + 1];

/* Reads the puzzle that starts at lines[0]; lines are trimmed and `count` is at least 1. `*used`
 * is how many lines it took, at least 1 even on failure, so that the caller can go on. */
bool notation_read(const char *const *lines, size_t count, size_t *used, Puzzle *puzzle,
                   Error *error);

/* Whether it is empty, or an empty row of a spreadsheet, which only a grid has a use for. */
bool notation_is_blank(const char *line);

/* A pzprjs link with other text around it. notation_find_link() returns the first at or after
 * `from`, or NULL. notation_read_link() refuses one that stops before its last cell. */
const char *notation_find_link(const char *text, const char *from);
bool notation_read_link(const char *link, Puzzle *puzzle, Error *error);

/* Writes with no final newline, or says why the notation cannot hold the puzzle. */
bool notation_write(const Puzzle *puzzle, Notation notation, char text[NOTATION_TEXT_SIZE],
                    Error *error);
