#pragma once

#include "kinds/newspaper/keys.h"
#include "supply/supply.h"

extern const PlaceRules newspaper_places;

/* The puzzle that was published before the first date, or NULL. */
static inline const Place *newspaper_previous(const Places *places)
{
    return places->previous;
}
