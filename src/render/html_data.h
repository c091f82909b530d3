/* What the player knows of a publication, as JSON. templates/player/publication.js reads it. */
#pragma once

#include "edition/edition.h"

/* The text is safe inside a script element. Returns it for the caller to free, or NULL after
 * reporting why. */
char *html_data(const Spec *spec, const Edition *edition, Report *report);
