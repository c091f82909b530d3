#include "parts/figure.h"

#include "engine/puzzle/line.h"
#include "engine/puzzle/symmetry.h"
#include "render/render.h"
#include "support/unit.h"

enum { LARGE_PRINT = 18, INSET = 20 };

typedef struct {
    Planner planner;
    Places places;
    Spec *spec;
    Renderer *renderer;
    Document *document;
} Bench;

static int setup(void **state)
{
    Bench *bench = *state = g_new0(Bench, 1);
    Report *report = report_new();
    bench->spec = spec_parse("[style]\ntext_size = 18pt\nmin_type = 18pt\n[easy]\ncount = 1\n",
                             "large.ini", NULL, report);
    bench->renderer = renderer_new(bench->spec, report);
    bench->places.list = g_ptr_array_new_with_free_func(g_free);
    bench->planner = (Planner){bench->spec, &bench->places, renderer_measurer(bench->renderer),
                               report, plan_new()};
    bench->document = plan_add_document(bench->planner.plan, "figures.pdf");
    bench->document->rules = (PrintRules){"large print", .min_type = LARGE_PRINT};
    return 0;
}

static int teardown(void **state)
{
    Bench *bench = *state;
    plan_free(bench->planner.plan);
    g_ptr_array_unref(bench->places.list);
    renderer_free(bench->renderer);
    spec_free(bench->spec);
    report_free(bench->planner.report);
    g_free(bench);
    return 0;
}

/* A page on which all ink must keep to a room of this size. */
static Page *page_for(const Bench *bench, PageSize room)
{
    Page *page = document_add_page(bench->document, bench->spec->page.size);
    page->safe = (Rect){INSET, INSET, room.width, room.height};
    return page;
}

static void assert_printable(const Bench *bench)
{
    bool passed = render_preflight(bench->renderer, bench->planner.plan);
    g_autofree char *messages = report_take(bench->planner.report);
    assert_string_equal(messages, "");
    assert_true(passed);
}

static void the_rule_example_is_a_sound_easy_puzzle(void **state)
{
    const Bench *bench = *state;
    double side = figure_rule_least(&bench->planner);
    Page *page = NULL;
    for (int figure = RULE_FIGURE_TOUCHING; figure >= RULE_FIGURE_PUZZLE; figure--) {
        page = page_for(bench, (PageSize){side, side});
        figure_rule(&bench->planner, page, page->safe, figure);
    }
    assert_printable(bench);

    const Puzzle *shown = g_array_index(page->boxes, Box, 0).grid.puzzle;
    GradedPuzzle graded = {.puzzle = *shown};
    assert_true(grade_puzzle(&graded, NULL));
    assert_int_equal(graded.grade.level, LEVEL_EASY);
    assert_memory_equal(graded.puzzle.solution, shown->solution, puzzle_area(shown));
}

static void every_technique_has_a_lesson_that_fits_its_least_room(void **state)
{
    const Bench *bench = *state;
    const Planner *planner = &bench->planner;
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        Lesson lesson;
        assert_true(lesson_find(planner, technique, &lesson));
        const Step *step = &lesson.path.steps[lesson.index];
        assert_int_equal(step->technique, technique);
        Page *page = page_for(bench, figure_step_is_plain(step)
                                         ? figure_placements_least(planner, &lesson.puzzle)
                                         : figure_step_least(planner, &lesson.puzzle));
        figure_step(planner, page, page->safe, &lesson.puzzle, &lesson.path, lesson.index);
        lesson_finish(&lesson);
    }
    assert_printable(bench);
}

static void a_lesson_gives_away_no_puzzle(void **state)
{
    Bench *bench = *state;
    Lesson first, second;
    assert_true(lesson_find(&bench->planner, TECHNIQUE_ONLY_PLACE, &first));
    Place *entry = g_new0(Place, 1);
    entry->graded.puzzle = first.puzzle;
    g_ptr_array_add(bench->places.list, entry);
    assert_true(lesson_find(&bench->planner, TECHNIQUE_ONLY_PLACE, &second));
    assert_true(puzzle_fingerprint(&first.puzzle) != puzzle_fingerprint(&second.puzzle));
    lesson_finish(&first);
    lesson_finish(&second);
}

static const CellMarks *marks_for(const Bench *bench, Technique technique, Lesson *lesson)
{
    assert_true(lesson_find(&bench->planner, technique, lesson));
    Page *page = page_for(bench, figure_step_least(&bench->planner, &lesson->puzzle));
    figure_step(&bench->planner, page, page->safe, &lesson->puzzle, &lesson->path, lesson->index);
    return g_array_index(page->boxes, Box, 0).grid.marks;
}

static void a_trial_shades_only_its_dead_end(void **state)
{
    Lesson lesson;
    const CellMarks *marks = marks_for(*state, TECHNIQUE_WHAT_IF, &lesson);
    const Step *step = &lesson.path.steps[lesson.index];
    for (int cell = 0; cell < puzzle_area(&lesson.puzzle); cell++)
        assert_int_equal(marks[cell].filled, step->cage < 0
                                                 ? cell == step->cells[step->cell_count - 1]
                                                 : lesson.puzzle.cage[cell] == step->cage);
    lesson_finish(&lesson);
}

static void a_hidden_subset_keeps_no_stray_candidate(void **state)
{
    Lesson lesson;
    const CellMarks *marks = marks_for(*state, TECHNIQUE_HIDDEN_TRIPLE, &lesson);
    const Step *step = &lesson.path.steps[lesson.index];
    assert_int_equal(step->cell_count, 3);
    for (int i = 0; i < step->cell_count; i++) {
        const CellMarks *cell = &marks[step->cells[i]];
        assert_int_equal(cell->pencil & ~cell->struck & ~step->digits, 0);
    }
    lesson_finish(&lesson);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_rule_example_is_a_sound_easy_puzzle, setup, teardown),
        cmocka_unit_test_setup_teardown(every_technique_has_a_lesson_that_fits_its_least_room,
                                        setup, teardown),
        cmocka_unit_test_setup_teardown(a_trial_shades_only_its_dead_end, setup, teardown),
        cmocka_unit_test_setup_teardown(a_hidden_subset_keeps_no_stray_candidate, setup, teardown),
        cmocka_unit_test_setup_teardown(a_lesson_gives_away_no_puzzle, setup, teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
