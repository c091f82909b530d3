#include "kinds/book/cover/art.h"

#include "parts/grid.h"
#include "parts/picture.h"

/* In cells. */
static const double CAGE_LINE = 0.085, CELL_LINE = 0.018, SHADOW_DROP = 0.16;
static const double LEAST_ART = 10, ROW_GAP = 3.5;
/* The share of the cages on the front that show their solution. */
static const double FRONT_SOLVED = 0.45;
/* Grids in a row may be this share of the size of one alone. */
static const double ROW_SHRINK = 0.88;
/* The thinnest line that any press is sure to print, in points. */
static const double LEAST_LINE = 0.75;

const Puzzle *cover_puzzle(const Cover *cover, SpareRole role)
{
    return &g_array_index(cover->planner->places->spares, Spare, role).puzzle;
}

static double wall_weight(double cell)
{
    return fmax(CAGE_LINE * cell, 2 * LEAST_LINE);
}

const Frame *cover_blank_grid(const Cover *cover, const Puzzle *puzzle, double cell, Colour fill,
                              Colour outline)
{
    CellMarks marks[GRID_MAX_CELLS];
    for (int i = 0; i < puzzle_area(puzzle); i++)
        marks[i] = (CellMarks){.filled = true, .fill = fill};
    GridStyle style = {.cage_line = wall_weight(cell),
                       .cell_line = LEAST_LINE,
                       .cage_colour = outline,
                       .cell_colour = fill,
                       .tint = WHITE};
    return grid_frame(cover->layout, &(GridBox){puzzle, style, .marks = marks}, cell);
}

static bool is_legible(const Cover *cover, double cell)
{
    return cell * DIGIT_SCALE >= cover->planner->theme->rules.min_type;
}

static const Frame *coloured_grid(const Cover *cover, const Puzzle *puzzle, double cell,
                                  double solved, GridSize numbered)
{
    const Palette *palette = &cover->palette;
    uint8_t shades[GRID_MAX_CELLS];
    shades_assign_evenly(puzzle, palette->main_cages, shades);
    CellMarks marks[GRID_MAX_CELLS] = {0};
    for (int i = 0; i < puzzle_area(puzzle); i++) {
        int cage = puzzle->cage[i];
        if (cage == HOLE)
            continue;
        marks[i] = (CellMarks){.filled = true, .fill = palette->cages[shades[cage]]};
        if (is_legible(cover, cell) && i % puzzle->width < numbered.width &&
            i / puzzle->width < numbered.height)
            marks[i].digit =
                (cage < solved * puzzle->cage_count ? puzzle->solution : puzzle->given)[i];
    }
    GridStyle style = {.cage_line = wall_weight(cell),
                       .cell_line = fmax(CELL_LINE * cell, LEAST_LINE),
                       .cage_colour = palette->walls,
                       .cell_colour = palette->lines,
                       .given_colour = palette->digits,
                       .solved_colour = palette->digits,
                       .symbols = cover->planner->theme->symbols,
                       .tint = WHITE};
    return grid_frame(cover->layout, &(GridBox){puzzle, style, .marks = marks}, cell);
}

const Frame *cover_cut_grid(const Cover *cover, const Puzzle *puzzle, double cell, int columns,
                            int rows)
{
    return coloured_grid(cover, puzzle, cell, 0, (GridSize){columns, rows});
}

/* In cells. */
static Size tilted_size(const Puzzle *puzzle, double angle)
{
    double across = puzzle->width + CAGE_LINE, down = puzzle->height + CAGE_LINE;
    double cosine = fabs(cos(angle * G_PI / 180)), sine = fabs(sin(angle * G_PI / 180));
    return (Size){across * cosine + down * sine, across * sine + down * cosine};
}

static double fitted_cell(Size room, Size cells)
{
    return fmin(room.width / cells.width, room.height / cells.height);
}

bool cover_grid_has_digits(const Cover *cover, Size room, const Puzzle *puzzle, double angle)
{
    return is_legible(cover, fitted_cell(room, tilted_size(puzzle, angle)));
}

const Frame *cover_grid(const Cover *cover, Size room, const Puzzle *puzzle, double angle,
                        double solved)
{
    Size cells = tilted_size(puzzle, angle);
    double cell = fitted_cell(room, cells);
    double drop = SHADOW_DROP * cell;
    Size size = {cells.width * cell, cells.height * cell};
    Point centre = {size.width / 2, size.height / 2};
    Colour dark = cover->palette.shadow;
    const Frame *shadow =
        cover->palette.is_flat
            ? NULL
            : frame_turn(cover_blank_grid(cover, puzzle, cell, dark, dark), angle);
    const Frame *grid =
        frame_turn(coloured_grid(cover, puzzle, cell, solved, grid_size(puzzle)), angle);
    return frame_artwork(
        cover->layout, size,
        FRAMES(frame_bleed(frame_around(shadow, (Point){centre.x + drop / 2, centre.y + drop})),
               frame_around(grid, centre)));
}

const Frame *cover_front_grid(const Cover *cover, Size room, double angle)
{
    const Planner *planner = cover->planner;
    const Puzzle *puzzle = cover_puzzle(cover, SPARE_FRONT);
    if (!planner->rehearsal && !cover_grid_has_digits(cover, room, puzzle, angle))
        report_warning(planner->report, spec_origin(planner->spec, &cover->keys->layout),
                       "the grid on the front has no digits, since they would be under %g pt; "
                       "shorten the words there, or choose another layout in [cover]",
                       planner->theme->rules.min_type);
    return cover_grid(cover, room, puzzle, angle, FRONT_SOLVED);
}

const Frame *cover_picture(const Cover *cover, Size room)
{
    return frame_blame(fitted_picture(cover->planner, cover->keys->image, room, ANY_LENGTH),
                       "cover.image");
}

bool cover_has_room_for_art(const Cover *cover, Size room)
{
    bool has_room = fmin(room.width, room.height) >= LEAST_ART * cover->unit;
    if (!has_room)
        report_warning(cover->planner->report,
                       spec_origin(cover->planner->spec, &cover->keys->layout),
                       "the words on the front leave no room for the %s; shorten them, or choose "
                       "another layout in [cover]",
                       cover->keys->image ? "picture" : "grid");
    return has_room;
}

static const Frame *grid_row(const Cover *cover, Size room, double angle)
{
    double gap = ROW_GAP * cover->unit;
    int count =
        CLAMP((int)((room.width + gap) / (ROW_SHRINK * room.height + gap)), 1, SPARE_RIGHT + 1);
    Size each = {(room.width + gap) / count - gap, room.height};
    Frames grids = {0};
    frames_add(&grids, cover_front_grid(cover, each, angle));
    for (int i = 1; i < count; i++)
        frames_add(&grids, cover_grid(cover, each, cover_puzzle(cover, (SpareRole)i),
                                      i % 2 ? -angle : angle, 0));
    return frame_row((Stack){gap, .align = ALIGN_CENTRE}, grids);
}

const Frame *cover_art(const Cover *cover, Size room, double angle)
{
    if (!cover_has_room_for_art(cover, room))
        return NULL;
    const Frame *art =
        cover->keys->image ? cover_picture(cover, room) : grid_row(cover, room, angle);
    return frame_align(art, room, ALIGN_CENTRE, ALIGN_CENTRE);
}
