/* The boxes of each layout of a cover. The preflight holds them to the margins as it loads. */
#include "engine/puzzle/symmetry.h"
#include "parts/grid.h"
#include "support/memory_job.h"
#include "support/unit.h"

#define BOOK                                                                                       \
    "[easy]\ncount = 4\nsize = 6\n[book]\nseed = 2\nauthor = Puzzle Press\nhow_to_play = no\n"     \
    "series = Quiet Hours\nvolume = VII\n"
#define PICTURE                                                                                    \
    "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><path d='M0 0H9V9H0'/></svg>"

static const char *const LAYOUTS[] = {"classic", "band",   "blocks",
                                      "frame",   "poster", "photo\nimage = p.svg"};

G_GNUC_PRINTF(2, 3)
static const Page *load_cover(MemoryJob *memory, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    if (!memory_job_load(memory, text))
        fail_msg("%s\n%s", text, memory_job_messages(memory));
    const Document *cover = job_plan(memory->job)->documents->pdata[1];
    assert_string_equal(cover->name, "cover.pdf");
    return cover->pages->pdata[0];
}

static MemoryJob *job_with_picture(void)
{
    MemoryJob *memory = memory_job_new(NULL);
    memory_job_add_file(memory, "p.svg", PICTURE);
    return memory;
}

static const Box *box_at(const Page *page, guint index)
{
    return &page->boxes[index];
}

static Point cell_centre(const Box *box, int cell)
{
    const Puzzle *puzzle = box->grid->puzzle;
    int column = cell % puzzle->width, row = cell / puzzle->width;
    double x = ((column + 0.5) / puzzle->width - 0.5) * box->rect.width;
    double y = ((row + 0.5) / puzzle->height - 0.5) * box->rect.height;
    double angle = box->angle * G_PI / 180;
    Point centre = rect_centre(box->rect);
    return (Point){centre.x + x * cos(angle) - y * sin(angle),
                   centre.y + x * sin(angle) + y * cos(angle)};
}

/* A badge is the one shape that is as tall as it is wide, and it is round. */
static bool reaches(const Box *shape, Point point, double by)
{
    Point centre = rect_centre(shape->rect);
    return shape->rect.width == shape->rect.height
               ? hypot(point.x - centre.x, point.y - centre.y) < shape->rect.width / 2 + by
               : rect_holds(rect_shrunk(shape->rect, -by), point);
}

/* Any cell may hold a digit in another book. Returns how many cells there are. */
static int assert_cells_are_clear(const Page *page, guint index)
{
    const Box *grid = box_at(page, index);
    const Puzzle *puzzle = grid->grid->puzzle;
    double digit = 0.4 * grid->rect.width / puzzle->width;
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        for (guint i = index + 1; puzzle->cage[cell] != HOLE && i < page->box_count; i++)
            if (box_at(page, i)->kind == BOX_SHAPE && box_at(page, i)->shape.filled)
                assert_false(reaches(box_at(page, i), cell_centre(grid, cell), digit));
    return puzzle_area(puzzle);
}

static bool has_digits(const Box *box)
{
    for (int cell = 0; box->kind == BOX_GRID && cell < puzzle_area(box->grid->puzzle); cell++)
        if (box->grid->marks[cell].digit)
            return true;
    return false;
}

static void every_layout_fits_and_covers_no_digit(void **state)
{
    (void)state;
    static const char *const TRIMS[] = {"5x8in", "8.5x8.5in", "8.25x6in", "a4"};
    static const char *const TITLES[] = {"Suguru", "Énigmes for Long Winter Evenings by the Fire"};
    g_autoptr(MemoryJob) memory = job_with_picture();
    for (size_t layout = 0; layout < G_N_ELEMENTS(LAYOUTS); layout++) {
        for (size_t trim = 0; trim < G_N_ELEMENTS(TRIMS); trim++) {
            const Page *page =
                load_cover(memory, BOOK "title = %s\n[page]\nsize = %s\n[cover]\nlayout = %s\n",
                           TITLES[(layout + trim) % 2], TRIMS[trim], LAYOUTS[layout]);
            assert_string_equal(memory_job_messages(memory), "");
            assert_non_null(box_with(page, "QUIET HOURS · VOLUME VII"));
            int cells = 0;
            for (guint i = 0; i < page->box_count; i++)
                cells += has_digits(box_at(page, i)) ? assert_cells_are_clear(page, i) : 0;
            assert_true(cells > 0 || strchr(LAYOUTS[layout], '\n'));
        }
    }
}

static void badge_and_ribbon_can_be_switched_off(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = job_with_picture();
    for (size_t layout = 0; layout < G_N_ELEMENTS(LAYOUTS); layout++) {
        for (int badge = 0; badge <= 1; badge++) {
            const Page *page = load_cover(memory, BOOK "[cover]\nlayout = %s\n%s = no\n",
                                          LAYOUTS[layout], badge ? "ribbon" : "badge");
            assert_int_equal(box_with(page, "4") != NULL, badge);
            assert_int_equal(box_with(page, "WITH SOLUTIONS") == NULL, badge);
        }
    }
}

#define LARGE_PRINT BOOK "template = large-print\nsubtitle = Puzzles that are easy on the eyes\n"

static void large_print_drops_nothing_in_silence(void **state)
{
    (void)state;
    static const char SPEC[] =
        LARGE_PRINT "title = %s\n[page]\nsize = 6x9in\n[cover]\nlayout = %s\n";
    static const char LONG[] = "Large Print Suguru for Quiet Afternoons";
    g_autoptr(MemoryJob) memory = job_with_picture();
    assert_non_null(box_with(load_cover(memory, SPEC, "Suguru", "classic"), "4"));
    assert_string_equal(memory_job_messages(memory), "");
    int badges = 0, blanks = 0;
    for (size_t layout = 0; layout + 1 < G_N_ELEMENTS(LAYOUTS); layout++) {
        const Page *page = load_cover(
            memory, SPEC, layout ? LONG : "Quiet Afternoons by the Fireside", LAYOUTS[layout]);
        const char *said = memory_job_messages(memory);
        bool has_numbered_grid = false;
        for (guint i = 0; i < page->box_count; i++) {
            const Box *box = box_at(page, i);
            has_numbered_grid |= rect_centre(box->rect).x > page->size.width / 2 && has_digits(box);
            assert_false(box->kind == BOX_TEXT && box->text.style.italic);
        }
        assert_int_equal(!box_with(page, "4"), !!strstr(said, "no room for the badge"));
        assert_int_equal(!has_numbered_grid,
                         strstr(said, "has no digits, since they would be under 18 pt") ||
                             strstr(said, "no room for the grid"));
        badges += !box_with(page, "4");
        blanks += !has_numbered_grid;
    }
    assert_true(badges > 0 && blanks > 0);
}

static void no_grid_on_a_cover_is_in_the_book(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = job_with_picture();
    const Page *cover = load_cover(memory, BOOK "[page]\nsize = 8.5x8.5in\n[cover]\nbadge = no\n");
    const Document *book = job_plan(memory->job)->documents->pdata[0];
    int pairs = 0;
    for (guint number = 0; number < book->pages->len; number++) {
        const Page *page = book->pages->pdata[number];
        for (guint i = 0; i < page->box_count; i++) {
            for (guint k = 0; box_at(page, i)->kind == BOX_GRID && k < cover->box_count; k++) {
                if (!has_digits(box_at(cover, k)))
                    continue;
                assert_int_not_equal(puzzle_fingerprint(box_at(page, i)->grid->puzzle),
                                     puzzle_fingerprint(box_at(cover, k)->grid->puzzle));
                pairs++;
            }
        }
    }
    assert_true(pairs >= 8 * 3);
}

static void the_spine_names_series_and_volume(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = job_with_picture();
    const Page *page = load_cover(memory, BOOK "title = Tea\n[chapter More]\nlevel = easy\nsize = "
                                               "5\ncount = 130\nper_page = 1\n[cover]\n");
    const Box *series = box_with(page, "Quiet Hours"), *volume = box_with(page, "VII");
    assert_float_equal(series->angle, 90, 0);
    assert_float_equal(rect_centre(series->rect).x, page->size.width / 2, 2);
    assert_string_equal(volume->text.text, "VII");
    assert_float_equal(rect_centre(volume->rect).x, page->size.width / 2, 2);
}

static void a_list_in_a_blurb_hangs_from_its_bullets(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = job_with_picture();
    const Page *page = load_cover(
        memory, BOOK "[cover]\nblurb = \"#\u00a0Inside {count}:\n\n• One solution each\n• No "
                     "*guessing*\n- Full answers\"\n");
    const Box *first = box_with(page, "One solution"), *second = first + 2;
    const Box *third = box_with(page, "Full answers");
    assert_string_equal(box_with(page, "Inside")->text.text, "Inside 4:");
    assert_string_equal(first->text.text, "One solution each");
    assert_string_equal((third - 1)->text.text, "•");
    assert_string_equal(second->text.text, "No guessing");
    assert_float_equal(first->rect.x, third->rect.x, HAIR);
    assert_true(first->rect.y < second->rect.y && second->rect.y < third->rect.y);
}

static void keys_that_cannot_go_together_are_refused(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"layout = photo", "the photo layout needs a picture"},
        {"layout = band\nwrap_image = p.svg", "the band layout cannot stand on a wrap_image"},
        {"wrap_image = p.svg\nback_image = p.svg",
         "wrap_image fills the whole cover, and would hide back_image"},
        {"blurb = ![](p.svg)", "a blurb cannot hold a picture"},
    };
    g_autoptr(MemoryJob) memory = job_with_picture();
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *text = g_strconcat(BOOK "[cover]\n", CASES[i][0], NULL);
        g_autofree char *message = g_strconcat("spec.ini:11: ", CASES[i][1], NULL);
        assert_false(memory_job_load(memory, text));
        assert_contains(memory_job_messages(memory), message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_fits_and_covers_no_digit),
        cmocka_unit_test(badge_and_ribbon_can_be_switched_off),
        cmocka_unit_test(large_print_drops_nothing_in_silence),
        cmocka_unit_test(no_grid_on_a_cover_is_in_the_book),
        cmocka_unit_test(the_spine_names_series_and_volume),
        cmocka_unit_test(a_list_in_a_blurb_hangs_from_its_bullets),
        cmocka_unit_test(keys_that_cannot_go_together_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
