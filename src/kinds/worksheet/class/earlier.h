/* The table of an earlier class set, from --puzzles or `keep`, read as sheets. */
#pragma once

#include "kinds/worksheet/class/class_set.h"

/* Somebody who had a sheet. */
typedef struct {
    guint number; /* the sheet's */
    char *name;   /* NULL if the table has none */
    char *key;    /* name_key() of that */
    Origin origin;
    bool is_taken; /* a pupil has been found to be this one */
} Holder;

typedef struct {
    const GPtrArray *table;        /* NULL if there is none; then the rest is empty */
    char letters[SET_LETTERS + 1]; /* of its first row */
    GHashTable *rows;              /* id to Stored */
    GHashTable *firsts;            /* a sheet's number to its first Holder */
    GPtrArray *holders;            /* in the order of the sheets, as far as the table tells it */
    bool has_names, has_sharers;
    bool is_counted; /* its sheets are numbered from 1 without a gap */
} EarlierSet;

/* NULL after reporting that the table is not of a class set. Release it with earlier_free(). */
EarlierSet *earlier_read(const Supply *supply);
void earlier_free(EarlierSet *earlier);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EarlierSet, earlier_free)

/* The row at a position, from 1, of the sheet with that number, or of all sheets for 0. Or NULL. */
const Stored *earlier_row(const EarlierSet *earlier, guint number, guint position);

/* The position in a row's id. */
guint earlier_position(const Stored *row);

/* One row for each position, in order: if possible that of a pupil without a wish, whose puzzles
 * are as their chapters ask. The caller unrefs the list. */
GPtrArray *earlier_outline(const EarlierSet *earlier, const GArray *pupils);

/* A name without its letter case, spacing and Unicode form. Accents stay, since they tell pupils
 * apart. The caller frees it. */
char *name_key(const char *name);

/* KT12-1, or without a position KT12. The number 0 is left out. */
void class_write_id(char id[PLACE_ID_SIZE], const char *letters, guint number, guint position);
