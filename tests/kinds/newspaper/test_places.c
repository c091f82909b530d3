#include "engine/puzzle/line.h"
#include "engine/puzzle/symmetry.h"
#include "kinds/kind.h"
#include "supply/place.h"
#include "support/shell.h"
#include "support/specs.h"

#define SOME_DAYS                                                                                  \
    "[monday]\nlevel = easy\nsize = 7\n[tuesday]\nlevel = medium\nsize = 7\n"                      \
    "[wednesday]\nlevel = medium\nsize = 7\n[friday]\nlevel = medium\nsize = 7\n"

typedef struct {
    Spec *spec;
    Places *places; /* NULL if it was refused */
    char *messages;
} Run;

static void run_finish(Run *run)
{
    places_free(run->places);
    spec_free(run->spec);
    g_free(run->messages);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_finish)

/* `rest` goes on in [calendar], and `book` in [book]. `stored` is a table for --puzzles. */
static Run run_with(const Shell *shell, const char *book, const char *from, const char *to,
                    const char *rest, const char *stored)
{
    g_autoptr(Report) report = report_new();
    g_autofree char *path = shell_path(shell, "paper.ini");
    g_autofree char *table = stored ? shell_path(shell, stored) : NULL;
    g_autofree char *text = g_strdup_printf(
        "[book]\nkind = newspaper\n%s\n[calendar]\nfrom = %s\nto = %s\n%s", book, from, to, rest);
    Run run = {.spec = specs_read(text, path, NULL, report)};
    if (!run.spec)
        fail_msg("%s", report_take(report));
    run.places = places_make(run.spec, kind_of(run.spec)->places,
                             &(SupplyOptions){.jobs = 1, .stored = table}, report);
    run.messages = report_take(report);
    return run;
}

static Run run_dates(const Shell *shell, const char *from, const char *to, const char *rest)
{
    Run run = run_with(shell, "seed = 1", from, to, rest, NULL);
    if (!run.places)
        fail_msg("%s", run.messages);
    return run;
}

static const Place *entry_at(const Run *run, guint index)
{
    assert_non_null(run->places);
    assert_true(index < run->places->list->len);
    return run->places->list->pdata[index];
}

static const Place *entry_of(const Run *run, const char *date)
{
    guint index = 0;
    while (!g_str_equal(entry_at(run, index)->id, date))
        index++;
    return entry_at(run, index);
}

static bool same_puzzle(const Place *a, const Place *b)
{
    char first[LINE_SIZE], second[LINE_SIZE];
    assert_non_null(a);
    return g_str_equal(line_write(&a->graded.puzzle, first), line_write(&b->graded.puzzle, second));
}

static void save(const Shell *shell, const Run *run, const char *name)
{
    g_autofree char *table = places_table(run->places);
    shell_write(shell, name, table);
}

static void assert_rises(const Run *run, Level level)
{
    for (guint i = 1; i < run->places->list->len; i++) {
        const Place *before = entry_at(run, i - 1), *entry = entry_at(run, i);
        if (before->graded.grade.level == level && entry->graded.grade.level == level &&
            before->chapter->fixed_index < entry->chapter->fixed_index)
            assert_true(entry->graded.grade.score > before->graded.grade.score);
    }
}

static void the_default_week_climbs_from_easy_to_master(void **state)
{
    g_auto(Run) run = run_dates(*state, "2027-01-04", "2027-01-10", "");
    assert_int_equal(entry_of(&run, "2027-01-04")->graded.grade.level, LEVEL_EASY);
    assert_int_equal(entry_of(&run, "2027-01-10")->graded.grade.level, LEVEL_MASTER);
    for (guint i = 1; i < 7; i++)
        assert_true(entry_at(&run, i)->graded.grade.level >=
                    entry_at(&run, i - 1)->graded.grade.level);
}

static void a_date_has_the_same_puzzle_in_any_range(void **state)
{
    g_auto(Run) all = run_dates(*state, "2026-12-01", "2027-04-30", SOME_DAYS);
    g_auto(Run) part = run_dates(*state, "2027-01-06", "2027-03-09",
                                 "skip = 2027-01-12, 2027-02-01 to 2027-02-16\n" SOME_DAYS);
    assert_int_equal(part.places->list->len, 25);
    for (guint i = 0; i < part.places->list->len; i++)
        assert_true(same_puzzle(entry_at(&part, i), entry_of(&all, entry_at(&part, i)->id)));
    g_auto(Run) reseeded =
        run_with(*state, "seed = 2", "2027-01-06", "2027-01-06", SOME_DAYS, NULL);
    assert_false(same_puzzle(entry_at(&reseeded, 0), entry_at(&part, 0)));
}

static void days_of_one_level_and_size_rise_through_the_week(void **state)
{
    g_auto(Run) alike = run_dates(*state, "2027-01-04", "2027-02-28", SOME_DAYS);
    assert_rises(&alike, LEVEL_MEDIUM);
    g_auto(Run) unlike = run_dates(*state, "2027-01-04", "2027-02-28",
                                   "[monday]\nlevel = hard\nsize = 7\n"
                                   "[tuesday]\nlevel = hard\nsize = 7\ngivens = 11-16\n");
    assert_rises(&unlike, LEVEL_HARD);
    /* Easy puzzles have only a handful of scores, and most have the same two. */
    g_auto(Run) easy = run_dates(*state, "2027-01-04", "2027-02-28",
                                 "[monday]\nlevel = easy\n[tuesday]\nlevel = easy\n"
                                 "[wednesday]\nlevel = easy\n[thursday]\nlevel = easy\n");
    assert_rises(&easy, LEVEL_EASY);
}

static void a_year_of_tiny_grids_has_no_repeat(void **state)
{
    enum { DATES = 157 };
    const char *week = "[monday]\nlevel = easy\nsize = 4\n[tuesday]\nlevel = easy\nsize = 4\n"
                       "[friday]\nlevel = medium\nsize = 4\n";
    g_auto(Run) run = run_dates(*state, "2027-01-01", "2027-12-31", week);
    assert_int_equal(run.places->list->len, DATES);
    uint64_t fingerprints[DATES];
    for (guint i = 0; i < DATES; i++) {
        fingerprints[i] = puzzle_fingerprint(&entry_at(&run, i)->graded.puzzle);
        for (guint j = 0; j < i; j++)
            assert_true(fingerprints[i] != fingerprints[j]);
    }
    /* This is where avoiding a repeat could make a date depend on the dates before it. */
    g_auto(Run) autumn = run_dates(*state, "2027-10-01", "2027-12-31", week);
    for (guint i = 0; i < autumn.places->list->len; i++)
        assert_true(same_puzzle(entry_at(&autumn, i), entry_of(&run, entry_at(&autumn, i)->id)));
}

static void the_previous_puzzle_is_the_last_one_published(void **state)
{
    g_auto(Run) before = run_dates(*state, "2027-01-04", "2027-01-10", SOME_DAYS);
    g_auto(Run) monday = run_dates(*state, "2027-01-11", "2027-01-11", SOME_DAYS);
    assert_true(same_puzzle(monday.places->previous, entry_of(&before, "2027-01-08")));
    assert_contains(monday.messages, "2027-01-08 is in no table");

    g_auto(Run) skipped = run_dates(*state, "2027-01-11", "2027-01-11",
                                    "skip = 2027-01-06 to 2027-01-08\n" SOME_DAYS);
    assert_true(same_puzzle(skipped.places->previous, entry_of(&before, "2027-01-05")));

    g_auto(Run) first =
        run_dates(*state, "2027-01-11", "2027-01-11", "first_issue = 2027-01-10\n" SOME_DAYS);
    assert_null(first.places->previous);
    assert_string_equal(first.messages, "");
}

static void excluded_dates_keep_their_puzzles(void **state)
{
    g_auto(Run) old = run_with(*state, "seed = 7", "2027-01-04", "2027-01-12",
                               "[sunday]\nlevel = easy\nsize = 7\n" SOME_DAYS, NULL);
    save(*state, &old, "old.tsv");
    g_auto(Run) plain = run_dates(*state, "2027-01-11", "2027-01-15", SOME_DAYS);
    g_auto(Run) run = run_with(*state, "seed = 1\nexclude = old.tsv", "2027-01-11", "2027-01-15",
                               SOME_DAYS, NULL);
    assert_true(same_puzzle(entry_of(&run, "2027-01-12"), entry_of(&old, "2027-01-12")));
    assert_true(same_puzzle(entry_of(&run, "2027-01-13"), entry_of(&plain, "2027-01-13")));
    /* Sunday has no section any more, but its puzzle was the last that readers had. */
    assert_true(same_puzzle(run.places->previous, entry_of(&old, "2027-01-10")));
    assert_string_equal(run.messages, "");

    shell_ok(*state, "grep -v ^2027-01-1[12] old.tsv > week.tsv");
    g_auto(Run) over =
        run_with(*state, "exclude = week.tsv", "2027-01-08", "2027-01-11", SOME_DAYS, NULL);
    assert_contains(over.messages, "2027-01-10 has no weekday section now");
}

static void weekdays_take_the_puzzles_of_a_file_in_turn(void **state)
{
#define OWN_DAYS                                                                                   \
    "first_issue = 2027-01-04\n[monday]\nfile = own.tsv\n[tuesday]\nlevel = easy\n[friday]\nfile " \
    "= own.tsv\n"
    g_auto(Run) own = run_dates(*state, "2020-01-06", "2020-01-12", SOME_DAYS);
    save(*state, &own, "own.tsv");
    g_auto(Run) all = run_dates(*state, "2027-01-04", "2027-01-17", OWN_DAYS);
    const char *dates[] = {"2027-01-04", "2027-01-08", "2027-01-11", "2027-01-15"};
    for (guint i = 0; i < G_N_ELEMENTS(dates); i++)
        assert_true(same_puzzle(entry_of(&all, dates[i]), entry_at(&own, i)));

    g_auto(Run) late =
        run_dates(*state, "2027-01-09", "2027-01-17", "skip = 2027-01-11\n" OWN_DAYS);
    assert_true(same_puzzle(entry_of(&late, "2027-01-15"), entry_at(&own, 3)));
    assert_true(same_puzzle(late.places->previous, entry_at(&own, 1)));

    save(*state, &all, "all.tsv");
    g_auto(Run) again = run_with(*state, "", "2027-01-08", "2027-01-17", OWN_DAYS, "all.tsv");
    assert_true(same_puzzle(entry_at(&again, 0), entry_at(&own, 1)));
    assert_string_equal(again.messages, "");
}

static void an_excluded_puzzle_changes_only_its_own_date(void **state)
{
    g_auto(Run) plain = run_dates(*state, "2027-01-04", "2027-01-31", SOME_DAYS);
    char line[LINE_SIZE];
    shell_write(*state, "book.txt",
                line_write(&entry_of(&plain, "2027-01-13")->graded.puzzle, line));
    g_auto(Run) run = run_with(*state, "seed = 1\nexclude = book.txt", "2027-01-04", "2027-01-31",
                               SOME_DAYS, NULL);
    for (guint i = 0; i < plain.places->list->len; i++)
        assert_int_equal(same_puzzle(entry_at(&run, i), entry_at(&plain, i)),
                         !g_str_equal(entry_at(&run, i)->id, "2027-01-13"));
    assert_rises(&run, LEVEL_MEDIUM);
}

static void a_stored_table_is_typeset_again(void **state)
{
    g_auto(Run) old = run_dates(*state, "2027-01-04", "2027-01-10", SOME_DAYS);
    save(*state, &old, "old.tsv");
    g_auto(Run) run =
        run_with(*state, "seed = 2", "2027-01-04", "2027-01-10", SOME_DAYS, "old.tsv");
    for (guint i = 0; i < old.places->list->len; i++)
        assert_true(same_puzzle(entry_at(&run, i), entry_at(&old, i)));
    assert_true(same_puzzle(run.places->previous, old.places->previous));

    /* As after an upgrade: the table's seed gives other puzzles, so the previous one is unknown. */
    shell_ok(*state, "sed 's/\\t1$/\\t3/' old.tsv > upgraded.tsv");
    g_auto(Run) upgraded =
        run_with(*state, "", "2027-01-04", "2027-01-10", SOME_DAYS, "upgraded.tsv");
    assert_non_null(upgraded.places);
    assert_null(upgraded.places->previous);
    assert_contains(upgraded.messages, "shows no solution");

    g_auto(Run) longer = run_with(*state, "", "2027-01-04", "2027-01-11", SOME_DAYS, "old.tsv");
    assert_null(longer.places);
    assert_contains(longer.messages, "no puzzle with the id 2027-01-11");
}

static void dates_survive_a_spreadsheet(void **state)
{
    g_auto(Run) old = run_with(*state, "seed = 7", "2027-01-04", "2027-01-08", SOME_DAYS, NULL);
    save(*state, &old, "old.tsv");
    static const char *const REWRITES[] = {
        "s,^2027-01-(..),\\1/01/2027,", "s,^2027-01-0(.),1/\\1/27,", "s,^2027-01-(..),\\1.01.2027,",
        "s,^2027-01-04,46391,; s,^2027-01-08,46395,"};
    for (size_t i = 0; i < G_N_ELEMENTS(REWRITES); i++) {
        shell_ok(*state, "sed -E '%s' old.tsv > saved.tsv", REWRITES[i]);
        g_auto(Run) run = run_with(*state, "", "2027-01-05", "2027-01-08", SOME_DAYS, "saved.tsv");
        assert_true(same_puzzle(entry_of(&run, "2027-01-08"), entry_of(&old, "2027-01-08")));
        assert_true(same_puzzle(run.places->previous, entry_of(&old, "2027-01-04")));
    }
}

static void faults_are_refused_by_line(void **state)
{
    g_auto(Run) old = run_dates(*state, "2027-01-04", "2027-01-10", SOME_DAYS);
    save(*state, &old, "old.tsv");
    shell_ok(*state, "sed 's,^2027-01-05,01/05/2027,' old.tsv | cut -f1,2 > reworded.tsv &&"
                     "sed 's/^2027-01-05/####/' old.tsv > lost.tsv &&"
                     "sed 's/^2027-01-06/2027-01-05/' old.tsv > clash.tsv &&"
                     "sed -n '1p; 2p; 2s/^2027-01-04/2027-01-05/p' old.tsv > twice.tsv");
    static const struct {
        const char *book, *rest, *message;
    } cases[] = {
        {"exclude = reworded.tsv", SOME_DAYS, "reworded.tsv:3: id: "},
        {"exclude = lost.tsv", SOME_DAYS, "lost.tsv:3: id: "},
        {"exclude = clash.tsv", SOME_DAYS, "clash.tsv:4: 2027-01-05 has another puzzle"},
        {"exclude = twice.tsv", SOME_DAYS, "twice.tsv:3: 2027-01-05 has the same puzzle as"},
        {"", "[sunday]\nlevel = easy\n", "paper.ini:5: no date in this range has a puzzle"},
        {"", "[monday]\nfile = old.tsv\n", "paper.ini:8: the puzzles of a file are counted"},
        {"", "first_issue = 2026-12-01\n[monday]\nfile = old.tsv\n",
         "no puzzle left for 2027-01-04"},
        {"exclude = old.tsv", "first_issue = 2027-01-04\n[thursday]\nfile = old.tsv\n",
         "old.tsv:2: this puzzle falls on 2027-01-07, but repeats"},
        {"", "first_issue = 2027-01-05\n" SOME_DAYS,
         "paper.ini:7: 2027-01-04 would have a puzzle before"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Run) run =
            run_with(*state, cases[i].book, "2027-01-04", "2027-01-08", cases[i].rest, NULL);
        assert_null(run.places);
        assert_contains(run.messages, cases[i].message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(the_default_week_climbs_from_easy_to_master),
        shell_test(a_date_has_the_same_puzzle_in_any_range),
        shell_test(days_of_one_level_and_size_rise_through_the_week),
        shell_test(a_year_of_tiny_grids_has_no_repeat),
        shell_test(the_previous_puzzle_is_the_last_one_published),
        shell_test(excluded_dates_keep_their_puzzles),
        shell_test(an_excluded_puzzle_changes_only_its_own_date),
        shell_test(weekdays_take_the_puzzles_of_a_file_in_turn),
        shell_test(a_stored_table_is_typeset_again),
        shell_test(dates_survive_a_spreadsheet),
        shell_test(faults_are_refused_by_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
