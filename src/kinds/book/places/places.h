#pragma once

#include "kinds/book/keys.h"
#include "supply/supply.h"

extern const PlaceRules book_places;
