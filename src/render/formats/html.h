/* play.html: the edition's puzzles and the player, in one file. */
#pragma once

#include "supply/place.h"

/* Returns the page for the caller to free, or NULL after reporting why. */
char *html_write(const Spec *spec, const Places *places, Report *report);
