/* The users' own pictures. */
#include <png.h>

#include "support/card.h"
#include "support/drawing.h"
#include "support/scan.h"

static const char SPEC[] = "[book]\nlogo = logo.png\n[output]\ndpi = 72\nformats = png";
static const Size SHEET = {100, 100};

/* Red on the left, and clear on the right. */
static void write_logo(const Drawing *drawing, unsigned width, unsigned height)
{
    png_image image = {.version = PNG_IMAGE_VERSION, width, height, PNG_FORMAT_RGBA};
    g_autofree uint8_t *pixels = g_malloc0(PNG_IMAGE_SIZE(image));
    for (size_t i = 0; i < (size_t)width * height; i++)
        pixels[4 * i] = pixels[4 * i + 3] = i % width < width / 2 ? UINT8_MAX : 0;
    g_autofree char *path = shell_path(drawing->shell, "logo.png");
    assert_true(png_image_write_to_file(&image, path, 0, pixels, 0, NULL));
}

static Page *start_logo(Drawing *drawing, bool crop)
{
    Page *page = drawing_start(drawing, SPEC, SHEET);
    drawing_add_fill(page, (Rect){0, 0, 100, 100}, GREY(0.8));
    drawing_add_image(page, (Rect){20, 20, 60, 60}, drawing->spec->book.logo, crop);
    return page;
}

static Scan scan_pdf(Drawing *drawing)
{
    drawing_write(drawing, "out", 1);
    shell_ok(drawing->shell, "pdftoppm -r 72 -gray -singlefile out/test.pdf page");
    return scan_load(drawing->shell, "page.pgm");
}

/* The type and colour space of each picture in the PDF. */
static const char *pdf_pictures(const Drawing *drawing)
{
    return shell_ok(drawing->shell, "pdfimages -list out/test.pdf | awk 'NR > 2 {print $3, $6}'");
}

static void assert_red_part(const Scan *scan, Bounds expected)
{
    Bounds ink = scan_ink(scan, (Bounds){0, 0, 100, 100}, 150);
    assert_in_range(ink.left, expected.left - 1, expected.left + 1);
    assert_in_range(ink.top, expected.top - 1, expected.top + 1);
    assert_in_range(ink.right, expected.right - 1, expected.right + 1);
    assert_in_range(ink.bottom, expected.bottom - 1, expected.bottom + 1);
    assert_in_range(scan_at(scan, 65, 50), 203, 205);
}

static void a_picture_fits_or_fills_its_frame(void **state)
{
    Drawing *drawing = *state;
    write_logo(drawing, 600, 300);
    for (int crop = 0; crop < 2; crop++) {
        start_logo(drawing, crop);
        drawing_ask(drawing, "png");
        g_auto(Scan) pdf = scan_pdf(drawing);
        g_auto(Scan) png = scan_load(drawing->shell, "out/page.png");
        Bounds expected = crop ? (Bounds){20, 20, 50, 80} : (Bounds){20, 35, 50, 65};
        assert_red_part(&pdf, expected);
        assert_red_part(&png, expected);
        assert_string_equal(pdf_pictures(drawing), "image rgb\nsmask gray\n");
        assert_string_equal(drawing_messages(drawing), "");
    }
}

static void a_press_gets_it_opaque_and_grey_if_the_book_is(void **state)
{
    Drawing *drawing = *state;
    write_logo(drawing, 600, 300);
    for (int grey = 0; grey < 2; grey++) {
        start_logo(drawing, false);
        drawing_document(drawing)->press = true;
        drawing_document(drawing)->grey = grey;
        g_auto(Scan) pdf = scan_pdf(drawing);
        assert_red_part(&pdf, (Bounds){20, 35, 50, 65});
        assert_string_equal(pdf_pictures(drawing), grey ? "image gray\n" : "image rgb\n");
    }
}

static void every_format_holds_it_the_same_way_twice(void **state)
{
    Drawing *drawing = *state;
    write_logo(drawing, 600, 300);
    start_logo(drawing, false);
    drawing_ask(drawing, "eps svg");
    drawing_write(drawing, "first", 1);
    drawing_write(drawing, "out", 2);
    shell_ok(drawing->shell, "diff -r -x '.*' first out && "
                             "gs -q -r72 -dEPSCrop -sDEVICE=pnggray -o eps.png out/page.eps && "
                             "rsvg-convert -d 72 -p 72 -o svg.png out/page.svg");
    g_auto(Scan) eps = scan_load(drawing->shell, "eps.png");
    g_auto(Scan) svg = scan_load(drawing->shell, "svg.png");
    assert_red_part(&eps, (Bounds){20, 35, 50, 65});
    assert_red_part(&svg, (Bounds){20, 35, 50, 65});
}

static void a_coarse_picture_gets_one_warning(void **state)
{
    Drawing *drawing = *state;
    write_logo(drawing, 60, 30);
    Page *first = start_logo(drawing, false);
    drawing_add_page(document_add_page(drawing_document(drawing), SHEET), first->safe, first);
    assert_true(render_preflight(drawing->renderer, drawing->plan, drawing->report));
    const char *messages = drawing_messages(drawing);
    assert_contains(messages, "test.ini:2: ");
    assert_contains(messages, "prints at 72 dpi and may look blurred; use one of 250 x 125 pixels");
    assert_string_equal(strchr(messages, '\n'), "\n");
}

#define SVG(body) "<svg xmlns='http://www.w3.org/2000/svg' width='60' height='60'>" body "</svg>"

/* The ending of its name says nothing of what is in it. */
static void save_logo(const Drawing *drawing, GBytes *file)
{
    card_save(file, drawing->shell->folder, "logo.png");
}

static const char *pdf_encodings(const Drawing *drawing)
{
    return shell_ok(drawing->shell, "pdfimages -list out/test.pdf | awk 'NR > 2 {print $6, $9}'");
}

static void assert_card(const Scan *scan)
{
    assert_in_range(scan_at(scan, 35, 42), 70, 82);
    assert_in_range(scan_at(scan, 65, 42), 144, 156);
    assert_in_range(scan_at(scan, 35, 58), 23, 35);
    assert_in_range(scan_at(scan, 65, 58), 250, 255);
}

static void a_jpeg_goes_in_as_it_is_but_for_its_exif(void **state)
{
    Drawing *drawing = *state;
    card_save(card_jpeg((Card){.is_progressive = true}), drawing->shell->folder, "bare.jpg");
    save_logo(drawing, card_jpeg((Card){.is_progressive = true, .orientation = 1}));
    start_logo(drawing, false);
    drawing_write(drawing, "out", 1);
    shell_ok(drawing->shell, "pdfimages -j out/test.pdf in && cmp bare.jpg in-000.jpg");
}

static void a_jpeg_stays_one_when_it_is_turned_or_converted(void **state)
{
    static const Card CARDS[] = {{300, 600, .orientation = 5},
                                 {300, 600, .orientation = 6},
                                 {600, 300, .orientation = 4},
                                 {600, 300, .space = CARD_CMYK}};
    Drawing *drawing = *state;
    for (size_t i = 0; i < G_N_ELEMENTS(CARDS); i++) {
        bool is_grey = i % 2;
        save_logo(drawing, card_jpeg(CARDS[i]));
        start_logo(drawing, false);
        drawing_document(drawing)->press = drawing_document(drawing)->grey = is_grey;
        g_auto(Scan) pdf = scan_pdf(drawing);
        assert_card(&pdf);
        assert_string_equal(pdf_encodings(drawing), is_grey ? "gray jpeg\n" : "rgb jpeg\n");
    }
}

static void a_picture_twice_on_a_page_is_stored_once(void **state)
{
    Drawing *drawing = *state;
    save_logo(drawing, card_jpeg((Card){0}));
    Page *page = start_logo(drawing, false);
    drawing_add_image(page, (Rect){5, 5, 10, 10}, drawing->spec->book.logo, false);
    drawing_write(drawing, "out", 1);
    assert_string_equal(shell_ok(drawing->shell, "qpdf --check out/test.pdf >&2 && "
                                                 "grep -ac /DCTDecode out/test.pdf"),
                        "1\n");
}

static void a_plain_svg_keeps_its_paths_and_text_in_black_ink(void **state)
{
    Drawing *drawing = *state;
    shell_write(drawing->shell, "logo.png",
                SVG("<linearGradient id='a'><stop stop-color='red'/>"
                    "<stop offset='1' stop-color='blue'/></linearGradient>"
                    "<path d='M0 0h60v20H0z' fill='url(#a)'/>"
                    "<text y='50' font-family='Lato' fill='teal'>Word</text>"));
    start_logo(drawing, false);
    drawing_document(drawing)->press = drawing_document(drawing)->grey = true;
    drawing_write(drawing, "out", 1);
    assert_string_equal(drawing_messages(drawing), "");
    assert_string_equal(pdf_pictures(drawing), "");
    assert_contains(shell_ok(drawing->shell, "gs -q -o - -r72 -sDEVICE=inkcov out/test.pdf"),
                    " 0.00000  0.00000  0.00000 ");
    /* Up to the baseline of the word. */
    g_auto(Scan) pdf = scan_pdf(drawing);
    assert_in_range(scan_ink(&pdf, (Bounds){0, 45, 100, 100}, 170).bottom, 69, 71);
}

/* As a drawing in inches has it. */
static void text_in_large_units_is_drawn_in_every_format(void **state)
{
    Drawing *drawing = *state;
    shell_write(drawing->shell, "logo.png",
                "<svg viewBox='0 0 2 2'><text y='1.5' font-size='1' font-family='Lato' "
                "font-weight='bold'>HH</text></svg>");
    start_logo(drawing, false);
    drawing_ask(drawing, "png");
    g_auto(Scan) pdf = scan_pdf(drawing), png = scan_load(drawing->shell, "out/page.png");
    for (int is_png = 0; is_png < 2; is_png++) {
        Bounds ink = scan_ink(is_png ? &png : &pdf, (Bounds){0, 0, 100, 100}, 100);
        assert_in_range(ink.top, 42, 44);
        assert_in_range(ink.right, 62, 64);
        assert_in_range(ink.bottom, 64, 66);
    }
}

static void a_font_that_an_svg_lacks_is_named(void **state)
{
    Drawing *drawing = *state;
    shell_write(drawing->shell, "logo.png",
                SVG("<text style='font-family: \"No Such\", serif'>Word</text>"));
    assert_true(drawing_try(drawing, SPEC));
    assert_contains(drawing_messages(drawing), "has text in \"No Such\", which is not installed");
}

static void a_photo_in_an_svg_stays_a_jpeg_and_is_judged_too(void **state)
{
    Drawing *drawing = *state;
    shell_write(drawing->shell, "logo.png",
                SVG("<g transform='scale(2)'><image href='a.jpg' width='30' height='30'/></g>"));
    for (int is_sharp = 0; is_sharp < 2; is_sharp++) {
        Card card = {is_sharp ? 600 : 60, .height = is_sharp ? 300 : 30};
        card_save(card_jpeg(card), drawing->shell->folder, "a.jpg");
        Page *page = start_logo(drawing, false);
        /* On an even ground, and then on one that is not. */
        if (is_sharp)
            page->boxes[0].rect.height = 30;
        g_auto(Scan) pdf = scan_pdf(drawing);
        assert_card(&pdf);
        assert_in_range(scan_at(&pdf, 50, 25), 202, 206);
        assert_string_equal(pdf_encodings(drawing), "rgb jpeg\n");
        if (is_sharp)
            assert_string_equal(drawing_messages(drawing), "");
        else
            assert_contains(drawing_messages(drawing), "logo.png prints at 72 dpi");
    }
}

static void assert_refused(Drawing *drawing, const char *cause)
{
    assert_false(drawing_try(drawing, SPEC));
    assert_contains(drawing_messages(drawing), "test.ini:2: ");
    assert_contains(drawing->messages, cause);
}

static void a_bad_picture_is_refused_at_its_line(void **state)
{
    Drawing *drawing = *state;
    assert_refused(drawing, "logo.png");
    write_logo(drawing, 600, 300);
    shell_ok(drawing->shell, "truncate -s -200 logo.png");
    assert_refused(drawing, "logo.png is a damaged PNG file (it ends too soon)");
    shell_write(drawing->shell, "logo.png", "GIF89a");
    assert_refused(drawing, "logo.png is a GIF file");
    write_logo(drawing, BITMAP_MAX_SIDE + 1, 1);
    assert_refused(drawing, "is 16001 x 1 pixels");
}

static void an_edit_sees_a_changed_picture_and_its_new_line(void **state)
{
    Drawing *drawing = *state;
    write_logo(drawing, 60, 30);
    start_logo(drawing, false);
    g_autoptr(Spec) moved = drawing_read(drawing, "\n\n[book]\nlogo = logo.png");
    for (int is_sharp = 0; is_sharp < 2; is_sharp++) {
        write_logo(drawing, is_sharp ? 600 : 60, is_sharp ? 300 : 30);
        g_autoptr(Report) report = report_new();
        g_autoptr(Renderer) later =
            renderer_new(moved, drawing->renderer, drawing->pictures, report);
        assert_true(render_preflight(later, drawing->plan, report));
        g_autofree char *messages = report_take(report);
        assert_int_equal(strstr(messages, "test.ini:4: warning") == NULL, is_sharp);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        drawing_test(a_picture_fits_or_fills_its_frame),
        drawing_test(a_press_gets_it_opaque_and_grey_if_the_book_is),
        drawing_test(every_format_holds_it_the_same_way_twice),
        drawing_test(a_coarse_picture_gets_one_warning),
        drawing_test(a_jpeg_goes_in_as_it_is_but_for_its_exif),
        drawing_test(a_jpeg_stays_one_when_it_is_turned_or_converted),
        drawing_test(a_picture_twice_on_a_page_is_stored_once),
        drawing_test(a_plain_svg_keeps_its_paths_and_text_in_black_ink),
        drawing_test(text_in_large_units_is_drawn_in_every_format),
        drawing_test(a_font_that_an_svg_lacks_is_named),
        drawing_test(a_photo_in_an_svg_stays_a_jpeg_and_is_judged_too),
        drawing_test(a_bad_picture_is_refused_at_its_line),
        drawing_test(an_edit_sees_a_changed_picture_and_its_new_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
