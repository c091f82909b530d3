#include "engine/puzzle/line.h"
#include "engine/puzzle/symmetry.h"
#include "kinds/newspaper/places.h"
#include "support/supplied.h"

#define SOME_DAYS                                                                                  \
    "[monday]\nlevel = easy\nsize = 7\n[tuesday]\nlevel = medium\nsize = 7\n"                      \
    "[wednesday]\nlevel = medium\nsize = 7\n[friday]\nlevel = medium\nsize = 7\n"

/* `rest` goes on in [calendar], and `book` in [book]. `table` is for --puzzles. */
static Supplied run_with(const Shell *shell, const char *book, const char *from, const char *to,
                         const char *rest, const char *table)
{
    g_autofree char *text = g_strdup_printf(
        "[book]\nkind = newspaper\n%s\n[calendar]\nfrom = %s\nto = %s\n%s", book, from, to, rest);
    return supplied_fill(shell, "paper.ini", text, (SupplyOptions){.table = table});
}

static Supplied run_dates(const Shell *shell, const char *from, const char *to, const char *rest)
{
    Supplied run = run_with(shell, "seed = 1", from, to, rest, NULL);
    if (!run.places)
        fail_msg("%s", run.messages);
    return run;
}

static const Place *place_at(const Supplied *run, guint index)
{
    assert_non_null(run->places);
    assert_true(index < run->places->list->len);
    return run->places->list->pdata[index];
}

static const Place *place_of(const Supplied *run, const char *date)
{
    guint index = 0;
    while (!g_str_equal(place_at(run, index)->id, date))
        index++;
    return place_at(run, index);
}

/* The last puzzle before the first date whose solution is printed, or NULL. */
static const Place *previous_of(const Places *places)
{
    return places->earlier->len ? places->earlier->pdata[places->earlier->len - 1] : NULL;
}

static bool same_puzzle(const Place *a, const Place *b)
{
    assert_non_null(a);
    return puzzle_equal(&a->graded.puzzle, &b->graded.puzzle);
}

static void save(const Shell *shell, const Supplied *run, const char *name)
{
    g_autofree char *table = places_table(run->places);
    shell_write(shell, name, table);
}

static void assert_rises(const Supplied *run, Level level)
{
    for (guint i = 1; i < run->places->list->len; i++) {
        const Place *before = place_at(run, i - 1), *place = place_at(run, i);
        if (before->graded.grade.level == level && place->graded.grade.level == level &&
            before->chapter->weekday < place->chapter->weekday)
            assert_true(place->graded.grade.effort > before->graded.grade.effort);
    }
}

static void the_default_week_climbs_from_easy_to_master(void **state)
{
    g_auto(Supplied) run = run_dates(*state, "2027-01-04", "2027-01-10", "");
    assert_int_equal(place_of(&run, "2027-01-04")->graded.grade.level, LEVEL_EASY);
    assert_int_equal(place_of(&run, "2027-01-10")->graded.grade.level, LEVEL_MASTER);
    for (guint i = 1; i < 7; i++)
        assert_true(place_at(&run, i)->graded.grade.level >=
                    place_at(&run, i - 1)->graded.grade.level);
}

static void a_date_has_the_same_puzzle_in_any_range(void **state)
{
    g_auto(Supplied) all = run_dates(*state, "2026-12-01", "2027-04-30", SOME_DAYS);
    g_auto(Supplied) part = run_dates(*state, "2027-01-06", "2027-03-09",
                                      "skip = 2027-01-12, 2027-02-01 to 2027-02-16\n" SOME_DAYS);
    assert_int_equal(part.places->list->len, 25);
    for (guint i = 0; i < part.places->list->len; i++)
        assert_true(same_puzzle(place_at(&part, i), place_of(&all, place_at(&part, i)->id)));
    g_auto(Supplied) reseeded =
        run_with(*state, "seed = 2", "2027-01-06", "2027-01-06", SOME_DAYS, NULL);
    assert_false(same_puzzle(place_at(&reseeded, 0), place_at(&part, 0)));
}

static void days_of_one_level_and_size_rise_through_the_week(void **state)
{
    g_auto(Supplied) alike = run_dates(*state, "2027-01-04", "2027-02-28", SOME_DAYS);
    assert_rises(&alike, LEVEL_MEDIUM);
    g_auto(Supplied) unlike = run_dates(*state, "2027-01-04", "2027-02-28",
                                        "[monday]\nlevel = hard\nsize = 7\n"
                                        "[tuesday]\nlevel = hard\nsize = 7\ngivens = 11-16\n");
    assert_rises(&unlike, LEVEL_HARD);
    /* Easy puzzles have only a handful of efforts, and most have the same two. */
    g_auto(Supplied) easy = run_dates(*state, "2027-01-04", "2027-02-28",
                                      "[monday]\nlevel = easy\n[tuesday]\nlevel = easy\n"
                                      "[wednesday]\nlevel = easy\n[thursday]\nlevel = easy\n");
    assert_rises(&easy, LEVEL_EASY);
}

static void a_year_of_tiny_grids_has_no_repeat(void **state)
{
    enum { DATES = 157 };
    const char *week = "[monday]\nlevel = easy\nsize = 4\n[tuesday]\nlevel = easy\nsize = 4\n"
                       "[friday]\nlevel = medium\nsize = 4\n";
    g_auto(Supplied) run = run_dates(*state, "2027-01-01", "2027-12-31", week);
    assert_int_equal(run.places->list->len, DATES);
    uint64_t fingerprints[DATES];
    for (guint i = 0; i < DATES; i++) {
        fingerprints[i] = puzzle_fingerprint(&place_at(&run, i)->graded.puzzle);
        for (guint j = 0; j < i; j++)
            assert_true(fingerprints[i] != fingerprints[j]);
    }
    /* This is where avoiding a repeat could make a date depend on the dates before it. */
    g_auto(Supplied) autumn = run_dates(*state, "2027-10-01", "2027-12-31", week);
    for (guint i = 0; i < autumn.places->list->len; i++)
        assert_true(same_puzzle(place_at(&autumn, i), place_of(&run, place_at(&autumn, i)->id)));
}

static void the_previous_puzzle_is_the_last_one_published(void **state)
{
    g_auto(Supplied) before = run_dates(*state, "2027-01-04", "2027-01-10", SOME_DAYS);
    g_auto(Supplied) monday = run_dates(*state, "2027-01-11", "2027-01-11", SOME_DAYS);
    assert_true(same_puzzle(previous_of(monday.places), place_of(&before, "2027-01-08")));
    assert_contains(monday.messages, "2027-01-08 is in no table");

    g_auto(Supplied) skipped = run_dates(*state, "2027-01-11", "2027-01-11",
                                         "skip = 2027-01-06 to 2027-01-08\n" SOME_DAYS);
    assert_true(same_puzzle(previous_of(skipped.places), place_of(&before, "2027-01-05")));

    g_auto(Supplied) first =
        run_dates(*state, "2027-01-11", "2027-01-11", "first_issue = 2027-01-10\n" SOME_DAYS);
    assert_null(previous_of(first.places));
    assert_string_equal(first.messages, "");
}

static void excluded_dates_keep_their_puzzles(void **state)
{
    g_auto(Supplied) old = run_with(*state, "seed = 7", "2027-01-04", "2027-01-12",
                                    "[sunday]\nlevel = easy\nsize = 7\n" SOME_DAYS, NULL);
    save(*state, &old, "old.tsv");
    g_auto(Supplied) plain = run_dates(*state, "2027-01-11", "2027-01-15", SOME_DAYS);
    g_auto(Supplied) run = run_with(*state, "seed = 1\nexclude = old.tsv", "2027-01-11",
                                    "2027-01-15", SOME_DAYS, NULL);
    assert_true(same_puzzle(place_of(&run, "2027-01-12"), place_of(&old, "2027-01-12")));
    assert_true(same_puzzle(place_of(&run, "2027-01-13"), place_of(&plain, "2027-01-13")));
    /* Sunday has no section any more, but its puzzle was the last that readers had. */
    assert_true(same_puzzle(previous_of(run.places), place_of(&old, "2027-01-10")));
    assert_string_equal(run.messages, "");

    shell_ok(*state, "grep -v ^2027-01-1[12] old.tsv > week.tsv");
    g_auto(Supplied) over =
        run_with(*state, "exclude = week.tsv", "2027-01-08", "2027-01-11", SOME_DAYS, NULL);
    assert_contains(over.messages, "2027-01-10 has no weekday section now");
}

static void weekdays_take_the_puzzles_of_a_file_in_turn(void **state)
{
#define OWN_DAYS                                                                                   \
    "first_issue = 2027-01-04\n[monday]\nfile = own.tsv\n[tuesday]\nlevel = easy\n[friday]\nfile " \
    "= own.tsv\n"
    g_auto(Supplied) own = run_dates(*state, "2020-01-06", "2020-01-12", SOME_DAYS);
    save(*state, &own, "own.tsv");
    g_auto(Supplied) all = run_dates(*state, "2027-01-04", "2027-01-17", OWN_DAYS);
    const char *dates[] = {"2027-01-04", "2027-01-08", "2027-01-11", "2027-01-15"};
    for (guint i = 0; i < G_N_ELEMENTS(dates); i++)
        assert_true(same_puzzle(place_of(&all, dates[i]), place_at(&own, i)));

    g_auto(Supplied) late =
        run_dates(*state, "2027-01-09", "2027-01-17", "skip = 2027-01-11\n" OWN_DAYS);
    assert_true(same_puzzle(place_of(&late, "2027-01-15"), place_at(&own, 3)));
    assert_true(same_puzzle(previous_of(late.places), place_at(&own, 1)));

    save(*state, &all, "all.tsv");
    g_auto(Supplied) again = run_with(*state, "", "2027-01-08", "2027-01-17", OWN_DAYS, "all.tsv");
    assert_true(same_puzzle(place_at(&again, 0), place_at(&own, 1)));
    assert_string_equal(again.messages, "");
}

static void an_excluded_puzzle_changes_only_its_own_date(void **state)
{
    g_auto(Supplied) plain = run_dates(*state, "2027-01-04", "2027-01-31", SOME_DAYS);
    char line[LINE_SIZE];
    shell_write(*state, "book.txt",
                line_write(&place_of(&plain, "2027-01-13")->graded.puzzle, line));
    g_auto(Supplied) run = run_with(*state, "seed = 1\nexclude = book.txt", "2027-01-04",
                                    "2027-01-31", SOME_DAYS, NULL);
    for (guint i = 0; i < plain.places->list->len; i++)
        assert_int_equal(same_puzzle(place_at(&run, i), place_at(&plain, i)),
                         !g_str_equal(place_at(&run, i)->id, "2027-01-13"));
    assert_rises(&run, LEVEL_MEDIUM);
}

static void a_stored_table_is_typeset_again(void **state)
{
    g_auto(Supplied) old = run_dates(*state, "2027-01-04", "2027-01-10", SOME_DAYS);
    save(*state, &old, "old.tsv");
    g_auto(Supplied) run =
        run_with(*state, "seed = 2", "2027-01-04", "2027-01-10", SOME_DAYS, "old.tsv");
    for (guint i = 0; i < old.places->list->len; i++)
        assert_true(same_puzzle(place_at(&run, i), place_at(&old, i)));
    assert_true(same_puzzle(previous_of(run.places), previous_of(old.places)));

    /* As after an upgrade: the table's seed gives other puzzles, so the previous one is unknown. */
    shell_ok(*state, "sed -E 's/\\t1(\\t[0-9]+)$/\\t3\\1/' old.tsv > upgraded.tsv");
    g_auto(Supplied) upgraded =
        run_with(*state, "", "2027-01-04", "2027-01-10", SOME_DAYS, "upgraded.tsv");
    assert_non_null(upgraded.places);
    assert_null(previous_of(upgraded.places));
    assert_contains(upgraded.messages, "shows no solution");

    g_auto(Supplied) longer =
        run_with(*state, "", "2027-01-04", "2027-01-11", SOME_DAYS, "old.tsv");
    assert_null(longer.places);
    assert_contains(longer.messages, "no puzzle with the id 2027-01-11");
}

static void dates_survive_a_spreadsheet(void **state)
{
    g_auto(Supplied) old =
        run_with(*state, "seed = 7", "2027-01-04", "2027-01-08", SOME_DAYS, NULL);
    save(*state, &old, "old.tsv");
    static const char *const REWRITES[] = {
        "s,^2027-01-(..),\\1/01/2027,", "s,^2027-01-0(.),1/\\1/27,", "s,^2027-01-(..),\\1.01.2027,",
        "s,^2027-01-04,46391,; s,^2027-01-08,46395,"};
    for (size_t i = 0; i < G_N_ELEMENTS(REWRITES); i++) {
        shell_ok(*state, "sed -E '%s' old.tsv > saved.tsv", REWRITES[i]);
        g_auto(Supplied) run =
            run_with(*state, "", "2027-01-05", "2027-01-08", SOME_DAYS, "saved.tsv");
        assert_true(same_puzzle(place_of(&run, "2027-01-08"), place_of(&old, "2027-01-08")));
        assert_true(same_puzzle(previous_of(run.places), place_of(&old, "2027-01-04")));
    }
}

static void faults_are_refused_by_line(void **state)
{
    g_auto(Supplied) old = run_dates(*state, "2027-01-04", "2027-01-10", SOME_DAYS);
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
        g_auto(Supplied) run =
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
