/* The libqpdf pass over Cairo's PDF. */
#pragma once

#include "render/formats/request.h"

/* Makes greys print in black ink alone and drops the date and the transparency groups. Then adds
 * either a press's boxes or a reader's title, bookmarks and links: Cairo 1.16 damages the file
 * with its own links, and with a bracket in a title. `separation` is the one that it was drawn
 * with, or NULL. Frees the draft, and returns as a Format's writer does. */
GBytes *pdf_finish(GString *draft, const FileRequest *request, const Separation *separation,
                   Error *error);
