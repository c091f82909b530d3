/* A newspaper with several puzzles a day, serial numbers and prizes, over two deliveries. */
#include <stdbool.h>

#include "support/shell.h"

/* 1 January 2027 is a Friday. */
#define WEEK                                                                                       \
    "[friday]\nlevel = easy, medium\nsize = 5, 6\n[saturday]\nlevel = medium\nprize = 4\n"         \
    "[sunday]\nlevel = easy\n"

static Shell *with_spec(void **state, const char *to, const char *rest)
{
    g_autofree char *text =
        g_strdup_printf("[book]\nkind = newspaper\nseed = 5\n[calendar]\nfrom = 2027-01-01\n"
                        "first_issue = 2027-01-01\nto = 2027-01-%s\n%s\n",
                        to, rest);
    shell_write(*state, "paper.ini", text);
    return *state;
}

static const char *words(Shell *shell, const char *name)
{
    return shell_ok(shell, "pdftotext -raw %s - | tr '\\n\\f' '  '", name);
}

/* By the last digits that its answer box draws. */
static bool shows_solution(Shell *shell, const char *name, const char *id)
{
    return shell_run(shell,
                     "digits() { pdftotext -raw $1 - | grep -v Winning | tr -cd 1-9; }; "
                     "[[ $(digits %s) = *$(digits one/%s-answer*.pdf | tail -c 20)* ]]",
                     name, id) == 0;
}

static void each_solution_is_printed_once_and_a_prize_waits(void **state)
{
    Shell *shell = with_spec(state, "03",
                             "first_number = 100\n" WEEK "[prize]\ntext = Quote {number}.\n"
                             "[output]\nformats = pdf, json, html");
    shell_ok(shell, "suguru build paper.ini -o one");
    assert_contains(words(shell, "one/2027-01-01-2.pdf"), "Suguru No. 101");
    assert_false(shows_solution(shell, "one/2027-01-01-2.pdf", "2027-01-01"));
    assert_true(shows_solution(shell, "one/2027-01-02.pdf", "2027-01-01"));
    assert_true(shows_solution(shell, "one/2027-01-02.pdf", "2027-01-01-2"));
    assert_contains(words(shell, "one/2027-01-02.pdf"),
                    "Quote 102. The solution appears on Saturday 9 January.");
    assert_false(shows_solution(shell, "one/2027-01-03.pdf", "2027-01-02"));
    assert_contains(shell_ok(shell, "grep '\"id\":\"2027-01-02' one/puzzles.json"),
                    "\"solution\":null,\"solution_date\":\"2027-01-09\"");
    assert_contains(shell_ok(shell, "sed 's/{\"id\"/\\n/g' one/play.html | grep '^:\"2027-01-02'"),
                    "\"held\":\"2027-01-09\",\"isSealed\":true}");
    assert_string_equal(shell_ok(shell, "echo one/*-02-answer*"),
                        "one/2027-01-02-answer-hold-until-2027-01-09.pdf\n");
    const char *winning =
        "pdftotext -raw %s - | tr -s '\\n ' ' ' | grep -o 'Winning numbers: . . . .'";
    g_autofree char *digits = g_strdup(shell_ok(shell, winning, "one/proof.pdf"));
    assert_contains(digits, "Winning");

    /* With another seed, the earlier solutions can come only from the table. */
    shell_ok(shell, "suguru build paper.ini -o two --seed 6 --set book.exclude=one/puzzles.tsv "
                    "--set calendar.from=2027-01-04 --set calendar.to=2027-01-09");
    assert_null(strstr(shell->err, "warning"));
    assert_true(shows_solution(shell, "two/2027-01-08.pdf", "2027-01-03"));
    assert_true(shows_solution(shell, "two/2027-01-09.pdf", "2027-01-02"));
    assert_contains(words(shell, "two/2027-01-09.pdf"), "Suguru No. 106");
    assert_contains(shell->out, "Prize solution No. 102");
    assert_string_equal(shell_ok(shell, winning, "two/2027-01-09.pdf"), digits);
    assert_contains(shell_ok(shell, "cat two/puzzles.json"),
                    "{\"id\":\"2027-01-02\",\"solution_date\":\"2027-01-09\",\"solution\":[[");
}

static void a_second_puzzle_is_added_kept_and_replaced_alone(void **state)
{
    Shell *shell = with_spec(state, "01", "[friday]\nlevel = easy\n[answers]\nplace = none");
    shell_ok(shell, "suguru build paper.ini -o one && printf '[output]\\nfile_names = S{day}' >> "
                    "paper.ini && suguru build paper.ini -o two --set friday.count=2 && "
                    "test -f two/S01.pdf -a -f two/S01-2.pdf && "
                    "head -2 two/puzzles.tsv | cmp - one/puzzles.tsv");
    static const char *const ids[] = {"2027-01-01", "2027-01-01-2"};
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++) {
        shell_ok(shell,
                 "id=%s; suguru solve two/puzzles.tsv --id $id && suguru build paper.ini -o $id "
                 "--set friday.count=2 --keep two/puzzles.tsv --replace $id",
                 ids[i]);
        shell_ok(shell,
                 "cut -f1,2 %s/puzzles.tsv | grep -vxFf <(cut -f1,2 two/puzzles.tsv) | cut -f1",
                 ids[i]);
        assert_string_equal(g_strchomp(shell->out), ids[i]);
    }
}

static void numbers_count_only_what_is_published(void **state)
{
    Shell *shell = with_spec(state, "31",
                             "first_number = 7\nskip = 2027-01-15\n"
                             "[friday]\nlevel = easy\nweeks = 1, 3, last\n"
                             "[sunday]\nlevel = easy\nweeks = second\n[answers]\nplace = none\n"
                             "[output]\nfile_names = {day}-{number}");
    shell_ok(shell, "suguru build paper.ini -o one --set 'book.title=Cage {number}'");
    assert_string_equal(shell_ok(shell, "cd one; echo [0-9]*"), "01-7.pdf 10-8.pdf 29-9.pdf\n");
    assert_contains(words(shell, "one/10-8.pdf"), "Cage 8 Sunday");
    assert_contains(words(shell, "one/proof.pdf"), "Cage 7–9");
    shell_ok(shell, "sed -i /^skip/d paper.ini && suguru build paper.ini --check "
                    "--set book.exclude=one/puzzles.tsv --set calendar.from=2027-02-01 "
                    "--set calendar.to=2027-02-07");
    assert_contains(shell->err, "the numbers count a puzzle on 2027-01-15, which is in no table");
}

static void a_wide_panel_is_lower_than_it_is_wide(void **state)
{
    Shell *shell = with_spec(state, "02",
                             "[panel]\nwidth = 30 picas\nsolution_page = B7\n"
                             "[answers]\nwidth = 2in\nheight = 3in");
    shell_write(shell, "logo.svg",
                "<svg xmlns='http://www.w3.org/2000/svg' width='30' height='10'>"
                "<rect width='30' height='10'/></svg>");
    shell_ok(shell,
             "suguru build paper.ini -o . --set book.language=en-US --set book.logo=logo.svg");
    const char *size = "pdfinfo %s | awk '/^Page size/ {print $3, $5}'";
    assert_string_equal(shell_ok(shell, size, "2027-01-02-answer.pdf"), "144 216\n");
    g_autofree char *first = g_strdup(shell_ok(shell, size, "2027-01-01.pdf"));
    assert_string_equal(shell_ok(shell, size, "2027-01-02.pdf"), first);
    assert_true(g_str_has_prefix(first, "360 "));
    assert_in_range((int)g_ascii_strtod(first + strlen("360 "), NULL), 280, 340);
    assert_contains(words(shell, "2027-01-02.pdf"), "Saturday, January 2, 2027");
    assert_contains(shell->out, "Previous solution January 1");
    assert_contains(shell->out, "Solution on page B7");
    assert_contains(words(shell, "proof.pdf"), "Solution on page B7");
}

static void a_wide_panel_needs_no_heading(void **state)
{
    Shell *shell = with_spec(state, "02",
                             "[friday]\nlevel = easy\ncount = 2\n[saturday]\nlevel = easy\n"
                             "[panel]\nwidth = 107mm\ntitle = no\ndate = no\nlevel = no\n"
                             "[style]\ntext_size = 14pt");
    shell_ok(shell, "suguru build paper.ini -o one");
    assert_contains(words(shell, "one/2027-01-02.pdf"), "Previous solution");
}

static void a_code_may_be_reduced_in_the_proof(void **state)
{
    Shell *shell = with_spec(state, "01", "[friday]\nlevel = easy\n[panel]\nwidth = 260mm");
    shell_ok(shell, "suguru build paper.ini -o one --set book.play_url=https://example.com/p");
    assert_null(strstr(words(shell, "one/proof.pdf"), "100%"));
}

static void a_prize_is_settled_as_its_readers_were_told(void **state)
{
    Shell *shell = with_spec(state, "03", WEEK "[edition plain]\nsaturday.prize = 0");
    shell_ok(shell, "suguru build paper.ini -o one && grep '4 cells until 2027-01-09' one/*.tsv");
    g_autofree char *winning = g_strdup(shell_ok(
        shell,
        "pdftotext one/2027-01-02-answer*.pdf - | grep -o 'Winning numbers.*' | tr -d '\\n'"));
    const char *next =
        "suguru build paper.ini -o two --set book.exclude=one/puzzles.tsv --set "
        "calendar.from=2027-01-08 --set calendar.to=2027-01-09 --set answers.place=none";
    shell_ok(shell, "%s --set prize.days=1 --set saturday.prize=2", next);
    assert_contains(words(shell, "two/2027-01-09.pdf"), winning);
    assert_contains(shell->out, "Prize solution 2 January");
    assert_null(strstr(words(shell, "two/plain/2027-01-09.pdf"), "2 January"));

    /* Sunday's solution is due at once, though Sundays now have a prize. */
    shell_ok(shell, "%s --set sunday.prize=3", next);
    assert_contains(words(shell, "two/2027-01-08.pdf"), "Previous solution 3 January");

    shell_ok(shell, "%s --check --set calendar.first_issue=2027-01-08", next);
    assert_contains(shell->err, "no panel has the solution of 2027-01-03");
    assert_int_equal(shell_run(shell, "sed -i 's/cells until/by/' one/puzzles.tsv; %s", next), 1);
    assert_contains(shell->err, "one/puzzles.tsv:4: prize_terms is \"4 by 2027-01-09\"");
}

static void a_prize_gives_its_date_once_and_its_numbers_together(void **state)
{
    Shell *shell =
        with_spec(state, "01", "[friday]\nlevel = easy\nprize = 4\n[answers]\nwidth = 30mm");
    shell_ok(shell, "suguru build paper.ini -o one");
    assert_string_equal(shell_ok(shell, "pdftotext one/2027-01-01.pdf - | grep -c appears"), "1\n");
    shell_ok(shell, "pdftotext -layout one/*-answer*.pdf - | grep -A1 'numbers:$' | tr -d ' ' | "
                    "grep -x '[1-5]\\{4\\}'");
}

static void mistakes_name_their_line(void **state)
{
    static const char *const cases[][2] = {
        {"[friday]\nlevel = easy\ncount = 52",
         "paper.ini:10: [friday] asks for 52 puzzles on each"},
        {"[friday]\nlevel = easy\nweeks = 6",
         "paper.ini:10: weeks: \"6\" is not one of the choices"},
        {"[answers]\nwidth = 1in", "paper.ini:9: a width of 25.4 mm is too narrow"},
        {"[friday]\nlevel = easy\nsize = 9\nprize = 4\n[panel]\nwidth = 45mm", "size or no prize"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Shell *shell = with_spec(state, "03", cases[i][0]);
        assert_int_equal(shell_run(shell, "suguru build paper.ini --check"), 2);
        assert_contains(shell->err, cases[i][1]);
    }
}

static void a_book_takes_weeks_but_one_puzzle_a_day(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "book.ini",
                "[calendar]\nfrom = 2027-01-01\nto = 2027-02-28\n[friday]\nlevel = easy\n"
                "weeks = last\n");
    assert_string_equal(
        shell_ok(shell, "suguru build book.ini >&2 && grep -o '2027-..-..' book/puzzles.tsv"),
        "2027-01-29\n2027-02-26\n");
    static const char *const cases[][2] = {{"count=2", "a book has one puzzle a day"},
                                           {"level=easy,hard", "which has one puzzle a day"},
                                           {"prize=4", "prize is for a newspaper"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_int_equal(shell_run(shell, "suguru build book.ini --set friday.%s", cases[i][0]), 2);
        assert_contains(shell->err, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(each_solution_is_printed_once_and_a_prize_waits),
        shell_test(a_second_puzzle_is_added_kept_and_replaced_alone),
        shell_test(numbers_count_only_what_is_published),
        shell_test(a_wide_panel_is_lower_than_it_is_wide),
        shell_test(a_wide_panel_needs_no_heading),
        shell_test(a_code_may_be_reduced_in_the_proof),
        shell_test(a_prize_is_settled_as_its_readers_were_told),
        shell_test(a_prize_gives_its_date_once_and_its_numbers_together),
        shell_test(mistakes_name_their_line),
        shell_test(a_book_takes_weeks_but_one_puzzle_a_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
