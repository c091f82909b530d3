/* What a buyer sees in a real book is what puzzles.tsv records. */
#include "engine/puzzle/line.h"
#include "support/read_back.h"

enum { PUZZLES = 7, DPI = 144, PIXELS_PER_POINT = DPI / 72, CAPTION_POINTS = 24 };

static const char SPEC[] = "[book]\nseed = 11\ntitle_page = no\ncontents = no\nhow_to_play = no\n"
                           "[page]\nsize = a5\nper_page = 2\n"
                           "[style]\ndigit_font = Noto Sans\n"
                           "[answers]\nper_page = 4\n"
                           "[easy]\ncount = 2\n"
                           "[medium]\ncount = 2\nsize = 7x5\n"
                           "[hard]\ncount = 1\nsize = 7x7\nmax_cage = 7\n"
                           "[expert]\ncount = 1\nsize = 6x8\n"
                           "[master]\ncount = 1\nsize = 7x7\n"
                           "[output]\nformats = pdf, png\ndpi = 144\n";

typedef struct {
    SeenGrid seen;
    int page;
} Printed;

/* Every grid in the pictures that `pattern` matches, in order. The caller frees the array. */
static GArray *read_pages(Shell *shell, const DigitReader *reader, const char *pattern)
{
    g_auto(GStrv) names = g_strsplit(shell_ok(shell, "ls %s", pattern), "\n", 0);
    GArray *printed = g_array_new(FALSE, FALSE, sizeof(Printed));
    for (int page = 0; *names[page]; page++) {
        g_auto(Scan) scan = scan_load(shell, names[page]);
        g_autoptr(GArray) grids = read_grids(&scan, reader);
        for (guint i = 0; i < grids->len; i++)
            g_array_append_vals(printed, &(Printed){g_array_index(grids, SeenGrid, i), page + 1},
                                1);
    }
    return printed;
}

/* The puzzles come first with their givens alone, then their answers with the givens in bold. */
static void assert_as_recorded(const GArray *printed, char **rows)
{
    assert_int_equal(printed->len, 2 * PUZZLES);
    for (int i = 0; i < PUZZLES; i++) {
        g_auto(GStrv) fields = g_strsplit(rows[i], "\t", 0);
        const Puzzle *puzzle = &g_array_index(printed, Printed, i).seen.puzzle;
        const Puzzle *answer = &g_array_index(printed, Printed, PUZZLES + i).seen.puzzle;
        char line[LINE_SIZE];
        assert_string_equal(line_write(puzzle, line), fields[1]);
        assert_memory_equal(puzzle->solution, puzzle->given, sizeof puzzle->given);
        assert_string_equal(line_write(answer, line), fields[1]);
        assert_string_equal(line_write_solution(answer, line), fields[2]);
        assert_true(puzzle_is_solved(answer));
    }
}

static void assert_numbered(Shell *shell, const Printed *printed, int number)
{
    Bounds grid = printed->seen.bounds;
    g_autofree char *expected = g_strdup_printf("%d\n", number);
    assert_string_equal(
        shell_ok(shell,
                 "pdftotext -layout -f %d -l %d -x %d -y %d -W %d -H %d out/book.pdf - | "
                 "awk '/[0-9]/ && !told++ {print $1}'",
                 printed->page, printed->page, grid.left / PIXELS_PER_POINT - 1,
                 grid.top / PIXELS_PER_POINT - CAPTION_POINTS,
                 (grid.right - grid.left) / PIXELS_PER_POINT, CAPTION_POINTS),
        expected);
}

static void each_puzzle_and_its_own_answer_are_on_the_pages(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "book.ini", SPEC);
    shell_ok(shell, "suguru build book.ini -o out && pdftoppm -r %d -gray out/book.pdf page", DPI);
    g_auto(GStrv) rows = g_strsplit(shell_ok(shell, "tail -n +2 out/puzzles.tsv"), "\n", 0);
    assert_int_equal(g_strv_length(rows), PUZZLES + 1);
    g_autofree DigitReader *reader = digit_reader_new(shell, "Noto Sans");

    g_autoptr(GArray) pdf = read_pages(shell, reader, "page-*.pgm");
    assert_as_recorded(pdf, rows);
    for (int i = 0; i < 2 * PUZZLES; i++)
        assert_numbered(shell, &g_array_index(pdf, Printed, i), i % PUZZLES + 1);

    g_autoptr(GArray) pages = read_pages(shell, reader, "out/pages/*.png");
    assert_as_recorded(pages, rows);
    g_autoptr(GArray) alone =
        read_pages(shell, reader, "out/grids/???.png && ls out/grids/*-answer.png");
    assert_as_recorded(alone, rows);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(each_puzzle_and_its_own_answer_are_on_the_pages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
