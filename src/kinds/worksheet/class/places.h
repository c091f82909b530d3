#pragma once

#include "kinds/worksheet/class/roster.h"
#include "kinds/worksheet/keys.h"
#include "supply/supply.h"

/* One pupil's share of a class set, or in a term the part of it that is one chapter's. */
typedef struct {
    const char *name; /* NULL: a line to write it on */
    char code[PLACE_ID_SIZE];
    GPtrArray *places; /* Place; the same list for all who have the same puzzles */
    int first, count;  /* those that are on it */
    const char *title; /* of such a part; otherwise NULL */
    const Pupil *pupil;
} Sheet;

extern const PlaceRules worksheet_places;

/* Each whole Sheet, in the order of the roster. The places own them. */
const GPtrArray *worksheet_sheets(const Places *places);
