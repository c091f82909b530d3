#include "parts/figure.h"
#include "support/specs.h"

#include "engine/puzzle/line.h"
#include "engine/puzzle/symmetry.h"
#include "parts/lesson.h"
#include "parts/lettered.h"
#include "render/render.h"
#include "support/samples.h"
#include "support/unit.h"

enum { LARGE_PRINT = 18, INSET = 20 };

typedef struct {
    Planner planner;
    Places places;
    Theme theme;
    Spec *spec;
    PictureCache *pictures;
    Renderer *renderer;
    Document *document;
} Bench;

static int setup(void **state)
{
    Bench *bench = *state = g_new0(Bench, 1);
    Report *report = report_new();
    bench->spec = specs_read("[style]\ntext_size = 18pt\nmin_type = 18pt\n[easy]\ncount = 1\n",
                             "large.ini", NULL, report);
    bench->pictures = picture_cache_new();
    bench->renderer = renderer_new(bench->spec, NULL, bench->pictures, report);
    bench->places.list = g_ptr_array_new_with_free_func(g_free);
    bench->theme = theme_resolve(bench->spec, (Medium){0}, report);
    bench->planner = (Planner){bench->spec,
                               &bench->places,
                               &bench->theme,
                               layout_new(renderer_measurer(bench->renderer), LARGE_PRINT),
                               lessons_new(),
                               .report = report,
                               .plan = plan_new(USE_DOCUMENT)};
    bench->document = plan_add_document(bench->planner.plan, "figures.pdf");
    bench->document->rules = (PrintRules){"large print", .min_type = LARGE_PRINT};
    return 0;
}

static int teardown(void **state)
{
    Bench *bench = *state;
    layout_free(bench->planner.layout);
    lessons_free(bench->planner.lessons);
    plan_free(bench->planner.plan);
    g_ptr_array_unref(bench->places.list);
    renderer_free(bench->renderer);
    picture_cache_free(bench->pictures);
    spec_free(bench->spec);
    report_free(bench->planner.report);
    g_free(bench);
    return 0;
}

/* A page on which all ink must keep to a room of this size. */
static Page *page_for(const Bench *bench, Size room)
{
    Page *page = document_add_page(bench->document, bench->spec->page.size);
    page->safe = (Rect){INSET, INSET, room.width, room.height};
    return page;
}

static void assert_printable(const Bench *bench)
{
    bool passed = render_preflight(bench->renderer, bench->planner.plan, bench->planner.report);
    g_autofree char *messages = report_take(bench->planner.report);
    assert_string_equal(messages, "");
    assert_true(passed);
}

static void check_rule_example(Bench *bench, int largest_cage)
{
    bench->planner.largest_cage = largest_cage;
    double side = figure_rule_least(&bench->theme);
    Page *page = NULL;
    for (int figure = RULE_FIGURE_TOUCHING; figure >= RULE_FIGURE_PUZZLE; figure--) {
        page = page_for(bench, (Size){side, side});
        page_put(page, figure_rule(&bench->planner, side, figure), page->safe);
    }
    assert_printable(bench);

    const Puzzle *shown = page->boxes[0].grid->puzzle;
    GradedPuzzle graded = {.puzzle = *shown};
    assert_true(grade_puzzle(&graded, NULL));
    assert_int_equal(graded.grade.level, LEVEL_EASY);
    assert_memory_equal(graded.puzzle.solution, shown->solution, puzzle_area(shown));
    assert_int_equal(puzzle_largest_cage(shown), largest_cage);
}

static void the_rule_example_is_a_sound_easy_puzzle(void **state)
{
    check_rule_example(*state, 4);
    check_rule_example(*state, 5);
}

/* Sets a lesson in its least room, and returns the marks of its grid. */
static const CellMarks *marks_for(const Bench *bench, Technique technique, Lesson *lesson)
{
    const Lesson *found = lesson_find(&bench->planner, technique);
    assert_non_null(found);
    *lesson = *found;
    assert_int_equal(lesson_step(lesson)->technique, technique);
    Size least = figure_step_least(&bench->theme, &lesson->puzzle,
                                   figure_step_is_plain(lesson_step(lesson)));
    Page *page = page_for(bench, least);
    page_put(page,
             figure_step(&bench->planner, least, &lesson->puzzle, &lesson->path, lesson->index),
             page->safe);
    return page->boxes[0].grid->marks;
}

static void every_technique_has_a_lesson_that_fits_its_least_room(void **state)
{
    Lesson lesson;
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
        marks_for(*state, technique, &lesson);
    assert_printable(*state);
}

static void a_lesson_gives_away_no_puzzle(void **state)
{
    Bench *bench = *state;
    const Lesson *first = lesson_find(&bench->planner, TECHNIQUE_ONLY_PLACE);
    assert_non_null(first);
    Place *place = g_new0(Place, 1);
    place->graded.puzzle = first->puzzle;
    g_ptr_array_add(bench->places.list, place);
    const Lesson *second = lesson_find(&bench->planner, TECHNIQUE_ONLY_PLACE);
    assert_non_null(second);
    assert_true(puzzle_fingerprint(&place->graded.puzzle) != puzzle_fingerprint(&second->puzzle));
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
}

static void no_arrow_of_a_chain_runs_through_a_digit(void **state)
{
    Lesson lesson;
    const CellMarks *marks = marks_for(*state, TECHNIQUE_CHAIN, &lesson);
    const Step *step = lesson_step(&lesson);
    int width = lesson.puzzle.width, from = step->removed[0].cell;
    assert_true(step->move_count > 0);
    for (int i = 0; i < step->move_count; from = step->moves[i++].cell) {
        int to = step->moves[i].cell;
        if ((from % width + to % width) % 2 == 0 && (from / width + to / width) % 2 == 0)
            assert_int_equal(marks[(from + to) / 2].digit, 0);
    }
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
}

static void lettered_cells_are_empty_late_and_apart(void **state)
{
    (void)state;
    enum { PUZZLES = 20, WANTED = 4 };
    Recipe recipe = sample_recipe(LEVEL_MEDIUM, 7, 7);
    GradedPuzzle *made = samples_make(&recipe, PUZZLES);
    int touching = 0;
    for (int n = 0; n < PUZZLES; n++) {
        const Puzzle *puzzle = &made[n].puzzle;
        Lettered lettered = lettered_choose(&(Place){.graded = made[n]}, WANTED);
        assert_int_equal(lettered.count, WANTED);
        Path path;
        assert_true(path_find(puzzle, &path));
        Position halfway = position_before(puzzle, &path, path.count / 2);
        bool has_last = false;
        for (int i = 0; i < WANTED; i++) {
            assert_int_equal(halfway.digit[lettered.cell[i]], 0);
            has_last |= lettered.cell[i] == path.steps[path.count - 1].placed.cell;
            for (int k = 0; k < i; k++) {
                assert_true(lettered.cell[k] < lettered.cell[i]);
                touching += puzzle_sees(puzzle, lettered.cell[k], lettered.cell[i]);
            }
        }
        assert_true(has_last);
        path_finish(&path);
    }
    assert_in_range(touching, 0, PUZZLES / 4);
    free(made);
}

static void lettered_cells_print_at_their_least_size(void **state)
{
    const Bench *bench = *state;
    const Planner *planner = &bench->planner;
    Place place = {.chapter = spec_chapter(bench->spec, 0)};
    assert_true(line_read("2x2:aaaa:12.4", &place.graded.puzzle, NULL));
    assert_true(grade_puzzle(&place.graded, NULL));
    Lettered lettered = lettered_choose(&place, 4);
    assert_int_equal(lettered.count, 1);
    assert_string_equal(lettered_digits(planner, &place, &lettered), "3");

    double cell = lettered_least_cell(&bench->theme);
    const Frame *frames[] = {lettered_puzzle_frame(planner, &place, &lettered, cell),
                             lettered_answer_frame(planner, &place, &lettered, cell, BOLD_MARKED),
                             lettered_boxes(planner, &place, &lettered, cell, false)};
    for (size_t i = 0; i < G_N_ELEMENTS(frames); i++) {
        Page *page = page_for(bench, frame_size(frames[i]));
        page_put(page, frames[i], page->safe);
    }
    assert_printable(bench);
    CellMarks asked = frames[0]->box->grid->marks[2], told = frames[1]->box->grid->marks[2];
    assert_true(asked.letter == 'A' && asked.filled && !asked.digit);
    assert_true(told.digit == 3 && told.filled && told.is_bold);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_rule_example_is_a_sound_easy_puzzle, setup, teardown),
        cmocka_unit_test_setup_teardown(every_technique_has_a_lesson_that_fits_its_least_room,
                                        setup, teardown),
        cmocka_unit_test_setup_teardown(a_trial_shades_only_its_dead_end, setup, teardown),
        cmocka_unit_test_setup_teardown(no_arrow_of_a_chain_runs_through_a_digit, setup, teardown),
        cmocka_unit_test_setup_teardown(a_hidden_subset_keeps_no_stray_candidate, setup, teardown),
        cmocka_unit_test_setup_teardown(a_lesson_gives_away_no_puzzle, setup, teardown),
        cmocka_unit_test(lettered_cells_are_empty_late_and_apart),
        cmocka_unit_test_setup_teardown(lettered_cells_print_at_their_least_size, setup, teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
