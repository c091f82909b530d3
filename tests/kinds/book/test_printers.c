#include "kinds/book/printers.h"
#include "support/unit.h"

static Size inches(double width, double height)
{
    return (Size){width * 72, height * 72};
}

static void gutter_widens_at_each_step(void **state)
{
    (void)state;
    const PrinterFigures *kdp = printer_figures(PRINTER_KDP);
    const int last_pages[] = {150, 300, 500, 700};
    for (int step = 0; step < 4; step++) {
        assert_float_equal(printer_gutter(kdp, last_pages[step]), 27 + 9 * step, 1e-6);
        assert_float_equal(printer_gutter(kdp, last_pages[step] + 1), 36 + 9 * step, 1e-6);
    }
    assert_float_equal(printer_gutter(kdp, 5000), 63, 1e-6);
}

static void page_limit_depends_on_trim_and_paper(void **state)
{
    (void)state;
    const PrinterFigures *kdp = printer_figures(PRINTER_KDP);
    assert_int_equal(printer_max_pages(kdp, inches(6, 9), PAPER_WHITE), 828);
    assert_int_equal(printer_max_pages(kdp, inches(6, 9), PAPER_CREAM), 776);
    assert_int_equal(printer_max_pages(kdp, inches(8.5, 11), PAPER_CREAM), 550);
    assert_int_equal(printer_max_pages(kdp, inches(210 / 25.4, 297 / 25.4), PAPER_WHITE), 780);
}

static void trims_end_where_the_printers_do(void **state)
{
    (void)state;
    const PrinterFigures *kdp = printer_figures(PRINTER_KDP);
    assert_true(printer_has_trim(kdp, inches(4, 6)));
    assert_true(printer_has_trim(kdp, inches(8.25, 6)));
    assert_true(printer_has_trim(kdp, inches(210 / 25.4, 297 / 25.4)));
    assert_false(printer_has_trim(kdp, inches(3.9, 6)));
    assert_false(printer_has_trim(kdp, inches(9, 6)));
    assert_false(printer_has_trim(kdp, inches(8.5, 12)));
    assert_true(printer_has_trim(printer_figures(PRINTER_HOME), inches(11, 17)));
}

static void spine_grows_with_the_pages(void **state)
{
    (void)state;
    const PrinterFigures *kdp = printer_figures(PRINTER_KDP), *lulu = printer_figures(PRINTER_LULU);
    assert_float_equal(printer_spine(kdp, 200, PAPER_WHITE) / 72, 0.4504, 1e-6);
    assert_float_equal(printer_spine(kdp, 200, PAPER_CREAM) / 72, 0.5, 1e-6);
    assert_float_equal(printer_spine(lulu, 444, PAPER_WHITE) / 72, 1.06, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gutter_widens_at_each_step),
        cmocka_unit_test(page_limit_depends_on_trim_and_paper),
        cmocka_unit_test(trims_end_where_the_printers_do),
        cmocka_unit_test(spine_grows_with_the_pages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
