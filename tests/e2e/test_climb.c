/* A book as one climb, and chapters of several levels or sizes. */
#include "support/supplied.h"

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

/* Of the places `first` to `end`, in all. */
static int effort_of(const Places *places, guint first, guint end)
{
    int sum = 0;
    for (guint i = first; i < end; i++)
        sum += places_at(places, i)->graded.grade.effort;
    return sum;
}

static int by_value(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* A chapter of mixed sizes is not in the order of effort. */
static int twice_the_median(const Places *places, guint first, guint end)
{
    guint count = end - first;
    g_autofree int *efforts = g_new(int, count);
    for (guint i = 0; i < count; i++)
        efforts[i] = effort_of(places, first + i, first + i + 1);
    qsort(efforts, count, sizeof *efforts, by_value);
    return efforts[(count - 1) / 2] + efforts[count / 2];
}

static void check_climb(const Shell *shell, const char *name, const char *text, int chapters,
                        int first_effort)
{
    g_auto(Supplied) book = supplied_fill(shell, name, text, (SupplyOptions){0});
    const Places *places = book.places;
    assert_non_null(places);
    assert_true(effort_of(places, 0, 1) >= first_effort);
    int before = 0;
    for (guint first = 0, end; first < places->list->len; first = end, chapters--) {
        end = places_chapter_end(places, first);
        int median = twice_the_median(places, first, end);
        if (before && (median < 2 * before || median > 3 * before))
            fail_msg("%s goes from %d to %d at puzzle %u", name, before / 2, median / 2, first + 1);
        before = median;
        assert_true(end - first < 20 || 10 * effort_of(places, end - 5, end) >=
                                            13 * effort_of(places, first, first + 5));
    }
    assert_int_equal(chapters, 0);
}

static void the_ready_books_climb_evenly(void **state)
{
    enum { ADULT = 33, CHILD = 10 }; /* the least first effort; an easy 5x5 takes about 23 */
    static const struct {
        const char *path;
        int chapters, first_effort;
    } BOOKS[] = {{"config/booklet.ini", 5, ADULT},     {"config/paperback.ini", 5, ADULT},
                 {"config/large-print.ini", 3, ADULT}, {"config/pocket.ini", 3, ADULT},
                 {"config/tablet.ini", 4, ADULT},      {"config/seasonal.ini", 5, ADULT},
                 {"config/magazine.ini", 4, ADULT},    {"config/children.ini", 3, CHILD}};
    shell_write(*state, "introduction.txt", "Welcome.\n");
    for (size_t i = 0; i < G_N_ELEMENTS(BOOKS); i++) {
        g_autofree char *text = NULL;
        assert_true(g_file_get_contents(BOOKS[i].path, &text, NULL, NULL));
        check_climb(*state, BOOKS[i].path + strlen("config/"), text, BOOKS[i].chapters,
                    BOOKS[i].first_effort);
    }
    check_climb(*state, "first.ini", shell_ok(*state, "suguru init | sed 's/^seed = .*/seed = 5/'"),
                5, ADULT);
    check_climb(*state, "child.ini",
                shell_ok(*state, "suguru init children | sed 's/^seed = .*/seed = 5/'"), 3, CHILD);
    const char *press = shell_ok(*state, "suguru init paperback | sed 's/^seed = .*/seed = 5/'");
    assert_null(strstr(press, "\neffort ="));
    check_climb(*state, "press.ini", press, 5, ADULT);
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
        {"[calendar]\nfrom = 2027-01-01\n[monday]\nlevel = easy, hard",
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
