/* PNG, EPS and SVG files, and what all formats have in common. */
#include <png.h>

#include "support/drawing.h"
#include "support/scan.h"

static const char ALL_FORMATS[] = "pdf png eps svg";

/* Not whole points, which is where Cairo rounds. */
static const Size PANEL = {144.48, 170.16};

static Page *start_panel(Drawing *drawing, const char *spec, const char *names)
{
    Page *page = drawing_start(drawing, spec, PANEL);
    drawing_ask(drawing, names);
    drawing_add_text(page, (Point){12, 6}, 14, "<b>A</b> (&)");
    drawing_add_grid(drawing, page, (Point){12, 36}, 24, true);
    return page;
}

/* The bit depth and colour type in a PNG's header, as 10 * depth + type. */
static int png_kind(const Drawing *drawing)
{
    enum { DEPTH_AT = 24, TYPE_AT = 25 };
    g_autofree char *path = shell_path(drawing->shell, "out/page.png"), *bytes = NULL;
    assert_true(g_file_get_contents(path, &bytes, NULL, NULL));
    return 10 * bytes[DEPTH_AT] + bytes[TYPE_AT];
}

static void png_has_its_size_and_resolution(void **state)
{
    Drawing *drawing = *state;
    start_panel(drawing, "[output]\ndpi = 300", "png");
    drawing_write(drawing, "out", 1);
    g_auto(Scan) scan = scan_load(drawing->shell, "out/page.png");
    assert_int_equal(scan.width, 602);
    assert_int_equal(scan.height, 709);
    /* "pHYs", then 11,811 pixels to the metre each way. */
    assert_contains(shell_ok(drawing->shell, "od -An -v -N64 -tx1 out/page.png | tr -d ' \\n'"),
                    "7048597300002e2300002e2301");
}

static void png_has_the_colours_asked_for(void **state)
{
    enum { GREY_8 = 80, GREY_1 = 10, RGB_8 = 80 + PNG_COLOR_TYPE_RGB };
    static const struct {
        const char *mode;
        bool red, grey_document;
        int kind;
    } cases[] = {
        {"auto", false, false, GREY_8}, {"auto", true, false, RGB_8},
        {"auto", true, true, GREY_8},   {"grey", true, false, GREY_8},
        {"1-bit", true, false, GREY_1}, {"colour", false, false, RGB_8},
    };
    Drawing *drawing = *state;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *spec = g_strdup_printf("[output]\ndpi = 72\npng = %s", cases[i].mode);
        Page *page = start_panel(drawing, spec, "png");
        drawing_document(drawing)->grey = cases[i].grey_document;
        if (cases[i].red)
            drawing_add_fill(page, (Rect){0, 0, 5, 5}, RGB(1, 0, 0));
        drawing_write(drawing, "out", 1);
        assert_int_equal(png_kind(drawing), cases[i].kind);
    }
}

static void one_bit_png_screens_tints_and_keeps_grey_lines(void **state)
{
    enum { SIDE = 64 };
    Drawing *drawing = *state;
    Page *page = drawing_start(drawing, "[output]\ndpi = 72\npng = 1-bit", PANEL);
    drawing_ask(drawing, "png");
    drawing_add_fill(page, (Rect){0, 0, SIDE, SIDE}, GREY(0.75));
    drawing_add_line(page, (Point){0, 100.5}, (Point){SIDE, 100.5}, 0.3, GREY(0.6));
    drawing_write(drawing, "out", 1);
    g_auto(Scan) scan = scan_load(drawing->shell, "out/page.png");
    int black = 0;
    for (int x = 0; x < SIDE; x++) {
        assert_int_equal(scan_at(&scan, x, 100), 0);
        for (int y = 0; y < SIDE; y++)
            black += scan_at(&scan, x, y) == 0;
    }
    assert_int_equal(black, SIDE * SIDE / 4);
}

static void a_large_png_has_no_seams(void **state)
{
    Drawing *drawing = *state;
    Page *page = drawing_start(drawing, "[output]\ndpi = 1200", PANEL);
    drawing_ask(drawing, "png");
    drawing_add_line(page, (Point){0, 0}, (Point){120, 120}, 1, BLACK)->bleeds = true;
    drawing_write(drawing, "out", 1);
    g_auto(Scan) scan = scan_load(drawing->shell, "out/page.png");
    for (int y = 20; y < 1980; y++) {
        Bounds ink = scan_ink(&scan, (Bounds){y - 20, y, y + 20, y + 1}, 128);
        assert_int_equal(ink.left + ink.right, 2 * y + 1);
    }
}

static void eps_and_svg_have_the_exact_size_and_no_type(void **state)
{
    Drawing *drawing = *state;
    start_panel(drawing, "", "eps svg");
    drawing_write(drawing, "out", 1);
    const char *eps = shell_ok(drawing->shell, "cat out/page.eps");
    assert_contains(eps, "%%BoundingBox: 0 0 145 171\n%%HiResBoundingBox: 0 0 144.4800 170.1600\n");
    assert_null(strstr(eps, "CreationDate"));
    assert_null(strstr(eps, "/FontType"));
    assert_null(strstr(eps, " rg\n"));
    const char *svg = shell_ok(drawing->shell, "cat out/page.svg");
    assert_contains(svg, "width=\"144.48pt\" height=\"170.16pt\" viewBox=\"0 0 144.48 170.16\"");
    assert_null(strstr(svg, "<text"));
}

static void assert_alike(const Shell *shell, const char *name)
{
    g_auto(Scan) ours = scan_load(shell, "out/page.png");
    g_auto(Scan) theirs = scan_load(shell, name);
    int ink = 0, stray = 0;
    for (int y = 0; y < ours.height; y++) {
        for (int x = 0; x < ours.width; x++) {
            Bounds near = {x - 1, y - 1, x + 2, y + 2};
            ink += scan_at(&ours, x, y) < 64;
            stray += scan_at(&ours, x, y) < 64 && scan_ink(&theirs, near, 192).right == 0;
            stray += scan_at(&theirs, x, y) < 64 && scan_ink(&ours, near, 192).right == 0;
        }
    }
    if (ink == 0 || stray > ink / 500)
        fail_msg("%s: %d of %d dark pixels are out of place", name, stray, ink);
}

static void every_format_shows_the_same_page(void **state)
{
    Drawing *drawing = *state;
    start_panel(drawing, "[output]\ndpi = 300", ALL_FORMATS);
    drawing_write(drawing, "out", 1);
    shell_ok(drawing->shell,
             "pdftoppm -r 300 -gray -singlefile out/page.pdf pdf && "
             "gs -q -r300 -dEPSCrop -dGraphicsAlphaBits=4 -sDEVICE=pgmraw -o - out/page.eps | "
             "sed 2d > eps.pgm && rsvg-convert -d 300 -p 300 -o svg.png out/page.svg");
    assert_alike(drawing->shell, "pdf.pgm");
    assert_alike(drawing->shell, "eps.pgm");
    assert_alike(drawing->shell, "svg.png");
    assert_contains(shell_ok(drawing->shell, "pdftotext out/page.pdf -"), "<b>A</b> (&)");
}

static void bytes_do_not_depend_on_jobs(void **state)
{
    Drawing *drawing = *state;
    const Page *first = start_panel(drawing, "[output]\ndpi = 72", ALL_FORMATS);
    for (int i = 0; i < 6; i++) {
        Page *page = document_add_page(drawing_document(drawing), PANEL);
        page->name = g_strdup_printf("pages/%d", i);
        drawing_add_page(page, (Rect){i, i, 100, 120}, first)->angle = i;
    }
    drawing_write(drawing, "one", 1);
    drawing_write(drawing, "four", 4);
    assert_string_equal(
        shell_ok(drawing->shell, "diff -r -x '.*' one four && ls one/pages | wc -l"), "24\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        drawing_test(png_has_its_size_and_resolution),
        drawing_test(png_has_the_colours_asked_for),
        drawing_test(one_bit_png_screens_tints_and_keeps_grey_lines),
        drawing_test(a_large_png_has_no_seams),
        drawing_test(eps_and_svg_have_the_exact_size_and_no_type),
        drawing_test(every_format_shows_the_same_page),
        drawing_test(bytes_do_not_depend_on_jobs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
