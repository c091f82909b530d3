/* Fonts, and the measuring and setting of text. */
#include "support/drawing.h"
#include "support/scan.h"

static const Size SHEET = {300, 200};
static const TextStyle BODY = {FONT_TEXT, .size = 10, .leading = 1.5};

static TextExtent measure(const Drawing *drawing, TextStyle style, const char *text, double width)
{
    Measurer measurer = renderer_measurer(drawing->renderer);
    return measurer.measure(measurer.context, &style, text, width);
}

static const char *embedded_fonts(Drawing *drawing)
{
    drawing_write(drawing, "out", 1);
    return shell_ok(drawing->shell,
                    "pdffonts out/test.pdf | awk 'NR > 2 {print substr($1, 8)}' | sort -u");
}

static void copy_font(const Drawing *drawing, const char *face, const char *name)
{
    shell_ok(drawing->shell, "cp \"$(fc-match -f '%%{file}' '%s')\" %s", face, name);
}

static void text_is_measured_in_points(void **state)
{
    Drawing *drawing = *state;
    drawing_start(drawing, "", SHEET);
    /* Noto Sans has digits 0.572 em wide and capitals 0.714 em high. */
    TextExtent digits = measure(drawing, BODY, "0123456789", 0);
    assert_float_equal(digits.width, 57.2, 0.02);
    assert_float_equal(digits.cap_height, 7.14, 0.02);

    TextExtent one = measure(drawing, BODY, "Just fits jiffy", 0);
    assert_int_equal(measure(drawing, BODY, "Just fits jiffy", one.width).lines, 1);
    TextExtent two = measure(drawing, BODY, "Just fits jiffy", one.width - 2);
    assert_int_equal(two.lines, 2);
    assert_float_equal(two.height, one.height + 15, 0.001);
    assert_false(two.word_broken);
    assert_true(measure(drawing, BODY, "Déjà unbreakable", 30).word_broken);
}

/* Whether the preflight finds all the ink of a text inside the room that it was measured to need.
 */
static void assert_holds_its_ink(Drawing *drawing, const char *font, const char *text, double less)
{
    g_autofree char *spec = g_strconcat("[style]\nfont = ", font, NULL);
    Page *page = drawing_start(drawing, spec, SHEET);
    TextStyle style = {.size = 40, .bold = true};
    double width = measure(drawing, style, text, 0).width - less;
    TextExtent extent = measure(drawing, style, text, width);
    assert_int_equal(extent.lines, 1);
    page->safe = (Rect){20, 20, width, extent.height};
    Box *box = drawing_add_text(page, (Point){20, 20}, style.size, text);
    box->text.style = style;
    box->rect = page->safe;
    drawing_write(drawing, "out", 1);
}

static void a_text_holds_its_accents_and_overhangs(void **state)
{
    assert_holds_its_ink(*state, "League Spartan", "Éxito", 0);
    assert_holds_its_ink(*state, "Noto Serif", "just off", 1);
}

static double width_in(Drawing *drawing, const char *code, const char *text)
{
    g_autofree char *language = g_strdup_printf("[language]\ncode = %s\n", code);
    shell_write(drawing->shell, "mine.ini", language);
    drawing_start(drawing, "[book]\nlanguage = mine.ini", SHEET);
    return measure(drawing, BODY, text, 0).width;
}

/* Catalan sets the dot of its double l inside the first letter. */
static void text_is_shaped_in_its_language(void **state)
{
    assert_true(width_in(*state, "ca", "col·legi") < width_in(*state, "en", "col·legi") - 1);
}

static void a_paragraph_does_not_end_in_a_scrap(void **state)
{
    Drawing *drawing = *state;
    drawing_start(drawing, "", SHEET);
    const char *text = "The shaded cage has four cells, so it holds the numbers 1, 2, 3 and 4.";
    double width = measure(drawing, BODY, text, 0).width - 2;
    Measurer measurer = renderer_measurer(drawing->renderer);
    assert_string_equal(text + measurer.cut(measurer.context, &BODY, text, (Size){width, 15}).bytes,
                        "and 4.");
}

static void long_text_is_cut_into_whole_pages(void **state)
{
    Drawing *drawing = *state;
    drawing_start(drawing, "", SHEET);
    g_autoptr(GString) text = g_string_new("Start");
    for (int i = 0; i < 2000; i++)
        g_string_append(text, i % 50 ? " déjà" : "\nvu");
    Measurer measurer = renderer_measurer(drawing->renderer);
    size_t length = measurer.cut(measurer.context, &BODY, text->str, (Size){400, 1200}).bytes;
    assert_in_range(length, 4096, text->len - 1);
    g_autofree char *page = g_strchomp(g_strndup(text->str, length));
    assert_in_range(measure(drawing, BODY, page, 400).height, 1200 - 15, 1200);
    assert_int_equal(measurer.cut(measurer.context, &BODY, "short", (Size){400, 20}).bytes,
                     strlen("short"));
    assert_int_equal(measurer.cut(measurer.context, &BODY, "short", (Size){400, 5}).bytes, 0);
}

static void other_scripts_fall_back_and_run_their_own_way(void **state)
{
    Drawing *drawing = *state;
    Page *page = drawing_start(drawing, "[style]\nfont = Andika\n[output]\ndpi = 72", SHEET);
    drawing_ask(drawing, "png");
    drawing_add_text(page, (Point){10, 100}, 12, "Latin हिन्दी مرحبا");
    drawing_add_paragraph(page, (Rect){10, 10, 280, 0}, &BODY, "שלום עולם\nשלום");
    const char *fonts = embedded_fonts(drawing);
    assert_contains(fonts, "Andika");
    assert_contains(fonts, "Devanagari");
    assert_contains(shell_ok(drawing->shell, "pdftotext out/test.pdf -"), "שלום");
    g_auto(Scan) scan = scan_load(drawing->shell, "out/page.png");
    Bounds hebrew = scan_ink(&scan, (Bounds){0, 0, 300, 90}, 200);
    assert_in_range(hebrew.left, 200, 280);
    assert_in_range(hebrew.right, 288, 290);
}

static void a_missing_family_is_refused(void **state)
{
    Drawing *drawing = *state;
    assert_false(drawing_try(drawing, "[style]\nfont = Noto Snas\ndigit_font = Nonesuch Grotesk"));
    const char *messages = drawing_messages(drawing);
    assert_contains(messages, "test.ini:2: the font \"Noto Snas\" is not installed; did you mean "
                              "\"Noto Sans\"?");
    assert_contains(messages, "test.ini:3: the font \"Nonesuch Grotesk\" is not installed");
    assert_false(drawing_try(drawing, "[style]\ndigit_font = Noto Sans Hebrew"));
    assert_contains(drawing_messages(drawing), "lacks the digits 1 to 9");
}

static void a_font_file_brings_its_bold(void **state)
{
    Drawing *drawing = *state;
    copy_font(drawing, "Lato:light", "Mine-Light.ttf");
    assert_true(drawing_try(drawing, "[style]\nfont = Mine-Light.ttf"));
    assert_contains(drawing_messages(drawing), "has no bold");

    /* The installed Lato has a regular face, which must not take the light one's place. */
    copy_font(drawing, "Lato:bold", "Mine-Bold.ttf");
    Page *page = drawing_start(drawing, "[style]\nfont = Mine-Light.ttf", SHEET);
    drawing_add_grid(drawing, page, (Point){10, 10}, 20, true);
    assert_string_equal(embedded_fonts(drawing), "Lato-Bold\nLato-Light\n");
    assert_string_equal(drawing_messages(drawing), "");
}

static void a_damaged_font_is_refused(void **state)
{
    static const char *const damage[] = {
        "head -c 20000 whole.ttf > bad.ttf",
        "echo text > bad.ttf",
        "{ head -c 90000 whole.ttf; tr -c x x < whole.ttf; } > bad.ttf",
    };
    Drawing *drawing = *state;
    copy_font(drawing, "Noto Sans", "whole.ttf");
    for (size_t i = 0; i < G_N_ELEMENTS(damage); i++) {
        shell_ok(drawing->shell, "%s", damage[i]);
        assert_false(drawing_try(drawing, "[style]\nheading_font = bad.ttf"));
        assert_contains(drawing_messages(drawing), "test.ini:2: the font ");
        assert_contains(drawing->messages, "bad.ttf is damaged");
    }
}

static void lining_figures_stay_digits_in_the_pdf(void **state)
{
    Drawing *drawing = *state;
    Page *page = drawing_start(drawing, "[style]\ndigit_font = Roboto Slab\n", SHEET);
    drawing_add_grid(drawing, page, (Point){10, 10}, 30, true);
    drawing_write(drawing, "out", 1);
    assert_string_equal(shell_ok(drawing->shell, "pdftotext out/test.pdf - | tr -cd 1-5 | wc -c"),
                        "24\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        drawing_test(text_is_measured_in_points),
        drawing_test(a_text_holds_its_accents_and_overhangs),
        drawing_test(text_is_shaped_in_its_language),
        drawing_test(a_paragraph_does_not_end_in_a_scrap),
        drawing_test(long_text_is_cut_into_whole_pages),
        drawing_test(other_scripts_fall_back_and_run_their_own_way),
        drawing_test(lining_figures_stay_digits_in_the_pdf),
        drawing_test(a_missing_family_is_refused),
        drawing_test(a_font_file_brings_its_bold),
        drawing_test(a_damaged_font_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
