/* The back and the spine, as trimmed and folded. The front is its layout's. A text that is too long
 * overflows, and blames its key. */
#pragma once

#include "kinds/book/cover/cover.h"
#include "kinds/book/manuscript/manuscript.h"

const Frame *cover_back(const Cover *cover, const Manuscript *blurb);

/* The layout owns it. NULL after reporting what is wrong with it. */
const Manuscript *cover_read_blurb(const Cover *cover);

/* As wide as `room`. It leaves `wanted` of the height free, if it can do so in type that is not
 * much smaller. */
const Frame *cover_blurb(const Cover *cover, const Manuscript *blurb, Size room, double wanted);

/* The thickness that a line of type needs along a spine, in ems. */
#define SPINE_LINE_INK 1.2

/* Its ink keeps `gap` from each fold, and its type is no smaller than `least`. It warns of what it
 * has to leave out. */
const Frame *cover_spine(const Cover *cover, double width, double gap, double least);

/* The user's pictures that fill whole faces, veiled behind the words that stand on them. `faces`
 * is the row of all three with its bleed, or the front alone. NULL if there are none. */
const Frame *cover_backdrops(const Cover *cover, const Frame *faces);

/* The cover as words see it that stand on this picture, which may be NULL. */
Cover cover_on_picture(const Cover *cover, const char *path);
