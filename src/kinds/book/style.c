#include "kinds/book/style.h"

#include <string.h>

#include "kinds/book/keys.h"
#include "layout/leaf.h"
#include "layout/stack.h"

static const double BODY_LEADING = 1.42, HEADING_LEADING = 1.12;
static const double CAPITALS_TRACKING = 0.06, CAPITALS_SCALE = 0.9;

static Align heading_align(const Planner *planner)
{
    return book_keys(planner->spec)->design.headings == HEADINGS_CENTRE ? ALIGN_CENTRE : ALIGN_LEFT;
}

BookStyle book_style_resolve(const Planner *planner)
{
    const Theme *theme = planner->theme;
    const BookDesignKeys *design = &book_keys(planner->spec)->design;
    BookStyle style = {
        .body = theme_text(theme, FONT_TEXT, 1),
        .note = theme_text(theme, FONT_TEXT, 0.85),
        .aside = theme_text(theme, FONT_TEXT, 0.8),
        .label = theme_text(theme, FONT_TEXT, 0.9 * (design->capitals ? CAPITALS_SCALE : 1)),
        .subheading = theme_heading(theme, 1.25),
        .lead = theme_heading(theme, 1.6),
        .heading = theme_heading(theme, 2.3),
        .align = heading_align(planner),
    };
    style.body.leading = style.note.leading = BODY_LEADING;
    style.aside.italic = design->italics;
    style.label.tracking = design->capitals ? CAPITALS_TRACKING : 0;
    style.subheading.leading = style.lead.leading = style.heading.leading = HEADING_LEADING;
    style.lead.align = style.heading.align = style.align;
    return style;
}

const char *label_text(const Planner *planner, const char *text)
{
    bool capitals = text && book_keys(planner->spec)->design.capitals;
    return capitals ? planner_keep(planner, g_utf8_strup(text, -1)) : text;
}

const char *series_text(const Planner *planner)
{
    const BookKeys *keys = book_keys(planner->spec);
    if (!keys->volume)
        return keys->series;
    /* "Book 2" and "Spring 2027" say themselves what they are. */
    if (strchr(keys->volume, ' '))
        return planner_join(planner, keys->series, keys->volume);
    return planner_phrase(planner, keys->series ? "book.series_volume" : "book.volume", "series",
                          keys->series, "volume", keys->volume);
}

static const Frame *diamond_rule(const Planner *planner, double width, Colour colour)
{
    Layout *layout = planner->layout;
    double side = 0.6 * planner->theme->em, half = side / 2;
    double weight = theme_line(planner->theme, planner->theme->em / 20);
    ShapeBox diamond = {SHAPE_POLYGON,
                        .points = (Point[]){{half, 0}, {side, half}, {half, side}, {0, half}},
                        .point_count = 4, .filled = true, .fill = colour};
    const Frame *arm = frame_fill(layout, (Size){(width - 3 * side) / 2, weight}, colour);
    return frame_row((Stack){side, .align = ALIGN_CENTRE},
                     FRAMES(arm, frame_shape(layout, (Size){side, side}, &diamond), arm));
}

const Frame *ornament_frame(const Planner *planner, Size room, Colour colour)
{
    const Theme *theme = planner->theme;
    Ornament ornament = book_keys(planner->spec)->design.ornament;
    if (ornament == ORNAMENT_NONE)
        return NULL;
    Size bar = {fmin(room.width, 3.5 * theme->em), theme_line(theme, 0.3 * theme->em)};
    Size rule = {room.width, theme_line(theme, 0.12 * theme->em)};
    const Frame *drawn =
        ornament == ORNAMENT_DIAMOND
            ? diamond_rule(planner, fmin(room.width, 9 * theme->em), colour)
            : frame_fill(planner->layout, ornament == ORNAMENT_BAR ? bar : rule, colour);
    return frame_align(drawn, room, heading_align(planner), ALIGN_CENTRE);
}
