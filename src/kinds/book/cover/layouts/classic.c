/* A tilted grid with a seal and a ribbon, on faint cage outlines. */
#include "kinds/book/cover/art.h"
#include "kinds/book/cover/layouts.h"
#include "kinds/book/cover/words.h"

static const double BADGE_SIZE = 24, NOTCH = 2.6, GAP = 3.2, PATTERN_CELL = 8.5;
static const double TITLE_SHARE = 0.42;
/* In degrees. */
static const double FRONT_ANGLE = -8, LEFT_ANGLE = -16, RIGHT_ANGLE = 5;
/* In heights of the first grid: those behind it, and the least and the most that each shows. */
static const double BEHIND_SIZE = 0.76, LEAST_SPREAD = 0.2, LARGEST_SPREAD = 0.45;
/* The share of the art's room that the badge may take; and the same if its words need more. */
static const double BADGE_ACROSS = 0.34, BADGE_DOWN = 0.45;
static const double BADGE_MOST_ACROSS = 0.42, BADGE_MOST_DOWN = 0.8;

static const Frame *pattern(const Cover *cover, Size sheet)
{
    const Frame *tile = frame_turn(cover_blank_grid(cover, cover_puzzle(cover, SPARE_WALL),
                                                    PATTERN_CELL * cover->unit,
                                                    cover->palette.ground, cover->palette.pattern),
                                   FRONT_ANGLE);
    double side = WALL_SIDE * PATTERN_CELL * cover->unit, angle = FRONT_ANGLE * G_PI / 180;
    Point middle = {sheet.width / 2, sheet.height / 2};
    int most = (int)(hypot(middle.x, middle.y) / side) + 1;
    Frames tiles = {0};
    for (int row = -most; row <= most; row++) {
        for (int column = -most; column <= most; column++) {
            Point off = {side * (column * cos(angle) - row * sin(angle)),
                         side * (column * sin(angle) + row * cos(angle))};
            if (fabs(off.x) < middle.x + side / G_SQRT2 && fabs(off.y) < middle.y + side / G_SQRT2)
                frames_add(&tiles, frame_around(tile, (Point){middle.x + off.x, middle.y + off.y}));
        }
    }
    return frame_artwork(cover->layout, sheet, tiles);
}

/* How far a badge at the top can stand inside the right of a tilted grid's frame, and just touch
 * the grid. */
static double badge_inset(const Frame *grid, double side)
{
    double angle = -FRONT_ANGLE * G_PI / 180, sine = sin(angle), cosine = cos(angle);
    double height = (grid->height * cosine - grid->width * sine) / cos(2 * angle);
    return fmax(height * sine - side / 2 * (tan(angle) + 1 / cosine - 1), 0);
}

/* A grid with the badge beside it, and in a wide room others that fan out behind. */
static const Frame *grids_frame(const Cover *cover, Size room, const Frame *badge)
{
    const Puzzle *puzzle = cover_puzzle(cover, SPARE_FRONT);
    const Frame *grid = cover_front_grid(cover, room, FRONT_ANGLE);
    double side = frame_size(badge).width;
    if (badge) {
        /* The inset shrinks with the grid, so this much room is always enough. */
        double inset = badge_inset(grid, side) * (room.width - side) / room.width;
        Size beside = {room.width - side + fmax(inset - side / 16, 0), room.height};
        grid = cover_front_grid(cover, beside, FRONT_ANGLE);
    }
    double right = badge ? side - badge_inset(grid, side) : 0;
    double spread =
        fmin((room.width - grid->width - right) / (badge ? 1 : 2), LARGEST_SPREAD * grid->height);
    /* Shapes that overlap make a jumble. */
    bool has_fan =
        spread > LEAST_SPREAD * grid->height && puzzle_cell_count(puzzle) == puzzle_area(puzzle);
    double left = has_fan ? spread : 0;
    Size size = {left + grid->width + (badge ? right : left), grid->height};
    Size behind = {BEHIND_SIZE * grid->height, BEHIND_SIZE * grid->height};
    Frames parts = {0};
    if (has_fan)
        frames_add(&parts, frame_align(cover_grid(cover, behind, cover_puzzle(cover, SPARE_LEFT),
                                                  LEFT_ANGLE, 0),
                                       size, ALIGN_LEFT, ALIGN_CENTRE));
    if (has_fan && !badge)
        frames_add(&parts, frame_align(cover_grid(cover, behind, cover_puzzle(cover, SPARE_RIGHT),
                                                  RIGHT_ANGLE, 0),
                                       size, ALIGN_RIGHT, ALIGN_CENTRE));
    frames_add(&parts, frame_at(grid, (Point){left, 0}));
    frames_add(&parts, frame_at(badge, (Point){size.width - side, 0}));
    return frame_artwork(cover->layout, size, parts);
}

/* The user's picture, with the badge on its corner. */
static const Frame *picture_frame(const Cover *cover, Size room, const Frame *badge)
{
    const Frame *picture = cover_picture(cover, room);
    double side = frame_size(badge).width;
    double out = fmin((room.width - picture->width) / 2, side / 2);
    return frame_over(
        picture, frame_at(badge, (Point){picture->width + out - side, picture->height - side}));
}

static const Frame *art_frame(const Cover *cover, Size room)
{
    if (!cover_has_room_for_art(cover, room))
        return NULL;
    double side =
        fmin(BADGE_SIZE * cover->unit, fmin(BADGE_ACROSS * room.width, BADGE_DOWN * room.height));
    double largest = fmin(BADGE_MOST_ACROSS * room.width, BADGE_MOST_DOWN * room.height);
    const Frame *badge = cover_badge(cover, side, largest, true);
    /* A corner and a tooth may reach as far into the margins as the ribbon does. */
    Size wider = {room.width + GAP * cover->unit, room.height};
    const Frame *art =
        cover->keys->image ? picture_frame(cover, room, badge) : grids_frame(cover, wider, badge);
    return frame_around(art, (Point){room.width / 2, room.height / 2});
}

static const Frame *front(const Cover *cover)
{
    const Palette *palette = &cover->palette;
    Size inside = cover_inside(cover);
    double gap = GAP * cover->unit;
    /* The ribbon reaches into the margins, but stops short of the fold, which may wander. */
    const Frame *ribbon = frame_pad(cover_ribbon(cover, inside.width + gap, NOTCH),
                                    (Padding){.left = -gap / 2, .right = -gap / 2});
    const Frame *foot = frame_column(
        (Stack){.gap = gap * 1.25},
        FRAMES(ribbon, cover_author(cover, palette->on_ground, ALIGN_CENTRE, inside.width)));
    Rect room = {0, 0, inside.width, inside.height - frame_depth(foot) - (foot ? gap : 0)};
    TitleStyle style = {30, 9.5, 26, palette->highlight, palette->on_ground, .align = ALIGN_CENTRE};
    const Frame *title = cover_place_title(cover, &style, TITLE_SHARE, &room);
    return frame_pad(
        frame_group(cover->layout, inside,
                    FRAMES(frame_align(foot, inside, ALIGN_CENTRE, ALIGN_BOTTOM), title,
                           frame_at(art_frame(cover, rect_size(room)), (Point){room.x, room.y}))),
        PADDING_ALL(cover->margin));
}

const CoverLayout classic_layout = {
    .align = ALIGN_CENTRE,
    .front = front,
    .pattern = pattern,
};
