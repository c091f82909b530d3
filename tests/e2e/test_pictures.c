/* Pictures in whole books: backgrounds, borders, their resolution, and grids that go out alone. */
#include "support/book_files.h"
#include "support/card.h"
#include "support/scan.h"

#define PLAIN "title_page = no\ncontents = no\nhow_to_play = no\nhow_to_solve = no\n"
#define PUZZLES "[easy]\nper_page = 1\ncount = 32\n[answers]\nplace = none\n"
#define BOOK "[book]\n" PLAIN PUZZLES "[page]\nsize = 6x9in\nbackground = under.svg\n"
#define BORDER "--set page.background_fit=border "

enum { TINT = 0xdd };

static void write_under(const Shell *shell, const char *paint)
{
    g_autofree char *svg = g_strdup_printf(
        "<svg viewBox='0 0 60 90'><rect width='60' height='90' stroke-width='4' %s/></svg>", paint);
    shell_write(shell, "under.svg", svg);
}

/* A pixel to a point. */
static Scan scan_page(Shell *shell, const char *pdf, int page)
{
    shell_ok(shell, "pdftoppm -r 72 -gray -singlefile -f %d out/%s page", page, pdf);
    return scan_load(shell, "page.pgm");
}

static Bounds ink_of(const Scan *scan, int level)
{
    return scan_ink(scan, (Bounds){0, 0, scan->width, scan->height}, level);
}

static const char *trim_boxes(Shell *shell)
{
    return shell_ok(shell, "pdfinfo -box -l 2 out/book.pdf | awk '/TrimBox/ {print +$4, +$5, +$6, "
                           "+$7}'");
}

static void a_background_bleeds_as_each_press_asks(void **state)
{
    static const struct {
        const char *flags, *trims;
        int width;
    } PRESSES[] = {{"--set output.printer=kdp", "0 9 432 657\n9 9 441 657\n", 441},
                   {"--set output.printer=lulu", "9 9 441 657\n9 9 441 657\n", 450}};
    Shell *shell = *state;
    write_under(shell, "fill='#ddd'");
    for (size_t i = 0; i < G_N_ELEMENTS(PRESSES); i++) {
        book_build(shell, BOOK, PRESSES[i].flags);
        assert_contains(shell->err, "with bleed");
        assert_null(strstr(shell->err, "warning"));
        assert_string_equal(trim_boxes(shell), PRESSES[i].trims);
        g_auto(Scan) right = scan_page(shell, "book.pdf", 1),
                     left = scan_page(shell, "book.pdf", 2);
        assert_true(right.width == PRESSES[i].width && right.height == 666);
        assert_in_range(scan_at(&left, 0, 0), TINT - 1, TINT + 1);
        assert_in_range(scan_at(&right, right.width - 1, right.height - 1), TINT - 1, TINT + 1);
        /* The two pages mirror each other, and a grid has white paper under it. */
        Bounds on_right = ink_of(&right, 128), on_left = ink_of(&left, 128);
        assert_in_range(on_right.left + on_left.right, right.width - 1, right.width + 1);
        int whites = 0;
        for (int x = 0; x < right.width; x++)
            whites += scan_at(&right, x, right.height / 2) == UINT8_MAX;
        assert_true(whites > right.width / 3);
    }
}

static void a_shaped_grid_has_paper_only_under_its_cells(void **state)
{
    Shell *shell = *state;
    write_under(shell, "fill='#ddd'");
    book_build(shell, BOOK, "--set easy.count=1 --set easy.shape=diamond");
    g_auto(Scan) page = scan_page(shell, "book.pdf", 1);
    int fewest = page.width, most = 0;
    for (int y = 0; y < page.height - 1; y++) {
        int first = page.width, last = 0;
        for (int x = 0; x < page.width - 1; x++) {
            first = scan_at(&page, x, y) == UINT8_MAX ? MIN(first, x) : first;
            last = scan_at(&page, x, y) == UINT8_MAX ? x : last;
        }
        fewest = last > first ? MIN(fewest, last - first) : fewest;
        most = MAX(most, last - first);
    }
    assert_true(most > page.width / 2 && fewest < most / 2);
}

static void a_border_keeps_to_what_prints_and_clears_the_gutter(void **state)
{
    Shell *shell = *state;
    write_under(shell, "fill='none' stroke='#000'");
    book_build(shell, BOOK, BORDER "--set output.printer=kdp");
    assert_null(strstr(shell->err, "warning"));
    assert_string_equal(trim_boxes(shell), "0 0 432 648\n0 0 432 648\n");
    for (int page = 1; page <= 2; page++) {
        g_auto(Scan) scan = scan_page(shell, "book.pdf", page);
        Bounds ink = ink_of(&scan, 128);
        assert_int_equal(ink.left, page == 1 ? 27 : 18);
        assert_int_equal(scan.width - ink.right, page == 1 ? 18 : 27);
        assert_true(ink.top == 18 && ink.bottom == 630);
    }
}

static void both_halves_of_a_booklet_have_it_and_a_blank_has_none(void **state)
{
    Shell *shell = *state;
    write_under(shell, "fill='#ddd'");
    book_build(shell, BOOK,
               "--set easy.count=3 --set page.size=a5 --set output.booklet=short-edge");
    g_auto(Scan) front = scan_page(shell, "booklet.pdf", 1),
                 back = scan_page(shell, "booklet.pdf", 2);
    assert_int_equal(scan_at(&front, 5, 5), UINT8_MAX);
    assert_in_range(scan_at(&back, 5, 5), TINT - 1, TINT + 1);
    assert_in_range(scan_at(&back, back.width - 5, 5), TINT - 1, TINT + 1);
}

static void a_background_that_hides_the_text_is_pointed_out(void **state)
{
    Shell *shell = *state;
    write_under(shell, "fill='#333'");
    book_build(shell, BOOK, "--set easy.count=1");
    assert_contains(shell->err, "text stands on a dark part of the background under.svg");
    write_under(shell, "fill='none' stroke='#000'");
    book_build(shell, BOOK, BORDER "--set easy.count=1 --set page.margin=7mm");
    assert_contains(shell->err, "runs into the border under.svg; widen margin");
}

static void a_worksheet_has_a_border_but_its_answers_do_not(void **state)
{
    Shell *shell = *state;
    write_under(shell, "fill='none' stroke='#000'");
    book_build(shell,
               "[book]\nkind = worksheet\n[class]\npupils = 1\n[easy]\ncount = 1\n"
               "[page]\nbackground = under.svg\n",
               BORDER);
    assert_null(strstr(shell->err, "warning"));
    g_auto(Scan) sheet = scan_page(shell, "worksheets.pdf", 1),
                 answers = scan_page(shell, "answers.pdf", 1);
    assert_int_equal(ink_of(&sheet, 128).left, 18);
    assert_true(ink_of(&answers, 128).left > 36);
}

static void every_coarse_picture_gets_a_warning_for_a_press(void **state)
{
    static const char *const NAMES[] = {"logo", "under", "opener", "own", "inline", "front"};
    Shell *shell = *state;
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++)
        card_save(card_jpeg((Card){.dpi = 72}), shell->folder, NAMES[i]);
    shell_write(shell, "words.md", "![](inline)");
    book_build(shell,
               "[book]\nlogo = logo\nintroduction = words.md\n[page]\nsize = 6x9in\n"
               "background = under\n[text About]\nimage = own\n[easy]\nper_page = 1\ncount = 20\n"
               "image = opener\n[cover]\nimage = front\n[output]\nprinter = kdp\n",
               "");
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autofree char *warning =
            g_strdup_printf("picture %s prints at \\d+ dpi, and a press needs 300", NAMES[i]);
        if (!g_regex_match_simple(warning, shell->err, 0, 0))
            fail_msg("no warning for %s in:\n%s", NAMES[i], shell->err);
    }
}

static void grids_go_out_as_svg_and_eps_just_as_in_png(void **state)
{
    Shell *shell = *state;
    book_build(shell, "[easy]\ncount = 1\n[output]\nformats = svg, eps, png\ndpi = 144\n", "");
    assert_string_equal(shell_ok(shell, "cd out/grids && echo *"),
                        "001-answer.eps 001-answer.png 001-answer.svg 001.eps 001.png 001.svg\n");
    shell_ok(shell, "rsvg-convert -b white -d 144 -p 144 -o svg.png out/grids/001.svg && gs -q "
                    "-r144 -dEPSCrop -dGraphicsAlphaBits=4 -sDEVICE=pnggray -o eps.png "
                    "out/grids/001.eps");
    g_auto(Scan) png = scan_load(shell, "out/grids/001.png");
    for (int is_eps = 0; is_eps < 2; is_eps++) {
        g_auto(Scan) other = scan_load(shell, is_eps ? "eps.png" : "svg.png");
        assert_in_range(other.width, png.width - 1, png.width + 1);
        /* Wherever one is black, the other has ink within two pixels. */
        for (int y = 0; y < png.height; y++) {
            for (int x = 0; x < png.width; x++) {
                Bounds near = {x - 2, y - 2, x + 3, y + 3};
                assert_true(scan_at(&png, x, y) > 0 || scan_ink(&other, near, 200).right > 0);
                assert_true(scan_at(&other, x, y) > 0 || scan_ink(&png, near, 200).right > 0);
            }
        }
    }
}

static void no_library_speaks_up_about_a_drawing(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "book.ini", "[book]\nlogo = logo.svg\n[easy]\ncount = 1\n");
    shell_write(shell, "logo.svg",
                "<svg width='40mm' height='20mm' viewBox='0 0 40 20'><mask id='m'/>"
                "<text y='15' font-size='14' font-family='Lato'>Owl</text></svg>");
    shell_ok(shell, "suguru build book.ini --check");
    assert_null(strstr(shell->err, "Pango"));
    shell_ok(shell, "printf '<\\0\\0\\0s\\0\\0\\0\\377\\377\\377\\377' > logo.svg");
    assert_int_equal(shell_run(shell, "suguru build book.ini --check"), 2);
    assert_true(g_str_has_prefix(shell->err, "book.ini:2: the picture logo.svg is a damaged SVG"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(a_background_bleeds_as_each_press_asks),
        shell_test(a_shaped_grid_has_paper_only_under_its_cells),
        shell_test(a_border_keeps_to_what_prints_and_clears_the_gutter),
        shell_test(both_halves_of_a_booklet_have_it_and_a_blank_has_none),
        shell_test(a_background_that_hides_the_text_is_pointed_out),
        shell_test(a_worksheet_has_a_border_but_its_answers_do_not),
        shell_test(every_coarse_picture_gets_a_warning_for_a_press),
        shell_test(grids_go_out_as_svg_and_eps_just_as_in_png),
        shell_test(no_library_speaks_up_about_a_drawing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
