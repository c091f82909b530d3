/* The FILE operands of grade, solve and convert. */
#pragma once

#include "cli/cli.h"
#include "supply/tables/puzzle_file.h"

/* Appends a puzzle's output to `out`, and reports what is wrong with it. `id` is the one from its
 * table, or else its number among those read. */
typedef void PuzzleWriter(void *context, const char *id, const ReadPuzzle *found, GString *out,
                          Report *report);

/* Prints what `write` makes of each puzzle in the NULL-terminated `paths`, or on standard input if
 * there are none. A bad file or puzzle fails the command, but does not stop the others. */
Status puzzles_print(char **paths, PuzzleWriter *write, void *context, Report *report);

/* The same for just the puzzle that has this id; for all of them if it is NULL. */
Status puzzles_print_one(char **paths, const char *id, PuzzleWriter *write, void *context,
                         Report *report);

/* Like grade_puzzle(), but reports a puzzle that is not sound. */
bool puzzles_grade(const ReadPuzzle *found, GradedPuzzle *graded, Report *report);
