/* What the player knows of a publication, as JSON. templates/player/publication.js reads it. */
#pragma once

#include "supply/place.h"

/* The text is safe inside a script element. Returns it for the caller to free, or NULL after
 * reporting why. */
char *html_data(const Spec *spec, const Places *places, Report *report);
