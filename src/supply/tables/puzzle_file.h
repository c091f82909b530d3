/* Files of puzzles: our table, or any mix of the notations, told apart by content. */
#pragma once

#include "base/files.h"
#include "engine/solve/grade.h"

typedef struct {
    Origin origin;
    const char *id;      /* the table's id column; "" if there is none */
    const char *chapter; /* the table's chapter column; "" if there is none */
    const char *seed;    /* the table's seed column; "" if there is none */
    const char *pupil;   /* the table's pupil column; "" if there is none */
    const char *replaces, *shared_with, *date, *prize; /* likewise */
    Puzzle puzzle; /* not solved: a stored solution may have been through a spreadsheet */
} ReadPuzzle;

/* `found` lives until the call returns. Returning false stops the reading. */
typedef bool PuzzleVisitor(void *context, const ReadPuzzle *found);

/* Visits each puzzle. A bad one is reported by line and does not stop the others. True if there
 * was at least one, and all were read and visited. */
bool puzzle_file_load(const FileSource *files, const char *path, Origin asked, PuzzleVisitor *visit,
                      void *context, Report *report);
bool puzzle_file_parse(const char *text, const char *name, PuzzleVisitor *visit, void *context,
                       Report *report);

/* A table's cells, whatever a spreadsheet has made of them. A puzzle with other words beside it is
 * not read, since they would be lost. The caller frees the id. */
bool puzzle_cell_read(const char *cell, Puzzle *puzzle);
char *puzzle_cell_id(const char *cell);

/* The columns of every puzzle table. A build's own go before the last, the effort: scripts count on
 * their positions. They come as `between`, each after a tab. Neither function ends the line. */
extern const char *const PUZZLE_COLUMNS[]; /* NULL-terminated */
void puzzle_table_header(GString *out, const char *between);
void puzzle_table_row(GString *out, const char *id, const GradedPuzzle *graded,
                      const char *between);
