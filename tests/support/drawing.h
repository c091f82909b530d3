/* Plans made by hand and drawn into a Shell's folder, for tests of the renderer alone. */
#pragma once

#include "parts/grid.h"
#include "render/render.h"
#include "support/shell.h"

typedef struct {
    Shell *shell;
    Report *report;
    Spec *spec;
    Renderer *renderer;
    PictureCache *pictures;
    Plan *plan;
    Puzzle puzzle; /* solved, 5x5 with a hole at E5, for any test to draw */
    char *messages;
} Drawing;

/* A test that gets a fresh Drawing as its state. */
#define drawing_test(test) cmocka_unit_test_setup_teardown(test, drawing_setup, drawing_teardown)
int drawing_setup(void **state);
int drawing_teardown(void **state);

/* Reads `text` as the start of "test.ini". Release the spec, if any, with spec_free(). */
Spec *drawing_read(const Drawing *drawing, const char *text);

/* Likewise, and begins an empty plan. Whether the renderer started. */
bool drawing_try(Drawing *drawing, const char *text);

/* Likewise, but it must start. Adds "test.pdf" to the plan, with one page whose name is "page". */
Page *drawing_start(Drawing *drawing, const char *text, Size size);
Document *drawing_document(const Drawing *drawing);

/* Has each named page written alone in these formats: "png", "eps svg". */
void drawing_ask(const Drawing *drawing, const char *names);

/* To change the grid of a box. */
static inline GridBox *drawing_grid(const Box *box)
{
    return box->data;
}

/* Black on white: walls of 2 pt and inner lines of 0.75 pt. */
Box *drawing_add_grid(const Drawing *drawing, Page *page, Point at, double cell, bool solved);
Box *drawing_add_text(Page *page, Point at, double size, const char *text);

/* Boxes at given places, which may overlap. Each is the page's, and good until the next is added.
 */
Box *drawing_add_paragraph(Page *page, Rect rect, const TextStyle *style, const char *text);
Box *drawing_add_fill(Page *page, Rect rect, Colour colour);
Box *drawing_add_line(Page *page, Point from, Point to, double weight, Colour colour);
Box *drawing_add_image(Page *page, Rect rect, const char *path, bool crop);
Box *drawing_add_qr(Page *page, Rect rect, const char *url);
Box *drawing_add_link(Page *page, Rect rect, int target);
Box *drawing_add_page(Page *page, Rect rect, const Page *other);

/* Runs the preflight, which must pass, and writes the files into a folder of the shell's. */
void drawing_write(Drawing *drawing, const char *folder, int jobs);

/* What was reported since the last call. The drawing owns it. */
const char *drawing_messages(Drawing *drawing);
