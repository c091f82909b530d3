#include "support/scan.h"

#define BARE                                                                                       \
    "--set panel.title=no --set panel.date=no --set panel.level=no --set panel.rules=no "          \
    "--set panel.previous_solution=no"

static Shell *with_spec(void **state, const char *panel)
{
    g_autofree char *text = g_strconcat("[book]\nkind = newspaper\nseed = 5\n"
                                        "[calendar]\nfrom = 2027-01-04\nto = 2027-01-05\n"
                                        "first_issue = 2027-01-04\n"
                                        "[monday]\nlevel = easy\nsize = 10\n"
                                        "[tuesday]\nlevel = easy\nsize = 7\n"
                                        "[panel]\n",
                                        panel, "\n", NULL);
    shell_write(*state, "paper.ini", text);
    return *state;
}

static const char *pdf_size(Shell *shell, const char *name)
{
    return shell_ok(shell, "pdfinfo %s | awk '/^Pages/ {n = $2} /^Page size/ {print n, $3, $5}'",
                    name);
}

/* Words in reading order, on one line. */
static const char *pdf_words(Shell *shell, const char *name)
{
    return shell_ok(shell, "pdftotext -raw %s - | tr '\\n\\f' '  '", name);
}

static void a_new_user_gets_a_month_without_a_warning(void **state)
{
    Shell *shell = *state;
    shell_ok(shell, "suguru init newspaper daily.ini && suguru build daily.ini -o out 2>&1");
    assert_null(strstr(shell->out, "warning"));
    shell_ok(shell, "test $(ls out/*-answer.pdf | wc -l) -ge 28 && qpdf --check out/proof.pdf");
    assert_contains(pdf_words(shell, "out/*-01.pdf"), "with the next");
    assert_contains(pdf_words(shell, "out/*-02.pdf"), "Previous solution");
    /* Every day fits the same slot, whatever the size of its grid. */
    assert_string_equal(
        shell_ok(
            shell,
            "for f in out/*-0[1-5].pdf; do pdfinfo $f | grep 'Page size'; done | uniq | wc -l"),
        "1\n");
}

static void every_format_has_the_exact_size_in_black_only(void **state)
{
    Shell *shell =
        with_spec(state, "width = 20 picas\nheight = 5in\n[style]\naccent_colour = red\n"
                         "[output]\nformats = pdf, eps, svg, png\ndpi = 150\npng = 1-bit");
    shell_ok(shell, "suguru build paper.ini -o .");
    assert_string_equal(pdf_size(shell, "2027-01-05.pdf"), "1 240 360\n");
    assert_string_equal(pdf_size(shell, "2027-01-05-answer.pdf"), "1 240 360\n");
    assert_contains(shell_ok(shell, "head -30 2027-01-05.eps"), "%%BoundingBox: 0 0 240 360\n");
    assert_contains(shell_ok(shell, "head -3 2027-01-05.svg"), "viewBox=\"0 0 240 360\"");
    /* 500 by 750 pixels, one bit deep. */
    assert_string_equal(shell_ok(shell, "od -An -tx1 -j16 -N9 2027-01-05.png"),
                        " 00 00 01 f4 00 00 02 ee 01\n");

    shell_ok(shell, "qpdf --qdf --object-streams=disable 2027-01-05.pdf plain.pdf");
    assert_int_equal(shell_run(shell, "grep -aE ' (rg|RG)\\b|DeviceRGB|/Transparency' plain.pdf"),
                     1);
    assert_contains(shell_ok(shell,
                             "gs -q -dEPSCrop -o - -sDEVICE=inkcov 2027-01-05.pdf 2027-01-05.eps |"
                             "awk '{print $1 + $2 + $3, ($4 > 0)}'"),
                    "0 1\n0 1\n");
    assert_int_equal(shell_run(shell, "grep -aE '/FontType|/FontName' 2027-01-05.eps"), 1);
}

static void the_frame_is_whole_at_a_width_between_two_points(void **state)
{
    enum { PIXELS = 605, INK = 128 };
    Shell *shell = with_spec(state, "width = 120.9pt");
    shell_ok(shell, "suguru build paper.ini -o . " BARE
                    " && pdftoppm -r 360 -gray -singlefile 2027-01-05.pdf page");
    g_auto(Scan) scan = scan_load(shell, "page.pgm");
    Bounds ink = scan_ink(&scan, (Bounds){0, 0, scan.width, scan.height}, INK);
    assert_in_range(ink.right, PIXELS - 1, PIXELS);
    assert_in_range(ink.bottom, PIXELS - 1, PIXELS);
}

static void a_panel_shows_the_solution_of_the_day_before(void **state)
{
    Shell *shell = with_spec(state, "rules = no\ndate = no");
    shell_ok(shell, "suguru build paper.ini -o .");
    g_autofree char *solution =
        g_strdup(shell_ok(shell, "sed -n 2p puzzles.tsv | cut -f3 | tr -d '\\n'"));
    assert_int_equal(strlen(solution), 100);
    const char *digits = "pdftotext -layout %s - | tr -cd 1-9";
    assert_contains(shell_ok(shell, digits, "2027-01-05.pdf"), solution);
    assert_string_equal(shell_ok(shell, digits, "2027-01-04-answer.pdf"), solution);
}

static void with_all_off_the_grid_fills_the_panel(void **state)
{
    Shell *shell = with_spec(state, "width = 2in");
    shell_ok(shell, "suguru build paper.ini -o . " BARE);
    assert_string_equal(pdf_size(shell, "2027-01-05.pdf"), "1 144 144\n");
    assert_string_equal(shell_ok(shell, "pdftotext 2027-01-05.pdf - | tr -d '1-9[:space:]'"), "");
    assert_contains(shell_ok(shell, "gs -q -o - -sDEVICE=bbox 2027-01-05.pdf 2>&1"),
                    "%%BoundingBox: 0 0 144 144");
}

static void the_longest_languages_fit_the_narrowest_column(void **state)
{
    static const char *const dates[][2] = {
        {"fr", "5 janvier"}, {"de", "5. Januar"}, {"es", "5 de enero"}};
    Shell *shell = with_spec(state, "width = 1.59in\ncredit = Puzzle Press");
    for (size_t i = 0; i < G_N_ELEMENTS(dates); i++) {
        shell_ok(shell, "suguru build paper.ini -o . --set book.language=%s", dates[i][0]);
        assert_contains(pdf_size(shell, "2027-01-05.pdf"), "1 114.48 ");
        assert_contains(pdf_words(shell, "2027-01-05.pdf"), dates[i][1]);
        assert_contains(shell->out, "Puzzle Press");
    }
}

/* How far down the page a word starts. */
static double word_top(Shell *shell, const char *name, const char *word)
{
    return g_ascii_strtod(
        shell_ok(shell, "pdftotext -bbox %s - | grep -F '>%s<' | cut -d'\"' -f4", name, word),
        NULL);
}

static void a_credit_may_have_two_lines(void **state)
{
    static const char *const widths[] = {"41mm", "85mm", "30 picas"};
    static const char *const files[] = {"2027-01-04.pdf", "2027-01-05.pdf",
                                        "2027-01-05-answer.pdf"};
    Shell *shell = with_spec(state, "credit = Puzzle Press\\nexample.com");
    for (size_t i = 0; i < G_N_ELEMENTS(widths); i++) {
        shell_ok(shell, "suguru build paper.ini -o . --set 'panel.width=%s'", widths[i]);
        for (size_t k = 0; k < G_N_ELEMENTS(files); k++) {
            double first = word_top(shell, files[k], "Press");
            assert_float_equal(word_top(shell, files[k], "example.com") - first, 7 * 1.22, 0.01);
        }
    }
}

static void a_word_too_long_to_stand_beside_the_solution_goes_below_it(void **state)
{
    Shell *shell = with_spec(state, "width = 70mm\ncredit = Donaudampfbootsgesellschaftskapitaen");
    shell_ok(shell, "suguru build paper.ini -o .");
    double rules = word_top(shell, "2027-01-05.pdf", "How");
    assert_true(word_top(shell, "2027-01-05.pdf", "Previous") > rules);
    assert_contains(pdf_words(shell, "2027-01-05.pdf"), "Donaudampfbootsgesellschaftskapitaen");
}

static void tall_accents_keep_clear_of_the_rule(void **state)
{
    Shell *shell = with_spec(state, "width = 130mm");
    shell_ok(shell, "suguru build paper.ini -o . --set book.title=Ểm");
    assert_contains(pdf_words(shell, "2027-01-05.pdf"), "Ểm Tuesday");
}

static void long_titles_push_the_proof_down(void **state)
{
    Shell *shell = with_spec(state, "");
    shell_ok(shell, "long=$(printf 'very long %%.0s' {1..14}) && suguru build paper.ini -o . "
                    "--set \"book.title=A $long name\" --set \"monday.title=A $long level\"");
    assert_contains(pdf_words(shell, "proof.pdf"), "long name");
    assert_contains(shell->out, "long level");
}

static void tall_accents_keep_clear_of_the_proofs_dates(void **state)
{
    Shell *shell = with_spec(state, "[style]\nfont = Andika");
    shell_ok(shell, "suguru build paper.ini -o . --set monday.title=ẪẪẪẪẪẪẪẪ");
    assert_contains(pdf_words(shell, "proof.pdf"), "ẪẪẪẪẪẪẪẪ");
}

static void the_code_on_a_wide_low_panel_opens_its_date(void **state)
{
    Shell *shell = with_spec(state, "width = 5.09in\nheight = 2.4in");
    shell_ok(shell, "suguru build paper.ini -o . --set book.play_url=https://example.com/p.html");
    assert_string_equal(pdf_size(shell, "2027-01-05.pdf"), "1 366.48 172.8\n");
    assert_string_equal(
        shell_ok(shell, "pdftoppm -r 200 -png -singlefile 2027-01-05.pdf p && " READ_QR " p.png"),
        "https://example.com/p.html#2027-01-05\n");
}

static void the_proof_goes_week_by_week(void **state)
{
    Shell *shell =
        with_spec(state, "[output]\nfile_names = {year}/SUG{yy}{month}{day}-{weekday}-{level}");
    shell_ok(
        shell,
        "suguru build paper.ini -o . --set calendar.to=2027-01-18 --set calendar.skip=2027-01-11");
    assert_contains(pdf_size(shell, "proof.pdf"), "3 595");
    assert_contains(pdf_words(shell, "-f 2 -l 2 proof.pdf"), "Monday 11 January 2027 No puzzle");
    assert_contains(shell->out, "Tuesday 12 January 2027 Easy");
    shell_ok(shell,
             "test -f 2027/SUG270112-tuesday-easy-answer.pdf && test $(ls 2027 | wc -l) = 8");
}

static void mistakes_name_their_line_and_write_nothing(void **state)
{
    static const char *const cases[][2] = {
        {"width = 1in", "paper.ini:15: a width of 25.4 mm is too narrow"},
        {"height = 30mm", "paper.ini:15: a height of 30 mm leaves too little room"},
        {"width = 41mm\ncredit = Donaudampfschifffahrtsgesellschaftskapitaen",
         "paper.ini:15: the panel is too narrow for \"Donau"},
        {"[output]\nfile_names = ../{date}", "paper.ini:16: file_names must stay in the output"},

        {"[output]\nfile_names = {data}", "paper.ini:16: file_names has a placeholder"},
        {"[output]\nfile_names = {date}.pdf", "paper.ini:16: file_names must have no ending"},
        {"[output]\nfile_names = Proof", "paper.ini:16: file_names takes the name of another"},
        {"[output]\nfile_names = {month}", "paper.ini:16: file_names gives both 2027-01-04 and"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Shell *shell = with_spec(state, cases[i][0]);
        assert_int_equal(shell_run(shell, "suguru build paper.ini -o out"), 2);
        assert_contains(shell->err, cases[i][1]);
        assert_string_equal(shell_ok(shell, "ls"), "paper.ini\n");
    }
}

static void the_size_that_a_refusal_offers_is_enough(void **state)
{
    static const char *const keys[] = {"width", "height"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        shell_ok(with_spec(state, ""),
                 "key=%s; size=$(suguru build paper.ini --check --set panel.$key=20mm 2>&1 |"
                 "grep -oP \"make $key \\K\\d+\"); suguru build paper.ini --check --set "
                 "panel.$key=${size}mm",
                 keys[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(a_new_user_gets_a_month_without_a_warning),
        shell_test(every_format_has_the_exact_size_in_black_only),
        shell_test(the_frame_is_whole_at_a_width_between_two_points),
        shell_test(a_panel_shows_the_solution_of_the_day_before),
        shell_test(with_all_off_the_grid_fills_the_panel),
        shell_test(the_longest_languages_fit_the_narrowest_column),
        shell_test(a_credit_may_have_two_lines),
        shell_test(a_word_too_long_to_stand_beside_the_solution_goes_below_it),
        shell_test(tall_accents_keep_clear_of_the_rule),
        shell_test(long_titles_push_the_proof_down),
        shell_test(tall_accents_keep_clear_of_the_proofs_dates),
        shell_test(the_code_on_a_wide_low_panel_opens_its_date),
        shell_test(the_proof_goes_week_by_week),
        shell_test(mistakes_name_their_line_and_write_nothing),
        shell_test(the_size_that_a_refusal_offers_is_enough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
