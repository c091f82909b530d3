/* PDF/X-1a and colour in each kind of job, through the whole program. */
#include <png.h>

#include "render/ink/profile.h"
#include "support/press.h"

#define BOOK                                                                                       \
    "[book]\nseed = 1\ntitle = Zoë's (first\n[page]\nsize = a5\n[easy]\ncount = 2\n"              \
    "[output]\nstandard = pdf/x-1a\n"
#define PANEL(accent)                                                                              \
    "[book]\nseed = 1\nkind = newspaper\n[calendar]\nfrom = 2027-01-04\nto = 2027-01-04\n"         \
    "first_issue = 2027-01-04\n[style]\naccent_colour = " accent                                   \
    "\n[output]\nformats = pdf, eps, svg, png\ndpi = 72\n"
#define DAY "2027-01-04"

/* Whether a PDF or an EPS uses cyan, magenta or yellow on any page. */
static bool has_colour(Shell *shell, const char *name)
{
    const char *sum = shell_ok(shell,
                               "set -o pipefail; gs -q -o - -sDEVICE=inkcov -r18 %s | "
                               "awk '{s += $1 + $2 + $3} END {print (s > 0)}'",
                               name);
    return g_str_equal(sum, "1\n");
}

static void a_black_book_has_no_profile_and_its_cover_is_cmyk(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "book.ini",
                BOOK "ink = black\nprofile = press.icc\nbooklet = long-edge\n"
                     "[cover]\ncolour = cmyk(100, 70, 10, 40)\n");
    shell_ok(shell, "cp '%s' press.icc && suguru build book.ini -o out", SYSTEM_PROFILE);
    const char *objects = assert_pdf_x(shell, "out/book.pdf");
    assert_true(!strstr(objects, "DestOutputProfile") && !strstr(objects, "CMYK"));
    assert_false(has_colour(shell, "out/book.pdf"));
    assert_pdf_x(shell, "out/booklet.pdf");
    assert_contains(assert_pdf_x(shell, "out/cover.pdf"), "DestOutputProfile");
    g_auto(Plates) cover = plates_of(shell, "out/cover.pdf", 1);
    assert_true(plates_count(&cover, "100 70 10 40") > cover.width * cover.height / 4);

    shell_ok(shell, "TZ=Asia/Tokyo suguru build book.ini -o again --jobs 1 && diff -r out again");
}

static void a_colour_book_and_a_worksheet_keep_the_standard(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "book.ini", BOOK);
    shell_write(shell, "class.ini", BOOK "[class]\npupils = 2\n");
    shell_ok(shell, "suguru build book.ini -o book && "
                    "suguru build class.ini -o class --set book.kind=worksheet");
    assert_contains(assert_pdf_x(shell, "book/book.pdf"), "CGATSTR001");
    assert_true(has_colour(shell, "book/book.pdf"));
    assert_pdf_x(shell, "class/worksheets.pdf");
}

static void a_panel_turns_grey_only_with_a_word(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "paper.ini", PANEL("red"));
    shell_ok(shell, "suguru build paper.ini -o out");
    assert_contains(shell->err, "paper.ini:9: warning: this colour prints as grey");
    assert_false(has_colour(shell, "out/" DAY ".pdf"));
    shell_ok(shell, "suguru build paper.ini -o out --set output.ink=black "
                    "--set output.standard=pdf/x-1a");
    assert_null(strstr(shell->err, "warning"));
    assert_pdf_x(shell, "out/" DAY ".pdf");
}

/* No pixel of a PNG is clear, and some are red. */
static void assert_red_on_white(Shell *shell, const char *png)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    g_autofree char *path = shell_path(shell, png);
    assert_true(png_image_begin_read_from_file(&image, path));
    image.format = PNG_FORMAT_RGBA;
    g_autofree uint8_t *pixels = g_malloc(PNG_IMAGE_SIZE(image));
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    int red = 0;
    /* The edge may be part of a pixel. */
    for (size_t y = 1; y + 1 < image.height; y++) {
        for (size_t x = 1; x + 1 < image.width; x++) {
            const uint8_t *pixel = &pixels[4 * (y * image.width + x)];
            assert_int_equal(pixel[3], UINT8_MAX);
            red += pixel[0] > pixel[1] + 100;
        }
    }
    assert_true(red > 50);
}

static void a_colour_panel_is_alike_in_every_format(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "paper.ini", PANEL("cmyk(0, 100, 90, 0)") "ink = colour\n");
    shell_ok(shell, "suguru build paper.ini -o out");
    assert_null(strstr(shell->err, "warning"));
    assert_pdf_x(shell, "out/" DAY ".pdf");
    assert_true(has_colour(shell, "out/proof.pdf"));
    for (int is_eps = 0; is_eps <= 1; is_eps++) {
        const char *name = is_eps ? "out/" DAY ".eps" : "out/" DAY ".pdf";
        g_auto(Plates) plates = plates_of(shell, name, 1);
        assert_true(plates_count(&plates, "0 100 90 0") > 50);
        assert_true(plates_count(&plates, "0 0 0 100") > 1000);
        assert_int_equal(plates_peak(&plates), 190);
        shell_ok(shell, "gs -q -o seen.png -sDEVICE=pngalpha -r72 -dEPSCrop %s", name);
        assert_red_on_white(shell, "seen.png");
    }
    shell_ok(shell, "rsvg-convert -o seen.png out/" DAY ".svg");
    assert_red_on_white(shell, "seen.png");
    assert_red_on_white(shell, "out/" DAY ".png");
}

static void written_inks_that_will_not_do_are_pointed_out(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "paper.ini", PANEL("cmyk(100, 100, 0, 41)") "ink = colour\n");
    shell_ok(shell, "suguru build paper.ini --check");
    assert_contains(shell->err, "paper.ini:9: warning: this colour is kept at 241% ink, but "
                                "newsprint takes 240% at most");
    shell_ok(shell, "suguru build paper.ini --check --set output.standard=none");
    assert_contains(shell->err, "paper.ini:9: warning: these files are RGB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(a_black_book_has_no_profile_and_its_cover_is_cmyk),
        shell_test(a_colour_book_and_a_worksheet_keep_the_standard),
        shell_test(a_panel_turns_grey_only_with_a_word),
        shell_test(a_colour_panel_is_alike_in_every_format),
        shell_test(written_inks_that_will_not_do_are_pointed_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
