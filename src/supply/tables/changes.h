/* How one build's table differs from the last. A puzzle is known by its grid, since ids change. */
#pragma once

#include "supply/tables/record.h"

typedef enum {
    CHANGE_ADDED,
    CHANGE_DROPPED,
    CHANGE_REPLACED,
    CHANGE_RENUMBERED,
    CHANGE_MOVED, /* to other pupils */
    CHANGE_KIND_COUNT,
} ChangeKind;

/* What happened to `count` puzzles whose ids follow one another. The ids on the side where they do
 * not exist are NULL. */
typedef struct {
    guint count;
    char *old_first, *old_last, *first, *last;
    /* Of moved puzzles, who no longer has them and who newly does. Of the others, who had and who
     * has them, if that is the same throughout. Otherwise "". */
    char *old_pupils, *pupils;
} Change;

/* What the old table says and the new one does not. */
typedef enum {
    LOSS_DAMAGE = 1 << 0, /* there is no telling */
    LOSS_PUZZLES = 1 << 1,
    LOSS_IDS = 1 << 2,
    LOSS_PUPILS = 1 << 3,
    LOSS_REJECTED = 1 << 4, /* puzzles that were turned down */
    LOSS_GRADES = 1 << 5,   /* a cell that follows from the puzzle */
    LOSS_NOTES = 1 << 6,    /* in the user's columns, or in one without a heading */
    LOSS_LINES = 1 << 7,    /* a title, or a row without a puzzle */
} Loss;

typedef struct {
    GArray *by_kind[CHANGE_KIND_COUNT]; /* Change, in the order of the ids */
    bool is_partial;                    /* the old table is damaged, or lacks ids */
    unsigned losses;                    /* Loss bits */
} Changes;

/* The result borrows nothing. Release it with changes_free(). */
Changes *changes_between(const Record *old, const Record *new);
void changes_free(Changes *changes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Changes, changes_free)
