/* A double rule around centred words and a grid in outline, like a book bound in cloth. */
#include "kinds/book/cover/art.h"
#include "kinds/book/cover/layouts.h"
#include "kinds/book/cover/words.h"

static const double HEAVY_RULE = 0.6, LIGHT_RULE = 0.22, RULE_GAP = 1.5, DIAMOND = 2.6;
static const double PADDING = 7, GAP = 4, ARM = 14, COUNT_TYPE = 5.2, LARGEST_GRID = 60;
static const double TITLE_SHARE = 0.48;
/* In ems. */
static const double TRACKING = 0.05;

static void prepare(Cover *cover)
{
    palette_use_lines(&cover->palette);
    cover->palette.is_flat = true;
}

static const Frame *outline(const Cover *cover, Rect rect, double weight)
{
    ShapeBox shape = {SHAPE_RECT, .stroke = cover->palette.highlight, .line = weight * cover->unit};
    return frame_at(frame_shape(cover->layout, rect_size(rect), &shape), (Point){rect.x, rect.y});
}

static const Frame *diamond(const Cover *cover)
{
    double side = DIAMOND * cover->unit, half = side / 2;
    ShapeBox shape = {SHAPE_POLYGON,
                      .points = (Point[]){{half, 0}, {side, half}, {half, side}, {0, half}},
                      .point_count = 4, .filled = true, .fill = cover->palette.highlight};
    return frame_shape(cover->layout, (Size){side, side}, &shape);
}

/* The heavy rule stands out in the margin by as much as the light one stands inside it. */
static const Frame *border(const Cover *cover, Size size)
{
    double gap = RULE_GAP * cover->unit, corner = 2 * gap;
    Rect all = {0, 0, size.width, size.height};
    Frames parts = {0};
    frames_add(&parts, outline(cover, rect_shrunk(all, -gap / 2), HEAVY_RULE));
    frames_add(&parts, outline(cover, rect_shrunk(all, gap / 2), LIGHT_RULE));
    for (int i = 0; i < 4; i++)
        frames_add(&parts,
                   frame_around(diamond(cover), (Point){i % 2 ? size.width - corner : corner,
                                                        i < 2 ? corner : size.height - corner}));
    return frame_artwork(cover->layout, size, parts);
}

/* The count between two short rules. */
static const Frame *count_frame(const Cover *cover, double width)
{
    if (!cover_count(cover))
        return NULL;
    TextStyle style = cover_style(cover, FONT_COVER, COUNT_TYPE, cover->palette.highlight);
    style.tracking = TRACKING;
    g_autofree char *noun = g_utf8_strup(cover_count_noun(cover), -1);
    const char *text = layout_printf(cover->layout, "%s %s", cover_count(cover), noun);
    double gap = GAP * cover->unit / 2;
    double arm =
        fmin(ARM * cover->unit, (width - text_width(cover->layout, style, text)) / 2 - 2 * gap);
    if (arm < gap)
        return frame_trim(
            frame_text(cover->layout, style, text, (TextFit){width, .unwrapped = true}));
    const Frame *rule =
        frame_fill(cover->layout, (Size){arm, LIGHT_RULE * cover->unit}, style.colour);
    return frame_row((Stack){gap, .align = ALIGN_CENTRE},
                     FRAMES(rule, frame_label(cover->layout, style, text), rule));
}

static const Frame *front(const Cover *cover)
{
    const Palette *palette = &cover->palette;
    Size inside = cover_inside(cover);
    double gap = GAP * cover->unit;
    Rect all = rect_shrunk((Rect){0, 0, inside.width, inside.height}, PADDING * cover->unit),
         room = all;
    const Frame *author = cover_author(cover, palette->on_ground, ALIGN_CENTRE, all.width);
    const Frame *foot = frame_column(
        (Stack){gap * 0.75, ALIGN_CENTRE, .width = all.width},
        FRAMES(count_frame(cover, all.width),
               cover_selling_line(cover, palette->on_ground, ALIGN_CENTRE, all.width * 0.9),
               frame_pad(author, (Padding){.top = gap / 2})));
    room.height -= foot ? foot->height + gap : 0;
    TitleStyle style = {17,
                        6.4,
                        14,
                        palette->highlight,
                        palette->on_ground,
                        ALIGN_CENTRE,
                        .capitals = true,
                        .italic_subtitle = true,
                        .tracking = TRACKING};
    const Frame *title = cover_place_title(cover, &style, TITLE_SHARE, &room);
    Size art = {room.width, room.height - gap / 2};
    if (!cover->keys->image)
        art.height = fmin(art.height, LARGEST_GRID * cover->unit);
    const Frame *words =
        frame_group(cover->layout, inside,
                    FRAMES(frame_at(foot, (Point){all.x, all.y + all.height - frame_depth(foot)}),
                           title, frame_around(cover_art(cover, art, 0), rect_centre(room))));
    return frame_pad(frame_over(border(cover, inside), words), PADDING_ALL(cover->margin));
}

const CoverLayout frame_layout = {
    .font = "Noto Serif",
    .colours = (const Colour[]){HEX_COLOUR(0x123b2e), HEX_COLOUR(0xdcb964)},
    .align = ALIGN_CENTRE,
    .front = front,
    .prepare = prepare,
    .border = border,
};
