/* Each rule of the preflight holds at its limit and fires just past it. */
#include "support/drawing.h"

static const Size SHEET = {300, 300};
static const PrintRules RULES = {"the press",
                                 .min_type = 7,
                                 .min_line = 0.75,
                                 .min_tint = 0.1,
                                 .max_tint = 0.3,
                                 .max_blank_run = 2,
                                 .blank_setting = "book.chapter_openers"};

static Page *start(Drawing *drawing)
{
    Page *page = drawing_start(drawing,
                               "[page]\nmargin = 10mm\n"
                               "[style]\ncell_line = 1pt\ncage_tint = 20%\n"
                               "[output]\ndpi = 1200\nformats = png",
                               SHEET);
    page->safe = (Rect){20, 20, 260, 260};
    drawing_document(drawing)->rules = RULES;
    return page;
}

static void assert_passes(Drawing *drawing)
{
    if (!render_preflight(drawing->renderer, drawing->plan, drawing->report))
        fail_msg("%s", drawing_messages(drawing));
}

/* Exactly one message. */
static void assert_breach(Drawing *drawing, const char *part)
{
    assert_false(render_preflight(drawing->renderer, drawing->plan, drawing->report));
    assert_contains(drawing_messages(drawing), part);
    assert_string_equal(strchr(drawing->messages, '\n'), "\n");
}

static void margins_are_measured_on_ink(void **state)
{
    Drawing *drawing = *state;
    /* The line's box starts above the margin, but its small letters do not. */
    Box *text = drawing_add_text(start(drawing), (Point){20, 11}, 20, "ace");
    assert_passes(drawing);
    *(char *)text->data = 'A';
    assert_breach(drawing, "test.ini:2: test.pdf: \"Ace\" reaches 0.7 mm past the top margin that "
                           "the press needs; change margin in [page]");
    text->bleeds = true;
    assert_passes(drawing);
}

static void margins_count_line_weights_and_turned_boxes(void **state)
{
    Drawing *drawing = *state;
    Page *page = start(drawing);
    Box *line = drawing_add_line(page, (Point){20, 279.5}, (Point){280, 279.5}, 1, BLACK);
    assert_passes(drawing);
    line->shape.line = 2;
    assert_breach(drawing, "past the bottom margin");
    line->shape.line = 1;

    Box *grid = drawing_add_grid(drawing, page, (Point){20, 100}, 20, false);
    assert_passes(drawing);
    grid->angle = 10;
    grid->setting = "page.per_page";
    assert_breach(drawing, "past the left margin that the press needs; change per_page in [page]");
}

static void small_type_is_refused(void **state)
{
    Drawing *drawing = *state;
    Page *page = start(drawing);
    Box *text = drawing_add_text(page, (Point){20, 200}, 7, "Small print");
    assert_passes(drawing);
    text->text.style.size = 6.9;
    assert_breach(drawing, "\"Small print\" would be 6.9 pt, and the press needs 7 pt or more");
    text->text.style.size = 7;

    Box *grid = drawing_add_grid(drawing, page, (Point){20, 20}, 10, false);
    assert_breach(drawing, "a grid's digits would be 6.2 pt");
    drawing_grid(grid)->style.digit_size = 7;
    assert_passes(drawing);
    drawing_grid(grid)->marks = (CellMarks[25]){{.pencil = 1 << 1}};
    assert_breach(drawing, "pencil marks would be 2.7 pt");
}

static void thin_lines_are_refused(void **state)
{
    Drawing *drawing = *state;
    Page *page = start(drawing);
    Box *grid = drawing_add_grid(drawing, page, (Point){20, 20}, 20, false);
    assert_passes(drawing);
    drawing_grid(grid)->style.cell_line = 0.7;
    assert_breach(drawing, "test.ini:4: test.pdf: a line would be 0.7 pt thick, and the press "
                           "needs 0.75 pt or more; change cell_line in [style]");
    drawing_grid(grid)->style.cell_line = 1;
    drawing_add_line(page, (Point){20, 200}, (Point){100, 200}, 0.5, BLACK);
    assert_breach(drawing, "0.5 pt thick");
}

static void tints_keep_between_their_limits(void **state)
{
    Drawing *drawing = *state;
    Page *page = start(drawing);
    GridStyle *style =
        &drawing_grid(drawing_add_grid(drawing, page, (Point){20, 20}, 20, false))->style;
    style->tint = GREY(0.91);
    assert_breach(drawing, "test.ini:5: test.pdf: a tint would be 9% grey");
    style->tint = GREY(0.69);
    assert_breach(drawing, "test.ini:5: test.pdf: type would stand on a 31% tint");
    style->tint = GREY(0.9);
    assert_passes(drawing);
    style->tint = GREY(0.7);
    drawing_add_fill(page, (Rect){20, 200, 200, 50}, GREY(0.4));
    assert_passes(drawing);

    Box *text = drawing_add_text(page, (Point){30, 210}, 12, "Banner");
    assert_breach(drawing, "type would stand on a 60% tint");
    text->text.style.colour = WHITE;
    assert_passes(drawing);
}

static void blank_runs_are_limited(void **state)
{
    Drawing *drawing = *state;
    drawing_add_text(start(drawing), (Point){20, 20}, 10, "Ink");
    Document *document = drawing_document(drawing);
    document_add_page(document, SHEET);
    document_add_page(document, SHEET);
    assert_passes(drawing);
    Page *last = document_add_page(document, SHEET);
    Box *text = drawing_add_text(last, (Point){20, 20}, 10, "I");
    assert_passes(drawing);
    *(char *)text->data = ' ';
    assert_breach(drawing, "test.pdf, page 4: this makes 3 blank pages in a row");
}

static void a_missing_glyph_is_named(void **state)
{
    Drawing *drawing = *state;
    drawing_add_text(start(drawing), (Point){20, 20}, 10, "Private \U0010FFF0 use");
    assert_breach(drawing, "no font has a printable U+10FFF0 ");
    /* A Han character that even Noto Sans CJK lacks, in case that is installed. */
    drawing_add_text(start(drawing), (Point){20, 20}, 10, "\U00030001");
    assert_breach(drawing, "fonts-noto-cjk");
}

static void a_missing_glyph_is_traced_to_its_line(void **state)
{
    Drawing *drawing = *state;
    Page *page = drawing_start(
        drawing, "[style]\nheading_font = Lato\n[book]\ntitle = Private \U0010FFF0 use", SHEET);
    for (FontRole font = FONT_TEXT; font <= FONT_HEADING; font++)
        drawing_add_text(page, (Point){20, 20}, 10, "Private \U0010FFF0 use")->text.style.font =
            font;
    assert_breach(drawing, "test.ini:4: test.pdf: no font has a printable U+10FFF0 ");
}

static void cages_and_answers_must_be_visible(void **state)
{
    Drawing *drawing = *state;
    GridStyle *style =
        &drawing_grid(drawing_add_grid(drawing, start(drawing), (Point){20, 20}, 20, true))->style;
    style->cage_line = 1.125;
    style->cage_colour = style->solved_colour = GREY(0.75);
    assert_passes(drawing);
    style->cage_line = 1.1;
    assert_breach(drawing, "outlines of 1.1 pt cannot be told from inner lines of 0.75 pt");
    style->cage_line = 2;
    style->cage_colour = WHITE;
    assert_breach(drawing, "darken line_colour in [style]");
    style->cage_colour = BLACK;
    style->solved_colour = GREY(0.8);
    assert_breach(drawing, "darken answer_colour in [style]");
}

static void a_qr_code_must_hold_a_web_address(void **state)
{
    Drawing *drawing = *state;
    Box *code = drawing_add_qr(start(drawing), (Rect){20, 20, 60, 60}, "http://example.org/#1");
    assert_passes(drawing);
    const char *const wrong[] = {"www.example.org/#1", "htps://example.org/#1", "https:/play#1",
                                 "https://example.org/my book#1"};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        code->url = wrong[i];
        assert_false(render_preflight(drawing->renderer, drawing->plan, drawing->report));
    }
    assert_contains(drawing_messages(drawing), "correct play_url in [book]");
}

static void a_page_within_a_page_is_judged_as_scaled(void **state)
{
    Drawing *drawing = *state;
    Page *page = start(drawing);
    Page *inner = document_add_page(plan_add_document(drawing->plan, NULL), SHEET);
    drawing_add_text(inner, (Point){0, 0}, 14, "Half");
    Box *box = drawing_add_page(page, (Rect){20, 20, 150, 150}, inner);
    assert_passes(drawing);
    box->rect.x = 10;
    assert_breach(drawing, "past the left margin");
    box->rect = (Rect){20, 20, 120, 120};
    assert_breach(drawing, "\"Half\" would be 5.6 pt");
}

static void a_fine_qr_code_is_refused(void **state)
{
    Drawing *drawing = *state;
    Box *code = drawing_add_qr(start(drawing), (Rect){20, 20, 30, 30}, "https://example.org/#1");
    assert_passes(drawing);
    code->rect.width = 12;
    assert_breach(drawing, "too fine to scan; shorten play_url in [book]");
}

static void a_huge_png_is_refused(void **state)
{
    Drawing *drawing = *state;
    start(drawing)->size = (Size){1200, 1200};
    assert_passes(drawing);
    drawing_ask(drawing, "png");
    assert_breach(drawing, "test.ini:7: test.pdf: a PNG would be 20000 x 20000 pixels");
}

static void a_fault_on_every_page_is_told_once(void **state)
{
    Drawing *drawing = *state;
    start(drawing);
    for (int i = 0; i < 800; i++) {
        Page *page = document_add_page(drawing_document(drawing), SHEET);
        drawing_add_text(page, (Point){20, 20}, 5, "Head");
        drawing_add_text(page, (Point){20, 200}, 6, "Foot");
    }
    assert_breach(drawing, "test.pdf, page 2 (and 799 more pages): \"Head\" would be 5 pt");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        drawing_test(margins_are_measured_on_ink),
        drawing_test(margins_count_line_weights_and_turned_boxes),
        drawing_test(small_type_is_refused),
        drawing_test(thin_lines_are_refused),
        drawing_test(tints_keep_between_their_limits),
        drawing_test(blank_runs_are_limited),
        drawing_test(a_missing_glyph_is_named),
        drawing_test(a_missing_glyph_is_traced_to_its_line),
        drawing_test(cages_and_answers_must_be_visible),
        drawing_test(a_qr_code_must_hold_a_web_address),
        drawing_test(a_page_within_a_page_is_judged_as_scaled),
        drawing_test(a_fine_qr_code_is_refused),
        drawing_test(a_huge_png_is_refused),
        drawing_test(a_fault_on_every_page_is_told_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
