/* The front of a cover. It must still say what the book is at the size of a thumbnail. */
#include <math.h>

#include "kinds/book/cover/cover.h"
#include "language/sentence.h"
#include "parts/legacy.h"

/* In the cover's units. */
static const double AUTHOR_TYPE = 4.4, RIBBON_TYPE = 3.7, RIBBON_HEIGHT = 9, RIBBON_NOTCH = 2.6;
static const double BADGE_SIZE = 27, GAP = 3.2;
static const double RIBBON_TRACKING = 0.05;
/* The title's share of the front: of its height above the artwork, of its width beside it. */
static const double TITLE_HEIGHT = 0.34, TITLE_WIDTH = 0.46;
/* A front this much wider than tall has its title beside the artwork. */
static const double LANDSCAPE = 1.15;
static const double FRONT_ANGLE = -8, LEFT_ANGLE = -16, RIGHT_ANGLE = 5, SOLVED_SHARE = 0.45;
/* In sides of the first grid: the two behind it, and how far they stick out together. */
static const double BEHIND_SIZE = 0.76, LEAST_SPREAD = 0.2, LARGEST_SPREAD = 0.9;

/* In widths of the badge, from its centre. */
static const Rect BADGE_NUMBER = {-0.37, -0.24, 0.74, 0.32}, BADGE_WORDS = {-0.31, 0.11, 0.62, 0.2};
static const double BADGE_NUMBER_TYPE = 0.4, BADGE_WORDS_TYPE = 0.14;
static const double BADGE_TOOTH = 0.04, BADGE_LINE = 0.025;
/* The most of the artwork's side that the badge may take. */
static const double BADGE_SHARE = 0.4;

enum { BADGE_POINTS = 48 };

/* The box of a line is taller than its ink, so it may stick out of `room` a little. */
static bool shrink_into(const Cover *cover, TextStyle *style, const char *text, Rect room)
{
    return text_shrink(cover->planner, style, text, room.width, room.height + style->size / 2);
}

/* Sets text with its ink in the middle of `room`. */
static void put_centred(const Cover *cover, Rect room, const TextStyle *style, const char *text)
{
    TextExtent extent = text_measure(cover->planner, style, text, room.width);
    double later_lines = extent.height - text_measure(cover->planner, style, text, 0).height;
    room.y += (room.height + extent.cap_height - later_lines) / 2 - extent.baseline;
    room.height = extent.height;
    page_add_text(cover->page, room, style, text);
}

static void put_label(const Cover *cover, Rect frame, Point *corners, int count, double line)
{
    ShapeBox shape = {.kind = SHAPE_POLYGON,
                      .points = corners,
                      .point_count = count,
                      .filled = true,
                      .fill = cover->palette.accent,
                      .stroke = cover->palette.dark,
                      .line = line};
    page_add_shape(cover->page, frame, &shape);
}

static Rect in_badge(Rect part, Point centre, double size)
{
    return (Rect){centre.x + part.x * size, centre.y + part.y * size, part.width * size,
                  part.height * size};
}

/* A seal with the number of puzzles. It is left out if its words would be too small. */
static void put_badge(const Cover *cover, Point centre, double size)
{
    guint count = cover->planner->places->list->len;
    g_autofree char *number = g_strdup_printf("%u", count);
    const char *words =
        language_text(cover->planner->spec->language,
                      cover_title_has_name(cover) ? "cover.puzzles" : "cover.named_puzzles");
    Colour ink = cover->palette.on_accent;
    TextStyle large = cover_style(cover, FONT_HEADING, BADGE_NUMBER_TYPE * size / cover->unit, ink);
    TextStyle small = cover_style(cover, FONT_TEXT, BADGE_WORDS_TYPE * size / cover->unit, ink);
    small.bold = true;
    small.leading = 1;
    Rect upper = in_badge(BADGE_NUMBER, centre, size), lower = in_badge(BADGE_WORDS, centre, size);
    if (count < 2 || !shrink_into(cover, &large, number, upper) ||
        !shrink_into(cover, &small, words, lower))
        return;

    Point points[BADGE_POINTS];
    for (int i = 0; i < BADGE_POINTS; i++) {
        double angle = 2 * G_PI * i / BADGE_POINTS, radius = size / 2 - i % 2 * BADGE_TOOTH * size;
        points[i] = (Point){centre.x + radius * sin(angle), centre.y - radius * cos(angle)};
    }
    put_label(cover, (Rect){centre.x - size / 2, centre.y - size / 2, size, size}, points,
              BADGE_POINTS, BADGE_LINE * size);
    put_centred(cover, upper, &large, number);
    put_centred(cover, lower, &small, words);
}

/* A grid, and two more that fan out behind it if `room` is wide. Returns the room they took. */
static Rect put_grids(const Cover *cover, Rect room)
{
    const Puzzle *puzzle = cover_puzzle(cover, COVER_ART_SIDE, NULL);
    double side = fmin(room.width, room.height), small = BEHIND_SIZE * side;
    double spread = fmin(room.width - side, LARGEST_SPREAD * side);
    Rect taken = {room.x + (room.width - side - spread) / 2, room.y + (room.height - side) / 2,
                  side + spread, side};
    if (spread > LEAST_SPREAD * side) {
        Rect behind = {taken.x, taken.y + (side - small) / 2, small, small};
        cover_put_grid(cover, behind, cover_puzzle(cover, COVER_ART_SIDE - 1, puzzle), LEFT_ANGLE,
                       0);
        behind.x += taken.width - small;
        cover_put_grid(cover, behind, cover_puzzle(cover, COVER_ART_SIDE + 2, puzzle), RIGHT_ANGLE,
                       0);
    }
    cover_put_grid(cover, room, puzzle, FRONT_ANGLE, SOLVED_SHARE);
    return taken;
}

/* Grids tuck their corners behind the ribbon. The user's picture is shown whole. */
static void put_artwork(const Cover *cover, Rect room, Rect ribbon)
{
    const char *image = book_keys(cover->planner->spec)->cover.image;
    double gap = GAP * cover->unit, floor = ribbon.y - gap;
    room.height = (image ? floor : ribbon.y + ribbon.height / 2) - room.y;
    if (image)
        page_add_image(cover->page, room, image, false)->setting = "cover.image";
    else
        room = put_grids(cover, room);
    double size = fmin(BADGE_SIZE * cover->unit, BADGE_SHARE * fmin(room.width, room.height));
    Point corner = {room.x + room.width, fmin(floor, room.y + room.height + gap)};
    put_badge(cover, (Point){corner.x - size / 2, corner.y - size / 2}, size);
}

/* "FROM EASY TO MASTER · WITH SOLUTIONS". The caller frees it. */
static char *selling_line(const Cover *cover)
{
    const Spec *spec = cover->planner->spec;
    Level least = LEVEL_EASY, most = LEVEL_BEYOND;
    while (!cover->counts[least])
        least++;
    while (!cover->counts[most])
        most--;
    g_autofree char *levels =
        language_format(spec->language, least == most ? "cover.one_level" : "cover.levels", "first",
                        sentence_level_name(spec->language, least), "last",
                        sentence_level_name(spec->language, most), NULL);
    bool solutions = spec->answers.place.value == ANSWERS_BACK;
    g_autofree char *line = g_strjoin(
        "  ·  ", levels, solutions ? language_text(spec->language, "cover.solutions") : NULL, NULL);
    return g_utf8_strup(line, -1);
}

/* The ribbon stops short of the fold, since a fold may wander and would show against its end. */
static void put_ribbon(const Cover *cover, Rect frame)
{
    double notch = RIBBON_NOTCH * cover->unit, middle = frame.y + frame.height / 2;
    double right = frame.x + frame.width, bottom = frame.y + frame.height;
    Point corners[] = {{frame.x, frame.y}, {right, frame.y},  {right - notch, middle},
                       {right, bottom},    {frame.x, bottom}, {frame.x + notch, middle}};
    put_label(cover, frame, corners, G_N_ELEMENTS(corners), BADGE_LINE * BADGE_SIZE * cover->unit);

    TextStyle style = cover_style(cover, FONT_TEXT, RIBBON_TYPE, cover->palette.on_accent);
    style.bold = true;
    style.tracking = RIBBON_TRACKING;
    style.leading = 1;
    g_autofree char *line = selling_line(cover);
    Rect room = {frame.x + 2 * notch, frame.y, frame.width - 4 * notch, frame.height};
    text_shrink(cover->planner, &style, line, room.width,
                text_measure(cover->planner, &style, line, 0).height);
    put_centred(cover, room, &style, line);
}

/* Sets the author at the foot of `inside`, and returns the height that this took. */
static double put_author(const Cover *cover, Rect inside)
{
    const JobKeys *book = &cover->planner->spec->book;
    if (!book->author)
        return 0;
    TextStyle style = cover_style(cover, FONT_HEADING, AUTHOR_TYPE, cover->palette.on_ground);
    style.leading = 1;
    double height = 2 * style.size, taken = height - style.size / 2;
    Rect room = {inside.x, inside.y + inside.height - taken, inside.width, height};
    if (!shrink_into(cover, &style, book->author, room))
        cover_too_long(cover, &book->author, "author");
    put_centred(cover, room, &style, book->author);
    return taken + GAP * cover->unit / 2;
}

void cover_put_front(const Cover *cover)
{
    const Spec *spec = cover->planner->spec;
    Rect front = cover->front;
    if (!book_keys(spec)->cover.front_text) {
        Rect all = {front.x, 0, cover->page->size.width - front.x, cover->page->size.height};
        Box *box = page_add_image(cover->page, all, book_keys(spec)->cover.image, true);
        box->bleeds = true;
        box->setting = "cover.image";
        return;
    }
    double margin = cover->margin, gap = GAP * cover->unit;
    Rect inside = {front.x + margin, front.y + margin, front.width - 2 * margin,
                   front.height - 2 * margin};
    /* Large print may need two lines. */
    double height =
        fmax(RIBBON_HEIGHT * cover->unit, 2 * cover->planner->theme->rules.min_type + gap);
    Rect ribbon = {inside.x - gap / 2,
                   inside.y + inside.height - put_author(cover, inside) - height,
                   inside.width + gap, height};
    Rect title = inside, art = inside;
    if (front.width > LANDSCAPE * front.height) {
        title.width = TITLE_WIDTH * inside.width;
        title.height = ribbon.y - gap - title.y;
        cover_put_title(cover, title, true);
        art.x += title.width + gap;
        art.width -= title.width + gap;
    } else {
        title.height = TITLE_HEIGHT * inside.height;
        art.y += cover_put_title(cover, title, false) + gap;
    }
    put_artwork(cover, art, ribbon);
    put_ribbon(cover, ribbon);
}
