#include "base/limits.h"
#include "base/table.h"
#include "engine/puzzle/line.h"
#include "supply/tables/puzzle_file.h"
#include "support/unit.h"

#define PUZZLE "5x5:abbaaabbbaaaccabaccabbbbc:2.4......1.5......4.4.5.."
#define LINK "https://example.com/p?suguru/5/5/l5eh2egf2g4l1g5l4g4g5h"

static const char *const KNOWN[] = {"name", "level", NULL};

/* `wanted` has each row as "line:field|field ". */
static void check_rows(const char *text, const char *wanted)
{
    g_autoptr(Report) report = report_new();
    g_autoptr(Table) table = table_parse(text, "t", KNOWN, report);
    assert_non_null(table);
    g_autoptr(GString) rows = g_string_new(NULL);
    for (unsigned i = 0; i < table->rows->len; i++) {
        const TableRow *row = &g_array_index(table->rows, TableRow, i);
        g_autofree char *fields = g_strjoinv("|", row->fields);
        g_string_append_printf(rows, "%d:%s ", row->line, fields);
    }
    assert_string_equal(rows->str, wanted);
}

static void separators_titles_and_quotes_are_found(void **state)
{
    (void)state;
    check_rows("name,level\nAnna,easy", "2:Anna|easy ");
    check_rows("sep=;\nName;LEVEL\nB, Anna; easy \n;\n\nBen;;\n", "3:B, Anna|easy 6:Ben ");
    check_rows("Name\t\t\n\nlevel\tname\neasy\tAnna\n", "4:easy|Anna ");
    check_rows("name,level\n\"A \"\"B\"\",\nC\",x\n\"Bob\" D,y\n",
               "2:A \"B\",\nC|x 4:\"Bob\" D|y ");
    check_rows("name\nB, Anna\nname\nC, Ben\n", "2:B, Anna 4:C, Ben ");
    check_rows("Anna;easy\nBen;\n", "1:Anna|easy 2:Ben ");
    check_rows("Anna\nB, Ben\nCas\n", "1:Anna 2:B, Ben 3:Cas ");
}

static void an_open_quote_does_not_swallow_rows(void **state)
{
    (void)state;
    g_autoptr(Report) report = report_new();
    assert_null(table_parse("name,level\n\"Anna,easy\n\"Ben\",hard\n", "t", KNOWN, report));
    g_autofree char *said = report_take(report);
    assert_contains(said, "t:2: a quotation mark");
}

static void formulas_are_guarded_and_come_back(void **state)
{
    (void)state;
    const char *fields[] = {"=1+1", "+1",    "-x",   "@SUM(A1)", "'=1",
                            "a\tb", "\"q\"", "a\nb", "'t Is"};
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        g_autoptr(GString) text = g_string_new("name\tlevel\n");
        size_t start = text->len;
        table_append_field(text, fields[i]);
        assert_null(strchr("=+-@", text->str[start + (text->str[start] == '"')]));
        g_autofree char *wanted = g_strdup_printf("2:%s ", fields[i]);
        check_rows(text->str, wanted);
    }
}

static bool note(void *notes, const ReadPuzzle *found)
{
    char line[LINE_SIZE];
    assert_string_equal(line_write(&found->puzzle, line), PUZZLE);
    g_string_append_printf(notes, "%d:%s:%s ", found->origin.line, found->id, found->chapter);
    return true;
}

static void check_puzzles(const char *text, const char *wanted, const char *message)
{
    g_autoptr(Report) report = report_new();
    g_autoptr(GString) notes = g_string_new(NULL);
    assert_int_equal(puzzle_file_parse(text, "p", note, notes, report), !message);
    g_autofree char *said = report_take(report);
    assert_string_equal(notes->str, wanted);
    assert_contains(said, message ? message : "");
}

static void a_puzzle_table_survives_a_spreadsheet(void **state)
{
    (void)state;
    check_puzzles("My book;;\n;;\nSolution;Chapter;Puzzle;ID\n2.14E+24;'=A;\"" PUZZLE "\";7\n;;;\n",
                  "4:7:=A ", NULL);
    check_puzzles("id,puzzle\n1,5x5:ab\n2," PUZZLE "\n3,\n",
                  "3:2: ", "p:4: this row has no puzzle");
    check_puzzles("id\tgrid\ttechniques\n1\t" PUZZLE "\tx\n", "", "no column named \"puzzle\"");
    check_puzzles("```\nid,puzzle\n12.0," PUZZLE "\n```", "3:12: ", NULL);
    check_puzzles("Title\n" LINK "\nid,puzzle\n1," PUZZLE, "2:: 4:1: ", NULL);
    check_puzzles("id\tpuzzle\n", "", "p: there is no puzzle here");
}

static void a_header_that_is_too_far_down_is_named(void **state)
{
    (void)state;
    g_autofree char *blank = g_strnfill(LIMIT_HEADER_ROW, '\n');
    g_autofree char *text = g_strconcat(blank, "id,puzzle\n1," PUZZLE, NULL);
    check_puzzles(text + 1, "51:1: ", NULL);
    check_puzzles(text, "", "p:51: these headings are further down than the limit of row 50");
}

static void a_list_may_mix_notations_and_notes(void **state)
{
    (void)state;
    check_puzzles("# mine\n\n  " PUZZLE "\n" LINK "\n", "3:: 4:: ", NULL);
    check_puzzles("1. " PUZZLE " hard\n7\t" PUZZLE "\tonly-place:9\n\"" LINK "\",,",
                  "1:: 2:: 3:: ", NULL);
    check_puzzles("5×5:abbaaabbbaaaccabaccabbbbc:2.4……1.5……4.4.5..", "1:: ", NULL);
    check_puzzles("nonsense\n" PUZZLE, "2:: ", "p:1: this is not a puzzle");
    check_puzzles(PUZZLE " 1x1:a:1", "", "p:1: this line has several puzzles");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(separators_titles_and_quotes_are_found),
        cmocka_unit_test(an_open_quote_does_not_swallow_rows),
        cmocka_unit_test(formulas_are_guarded_and_come_back),
        cmocka_unit_test(a_puzzle_table_survives_a_spreadsheet),
        cmocka_unit_test(a_header_that_is_too_far_down_is_named),
        cmocka_unit_test(a_list_may_mix_notations_and_notes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
