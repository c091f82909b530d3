/* The words that schools use in their class lists, in the languages that we print. */
#pragma once

#include "kinds/worksheet/class/roster.h"

/* Of the kinds of first name, and of surname, the earlier is preferred. */
typedef enum {
    COLUMN_OTHER = -1,
    COLUMN_PREFERRED_FIRST, /* may hold the surname too */
    COLUMN_CALLED,          /* the one of several first names that a pupil goes by */
    COLUMN_FIRST,
    COLUMN_PREFERRED_SURNAME,
    COLUMN_SURNAME,
    COLUMN_SECOND_SURNAME,
    COLUMN_FULL,     /* says that it holds the pupil's whole name */
    COLUMN_REVERSED, /* and that the surname is first, without a comma */
    COLUMN_NAME,     /* the whole name or, beside another part, the rest of it */
    COLUMN_PUPIL,    /* a name, but often a number when there is a column for names too */
    /* From here on, none holds a name by itself. */
    COLUMN_INFIX, /* Dutch lists keep "van der" apart */
    COLUMN_LEVEL,
    COLUMN_EDITION,
    COLUMN_COUNT,
} RosterColumn;

/* Every heading that roster_column() knows. Free them with g_strfreev(). */
char **roster_headings(bool with_surnames);

/* All overlook letter case, accents, spaces and dashes. */
RosterColumn roster_column(const char *heading);
bool roster_wish(const char *text, Wish *wish);
bool roster_is_suffix(const char *text);  /* such as Jr. */
bool roster_is_surname(const char *text); /* a heading that is one too, such as Child */
bool roster_is_title(const char *text);   /* such as Class list, or anything with a colon */
bool roster_is_label(const char *text);   /* what a mark book has among its names, such as Total */
