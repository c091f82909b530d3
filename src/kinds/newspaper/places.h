#pragma once

#include "kinds/newspaper/series.h"

extern const PlaceRules newspaper_places;
