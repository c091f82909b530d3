/* The words that schools use in their class lists, in the languages that we print. */
#pragma once

#include "kinds/worksheet/class/roster.h"

typedef enum {
    COLUMN_OTHER = -1,
    COLUMN_FIRST,
    COLUMN_INFIX, /* Dutch lists keep "van der" apart */
    COLUMN_SURNAME,
    COLUMN_SECOND_SURNAME,
    COLUMN_FULL,  /* says that it holds the pupil's whole name */
    COLUMN_NAME,  /* the whole name or, beside another part, the rest of it */
    COLUMN_PUPIL, /* a name, but often a number when there is a column for names too */
    COLUMN_LEVEL,
    COLUMN_EDITION,
    COLUMN_COUNT,
} RosterColumn;

/* Every heading that roster_column() knows. Free them with g_strfreev(). */
char **roster_headings(void);

/* All overlook letter case, accents, spaces and dashes. */
RosterColumn roster_column(const char *heading);
bool roster_wish(const char *text, Wish *wish);
bool roster_is_suffix(const char *text); /* such as Jr. */
bool roster_is_title(const char *text);  /* such as Class list */
bool roster_is_total(const char *text);  /* the label of a row of sums */
