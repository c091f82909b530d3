/* keep and --replace, as a publisher and an editor use them. */
#include "support/shell.h"

#define BOOK "[book]\nseed = 1\n[easy]\ncount = 4\n[chapter Uphill]\nlevel = hard\ncount = 8\n"
#define PAPER                                                                                      \
    "[book]\nkind = newspaper\nseed = 1\n[calendar]\nfrom = 2027-03-01\nto = 2027-03-14\n"         \
    "first_issue = 2027-03-01\n[monday]\nlevel = easy\n[friday]\nlevel = hard\n"

/* Builds a.ini into a/, and copies its table to first.tsv. */
static void start(Shell *shell, const char *spec)
{
    shell_write(shell, "a.ini", spec);
    shell_ok(shell, "suguru build a.ini && cp a/puzzles.tsv first.tsv");
}

/* The ids, with spaces after them, of the puzzles of a/ that `table` lacks. */
static const char *new_ids(Shell *shell, const char *table)
{
    return shell_ok(
        shell,
        "awk -F'\\t' 'NR == FNR { had[$2]; next } !($2 in had) { printf \"%%s \", $1 }' "
        "%s a/puzzles.tsv",
        table);
}

static int effort_of(Shell *shell, const char *table, const char *id)
{
    const char *text = shell_ok(shell, "awk -F'\\t' '$1 == \"%s\" { print $NF }' %s", id, table);
    return (int)g_ascii_strtoll(text, NULL, 10);
}

static void a_chapter_grows_at_the_top_of_its_ramp(void **state)
{
    Shell *shell = *state;
    start(shell, BOOK);
    shell_ok(shell, "suguru build a.ini --keep a/puzzles.tsv --set 'chapter Uphill.count=10'");
    assert_string_equal(new_ids(shell, "first.tsv"), "13 14 ");
    assert_true(effort_of(shell, "a/puzzles.tsv", "13") > effort_of(shell, "first.tsv", "9"));
}

static void asking_again_gives_a_third_and_none_comes_back(void **state)
{
    Shell *shell = *state;
    start(shell, BOOK);
    const char *const kept[] = {"a/puzzles.tsv", "a/puzzles.tsv", "first.tsv"};
    shell_ok(shell, "cp first.tsv all.tsv");
    int effort = effort_of(shell, "first.tsv", "8");
    for (size_t i = 0; i < G_N_ELEMENTS(kept); i++) {
        shell_ok(shell, "suguru build a.ini --keep %s --replace 8", kept[i]);
        assert_string_equal(new_ids(shell, "all.tsv"), "8 ");
        assert_in_range(effort_of(shell, "a/puzzles.tsv", "8"), effort * 8 / 10, effort * 12 / 10);
        shell_ok(shell, "cat a/puzzles.tsv >> all.tsv");
    }
    /* The seed would draw the first puzzle 8 again for a longer chapter. */
    shell_ok(shell,
             "suguru build a.ini --keep a/puzzles.tsv --set 'chapter Uphill.count=60' && "
             "! cut -f2 a/puzzles.tsv | grep -F \"$(awk '$1 == 8 { print $2 }' first.tsv)\"");
}

static void a_row_taken_out_gets_a_new_puzzle_in_its_place(void **state)
{
    Shell *shell = *state;
    start(shell, BOOK);
    static const char *const IDS[] = {"7", "1", "4", "5", "12"};
    for (size_t i = 0; i < G_N_ELEMENTS(IDS); i++) {
        shell_ok(shell,
                 "sed '/^%s\\t/d' first.tsv > less.tsv && suguru build a.ini --keep less.tsv",
                 IDS[i]);
        g_autofree char *expected = g_strconcat(IDS[i], " ", NULL);
        assert_string_equal(new_ids(shell, "less.tsv"), expected);
    }
}

static void a_table_that_lacks_a_number_is_told(void **state)
{
    Shell *shell = *state;
    start(shell, BOOK);
    shell_ok(shell, "sed 's/^7//' first.tsv > less.tsv && suguru build a.ini --keep less.tsv");
    assert_contains(shell->err, "less.tsv: warning: not every row has a number");
}

static void a_kept_puzzle_that_no_longer_suits_is_for_the_user_to_decide(void **state)
{
    Shell *shell = *state;
    start(shell, BOOK);
    const char *smaller = "suguru build a.ini --keep a/puzzles.tsv --set easy.size=6x6";
    assert_int_equal(shell_run(shell, "%s", smaller), 1);
    assert_contains(shell->err,
                    "a.ini:3: [easy] asks for easy 6x6, but its kept puzzle 1 and the 3 "
                    "after it are easy 5x5");
    assert_contains(shell->err, "--replace \"easy\"");
    shell_ok(shell, "cmp first.tsv a/puzzles.tsv && %s --replace easy", smaller);
    assert_string_equal(new_ids(shell, "first.tsv"), "1 2 3 4 ");
}

static void a_new_name_is_told(void **state)
{
    Shell *shell = *state;
    start(shell, BOOK);
    shell_ok(shell, "sed -i s/Uphill/Summit/ a.ini && suguru build a.ini --keep first.tsv");
    assert_contains(shell->err, "[chapter Summit] is taken for the new name of [chapter Uphill]");
    assert_string_equal(new_ids(shell, "first.tsv"), "");
}

static void rows_left_over_from_a_table_without_chapters_are_told(void **state)
{
    Shell *shell = *state;
    start(shell, "[book]\nseed = 1\n[chapter A]\nlevel = easy\ncount = 3\n"
                 "[chapter B]\nlevel = easy\ncount = 2\n");
    shell_ok(shell, "cut -f1,2 first.tsv > bare.tsv && suguru build a.ini --keep bare.tsv");
    assert_contains(shell->err,
                    "bare.tsv:5: warning: [chapter A] keeps the first 3 of these 5 puzzles");
    shell_write(shell, "b.ini", "[chapter All]\nfile = bare.tsv\n");
    shell_ok(shell, "suguru build b.ini --keep bare.tsv");
    assert_null(strstr(shell->err, "left out"));
}

static void without_a_seed_the_tables_is_used(void **state)
{
    Shell *shell = *state;
    start(shell, "[hard]\ncount = 3\n");
    shell_ok(shell, "for to in b c; do suguru build a.ini --keep first.tsv --set hard.count=5 "
                    "-o $to; done; cmp b/puzzles.tsv c/puzzles.tsv");
    assert_null(strstr(shell->err, "draws other puzzles"));
}

static void a_file_that_was_edited_does_not_overrule_the_table(void **state)
{
    Shell *shell = *state;
    shell_ok(shell, "suguru generate --level hard -n 4 --seed 1 | cut -f2 | tail -n 4 > all.txt && "
                    "head -n 3 all.txt > own.txt");
    start(shell, "[chapter Mine]\nfile = own.txt\nramp = no\n");
    assert_int_equal(shell_run(shell, "suguru build a.ini --keep first.tsv --replace 2"), 1);
    assert_contains(shell->err, "own.txt:2: puzzle 2 is your own");
    shell_ok(shell, "sed 2d all.txt > own.txt && suguru build a.ini --keep first.tsv");
    assert_contains(shell->err,
                    "puzzle 2 is kept, but the file of [chapter Mine] does not have it");
    assert_string_equal(new_ids(shell, "first.tsv"), "");
    shell_ok(shell, "suguru build a.ini --keep first.tsv --replace 2");
    assert_string_equal(new_ids(shell, "first.tsv"), "2 ");
}

static void a_date_is_replaced_after_a_spreadsheet_rewrote_it(void **state)
{
    Shell *shell = *state;
    start(shell, PAPER);
    shell_ok(shell, "sed -E 's,^2027-03-(..),\\1/03/2027,' first.tsv > saved.tsv && "
                    "suguru build a.ini --keep saved.tsv --replace 2027-03-05 --seed 2");
    assert_string_equal(new_ids(shell, "first.tsv"), "2027-03-05 ");
}

static void a_delivered_date_of_another_level_gets_a_warning(void **state)
{
    Shell *shell = *state;
    start(shell, PAPER);
    assert_int_equal(
        shell_run(shell, "suguru build a.ini --keep first.tsv --set monday.level=medium"), 1);
    assert_contains(shell->err, "--replace monday");
    shell_ok(shell, "suguru build a.ini --set book.exclude=first.tsv --set monday.level=medium");
    assert_contains(shell->err, "first.tsv:2: warning: 2027-03-01 keeps this easy puzzle, though "
                                "[monday] now asks for medium");
    assert_string_equal(new_ids(shell, "first.tsv"), "");
}

static void a_change_that_reaches_the_next_delivery_is_told(void **state)
{
    Shell *shell = *state;
    start(shell, PAPER);
    shell_ok(shell, "suguru build a.ini -o b --set book.exclude=first.tsv "
                    "--set calendar.from=2027-03-15 --set calendar.to=2027-03-21");
    const char *build = "suguru build a.ini --keep a/puzzles.tsv --set book.exclude=b/puzzles.tsv";
    shell_ok(shell, "%s --replace 2027-03-08", build);
    assert_null(strstr(shell->err, "2027-03-15"));
    static const char *const EDITS[] = {"--replace 2027-03-12", "--set calendar.skip=2027-03-12"};
    for (size_t i = 0; i < G_N_ELEMENTS(EDITS); i++) {
        shell_ok(shell, "%s %s", build, EDITS[i]);
        assert_contains(shell->err, "b/puzzles.tsv:2: warning: the panel of 2027-03-15 shows");
    }
}

static void a_rejected_puzzle_that_comes_back_is_told(void **state)
{
    Shell *shell = *state;
    start(shell, BOOK);
    static const char *const BUILDS[] = {"", "--keep first.tsv --replace 3"};
    for (size_t i = 0; i < G_N_ELEMENTS(BUILDS); i++) {
        shell_ok(shell, "suguru build a.ini --keep a/puzzles.tsv --replace 2");
        assert_null(strstr(shell->err, "goes back"));
        shell_ok(shell, "suguru build a.ini %s", BUILDS[i]);
        assert_contains(shell->err, "2 goes back to a puzzle that --replace took out");
    }
}

static void a_new_volume_that_keeps_the_last_is_told(void **state)
{
    Shell *shell = *state;
    start(shell, BOOK);
    const char *build =
        "suguru build a.ini --keep a/puzzles.tsv --set 'book.exclude=*/puzzles.tsv'";
    shell_ok(shell, "%s", build);
    assert_null(strstr(shell->err, "printed again"));
    shell_ok(shell, "%s -o b", build);
    assert_contains(shell->err, "this matches a/puzzles.tsv, but that table is kept");
}

static void another_shape_of_the_same_size_is_told(void **state)
{
    Shell *shell = *state;
    start(shell, "[book]\nseed = 1\n[easy]\ncount = 2\n");
    shell_write(shell, "notch.txt", "#....\n.....\n.....\n.....\n.....\n");
    const char *build = "suguru build a.ini --keep a/puzzles.tsv --set easy.shape=notch.txt";
    shell_ok(shell, "%s", build);
    assert_contains(shell->err, "[easy] asks for another shape than its kept puzzle 1 has");
    shell_ok(shell, "%s --replace easy && %s", build, build);
    assert_null(strstr(shell->err, "another shape"));
}

static void a_book_of_files_needs_no_seed(void **state)
{
    Shell *shell = *state;
    start(shell, "[easy]\ncount = 2\n");
    assert_contains(shell->err, "draws other puzzles");
    shell_write(shell, "b.ini", "[easy]\nfile = first.tsv\n");
    shell_ok(shell, "suguru build b.ini");
    assert_null(strstr(shell->err, "draws other puzzles"));
}

static void mistakes_are_refused(void **state)
{
    Shell *shell = *state;
    start(shell, BOOK);
    shell_write(shell, "paper.ini", PAPER);
    shell_write(shell, "other.ini", "[master]\ncount = 1\n");
    shell_ok(shell, "suguru build paper.ini && cp paper/puzzles.tsv sent.tsv");
    static const char *const CASES[][2] = {
        {"a.ini --replace 3", "add --keep"},
        {"a.ini --keep first.tsv --replace 77", "keeps no puzzle \"77\""},
        {"a.ini --puzzles first.tsv --replace 3", "write --keep in its place"},
        {"a.ini --keep nothing.tsv", "--keep: there is no file"},
        {"a.ini --keep first.tsv --set book.exclude=first.tsv", "for a new volume, stop keeping"},
        {"paper.ini --keep sent.tsv --set book.exclude=paper/puzzles.tsv -o b --replace 2027-03-05",
         "paper/puzzles.tsv:3: 2027-03-05 cannot be replaced here"},
        {"other.ini --keep first.tsv", "nothing would be kept"},
        {"paper.ini --keep first.tsv", "nothing would be kept"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        assert_int_not_equal(shell_run(shell, "suguru build %s", CASES[i][0]), 0);
        assert_contains(shell->err, CASES[i][1]);
    }
}

static void the_tables_of_the_first_release_are_kept(void **state)
{
    static const char *const KINDS[] = {"book", "newspaper", "class"};
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++)
        shell_ok(*state,
                 "job=\"$TOP/tests/e2e/released/1.0/%s\" && "
                 "suguru build \"$job.ini\" --keep \"$job.tsv\" --seed 99 -o a && "
                 "diff <(cut -f1,2 \"$job.tsv\") <(cut -f1,2 a/puzzles.tsv)",
                 KINDS[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(a_chapter_grows_at_the_top_of_its_ramp),
        shell_test(asking_again_gives_a_third_and_none_comes_back),
        shell_test(a_row_taken_out_gets_a_new_puzzle_in_its_place),
        shell_test(a_table_that_lacks_a_number_is_told),
        shell_test(a_kept_puzzle_that_no_longer_suits_is_for_the_user_to_decide),
        shell_test(a_new_name_is_told),
        shell_test(rows_left_over_from_a_table_without_chapters_are_told),
        shell_test(without_a_seed_the_tables_is_used),
        shell_test(a_file_that_was_edited_does_not_overrule_the_table),
        shell_test(a_date_is_replaced_after_a_spreadsheet_rewrote_it),
        shell_test(a_delivered_date_of_another_level_gets_a_warning),
        shell_test(a_change_that_reaches_the_next_delivery_is_told),
        shell_test(a_rejected_puzzle_that_comes_back_is_told),
        shell_test(a_new_volume_that_keeps_the_last_is_told),
        shell_test(another_shape_of_the_same_size_is_told),
        shell_test(a_book_of_files_needs_no_seed),
        shell_test(mistakes_are_refused),
        shell_test(the_tables_of_the_first_release_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
