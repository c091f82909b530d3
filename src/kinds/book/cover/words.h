/* The words on the front of a cover, for layouts to arrange. What a spec lacks or has switched off
 * is NULL. */
#pragma once

#include "kinds/book/cover/cover.h"

typedef struct {
    /* Where the puzzle's name is in the title, it is set apart from the rest. Else all is whole. */
    double name_type, rest_type, whole_type;
    Colour large, small;
    Align align;
    bool capitals, italic_subtitle;
    double tracking;
    const Frame *below; /* goes with the title, as wide as cover_title_width(); or NULL */
} TitleStyle;

/* The series, title and subtitle, as wide as `room` and no taller than they need. */
const Frame *cover_title(const Cover *cover, const TitleStyle *style, Size room);

/* The same, no taller than `wanted` unless it cannot shrink so far. */
const Frame *cover_title_within(const Cover *cover, const TitleStyle *style, Size room,
                                double wanted);

bool cover_title_has_name(const Cover *cover);

/* The title in `room`, which it leaves to the art: below it, or in a wide room beside it. `share`
 * is the most of the height that it takes above the art. The frame has no size. */
const Frame *cover_place_title(const Cover *cover, const TitleStyle *style, double share,
                               Rect *room);
double cover_title_width(const Cover *cover, double room);

/* "160" and "puzzles". */
const char *cover_count(const Cover *cover);
const char *cover_count_noun(const Cover *cover);

/* The two on a disc in the accent colour, with or without teeth. It grows from `side` if the
 * smallest type needs that. Beyond `largest` it is NULL, with a warning. */
const Frame *cover_badge(const Cover *cover, double side, double largest, bool has_teeth);

/* "FROM EASY TO MASTER · WITH SOLUTIONS", trimmed. It shrinks to one line if it can. */
const Frame *cover_selling_line(const Cover *cover, Colour colour, Align align, double width);

/* The same on a strip in the accent colour, whose ends are notched by so many units. */
const Frame *cover_ribbon(const Cover *cover, double width, double notch);

/* In up to two lines, trimmed. */
const Frame *cover_author(const Cover *cover, Colour colour, Align align, double width);
