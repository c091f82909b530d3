/* The back of a cover: the blurb, what is inside, the logo and room for the barcode. */
#include "kinds/book/cover/cover.h"
#include "language/sentence.h"
#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "parts/grid.h"

/* Sizes are in the cover's units. */
static const double TAGLINE_TYPE = 7, BLURB_TYPE = 3.1, LABEL_TYPE = 2.7, GAP = 4.5;
static const double LEAST_EXAMPLE = 20, LARGEST_EXAMPLE = 38, LEVELS_HEIGHT = 15;
static const double ARROW_ROOM = 11, ARROW_SIZE = 4;
/* In ems. */
static const double TAGLINE_LEADING = 1.12, BLURB_LEADING = 1.42, LABEL_DROP = 1.6;
/* The back has wider margins than the front, for shorter lines. */
static const double MARGIN_SCALE = 1.3;
/* The white plate of a logo, in heights of the barcode. */
static const double PLATE_WIDTH = 0.95, PLATE_HEIGHT = 0.75, PLATE_PADDING = 0.07;
/* A long blurb shrinks to this share of its size before it pushes out the pictures. */
static const double BLURB_SHRINK = 0.85;

enum { EXAMPLE_SIDE = 5, MOST_CENTRED_LINES = 8, LEAST_COLUMNS = 3 };

/* A puzzle and its solution, with an arrow between them. NULL if `room` is too low to read them. */
static const Frame *example_frame(const Cover *cover, Size room)
{
    const Puzzle *puzzle =
        cover_puzzle(cover, EXAMPLE_SIDE, cover_puzzle(cover, COVER_ART_SIDE, NULL));
    double height = fmin(room.height, LARGEST_EXAMPLE * cover->unit);
    double digit = DIGIT_SCALE * height / (MAX(puzzle->width, puzzle->height) + 1);
    if (digit < cover->planner->theme->rules.min_type || height < LEAST_EXAMPLE * cover->unit)
        return NULL;
    double between = ARROW_ROOM * cover->unit;
    Size each = {fmin(height, (room.width - between) / 2), height};
    const Frame *arrow =
        frame_arrow(cover->planner->layout, ARROW_SIZE * cover->unit, cover->palette.highlight);
    return frame_row((Stack){(between - arrow->width) / 2, .align = ALIGN_CENTRE},
                     FRAMES(cover_grid(cover, each, puzzle, 0, 0), arrow,
                            cover_grid(cover, each, puzzle, 0, 1)));
}

/* How many puzzles each level has, side by side. NULL for one level, or names that are too wide. */
static const Frame *levels_frame(const Cover *cover, double width)
{
    const Planner *planner = cover->planner;
    Layout *layout = planner->layout;
    int levels = 0;
    for (Level level = LEVEL_EASY; level <= LEVEL_BEYOND; level++)
        levels += cover->counts[level] > 0;
    if (levels < 2)
        return NULL;
    TextStyle large = cover_style(cover, FONT_HEADING, TAGLINE_TYPE, cover->palette.highlight);
    TextStyle small = cover_style(cover, FONT_TEXT, LABEL_TYPE, cover->palette.on_ground);
    small.bold = true;
    TextFit fit = {width / MAX(levels, LEAST_COLUMNS), .unwrapped = true};
    Frames columns = {0};
    for (Level level = LEVEL_EASY; level <= LEVEL_BEYOND; level++) {
        if (!cover->counts[level])
            continue;
        const char *name = sentence_level_name(planner->spec->language, level);
        if (text_width(layout, small, name) > fit.width - small.size / 2)
            return NULL;
        const char *count = layout_printf(layout, "%u", cover->counts[level]);
        const Frame *number = frame_trim(frame_text(layout, large, count, fit));
        const Frame *label =
            frame_baselines(frame_text(layout, small, name, fit), LABEL_DROP * small.size, 0);
        frames_add(&columns, frame_column((Stack){0}, FRAMES(number, label)));
    }
    /* The numbers stand on the middle of the band. */
    const Frame *row = frame_row((Stack){.align = ALIGN_BASELINE}, columns);
    double half = LEVELS_HEIGHT * cover->unit / 2;
    return frame_pad(row, (Padding){.top = fmax(half - row->baseline, 0),
                                    .bottom = fmax(half - (row->height - row->baseline), 0)});
}

static const Frame *tagline_frame(const Cover *cover, Size room)
{
    const Planner *planner = cover->planner;
    const char *text =
        cover->keys->tagline ? cover->keys->tagline : planner_words(planner, "cover.tagline");
    TextStyle style = cover_style(cover, FONT_HEADING, TAGLINE_TYPE, cover->palette.highlight);
    style.leading = TAGLINE_LEADING;
    TextFit fit = {room.width, room.height, .whole_words = true, .balanced = true};
    return frame_pad(frame_blame(frame_text(planner->layout, style, text, fit), "cover.tagline"),
                     (Padding){.bottom = GAP * cover->unit * 2 / 3});
}

/* It leaves `wanted` of the room's height free, if it can do so in type that is not much smaller.
 */
static const Frame *blurb_frame(const Cover *cover, Size room, double wanted)
{
    const Planner *planner = cover->planner;
    const char *text =
        cover->keys->blurb ? cover->keys->blurb : planner_words(planner, "cover.blurb");
    TextStyle style = cover_style(cover, FONT_TEXT, BLURB_TYPE, cover->palette.on_ground);
    style.leading = BLURB_LEADING;
    const Frame *blurb = frame_text(planner->layout, style, text, (TextFit){.width = room.width});
    if (!blurb)
        return NULL;
    /* Many lines are hard to read when they are centred. */
    bool centred = blurb->extent->lines <= MOST_CENTRED_LINES;
    style.align = centred ? ALIGN_CENTRE : ALIGN_LEFT;
    TextFit fit = {room.width, room.height - wanted, .whole_words = true, .balanced = centred};
    blurb = frame_text(planner->layout, style, text, fit);
    if (frame_fits(blurb, room) && frame_style(blurb).size >= BLURB_SHRINK * style.size)
        return blurb;
    fit.height = room.height;
    return frame_blame(frame_text(planner->layout, style, text, fit), "cover.blurb");
}

/* The pictures share what the words leave, and are left out where that is too little. */
static const Frame *upper_frame(const Cover *cover, Size room)
{
    Layout *layout = cover->planner->layout;
    double gap = GAP * cover->unit;
    const Frame *levels = levels_frame(cover, room.width);
    const Frame *tagline = tagline_frame(cover, (Size){room.width, room.height / 4});
    const Frame *blurb = blurb_frame(cover, (Size){room.width, room.height - frame_depth(tagline)},
                                     LEAST_EXAMPLE * cover->unit + 2 * gap + frame_depth(levels));
    double left = room.height - frame_depth(tagline) - frame_depth(blurb) - gap;
    levels = frame_depth(levels) <= left ? levels : NULL;
    const Frame *example =
        example_frame(cover, (Size){room.width, left - frame_depth(levels) - gap / 2});
    const Frame *spring = frame_spring(layout, 0);
    return frame_column((Stack){.align = ALIGN_CENTRE, .width = room.width, .height = room.height},
                        FRAMES(tagline, blurb, example || levels ? frame_spring(layout, gap) : NULL,
                               example, example ? spring : NULL, levels, levels ? spring : NULL));
}

/* The logo stands on white, so that it shows whatever its colours are. */
static const Frame *logo_frame(const Cover *cover, double most)
{
    Layout *layout = cover->planner->layout;
    double barcode = cover->printer->cover.barcode.height, pad = PLATE_PADDING * barcode;
    Size plate = {fmin(PLATE_WIDTH * barcode, most), PLATE_HEIGHT * barcode};
    const Frame *logo = frame_image(layout, (Size){plate.width - 2 * pad, plate.height - 2 * pad},
                                    cover->planner->spec->book.logo, false);
    return frame_over(frame_fill(layout, plate, WHITE),
                      frame_pad(frame_blame(logo, "book.logo"), PADDING_ALL(pad)));
}

/* The logo, or else the publisher. */
static const Frame *imprint_frame(const Cover *cover, Size room)
{
    const Planner *planner = cover->planner;
    const Spec *spec = planner->spec;
    const char *publisher = book_keys(spec)->publisher;
    if (!spec->book.logo && !publisher)
        return NULL;
    if (room.width <= GAP * cover->unit) {
        report_warning(planner->report, spec_origin(spec, &spec->page.size),
                       "the cover has no room for the %s beside the barcode; choose a wider size",
                       spec->book.logo ? "logo" : "publisher");
        return NULL;
    }
    if (spec->book.logo)
        return logo_frame(cover, room.width);
    TextStyle style = cover_style(cover, FONT_HEADING, BLURB_TYPE, cover->palette.on_ground);
    style.align = ALIGN_LEFT;
    TextFit fit = {room.width, room.height, .whole_words = true};
    return frame_blame(frame_text(planner->layout, style, publisher, fit), "book.publisher");
}

/* The imprint, and a white box where the printer puts the barcode. That has a rim, so that the
 * ground does not show if the barcode is placed a little off. */
static const Frame *foot_frame(const Cover *cover, double margin)
{
    Layout *layout = cover->planner->layout;
    const CoverFigures *figures = &cover->printer->cover;
    Size code = figures->barcode;
    double rim = figures->spine_text_gap / 2, edge = figures->barcode_gap - rim;
    const Frame *box =
        frame_fill(layout, (Size){code.width + 2 * rim, code.height + 2 * rim}, WHITE);
    double before = cover->trim.width - figures->barcode_gap - code.width;
    const Frame *imprint =
        imprint_frame(cover, (Size){before - margin - GAP * cover->unit / 2, code.height + rim});
    return frame_row((Stack){.align = ALIGN_BOTTOM, .width = cover->trim.width},
                     FRAMES(frame_pad(imprint, (Padding){.left = margin, .bottom = edge}),
                            frame_spring(layout, imprint ? 0 : edge),
                            frame_pad(box, (Padding){.right = edge, .bottom = edge})));
}

const Frame *cover_back(const Cover *cover)
{
    Size trim = cover->trim;
    double margin = MARGIN_SCALE * cover->margin, gap = GAP * cover->unit;
    const Frame *foot = foot_frame(cover, margin);
    Size room = {trim.width - 2 * margin, trim.height - margin - gap - foot->height};
    Size least = {room.width, LEAST_EXAMPLE * cover->unit};
    /* On a page that is too small, it is not the words that overflow. */
    const Frame *upper = size_holds(room, least) && foot->overflow.length == 0
                             ? upper_frame(cover, room)
                             : frame_blank(cover->planner->layout, least);
    return frame_column((Stack){gap, ALIGN_CENTRE, .width = trim.width, .height = trim.height},
                        FRAMES(frame_pad(upper, (Padding){.top = margin}), foot));
}
