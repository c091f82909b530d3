#pragma once

#include "kinds/worksheet/keys.h"
#include "supply/supply.h"

/* One pupil's share of a class set. */
typedef struct {
    const char *name; /* NULL: a line to write it on */
    char code[PLACE_ID_SIZE];
    GPtrArray *entries; /* Place; the same list for all who have the same puzzles */
} Sheet;

extern const PlaceRules worksheet_places;

/* Sheet, in the order of the roster. The places own them. */
const GPtrArray *worksheet_sheets(const Places *places);
