/* What the player knows of a publication, as JSON. templates/player/publication.js reads it. */
#pragma once

#include "render/formats/request.h"

/* The text is safe inside a script element. Returns it for the caller to free, or NULL after
 * setting `error`. */
char *html_data(const FileRequest *request, Error *error);
