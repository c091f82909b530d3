/* What a rebuild keeps of the user's, and what it says has changed. */
#include "support/shell.h"

#define BOOK "[book]\nseed = 7\n[easy]\ncount = 4\n[medium]\ncount = 3\n"
#define PAPER                                                                                      \
    "[book]\nkind = newspaper\nseed = 1\n[calendar]\nfrom = 2027-01-04\nto = 2027-01-09\n"         \
    "first_issue = 2027-01-04\n"
#define CLASS "[book]\nkind = worksheet\nseed = 1\n[class]\nroster = names\n[easy]\ncount = 2\n"
#define KEEP "suguru build a.ini --keep a/puzzles.tsv "
#define PNG "--set output.formats=pdf,png --set output.dpi=50 "

static Shell *built(void **state, const char *spec)
{
    shell_write(*state, "a.ini", spec);
    shell_write(*state, "names", "Ann\nBob\n");
    shell_ok(*state, "suguru build a.ini");
    return *state;
}

static const char *changes(Shell *shell, const char *command)
{
    return shell_ok(shell, "set -o pipefail; %s 2>&1 | sed -n '/^Changes/,$p' | cut -c 10-",
                    command);
}

static void assert_no_backup(Shell *shell)
{
    assert_string_equal(shell_ok(shell, "find . -name '*backup*'"), "");
}

/* Adds a column, with "PREFIX" and the id in each cell. */
static void add_column(Shell *shell, const char *path, const char *heading, const char *prefix)
{
    shell_ok(shell, "sed -i -E -e '1s/$/\t%s/' -e '2,$s/^([^\t]*).*/&\t%s\\1/' %s", heading, prefix,
             path);
}

static void columns_travel_with_their_puzzles(void **state)
{
    Shell *shell = built(state, BOOK);
    add_column(shell, "a/puzzles.tsv", "Note", "was ");
    add_column(shell, "a/puzzles.tsv", "Score", "=");
    shell_ok(shell, "suguru build a.ini && cp a/puzzles.tsv once && suguru build a.ini && "
                    "cmp once a/puzzles.tsv");
    assert_no_backup(shell);
    shell_ok(shell, KEEP "--set easy.count=5");
    assert_string_equal(shell_ok(shell, "cut -f 1,11- a/puzzles.tsv | sed -n '1p;5,7p'"),
                        "id\tNote\tScore\n4\twas 4\t'=4\n5\t\t\n6\twas 5\t'=5\n");
}

static void an_older_table_keeps_a_column_that_the_user_called_effort(void **state)
{
    Shell *shell = built(state, BOOK);
    shell_ok(shell, "cut -f 1-9 a/puzzles.tsv > old && mv old a/puzzles.tsv");
    add_column(shell, "a/puzzles.tsv", "Effort", "good ");
    shell_ok(shell, "suguru build a.ini && suguru build a.ini");
    assert_no_backup(shell);
    assert_string_equal(shell_ok(shell, "cut -f 8-9,11 a/puzzles.tsv | head -n 2"),
                        "chapter\tseed\tEffort\neasy\t7\tgood 1\n");
}

static void the_folder_wins_over_a_given_table(void **state)
{
    Shell *shell = built(state, BOOK);
    shell_ok(shell, "cp a/puzzles.tsv copy");
    add_column(shell, "copy", "note", "copy ");
    add_column(shell, "copy", "Tester", "t");
    shell_ok(shell, "sed -i -e '1s/$/\tNote/' -e '2s/$/\tfolder/' a/puzzles.tsv && "
                    "suguru build a.ini --puzzles - < copy");
    assert_string_equal(shell_ok(shell, "cut -f 11- a/puzzles.tsv | head -n 3"),
                        "Note\tTester\nfolder\tt1\ncopy 2\tt2\n");
    assert_string_equal(shell_ok(shell, "suguru build a.ini --keep copy -o b && "
                                        "cut -f 11- b/puzzles.tsv | head -n 2"),
                        "note\tTester\ncopy 1\tt1\n");
    assert_no_backup(shell);
}

static void a_trip_through_a_spreadsheet_changes_nothing(void **state)
{
    Shell *shell = built(state, PAPER);
    shell_ok(shell,
             "awk -F '\\t' -v OFS=';' 'NR == 1 { $1 = \"Sent;\" $1; print; next } "
             "{ split($1, d, \"-\"); $1 = \"\\\"Zoë; \" d[3] \"\\\";\" d[3] \".\" d[2] \".\" d[1]; "
             "$3 = sprintf(\"%%.2E\", $3); $5 = $5 \",0\"; row[NR] = $0 } "
             "END { for (i = NR; i > 1; i--) print row[i] }' a/puzzles.tsv | "
             "iconv -f utf-8 -t utf-16 > saved && mv saved a/puzzles.tsv");
    assert_string_equal(changes(shell, "suguru build a.ini"),
                        "nothing changed since the last build\n");
    assert_string_equal(shell_ok(shell, "cut -f 1,11 a/puzzles.tsv | head -n 2"),
                        "id\tSent\n2027-01-04\tZoë; 04\n");
    assert_no_backup(shell);
}

static void the_table_is_kept_when_it_says_more(void **state)
{
    static const struct {
        const char *edit, *flags, *why;
    } cases[] = {
        {"2s/$/\tno heading/", "", "had notes that have no place in the new one;"},
        {"1i My first book", "", "had a title or other lines of your own;"},
        {"$a # checked", "", "had a title or other lines of your own;"},
        {"2s/\teasy\t/\ttoo hard\t/", "", "had other grades or solutions;"},
        {"2s/^1/100/", "", "had other ids for the same puzzles;"},
        {"2s/:/?/", "", "had text that cannot be read as puzzles;"},
        {"2s/^/\"/", "", "had text that cannot be read as puzzles;"},
        {"1s/$/\tNote/;$s/$/\tgood/", "--keep a/puzzles.tsv --set medium.count=2",
         "had puzzles that the new one lacks, and notes that"},
    };
    Shell *shell = built(state, BOOK);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        shell_ok(shell,
                 "sed -i '%s' a/puzzles.tsv && cp a/puzzles.tsv edited && "
                 "suguru build a.ini %s && cmp edited a/puzzles-backup-%zu.tsv",
                 cases[i].edit, cases[i].flags, i + 1);
        assert_contains(shell->err, cases[i].why);
    }
}

static void a_sorted_roster_leaves_a_record_of_who_had_what(void **state)
{
    Shell *shell = built(state, CLASS);
    shell_ok(shell,
             "sed -i -e s/Ann/Tom/ -e s/Bob/Ann/ -e s/Tom/Bob/ a/puzzles.tsv && "
             "cp a/puzzles.tsv before && suguru build a.ini && cmp before a/puzzles-backup-1.tsv");
    assert_contains(shell->err, "had other pupils for the same puzzles;");
    assert_contains(shell->err, "-2 (was Bob, now Ann)");
    shell_ok(shell, "cp a/puzzles.tsv before && sort -r -o names names && suguru build a.ini && "
                    "cmp <(sort before) <(sort a/puzzles.tsv)");
}

static void the_users_files_are_kept(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "a.ini", BOOK);
    shell_ok(shell, "echo mine > book.pdf && suguru build a.ini -o .");
    assert_contains(
        shell->err,
        "book.pdf was not among the last build's files; it is kept as book-backup-1.pdf");
    assert_null(strstr(shell->err, "Changes"));
    shell_ok(shell, "echo edited > book.pdf && suguru build a.ini -o .");
    assert_contains(shell->err,
                    "book.pdf was changed after the last build; it is kept as book-backup-2.pdf");
    assert_string_equal(changes(shell, "rm .suguru-files && suguru build a.ini -o ."),
                        "nothing changed since the last build\n");
    assert_string_equal(
        shell_ok(shell, "suguru build a.ini -o . --set book.title=Other && cat *backup*"),
        "mine\nedited\n");
}

static void many_backups_take_one_line(void **state)
{
    Shell *shell = built(state, BOOK);
    shell_ok(shell, "suguru build a.ini " PNG "&& echo mine | tee a/grids/00?.png");
    assert_string_equal(
        shell_ok(shell, "suguru build a.ini " PNG "2>&1 | grep backup"),
        "a: warning: each of 7 earlier files was changed after the last build; they are kept as "
        "grids/001-backup-1.png, grids/002-backup-1.png, grids/003-backup-1.png "
        "and 4 more with \"-backup-\" in their names\n");
    assert_string_equal(shell_ok(shell, "suguru build a.ini && cat a/grids/* | wc -l"), "7\n");
}

static void a_file_that_the_spec_names_is_not_lost(void **state)
{
    Shell *shell = built(state, BOOK);
    shell_ok(shell, "suguru build a.ini " PNG "&& cp a/grids/001.png logo && "
                    "suguru build a.ini --seed 8 " PNG "--set book.logo=a/grids/001.png && "
                    "cmp logo a/grids/001-backup-1.png");
    assert_contains(shell->err, "grids/001.png was read by this build");
    assert_string_equal(
        shell_ok(shell,
                 "suguru build a.ini --set book.logo=$PWD/a/../a/grids/001.png && ls a/grids"),
        "001-backup-1.png\n001.png\n");
}

static void a_book_tells_its_changes(void **state)
{
    Shell *shell = built(state, BOOK);
    assert_null(strstr(shell->err, "Changes"));
    assert_string_equal(changes(shell, KEEP "--check"), "no puzzle would change\n");
    assert_string_equal(changes(shell, KEEP "--set book.title=Other"),
                        "the puzzles are the same\nfiles to send again: book.pdf\n");
    const char *puzzles = "puzzles added: 5-6\npuzzles replaced: 2, 7 is now 9\n"
                          "puzzles renumbered: 5-6 are now 7-8\n";
    assert_string_equal(changes(shell, KEEP "--set easy.count=6 --replace 2 --replace 7 --check"),
                        puzzles);
    assert_contains(changes(shell, KEEP "--set easy.count=6 --replace 2 --replace 7"), puzzles);
    assert_string_equal(changes(shell, KEEP "--set easy.count=6 --set medium.count=1"),
                        "puzzles dropped: 8-9\nfiles to send again: book.pdf\n");
}

static void a_late_holiday_changes_the_next_day(void **state)
{
    Shell *shell = built(state, PAPER);
    assert_string_equal(changes(shell, KEEP "--set calendar.skip=2027-01-06"),
                        "puzzles dropped: 2027-01-06\n"
                        "files to send again: 2027-01-07.pdf, proof.pdf\n"
                        "files no longer made: 2027-01-06.pdf, 2027-01-06-answer.pdf\n");
    assert_contains(
        changes(shell, KEEP "--set calendar.skip=2027-01-06 --set calendar.to=2027-01-14"),
        "new files: 2027-01-10.pdf to 2027-01-14.pdf (5 files),\n"
        "  2027-01-10-answer.pdf to 2027-01-14-answer.pdf (5 files)\n");
}

static void editions_are_covered_too(void **state)
{
    Shell *shell = built(state, BOOK "[edition small]\npage.size = a5\n");
    assert_contains(changes(shell, "echo mine > a/small/book.pdf && " KEEP "--replace 1"),
                    "files to send again: book.pdf, small/book.pdf\n");
    assert_string_equal(shell_ok(shell, "cat a/small/book-backup-1.pdf"), "mine\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(columns_travel_with_their_puzzles),
        shell_test(an_older_table_keeps_a_column_that_the_user_called_effort),
        shell_test(the_folder_wins_over_a_given_table),
        shell_test(a_trip_through_a_spreadsheet_changes_nothing),
        shell_test(the_table_is_kept_when_it_says_more),
        shell_test(a_sorted_roster_leaves_a_record_of_who_had_what),
        shell_test(the_users_files_are_kept),
        shell_test(many_backups_take_one_line),
        shell_test(a_file_that_the_spec_names_is_not_lost),
        shell_test(a_book_tells_its_changes),
        shell_test(a_late_holiday_changes_the_next_day),
        shell_test(editions_are_covered_too),
    };
    return cmocka_run_group_tests_name("rebuild", tests, NULL, NULL);
}
