#include "render/paint/grid.h"

#include "parts/shades.h"
#include "render/paint/shape.h"
#include "render/paint/symbol.h"

/* As shares of a cell. */
#define RING_GAP 0.05
#define RING_CORNER 0.12
#define PENCIL_MARGIN 0.06

/* In ems of a cell's letter: the room above it, and the side of the corner that it stands in. */
#define LETTER_MARGIN 0.14
#define LETTER_CORNER 1.0

/* A ring's weight as a share of the cage line's; a strike's reach and weight in ems. */
#define RING_WEIGHT 0.55
#define STRIKE_REACH 0.4
#define STRIKE_WEIGHT 0.055

/* A struck candidate is so much larger than the others, and black over a paler line, or else the
 * line would blot it out. */
#define STRUCK_SCALE 1.5
#define STRIKE_DARKNESS 0.5

/* From the colour of the inner lines to that of the walls, so solid wherever both are. */
#define HOLE_DARKNESS 0.4

typedef enum { EDGE_NONE, EDGE_INNER, EDGE_WALL } Edge;

typedef struct {
    const Canvas *canvas;
    const GridBox *box;
    const Puzzle *puzzle;
    Rect frame;
    Rect lattice;       /* through the middle of the border */
    double wall, inner; /* line weights, as drawn */
} Grid;

static double cell_size(Rect frame, const GridBox *grid)
{
    return fmin((frame.width - grid->style.cage_line) / grid->puzzle->width,
                (frame.height - grid->style.cage_line) / grid->puzzle->height);
}

double grid_digit_size(Rect frame, const GridBox *grid)
{
    double size = grid->style.digit_size;
    return size > 0 ? size : DIGIT_SCALE * cell_size(frame, grid);
}

double grid_pencil_size(Rect frame, const GridBox *grid)
{
    return PENCIL_SCALE * cell_size(frame, grid);
}

CellMarks grid_cell_marks(const GridBox *grid, int cell)
{
    const Puzzle *puzzle = grid->puzzle;
    if (puzzle->cage[cell] == HOLE)
        return (CellMarks){0};
    if (grid->marks)
        return grid->marks[cell];
    uint8_t given = puzzle->given[cell];
    return (CellMarks){.digit = grid->solved && !given ? puzzle->solution[cell] : given};
}

bool grid_has_colour(const GridBox *grid)
{
    const GridStyle *style = &grid->style;
    bool coloured = !colour_is_grey(style->cage_colour) || !colour_is_grey(style->cell_colour) ||
                    !colour_is_grey(style->given_colour) || !colour_is_grey(style->tint) ||
                    ((grid->solved || grid->marks) && !colour_is_grey(style->solved_colour));
    for (int cell = 0; grid->marks && cell < puzzle_area(grid->puzzle); cell++)
        coloured |= grid->marks[cell].filled && !colour_is_grey(grid->marks[cell].fill);
    return coloured;
}

static Point corner(const Grid *grid, int x, int y)
{
    return (Point){grid->lattice.x + grid->lattice.width * x / grid->puzzle->width,
                   grid->lattice.y + grid->lattice.height * y / grid->puzzle->height};
}

static Rect cell_rect(const Grid *grid, int cell)
{
    int x = cell % grid->puzzle->width, y = cell / grid->puzzle->width;
    Point from = corner(grid, x, y), to = corner(grid, x + 1, y + 1);
    return (Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

static void trace_cell(const Grid *grid, int cell)
{
    Rect rect = canvas_snap_rect(grid->canvas, cell_rect(grid, cell));
    cairo_rectangle(grid->canvas->cr, rect.x, rect.y, rect.width, rect.height);
}

static void paint_tints(const Grid *grid)
{
    const Puzzle *puzzle = grid->puzzle;
    if (colour_lightness(grid->box->style.tint) == 1)
        return;
    uint8_t shades[GRID_MAX_CELLS];
    shades_assign(puzzle, shades);
    for (int shade = 1; shade < SHADE_COUNT; shade++) {
        Colour colour =
            shade_colour(shade, grid->box->style.tint, grid->canvas->document->rules.min_tint);
        if (colour_lightness(colour) == 1)
            continue;
        for (int cell = 0; cell < puzzle_area(puzzle); cell++)
            if (puzzle->cage[cell] != HOLE && shades[puzzle->cage[cell]] == shade)
                trace_cell(grid, cell);
        canvas_set_fill(grid->canvas, colour);
        cairo_fill(grid->canvas->cr);
    }
}

static void paint_fills(const Grid *grid)
{
    for (int cell = 0; cell < puzzle_area(grid->puzzle); cell++) {
        CellMarks marks = grid_cell_marks(grid->box, cell);
        if (marks.filled) {
            trace_cell(grid, cell);
            canvas_set_fill(grid->canvas, marks.fill);
            cairo_fill(grid->canvas->cr);
        }
    }
}

/* Left white, a hole among the cells would pass for a cage. */
static void paint_holes(const Grid *grid)
{
    const GridStyle *style = &grid->box->style;
    bool enclosed[GRID_MAX_CELLS], any = false;
    shades_find_enclosed(grid->puzzle, enclosed);
    for (int cell = 0; cell < puzzle_area(grid->puzzle); cell++) {
        if (enclosed[cell])
            trace_cell(grid, cell);
        any |= enclosed[cell];
    }
    if (!any)
        return;
    canvas_set_ink(grid->canvas, colour_mix(style->cell_colour, style->cage_colour, HOLE_DARKNESS));
    cairo_fill(grid->canvas->cr);
}

/* The edge above the cell at (x, y) or, if `upright`, the one to its left. */
static Edge edge_at(const Puzzle *puzzle, int x, int y, bool upright)
{
    int cage = puzzle_cage_at(puzzle, x, y);
    if (cage != puzzle_cage_at(puzzle, x - upright, y - !upright))
        return EDGE_WALL;
    return cage == HOLE ? EDGE_NONE : EDGE_INNER;
}

/* An inner line runs on beneath the walls that hide it, which takes far fewer strokes. */
static bool is_traced(const Grid *grid, int x, int y, bool upright, Edge kind)
{
    Edge edge = edge_at(grid->puzzle, x, y, upright);
    return edge == kind || (edge == EDGE_WALL && grid->wall >= 2 * grid->inner);
}

/* Traces the edges of one kind that start at a corner, as one straight line. */
static void trace_run(const Grid *grid, int x, int y, bool upright, Edge kind, double weight)
{
    int dx = !upright, dy = upright, length = 0;
    if (is_traced(grid, x - dx, y - dy, upright, kind))
        return;
    while (is_traced(grid, x + length * dx, y + length * dy, upright, kind))
        length++;
    if (length == 0)
        return;
    Point from = canvas_snap(grid->canvas, corner(grid, x, y), weight);
    Point to = canvas_snap(grid->canvas, corner(grid, x + length * dx, y + length * dy), weight);
    cairo_move_to(grid->canvas->cr, from.x, from.y);
    cairo_line_to(grid->canvas->cr, to.x, to.y);
}

/* Square ends close every corner, around holes too. One stroke draws each wall once, so a wall
 * between two cages is no darker at its edges than the border. */
static void paint_edges(const Grid *grid, Edge kind, double weight, Colour colour)
{
    if (weight <= 0)
        return;
    for (int y = 0; y <= grid->puzzle->height; y++) {
        for (int x = 0; x <= grid->puzzle->width; x++) {
            trace_run(grid, x, y, false, kind, weight);
            trace_run(grid, x, y, true, kind, weight);
        }
    }
    cairo_t *cr = grid->canvas->cr;
    canvas_set_ink(grid->canvas, colour);
    cairo_set_line_width(cr, weight);
    cairo_set_line_cap(cr, kind == EDGE_WALL ? CAIRO_LINE_CAP_SQUARE : CAIRO_LINE_CAP_BUTT);
    cairo_stroke(cr);
}

/* A run of digits in one face, size and colour, drawn together. Symbols are drawn as they come. */
typedef struct {
    const Digits *digits;
    double size;
    bool bold;
    Colour colour;
    GArray *glyphs; /* cairo_glyph_t */
    GString *text;  /* a character for each */
} Run;

static Run run_start(const Grid *grid, bool bold, double size, Colour colour)
{
    return (Run){typesetter_digits(grid->canvas->tools->typesetter, bold),
                 size,
                 bold,
                 colour,
                 g_array_new(FALSE, FALSE, sizeof(cairo_glyph_t)),
                 g_string_new(NULL)};
}

static void run_add(const Grid *grid, Run *run, int digit, Point centre)
{
    Symbols symbols = grid->box->style.symbols;
    if (symbols != SYMBOLS_NUMERALS) {
        paint_symbol(grid->canvas, &(SymbolStyle){symbols, run->size, run->bold, run->colour},
                     digit, centre);
        return;
    }
    Point offset = run->digits->centre[digit];
    Point origin = {centre.x - offset.x * run->size, centre.y - offset.y * run->size};
    /* On whole pixels, every 3 in a picture looks the same. */
    origin = canvas_snap(grid->canvas, origin, 0);
    cairo_glyph_t glyph = {run->digits->glyph[digit], origin.x, origin.y};
    g_array_append_val(run->glyphs, glyph);
    g_string_append_c(run->text, (char)('0' + digit));
}

/* A font's lining figures may have no character code, and would be copied from a PDF as garbage. */
static void show_as_text(cairo_t *cr, const cairo_glyph_t *glyphs, const GString *text)
{
    int count = (int)text->len;
    cairo_text_cluster_t *clusters = g_new(cairo_text_cluster_t, count);
    for (int i = 0; i < count; i++)
        clusters[i] = (cairo_text_cluster_t){.num_bytes = 1, .num_glyphs = 1};
    cairo_show_text_glyphs(cr, text->str, count, glyphs, count, clusters, count, 0);
    g_free(clusters);
}

static void run_finish(const Grid *grid, Run *run)
{
    g_autoptr(GArray) glyphs = run->glyphs;
    g_autoptr(GString) text = run->text;
    if (glyphs->len == 0 || run->size <= 0)
        return;
    cairo_t *cr = grid->canvas->cr;
    cairo_matrix_t matrix;
    cairo_scaled_font_get_font_matrix(run->digits->font, &matrix);
    cairo_matrix_scale(&matrix, run->size / run->digits->size, run->size / run->digits->size);
    cairo_set_scaled_font(cr, run->digits->font);
    cairo_set_font_matrix(cr, &matrix);
    canvas_set_type_ink(grid->canvas, run->colour, run->size);
    if (grid->canvas->outlined) {
        cairo_glyph_path(cr, &g_array_index(glyphs, cairo_glyph_t, 0), (int)glyphs->len);
        cairo_fill(cr);
    } else {
        show_as_text(cr, &g_array_index(glyphs, cairo_glyph_t, 0), text);
    }
}

static bool is_bold(const GridBox *box, int cell)
{
    if (box->bold == BOLD_MARKED)
        return grid_cell_marks(box, cell).is_bold;
    return (box->puzzle->given[cell] != 0) == (box->bold == BOLD_GIVENS);
}

static void paint_digits(const Grid *grid)
{
    double size = grid_digit_size(grid->frame, grid->box);
    Run given = run_start(grid, true, size, grid->box->style.given_colour);
    Run solved = run_start(grid, false, size, grid->box->style.solved_colour);
    for (int cell = 0; cell < puzzle_area(grid->puzzle); cell++) {
        int digit = grid_cell_marks(grid->box, cell).digit;
        if (digit >= 1 && digit <= CAGE_MAX_SIZE)
            run_add(grid, is_bold(grid->box, cell) ? &given : &solved, digit,
                    rect_centre(cell_rect(grid, cell)));
    }
    run_finish(grid, &given);
    run_finish(grid, &solved);
}

/* Each candidate has the same place in every cell, so that the eye can follow one digit. */
static Point pencil_place(const Grid *grid, int cell, int digit, int highest)
{
    int columns = highest <= 4 ? 2 : 3, rows = (highest + columns - 1) / columns;
    int row = (digit - 1) / columns, in_row = MIN(columns, highest - row * columns);
    Rect rect = cell_rect(grid, cell);
    Rect room = rect_shrunk(rect, grid->wall / 2 + PENCIL_MARGIN * rect.width);
    Point centre = rect_centre(room);
    /* Two in a line stand closer than halves would put them, clear of the walls. */
    double across = room.width / fmax(columns, 2.4), down = room.height / fmax(rows, 2.2);
    return (Point){centre.x + ((digit - 1) % columns - (in_row - 1) / 2.0) * across,
                   centre.y + (row - (rows - 1) / 2.0) * down};
}

static void paint_strike(const Grid *grid, Point centre, double size)
{
    double reach = STRIKE_REACH * size;
    /* The other diagonal would hide in the strokes of a 2, a 4 or a 7. */
    Point ends[] = {{centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach}};
    const GridStyle *style = &grid->box->style;
    ShapeBox strike = {SHAPE_POLYLINE, .points = ends, .point_count = 2,
                       .stroke =
                           colour_mix(style->cell_colour, style->given_colour, STRIKE_DARKNESS),
                       .line = fmax(style->cell_line, STRIKE_WEIGHT * size)};
    paint_shape(grid->canvas, (Rect){0}, &strike);
}

static void paint_candidates(const Grid *grid)
{
    double size = grid_pencil_size(grid->frame, grid->box);
    int highest = puzzle_largest_cage(grid->puzzle);
    const GridStyle *style = &grid->box->style;
    /* Symbols are wider than digits, and have no room to grow. */
    double larger = style->symbols == SYMBOLS_NUMERALS ? STRUCK_SCALE * size : size;
    Run kept = run_start(grid, false, size, style->solved_colour);
    Run struck = run_start(grid, false, larger, style->given_colour);
    for (int cell = 0; cell < puzzle_area(grid->puzzle); cell++) {
        CellMarks marks = grid_cell_marks(grid->box, cell);
        for (int digit = 1; digit <= highest; digit++) {
            Point place = pencil_place(grid, cell, digit, highest);
            if (marks.struck >> digit & 1) {
                run_add(grid, &struck, digit, place);
                paint_strike(grid, place, struck.size);
            } else if (marks.pencil >> digit & 1) {
                run_add(grid, &kept, digit, place);
            }
        }
    }
    run_finish(grid, &kept);
    run_finish(grid, &struck);
}

/* Each stands on a corner of bare paper, as the dots of a screened tint would blur it. */
static void paint_letters(const Grid *grid)
{
    const Canvas *canvas = grid->canvas;
    Typesetter *typesetter = canvas->tools->typesetter;
    TextStyle style = {FONT_TEXT, grid->box->style.letter_size, .bold = true};
    for (int cell = 0; cell < puzzle_area(grid->puzzle); cell++) {
        char letter[] = {grid_cell_marks(grid->box, cell).letter, '\0'};
        if (!*letter)
            continue;
        Rect rect = cell_rect(grid, cell);
        double margin = LETTER_MARGIN * style.size, side = LETTER_CORNER * style.size;
        Rect room = rect_shrunk(rect, grid->wall / 2);
        Rect bare = canvas_snap_rect(
            canvas, (Rect){rect.x, rect.y, room.x - rect.x + side, room.y - rect.y + side});
        cairo_rectangle(canvas->cr, bare.x, bare.y, bare.width, bare.height);
        canvas_set_fill(canvas, WHITE);
        cairo_fill(canvas->cr);
        Rect ink = typeset(typesetter, &style, letter, 0).ink;
        canvas_set_type_ink(canvas, grid->box->style.given_colour, style.size);
        typeset_draw(
            typesetter, canvas->cr, &(TextBox){letter, style},
            (Rect){.x = room.x + (side - ink.width) / 2 - ink.x, .y = room.y + margin - ink.y},
            canvas->outlined);
    }
}

static void paint_rings(const Grid *grid)
{
    const GridStyle *style = &grid->box->style;
    for (int cell = 0; cell < puzzle_area(grid->puzzle); cell++) {
        CellMarks marks = grid_cell_marks(grid->box, cell);
        if (!marks.ringed)
            continue;
        /* A circle would run through candidates in the corners, or those of a symbol. */
        bool boxed = marks.pencil || marks.struck || style->symbols != SYMBOLS_NUMERALS;
        Rect rect = cell_rect(grid, cell);
        ShapeBox ring = {boxed ? SHAPE_RECT : SHAPE_ELLIPSE, .radius = RING_CORNER * rect.width,
                         .stroke = style->given_colour,
                         .line = fmax(style->cell_line, RING_WEIGHT * style->cage_line)};
        double gap = RING_GAP * rect.width / (boxed ? 2 : 1);
        paint_shape(grid->canvas, rect_shrunk(rect, grid->wall / 2 + gap), &ring);
    }
}

void paint_grid(const Canvas *canvas, Rect frame, const GridBox *box)
{
    const GridStyle *style = &box->style;
    Grid grid = {canvas,
                 box,
                 box->puzzle,
                 frame,
                 .wall = canvas_weight(canvas, style->cage_line),
                 .inner = canvas_weight(canvas, style->cell_line)};
    /* However coarse the pixels, a wall must not look like an inner line. */
    if (style->cage_line > style->cell_line)
        grid.wall = fmax(grid.wall, grid.inner + canvas_pixel(canvas));
    grid.lattice = rect_shrunk(canvas_snap_rect(canvas, frame), grid.wall / 2);

    paint_tints(&grid);
    paint_fills(&grid);
    paint_letters(&grid);
    paint_holes(&grid);
    paint_edges(&grid, EDGE_INNER, grid.inner, style->cell_colour);
    paint_edges(&grid, EDGE_WALL, grid.wall, style->cage_colour);
    paint_digits(&grid);
    if (box->marks) {
        paint_rings(&grid);
        paint_candidates(&grid);
    }
}
