/* The grid painter, judged by its pixels. */
#include <stdlib.h>

#include "parts/shades.h"
#include "render/paint/geometry.h"
#include "support/drawing.h"
#include "support/scan.h"

/* At 144 dpi a point is two pixels. These are pixels: the border's middle is at ORIGIN. */
enum { CELL = 80, ORIGIN = 22, WALL = 4, MID_GREY = 128 };

static Box *start_grid(Drawing *drawing, bool solved)
{
    Page *page = drawing_start(drawing, "[output]\ndpi = 144", (Size){222, 222});
    drawing_ask(drawing, "png");
    return drawing_add_grid(drawing, page, (Point){10, 10}, CELL / 2.0, solved);
}

static Scan finish_grid(Drawing *drawing)
{
    drawing_write(drawing, "out", 1);
    return scan_load(drawing->shell, "out/page.png");
}

static Bounds inside(int cell)
{
    int x = ORIGIN + cell % 5 * CELL, y = ORIGIN + cell / 5 * CELL;
    return (Bounds){x + WALL / 2, y + WALL / 2, x + CELL - WALL / 2, y + CELL - WALL / 2};
}

static int ink_in(const Scan *scan, Bounds area)
{
    int dark = 0;
    for (int y = area.top; y < area.bottom; y++)
        for (int x = area.left; x < area.right; x++)
            dark += scan_at(scan, x, y) < MID_GREY;
    return dark;
}

static void lines_of_one_weight_are_equal_and_crisp(void **state)
{
    Drawing *drawing = *state;
    Page *page = drawing_start(drawing, "[output]\ndpi = 217", (Size){140, 140});
    drawing_ask(drawing, "png");
    memset(drawing->puzzle.given, 0, sizeof drawing->puzzle.given);
    drawing_add_grid(drawing, page, (Point){7.3, 7.3}, 23.47, false);
    g_auto(Scan) scan = finish_grid(drawing);
    int walls = 0, inner = 0;
    for (int row = 0; row < 5; row++) {
        int y = (int)((8.3 + (row + 0.5) * 23.47) * 217 / 72);
        for (int x = 0, run = 0; x < scan.width; x++) {
            int level = scan_at(&scan, x, y);
            assert_true(level == 0 || level == UINT8_MAX);
            if (level != 0 && run > 0) {
                assert_true(run == 6 || run == 2);
                walls += run == 6;
                inner += run == 2;
            }
            run = level == 0 ? run + 1 : 0;
        }
    }
    assert_int_equal(walls, 19);
    assert_int_equal(inner, 10);
}

static void corners_are_square_and_a_hole_is_empty(void **state)
{
    Drawing *drawing = *state;
    drawing_grid(start_grid(drawing, true))->style.tint = GREY(0.7);
    g_auto(Scan) scan = finish_grid(drawing);
    int first = ORIGIN - WALL / 2, last = ORIGIN + 5 * CELL + WALL / 2 - 1, notch = last - CELL;
    Bounds ink = scan_ink(&scan, (Bounds){0, 0, scan.width, scan.height}, UINT8_MAX);
    assert_memory_equal(&ink, &((Bounds){first, first, last + 1, last + 1}), sizeof ink);
    const int corners[][2] = {{first, first}, {last, first}, {first, last},
                              {last, notch},  {notch, last}, {notch, notch}};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
        assert_int_equal(scan_at(&scan, corners[i][0], corners[i][1]), 0);
    Bounds hole = {notch + 1, notch + 1, scan.width, scan.height};
    assert_int_equal(scan_ink(&scan, hole, UINT8_MAX).right, 0);
}

static void only_holes_among_the_cells_are_filled(void **state)
{
    /* The hole at 12 meets the inlet only at a corner. */
    enum { ENCLOSED = 12 };
    static const int inlet[] = {16, 21};
    Drawing *drawing = *state;
    drawing->puzzle.cage[ENCLOSED] = HOLE;
    for (size_t i = 0; i < G_N_ELEMENTS(inlet); i++)
        drawing->puzzle.cage[inlet[i]] = HOLE;
    start_grid(drawing, false);
    g_auto(Scan) scan = finish_grid(drawing);
    assert_int_equal(ink_in(&scan, inside(ENCLOSED)), (CELL - WALL) * (CELL - WALL));
    for (size_t i = 0; i < G_N_ELEMENTS(inlet); i++)
        assert_int_equal(ink_in(&scan, inside(inlet[i])), 0);
}

static void digits_are_centred_and_givens_are_bold(void **state)
{
    enum { GIVEN_FOUR = 2, SOLVED_FOUR = 4 };
    Drawing *drawing = *state;
    start_grid(drawing, true);
    g_auto(Scan) scan = finish_grid(drawing);
    for (int cell = 0; cell < 24; cell++) {
        Bounds room = inside(cell), ink = scan_ink(&scan, room, MID_GREY);
        assert_in_range(ink.bottom - ink.top, CELL * 0.4, CELL * 0.5);
        assert_in_range(abs(ink.top + ink.bottom - room.top - room.bottom), 0, 2);
        assert_in_range(abs(ink.left + ink.right - room.left - room.right), 0, 4);
    }
    assert_true(ink_in(&scan, inside(GIVEN_FOUR)) > 1.3 * ink_in(&scan, inside(SOLVED_FOUR)));
}

static void marks_show_in_their_own_cells(void **state)
{
    Drawing *drawing = *state;
    CellMarks marks[25] = {
        [0] = {.pencil = 1 << 1},
        [1] = {.pencil = 1 << 5},
        [2] = {.struck = 1 << 5},
        [3] = {.ringed = true},
        [4] = {.filled = true, .fill = GREY(0.8)},
    };
    drawing_grid(start_grid(drawing, false))->marks = marks;
    g_auto(Scan) scan = finish_grid(drawing);
    int middle = ORIGIN + CELL / 2;
    assert_in_range(scan_ink(&scan, inside(0), MID_GREY).bottom, ORIGIN, middle);
    assert_in_range(scan_ink(&scan, inside(1), MID_GREY).top, middle, ORIGIN + CELL);
    assert_true(ink_in(&scan, inside(2)) > 1.5 * ink_in(&scan, inside(1)));
    Bounds ring = scan_ink(&scan, inside(3), MID_GREY);
    assert_in_range(ring.right - ring.left, CELL * 0.8, CELL - WALL - 2);
    assert_int_equal(scan_at(&scan, middle + 3 * CELL, middle), UINT8_MAX);
    assert_int_equal(scan_at(&scan, middle + 4 * CELL, middle), 204);
    for (int cell = 5; cell < 24; cell++)
        assert_int_equal(ink_in(&scan, inside(cell)), 0);
}

static void tints_change_at_walls_only(void **state)
{
    Drawing *drawing = *state;
    drawing_grid(start_grid(drawing, false))->style.tint = GREY(0.7);
    g_auto(Scan) scan = finish_grid(drawing);
    for (int cell = 0; cell < 24; cell++) {
        for (int step = 1; step <= 5; step += 4) {
            int next = cell + step;
            if (next >= 24 || (step == 1 && next % 5 == 0))
                continue;
            Bounds a = inside(cell), b = inside(next);
            assert_int_equal(scan_at(&scan, a.left, a.top) == scan_at(&scan, b.left, b.top),
                             drawing->puzzle.cage[cell] == drawing->puzzle.cage[next]);
        }
    }
}

static void neighbours_differ_in_any_layout(void **state)
{
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int layouts = 0;
    for (int attempt = 0; attempt < 300; attempt++) {
        Puzzle puzzle = {.width = 20, .height = 12};
        for (int cell = 0; cell < puzzle_area(&puzzle); cell++)
            puzzle.cage[cell] = (uint16_t)g_rand_int_range(random, 0, 5);
        if (!puzzle_number_cages(&puzzle, NULL))
            continue;
        layouts++;
        uint8_t shades[GRID_MAX_CELLS];
        shades_assign(&puzzle, shades);
        for (int cell = 0; cell < puzzle_area(&puzzle); cell++) {
            int cage = puzzle.cage[cell], x = cell % puzzle.width, y = cell / puzzle.width;
            assert_in_range(shades[cage], 0, SHADE_COUNT - 1);
            for (int down = 0; down < 2; down++) {
                int other = puzzle_cage_at(&puzzle, x + !down, y + down);
                assert_true(other == HOLE || other == cage || shades[other] != shades[cage]);
            }
        }
    }
    assert_true(layouts > 100);
}

static void no_shade_is_too_faint_for_the_press(void **state)
{
    (void)state;
    for (int percent = 10; percent <= 50; percent++) {
        for (int shade = 0; shade < SHADE_COUNT; shade++) {
            double tint = 1 - colour_lightness(shade_colour(shade, GREY(1 - percent / 100.0), 0.1));
            assert_true(tint == 0 || (tint > 0.0999 && tint < percent / 100.0 + 0.0001));
        }
    }
}

/* Cells 0 to 8 show the digits 1 to 9, solid, and cells 10 to 18 show them as outlines. */
static Scan scan_symbols(Drawing *drawing, Symbols symbols)
{
    CellMarks marks[5 * 5] = {0};
    for (int i = 0; i < CAGE_MAX_SIZE; i++) {
        marks[i] = (CellMarks){.digit = (uint8_t)(i + 1), .is_bold = true};
        marks[10 + i] = (CellMarks){.digit = (uint8_t)(i + 1)};
    }
    GridBox *grid = drawing_grid(start_grid(drawing, false));
    grid->marks = marks;
    grid->bold = BOLD_MARKED;
    grid->style.symbols = symbols;
    return finish_grid(drawing);
}

/* The patches of ink in a cell less the holes in them, counted by their corners. */
static int euler_number(const Scan *scan, int cell)
{
    Bounds area = inside(cell);
    int sum = 0;
    for (int y = area.top; y < area.bottom - 1; y++) {
        for (int x = area.left; x < area.right - 1; x++) {
            int dark = ink_in(scan, (Bounds){x, y, x + 2, y + 2});
            sum += (dark == 1) - (dark == 3);
        }
    }
    return sum / 4;
}

static void a_die_has_as_many_pips_as_its_digit(void **state)
{
    g_auto(Scan) scan = scan_symbols(*state, SYMBOLS_DICE);
    for (int i = 0; i < CAGE_MAX_SIZE; i++) {
        assert_int_equal(euler_number(&scan, i), 1 - (i + 1));
        assert_int_equal(euler_number(&scan, 10 + i), i + 1);
    }
}

static void shapes_are_whole_and_unlike_one_another(void **state)
{
    g_auto(Scan) scan = scan_symbols(*state, SYMBOLS_SHAPES);
    for (int i = 0; i < CAGE_MAX_SIZE; i++) {
        assert_int_equal(euler_number(&scan, i), 1);
        assert_true(euler_number(&scan, 10 + i) <= 0);
        for (int k = 0; k < i; k++) {
            Bounds one = inside(i), other = inside(k);
            int differing = 0;
            for (int y = 0; y < CELL - WALL; y++)
                for (int x = 0; x < CELL - WALL; x++)
                    differing += abs(scan_at(&scan, one.left + x, one.top + y) -
                                     scan_at(&scan, other.left + x, other.top + y)) > MID_GREY;
            assert_true(differing > ink_in(&scan, one) / 8);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        drawing_test(lines_of_one_weight_are_equal_and_crisp),
        drawing_test(corners_are_square_and_a_hole_is_empty),
        drawing_test(only_holes_among_the_cells_are_filled),
        drawing_test(digits_are_centred_and_givens_are_bold),
        drawing_test(marks_show_in_their_own_cells),
        drawing_test(tints_change_at_walls_only),
        cmocka_unit_test(neighbours_differ_in_any_layout),
        cmocka_unit_test(no_shade_is_too_faint_for_the_press),
        drawing_test(a_die_has_as_many_pips_as_its_digit),
        drawing_test(shapes_are_whole_and_unlike_one_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
