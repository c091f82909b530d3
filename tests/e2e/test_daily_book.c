/* Books with a [calendar]: their dates, their months, and revising them. */
#include "support/book_files.h"

#define FROM(date) "[book]\nseed = 1\n[calendar]\nfrom = " date "\n"
#define WEEK "[monday]\nlevel = easy\nsize = 7x7\n[friday]\nlevel = medium\nsize = 7x7\n"
#define LEAP_WEEKS FROM("2028-02-21") "to = 2028-03-06\n" WEEK

/* The cells of some columns of out/puzzles.tsv, a row to a line. */
static const char *columns(Shell *shell, const char *names)
{
    return shell_ok(shell,
                    "awk -F '\\t' -v names='%s' 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; "
                    "n = split(names, name, \" \"); next } { for (i = 1; i <= n; i++) "
                    "printf \"%%s%%s\", $at[name[i]], i < n ? \" \" : \"\\n\" }' out/puzzles.tsv",
                    names);
}

static void weekdays_give_each_date_its_level(void **state)
{
    Shell *shell = *state;
    book_build(
        shell, LEAP_WEEKS,
        "--set calendar.skip=2028-02-25 --set book.chapter_openers=yes --set book.cover_page=yes");
    assert_null(strstr(shell->err, "warning"));
    assert_string_equal(columns(shell, "id calendar_date chapter level"),
                        "1 2028-02-21 monday easy\n2 2028-02-28 monday easy\n"
                        "3 2028-03-03 friday medium\n4 2028-03-06 monday easy\n");
    g_auto(GStrv) texts = book_texts(shell, "out/book.pdf");
    assert_true(book_page_with(texts, 1, " 2028 February 21 February – 28 February "));
    assert_true(book_page_with(texts, 1, " 2028 March 3 March – 6 March Easy · Medium "));

    g_autofree char *by_number = g_strdup(shell_ok(shell, "suguru solve out/puzzles.tsv --id 3"));
    assert_string_equal(shell_ok(shell, "suguru solve out/puzzles.tsv --id 2028-03-03"), by_number);
}

static void chapters_share_the_dates_and_months_name_their_year(void **state)
{
    Shell *shell = *state;
    book_build(shell,
               FROM("2027-12-29") "days = 6\n[easy]\n[medium]\ncount = 1\n"
                                  "[chapter Mixed]\nlevel = easy to medium\n",
               "--set book.language=es");
    assert_string_equal(columns(shell, "calendar_date level"),
                        "2027-12-29 easy\n2027-12-30 easy\n2027-12-31 easy\n2028-01-01 medium\n"
                        "2028-01-02 easy\n2028-01-03 medium\n");
    g_auto(GStrv) texts = book_texts(shell, "out/book.pdf");
    assert_int_equal(book_page_with(texts, 1, " Diciembre de 2027 "), 2);
    assert_true(book_page_with(texts, 3, " Enero de 2028 "));
}

static void dates_name_puzzles_hints_and_answers(void **state)
{
    book_build(*state, FROM("2028-02-01") "days = 30\n[easy]\n[answers]\nhints = yes\n",
               "--set book.language=fr --set page.size=a4 --set page.per_page=4");
    g_auto(GStrv) texts = book_texts(*state, "out/book.pdf");
    assert_true(g_regex_match_simple(" Février \\d+ .* Mars \\d+ 1er mars ", texts[1], 0, 0));
    assert_null(strstr(texts[1], "29 février"));
    int puzzle = book_page_with(texts, 1, " Mardi 29 février Facile ");
    assert_true(puzzle);
    int hint = book_page_with(texts, puzzle + 1, " 29 février ");
    g_autofree char *answer = g_strdup_printf(" 29 février p. %d ", puzzle);
    assert_in_range(hint, puzzle + 1, book_page_with(texts, 1, answer) - 1);
}

static void own_pages_and_openings_go_to_the_next_month(void **state)
{
    Shell *shell = *state;
    book_build(shell,
               FROM("2027-01-30") "skip = 2027-02-02 to 2027-02-28\n"
                                  "[easy]\ncount = 4\ntext = Once only\n[text Pause]\ntext = Tea\n"
                                  "[medium]\ncount = 1\ntext = Lost\n",
               "--set book.contents=no");
    assert_contains(shell->err, "none starts within [medium]");
    g_auto(GStrv) texts = book_texts(shell, "out/book.pdf");
    int opener = book_page_with(texts, 1, " Once only ");
    assert_contains(texts[opener - 1], " January ");
    assert_false(book_page_with(texts, opener + 1, " Once only "));
    assert_int_equal(book_page_with(texts, 1, " Tea "), book_page_with(texts, 1, " March ") + 1);
}

static void kept_dates_stay_when_the_range_moves(void **state)
{
    Shell *shell = *state;
    book_build(shell, LEAP_WEEKS, "");
    g_autofree char *before = g_strdup(columns(shell, "calendar_date puzzle"));
    /* As a spreadsheet would leave it: sorted otherwise, and with American dates. */
    shell_ok(shell, "{ head -1 out/puzzles.tsv; tail -n +2 out/puzzles.tsv | tac | "
                    "sed -E 's#2028-(..)-(..)#\\1/\\2/2028#'; } > kept.tsv");
    book_build(shell, LEAP_WEEKS, "--keep kept.tsv --seed 5 --set calendar.from=2028-02-14");
    assert_true(g_str_has_suffix(columns(shell, "calendar_date puzzle"), before));

    shell_ok(shell, "cp out/puzzles.tsv kept.tsv");
    static const char *const REQUESTS[][2] = {{"2028-02-25", "2028-02-25\n"},
                                              {"2028-03", "2028-03-03\n2028-03-06\n"},
                                              {"2", "2028-02-18\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(REQUESTS); i++) {
        g_autofree char *flags = g_strconcat("--keep kept.tsv --set calendar.from=2028-02-14 "
                                             "--replace ",
                                             REQUESTS[i][0], NULL);
        book_build(shell, LEAP_WEEKS, flags);
        assert_string_equal(shell_ok(shell,
                                     "awk -F '\\t' 'NR == FNR { old[$2]; next } !($2 in old)' "
                                     "kept.tsv out/puzzles.tsv | grep -o '2028-..-..'"),
                            REQUESTS[i][1]);
    }
}

static void a_table_of_other_dates_is_refused(void **state)
{
    Shell *shell = *state;
    book_build(shell, LEAP_WEEKS, "");
    shell_ok(shell, "mv out first");
    assert_contains(
        book_refused(shell, FROM("2029-01-01") "days = 7\n" WEEK, "--keep first/puzzles.tsv"),
        "none of the calendar's dates");
    assert_contains(
        book_refused(shell, LEAP_WEEKS, "--puzzles first/puzzles.tsv --set calendar.to=2028-03-10"),
        "no puzzle for 2028-03-10");
    assert_contains(
        book_refused(shell, LEAP_WEEKS, "--puzzles first/puzzles.tsv --set calendar.to=2028-03-03"),
        "no place for the puzzle of 2028-03-06");
    assert_contains(
        book_refused(shell, LEAP_WEEKS, "--keep first/puzzles.tsv --set friday.level=hard"),
        "--replace friday");
}

/* With one seed, the two would have the same puzzle on each date. */
static void a_newspaper_and_a_book_keep_or_exclude_one_another(void **state)
{
    Shell *shell = *state;
    book_build(shell, LEAP_WEEKS, "");
    shell_write(shell, "paper.ini", LEAP_WEEKS);
    shell_ok(shell, "mv out first && suguru build paper.ini -o paper --set book.kind=newspaper "
                    "--set book.exclude=first/puzzles.tsv");
    assert_string_equal(shell_ok(shell, "cut -f2 {first,paper}/puzzles.tsv | sort | uniq -d"),
                        "puzzle\n");
    book_build(shell, LEAP_WEEKS, "--keep paper/puzzles.tsv");
    shell_ok(shell, "diff <(cut -f2 out/puzzles.tsv) <(cut -f2 paper/puzzles.tsv)");
}

static void weekdays_take_turns_at_one_file(void **state)
{
    Shell *shell = *state;
    shell_ok(shell, "suguru generate --level easy --count 4 --seed 1 > own.tsv");
    static const char SPEC[] =
        FROM("2028-02-21") "days = 14\n[monday]\nfile = own.tsv\n[friday]\nfile = own.tsv\n";
    assert_contains(book_refused(shell, SPEC, "--set calendar.days=15"), "no puzzle left");
    book_build(shell, SPEC, "");
    shell_ok(shell, "diff <(cut -f2 out/puzzles.tsv) <(cut -f2 own.tsv)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(weekdays_give_each_date_its_level),
        shell_test(chapters_share_the_dates_and_months_name_their_year),
        shell_test(dates_name_puzzles_hints_and_answers),
        shell_test(own_pages_and_openings_go_to_the_next_month),
        shell_test(kept_dates_stay_when_the_range_moves),
        shell_test(a_table_of_other_dates_is_refused),
        shell_test(a_newspaper_and_a_book_keep_or_exclude_one_another),
        shell_test(weekdays_take_turns_at_one_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
