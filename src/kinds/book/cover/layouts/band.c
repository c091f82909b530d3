/* A masthead that runs round the book, above a plain grid on white: a newspaper's puzzle book. */
#include "kinds/book/cover/art.h"
#include "kinds/book/cover/layouts.h"
#include "kinds/book/cover/words.h"

static const double STRIPE = 8, BARE_STRIPE = 1.6, GAP = 4.5, COUNT_TYPE = 13, NOUN_TYPE = 4.4;
/* Of the height of the front. */
static const double HEAD_SHARE = 0.37;
/* An author who would fill more lines than this beside the count stands below it. */
static const double AUTHOR_LINES = 1.5;
static const Colour PAPER = HEX_COLOUR(0xfbf8f1);

static const Frame *selling_line(const Cover *cover)
{
    return cover_selling_line(cover, cover->head.palette.on_accent, ALIGN_CENTRE,
                              cover_inside(cover).width);
}

static void prepare(Cover *cover)
{
    cover->head.palette = cover->palette;
    cover->palette = cover_palette(PAPER, cover->head.palette.ground);
    palette_use_tints(&cover->palette);
    cover->palette.is_flat = true;
    const Frame *line = selling_line(cover);
    cover->head.stripe = line ? fmax(STRIPE * cover->unit, line->height + GAP * cover->unit)
                              : BARE_STRIPE * cover->unit;
    cover->head.depth = HEAD_SHARE * cover->trim.height + cover->head.stripe;
}

static const Frame *pattern(const Cover *cover, Size sheet)
{
    double stripe = cover->head.stripe, foot = cover->bleed + cover->head.depth;
    return frame_over(
        frame_fill(cover->layout, (Size){sheet.width, foot}, cover->head.palette.accent),
        frame_fill(cover->layout, (Size){sheet.width, foot - stripe}, cover->head.palette.ground));
}

/* The count to the left, and the author to the right. */
static const Frame *foot_frame(const Cover *cover, double width)
{
    const Palette *palette = &cover->palette;
    double gap = GAP * cover->unit;
    TextStyle large = cover_style(cover, FONT_COVER, COUNT_TYPE, palette->highlight);
    TextStyle small = cover_style(cover, FONT_COVER, NOUN_TYPE, palette->highlight);
    const Frame *count =
        frame_row((Stack){gap / 3, .align = ALIGN_BOTTOM},
                  FRAMES(frame_label(cover->layout, large, cover_count(cover)),
                         frame_label(cover->layout, small, cover_count_noun(cover))));
    const char *author = cover->planner->spec->book.author;
    if (!count || !author ||
        count->width + gap + text_width(cover->layout, small, author) / AUTHOR_LINES > width)
        return frame_column(
            (Stack){gap, ALIGN_CENTRE, .width = width},
            FRAMES(count, cover_author(cover, palette->on_ground, ALIGN_CENTRE, width)));
    return frame_row((Stack){gap, .align = ALIGN_BOTTOM},
                     FRAMES(count, cover_author(cover, palette->on_ground, ALIGN_RIGHT,
                                                width - count->width - gap)));
}

static const Frame *front(const Cover *cover)
{
    Size inside = cover_inside(cover);
    double gap = GAP * cover->unit, margin = cover->margin, depth = cover->head.depth;
    Colour ink = cover->head.palette.on_ground;
    TitleStyle style = {24, 8, 20, ink, ink, ALIGN_CENTRE, .capitals = true};
    Size head = {inside.width, depth - cover->head.stripe - margin - gap / 2};
    const Frame *foot = foot_frame(cover, inside.width);
    Size room = {inside.width, cover->trim.height - depth - margin - frame_depth(foot) -
                                   (foot ? 2.25 : 1.25) * gap};
    const Frame *title =
        frame_align(cover_title(cover, &style, head), head, ALIGN_CENTRE, ALIGN_CENTRE);
    const Frame *line = frame_align(selling_line(cover), (Size){inside.width, cover->head.stripe},
                                    ALIGN_CENTRE, ALIGN_CENTRE);
    return frame_group(
        cover->layout, cover->trim,
        FRAMES(frame_at(title, (Point){margin, margin}),
               frame_at(line, (Point){margin, depth - cover->head.stripe}),
               frame_at(cover_art(cover, room, 0), (Point){margin, depth + 1.25 * gap}),
               frame_at(frame_align(foot, inside, ALIGN_CENTRE, ALIGN_BOTTOM),
                        (Point){margin, margin})));
}

const CoverLayout band_layout = {
    .font = "Roboto Slab",
    .colours = (const Colour[]){HEX_COLOUR(0xc8102e), HEX_COLOUR(0x1b1b1f)},
    .align = ALIGN_CENTRE,
    .front = front,
    .prepare = prepare,
    .pattern = pattern,
};
