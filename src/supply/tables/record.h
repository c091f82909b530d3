/* A puzzles.tsv as it was left, with all that the user has written in it. No puzzle is solved, and
 * no damage is an error: it is read for what it says, and nothing in it is printed. */
#pragma once

#include "base/table.h"
#include "supply/tables/stored.h"

/* The columns that a build adds to those of any puzzle table. */
typedef enum {
    RECORD_CHAPTER,
    RECORD_SEED,
    RECORD_PUPIL,
    RECORD_SHARED_WITH,
    RECORD_REPLACES,
    RECORD_DATE,
    RECORD_PRIZE,
    RECORD_COLUMN_COUNT,
} RecordColumn;

/* Between the pupils of RECORD_SHARED_WITH. */
#define NAME_SEPARATOR ";"

const char *record_heading(RecordColumn column);

typedef struct {
    Stored stored; /* first, to pass for one. It has only texts, and owns just the id. */
    char *puzzle;  /* in the line notation, whichever the table has */
    const TableRow *cells;
} RecordRow;

/* A column that the user added. */
typedef struct {
    const char *heading;
    char *key; /* equal in two tables for the same column, even if a heading comes twice */
    int index;
} UserColumn;

typedef struct {
    Table *table;    /* NULL if it cannot be read at all */
    GPtrArray *rows; /* RecordRow: those with a puzzle */
    GHashTable *by_puzzle;
    GArray *user_columns;
    bool is_damaged; /* it has no puzzle, or one that cannot be read */
    bool has_title;
} Record;

/* Release either with record_free(). record_load() returns NULL if there is no such file. */
Record *record_parse(const char *text);
Record *record_load(const FileSource *files, const char *path);
void record_free(Record *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Record, record_free)

/* The first row with that puzzle, or NULL. */
const RecordRow *record_find(const Record *record, const char *puzzle);

/* The index of the user's column with that key, or -1. */
int record_user_column(const Record *record, const char *key);

/* The pupils of `row` that `other` lacks, with commas between, for the caller to free. `other` may
 * be NULL. */
char *record_pupils_not_in(const RecordRow *row, const RecordRow *other);
