/* A huge count and a title in capitals on a sunburst, to be read across a shop. */
#include "kinds/book/cover/art.h"
#include "kinds/book/cover/layouts.h"
#include "kinds/book/cover/words.h"

static const double COUNT_TYPE = 50, NOUN_TYPE = 6, GAP = 3.2;
/* Of the height: the count's digits, the title alone, and the two together. */
static const double COUNT_SHARE = 0.2, TITLE_SHARE = 0.5, COUNTED_SHARE = 0.72;
static const double GRID_ANGLE = -5;

enum { RAYS = 22 };

static const Frame *pattern(const Cover *cover, Size sheet)
{
    Point centre = {sheet.width - cover->bleed - cover->trim.width / 2, sheet.height * 0.7};
    double reach = 2 * hypot(sheet.width, sheet.height);
    Point points[3 * RAYS];
    for (int i = 0; i < 3 * RAYS; i++) {
        int ray = i / 3, corner = i % 3;
        double angle = G_PI * (2 * ray + corner) / RAYS, radius = corner ? reach : 0;
        points[i] = (Point){centre.x + radius * sin(angle), centre.y - radius * cos(angle)};
    }
    ShapeBox rays = {SHAPE_POLYGON, .points = points, .point_count = 3 * RAYS, .filled = true,
                     .fill = cover->palette.pattern};
    return frame_shape(cover->layout, sheet, &rays);
}

/* The number as large as `room`, and its noun below that. */
static const Frame *count_frame(const Cover *cover, Size room)
{
    if (!cover_count(cover))
        return NULL;
    Layout *layout = cover->layout;
    double gap = GAP * cover->unit;
    TextStyle large = cover_style(cover, FONT_COVER, COUNT_TYPE, cover->palette.highlight);
    TextStyle small = cover_style(cover, FONT_COVER, NOUN_TYPE, cover->palette.on_ground);
    g_autofree char *noun = g_utf8_strup(cover_count_noun(cover), -1);
    small.tracking = 0.2;
    const Frame *words =
        frame_trim(frame_text(layout, small, noun, (TextFit){room.width, .unwrapped = true}));
    Size full = frame_size(frame_label(layout, large, cover_count(cover)));
    large.size *= fmin(fmin(room.width / full.width, room.height / full.height), 1);
    large.size = fmax(large.size, layout->least_type);
    return frame_column((Stack){gap * 0.75, ALIGN_CENTRE, .width = room.width},
                        FRAMES(frame_space(layout, gap / 2),
                               frame_label(layout, large, cover_count(cover)), words));
}

static const Frame *front(const Cover *cover)
{
    const Palette *palette = &cover->palette;
    Size inside = cover_inside(cover);
    double gap = GAP * cover->unit;
    const Frame *foot =
        frame_column((Stack){.gap = gap * 1.25},
                     FRAMES(cover_ribbon(cover, inside.width, 0),
                            cover_author(cover, palette->on_ground, ALIGN_CENTRE, inside.width)));
    Rect room = {0, 0, inside.width, inside.height - frame_depth(foot) - (foot ? gap : 0)};
    TitleStyle style = {
        30, 9, 24, palette->on_ground, palette->on_ground, ALIGN_CENTRE, .capitals = true};
    style.below = count_frame(
        cover, (Size){cover_title_width(cover, inside.width), COUNT_SHARE * inside.height});
    const Frame *title =
        cover_place_title(cover, &style, style.below ? COUNTED_SHARE : TITLE_SHARE, &room);
    return frame_pad(
        frame_group(cover->layout, inside,
                    FRAMES(frame_align(foot, inside, ALIGN_CENTRE, ALIGN_BOTTOM), title,
                           frame_at(cover_art(cover, rect_size(room), GRID_ANGLE),
                                    (Point){room.x, room.y}))),
        PADDING_ALL(cover->margin));
}

const CoverLayout poster_layout = {
    .font = "League Spartan",
    .colours = (const Colour[]){HEX_COLOUR(0xffd21f), HEX_COLOUR(0xd3122c)},
    .align = ALIGN_CENTRE,
    .front = front,
    .pattern = pattern,
};
