/* The front of a cover. It must still say what the book is at the size of a thumbnail. */
#include "kinds/book/cover/cover.h"
#include "language/sentence.h"
#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"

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

/* In widths of the badge. */
static const Size BADGE_NUMBER = {0.74, 0.32}, BADGE_WORDS = {0.62, 0.2};
static const double BADGE_TOP = 0.26, BADGE_GAP = 0.03;
static const double BADGE_NUMBER_TYPE = 0.4, BADGE_WORDS_TYPE = 0.14;
static const double BADGE_TOOTH = 0.04, BADGE_LINE = 0.025;
/* The most of the artwork's side that the badge may take. */
static const double BADGE_SHARE = 0.4;

enum { BADGE_POINTS = 48 };

/* Text shrunk to `room`, with its ink in the middle. A line is taller than its ink, so it may stick
 * out a little. */
static const Frame *centred_text(const Cover *cover, TextStyle style, const char *text, Size room)
{
    TextFit fit = {room.width, room.height + style.size / 2, .whole_words = true};
    const Frame *ink = frame_trim(frame_text(cover->planner->layout, style, text, fit));
    double spare = (room.height - frame_size(ink).height) / 2;
    return frame_pad(ink, (Padding){.top = spare, .bottom = spare});
}

/* Words on a polygon in the accent colour. */
static const Frame *label_frame(const Cover *cover, const Frame *words, const Point *corners,
                                int count, double line)
{
    ShapeBox shape = {.kind = SHAPE_POLYGON,
                      .points = corners,
                      .point_count = count,
                      .filled = true,
                      .fill = cover->palette.accent,
                      .stroke = cover->palette.dark,
                      .line = line};
    return frame_over(frame_shape(cover->planner->layout, frame_size(words), &shape), words);
}

static Size scaled(Size size, double by)
{
    return (Size){size.width * by, size.height * by};
}

/* A seal with the number of puzzles. It is left out if its words would be too small. */
static const Frame *seal_frame(const Cover *cover, double side)
{
    const Planner *planner = cover->planner;
    guint count = planner->places->list->len;
    const char *number = layout_printf(planner->layout, "%u", count);
    const char *noun = planner_words(planner, cover_title_has_name(cover) ? "cover.puzzles"
                                                                          : "cover.named_puzzles");
    Colour ink = cover->palette.on_accent;
    TextStyle large = cover_style(cover, FONT_HEADING, BADGE_NUMBER_TYPE * side / cover->unit, ink);
    TextStyle small = cover_style(cover, FONT_TEXT, BADGE_WORDS_TYPE * side / cover->unit, ink);
    small.bold = true;
    small.leading = 1;
    const Frame *words =
        frame_column((Stack){BADGE_GAP * side, ALIGN_CENTRE, .width = side, .height = side},
                     FRAMES(frame_space(planner->layout, BADGE_TOP * side),
                            centred_text(cover, large, number, scaled(BADGE_NUMBER, side)),
                            centred_text(cover, small, noun, scaled(BADGE_WORDS, side))));
    if (count < 2 || words->overflow.length > 0)
        return NULL;

    Point points[BADGE_POINTS];
    for (int i = 0; i < BADGE_POINTS; i++) {
        double angle = 2 * G_PI * i / BADGE_POINTS, radius = side / 2 - i % 2 * BADGE_TOOTH * side;
        points[i] = (Point){side / 2 + radius * sin(angle), side / 2 - radius * cos(angle)};
    }
    return label_frame(cover, words, points, BADGE_POINTS, BADGE_LINE * side);
}

/* A grid, and two more that fan out behind it if `room` is wide. */
static const Frame *grids_frame(const Cover *cover, Size room)
{
    const Puzzle *puzzle = cover_puzzle(cover, COVER_ART_SIDE, NULL);
    double side = fmin(room.width, room.height), small = BEHIND_SIZE * side;
    Size size = {fmin(room.width, (1 + LARGEST_SPREAD) * side), side}, behind = {small, small};
    Frames grids = {0};
    if (size.width > (1 + LEAST_SPREAD) * side) {
        const Puzzle *left = cover_puzzle(cover, COVER_ART_SIDE - 1, puzzle);
        const Puzzle *right = cover_puzzle(cover, COVER_ART_SIDE + 2, puzzle);
        frames_add(&grids, frame_align(cover_grid(cover, behind, left, LEFT_ANGLE, 0), size,
                                       ALIGN_LEFT, ALIGN_CENTRE));
        frames_add(&grids, frame_align(cover_grid(cover, behind, right, RIGHT_ANGLE, 0), size,
                                       ALIGN_RIGHT, ALIGN_CENTRE));
    }
    frames_add(&grids, frame_around(cover_grid(cover, room, puzzle, FRONT_ANGLE, SOLVED_SHARE),
                                    (Point){size.width / 2, side / 2}));
    return frame_artwork(cover->planner->layout, size, grids);
}

/* The artwork with the seal on its corner, in `room` that ends at the foot of the ribbon. Grids
 * tuck their corners behind that. The user's picture is shown whole. */
static const Frame *art_frame(const Cover *cover, Size room, double ribbon)
{
    const char *image = cover->keys->image;
    double gap = GAP * cover->unit, floor = room.height - ribbon - gap;
    room.height = image ? floor : room.height - ribbon / 2;
    const Frame *art =
        image ? frame_blame(frame_image(cover->planner->layout, room, image, false), "cover.image")
              : grids_frame(cover, room);
    double side = fmin(BADGE_SIZE * cover->unit, BADGE_SHARE * fmin(art->width, art->height));
    Point corner = {(room.width + art->width) / 2,
                    fmin(floor, (room.height + art->height) / 2 + gap)};
    return frame_over(frame_align(art, room, ALIGN_CENTRE, ALIGN_CENTRE),
                      frame_at(seal_frame(cover, side), (Point){corner.x - side, corner.y - side}));
}

/* "FROM EASY TO MASTER · WITH SOLUTIONS" */
static const char *selling_line(const Cover *cover)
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
    return planner_keep(cover->planner, g_utf8_strup(line, -1));
}

/* It reaches a little past `width`, but stops short of the fold, since a fold may wander and would
 * show against its end. */
static const Frame *ribbon_frame(const Cover *cover, double width)
{
    Layout *layout = cover->planner->layout;
    double gap = GAP * cover->unit, notch = RIBBON_NOTCH * cover->unit, right = width + gap;
    TextStyle style = cover_style(cover, FONT_TEXT, RIBBON_TYPE, cover->palette.on_accent);
    style.bold = true;
    style.tracking = RIBBON_TRACKING;
    style.leading = 1;
    /* It shrinks to the height of one line; type that cannot makes the ribbon taller. */
    const char *line = selling_line(cover);
    double one_line = frame_text(layout, style, line, (TextFit){0})->height;
    TextFit fit = {right - 4 * notch, one_line, .may_outgrow = true};
    const Frame *ink = frame_trim(frame_text(layout, style, line, fit));

    double least =
        fmax(RIBBON_HEIGHT * cover->unit, 2 * cover->planner->theme->rules.min_type + gap);
    double foot = fmax(least, ink->height + gap);
    Point corners[] = {{0, 0},        {right, 0}, {right - notch, foot / 2},
                       {right, foot}, {0, foot},  {notch, foot / 2}};
    const Frame *ribbon =
        label_frame(cover, frame_align(ink, (Size){right, foot}, ALIGN_CENTRE, ALIGN_CENTRE),
                    corners, G_N_ELEMENTS(corners), BADGE_LINE * BADGE_SIZE * cover->unit);
    return frame_pad(ribbon, (Padding){.left = -gap / 2, .right = -gap / 2});
}

/* It has room for two lines, of which a little hangs into the margin. */
static const Frame *author_frame(const Cover *cover, double width)
{
    TextStyle style = cover_style(cover, FONT_HEADING, AUTHOR_TYPE, cover->palette.on_ground);
    style.leading = 1;
    const Frame *author = centred_text(cover, style, cover->planner->spec->book.author,
                                       (Size){width, 2 * style.size});
    return frame_pad(frame_blame(author, "book.author"),
                     (Padding){.top = GAP * cover->unit / 2, .bottom = -style.size / 2});
}

/* The ribbon at the foot of `room`, over artwork that starts at `left`. */
static const Frame *art_and_ribbon(const Cover *cover, Size room, double left, const Frame *ribbon)
{
    /* With less room than this it overflows. */
    room.height = fmax(room.height, ribbon->height + 2 * GAP * cover->unit);
    const Frame *art = art_frame(cover, (Size){room.width - left, room.height}, ribbon->height);
    return frame_over(frame_pad(art, (Padding){.left = left}),
                      frame_align(ribbon, room, ALIGN_CENTRE, ALIGN_BOTTOM));
}

static const Frame *title_beside_art(const Cover *cover, Size room, const Frame *ribbon)
{
    double gap = GAP * cover->unit;
    Size side = {TITLE_WIDTH * room.width, room.height - ribbon->height - gap};
    const Frame *title = frame_align(cover_title(cover, side), side, ALIGN_CENTRE, ALIGN_CENTRE);
    const Frame *rest = art_and_ribbon(cover, room, side.width + gap, ribbon);
    return frame_group(cover->planner->layout, frame_size(rest), FRAMES(title, rest));
}

static const Frame *title_above_art(const Cover *cover, Size room, double most, const Frame *ribbon)
{
    double gap = GAP * cover->unit;
    const Frame *title = cover_title(cover, (Size){room.width, most});
    room.height -= frame_depth(title) + gap;
    return frame_column((Stack){.gap = gap}, FRAMES(title, art_and_ribbon(cover, room, 0, ribbon)));
}

/* The user's picture, over the front and the bleed on its three cut sides. */
static const Frame *picture_front(const Cover *cover)
{
    double bleed = cover->printer->cover.bleed;
    Size size = {cover->trim.width + bleed, cover->trim.height + 2 * bleed};
    const Frame *picture = frame_image(cover->planner->layout, size, cover->keys->image, true);
    return frame_pad(frame_bleed(frame_blame(picture, "cover.image")),
                     (Padding){0, -bleed, -bleed, -bleed});
}

const Frame *cover_front(const Cover *cover)
{
    if (!cover->keys->front_text)
        return picture_front(cover);
    Size inside = {cover->trim.width - 2 * cover->margin, cover->trim.height - 2 * cover->margin};
    const Frame *author = author_frame(cover, inside.width);
    const Frame *ribbon = ribbon_frame(cover, inside.width);
    Size room = {inside.width, inside.height - frame_depth(author)};
    const Frame *upper = cover->trim.width > LANDSCAPE * cover->trim.height
                             ? title_beside_art(cover, room, ribbon)
                             : title_above_art(cover, room, TITLE_HEIGHT * inside.height, ribbon);
    return frame_pad(frame_column((Stack){.width = inside.width, .height = inside.height},
                                  FRAMES(upper, author)),
                     PADDING_ALL(cover->margin));
}
