/* Class sets, judged from the finished files. */
#include "engine/puzzle/line.h"
#include "support/class_files.h"

static void a_new_user_gets_a_class_set(void **state)
{
    Shell *shell = *state;
    shell_ok(shell, "suguru init worksheet class.ini && suguru build class.ini --seed 1");
    shell_ok(shell, "qpdf --check class/worksheets.pdf && qpdf --check class/answers.pdf");
    assert_string_equal(shell_ok(shell, "qpdf --show-npages class/worksheets.pdf"), "28\n");
    assert_string_equal(shell_ok(shell, "qpdf --show-npages class/answers.pdf"), "2\n");
    assert_contains(shell_ok(shell, "pdffonts class/worksheets.pdf"), "Andika");
    assert_contains(class_page_text(shell, "worksheets.pdf", 28), "No touching");
}

static void a_workbook_reads_like_its_csv(void **state)
{
    Shell *shell = *state;
    shell_ok(shell, "suguru sheet --roster $TOP/tests/base/libreoffice.xlsx --count 1 --seed 1");
    assert_contains(shell->err, "Pupils   3\n"
                                "         Names from \"First name\" and \"Surname\"; levels from "
                                "\"Level\"\n"
                                "         Skipped row 1: Class 4B\n"
                                "         Skipped row 8: 3, Total\n"
                                "         Sheets for Łukasz Wąs, Zoë O'Neil & Co, Daan Berg\n");
    shell_write(shell, "names.csv",
                "Surname,First name,Level\nWąs,Łukasz,harder\nO'Neil & Co,Zoë\nBerg,Daan,easier\n");
    shell_ok(shell, "suguru sheet --roster names.csv --count 1 --seed 1 -o csv && "
                    "cmp csv/puzzles.tsv sheet/puzzles.tsv");
    shell_ok(shell, "printf '\\320\\317\\21\\340' > a.xls; echo '<html>' > b.xls; "
                    "printf 'PK\\3\\4' | tee c.ods > d.numbers; "
                    "for f in a.xls b.xls c.ods d.numbers; do ! suguru sheet --roster $f; done");
    const char *const names[] = {"a.xls", "b.xls", "c.ods", "d.numbers"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *said = g_strconcat(names[i], ": this spreadsheet cannot be read", NULL);
        assert_contains(shell->err, said);
    }
}

static void the_encoding_holds_for_every_file_that_the_spec_names(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "class.ini",
                "[book]\nkind = worksheet\ntemplate = own.ini\n[class]\nroster = names.csv\n"
                "[easy]\ncount = 1\n");
    shell_ok(
        shell,
        "printf '[book]\\ntemplate = worksheet\\ntitle = Łamigłówki' | "
        "iconv -f utf-8 -t cp1250 > own.ini; echo Łucja | iconv -f utf-8 -t cp1250 > names.csv; "
        "suguru build class.ini");
    assert_contains(shell->err, "own.ini:3: warning: this file is not in UTF-8");
    assert_contains(shell->err, "which gives \"£ucja\"");
    shell_ok(shell, "suguru build class.ini --set book.encoding=windows-1250");
    assert_null(strstr(shell->err, "UTF-8"));
    assert_contains(class_page_text(shell, "worksheets.pdf", 1), "Łamigłówki");
    assert_contains(shell->out, "Łucja");
    assert_int_not_equal(shell_run(shell, "suguru build class.ini --set book.encoding=polish"), 0);
    assert_contains(shell->err, "there is no encoding \"polish\"");
}

static void one_command_makes_a_sheet(void **state)
{
    Shell *shell = *state;
    shell_ok(shell, "suguru sheet && test -s sheet/answers.pdf");
    assert_contains(shell->err, "4: 4 easy");
    shell_write(shell, "names.csv", CLASS_ROSTER);
    shell_ok(shell, "suguru sheet medium --roster names.csv --count 1 --size 5x5 --seed 3 -o class "
                    "--title 'Sums; #1' --set class.name=Owls");
    const char *sheet = class_page_text(shell, "worksheets.pdf", 1);
    const char *words[] = {"Sums; #1", "Zoë Green", "Owls", "Medium"};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        assert_contains(sheet, words[i]);
    assert_int_equal(shell_run(shell, "suguru sheet --pupils 0"), 2);
    assert_contains(shell->err, "--pupils: must be from 1");
    assert_int_equal(shell_run(shell, "suguru sheet --count ''"), 2);
    assert_contains(shell->err, "--count: the value is missing");
    assert_int_equal(shell_run(shell, "suguru sheet --language xx --set page.size=huge"), 2);
    assert_contains(shell->err, "--set page.size: ");
    assert_int_equal(shell_run(shell, "suguru sheet --roster gone.csv"), 2);
    assert_contains(shell->err, "--roster: there is no file");
    shell_ok(shell, "suguru sheet --count 1 --set book.kind=Worksheet. "
                    "--set book.template=large-print");
    assert_int_equal(shell_run(shell, "suguru sheet hrad"), 2);
    assert_contains(shell->err, "did you mean \"hard\"");
    assert_int_equal(shell_run(shell, "suguru sheet hard 28"), 2);
    assert_contains(shell->err, "\"28\" is a word too many; write --pupils");
    shell_write(shell, "two.csv", "Ada,Ash\nBen,Birch\n");
    assert_int_not_equal(shell_run(shell, "suguru sheet --roster two.csv"), 0);
    assert_contains(shell->err, "as --set SECTION.KEY=VALUE");
    assert_int_not_equal(
        shell_run(shell, "suguru sheet --set book.template=large-print --set page.size=a6"), 0);
    assert_null(strstr(shell->err, "sheet:"));
    assert_null(strstr(shell->err, "(sheet)"));
}

static void sheets_and_key_follow_the_roster(void **state)
{
    Shell *shell = *state;
    class_write_spec(shell, "roster = names.csv\nlevel_labels = no\n[easy]\ncount = 1\n"
                            "[chapter Bonus]\nlevel = easy\ncount = 1\n");
    shell_ok(shell, "suguru build class.ini");
    g_autofree char *key = g_strdup(shell_ok(shell, "pdftotext -raw class/answers.pdf -"));
    const char *names[] = {"Zoë Green", "Ben Brown", "<b>Ada White"}, *previous = key;
    for (int i = 0; i < (int)G_N_ELEMENTS(names); i++) {
        g_autofree char *code = g_strchomp(
            g_strdup(shell_ok(shell, "sed -n %dp class/puzzles.tsv | cut -d- -f1", 2 + 2 * i)));
        const char *sheet = class_page_text(shell, "worksheets.pdf", i + 1);
        assert_contains(sheet, names[i]);
        assert_contains(sheet, code);
        assert_contains(sheet, "Bonus");
        assert_null(strstr(sheet, "Easy"));
        assert_null(strstr(sheet, "Medium"));
        g_autofree char *heading = g_strconcat(code, " ", names[i], NULL);
        assert_contains(previous, heading);
        previous = strstr(previous, heading);
    }
    assert_contains(key, "Medium");
}

enum { READ_PUPILS = 3, READ_EACH = 2 };

static const char *key_text_above(Shell *shell, Bounds grid)
{
    const int scale = READ_DPI / POINTS_PER_INCH;
    return shell_ok(shell, "pdftotext -x %d -y %d -W %d -H %d class/answers.pdf -",
                    grid.left / scale - 1, grid.top / scale - HEADING_POINTS,
                    (grid.right - grid.left) / scale, HEADING_POINTS);
}

/* Read from the pixels: the grids under a name in the key are those on that pupil's sheet. */
static void the_key_solves_each_pupils_own_puzzles(void **state)
{
    Shell *shell = *state;
    class_write_spec(shell, "roster = names.csv\nrules = no\n[easy]\ncount = 2\n"
                            "[style]\ndigit_font = Noto Sans\n");
    shell_ok(shell, "suguru build class.ini");
    g_autofree DigitReader *reader = digit_reader_new(shell, "Noto Sans");
    g_autoptr(GArray) key = class_grids_on(shell, reader, "answers.pdf", 1);
    assert_int_equal(key->len, READ_PUPILS * READ_EACH);
    const char *names[READ_PUPILS] = {"Zoë", "Ben", "Ada"};
    for (int pupil = 0; pupil < READ_PUPILS; pupil++) {
        g_autoptr(GArray) sheet = class_grids_on(shell, reader, "worksheets.pdf", pupil + 1);
        assert_int_equal(sheet->len, READ_EACH);
        const SeenGrid *answers = &g_array_index(key, SeenGrid, (size_t)pupil * READ_EACH);
        assert_contains(class_page_text(shell, "worksheets.pdf", pupil + 1), names[pupil]);
        assert_contains(key_text_above(shell, answers[0].bounds), names[pupil]);
        for (int i = 0; i < READ_EACH; i++) {
            const Puzzle *puzzle = &g_array_index(sheet, SeenGrid, i).puzzle;
            Puzzle answer = answers[i].puzzle;
            memcpy(answer.given, puzzle->given, sizeof answer.given);
            char asked[LINE_SIZE], answered[LINE_SIZE], solution[LINE_SIZE];
            assert_string_equal(line_write(&answer, answered), line_write(puzzle, asked));
            shell_ok(shell, "grep -F '%s' class/puzzles.tsv | grep %s | grep %s", asked,
                     line_write_solution(&answer, solution), names[pupil]);
        }
    }
}

static void no_two_pupils_share_a_leaf(void **state)
{
    Shell *shell = *state;
    class_write_spec(shell, "roster = names.csv\n[easy]\ncount = 3\nper_page = 1\n");
    shell_ok(shell, "suguru build class.ini");
    assert_contains(class_page_text(shell, "worksheets.pdf", 4), "Zoë");
    assert_contains(class_page_text(shell, "worksheets.pdf", 4), "notes");
    assert_contains(class_page_text(shell, "worksheets.pdf", 5), "Ben");
    shell_ok(shell, "suguru build class.ini --set class.double_sided=no");
    assert_contains(class_page_text(shell, "worksheets.pdf", 4), "Ben");
}

static void a_saved_table_gives_the_same_sheets(void **state)
{
    Shell *shell = *state;
    class_write_spec(shell, "roster = names.csv\n[easy]\ncount = 2\n");
    shell_ok(shell, "suguru build class.ini && cut -f1,2 class/puzzles.tsv | tr '\\t' ';' > t.csv");
    shell_ok(shell, "sed -i /seed/d class.ini && suguru build class.ini --puzzles t.csv -o again");
    shell_ok(shell, "cmp class/worksheets.pdf again/worksheets.pdf");
    shell_ok(shell, "cmp class/answers.pdf again/answers.pdf");
}

static void a_lesson_is_shown_and_every_step_is_told(void **state)
{
    Shell *shell = *state;
    class_write_spec(shell,
                     "pupils = 1\nworked_example = yes\n[hard]\ncount = 1\nsize = 5x5\n"
                     "needs = shared-neighbour\npencil_marks = yes\n[answers]\nworked = yes\n");
    shell_ok(shell, "suguru build class.ini --set 'book.author=Puzzle Press'");
    const char *sheet = class_page_text(shell, "worksheets.pdf", 1);
    assert_contains(sheet, "Shared neighbour");
    assert_contains(sheet, "The small numbers");
    assert_contains(sheet, "Puzzle Press");
    shell_ok(shell,
             "diff <(pdftotext -raw class/answers.pdf - | grep -oE '^[0-9]+[.] ' | tr -d '. ') "
             "<(seq $(($(tail -1 class/puzzles.tsv | cut -f7 | grep -oE '[0-9]+' | "
             "paste -sd+))))");
}

static void refusals_name_the_line(void **state)
{
    Shell *shell = *state;
    class_write_spec(shell, "roster = names.csv\n[easy]\ncount = 1\n");
    shell_write(shell, "names.csv", "name,level\n");
    assert_int_not_equal(shell_run(shell, "suguru build class.ini"), 0);
    assert_contains(shell->err, "class.ini:5: the roster names.csv has a heading but no names");

    class_write_spec(shell, "pupils = 1\n[easy]\ncount = 1\nsize = 20x3\n");
    assert_int_not_equal(shell_run(shell, "suguru build class.ini"), 0);
    assert_contains(shell->err, "class.ini:8: the cells would be 9.0 mm");

    class_write_spec(shell, "pupils = 1\nworked_example = yes\n[easy]\n[page]\nsize = 200x70mm\n");
    assert_int_equal(shell_run(shell, "suguru build class.ini"), 2);
    assert_contains(shell->err, "class.ini:9: the page is too small for the rules");

    class_write_spec(shell, "pupils = 1\n[easy]\n[answers]\nplace = none\nworked = yes\n");
    assert_int_not_equal(shell_run(shell, "suguru build class.ini"), 0);
    assert_contains(shell->err, "class.ini:9: worked solutions go in answers.pdf");
    shell_ok(shell, "test ! -e class");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(a_new_user_gets_a_class_set),
        shell_test(a_workbook_reads_like_its_csv),
        shell_test(the_encoding_holds_for_every_file_that_the_spec_names),
        shell_test(one_command_makes_a_sheet),
        shell_test(sheets_and_key_follow_the_roster),
        shell_test(the_key_solves_each_pupils_own_puzzles),
        shell_test(no_two_pupils_share_a_leaf),
        shell_test(a_saved_table_gives_the_same_sheets),
        shell_test(a_lesson_is_shown_and_every_step_is_told),
        shell_test(refusals_name_the_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
