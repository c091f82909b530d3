#pragma once

#include "kinds/worksheet/keys.h"
#include "supply/supply.h"

extern const PlaceRules worksheet_places;

/* Sheet, in the order of the roster. */
static inline const GPtrArray *worksheet_sheets(const Places *places)
{
    return places->sheets;
}
