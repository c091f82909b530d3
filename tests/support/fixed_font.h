/* A measurer for tests of layout alone. Each byte is half an em wide, a line is one em tall with
 * its baseline at 0.8, and lines break at spaces, or inside a word that is wider than they are.
 * Every picture is 40 by 30. */
#pragma once

#include "layout/page.h"
#include "support/unit.h"

enum { FIXED_LEAST_TYPE = 5 };

/* A test that gets a fresh Layout as its state. */
#define layout_test(test) cmocka_unit_test_setup_teardown(test, layout_setup, layout_teardown)
int layout_setup(void **state);
int layout_teardown(void **state);

/* The boxes of a frame, as "text@x,y" or, for others than text, "WxH@x,y", with spaces between. The
 * frame's layout owns the result. */
const char *boxes_of(const Frame *frame);
