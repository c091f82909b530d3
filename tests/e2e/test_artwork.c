/* QR codes, users' fonts and pictures, and awkward titles, through the whole program. */
#include "support/scan.h"

#define SMALL_BOOK                                                                                 \
    "[page]\nsize = a5\nper_page = 2\n[answers]\nplace = none\n[easy]\ncount = 2\n"                \
    "[book]\nseed = 1\ntitle_page = no\ncontents = no\nhow_to_play = no\n"

#define AWKWARD "<b>&amp;</svg> 1) \\ %s %%EOF 0 0 0 rg ("

static void each_qr_code_opens_its_own_puzzle(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "book.ini", SMALL_BOOK "play_url = https://example.org/play.html\n");
    shell_ok(shell, "suguru build book.ini -o out && "
                    "pdftoppm -r 200 -gray -singlefile -H 800 out/book.pdf upper && "
                    "pdftoppm -r 200 -gray -singlefile -y 700 out/book.pdf lower");
    assert_string_equal(shell_ok(shell, READ_QR " upper.pgm lower.pgm"),
                        "https://example.org/play.html#1\nhttps://example.org/play.html#2\n");
}

static void a_damaged_logo_or_font_leaves_the_earlier_output(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "book.ini", SMALL_BOOK "logo = logo.png\n[style]\nfont = mine.ttf\n");
    shell_write(shell, "logo.svg",
                "<svg xmlns='http://www.w3.org/2000/svg' width='600' height='600'>"
                "<circle cx='300' cy='300' r='250'/></svg>");
    shell_ok(shell, "rsvg-convert -o logo.png logo.svg && "
                    "cp \"$(fc-match -f '%%{file}' 'Noto Sans:bold')\" mine.ttf && "
                    "suguru build book.ini -o out && cp -r out before && "
                    "truncate -s 2000 logo.png mine.ttf");
    assert_int_not_equal(shell_run(shell, "suguru build book.ini -o out"), 0);
    assert_contains(shell->err, "book.ini:13: the picture ");
    assert_contains(shell->err, "logo.png is a damaged");
    assert_contains(shell->err, "book.ini:15: the font ");
    assert_contains(shell->err, "mine.ttf is damaged");
    shell_ok(shell, "diff -r before out");
}

static void a_missing_glyph_stops_the_build(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "book.ini", SMALL_BOOK "title = Private \U0010FFF0\n");
    assert_int_not_equal(shell_run(shell, "suguru build book.ini -o out --set book.title_page=yes"),
                         0);
    assert_contains(shell->err, "book.pdf, page 1");
    assert_contains(shell->err, "no font has a printable U+10FFF0");
    shell_ok(shell, "test ! -e out/book.pdf");
}

static void desktop_settings_change_no_byte(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "book.ini", SMALL_BOOK "[output]\nformats = pdf, png\ndpi = 50\n");
    shell_write(shell, "desktop.conf",
                "<fontconfig><include>/etc/fonts/fonts.conf</include><match target='font'>"
                "<edit name='rgba'><const>rgb</const></edit>"
                "<edit name='hintstyle'><const>hintfull</const></edit>"
                "<edit name='antialias'><bool>false</bool></edit></match></fontconfig>");
    shell_ok(shell, "suguru build book.ini -o plain && FONTCONFIG_FILE=$PWD/desktop.conf "
                    "PANGO_LANGUAGE=ja TZ=Asia/Tokyo suguru build book.ini -o desktop && "
                    "diff -r plain desktop");
}

static void an_awkward_title_stays_text_in_every_format(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "paper.ini",
                "[book]\nkind = newspaper\nseed = 1\ntitle = \"" AWKWARD "\"\n"
                "[calendar]\nfrom = 2027-01-04\nto = 2027-01-04\n[panel]\nwidth = 180mm\n"
                "[output]\nformats = pdf, png, eps, svg\ndpi = 72\n");
    shell_ok(shell, "suguru build paper.ini -o out && mv out/2027-01-04.* . && "
                    "qpdf --check 2027-01-04.pdf && qpdf --check out/proof.pdf && "
                    "gs -q -r72 -dEPSCrop -sDEVICE=pnggray -o eps.png 2027-01-04.eps && "
                    "rsvg-convert -d 72 -p 72 -o svg.png 2027-01-04.svg");
    assert_contains(shell_ok(shell, "pdftotext -raw 2027-01-04.pdf - | tr '\\n' ' '"), AWKWARD);
    assert_contains(shell_ok(shell, "pdfinfo out/proof.pdf"), AWKWARD);

    /* Elsewhere the title is drawn as outlines, and the rest of the panel still follows it. */
    assert_int_equal(shell_run(shell, "grep -F '&amp;' 2027-01-04.eps 2027-01-04.svg"), 1);
    g_auto(Scan) png = scan_load(shell, "2027-01-04.png");
    Bounds all = {0, 0, png.width, png.height}, expected = scan_ink(&png, all, 200);
    const char *others[] = {"eps.png", "svg.png"};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        g_auto(Scan) other = scan_load(shell, others[i]);
        Bounds ink = scan_ink(&other, all, 200);
        assert_in_range(ink.top + 2, expected.top, expected.top + 4);
        assert_in_range(ink.bottom + 2, expected.bottom, expected.bottom + 4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(each_qr_code_opens_its_own_puzzle),
        shell_test(a_damaged_logo_or_font_leaves_the_earlier_output),
        shell_test(a_missing_glyph_stops_the_build),
        shell_test(desktop_settings_change_no_byte),
        shell_test(an_awkward_title_stays_text_in_every_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
