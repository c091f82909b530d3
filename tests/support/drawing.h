/* Plans made by hand and drawn into a Shell's folder, for tests of the renderer alone. */
#pragma once

#include "parts/legacy.h"
#include "render/formats/format.h"
#include "render/render.h"
#include "support/shell.h"

typedef struct {
    Shell *shell;
    Report *report;
    Spec *spec;
    Renderer *renderer;
    Plan *plan;
    Puzzle puzzle; /* solved, 5x5 with a hole at E5, for any test to draw */
    char *messages;
} Drawing;

/* A test that gets a fresh Drawing as its state. */
#define drawing_test(test) cmocka_unit_test_setup_teardown(test, drawing_setup, drawing_teardown)
int drawing_setup(void **state);
int drawing_teardown(void **state);

/* Reads `text` as the start of "test.ini" and begins an empty plan. Whether the renderer started.
 */
bool drawing_try(Drawing *drawing, const char *text);

/* Likewise, but it must start. Adds "test.pdf" to the plan, with one page whose name is "page". */
Page *drawing_start(Drawing *drawing, const char *text, Size size);
Document *drawing_document(const Drawing *drawing);

/* Has each named page written alone in these formats. */
void drawing_ask(const Drawing *drawing, unsigned bits);

/* To change the grid of a box. */
static inline GridBox *drawing_grid(const Box *box)
{
    return box->data;
}

/* Black on white: walls of 2 pt and inner lines of 0.75 pt. */
Box *drawing_add_grid(const Drawing *drawing, Page *page, Point at, double cell, bool solved);
Box *drawing_add_text(Page *page, Point at, double size, const char *text);

/* Runs the preflight, which must pass, and writes the files into a folder of the shell's. */
void drawing_write(Drawing *drawing, const char *folder, int jobs);

/* What was reported since the last call. The drawing owns it. */
const char *drawing_messages(Drawing *drawing);
