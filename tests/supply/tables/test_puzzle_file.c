/* Puzzles as other programs store them, and as people type and send them. */
#include "engine/puzzle/line.h"
#include "supply/tables/puzzle_file.h"
#include "support/samples.h"
#include "support/unit.h"

#define BODY "5/5/l5eh2egf2g4l1g5l4g4g5h"
#define LINK "https://example.org/p?suguru/" BODY
#define KRAZYDAD(gap)                                                                              \
    "Suguru-1" gap "5" gap "5" gap "2a4f1a5f4a4a5b" gap "ABBCCABBBCAADDCEADDCEEEEF" gap            \
    "2143443251151322324541531" gap " # diff=1"

/* Three columns and two rows, so that a reader cannot mistake one for the other. */
#define SMALL "3x2:aabaaa:12.3.4"
#define BARE_ROW "3x2:aabaaa:...3.4"
#define PZPRV3_START "pzprv3\nsuguru\n2\n3\n0 1 \n0 0 \n0 0 1 \n"
#define PZPRV3 PZPRV3_START "1 2 . \n3 . 4 \n. . 1 \n. [5,,,] . \n"
#define PZPRV3_LINK(gap)                                                                           \
    "pzprv3/suguru/2/3/0" gap "1" gap "/0" gap "0" gap "/0" gap "0" gap "1" gap "/1" gap "2" gap   \
    "." gap "/3" gap "." gap "4" gap "/." gap "." gap "." gap "/." gap "." gap "." gap "/"

static bool note(void *lines, const ReadPuzzle *found)
{
    char line[LINE_SIZE];
    g_string_append_printf(lines, "%s%s", ((GString *)lines)->len ? " " : "",
                           line_write(&found->puzzle, line));
    return true;
}

/* Returns the messages, for the caller to free. */
static char *read_as(const char *text, const char *puzzles)
{
    g_autoptr(Report) report = report_new();
    g_autoptr(GString) lines = g_string_new(NULL);
    bool is_read = puzzle_file_parse(text, "p", note, lines, report);
    char *said = report_take(report);
    if (!g_str_equal(lines->str, puzzles) || is_read != !*said)
        fail_msg("%s\ngave \"%s\" and \"%s\"", text, lines->str, said);
    return said;
}

static void check(const char *text, const char *puzzles)
{
    g_autofree char *said = read_as(text, puzzles);
    assert_string_equal(said, "");
}

static void check_one_message(const char *text, const char *puzzles, const char *message)
{
    g_autofree char *said = read_as(text, puzzles);
    assert_contains(said, message);
    assert_string_equal(strchr(said, '\n'), "\n");
}

static void grids_are_read_as_people_type_them(void **state)
{
    (void)state;
    check("2 3\n1 2 0\n3 0 4\n1 1 2\n1 1 1", SMALL);
    check("2 3\n1 2 .\n3 . 4\n\nA A B\nA A A", SMALL);
    check("2\t3\n12.\n304\naab\naaa", SMALL);
    check("3x2:aabaaa:120304", SMALL);
    check("1 3\n. . .\na b a", "3x1:aba:...");
    check("1 5\n- - - - -\n1000 1000 1000 1000 1000", "5x1:aaaaa:.....");
    check_one_message("2 3\na a b\na a a\n1 2 .\n3 . 4", "", "givens come before the cages");
    check_one_message("2 3\n1\t2\n3\t\t4\na a b\na a a", "", "an empty cell needs a dot or 0");
}

static void a_spreadsheet_may_leave_cells_and_rows_blank(void **state)
{
    (void)state;
    check("2,3,\n1,2,\n3,,4\na,a,b\na,a,a", SMALL);
    check("2;3;;\n1;2;;\n3;;4;\n;;;\n1;1;2;\n1;1;1;\n;;;\n2, 3\n1, 2, 0\n3, 0, 4\naab\naaa",
          SMALL " " SMALL);
    check("2;3;\n;;\n3;;4\na;a;b\na;a;a", BARE_ROW);
    check("2\t3\t\n\t\t\n3\t\t4\na\ta\tb\na\ta\ta\n\t\t\n" SMALL, BARE_ROW " " SMALL);
    check("2\t3\t\n\t\t\n\t1\t2\t\t-\n3\t-\t4\n1\t1\t2\n1\t1\t1", SMALL);
    check("\"2\",\"3\",\"\"\n\"\",\"\",\"\"\n\"3\",\"\",\"4\"\naab\naaa", BARE_ROW);
    check("2,3,\n,,\n1,2,0\n3,0,4\n,,\na,a,b\na,a,a", SMALL);
    check("2 3\n,,\n1 2 -\n3 - 4\n1 1 2\n1 1 1", SMALL);
    check_one_message("2,3,\n,,\n3,,4\n,,\na,a,b\na,a,a", "", "which blank row");
    check_one_message("2,3,\n,,\n1,2,\n3,,4\na,a,b", "", "B1 has no cage");
}

static void krazydad_lists_are_read(void **state)
{
    (void)state;
    check("# name\twidth\theight\n" KRAZYDAD("\t") "\n" KRAZYDAD(",") "\n" KRAZYDAD("  "),
          SAMPLE_HARD " " SAMPLE_HARD " " SAMPLE_HARD);
    check("Book 1, no. 2\t3\t2\t12a3a4\tAABAAA", SMALL);
    check_one_message("a\t3\t2\t12a3a\tAABAAA", "", "the givens do not fit a 3x2 grid");
    check_one_message("a\t3\t2\t12a3a45\tAABAAA", "", "the givens do not fit a 3x2 grid");
    check_one_message("a\t3\t2\t12a3a4\tAABAA", "", "needs 6 cage letters, not 5");
}

static void pzprv3_files_are_read(void **state)
{
    (void)state;
    check(PZPRV3 PZPRV3 LINK, SMALL " " SMALL " " SAMPLE_HARD);
    check(PZPRV3 "info:{\n \"metadata\": {\n }\n}\nhistory:{\"datas\": []}\n" SMALL,
          SMALL " " SMALL);
    check("pzprv3.1\nsuguru\n2\n1\n0 \n1 \n. \n. \n. \n", "1x2:aa:1.");
    check_one_message(PZPRV3_START "1 2 - \n3 . 4 \n. . . \n. . . \n" SMALL, SMALL, "not 1 to 9");
    check_one_message(PZPRV3_START "1 2 . 3 \n. 4 \n", "", "the givens");
    check_one_message("pzprv3\nsuguru\n2\n3\n0 1 \n", "", "the walls");
    check_one_message("pzprv3\nripple\n1\n2\n0 \n. . \n. . \n", "", "another kind of puzzle");
}

static void links_are_read_as_they_arrive(void **state)
{
    (void)state;
    static const char *const LINES[] = {
        LINK "&fbclid=abc",
        LINK "#top",
        "<" LINK ">",
        "> Can you do it? " LINK "!",
        "Try " LINK ".",
        "[Monday](" LINK ")",
        "100% fun: *" LINK "/*, they say",
        "<a href='" LINK "'>" LINK "</a>",
        LINK " <" LINK ">",
        "https://example.org/p?suguru%2F5%2F5%2Fl5eh2egf2g4l1g5l4g4g5h=&fbclid=abc",
        "https://filter.example/?url=https%3A%2F%2Fexample.org%2Fp%3Fsuguru%2F" BODY "&data=05",
        "puzzle\n" LINK "&fbclid=abc",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(LINES); i++)
        check(LINES[i], SAMPLE_HARD);
    check("(suguru/3/1/0g1g4).", "3x1:aa#:.1#");
    check("https://example.org/p?" PZPRV3_LINK("%20"), SMALL);
    check("See <https://filter.example/?u=example.org%2Fp%3F" PZPRV3_LINK("%2520") ">", SMALL);
}

static void a_damaged_link_never_passes_for_another_puzzle(void **state)
{
    (void)state;
    check_one_message("<suguru/5/5/l5eh2egf2g4>", "", "stops before its last cell");
    check_one_message("<suguru/5/5/l5eh2egf2g4\u200bl1g5l4g4g5h>", "", "before its last cell");
    check_one_message("Try suguru/5/5/l5eh2egf2g4…", "", "question mark");
    check_one_message("<" LINK "00>", "", "the end of this link");
    check_one_message(LINK " or <suguru/3/1/0g1g4>", "", "several puzzles");
}

static void an_unknown_format_gets_one_message(void **state)
{
    (void)state;
    g_autofree char *said = read_as("{\n\"cages\": [\n0, 1, 1\n1, 0\n1, 1\n", "");
    assert_contains(said, "p:1: this is not a puzzle in a known format; the easiest form");
    assert_string_equal(strrchr(said, '('), "(also in lines 2, 3, 4 and 1 more)\n");
    /* Its example is a puzzle. */
    g_auto(GStrv) quoted = g_strsplit(said, "\"", -1);
    g_autoptr(GString) example = g_string_new(NULL);
    for (guint i = 1; i < g_strv_length(quoted); i += 2)
        g_string_append_printf(example, "%s\n", quoted[i]);
    check(example->str, SMALL);

    check_one_message("Monday\n" SMALL "\nTuesday\n" SMALL, SMALL " " SMALL, "(also in line 3)");
    check_one_message("https://example.org/penpa-edit/#m=solve&p=7VRNb9s/wDL\n"
                      "https://example.org/?m=edit&p=tVRfb5s\n",
                      "", "p:1: this is a Penpa+ link");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grids_are_read_as_people_type_them),
        cmocka_unit_test(a_spreadsheet_may_leave_cells_and_rows_blank),
        cmocka_unit_test(krazydad_lists_are_read),
        cmocka_unit_test(pzprv3_files_are_read),
        cmocka_unit_test(links_are_read_as_they_arrive),
        cmocka_unit_test(a_damaged_link_never_passes_for_another_puzzle),
        cmocka_unit_test(an_unknown_format_gets_one_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
