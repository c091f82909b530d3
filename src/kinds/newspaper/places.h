#pragma once

#include "kinds/newspaper/keys.h"
#include "supply/supply.h"

extern const PlaceRules newspaper_places;

/* The puzzle that was published before the first date, or NULL. One that is open may turn out to be
 * unknown, so ask again once the places are filled. */
const Place *newspaper_previous(const Places *places);
