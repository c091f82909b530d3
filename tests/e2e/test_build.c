/* What `suguru build` promises about which puzzles a book gets. */
#include "support/shell.h"

#define SPEC "[book]\nseed = 7\n[easy]\ncount = 4\n[chapter Hard wrok]\nlevel = hard\ncount = 3\n"

static void the_summary_names_levels_files_and_seed(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "a.ini", SPEC);
    assert_string_equal(shell_ok(shell, "suguru build a.ini"), "");
    assert_contains(shell->err, "7: 4 easy, 3 hard");
    assert_contains(shell->err, "Seed     7\n");
    g_autofree char *summary = g_strdup(shell->err);
    assert_contains(summary, shell_ok(shell, "pdfinfo a/book.pdf | "
                                             "awk '/^Pages/ { printf \" %%d pages\", $2 }'"));
}

static void check_writes_nothing(void **state)
{
    shell_write(*state, "a.ini", SPEC);
    assert_contains(shell_ok(*state, "suguru build a.ini --check"), "book.pdf");
    assert_int_equal(shell_run(*state, "suguru build a.ini --set easy.count=none"), 2);
    assert_string_equal(shell_ok(*state, "ls -A"), "a.ini\n");
}

static void the_bytes_do_not_depend_on_jobs_or_locale(void **state)
{
    shell_write(*state, "a.ini", SPEC "[output]\nformats = pdf, png, html\ndpi = 50\n");
    shell_ok(*state,
             "suguru build a.ini -o one --jobs 1 && "
             "LC_ALL=C TZ=Asia/Tokyo suguru build a.ini -o five --jobs 5 && diff -r one five");
}

static void a_spec_on_standard_input_builds_as_in_a_file(void **state)
{
    shell_write(*state, "a.ini",
                "[book]\nseed = 7\ntemplate = paperback\n[page]\nsize = a4\n[easy]\ncount = 40\n");
    shell_ok(*state, "suguru build a.ini && suguru build - -o b < a.ini && diff -r a b");
}

static void an_introduction_may_come_through_a_pipe(void **state)
{
    shell_write(*state, "a.ini", SPEC);
    assert_contains(shell_ok(*state, "echo Read only once | "
                                     "suguru build a.ini --set book.introduction=/dev/stdin && "
                                     "pdftotext a/book.pdf -"),
                    "Read only once");
}

static void the_status_tells_a_wrong_spec_from_a_failed_job(void **state)
{
    static const struct {
        const char *flags;
        int status;
    } cases[] = {
        {"--set style.font=Nonesuch", 2},
        {"--set output.formats=gif", 2},
        {"--set page.size=a6 --set page.per_page=12", 2},
        {"--set output.formats=png --set page.size=500x500mm --set output.dpi=1200", 1},
        {"--puzzles a.ini", 1},
    };
    shell_write(*state, "a.ini", SPEC);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_int_equal(shell_run(*state, "suguru build a.ini %s", cases[i].flags),
                         cases[i].status);
}

static void a_drawn_seed_is_recorded_and_makes_the_book_again(void **state)
{
    shell_write(*state, "a.ini", "[easy]\ncount = 3\n");
    shell_ok(*state, "suguru build a.ini 2> said && seed=$(tail -n 1 a/puzzles.tsv | cut -f 9) && "
                     "grep \"put seed = $seed\" said && "
                     "suguru build a.ini -o b --seed $seed && diff -r a b");
}

static void the_ending_that_notepad_hides_is_pointed_out(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "a.ini.txt", SPEC);
    assert_int_equal(shell_run(shell, "suguru build a.ini"), 2);
    assert_contains(shell->err, "did you mean \"a.ini.txt\"?");
    assert_contains(shell_ok(shell, "suguru build a.ini.txt --check"), "Files    in a\n");
}

static void one_chapter_leaves_the_others_alone(void **state)
{
    /* Grids so small that the chapters would collide, if they did not keep apart. */
    shell_write(*state, "a.ini",
                "[book]\nseed = 7\n[chapter A]\nlevel = easy\nsize = 3x3\ncount = 2\n"
                "[chapter B]\nlevel = easy\nsize = 3x3\ncount = 20\n");
    shell_ok(*state,
             "sed -e 's/count = 2$/count = 20/' -e 's/chapter B/chapter C/' a.ini > b.ini && "
             "suguru build a.ini && suguru build b.ini --set book.title=Other && "
             "diff <(tail -n 20 a/puzzles.tsv | cut -f 2) "
             "<(tail -n 20 b/puzzles.tsv | cut -f 2)");
}

static void efforts_rise_within_a_chapter(void **state)
{
    shell_write(*state, "a.ini", "[book]\nseed = 7\n[hard]\ncount = 12\nramp = no\n");
    shell_ok(*state, "suguru build a.ini && tail -n +2 a/puzzles.tsv | cut -f 10 | sort -cn");
}

static void a_second_volume_repeats_nothing(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "a.ini", SPEC);
    shell_ok(shell,
             "suguru build a.ini && suguru build a.ini -o b --set book.exclude=a/puzzles.tsv");
    assert_string_equal(shell_ok(shell, "cut -f 3 [ab]/puzzles.tsv | sort | uniq -d"),
                        "solution\n");
    assert_int_equal(shell_run(shell, "suguru build a.ini --set book.exclude=a/puzzles.tsv"), 2);
    assert_contains(shell->err, "would replace");
    assert_int_equal(shell_run(shell, "suguru build a.ini -o b --puzzles a/puzzles.tsv "
                                      "--set book.exclude=a/puzzles.tsv"),
                     1);
    assert_contains(shell->err,
                    "a/puzzles.tsv:2: this puzzle repeats a/puzzles.tsv:2, which exclude");
}

static void a_typo_is_mended_without_changing_a_puzzle(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "a.ini", SPEC);
    shell_ok(shell, "suguru build a.ini && cut -f 1-7,9 a/puzzles.tsv > before && "
                    "sed -i -e s/wrok/work/ -e /seed/d a.ini && "
                    "suguru build a.ini --puzzles a/puzzles.tsv && "
                    "cut -f 1-7,9 a/puzzles.tsv | diff before - && ! ls a/*backup*");
    assert_contains(shell_ok(shell, "pdftotext a/book.pdf -"), "Hard work");

    assert_int_equal(shell_run(shell, "suguru build a.ini --puzzles before --set easy.count=5"), 1);
    assert_contains(shell->err, "before:6: this puzzle is hard 8x8, but falls in [easy]");
    assert_int_equal(shell_run(shell, "head -n 7 before | suguru build a.ini --puzzles -"), 1);
    assert_contains(shell->err, "has 6 puzzles, but the spec asks for 7");
}

static void a_sorted_table_keeps_its_numbers_and_a_trimmed_one_says_so(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "a.ini", SPEC);
    shell_ok(shell, "suguru build a.ini && (head -n 1 a/puzzles.tsv; tail -n 7 a/puzzles.tsv | "
                    "tac) | suguru build a.ini --puzzles - -o b && diff -r a b");
    assert_null(strstr(shell->err, "warning"));
    shell_ok(shell, "sed 3d a/puzzles.tsv > cut && "
                    "suguru build a.ini --puzzles cut --set easy.count=3 --check");
    assert_contains(shell->err,
                    "cut:3: warning: this puzzle becomes number 2, but its id is \"3\"");
}

static void own_puzzles_are_graded_and_kept(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "a.ini", "[chapter Mine]\nfile = mine.txt\n");
    shell_ok(shell,
             "for level in hard easy; do suguru generate --level $level --seed 1 --count 1 | "
             "suguru convert --to url; done > mine.txt && suguru build a.ini");
    assert_string_equal(shell_ok(shell, "cut -f 1,4 a/puzzles.tsv"),
                        "id\tlevel\n1\teasy\n2\thard\n");
    shell_ok(shell, "printf '[hard]\\nfile = mine.txt' | suguru build - --check");
    assert_contains(shell->err,
                    "mine.txt:2: warning: this puzzle is easy, but is printed under [hard]");
    shell_ok(shell,
             ": > mine.txt && suguru build a.ini -o b --puzzles a/puzzles.tsv && diff -r a b");
}

static void own_puzzles_are_refused_by_line(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "a.ini", "[chapter Mine]\nfile = mine.txt\n");
    shell_write(shell, "mine.txt", "2x2:aaaa:123.\n2x2:aaaa:1...\n2x2:aaaa:11..\n2x2:aaaa:2.43\n");
    assert_int_equal(shell_run(shell, "suguru build a.ini"), 1);
    assert_contains(shell->err, "mine.txt:2: ");
    assert_contains(shell->err, "mine.txt:3: ");
    assert_contains(shell->err, "mine.txt:4: this puzzle repeats mine.txt:1");
    shell_ok(shell, "test ! -e a");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(the_summary_names_levels_files_and_seed),
        shell_test(check_writes_nothing),
        shell_test(the_bytes_do_not_depend_on_jobs_or_locale),
        shell_test(a_spec_on_standard_input_builds_as_in_a_file),
        shell_test(an_introduction_may_come_through_a_pipe),
        shell_test(the_status_tells_a_wrong_spec_from_a_failed_job),
        shell_test(a_drawn_seed_is_recorded_and_makes_the_book_again),
        shell_test(the_ending_that_notepad_hides_is_pointed_out),
        shell_test(one_chapter_leaves_the_others_alone),
        shell_test(efforts_rise_within_a_chapter),
        shell_test(a_second_volume_repeats_nothing),
        shell_test(a_typo_is_mended_without_changing_a_puzzle),
        shell_test(a_sorted_table_keeps_its_numbers_and_a_trimmed_one_says_so),
        shell_test(own_puzzles_are_graded_and_kept),
        shell_test(own_puzzles_are_refused_by_line),
    };
    return cmocka_run_group_tests_name("build", tests, NULL, NULL);
}
