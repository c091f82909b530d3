/* The places of a book whose chapters are weekdays. They are numbered, but known by their dates. */
#pragma once

#include "supply/supply.h"

extern const PlaceRules book_weekday_places;
