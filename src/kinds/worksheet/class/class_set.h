/* A class set. Pupils with the same puzzles share a version, and each version has a code: two
 * letters for the set and a number. A place's id is its version's code and its position on the
 * sheet, KT12-1; one for a puzzle from a file is on every sheet, and has the letters alone, KT-3.
 */
#pragma once

#include "kinds/worksheet/class/roster.h"
#include "kinds/worksheet/keys.h"
#include "supply/supply.h"

enum { SET_LETTERS = 2, WISH_COUNT = WISH_LEVEL + LEVEL_MASTER - LEVEL_EASY + 1 };

/* What every sheet has at one position. */
typedef struct {
    const Chapter *chapter;
    guint index;   /* in the chapter */
    guint earlier; /* its position in the table, from 1; or 0 */
    guint recipe;  /* its index in a group's */
} SheetPosition;

/* The pupils with one wish, whose puzzles are matched with one another. */
typedef struct {
    const Pupil *first;  /* NULL if nobody has the wish */
    GArray *recipes;     /* Recipe: those of each chapter's lineup in turn */
    GPtrArray *versions; /* SheetVersion, borrowed */
} PupilGroup;

typedef struct {
    const Pupil *pupil; /* the first who gets it */
    GString *others;    /* the names of the rest */
    const PupilGroup *group;
    guint number;
    guint earlier;     /* the number of the table's sheet whose puzzles it has, or 0 */
    uint64_t identity; /* with the seed, this decides its new puzzles */
    GPtrArray *places; /* borrowed from the supply */
} SheetVersion;

typedef struct {
    char letters[SET_LETTERS + 1];
    GArray *pupils;
    char *notes;                   /* on how the roster was read */
    GArray *positions;             /* SheetPosition */
    PupilGroup groups[WISH_COUNT]; /* by wish_index() */
    GPtrArray *versions;           /* SheetVersion, in the order of their first pupils */
    GPtrArray *sheets;             /* Sheet, for each pupil */
    GHashTable *refused;           /* the chapters and versions that a message has named */
} ClassSet;

/* From 0, for no wish. */
static inline guint wish_index(Wish wish)
{
    return wish.kind == WISH_LEVEL ? WISH_LEVEL + (guint)(wish.level - LEVEL_EASY) : wish.kind;
}

static inline const SheetPosition *class_position(const ClassSet *set, guint index)
{
    return &g_array_index(set->positions, SheetPosition, index);
}

static inline const Recipe *group_recipe(const PupilGroup *group, const SheetPosition *position)
{
    return &g_array_index(group->recipes, Recipe, position->recipe);
}

static inline const Pupil *class_pupil(const ClassSet *set, guint index)
{
    return &g_array_index(set->pupils, Pupil, index);
}

static inline Origin roster_line(const Spec *spec, const Pupil *pupil)
{
    return (Origin){.file = worksheet_keys(spec)->roster, .line = pupil->line};
}
