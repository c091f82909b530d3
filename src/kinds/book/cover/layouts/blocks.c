/* Words to the left, above large bright cages that pile up and run off the corner. */
#include "kinds/book/cover/art.h"
#include "kinds/book/cover/layouts.h"
#include "kinds/book/cover/words.h"

static const double CELL = 14.5, GAP = 3.5, TITLE_SHARE = 0.47;

/* The badge stands in a corner of the pile that is this many cells each way. */
enum { NOTCH = 2 };

static void prepare(Cover *cover)
{
    palette_use_hues(&cover->palette);
    cover->palette.is_flat = true;
}

static int sky_at(int column, bool has_notch)
{
    return has_notch && column < NOTCH ? NOTCH : 0;
}

/* Takes away each cage that reaches into the sky, or would hang over one that is gone. The pile's
 * top row is the wall's row `first`. */
static void clear_sky(const Puzzle *wall, int first, int columns, bool has_notch, bool *is_gone)
{
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int cell = 0; cell < puzzle_area(wall) - wall->width; cell++) {
            int x = cell % wall->width, y = cell / wall->width - first, cage = wall->cage[cell];
            bool hangs = x < columns && is_gone[wall->cage[cell + wall->width]];
            if (!is_gone[cage] && (y < sky_at(x, has_notch) || hangs))
                is_gone[cage] = has_changed = true;
        }
    }
}

/* Returns how many cells the pile has. */
static int cut_pile(const Puzzle *wall, int first, bool has_notch, Puzzle *pile)
{
    bool is_gone[GRID_MAX_CELLS] = {0};
    clear_sky(wall, first, pile->width, has_notch, is_gone);
    int numbers[GRID_MAX_CELLS] = {0}, cells = 0; /* from 1 */
    pile->cage_count = 0;
    for (int cell = 0; cell < puzzle_area(pile); cell++) {
        int from = (first + cell / pile->width) * wall->width + cell % pile->width;
        int cage = wall->cage[from];
        if (!is_gone[cage] && !numbers[cage])
            numbers[cage] = ++pile->cage_count;
        pile->cage[cell] = is_gone[cage] ? HOLE : (uint16_t)(numbers[cage] - 1);
        pile->given[cell] = is_gone[cage] ? 0 : wall->given[from];
        cells += !is_gone[cage];
    }
    return cells;
}

/* The fullest pile that can be cut from the spare wall. No digit stands where the knife falls. */
static const Frame *pile_frame(const Cover *cover, Size room, double cell, bool has_notch)
{
    const Puzzle *wall = cover_puzzle(cover, SPARE_WALL);
    Puzzle pile = {.width = MIN((int)((room.width + cover->bleed) / cell) + 1, wall->width),
                   .height = MIN((int)((room.height + cover->bleed) / cell) + 1, wall->height)};
    Puzzle best = pile;
    int most = -1;
    for (int first = wall->height - pile.height; first >= 0; first--) {
        /* From the wall's own top, the pile would be flat. */
        int cells = first > 0 || most < 0 ? cut_pile(wall, first, has_notch, &pile) : -1;
        if (cells > most) {
            most = cells;
            best = pile;
        }
    }
    return cover_cut_grid(cover, &best, cell, (int)(room.width / cell), (int)(room.height / cell));
}

/* `room` ends at the trim. */
static const Frame *art_frame(const Cover *cover, Size room)
{
    if (!cover_has_room_for_art(cover, room))
        return NULL;
    double gap = GAP * cover->unit;
    double cell =
        fmax(CELL * cover->unit, (fmax(room.width, room.height) + cover->bleed) / (WALL_SIDE - 1));
    double side = NOTCH * cell - gap;
    const Frame *badge =
        cover_badge(cover, side, fmin(side, room.height - cover->margin - gap), false);
    if (!cover->keys->image)
        return frame_over(
            frame_bleed(frame_at(pile_frame(cover, room, cell, badge != NULL), (Point){0, 0})),
            badge);
    Size filled = {room.width + cover->bleed, room.height + cover->bleed};
    const Frame *picture = frame_image(cover->layout, filled, cover->keys->image, true);
    return frame_over(frame_bleed(frame_blame(picture, "cover.image")),
                      frame_at(badge, (Point){gap, gap}));
}

static const Frame *front(const Cover *cover)
{
    const Palette *palette = &cover->palette;
    Size inside = cover_inside(cover);
    double gap = GAP * cover->unit, margin = cover->margin;
    const Frame *author = cover_author(cover, palette->on_ground, ALIGN_LEFT, inside.width);
    double top = margin + (author ? author->height + 1.5 * gap : 0);
    Rect room = {margin, top, inside.width, cover->trim.height - margin - top};
    TitleStyle style = {
        28, 10, 22, palette->on_ground, palette->on_ground, ALIGN_LEFT, .tracking = -0.015};
    const Frame *line = cover_selling_line(cover, palette->highlight, ALIGN_LEFT,
                                           cover_title_width(cover, inside.width));
    style.below = line;
    const Frame *title = cover_place_title(cover, &style, TITLE_SHARE, &room);
    room.y += room.x == margin ? gap / 2 : 0;
    Size art = {cover->trim.width - room.x, cover->trim.height - room.y};
    return frame_group(cover->layout, cover->trim,
                       FRAMES(frame_at(author, (Point){margin, margin}), title,
                              frame_at(art_frame(cover, art), (Point){room.x, room.y})));
}

const CoverLayout blocks_layout = {
    .font = "League Spartan",
    .colours = (const Colour[]){HEX_COLOUR(0xf7f1e5), HEX_COLOUR(0xf0532f)},
    .align = ALIGN_LEFT,
    .front = front,
    .prepare = prepare,
};
