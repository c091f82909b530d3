/* Rows of fields, as a spreadsheet saves them: with tabs, commas or semicolons, quoted or not. */
#pragma once

#include "base/report.h"

typedef struct {
    int line;
    char **fields; /* trimmed; NULL-terminated, without the empty ones at the end */
} TableRow;

typedef struct {
    char **header;   /* NULL if no row names a known column */
    GArray *rows;    /* TableRow: those below the header, empty ones left out */
    GArray *skipped; /* TableRow: those above the header, and those that only repeat it */
    int header_line;
    size_t title_size; /* the bytes of text above the header */
} Table;

/* The header is the first row with the most of the NULL-terminated `known` column names; a title
 * above it is skipped. Returns NULL after reporting why; otherwise release it with table_free(). */
Table *table_parse(const char *text, const char *name, const char *const *known, Report *report);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

bool table_has_header(const char *text, const char *const *known);

/* For a text without a header: false after reporting that it has one too far down. */
bool table_check_top(const char *text, const char *name, const char *const *known, Report *report);

/* A column's index, whatever its letter case and spacing; -1 if it is missing. */
int table_column(const Table *table, const char *name);

/* "" for a missing column or field. The table owns the text. */
const char *table_field(const TableRow *row, int column);

/* Appends one field, guarded so that a spreadsheet keeps it as text. table_parse() undoes that. */
void table_append_field(GString *out, const char *field);
