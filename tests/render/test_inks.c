/* The inks of colours and pictures in PDF/X, read from Ghostscript's plates. */
#include <lcms2_plugin.h>

#include "render/formats/pdf_content.h"
#include "render/ink/profile.h"
#include "support/drawing.h"
#include "support/press.h"

#define STANDARD "[output]\nstandard = pdf/x-1a\n"
#define CMYK(...) colour_from_inks((const uint8_t[]){__VA_ARGS__})
#define SVG(content)                                                                               \
    "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='40'>" content "</svg>"

enum { SIDE = 40, MIDDLE = SIDE / 2, INGRAM_LIMIT = 240 };

/* The page is a row of squares. */
static Rect square(int index)
{
    return (Rect){index * SIDE, 0, SIDE, SIDE};
}

static void assert_square(const Plates *plates, int index, const char *inks)
{
    assert_inks_at(plates, index * SIDE + MIDDLE, MIDDLE, inks);
}

static Page *start(Drawing *drawing, const char *spec, int limit)
{
    Page *page = drawing_start(drawing, spec, (Size){8 * SIDE, SIDE});
    Document *document = drawing_document(drawing);
    document->press = true;
    document->standard = drawing->spec->output.standard.value;
    document->rules.max_ink = limit / 100.0;
    return page;
}

static Plates print(Drawing *drawing)
{
    drawing_write(drawing, "out", 1);
    assert_pdf_x(drawing->shell, "out/test.pdf");
    return plates_of(drawing->shell, "out/test.pdf", 1);
}

static void add_picture(Drawing *drawing, Page *page, int index, const char *name)
{
    g_autofree char *path = shell_path(drawing->shell, name);
    Measurer measurer = renderer_measurer(drawing->renderer);
    assert_true(measurer.picture(measurer.pictures, path, NOWHERE, drawing->report).width > 0);
    drawing_add_image(page, square(index), path, false);
}

static void greys_are_black_ink_and_written_inks_are_kept(void **state)
{
    Drawing *drawing = *state;
    Page *page = start(drawing, STANDARD, INGRAM_LIMIT);
    const struct {
        Colour colour;
        const char *inks;
    } cases[] = {
        {BLACK, "0 0 0 100"},
        {GREY(0.8), "0 0 0 20"},
        {CMYK(100, 57, 0, 23), "100 57 0 23"},
        /* These two look just like the first. */
        {CMYK(60, 40, 40, 100), "60 40 40 100"},
        {CMYK(100, 100, 100, 100), "100 100 100 100"},
        {colour_mix(WHITE, CMYK(0, 100, 80, 10), 0.2), "0 20 16 2"},
        {colour_mix(CMYK(100, 60, 0, 20), BLACK, 0.5), "100 60 0 60"},
        {colour_mix(CMYK(100, 100, 0, 20), BLACK, 0.5), "90 90 0 60"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        drawing_add_fill(page, square((int)i), cases[i].colour);
    g_auto(Plates) plates = print(drawing);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_square(&plates, (int)i, cases[i].inks);
}

static void a_pale_tint_keeps_its_hue(void **state)
{
    Drawing *drawing = *state;
    drawing_add_fill(start(drawing, STANDARD, 0), square(0), RGB(0.92, 0.96, 0.96));
    g_auto(Plates) plates = print(drawing);
    assert_true(plates.inks[INK_CYAN] >= plates.inks[INK_MAGENTA] + 8);
    assert_in_range(plates_peak(&plates), 5, 12);
}

static void black_ink_makes_up_for_what_the_limit_takes(void **state)
{
    Drawing *drawing = *state;
    Page *page = start(drawing, STANDARD, INGRAM_LIMIT);
    drawing_add_fill(page, square(0), colour_mix(CMYK(90, 100, 40, 0), BLACK, 0.6));
    g_auto(Plates) plates = print(drawing);
    assert_square(&plates, 0, "70 80 20 70");
}

static void small_type_that_is_almost_black_is_black_ink(void **state)
{
    Drawing *drawing = *state;
    const struct {
        Colour colour;
        double size;
        bool is_black;
    } cases[] = {{RGB(0.18, 0.07, 0.27), 24, true},
                 {RGB(0.18, 0.07, 0.27), 25, false},
                 {RGB(0, 0, 1), 24, false},
                 {CMYK(60, 40, 40, 100), 24, false}};
    Page *page = start(drawing, STANDARD, 0);
    for (int i = 0; i < (int)G_N_ELEMENTS(cases); i++)
        drawing_add_text(page, (Point){i * SIDE + 2, 2}, cases[i].size, "H")->text.style.colour =
            cases[i].colour;
    g_auto(Plates) plates = print(drawing);
    for (int i = 0; i < (int)G_N_ELEMENTS(cases); i++) {
        Plates row = {SIDE, 1, &plates.inks[(MIDDLE * plates.width + i * SIDE) * INK_COUNT]};
        assert_true(plates_peak(&row) >= 100);
        assert_int_equal(plates_count(&row, "0 0 0 100") > 0, cases[i].is_black);
    }
}

static void each_source_of_colour_is_held_to_the_limit(void **state)
{
    static const char *const PICTURES[] = {"dark.svg", "dark.png", "dark.jpg"};
    Drawing *drawing = *state;
    shell_write(drawing->shell, "dark.svg",
                SVG("<linearGradient id='g'><stop stop-color='#000030'/>"
                    "<stop offset='1' stop-color='#300000'/></linearGradient>"
                    "<rect width='40' height='40' fill='url(#g)'/>"));
    shell_ok(drawing->shell, "rsvg-convert -w 200 dark.svg -o dark.png && rsvg-convert -f pdf "
                             "dark.svg | pdftoppm -jpeg -singlefile -scale-to 200 - dark");
    for (int limit = 0; limit <= INGRAM_LIMIT; limit += INGRAM_LIMIT) {
        Page *page = start(drawing, STANDARD, limit);
        drawing_add_fill(page, square(3), RGB(0, 0, 0.2));
        for (int i = 0; i < 3; i++)
            add_picture(drawing, page, i, PICTURES[i]);
        g_auto(Plates) plates = print(drawing);
        for (int i = 0; i <= 3; i++) {
            Plates spot = {1, 1, &plates.inks[(MIDDLE * plates.width + i * SIDE + 2) * INK_COUNT]};
            assert_in_range(plates_peak(&spot), limit ? limit - 3 : 260, limit ? limit : 320);
            assert_true(spot.inks[INK_CYAN] > spot.inks[INK_YELLOW]);
        }
        assert_true(!limit || plates_peak(&plates) <= limit);
    }
}

static void add_clear_pictures(Drawing *drawing, Page *page, Colour ground)
{
    shell_write(drawing->shell, "clear.svg",
                SVG("<circle cx='20' cy='20' r='12' fill='red' opacity='0.5'/>"
                    "<circle cx='20' cy='20' r='6'/>"));
    shell_ok(drawing->shell, "rsvg-convert -w 200 clear.svg -o clear.png");
    drawing_add_fill(page, (Rect){0, 0, 2.5 * SIDE, SIDE}, ground);
    drawing_add_fill(page, (Rect){3.5 * SIDE, 0, SIDE, SIDE}, ground);
    for (int i = 0; i < 4; i++)
        add_picture(drawing, page, i, i % 2 ? "clear.svg" : "clear.png");
}

static void a_clear_picture_takes_the_very_inks_of_its_ground(void **state)
{
    Drawing *drawing = *state;
    add_clear_pictures(drawing, start(drawing, STANDARD, 0), CMYK(100, 57, 0, 23));
    g_auto(Plates) plates = print(drawing);
    for (int i = 0; i < 4; i++) {
        assert_square(&plates, i, "0 0 0 100");
        assert_inks_at(&plates, i * SIDE + 2, 2, i == 3 ? "0 0 0 0" : "100 57 0 23");
        assert_inks_at(&plates, (i + 1) * SIDE - 3, 2, i == 2 ? "0 0 0 0" : "100 57 0 23");
    }
}

static void a_press_that_takes_rgb_gets_no_transparency_either(void **state)
{
    Drawing *drawing = *state;
    add_clear_pictures(drawing, start(drawing, "", 0), RGB(0, 0, 1));
    drawing_write(drawing, "out", 1);
    shell_ok(drawing->shell,
             "qpdf --json --json-key=qpdf out/test.pdf > json && "
             "grep -q DeviceRGB json && ! grep -E '\"/(SMask|Group)\"|\"/ca\": 0' json");
    /* The corner of each picture that has the ground under it, in the last row. */
    assert_string_equal(shell_ok(drawing->shell,
                                 "gs -q -o - -sDEVICE=ppmraw -r72 out/test.pdf | tail -c 960 | "
                                 "od -An -v -tx1 -w3 | sed -n '3p; 43p; 83p; 158p' | tr -d ' \n'"),
                        "0000ff0000ff0000ff0000ff");
}

/* Writes the system's profile with some bytes changed, as "own.icc". */
static void write_profile(const Drawing *drawing, int offset, const char *bytes)
{
    shell_ok(drawing->shell,
             "cat '%s' > own.icc && printf '%s' | dd of=own.icc bs=1 seek=%d conv=notrunc",
             SYSTEM_PROFILE, bytes, offset);
}

static void the_users_profile_separates_and_is_embedded(void **state)
{
    Drawing *drawing = *state;
    /* This press's cyan is the system's magenta, and so on. */
    cmsHPROFILE icc = cmsOpenProfileFromFile(SYSTEM_PROFILE, "r");
    cmsPipeline *table = cmsPipelineDup(cmsReadTag(icc, cmsSigBToA1Tag));
    for (cmsStage *stage = cmsPipelineGetPtrToFirstStage(table); stage;
         stage = cmsStageNext(stage)) {
        const _cmsStageCLutData *grid = cmsStageData(stage);
        for (unsigned i = 0; cmsStageType(stage) == cmsSigCLutElemType && i < grid->nEntries;
             i += INK_COUNT) {
            cmsUInt16Number cyan = grid->Tab.T[i + INK_CYAN];
            grid->Tab.T[i + INK_CYAN] = grid->Tab.T[i + INK_MAGENTA];
            grid->Tab.T[i + INK_MAGENTA] = cyan;
        }
    }
    g_autofree char *path = shell_path(drawing->shell, "own.icc");
    assert_true(cmsWriteTag(icc, cmsSigBToA1Tag, table) && cmsSaveProfileToFile(icc, path));
    cmsPipelineFree(table);
    cmsCloseProfile(icc);

    drawing_add_fill(start(drawing, STANDARD "profile = own.icc\n", 0), square(0), RGB(1, 0, 0));
    g_auto(Plates) plates = print(drawing);
    assert_true(plates.inks[INK_CYAN] > 200 && plates.inks[INK_MAGENTA] < 20);
    shell_ok(drawing->shell,
             "qpdf --filtered-stream-data --show-object=$(qpdf --json out/test.pdf | sed -n "
             "'s|.*/DestOutputProfile\": \"\\([0-9]*\\).*|\\1|p') out/test.pdf | cmp - own.icc");
}

static void a_profile_that_is_no_use_is_refused(void **state)
{
    static const struct {
        int offset;
        const char *bytes, *message;
    } CASES[] = {
        {36, "text", "own.icc is not an ICC profile"},
        {16, "RGB ", "own.icc is not the profile of a CMYK press"},
        {12, "mntr", "own.icc is not the profile of a CMYK press"},
        {8, "\\4", "own.icc is a profile of version 4"},
        {131, "\\1", "own.icc is a damaged profile"},
    };
    Drawing *drawing = *state;
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        write_profile(drawing, CASES[i].offset, CASES[i].bytes);
        assert_false(drawing_try(drawing, STANDARD "profile = own.icc\n"));
        const char *said = drawing_messages(drawing);
        assert_contains(said, "test.ini:3: ");
        assert_contains(said, CASES[i].message);
    }
    shell_write(drawing->shell, "own.icc", "");
    assert_false(drawing_try(drawing, STANDARD "profile = own.icc\n"));
    assert_true(drawing_try(drawing, "[output]\nprofile = own.icc\n"));
    assert_contains(drawing_messages(drawing), "test.ini:2: warning: this line has no effect");
}

static void note_operator(void *notes, const RgbOperator *found)
{
    g_string_append_printf(notes, "%zu-%zu %g %g %g %d;", found->start, found->end, found->red,
                           found->green, found->blue, found->strokes);
}

static void only_real_operators_are_read_as_colours(G_GNUC_UNUSED void **state)
{
    static const char CONTENT[] = "1 0 .5 rg\n0 0 m\n9 9 l S\n[(a\\)\n0 0 0 rg\n(b))]TJ\n"
                                  "1 1 m 0 0.25 1 RG";
    g_autoptr(GString) notes = g_string_new(NULL);
    assert_true(pdf_content_each_rgb(CONTENT, strlen(CONTENT), note_operator, notes));
    assert_string_equal(notes->str, "0-9 1 0 0.5 0;53-64 0 0.25 1 1;");
    assert_false(pdf_content_each_rgb("0 rg", strlen("0 rg"), note_operator, notes));
    assert_false(pdf_content_each_rgb("(open", strlen("(open"), note_operator, notes));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        drawing_test(greys_are_black_ink_and_written_inks_are_kept),
        drawing_test(a_pale_tint_keeps_its_hue),
        drawing_test(black_ink_makes_up_for_what_the_limit_takes),
        drawing_test(small_type_that_is_almost_black_is_black_ink),
        drawing_test(each_source_of_colour_is_held_to_the_limit),
        drawing_test(a_clear_picture_takes_the_very_inks_of_its_ground),
        drawing_test(a_press_that_takes_rgb_gets_no_transparency_either),
        drawing_test(the_users_profile_separates_and_is_embedded),
        drawing_test(a_profile_that_is_no_use_is_refused),
        cmocka_unit_test(only_real_operators_are_read_as_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
