/* The built-in printers against what they publish, and a user's own file. Lengths are inches. */
#include "base/builtin.h"
#include "kinds/book/keys.h"
#include "support/memory_job.h"
#include "support/specs.h"
#include "support/unit.h"

#define COLOUR "ink = colour\n"
#define PREMIUM COLOUR "[cover]\npaper = premium"
#define CREAM "[cover]\npaper = cream"
#define HARDCOVER "[cover]\nbinding = hardcover\nspine_width = 1in"

/* `more` follows the printer's line. NULL if it is refused. */
static Spec *read_for(const char *printer, const char *size, const char *more)
{
    g_autofree char *text = g_strdup_printf(
        "[easy]\ncount = 1\n[page]\nsize = %s\n[output]\nprinter = %s\n%s", size, printer, more);
    g_autoptr(Report) report = report_new();
    return specs_read(text, "spec.ini", NULL, report);
}

static void each_size_has_its_page_limits(void **state)
{
    (void)state;
    static const struct {
        const char *printer, *more, *sizes;
        int least, most; /* 0 if the sizes are refused */
    } ROWS[] = {
        {"kdp", "", "4x6in 6x9in a5 8x10in", 24, 828},
        {"kdp", CREAM, "6x9in", 24, 776},
        {"kdp", "", "8.25x6in 8.25x8.25in", 24, 800},
        {"kdp", CREAM, "8.25x6in 8.25x8.25in", 24, 750},
        {"kdp", "", "8.5x8.5in letter", 24, 590},
        {"kdp", CREAM, "8.5x8.5in letter", 24, 550},
        {"kdp", "", "a4", 24, 780},
        {"kdp", CREAM, "a4", 24, 730},
        {"kdp", "", "3.9x6in 4x5.9in 9x6in 8.5x12in", 0, 0},
        {"kdp", COLOUR, "6x9in letter", 72, 600},
        {"kdp", PREMIUM, "6x9in", 24, 828},
        {"kdp", PREMIUM, "letter", 24, 590},
        {"kdp", COLOUR CREAM, "6x9in", 0, 0},
        {"kdp", HARDCOVER, "5.5x8.5in 6x9in 6.14x9.21in 7x10in 8.25x11in", 75, 550},
        {"kdp", HARDCOVER, "5x8in a5 letter", 0, 0},
        {"lulu", "",
         "4.25x6.875in 5x8in 5.5x8.5in a5 6x9in 6.14x9.21in 6.625x10.25in 7x10in 7.44x9.68in "
         "7.5x7.5in a4 8.5x8.5in letter",
         32, 800},
        {"lulu", "", "9x7in 11x8.5in 297x210mm", 32, 250},
        {"lulu", "", "8x10in 7x9in", 0, 0},
        {"lulu", HARDCOVER, "6x9in", 0, 0},
        {"ingram", "", "4x6in 6x9in letter", 18, 1200},
        {"ingram", CREAM "\nspine_width = 1in", "4x6in 6.14x9.252in", 18, 1050},
        {"ingram", CREAM "\nspine_width = 1in", "7x10in", 0, 0},
        {"ingram", "", "a4", 0, 0},
        {"shop", "", "a3 3x3in", 0, G_MAXINT},
        {"home", "", "a3 3x3in", 0, G_MAXINT},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_auto(GStrv) sizes = g_strsplit(ROWS[i].sizes, " ", -1);
        for (char **size = sizes; *size; size++) {
            g_autoptr(Spec) spec = read_for(ROWS[i].printer, *size, ROWS[i].more);
            Range pages =
                spec ? *printer_pages(&book_keys(spec)->figures, spec->page.size) : (Range){0};
            if (pages.min != ROWS[i].least || pages.max != ROWS[i].most)
                fail_msg("row %zu, %s: %d to %d pages", i, *size, pages.min, pages.max);
        }
    }
}

static void the_gutter_widens_just_after_each_step(void **state)
{
    (void)state;
    static const struct {
        const char *printer;
        int pages;
        double up_to, above;
    } ROWS[] = {
        {"kdp", 150, 0.375, 0.5},  {"kdp", 300, 0.5, 0.625},   {"kdp", 500, 0.625, 0.75},
        {"kdp", 700, 0.75, 0.875}, {"lulu", 60, 0.5, 0.625},   {"lulu", 150, 0.625, 1},
        {"lulu", 400, 1, 1.125},   {"lulu", 600, 1.125, 1.25}, {"ingram", 1000, 0.5, 0.5},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autoptr(Spec) spec = read_for(ROWS[i].printer, "6x9in", "");
        const PrinterFigures *printer = &book_keys(spec)->figures;
        assert_float_equal(printer_gutter(printer, ROWS[i].pages) / INCH, ROWS[i].up_to, 1e-6);
        assert_float_equal(printer_gutter(printer, ROWS[i].pages + 1) / INCH, ROWS[i].above, 1e-6);
    }
}

static void the_spine_follows_the_paper(void **state)
{
    (void)state;
    static const struct {
        const char *printer, *more;
        int pages;
        double spine;
    } ROWS[] = {
        {"kdp", "", 200, 0.4504},      {"kdp", CREAM, 200, 0.5}, {"kdp", COLOUR, 200, 0.4504},
        {"kdp", PREMIUM, 200, 0.4694}, {"lulu", "", 444, 1.06},  {"lulu", CREAM, 444, 1.06},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autoptr(Spec) spec = read_for(ROWS[i].printer, "6x9in", ROWS[i].more);
        assert_float_equal(printer_spine(&book_keys(spec)->figures, ROWS[i].pages) / INCH,
                           ROWS[i].spine, 1e-5);
    }
}

static void the_other_figures_are_as_published(void **state)
{
    (void)state;
    static const char *const ORDERS[][2] = {
        {"kdp", ""}, {"kdp", HARDCOVER}, {"lulu", ""}, {"ingram", ""}};
#define ROW(field, unit, ...)                                                                      \
    {                                                                                              \
#field, offsetof(PrinterFigures, field), unit,                                             \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }
    static const struct {
        const char *name;
        size_t offset;
        double unit, values[G_N_ELEMENTS(ORDERS)];
    } ROWS[] = {
        ROW(margin, INCH, 0.25, 0.25, 0.5, 0.5),
        ROW(bleed.width, INCH, 0.125, 0.125, 0.125, 0.125),
        ROW(bleed.margin, INCH, 0.375, 0.375, 0, 0),
        ROW(min_type, 1, 7, 7, 0, 0),
        ROW(min_line, 1, 0.75, 0.75, 0, 0),
        ROW(min_tint, 0.01, 10, 10, 20, 0),
        ROW(max_ink, 0.01, 0, 0, 270, 240),
        ROW(cover.spine_text_gap, INCH, 0.0625, 0.0625, 0.125, 0.0625),
        ROW(cover.bleed, INCH, 0.125, 0.591, 0.125, 0.125),
        ROW(cover.text_gap, INCH, 0.125, 0.635, 0.5, 0.25),
        ROW(cover.hinge, INCH, 0, 0.4, 0, 0),
        ROW(cover.board_extra.width, INCH, 0, 0.197, 0, 0),
        ROW(cover.board_extra.height, INCH, 0, 0.236, 0, 0),
        ROW(cover.barcode.width, INCH, 2, 2, 3.622, 1.75),
        ROW(cover.barcode.height, INCH, 1.2, 1.2, 1.26, 1),
        ROW(cover.barcode_side_gap, INCH, 0.25, 0.25, 0.5, 0.25),
        ROW(cover.barcode_foot_gap, INCH, 0.25, 0.76, 0.5, 0.25),
    };
    static const int SPINE_TEXT_PAGES[] = {80, 80, 81, 48};
    for (size_t column = 0; column < G_N_ELEMENTS(ORDERS); column++) {
        const char *name = ORDERS[column][0];
        g_autoptr(Spec) spec = read_for(name, "6x9in", ORDERS[column][1]);
        const PrinterFigures *printer = &book_keys(spec)->figures;
        for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
            double found = *(const double *)((const char *)printer + ROWS[i].offset) / ROWS[i].unit;
            if (fabs(found - ROWS[i].values[column]) > 1e-6)
                fail_msg("%s has %g for %s", name, found, ROWS[i].name);
        }
        bool is_ingram = g_str_equal(name, "ingram");
        assert_int_equal(printer->cover.spine_text_pages, SPINE_TEXT_PAGES[column]);
        assert_int_equal(printer->max_blank_pages, g_str_equal(name, "kdp") ? 2 : 0);
        assert_int_equal(printer->bleed.is_all_round, g_str_equal(name, "lulu"));
        assert_int_equal(printer->cover.spine_is_estimate, is_ingram || *ORDERS[column][1]);
        assert_int_equal(printer->last_page_blank, is_ingram);
        assert_int_equal(spec->output.standard.value == STANDARD_PDF_X_1A, is_ingram);
        assert_float_equal(printer_spine_text_gap(printer, 0.34 * INCH),
                           is_ingram ? 0.03125 * INCH : printer->cover.spine_text_gap, 1e-6);
    }
}

static void a_name_is_read_as_loosely_as_a_choice(void **state)
{
    (void)state;
    g_autoptr(Spec) spec = read_for("KDP.;for Amazon", "6x9in", "");
    assert_string_equal(book_keys(spec)->figures.name, "KDP");
}

#define OWN "[easy]\ncount = 1\n[page]\nsize = 6x9in\n[output]\nprinter = mine.ini\n"

static void an_edited_copy_takes_the_printers_place(void **state)
{
    (void)state;
    g_autoptr(GString) copy = g_string_new(builtin_find("printers", "kdp")->text);
    assert_int_equal(g_string_replace(copy, "= 24-828", "= 2-828", 1), 1);
    assert_int_equal(g_string_replace(copy, "150 pages = 0.375in", "150 pages = 1in", 1), 1);
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    memory_job_add_file(memory, "mine.ini", copy->str);
    memory_job_build(memory, OWN);
    const Document *book = job_plan(memory->job)->documents->pdata[0];
    assert_float_equal(((const Page *)book->pages->pdata[0])->safe.x, INCH, 1e-6);
}

static void the_sections_that_count_give_the_gutter(void **state)
{
    (void)state;
    static const char *const FILES[] = {
        "[printer]\ngutter to 10 pages = 0.5in\ngutter to 20 pages = 1in",
        "[printer]\ngutter to 900 pages = 0.5in\n[paperback]\ngutter = 1in",
        "[colour]\ngutter = 1in\npages at 6x9in,a4,a5 = 1-90\n[black]\ngutter = 2in",
        "[printer]\npress = yes\n[black]\ngutter = 1in\n[colour]\ngutter = 2in",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_autoptr(MemoryJob) memory = memory_job_new(NULL);
        memory_job_add_file(memory, "mine.ini", FILES[i]);
        assert_true(memory_job_load(memory, OWN));
        const PrinterFigures *printer = &book_keys(job_spec(memory->job))->figures;
        assert_float_equal(printer_gutter(printer, 50), INCH, 1e-6);
    }
}

static void a_mistake_in_any_section_is_told_with_its_line(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"[printer]\nmargn = 1in", "mine.ini:2: a printer has no key \"margn\"; did you mean"},
        {"[hardcover]\nhinge = 0.4", "mine.ini:2: hinge: "},
        {"[glossy]\nmargin = 1in", "mine.ini:1: a printer's section cannot be named \"glossy\""},
        {"[printer]\ngutter to many pages = 1in", "mine.ini:2: gutter to many pages: "},
        {"[printer]\npages at 6x9 = 1-9", "mine.ini:2: pages at 6x9: "},
        {"[printer]\npages at a4 to a5 = 1-9", "mine.ini:2: a5 is narrower or lower than a4"},
        {"[printer]\npages at a4, a5 = 1-9", "spec.ini:4: the printer does not print pages of"},
        {"[cream]\npages at 6x9in = 1-9",
         "spec.ini:6: the rules for the printer have no figures for a paperback"},
        {"[printer]\npress = yes\nscreen = yes", "mine.ini cannot have both press and screen"},
        {"; nothing", "spec.ini:6: mine.ini has no sections"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(MemoryJob) memory = memory_job_new(NULL);
        memory_job_add_file(memory, "mine.ini", CASES[i][0]);
        assert_false(memory_job_load(memory, OWN));
        assert_contains(memory_job_messages(memory), CASES[i][1]);
    }
}

static void advice_gives_a_warning_and_a_rule_an_error(void **state)
{
    (void)state;
    static const struct {
        const char *printer, *line;
        bool is_made;
        const char *said;
    } ROWS[] = {
        {"lulu", "inside_margin = 0.4in", true, "warning: Lulu advises an inside margin of 0.5 in"},
        {"kdp", "inside_margin = 0.3in", false, "spec.ini:8: KDP needs an inside margin of 0.375"},
        {"lulu", "[style]\ncage_tint = 8%", true, "spec.ini:9: warning: Lulu advises tints of 20%"},
        {"kdp", "[style]\ncage_tint = 8%", false, "KDP needs 10% or more"},
        {"lulu", "margin = 0.3in", false, "margin that Lulu needs"},
        {"screen\nstandard = pdf/x-1a", "", true, "spec.ini:5: warning: PDF/X is for print"},
        {"kdp", "[style]\naccent_colour = red", true, "spec.ini:9: warning: this colour prints as"},
        {"shop", "margin = 3mm", true, "spec.ini:8: warning: a print shop may lose"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autoptr(MemoryJob) memory = memory_job_new(NULL);
        g_autofree char *spec =
            g_strdup_printf("[easy]\ncount = 30\n[output]\nprinter = %s\n[page]\nsize = 6x9in\n"
                            "per_page = 1\n%s",
                            ROWS[i].printer, ROWS[i].line);
        bool is_made = memory_job_load(memory, spec);
        assert_contains(memory_job_messages(memory), ROWS[i].said);
        assert_int_equal(is_made, ROWS[i].is_made);
    }
}

static void a_file_without_its_ending_is_pointed_out(void **state)
{
    (void)state;
    static const struct {
        const char *section, *key, *file, *text;
    } ROWS[] = {
        {"[output]\n", "printer", "my-kdp.ini", "[printer]\nmargin = 5mm"},
        {"[book]\n", "template", "my-kdp.ini", "[page]\nsize = a4"},
        {"[book]\n", "language", "my-kdp.ini", "[language]\ncode = nl"},
        {"", "shape", "my-kdp.txt", "#...\n....\n....\n....\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autoptr(MemoryJob) memory = memory_job_new(NULL);
        memory_job_add_file(memory, ROWS[i].file, ROWS[i].text);
        g_autofree char *spec =
            g_strdup_printf("[easy]\ncount = 1\n%s%s = my-kdp", ROWS[i].section, ROWS[i].key);
        g_autofree char *advice =
            g_strdup_printf("add its ending: %s = %s\n", ROWS[i].key, ROWS[i].file);
        assert_false(memory_job_load(memory, spec));
        const char *said = memory_job_messages(memory);
        assert_contains(said, advice);
        assert_ptr_equal(strstr(said, "there is no"), g_strrstr(said, "there is no"));
    }
}

static void colour_ink_for_black_pages_gets_a_warning(void **state)
{
    (void)state;
    static const struct {
        const char *lines;
        bool is_warned;
    } ROWS[] = {
        {"printer = shop\n" COLOUR, true},
        {"printer = shop\n" COLOUR "[cover]\nspine_width = 5mm", true},
        {"printer = shop\n" COLOUR "[style]\naccent_colour = #0b6477", false},
        {"printer = shop\nink = black", false},
        {"printer = home\n" COLOUR, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autoptr(MemoryJob) memory = memory_job_new(NULL);
        g_autofree char *spec = g_strconcat(
            "[book]\ntemplate = paperback\nhow_to_solve = no\n[easy]\ncount = 1\n[output]\n",
            ROWS[i].lines, NULL);
        assert_true(memory_job_load(memory, spec));
        const char *said = strstr(memory_job_messages(memory), "no page has any colour");
        assert_int_equal(said != NULL, ROWS[i].is_warned);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_size_has_its_page_limits),
        cmocka_unit_test(the_gutter_widens_just_after_each_step),
        cmocka_unit_test(the_spine_follows_the_paper),
        cmocka_unit_test(the_other_figures_are_as_published),
        cmocka_unit_test(a_name_is_read_as_loosely_as_a_choice),
        cmocka_unit_test(an_edited_copy_takes_the_printers_place),
        cmocka_unit_test(the_sections_that_count_give_the_gutter),
        cmocka_unit_test(a_mistake_in_any_section_is_told_with_its_line),
        cmocka_unit_test(advice_gives_a_warning_and_a_rule_an_error),
        cmocka_unit_test(a_file_without_its_ending_is_pointed_out),
        cmocka_unit_test(colour_ink_for_black_pages_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
