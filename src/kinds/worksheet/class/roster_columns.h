/* Which row of a roster has the headings, and which columns have what. */
#pragma once

#include "base/table.h"
#include "kinds/worksheet/class/roster_words.h"

typedef struct {
    Table *table;
    int at[COLUMN_COUNT]; /* -1 where there is none */
    GArray *named;        /* int: the columns of `name_columns`; empty without that key */
    GArray *used;         /* int: those that have given a part of a name so far */
} RosterColumns;

/* False after reporting why not. Either way, release them with columns_clear(). */
bool columns_find(RosterColumns *columns, const char *text, const char *file, RosterKeys keys,
                  Report *report);
void columns_clear(RosterColumns *columns);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RosterColumns, columns_clear)

/* Whether it is a plain list, with neither headings nor named columns. */
static inline bool columns_are_missing(const RosterColumns *columns)
{
    return !columns->table->header && columns->named->len == 0;
}

/* The name in a row, for the caller to free. */
char *columns_name(RosterColumns *columns, const TableRow *row);

/* Whether a row has only one of a first name and a surname, where both have a column. */
bool columns_have_half(const RosterColumns *columns, const TableRow *row);

/* Appends a line that says which were used. */
void columns_describe(const RosterColumns *columns, GString *notes);
