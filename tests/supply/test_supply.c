#include "engine/puzzle/line.h"
#include "engine/puzzle/symmetry.h"
#include "kinds/worksheet/class/places.h"
#include "supply/supply.h"
#include "support/supplied.h"

#define BOOK "[book]\nseed = 5\n"
#define CLASS "[book]\nkind = worksheet\nseed = 5\n[class]\npupils = 3\n"
#define PAPER                                                                                      \
    "[book]\nkind = newspaper\nseed = 5\n[calendar]\nfrom = 2027-01-04\nto = 2027-01-17\n"         \
    "[monday]\nlevel = easy\nsize = 6\n"

static Supplied listed(const Shell *shell, const char *text, const char *table)
{
    return supplied_list(shell, "spec.ini", text, (SupplyOptions){.table = table});
}

static Supplied filled(const Shell *shell, const char *text)
{
    Supplied supplied = supplied_fill(shell, "spec.ini", text, (SupplyOptions){0});
    if (!supplied.places)
        fail_msg("%s", supplied.messages);
    return supplied;
}

static void save_puzzle(const Shell *shell, const Place *place, const char *name)
{
    char line[LINE_SIZE];
    shell_write(shell, name, line_write(&place->graded.puzzle, line));
}

static uint64_t fingerprint_at(const Places *places, guint index)
{
    return puzzle_fingerprint(&places_at(places, index)->graded.puzzle);
}

static void a_later_file_is_not_drawn_for_an_earlier_chapter(void **state)
{
    static const char *const SPECS[] = {BOOK "[easy]\ncount = 2\n", CLASS "[easy]\ncount = 2\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(SPECS); i++) {
        g_auto(Supplied) alone = filled(*state, SPECS[i]);
        save_puzzle(*state, places_at(alone.places, 0), "own.txt");
        g_autofree char *text = g_strconcat(SPECS[i], "[chapter Mine]\nfile = own.txt\n", NULL);
        g_auto(Supplied) both = filled(*state, text);
        assert_string_equal(both.messages, "");
        assert_int_equal(both.places->list->len, alone.places->list->len + 1);
        for (guint k = 0; k < both.places->list->len; k++)
            assert_int_equal(fingerprint_at(both.places, k) == fingerprint_at(alone.places, 0),
                             places_at(both.places, k)->in_file != NULL);
    }
}

static void open_places_hold_stand_ins_for_their_recipes(void **state)
{
    shell_write(*state, "own.txt", "5x5:abbaaabbbaaaccabaccabbbbc:2.4......1.5......4.4.5..\n");
    shell_write(*state, "ring.txt", "......\n......\n..##..\n......\n......\n");
    g_auto(Supplied) book = listed(*state,
                                   BOOK "[hard]\ncount = 2\nshape = ring.txt\nmax_cage = 6\n"
                                        "[chapter Mine]\nfile = own.txt\n"
                                        "[expert]\ncount = 1\nneeds = hidden-pair\n",
                                   NULL);
    assert_string_equal(book.messages, "");
    assert_int_equal(book.places->made, 0);
    for (guint i = 0; i < 4; i++)
        assert_int_equal(places_at(book.places, i)->is_open, i != 2);
    assert_string_equal(places_at(book.places, 3)->id, "4");
    assert_int_equal(places_at(book.places, 3)->graded.grade.uses[TECHNIQUE_HIDDEN_PAIR], 1);

    const GradedPuzzle *ring = &places_at(book.places, 1)->graded;
    const Puzzle *puzzle = &ring->puzzle;
    assert_int_equal(ring->grade.level, LEVEL_HARD);
    assert_int_equal(ring->grade.uses[TECHNIQUE_SHARED_NEIGHBOUR], 1);
    assert_true(puzzle->width == 6 && puzzle->height == 5 && puzzle_given_count(puzzle) > 0);
    uint8_t sizes[GRID_MAX_CELLS];
    puzzle_cage_sizes(puzzle, sizes);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        assert_int_equal(puzzle->cage[cell] == HOLE, cell == 14 || cell == 15);
        if (puzzle->cage[cell] != HOLE)
            assert_in_range(puzzle->solution[cell], 1, sizes[puzzle->cage[cell]]);
        for (int other = 0; puzzle->given[cell] && other < cell; other++)
            assert_false(puzzle->given[other] == puzzle->given[cell] &&
                         puzzle_sees(puzzle, cell, other));
    }
}

static void a_kind_has_its_own_data_before_any_puzzle_is_made(void **state)
{
    g_auto(Supplied) paper = listed(*state, PAPER, NULL);
    const Place *previous = paper.places->earlier->pdata[0];
    assert_true(previous->is_open);
    assert_string_equal(previous->id, "2026-12-28");
    assert_int_equal(previous->graded.puzzle.width, 6);
    assert_null(paper.places->tally.label);

    g_auto(Supplied) class = listed(*state, CLASS "[easy]\ncount = 2\n", NULL);
    const Sheet *last = worksheet_sheets(class.places)->pdata[2];
    assert_ptr_equal(last->places->pdata[1], places_at(class.places, 5));
    assert_string_equal(class.places->tally.label, "Pupils");
    assert_int_equal(class.places->tally.count, 3);
}

static void only_a_serial_needs_its_seed_beside_a_table(void **state)
{
    static const char *const SPECS[] = {BOOK "[easy]\ncount = 2\n", CLASS "[easy]\ncount = 2\n",
                                        PAPER};
    for (size_t i = 0; i < G_N_ELEMENTS(SPECS); i++) {
        g_auto(Supplied) first = filled(*state, SPECS[i]);
        g_autofree char *table = places_table(first.places);
        shell_write(*state, "t.tsv", table);
        g_auto(Supplied) again = listed(*state, SPECS[i], "t.tsv");
        g_autofree char *table_again = places_table(again.places);
        assert_string_equal(table_again, table);
        assert_true(first.places->seed_matters);
        assert_int_equal(again.places->seed_matters, i == 2);
    }
}

static void faults_of_files_are_refused_before_generating(void **state)
{
    g_auto(Supplied) old = filled(*state, BOOK "[easy]\ncount = 2\n");
    g_autofree char *table = places_table(old.places);
    shell_write(*state, "t.tsv", table);
    static const struct {
        const char *text, *table, *message;
    } cases[] = {
        {BOOK "[easy]\ncount = 3\n", "t.tsv", "has 2 puzzles, but the spec asks for 3"},
        {BOOK "[easy]\ncount = 1\n", "t.tsv", "has 2 puzzles, but the spec asks for 1"},
        {BOOK "[hard]\ncount = 2\n", "t.tsv", "t.tsv:2: this puzzle is easy"},
        {BOOK "exclude = t.tsv\n[easy]\ncount = 2\n", "t.tsv", "which exclude names"},
        {BOOK "exclude = t.tsv\n[easy]\nfile = t.tsv\n", NULL, "t.tsv:3: this puzzle repeats"},
        {CLASS "[hard]\ncount = 1\n[easy]\nfile = t.tsv\ncount = 3\n", NULL, "holds only 2"},
        {CLASS "[easy]\nfile = t.tsv\n[chapter Again]\nfile = t.tsv\n", NULL,
         "t.tsv:2: this puzzle repeats"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Supplied) refused = listed(*state, cases[i].text, cases[i].table);
        assert_null(refused.places);
        assert_contains(refused.messages, cases[i].message);
    }
}

static bool list_two(Supply *supply)
{
    for (int i = 1; i <= 2; i++)
        g_snprintf(supply_add(supply, spec_chapter(supply->spec, 0))->id, PLACE_ID_SIZE, "%d", i);
    return true;
}

static bool choose_one_twice(Supply *supply)
{
    Batch batch = {
        .recipe = places_at(supply->places, 0)->recipe, .count = 1, .seen = &supply->seen};
    g_autoptr(GPtrArray) drawn = supply_draw(supply, batch, NULL);
    for (guint i = 0; i < 2; i++)
        supply_put(supply, supply->places->list->pdata[i], drawn->pdata[0]);
    return true;
}

static void a_kind_cannot_slip_a_repeat_through(void **state)
{
    static const PlaceRules CARELESS = {.list = list_two, .choose = choose_one_twice};
    g_auto(Supplied) book = listed(*state, BOOK "[easy]\ncount = 2\n", NULL);
    g_autoptr(Report) report = report_new();
    g_autoptr(Places) places =
        places_list(book.spec, &CARELESS, &(SupplyOptions){.jobs = 1}, report);
    assert_false(places_fill(places, report));
    g_autofree char *messages = report_take(report);
    assert_contains(messages, "puzzle 2 would repeat");
}

typedef struct {
    atomic_bool cancelled;
    int updates;
} Canceller;

static void cancel_at_once(void *context, G_GNUC_UNUSED const char *task, G_GNUC_UNUSED size_t done,
                           G_GNUC_UNUSED size_t total)
{
    Canceller *canceller = context;
    canceller->cancelled = true;
    canceller->updates++;
}

static void a_cancelled_fill_stops_without_a_word(void **state)
{
    static const char *const SPECS[] = {BOOK "[easy]\ncount = 9\n[medium]\ncount = 9\n",
                                        CLASS "[easy]\ncount = 2\n", PAPER};
    for (size_t i = 0; i < G_N_ELEMENTS(SPECS); i++) {
        Canceller canceller = {0};
        SupplyOptions options = {.progress = {cancel_at_once, &canceller, &canceller.cancelled}};
        g_auto(Supplied) stopped = supplied_fill(*state, "spec.ini", SPECS[i], options);
        assert_null(stopped.places);
        assert_string_equal(stopped.messages, "");
        assert_int_equal(canceller.updates, 1);
    }
}

/* With shares, each chapter would throw away the grids of all the others. */
static void many_small_chapters_take_no_shares(void **state)
{
    enum { CHAPTERS = 52 };
    g_autoptr(GString) text = g_string_new("[book]\nseed = 1\n");
    for (int i = 0; i < CHAPTERS; i++)
        g_string_append_printf(text, "[chapter %d]\nlevel = easy\ncount = 7\n", i);
    g_auto(Supplied) book = supplied_fill(*state, "book.ini", text->str, (SupplyOptions){0});
    assert_non_null(book.places);
    assert_int_equal(book.places->made, CHAPTERS * 7);
    assert_int_equal(supply_share(book.places->supply, places_at(book.places, 0)->chapter).count,
                     0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(many_small_chapters_take_no_shares),
        shell_test(a_later_file_is_not_drawn_for_an_earlier_chapter),
        shell_test(open_places_hold_stand_ins_for_their_recipes),
        shell_test(a_kind_has_its_own_data_before_any_puzzle_is_made),
        shell_test(only_a_serial_needs_its_seed_beside_a_table),
        shell_test(faults_of_files_are_refused_before_generating),
        shell_test(a_kind_cannot_slip_a_repeat_through),
        shell_test(a_cancelled_fill_stops_without_a_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
