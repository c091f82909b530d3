/* What each press is sent, as outside tools see it. */
#include "support/book_files.h"
#include "support/press.h"
#include "support/scan.h"

/* A book with one page for each puzzle. */
#define BOOK(printer, count)                                                                       \
    "[book]\ntitle = Suguru by Lamplight\nauthor = Puzzle Press\nseed = 3\ntemplate = paperback\n" \
    "isbn = 978-0-00-000000-2\ntitle_page = no\ncopyright_page = no\ncontents = no\n"              \
    "how_to_play = no\nhow_to_solve = no\nchapter_openers = no\n[answers]\nplace = none\n"         \
    "hints = no\n[easy]\nper_page = 1\nramp = no\ncount = " #count                                 \
    "\n[output]\nprinter = " printer "\n[cover]\nshop_images = no\n"

/* "MediaBox 6.000 x 9.000 TrimBox ...", in inches. */
static const char *boxes(Shell *shell, const char *pdf)
{
    return shell_ok(shell,
                    "pdfinfo -box out/%s | awk -F'[: ]+' '/^(Media|Bleed|Trim)Box/ {printf \"%%s "
                    "%%.3f x %%.3f \", $1, ($4 - $2) / 72, ($5 - $3) / 72}'",
                    pdf);
}

static const char *barcode(Shell *shell)
{
    return shell_ok(shell, "pdftoppm -r 200 -gray -singlefile out/cover.pdf code && "
                           "{ zbarimg -q --nodbus -Sdisable -Sean13.enable code.pgm || true; }");
}

/* How near the words of a cover come to the edge of its sheet, in inches. */
static double nearest_word(Shell *shell)
{
    return g_ascii_strtod(
        shell_ok(shell, "pdftotext -bbox out/cover.pdf - | awk -F'[\"<>]' 'function low(a) {if (a "
                        "< d) d = a} /<page/ {w = d = $3; h = $5} /<word/ {low($3); low(w - $7); "
                        "low($5 + 0.2 * ($9 - $5)); low(h - $9)} END {print d / 72}'"),
        NULL);
}

static void ingram_gets_pdf_x_a_barcode_and_a_blank_last_page(void **state)
{
    Shell *shell = *state;
    assert_contains(book_refused(shell, BOOK("ingram", 18), ""),
                    "only IngramSpark can give; get the figure for 20 pages");
    book_build(shell, BOOK("ingram", 18) "spine_width = 0.05in", "");
    assert_contains(shell->err, "Upload   book.pdf to IngramSpark, as a paperback\n"
                                "         trim   6 x 9 in (152.4 x 228.6 mm)\n"
                                "         bleed  no\n"
                                "         ink    black and white\n"
                                "         paper  white\n"
                                "         pages  20\n"
                                "         spine  0.050 in (1.3 mm)\n");
    assert_pdf_x(shell, "out/book.pdf");
    assert_pdf_x(shell, "out/cover.pdf");
    g_auto(Plates) last = plates_of(shell, "out/book.pdf", 20);
    g_auto(Plates) inside = plates_of(shell, "out/book.pdf", 18);
    g_auto(Plates) cover = plates_of(shell, "out/cover.pdf", 1);
    assert_int_equal(plates_peak(&last), 0);
    assert_int_equal(plates_peak(&inside), 100);
    assert_in_range(plates_peak(&cover), 200, 240);
    assert_true(plates_count(&cover, "0 0 0 100") > 1000); /* the bars */
    assert_contains(boxes(shell, "cover.pdf"), "MediaBox 12.300 x 9.250");
    assert_string_equal(barcode(shell), "EAN-13:9780000000002\n");
}

static void kdp_adds_its_own_barcode_unless_told(void **state)
{
    Shell *shell = *state;
    book_build(shell, BOOK("kdp", 24), "");
    assert_string_equal(barcode(shell), "");
    book_build(shell, BOOK("kdp", 24) "barcode = yes", "--set book.isbn=0-8044-2957-X");
    assert_string_equal(barcode(shell), "EAN-13:9780804429573\n");
    assert_int_equal(shell_run(shell, "suguru build book.ini --check --set book.isbn="), 2);
    assert_contains(shell->err, "a barcode needs the book's ISBN");
}

static void a_hardcover_wraps_round_its_boards(void **state)
{
    Shell *shell = *state;
    assert_contains(book_refused(shell, BOOK("kdp", 100) "binding = hardcover", ""),
                    "as in spine_width = 0.414in");
    book_build(shell, BOOK("kdp", 100) "binding = hardcover\nspine_width = 0.414in", "");
    assert_contains(shell->err, "to KDP, as a hardcover");
    assert_contains(boxes(shell, "cover.pdf"), "MediaBox 13.990 x 10.418");
    assert_true(nearest_word(shell) >= 0.591 + 0.635);

    /* The barcode's box, from the hinge and from the foot of the board. */
    shell_ok(shell, "pdftoppm -r 100 -gray -singlefile out/cover.pdf cover");
    g_auto(Scan) scan = scan_load(shell, "cover.pgm");
    int right = 59 + 620 - 40 - 25, foot = 59 + 924 - 76;
    assert_int_equal(scan_ink(&scan, (Bounds){right - 200, foot - 120, right, foot}, 250).right, 0);
    assert_true(scan_at(&scan, right + 6, foot - 60) < 128);
    assert_true(scan_at(&scan, right - 100, foot + 6) < 128);

    book_build(shell, BOOK("kdp", 100) "binding = hardcover\nspine_width = 0.7in", "--check");
    assert_contains(shell->err, "a book of 100 pages has a spine of about 0.41 in, not 0.70");
}

static void lulu_keeps_words_off_its_folds_and_edges(void **state)
{
    Shell *shell = *state;
    book_build(shell, BOOK("lulu", 90), "");
    assert_contains(shell->err, "the spine is left blank: the book has 90 pages, and needs 138");
    assert_true(nearest_word(shell) >= 0.125 + 0.5);
}

static void an_imprint_finds_room_by_lulus_wide_barcode(void **state)
{
    Shell *shell = *state;
    shell_write(
        shell, "logo.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><circle r='9'/></svg>");
    static const char *const SIZES[] = {"4.25x6.875in", "a5"};
    for (size_t i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        g_autofree char *flags =
            g_strdup_printf("--set page.size=%s --set book.publisher='Sleepy Hedgehog'", SIZES[i]);
        book_build(shell, BOOK("lulu", 32), flags);
        assert_contains(shell_ok(shell, "pdftotext out/cover.pdf -"), "Hedgehog");
        shell_ok(shell, "suguru build book.ini --check --set book.logo=logo.svg %s", flags);
        assert_null(strstr(shell->err, "warning"));
    }
}

static void a_shop_gets_bleed_and_may_get_crop_marks(void **state)
{
    Shell *shell = *state;
    book_build(shell, BOOK("shop", 2) "spine_width = 1mm", "");
    assert_string_equal(boxes(shell, "book.pdf"),
                        "MediaBox 6.236 x 9.236 BleedBox 6.236 x 9.236 TrimBox 6.000 x 9.000 ");
    book_build(shell, BOOK("shop", 2) "spine_width = 1mm", "--set output.crop_marks=yes");
    assert_string_equal(boxes(shell, "book.pdf"),
                        "MediaBox 6.630 x 9.630 BleedBox 6.236 x 9.236 TrimBox 6.000 x 9.000 ");

    /* At ten pixels a millimetre, the rim is bare but for the marks, in line with the trim. */
    shell_ok(shell, "pdftoppm -r 254 -gray -W 300 -H 300 -singlefile out/cover.pdf corner");
    g_auto(Scan) scan = scan_load(shell, "corner.pgm");
    Bounds top = scan_ink(&scan, (Bounds){0, 0, 300, 48}, 250);
    Bounds side = scan_ink(&scan, (Bounds){0, 0, 48, 300}, 250);
    assert_true(abs(top.left - 80) <= 1 && abs(top.right - 80) <= 1);
    assert_true(abs(side.top - 80) <= 1 && abs(side.bottom - 80) <= 1);
    assert_true(scan_at(&scan, 52, 52) < 128);
    assert_contains(book_refused(shell, BOOK("kdp", 24), "--set output.crop_marks=yes"),
                    "KDP takes no files with crop marks");
}

static void a_colour_inside_has_its_own_limits(void **state)
{
    Shell *shell = *state;
    const char *flags = "--set output.ink=colour --set style.accent_colour=red";
    assert_contains(book_refused(shell, BOOK("kdp", 24), flags), "KDP needs at least 72");
    book_build(shell, BOOK("kdp", 24) "paper = premium", flags);
    assert_contains(shell->err, "ink    premium colour\n");
    g_auto(Plates) inside = plates_of(shell, "out/book.pdf", 1);
    assert_true(plates_peak(&inside) > 150);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(ingram_gets_pdf_x_a_barcode_and_a_blank_last_page),
        shell_test(kdp_adds_its_own_barcode_unless_told),
        shell_test(a_hardcover_wraps_round_its_boards),
        shell_test(lulu_keeps_words_off_its_folds_and_edges),
        shell_test(an_imprint_finds_room_by_lulus_wide_barcode),
        shell_test(a_shop_gets_bleed_and_may_get_crop_marks),
        shell_test(a_colour_inside_has_its_own_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
