/* The back of a cover: the blurb, what is inside, the logo and room for the barcode. */
#include <math.h>

#include "kinds/book/cover/cover.h"
#include "language/sentence.h"
#include "parts/legacy.h"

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

static const Puzzle *example_puzzle(const Cover *cover)
{
    return cover_puzzle(cover, EXAMPLE_SIDE, cover_puzzle(cover, COVER_ART_SIDE, NULL));
}

/* A puzzle and its solution, with an arrow between them. */
static void put_example(const Cover *cover, Rect room)
{
    const Puzzle *puzzle = example_puzzle(cover);
    double gap = ARROW_ROOM * cover->unit, side = fmin(room.height, (room.width - gap) / 2);
    Point middle = {room.x + room.width / 2, room.y + room.height / 2};
    Rect frame = {middle.x - gap / 2 - side, room.y, side, room.height};
    cover_put_grid(cover, frame, puzzle, 0, 0);
    frame.x = middle.x + gap / 2;
    cover_put_grid(cover, frame, puzzle, 0, 1);

    double half = ARROW_SIZE * cover->unit / 2;
    Point corners[] = {{middle.x - half, middle.y - half},
                       {middle.x + half, middle.y},
                       {middle.x - half, middle.y + half}};
    ShapeBox arrow = {.kind = SHAPE_POLYGON,
                      .points = corners,
                      .point_count = G_N_ELEMENTS(corners),
                      .filled = true,
                      .fill = cover->palette.highlight};
    page_add_shape(cover->page, (Rect){middle.x - half, middle.y - half, 2 * half, 2 * half},
                   &arrow);
}

/* How many puzzles each level has, side by side. With no page, it only says whether they fit. */
static bool put_levels(const Cover *cover, Page *page, Rect room)
{
    const Planner *planner = cover->planner;
    const unsigned *counts = cover->counts;
    unsigned levels = 0;
    for (Level level = LEVEL_EASY; level <= LEVEL_BEYOND; level++)
        levels += counts[level] > 0;
    TextStyle number = cover_style(cover, FONT_HEADING, TAGLINE_TYPE, cover->palette.highlight);
    TextStyle label = cover_style(cover, FONT_TEXT, LABEL_TYPE, cover->palette.on_ground);
    label.bold = true;
    double width = room.width / MAX(levels, LEAST_COLUMNS);
    double x = room.x + (room.width - levels * width) / 2;
    for (Level level = LEVEL_EASY; level <= LEVEL_BEYOND; level++) {
        if (!counts[level])
            continue;
        const char *name = sentence_level_name(planner->spec->language, level);
        if (text_measure(planner, &label, name, 0).width > width - label.size / 2)
            return false;
        g_autofree char *count = g_strdup_printf("%u", counts[level]);
        double baseline = room.y + room.height / 2;
        if (page) {
            text_put_line(planner, page, (Point){x, baseline}, width, &number, count);
            text_put_line(planner, page, (Point){x, baseline + LABEL_DROP * label.size}, width,
                          &label, name);
        }
        x += width;
    }
    return levels > 1;
}

/* The printer puts the barcode in the white box. The logo stands on white too, so that it shows
 * whatever its colours are. Returns the top of both. */
static double put_foot(const Cover *cover, Rect inside)
{
    const JobKeys *book = &cover->planner->spec->book;
    const CoverFigures *figures = cover->figures;
    Rect box = {cover->spine.x - figures->barcode_gap - figures->barcode.width,
                cover->back.y + cover->back.height - figures->barcode_gap - figures->barcode.height,
                figures->barcode.width, figures->barcode.height};
    /* A rim, so that the ground does not show if the barcode is placed a little off. */
    double rim = figures->spine_text_gap / 2;
    page_add_fill(cover->page,
                  (Rect){box.x - rim, box.y - rim, box.width + 2 * rim, box.height + 2 * rim},
                  WHITE);

    double gap = GAP * cover->unit / 2;
    Rect room = {inside.x, box.y, box.x - gap - inside.x, box.height + rim};
    if (book->logo && room.width > 2 * gap) {
        double side = PLATE_HEIGHT * box.height, pad = PLATE_PADDING * box.height;
        Rect plate = {room.x, room.y + room.height - side,
                      fmin(PLATE_WIDTH * box.height, room.width), side};
        page_add_fill(cover->page, plate, WHITE);
        page_add_image(cover->page,
                       (Rect){plate.x + pad, plate.y + pad, plate.width - 2 * pad, side - 2 * pad},
                       book->logo, false)
            ->setting = "book.logo";
    } else if (book_keys(cover->planner->spec)->publisher && room.width > 2 * gap) {
        TextStyle style = cover_style(cover, FONT_HEADING, BLURB_TYPE, cover->palette.on_ground);
        style.align = ALIGN_LEFT;
        if (!text_shrink(cover->planner, &style, book_keys(cover->planner->spec)->publisher,
                         room.width, room.height))
            cover_too_long(cover, &book_keys(cover->planner->spec)->publisher, "publisher");
        double height = text_measure(cover->planner, &style,
                                     book_keys(cover->planner->spec)->publisher, room.width)
                            .height;
        text_put(cover->planner, cover->page, (Point){room.x, room.y + room.height - height},
                 room.width, &style, book_keys(cover->planner->spec)->publisher);
    }
    return box.y - rim;
}

static double put_balanced(const Cover *cover, Rect room, const TextStyle *style, const char *text)
{
    double width = style->align == ALIGN_CENTRE
                       ? text_balance(cover->planner, style, text, room.width)
                       : room.width;
    return text_put(cover->planner, cover->page, (Point){room.x + (room.width - width) / 2, room.y},
                    width, style, text);
}

/* Sets the tagline and the blurb, leaving `wanted` below them if the blurb allows. Returns the
 * height that they took, or 0 after reporting that they do not fit. */
static double put_words(const Cover *cover, Rect room, double wanted)
{
    const Planner *planner = cover->planner;
    const CoverKeys *keys = &book_keys(planner->spec)->cover;
    const char *tagline =
        keys->tagline ? keys->tagline : language_text(planner->spec->language, "cover.tagline");
    TextStyle head = cover_style(cover, FONT_HEADING, TAGLINE_TYPE, cover->palette.highlight);
    head.leading = TAGLINE_LEADING;
    if (!text_shrink(planner, &head, tagline, room.width, room.height / 4))
        return cover_too_long(cover, &keys->tagline, "tagline");
    double top = put_balanced(cover, room, &head, tagline) + GAP * cover->unit * 2 / 3;

    const char *blurb =
        keys->blurb ? keys->blurb : language_text(planner->spec->language, "cover.blurb");
    TextStyle full = cover_style(cover, FONT_TEXT, BLURB_TYPE, cover->palette.on_ground);
    full.leading = BLURB_LEADING;
    /* Long lines are hard to read when they are centred. */
    if (text_measure(planner, &full, blurb, room.width).lines > MOST_CENTRED_LINES)
        full.align = ALIGN_LEFT;
    TextStyle style = full;
    if (!text_shrink(planner, &style, blurb, room.width, room.height - top - wanted) ||
        style.size < BLURB_SHRINK * full.size) {
        style = full;
        if (!text_shrink(planner, &style, blurb, room.width, room.height - top))
            return cover_too_long(cover, &keys->blurb, "blurb");
    }
    room.y += top;
    return top + put_balanced(cover, room, &style, blurb);
}

void cover_put_back(const Cover *cover)
{
    double margin = MARGIN_SCALE * cover->margin, unit = cover->unit, gap = GAP * unit;
    Rect room = {cover->back.x + margin, cover->back.y + margin, cover->back.width - 2 * margin, 0};
    room.height = put_foot(cover, room) - gap - room.y;
    if (cover->back.width < cover->figures->barcode.width + 2 * cover->figures->barcode_gap ||
        room.height < LEAST_EXAMPLE * unit) {
        report_error(cover->planner->report,
                     spec_origin(cover->planner->spec, &cover->planner->spec->page.size),
                     "this page is too small for a cover with a barcode; choose a larger "
                     "size, or remove [cover]");
        return;
    }

    double levels = put_levels(cover, NULL, room) ? LEVELS_HEIGHT * unit : 0;
    double words = put_words(cover, room, LEAST_EXAMPLE * unit + 2 * gap + levels);
    /* The pictures share what the words leave, and are left out where that is too little. */
    double left = room.height - words - gap;
    levels = left >= levels ? levels : 0;
    double example = fmin(left - levels - gap / 2, LARGEST_EXAMPLE * unit);
    const Puzzle *puzzle = example_puzzle(cover);
    double digit = DIGIT_SCALE * example / (MAX(puzzle->width, puzzle->height) + 1);
    if (digit < cover->planner->theme->rules.min_type || example < LEAST_EXAMPLE * unit)
        example = 0;
    double space = (left - levels - example) / (1 + (example > 0) + (levels > 0));
    double y = room.y + words + gap + space;
    if (example > 0) {
        put_example(cover, (Rect){room.x, y, room.width, example});
        y += example + space;
    }
    if (levels > 0)
        put_levels(cover, cover->page, (Rect){room.x, y, room.width, levels});
}
