/* How a worksheet and its key fit their pages, judged from the finished files. */
#include "support/class_files.h"

static void codes_scan_and_ink_keeps_to_the_margins(void **state)
{
    enum { DPI = 200, MARGIN = DPI / 2, INK = 200 };
    Shell *shell = *state;
    class_write_spec(shell, "pupils = 1\n[easy]\ncount = 4\n[page]\nsize = letter\nmargin = 0.5in\n"
                            "[output]\nformats = pdf, png\ndpi = 200\n");
    shell_ok(shell, "suguru build class.ini --set book.play_url=https://example.com/p.html");
    shell_ok(shell,
             "diff <(" READ_QR " class/pages/001.png | sort) "
             "<(tail -n +2 class/puzzles.tsv | cut -f1 | sed 's,^,https://example.com/p.html#,')");
    g_auto(Scan) scan = scan_load(shell, "class/pages/001.png");
    Bounds ink = scan_ink(&scan, (Bounds){0, 0, scan.width, scan.height}, INK);
    assert_in_range(ink.left, MARGIN - 1, MARGIN + 1);
    assert_in_range(ink.right, scan.width - MARGIN - 1, scan.width - MARGIN + 1);
    assert_in_range(ink.top, MARGIN - 1, scan.height);
    assert_in_range(ink.bottom, 0, scan.height - MARGIN + 1);
}

static void the_code_of_a_puzzle_that_all_have_names_the_sheet(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "own.txt", "5x5:abbaaabbbaaaccabaccabbbbc:2.4......1.5......4.4.5..\n");
    class_write_spec(shell, "pupils = 2\nhalf_sheets = yes\n[chapter Own]\nfile = own.txt\n"
                            "[output]\nformats = png\ndpi = 200\n");
    shell_ok(shell, "suguru build class.ini --set book.play_url=https://example.com/p.html");
    shell_ok(shell, "diff <(" READ_QR " class/pages/001.png | sed 's/.*#..//' | sort) "
                    "<(printf '1-1\\n2-1\\n')");
}

static void every_language_fits_on_one_page(void **state)
{
    static const char *const CASES[][2] = {
        {"nl", "Niet raken"}, {"fr", "Les zones"}, {"de", "Die Gebiete"}, {"es", "Sin tocarse"}};
    Shell *shell = *state;
    class_write_spec(shell, "pupils = 1\n[easy]\ncount = 6\nsize = 4x4\nmax_cage = 4\n");
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        shell_ok(shell, "suguru build class.ini --set book.language=%s", CASES[i][0]);
        assert_contains(class_page_text(shell, "worksheets.pdf", 1), CASES[i][1]);
        assert_string_equal(shell_ok(shell, "qpdf --show-npages class/worksheets.pdf"), "1\n");
    }
}

static const char LONG_TITLE[] =
    "A long heading that tells the class what to look for in each of these grids before they pick "
    "up a pencil and write the very first number in a cell";

/* The words of a file in the order of drawing, with one space between them. */
static const char *words_of(Shell *shell, const char *file)
{
    return shell_ok(shell, "pdftotext -raw class/%s - | tr -s ' \\n\\f' ' '", file);
}

/* The height of the first such word, which follows its size of type. */
static double word_height(Shell *shell, const char *word)
{
    return g_ascii_strtod(shell_ok(shell,
                                   "pdftotext -bbox class/worksheets.pdf - | "
                                   "awk -F'\"' '/>%s</ && !seen++ {print $8 - $4}'",
                                   word),
                          NULL);
}

static void a_long_caption_wraps_clear_of_its_grid(void **state)
{
    Shell *shell = *state;
    class_write_spec(shell, "pupils = 1\n[easy]\ncount = 6\n"
                            "[style]\ndigit_font = Noto Sans\n");
    shell_ok(shell, "suguru build class.ini --set 'easy.title=%s'", LONG_TITLE);
    assert_int_equal(count_of(words_of(shell, "worksheets.pdf"), LONG_TITLE), 6);
    assert_true(word_height(shell, "heading") >= 0.75 * word_height(shell, "Name"));
    g_autofree DigitReader *reader = digit_reader_new(shell, "Noto Sans");
    g_autoptr(GArray) grids = class_grids_on(shell, reader, "worksheets.pdf", 1);
    const int scale = READ_DPI / POINTS_PER_INCH;
    assert_true(grids->len >= 6);
    for (guint i = grids->len - 6; i < grids->len; i++) {
        Bounds grid = g_array_index(grids, SeenGrid, i).bounds;
        shell_ok(shell, "! pdftotext -x %d -y %d -W %d -H %d class/worksheets.pdf - | grep '[a-z]'",
                 grid.left / scale, grid.top / scale, (grid.right - grid.left) / scale,
                 (grid.bottom - grid.top) / scale);
    }
}

static void words_stand_above_a_grid_too_narrow_for_them(void **state)
{
    Shell *shell = *state;
    class_write_spec(shell, "pupils = 1\n[easy]\ncount = 8\nsize = 3x7\ntitle = Concentration\n");
    shell_ok(shell, "suguru build class.ini --set book.play_url=https://example.com/p.html");
    assert_int_equal(count_of(words_of(shell, "worksheets.pdf"), "Concentration"), 8);
}

static void long_heads_wrap_and_push_the_rest_down(void **state)
{
    Shell *shell = *state;
    class_write_spec(shell,
                     "roster = names.csv\n[easy]\n[answers]\nworked = yes\n[page]\nsize = a5\n");
    const char *name = "Maximiliana Wolfeschlegelsteinhausen von und zu Liechtenstein de la Cruz";
    shell_write(shell, "names.csv", name);
    shell_ok(shell,
             "for key in book.title book.author class.name class.date; do "
             "sets+=(--set \"$key=%s\"); done; suguru build class.ini \"${sets[@]}\"",
             LONG_TITLE);
    const char *sheet = words_of(shell, "worksheets.pdf");
    assert_int_equal(count_of(sheet, LONG_TITLE), 4);
    assert_contains(sheet, name);
    assert_true(word_height(shell, "heading") > word_height(shell, "Name"));
    assert_contains(words_of(shell, "answers.pdf"), name);
}

static void tall_accents_keep_inside_the_margin(void **state)
{
    Shell *shell = *state;
    class_write_spec(shell, "pupils = 1\n[easy]\ncount = 1\n");
    shell_ok(shell, "suguru build class.ini --set 'book.title=ẪN Ỗ'");
    assert_contains(words_of(shell, "worksheets.pdf"), "ẪN");
}

static void the_answers_name_a_title_on_one_line(void **state)
{
    Shell *shell = *state;
    class_write_spec(shell, "pupils = 1\n[easy]\ncount = 1\n");
    shell_ok(shell, "suguru build class.ini --set 'book.title=Friday\\nPuzzles'");
    shell_ok(shell, "pdftotext -layout class/answers.pdf - | grep 'Friday Puzzles'");
}

static void a_tall_step_gets_a_wider_column(void **state)
{
    Shell *shell = *state;
    class_write_spec(shell,
                     "pupils = 6\nrules = no\n[answers]\nworked = yes\n[page]\nsize = 200x104mm\n"
                     "min_cell = 5mm\n[master]\nsize = 6x6\nneeds = what-if\n");
    shell_ok(shell, "suguru build class.ini");
    assert_contains(words_of(shell, "answers.pdf"), "Suppose");
}

static void the_rules_stand_aside_to_save_a_page(void **state)
{
    Shell *shell = *state;
    class_write_spec(shell, "pupils = 1\n[page]\nsize = a5 landscape\n[easy]\ncount = 1\n");
    const char *settings[] = {"book.language=en", "book.language=de", "easy.pencil_marks=yes"};
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        shell_ok(shell, "suguru build class.ini --set %s", settings[i]);
        assert_string_equal(shell_ok(shell, "qpdf --show-npages class/worksheets.pdf"), "1\n");
    }
    assert_contains(class_page_text(shell, "worksheets.pdf", 1), "never touch");
    shell_ok(shell, "suguru build class.ini --set class.worked_example=yes");
    assert_string_equal(shell_ok(shell, "qpdf --show-npages class/worksheets.pdf"), "1\n");

    /* Where it saves nothing, they keep to one line above the puzzle. */
    shell_ok(shell, "suguru build class.ini --set 'page.size=a4 landscape'");
    shell_ok(shell, "pdftotext -layout class/worksheets.pdf - | grep 'Fill each cage.*Like this'");
}

static void numbers_are_black_on_a_pale_accent(void **state)
{
    enum { BLACK_INK = 100, ANY_INK = 250, BADGE_POINTS = 18 };
    Shell *shell = *state;
    class_write_spec(shell, "pupils = 1\nrules = no\nlevel_labels = no\n[easy]\ncount = 1\n"
                            "[style]\naccent_colour = #ffee00\ndigit_font = Noto Sans\n");
    shell_ok(shell, "suguru build class.ini");
    g_autofree DigitReader *reader = digit_reader_new(shell, "Noto Sans");
    g_autoptr(GArray) grids = class_grids_on(shell, reader, "worksheets.pdf", 1);
    assert_int_equal(grids->len, 1);
    const int scale = READ_DPI / POINTS_PER_INCH;
    Bounds grid = g_array_index(grids, SeenGrid, 0).bounds;
    Bounds above = {grid.left, grid.top - HEADING_POINTS * scale, grid.right, grid.top - scale};
    g_auto(Scan) scan = scan_load(shell, "page.pgm");
    Bounds badge = scan_ink(&scan, above, ANY_INK), number = scan_ink(&scan, above, BLACK_INK);
    assert_in_range(badge.right - badge.left, BADGE_POINTS * scale, (BADGE_POINTS + 2) * scale);
    assert_in_range(number.bottom - number.top, BADGE_POINTS * scale / 3, BADGE_POINTS * scale);
}

static void the_key_keeps_to_its_per_page(void **state)
{
    Shell *shell = *state;
    class_write_spec(shell, "pupils = 1\n[easy]\ncount = 5\n[answers]\nper_page = 2\n");
    shell_ok(shell, "suguru build class.ini");
    for (int page = 1; page <= 3; page++)
        assert_int_equal(count_of(class_page_text(shell, "answers.pdf", page), "Easy"),
                         page < 3 ? 2 : 1);
}

static void what_cannot_fit_names_its_key(void **state)
{
    static const char *const CASES[][2] = {{"easy.title", "use a shorter title"},
                                           {"book.title", "title in [book]"},
                                           {"book.author", "author in [book]"},
                                           {"class.date", "date in [class]"}};
    Shell *shell = *state;
    class_write_spec(shell, "pupils = 1\n[easy]\ncount = 1\n[page]\nsize = a6\nmargin = 8mm\n"
                            "[answers]\nplace = none\n");
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        assert_int_not_equal(shell_run(shell,
                                       "suguru build class.ini --set \"%s=$(echo word{1..900})\"",
                                       CASES[i][0]),
                             0);
        assert_contains(shell->err, CASES[i][0]);
        assert_contains(shell->err, CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(codes_scan_and_ink_keeps_to_the_margins),
        shell_test(the_code_of_a_puzzle_that_all_have_names_the_sheet),
        shell_test(every_language_fits_on_one_page),
        shell_test(a_long_caption_wraps_clear_of_its_grid),
        shell_test(words_stand_above_a_grid_too_narrow_for_them),
        shell_test(long_heads_wrap_and_push_the_rest_down),
        shell_test(tall_accents_keep_inside_the_margin),
        shell_test(the_answers_name_a_title_on_one_line),
        shell_test(a_tall_step_gets_a_wider_column),
        shell_test(the_rules_stand_aside_to_save_a_page),
        shell_test(numbers_are_black_on_a_pale_accent),
        shell_test(the_key_keeps_to_its_per_page),
        shell_test(what_cannot_fit_names_its_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
