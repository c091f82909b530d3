/* The puzzles of one run, chosen as the spec asks and in the order of print. */
#pragma once

#include "base/progress.h"
#include "engine/solve/grade.h"
#include "spec/spec.h"

enum { PLACE_ID_SIZE = 24 };

typedef struct {
    /* While the place is open, its puzzle is a stand-in with the size, holes and level that were
     * asked for, and one use of the technique that it needs or else of its level's first. */
    bool is_open;
    GradedPuzzle graded;    /* sound and solved; a user's own may be LEVEL_BEYOND */
    char id[PLACE_ID_SIZE]; /* as printed: a number, a newspaper's date or a worksheet's code */
    const Chapter *chapter;
    unsigned day;      /* newspaper: the GDate Julian day */
    const char *pupil; /* worksheet: the first who gets it, or NULL; borrowed from a sheet */
} Place;

/* One pupil's share of a class set. */
typedef struct {
    char *name; /* NULL: a line to write it on */
    char code[PLACE_ID_SIZE];
    GPtrArray *entries; /* borrowed from the places */
} Sheet;

/* Owns its entries and sheets (with their names and lists), and borrows from the spec. */
typedef struct {
    GPtrArray *list;   /* Place, each puzzle once */
    Place *previous;   /* newspaper: the puzzle published before the first date, or NULL */
    GPtrArray *sheets; /* worksheet: Sheet, in roster order; empty otherwise */
    char *seed;        /* as recorded: the spec's, or that of a stored table ("" if it has none) */
} Places;

static inline const Place *places_at(const Places *places, guint index)
{
    return places->list->pdata[index];
}

typedef struct {
    int jobs;
    const char *stored; /* an earlier puzzles.tsv to typeset again, or NULL */
    Progress progress;
} SupplyOptions;

struct Supply;
typedef struct {
    bool (*choose)(struct Supply *supply, Places *places);
} PlaceRules;

/* Returns NULL after reporting why; otherwise release the edition with places_free(). */
Places *places_make(const Spec *spec, const PlaceRules *rules, const SupplyOptions *options,
                    Report *report);
void places_free(Places *places);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Places, places_free)

/* The text of puzzles.tsv. The caller frees it. */
char *places_table(const Places *places);
