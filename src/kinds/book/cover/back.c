/* The back of a cover: the blurb, what is inside, the logo and the barcode. */
#include "kinds/book/cover/art.h"
#include "kinds/book/cover/barcode.h"
#include "kinds/book/cover/faces.h"
#include "kinds/book/cover/layouts.h"
#include "kinds/book/keys.h"
#include "language/sentence.h"
#include "parts/grid.h"

static const double TAGLINE_TYPE = 7, IMPRINT_TYPE = 3.1, LABEL_TYPE = 2.7, GAP = 4.5;
static const double LEAST_EXAMPLE = 20, LARGEST_EXAMPLE = 38, LEVELS_HEIGHT = 15;
static const double ARROW_ROOM = 11, ARROW_SIZE = 4;
/* In ems. */
static const double TAGLINE_LEADING = 1.12, LABEL_DROP = 1.6;
/* A tagline shrinks to this share of its size to keep the lines that it was written in. */
static const double TAGLINE_SHRINK = 0.7;
/* The back has wider margins than the front, for shorter lines. */
static const double BACK_MARGIN = 9.1, BORDER_PADDING = 6;
/* The white plate of a logo, in heights of the barcode. */
static const double PLATE_WIDTH = 0.95, PLATE_HEIGHT = 0.75, PLATE_PADDING = 0.07;
/* In the same, the least width of an imprint beside the barcode, and the height of one above it. */
static const double SMALL_IMPRINT = 0.5;

enum { LEAST_COLUMNS = 3 };

/* A puzzle and its solution, with an arrow between them. NULL if `room` is too low to read them. */
static const Frame *example_frame(const Cover *cover, Size room)
{
    const Puzzle *puzzle = cover_puzzle(cover, SPARE_BACK);
    double height = fmin(room.height, LARGEST_EXAMPLE * cover->unit);
    double between = ARROW_ROOM * cover->unit;
    Size each = {fmin(height, (room.width - between) / 2), height};
    if (height < LEAST_EXAMPLE * cover->unit || !cover_grid_has_digits(cover, each, puzzle, 0))
        return NULL;
    const Frame *arrow =
        frame_arrow(cover->layout, ARROW_SIZE * cover->unit, cover->palette.highlight);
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
    TextStyle large = cover_style(cover, FONT_COVER, TAGLINE_TYPE, cover->palette.highlight);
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
    TextStyle style = cover_style(cover, FONT_COVER, TAGLINE_TYPE, cover->palette.highlight);
    style.leading = TAGLINE_LEADING;
    style.align = cover->design->align;
    TextFit fit = {room.width,
                   room.height,
                   .whole_words = true,
                   .balanced = true,
                   .unwrapped = strchr(text, '\n') != NULL,
                   .wraps_at = TAGLINE_SHRINK * style.size};
    return frame_blame(frame_text(planner->layout, style, text, fit), "cover.tagline");
}

/* The tagline and the blurb. They leave `wanted` of the room's height free if they can. */
static const Frame *words_frame(const Cover *cover, const Manuscript *blurb, Size room,
                                double wanted)
{
    const Frame *tagline =
        frame_pad(tagline_frame(cover, (Size){room.width, cover->trim.height / 6}),
                  (Padding){.bottom = GAP * cover->unit * 2 / 3});
    room.height -= frame_depth(tagline);
    return frame_column((Stack){0}, FRAMES(tagline, cover_blurb(cover, blurb, room, wanted)));
}

/* The grids and levels share what `words` leave of the room, and are left out where that is too
 * little. */
static const Frame *body_frame(const Cover *cover, const Frame *words, const Frame *levels,
                               Size room)
{
    double gap = GAP * cover->unit, left = room.height - (words ? words->height + gap : 0);
    levels = frame_depth(levels) <= left ? levels : NULL;
    const Frame *example =
        example_frame(cover, (Size){room.width, left - frame_depth(levels) - gap / 2});
    const Frame *spring = frame_spring(cover->layout, 0);
    return frame_column((Stack){.align = ALIGN_CENTRE, .width = room.width, .height = room.height},
                        FRAMES(words,
                               frame_spring(cover->layout, words && (example || levels) ? gap : 0),
                               example, example ? frame_spring(cover->layout, gap / 2) : NULL,
                               levels, levels ? spring : NULL));
}

static double wanted_by_grids(const Cover *cover, const Frame *levels)
{
    return (LEAST_EXAMPLE + 2 * GAP) * cover->unit + frame_depth(levels);
}

/* The words stand in the head, or only the tagline if the blurb is long. */
static const Frame *headed_frame(const Cover *cover, const Manuscript *blurb, Rect room)
{
    double gap = GAP * cover->unit, top = cover->head.depth + gap;
    Cover head = *cover;
    head.palette = cover->head.palette;
    head.palette.highlight = head.palette.on_ground;
    Size upper = {room.width, cover->head.depth - cover->head.stripe - cover->margin - gap / 2};
    Size lower = {room.width, room.y + room.height - top};
    Size all = rect_size(room);
    const Frame *levels = levels_frame(cover, room.width), *rest = NULL;
    const Frame *words = words_frame(&head, blurb, all, all.height - upper.height);
    if (!frame_fits(words, upper)) {
        words = tagline_frame(&head, upper);
        rest = cover_blurb(cover, blurb, lower, wanted_by_grids(cover, levels));
    }
    return frame_group(
        cover->layout, cover->trim,
        FRAMES(frame_at(frame_align(words, upper, ALIGN_CENTRE, ALIGN_CENTRE),
                        (Point){room.x, cover->margin}),
               frame_at(body_frame(cover, rest, levels, lower), (Point){room.x, top})));
}

/* The logo stands on white, so that it shows whatever its colours are. */
static const Frame *logo_frame(const Cover *cover, Size room)
{
    Layout *layout = cover->layout;
    double barcode = cover->barcode.height, pad = PLATE_PADDING * barcode;
    Size plate = {fmin(PLATE_WIDTH * barcode, room.width),
                  fmin(PLATE_HEIGHT * barcode, room.height)};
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
    if (spec->book.logo)
        return logo_frame(cover, room);
    if (!publisher)
        return NULL;
    TextStyle style = cover_style(cover, FONT_COVER, IMPRINT_TYPE, cover->palette.on_ground);
    style.align = ALIGN_LEFT;
    TextFit fit = {room.width, room.height, .whole_words = true};
    return frame_blame(frame_text(planner->layout, style, publisher, fit), "book.publisher");
}

/* Beside the barcode, or above it where that takes most of the width. `top` is then raised. */
static const Frame *placed_imprint(const Cover *cover, double margin, double *top)
{
    Rect code = cover->barcode;
    double gap = GAP * cover->unit / 2, small = SMALL_IMPRINT * code.height;
    double foot = fmin(code.y + code.height, cover->trim.height - cover->least_margin);
    Size beside = {code.x - margin - gap, foot - code.y};
    const Frame *imprint = beside.width >= small ? imprint_frame(cover, beside) : NULL;
    if (imprint && frame_fits(imprint, beside))
        return frame_at(imprint, (Point){margin, foot - imprint->height});
    imprint = imprint_frame(cover, (Size){cover->trim.width - 2 * margin, small});
    if (!imprint)
        return NULL;
    *top -= gap + fmin(imprint->height, small);
    return frame_at(imprint, (Point){margin, *top});
}

/* All that is above `top`, placed. A picture is not hidden behind grids. */
static const Frame *upper_frame(const Cover *cover, const Manuscript *blurb, double margin,
                                double top)
{
    double floor = top - GAP * cover->unit;
    bool is_picture = cover->keys->back_image || cover->keys->wrap_image;
    const Frame *border = NULL;
    if (cover->design->border && !is_picture) {
        Size size = {cover_inside(cover).width, floor - cover->margin};
        border =
            frame_at(cover->design->border(cover, size), (Point){cover->margin, cover->margin});
        margin = cover->margin + BORDER_PADDING * cover->unit;
        floor -= BORDER_PADDING * cover->unit / 2;
    }
    Rect room = {margin, margin, cover->trim.width - 2 * margin, floor - margin};
    /* On a page that is too small, it is not the words that overflow. */
    Size size = rect_size(room), least = {room.width, LEAST_EXAMPLE * cover->unit};
    if (!size_holds(size, least))
        return frame_within(frame_blank(cover->layout, least), size);
    if (is_picture)
        return frame_at(words_frame(cover, blurb, size, 0), (Point){margin, margin});
    if (cover->head.depth > 0)
        return headed_frame(cover, blurb, room);
    const Frame *levels = levels_frame(cover, room.width);
    const Frame *words = words_frame(cover, blurb, size, wanted_by_grids(cover, levels));
    return frame_over(border,
                      frame_at(body_frame(cover, words, levels, size), (Point){margin, margin}));
}

static const Frame *barcode_box(const Cover *cover)
{
    Size size = rect_size(cover->barcode);
    if (!cover->has_barcode_box)
        return frame_blank(cover->layout, size);
    const char *isbn = book_keys(cover->planner->spec)->isbn;
    /* The printer's own place for it may be nearer to the edge than words can be. */
    return frame_bleed(
        frame_over(frame_fill(cover->layout, size, WHITE),
                   cover->keys->barcode.value ? barcode_frame(cover->planner, isbn, size) : NULL));
}

const Frame *cover_back(const Cover *cover, const Manuscript *blurb)
{
    Rect code = cover->barcode;
    double margin = fmax(BACK_MARGIN * cover->unit, cover->margin);
    Size corner = {code.x + code.width, code.y + code.height};
    const Frame *box = frame_within(barcode_box(cover), corner);
    bool has_words = cover->keys->back_text && box->overflow.length == 0;
    double top = code.y;
    const Frame *imprint = has_words ? placed_imprint(cover, margin, &top) : NULL;
    return frame_group(cover->layout, cover->trim,
                       FRAMES(has_words ? upper_frame(cover, blurb, margin, top) : NULL, imprint,
                              frame_at(box, (Point){code.x, code.y})));
}
