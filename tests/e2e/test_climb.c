/* A book as one climb, and chapters of several levels or sizes. */
#include "support/shell.h"

#define MIXED                                                                                      \
    "[book]\nseed = 1\n[chapter Four]\nlevel = easy, medium, hard, expert\nsize = 6x6\n"           \
    "count = 8\nper_page = 4\n[chapter Up]\nlevel = easy to hard\ncount = 6\n"
#define KEEP "suguru build a.ini --keep first.tsv "

/* The level, cut short, and the width of each puzzle: "ea5 me6 ". */
static const char *lineup(Shell *shell, const char *command)
{
    return shell_ok(
        shell, "set -o pipefail; %s | awk 'NR > 1 { printf \"%%s%%d \", substr($4, 1, 2), $2 }'",
        command);
}

/* Each median effort of a chapter, against the one before. */
static void check_climb(Shell *shell, const char *spec, int chapters)
{
    shell_ok(shell, "rm -rf out && suguru build %s -o out --seed 5 --set output.formats=html",
             spec);
    g_auto(GStrv) medians = g_strsplit(
        shell_ok(shell,
                 "awk -F'\\t' 'function end() { if (n) print (e[int((n + 1) / 2)] + "
                 "e[int(n / 2) + 1]) / 2; n = 0 } NR == 2 { print $10 } NR > 1 { if ($8 != "
                 "chapter) end(); chapter = $8; e[++n] = $10 } END { end() }' out/puzzles.tsv"),
        "\n", -1);
    assert_int_equal(g_strv_length(medians), chapters + 2);
    assert_true(g_ascii_strtod(medians[0], NULL) >= 35); /* an easy 5x5 takes 25 at most */
    for (int i = 2; i <= chapters; i++) {
        double ratio = g_ascii_strtod(medians[i], NULL) / g_ascii_strtod(medians[i - 1], NULL);
        if (ratio < 2 || ratio > 3)
            fail_msg("chapter %d of %s is %.2f times the one before", i, spec, ratio);
    }
}

static void the_ready_books_climb_evenly(void **state)
{
    g_autofree char *config = g_canonicalize_filename("config", NULL);
    shell_ok(*state, "cp '%s'/* . && suguru init first.ini", config);
    check_climb(*state, "first.ini", 5);
    check_climb(*state, "booklet.ini", 5);
    check_climb(*state, "paperback.ini", 5);
    check_climb(*state, "large-print.ini", 3);
    check_climb(*state, "pocket.ini", 3);
}

static void a_range_climbs_and_a_list_repeats(void **state)
{
    static const char *const CASES[][2] = {
        {"--level 'easy to hard' -n 7", "ea5 ea5 ea5 me6 me6 ha8 ha8 "},
        {"--level easy-expert -n 2", "ea5 ex9 "},
        {"--level hard,easy -n 5 --ramp", "ha8 ea5 ha8 ea5 ha8 "},
        {"--level medium --size '6x6 to 9x9'", "me6 me7 me8 me9 "},
        {"--level 'easy to medium' --size 7,5x6 -n 4", "ea7 ea5 me7 me5 "},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *command = g_strconcat("suguru generate --seed 1 ", CASES[i][0], NULL);
        assert_string_equal(lineup(*state, command), CASES[i][1]);
    }
    shell_ok(*state, "suguru generate --level medium --size '5 to 8' -n 24 --ramp --seed 1 | "
                     "tail -n +2 | cut -f 8 | sort -cn");
}

static void what_cannot_run_through_a_chapter_is_explained(void **state)
{
    static const char *const CASES[][2] = {
        {"[chapter A]\ncount = 4\nlevel = hard to easy", "a.ini:3: level: a range can only climb"},
        {"[easy]\ncount = 4\nsize = 6x9 to 9x6", "a.ini:3: size: a range can only climb"},
        {"[easy]\ncount = 4\nsize = 4, 5 to 7", "neither one range nor a list"},
        {"[easy]\ncount = 4\nsize = 4,,5", "a list with commas"},
        {"[easy]\ncount = 4\nlevel = easy, hard", "a.ini:3: [easy] cannot have level = hard"},
        {"[easy]\ncount = 4\nshape = ring\nsize = 11, 12", "cannot be stretched to 12x12"},
        {"[chapter A]\ncount = 4\nlevel = hard, easy\nneeds = only-place",
         "easy puzzles never need"},
        {"[book]\nkind = newspaper\n[monday]\nlevel = easy, hard",
         "a.ini:4: [monday] cannot have a range"},
    };
    Shell *shell = *state;
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        shell_write(shell, "a.ini", CASES[i][0]);
        assert_int_not_equal(shell_run(shell, "suguru build a.ini --check"), 0);
        assert_contains(shell->err, CASES[i][1]);
    }
    shell_ok(shell, "suguru generate --level easy,medium,hard -n 2 --seed 1");
    assert_contains(shell->err, "a count of 2 reaches only 2 of these 3");
}

static void one_page_holds_four_levels(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "a.ini", MIXED "[edition big]\npage.size = a4\n");
    assert_string_equal(lineup(shell, "suguru build a.ini && cat a/puzzles.tsv"),
                        "ea6 me6 ha6 ex6 ea6 me6 ha6 ex6 ea5 ea5 me6 me6 ha8 ha8 ");
    assert_contains(shell_ok(shell, "pdftotext -l 3 a/book.pdf -"),
                    "Easy · Medium · Hard · Expert");
    assert_string_equal(shell_ok(shell,
                                 "pdftotext a/big/book.pdf - | awk -v RS='\\f' '/Expert/ && "
                                 "/Hard/ && /Medium/ && /Easy/ && !/Contents/' | grep -c Expert"),
                        "2\n");
}

static void kept_puzzles_follow_the_steps_of_a_range(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "a.ini", MIXED);
    shell_ok(shell, "suguru build a.ini && cp a/puzzles.tsv first.tsv && "
                    "suguru build a.ini --puzzles first.tsv && cmp first.tsv a/puzzles.tsv");
    const char *count_new = "cut -f 2 a/puzzles.tsv | grep -cvFf <(cut -f 2 first.tsv) || true";
    assert_string_equal(
        shell_ok(shell, KEEP "--set 'chapter Up.count=9' --replace 3 && %s", count_new), "4\n");
    assert_string_equal(lineup(shell, "sed -n '1p;4p;10,$p' a/puzzles.tsv"),
                        "ha6 ea5 ea5 ea5 me6 me6 me6 ha8 ha8 ha8 ");
    assert_string_equal(shell_ok(shell, KEEP "--set 'chapter Up.count=3' && %s", count_new), "0\n");
    assert_int_equal(shell_run(shell, KEEP "--set 'chapter Up.level=easy to medium'"), 1);
    assert_contains(shell->err, "give the chapter its levels, sizes and count again");
}

static void each_sheet_runs_through_the_levels(void **state)
{
    shell_write(*state, "names.csv", "name,level\nAnn,\nBob,easier\n");
    shell_write(*state, "a.ini",
                "[book]\nkind = worksheet\nseed = 1\n[class]\nroster = names.csv\n"
                "[chapter Try]\nlevel = medium, hard\nsize = 5 to 6\n[easy]\n");
    assert_string_equal(lineup(*state, "suguru build a.ini && cat a/puzzles.tsv"),
                        "me5 ha6 ea5 ea5 me6 ea5 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(the_ready_books_climb_evenly),
        shell_test(a_range_climbs_and_a_list_repeats),
        shell_test(what_cannot_run_through_a_chapter_is_explained),
        shell_test(one_page_holds_four_levels),
        shell_test(kept_puzzles_follow_the_steps_of_a_range),
        shell_test(each_sheet_runs_through_the_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
