/* PDF files, judged by qpdf, poppler and Ghostscript. */
#include "support/drawing.h"
#include "support/scan.h"

static const Size SHEET = {300.25, 200.5};

/* Three pages; the first links forward to the last. */
static Document *start_book(Drawing *drawing)
{
    Page *page = drawing_start(drawing, "[book]\ntitle = Tea :) \\ \"Toast\"\nauthor = Zoë", SHEET);
    Document *document = drawing_document(drawing);
    page->bookmark = g_strdup("First (of three");
    drawing_add_grid(drawing, page, (Point){20, 20}, 24, true);
    drawing_add_text(page, (Point){160, 20}, 12, "0 0 0 rg");
    drawing_add_link(page, (Rect){160, 20, 50, 15}, 2);
    document_add_page(document, SHEET);
    page = document_add_page(document, SHEET);
    page->bookmark = g_strdup("Réponses");
    drawing_add_fill(page, (Rect){20, 20, 100, 100}, RGB(1, 0, 0));
    return document;
}

static const char *objects(Drawing *drawing)
{
    return shell_ok(drawing->shell, "qpdf --check out/test.pdf >&2 && "
                                    "qpdf --qdf out/test.pdf - | tr -cs '[:graph:]' ' '");
}

/* Whether each of cyan, magenta, yellow and black is used on a page, as "0001". */
static const char *inks(Drawing *drawing, int page)
{
    return shell_ok(drawing->shell,
                    "gs -q -o - -sDEVICE=inkcov -r36 -dFirstPage=%d -dLastPage=%d out/test.pdf | "
                    "awk '{for (i = 1; i <= 4; i++) printf \"%%d\", ($i > 0)}'",
                    page, page);
}

static void home_pdf_has_title_bookmarks_and_links(void **state)
{
    Drawing *drawing = *state;
    start_book(drawing);
    drawing_write(drawing, "out", 1);
    assert_null(strstr(objects(drawing), "Date"));
    const char *info = shell_ok(drawing->shell, "pdfinfo out/test.pdf | tr -s ' '");
    assert_contains(info, "Title: Tea :) \\ \"Toast\"\n");
    assert_contains(info, "Author: Zoë\n");
    assert_contains(info, "Pages: 3\n");
    assert_contains(info, "Page size: 300.25 x 200.5 pts");

    const char *xml = shell_ok(drawing->shell, "pdftohtml -xml -stdout -i out/test.pdf");
    assert_contains(xml, "<item page=\"1\">First (of three</item>");
    assert_contains(xml, "<item page=\"3\">Réponses</item>");
    assert_contains(xml, "#3\">0 0 0 rg</a>");
}

static void fonts_are_embedded_and_nothing_is_a_bitmap(void **state)
{
    Drawing *drawing = *state;
    start_book(drawing);
    drawing_write(drawing, "out", 1);
    assert_string_equal(shell_ok(drawing->shell, "pdffonts out/test.pdf | "
                                                 "awk 'NR > 2 {print substr($1, 8), $(NF - 4)}' | "
                                                 "sort -u"),
                        "NotoSans-Bold yes\nNotoSans-Regular yes\n");
    assert_string_equal(shell_ok(drawing->shell, "pdfimages -list out/test.pdf | tail -n +3"), "");
}

static void press_pdf_is_bare_and_has_a_trim_box(void **state)
{
    Drawing *drawing = *state;
    Document *document = start_book(drawing);
    document->press = document->grey = true;
    ((Page *)document->pages->pdata[0])->bleed = 9;
    drawing_write(drawing, "out", 1);
    const char *all = objects(drawing);
    assert_contains(all, "/TrimBox [ 9 9 291.25 191.5 ]");
    const char *banned[] = {"/Group", "/Annots", "/Outlines", "/Info", "/SMask", "RGB", " RG "};
    for (size_t i = 0; i < G_N_ELEMENTS(banned); i++)
        if (strstr(all, banned[i]))
            fail_msg("the file has %s", banned[i]);
    assert_string_equal(inks(drawing, 1), "0001");
    assert_string_equal(inks(drawing, 3), "0001");
    /* The pass that mends colours leaves text that looks like a colour alone. */
    assert_contains(shell_ok(drawing->shell, "pdftotext out/test.pdf -"), "0 0 0 rg");
}

static void black_is_one_ink_beside_colour(void **state)
{
    Drawing *drawing = *state;
    start_book(drawing)->press = true;
    drawing_write(drawing, "out", 1);
    assert_string_equal(inks(drawing, 1), "0001");
    assert_string_equal(inks(drawing, 3), "0110");
}

static void a_named_page_is_a_pdf_of_its_own(void **state)
{
    Drawing *drawing = *state;
    start_book(drawing);
    drawing_ask(drawing, "pdf");
    drawing_write(drawing, "out", 1);
    const char *info =
        shell_ok(drawing->shell, "qpdf --check out/page.pdf && pdfinfo out/page.pdf | tr -s ' '");
    assert_contains(info, "Pages: 1\n");
    assert_contains(info, "Page size: 300.25 x 200.5 pts");
}

static void a_qr_code_scans(void **state)
{
    Drawing *drawing = *state;
    Page *page = drawing_start(drawing, "", (Size){80, 80});
    drawing_ask(drawing, "png");
    drawing_add_qr(page, (Rect){20, 20, 37, 37}, "https://example.org/play.html#12");
    drawing_write(drawing, "out", 1);
    assert_string_equal(shell_ok(drawing->shell, "pdftoppm -r 300 -gray -singlefile out/test.pdf p "
                                                 "&& " READ_QR " p.pgm out/page.png"),
                        "https://example.org/play.html#12\nhttps://example.org/play.html#12\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        drawing_test(home_pdf_has_title_bookmarks_and_links),
        drawing_test(fonts_are_embedded_and_nothing_is_a_bitmap),
        drawing_test(press_pdf_is_bare_and_has_a_trim_box),
        drawing_test(black_is_one_ink_beside_colour),
        drawing_test(a_named_page_is_a_pdf_of_its_own),
        drawing_test(a_qr_code_scans),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
