#include "support/book_files.h"
#include "support/scan.h"

/* A book with exactly one page for each puzzle. */
#define BOOK(count)                                                                                \
    "[book]\ntitle = Suguru for the Weekend\nauthor = Puzzle Press\nseed = 3\n"                    \
    "template = paperback\ntitle_page = no\ncopyright_page = no\ncontents = no\n"                  \
    "how_to_play = no\nhow_to_solve = no\nchapter_openers = no\n[answers]\nplace = none\n"         \
    "hints = no\n[easy]\nper_page = 1\nramp = no\ncount = " #count "\n[cover]\nshop_images = no\n"

enum { DPI = 80, BLEED = DPI / 8 };

static const char *cover_size(Shell *shell)
{
    return shell_ok(shell, "pdfinfo out/cover.pdf | awk '/^Pages/ {n = $2} /^Page size/ "
                           "{printf \"%%d of %%.3f x %%.3f\", n, $3 / 72, $5 / 72}'");
}

static Scan scan_cover(Shell *shell)
{
    shell_ok(shell, "pdftoppm -r %d -gray -singlefile out/cover.pdf cover", DPI);
    return scan_load(shell, "cover.pgm");
}

/* The words that come within so many inches of the middle of the sheet. */
static const char *words_near_spine(Shell *shell, double inches)
{
    return shell_ok(shell,
                    "pdftotext -bbox out/cover.pdf - | awk -F'[\"<>]' -v reach=%f '/<page/ "
                    "{middle = $3 / 2} /<word/ && $7 > middle - reach && $3 < middle + reach "
                    "{printf \"%%s \", $11}'",
                    inches * 72);
}

static void two_hundred_white_pages_make_the_cover_that_kdp_expects(void **state)
{
    Shell *shell = *state;
    book_build(shell, BOOK(200) "colour = black\n", "");
    assert_string_equal(shell_ok(shell, "qpdf --show-npages out/book.pdf"), "200\n");
    assert_string_equal(cover_size(shell), "1 of 12.700 x 9.250");
    shell_ok(shell, "qpdf --check out/cover.pdf");
    assert_int_equal(
        shell_run(shell, "qpdf --qdf out/cover.pdf - | grep -aE '/Transparency|/SMask'"), 1);
    assert_string_equal(words_near_spine(shell, 0.35), "Suguru for the Weekend Puzzle Press ");

    g_auto(Scan) scan = scan_cover(shell);
    int fold = BLEED + 6 * DPI, foot = BLEED + 9 * DPI, gap = DPI / 4;
    Bounds barcode = {fold - gap - 2 * DPI, foot - gap - 6 * DPI / 5, fold - gap, foot - gap};
    assert_int_equal(scan_ink(&scan, barcode, UINT8_MAX).right, 0);
    /* The ground runs into the bleed, and no light ink comes within 1/16 in of a fold. */
    assert_true(scan_at(&scan, 0, 0) < 64 && scan_at(&scan, scan.width - 2, scan.height - 1) < 64);
    for (int y = 0; y < scan.height; y++)
        for (int x = fold - DPI / 16; x < fold + DPI / 16; x++)
            assert_true(scan_at(&scan, x, y) < 64 && scan_at(&scan, scan.width - 1 - x, y) < 64);
}

static void a_thin_book_has_a_blank_spine_that_follows_paper_and_printer(void **state)
{
    Shell *shell = *state;
    book_build(shell, BOOK(40) "paper = cream\n", "");
    assert_string_equal(cover_size(shell), "1 of 12.350 x 9.250");
    assert_string_equal(words_near_spine(shell, 0.175), "");
    book_build(shell, BOOK(40), "--set output.printer=lulu");
    assert_string_equal(cover_size(shell), "1 of 12.400 x 9.250");
    book_build(shell, BOOK(80), "--check");
    assert_contains(shell->err, "the spine is left blank: the book has 80 pages, and needs 108");
    book_build(shell, BOOK(81), "--check");
    assert_contains(shell->err, "the book has 81 pages, and needs 108");
    book_build(shell, BOOK(40) "paper = cream\nspine_text = up\n", "--check");
    assert_contains(shell->err, "the book has 40 pages, and needs 98");
}

/* The preflight holds all ink to the safe area, so a build that passes is the test of that. */
static void long_texts_fit_the_most_different_trims(void **state)
{
    static const char *const trims[] = {"5x8in", "8.25x6in", "8.5x8.5in"};
    Shell *shell = *state;
    for (size_t i = 0; i < G_N_ELEMENTS(trims); i++) {
        g_autofree char *flags = g_strdup_printf(
            "--set page.size=%s --set cover.blurb=\"$(printf 'Two rules, no sums. %%.0s' "
            "{1..100})End\""
            " --set 'book.title=Énigmes for Long Winter Evenings by the Fire, the Twelfth Volume'",
            trims[i]);
        book_build(shell, BOOK(24), flags);
        g_auto(GStrv) texts = book_texts(shell, "out/cover.pdf");
        assert_contains(texts[0],
                        "Énigmes for Long Winter Evenings by the Fire, the Twelfth Volume");
        assert_contains(texts[0], "no sums. End");
        assert_contains(texts[0], "24 Suguru puzzles");
    }
}

/* The preflight refuses lines that overlap, or that leave the spine for a face. */
static void a_title_keeps_its_line_breaks_except_on_the_spine(void **state)
{
    Shell *shell = *state;
    book_build(shell, BOOK(110), "--set 'book.title=Quiet\\nEvenings' --set book.subtitle=Two");
    assert_string_equal(words_near_spine(shell, 0.2), "Quiet Evenings Puzzle Press ");
    shell_ok(shell, "pdftotext -raw -x 480 -W 500 -H 300 out/cover.pdf -");
    assert_contains(shell->out, "Quiet\nEvenings\nTwo\n");
}

static void tall_accents_keep_clear_of_the_line_above(void **state)
{
    book_build(*state, BOOK(24), "--set 'book.title=Ångström gjpqy Suguru Ể'");
    g_auto(GStrv) texts = book_texts(*state, "out/cover.pdf");
    assert_contains(texts[0], "Suguru Ể");
}

static void a_picture_can_be_the_whole_front(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "front.svg",
                "<svg xmlns='http://www.w3.org/2000/svg' width='200' height='300'>"
                "<rect width='200' height='300' fill='#c8c8c8'/></svg>");
    shell_ok(shell, "rsvg-convert front.svg -o front.png");
    book_build(shell, BOOK(24) "image = front.png\nfront_text = no\n", "");
    g_auto(Scan) scan = scan_cover(shell);
    Bounds front = {scan.width / 2 + BLEED / 2, 1, scan.width - 2, scan.height - 2};
    assert_int_equal(scan_ink(&scan, front, 0xc0).right, 0);
    assert_in_range(scan_at(&scan, scan.width - 3, 1), 0xc0, 0xd0);
    assert_true(scan_at(&scan, front.left - BLEED, 0) < 0x80);
}

/* Stripes of black and white, finer than any letter. */
static void write_stripes(Shell *shell)
{
    shell_write(shell, "stripes.svg",
                "<svg xmlns='http://www.w3.org/2000/svg' width='1300' height='925'>"
                "<rect width='1300' height='925' fill='#fff'/><path d='M0 462H1300' stroke='#000' "
                "stroke-width='930' stroke-dasharray='11 9'/></svg>");
}

static void a_wrap_picture_is_veiled_only_behind_words(void **state)
{
    Shell *shell = *state;
    write_stripes(shell);
    book_build(shell, BOOK(24) "wrap_image = stripes.svg\nback_text = no\n",
               "--set output.printer=kdp");
    assert_int_equal(
        shell_run(shell, "qpdf --qdf out/cover.pdf - | grep -aE '/Transparency|/SMask'"), 1);
    g_auto(Scan) scan = scan_cover(shell);
    /* The lightest pixel above the title, in the middle of the front, and at the top of the back.
     */
    const struct {
        int x, y, least, most;
    } spots[] = {
        {9 * DPI, DPI / 3, 0, 0x76}, {9 * DPI, 5 * DPI, 0xf0, 0xff}, {DPI, DPI, 0xf0, 0xff}};
    for (size_t i = 0; i < G_N_ELEMENTS(spots); i++) {
        int lightest = 0;
        for (int x = 0; x < DPI; x++)
            lightest = MAX(lightest, scan_at(&scan, spots[i].x + x, spots[i].y));
        assert_in_range(lightest, spots[i].least, spots[i].most);
    }
}

static void the_shop_gets_the_trimmed_front_and_a_preview(void **state)
{
    Shell *shell = *state;
    book_build(shell, BOOK(24) "layout = band\ncolour = black\n", "--set cover.shop_images=yes");
    g_auto(Scan) front = scan_load(shell, "out/cover-front.png");
    assert_true(front.width == 1710 && front.height == 2565);
    assert_true(scan_at(&front, 0, 0) == 0 && scan_at(&front, front.width - 1, 0) == 0);
    assert_in_range(scan_at(&front, front.width - 1, front.height - 1), 0xf0, 0xfe);
    g_auto(Scan) preview = scan_load(shell, "out/preview.png");
    /* The last of six pages has a grid on it. */
    Bounds last = {preview.width * 3 / 4, preview.height * 2 / 3, preview.width * 9 / 10,
                   preview.height * 5 / 6};
    assert_int_equal(scan_at(&preview, last.left, preview.height * 21 / 40), UINT8_MAX);
    assert_int_not_equal(scan_ink(&preview, last, 0x40).right, 0);
}

static void what_cannot_be_set_is_refused_by_line(void **state)
{
    assert_contains(book_refused(*state, BOOK(24) "front_text = no\n", ""),
                    ".ini:21: front_text = no would leave the front empty");
    g_autoptr(GString) spec = g_string_new(BOOK(24) "blurb =");
    for (int word = 0; word < 1500; word++)
        g_string_append(spec, " words");
    assert_contains(book_refused(*state, spec->str, ""), ".ini:21: the blurb is too long");

    static const char *const keys[] = {"book.title", "book.subtitle", "book.author",
                                       "book.publisher", "cover.tagline"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autofree char *flags =
            g_strdup_printf("--set %s=$(printf 'a\\\\n%%.0s' {1..90})a", keys[i]);
        g_autofree char *message =
            g_strdup_printf("--set %s: the %s is too long", keys[i], strchr(keys[i], '.') + 1);
        assert_contains(book_refused(*state, BOOK(24) "[page]\nrunning_heads = no\n", flags),
                        message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(two_hundred_white_pages_make_the_cover_that_kdp_expects),
        shell_test(a_thin_book_has_a_blank_spine_that_follows_paper_and_printer),
        shell_test(long_texts_fit_the_most_different_trims),
        shell_test(a_title_keeps_its_line_breaks_except_on_the_spine),
        shell_test(tall_accents_keep_clear_of_the_line_above),
        shell_test(a_picture_can_be_the_whole_front),
        shell_test(a_wrap_picture_is_veiled_only_behind_words),
        shell_test(the_shop_gets_the_trimmed_front_and_a_preview),
        shell_test(what_cannot_be_set_is_refused_by_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
