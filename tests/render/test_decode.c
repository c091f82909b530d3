/* Picture files, as people save them. */
#include <stdlib.h>

#include "render/picture/renditions.h"
#include "support/card.h"
#include "support/unit.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Picture, picture_unref)

#define SVG(size, body) "<svg xmlns='http://www.w3.org/2000/svg' " size ">" body "</svg>"
#define SIZE "width='64' height='32'"
#define QUARTERS                                                                                   \
    "<path d='M0 0h64v32H0z' fill='#fff'/><path d='M0 0h32v16H0z' fill='#f00'/>"                   \
    "<path d='M32 0h32v16H32z' fill='#0f0'/><path d='M0 16h32v16H0z' fill='#00f'/>"

static const uint32_t CARD[] = {0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff};
static const uint32_t SWAPPED[] = {0xff00ff00, 0xffff0000, 0xff0000ff, 0xffffffff};
static const uint32_t GREYS[] = {0xff000000, 0xff404040, 0xff808080, 0xffffffff};
static const uint32_t LINEAR_GREYS[] = {0xff000000, 0xff898989, 0xffbcbcbc, 0xffffffff};
static const uint32_t CLEAR[] = {0xffff0000, 0xff00ff00, 0x80000080, 0};

static GBytes *text(const char *words)
{
    return g_bytes_new(words, strlen(words));
}

/* Takes over the file. It stands in "art/", beside a photo and a folder with another. */
static Picture *try_file(GBytes *file, Error *error)
{
    g_autoptr(GHashTable) table = memory_files_new();
    g_hash_table_insert(table, g_strdup("art/main"), file);
    g_hash_table_insert(table, g_strdup("art/my photo.jpg"), card_jpeg((Card){.orientation = 3}));
    g_hash_table_insert(table, g_strdup("art/parts/odd.png"),
                        card_png((Card){.profile = CARD_ODD_PROFILE}));
    g_hash_table_insert(table, g_strdup("private.png"), card_png((Card){0}));
    FileSource files = memory_files(table);
    g_autoptr(Bitmap) pixels = NULL;
    return picture_read(file, &files, "art/main", &pixels, error);
}

static Picture *read_file(GBytes *file)
{
    Error error;
    Picture *picture = try_file(file, &error);
    if (!picture)
        fail_msg("%s", error.text);
    assert_non_null(picture);
    return picture;
}

static void assert_refused(GBytes *file, const char *cause)
{
    Error error;
    assert_null(try_file(file, &error));
    assert_contains(error.text, cause);
}

static void assert_quarters(const Picture *picture, const uint32_t expected[4])
{
    enum { SIDE = 12, ROUNDING = 8 };
    Renditions *renditions = renditions_new();
    g_autoptr(Bitmap) bitmap =
        renditions_get(renditions, (Rendition){picture, SIDE, .height = SIDE}, NULL);
    renditions_free(renditions);
    for (int i = 0; i < 4; i++) {
        uint32_t pixel =
            bitmap->pixels[(i / 2 * 2 + 1) * SIDE / 4 * SIDE + (i % 2 * 2 + 1) * SIDE / 4];
        for (int shift = 0; shift < 32; shift += 8)
            if (abs((uint8_t)(pixel >> shift) - (uint8_t)(expected[i] >> shift)) > ROUNDING)
                fail_msg("quarter %d is %08x, not %08x", i, pixel, expected[i]);
    }
}

static void assert_shows(GBytes *file, const uint32_t expected[4])
{
    g_autoptr(Picture) picture = read_file(file);
    assert_null(picture->notes.caveat);
    assert_quarters(picture, expected);
}

static void every_kind_of_png_and_jpeg_shows_its_colours(void **state)
{
    (void)state;
    for (int is_progressive = 0; is_progressive < 2; is_progressive++) {
        Card colour = {.is_progressive = is_progressive};
        Card grey = {.space = CARD_GREY, .is_progressive = is_progressive};
        assert_shows(card_jpeg(colour), CARD);
        assert_shows(card_jpeg(grey), GREYS);
        for (int is_deep = 0; is_deep < 2; is_deep++) {
            Card clear = {.is_progressive = is_progressive, .has_alpha = true};
            colour.is_deep = grey.is_deep = clear.is_deep = is_deep;
            assert_shows(card_png(colour), CARD);
            assert_shows(card_png(grey), GREYS);
            assert_shows(card_png(clear), CLEAR);
        }
    }
}

static void all_eight_orientations_come_upright(void **state)
{
    (void)state;
    for (int i = 0; i < 2 * 8; i++) {
        Card card = {.orientation = i / 2 + 1, .dpi = 144};
        g_autoptr(Picture) picture = read_file(i % 2 ? card_png(card) : card_jpeg(card));
        assert_quarters(picture, CARD);
        assert_int_equal(picture->width, card.orientation > 4 ? 32 : 64);
        assert_float_equal(picture->size.width, picture->width / 2.0, 0.01);
    }
}

static void profiles_are_applied(void **state)
{
    (void)state;
    for (int is_png = 0; is_png < 2; is_png++) {
        GBytes *(*make)(Card) = is_png ? card_png : card_jpeg;
        assert_shows(make((Card){.profile = CARD_SRGB}), CARD);
        assert_shows(make((Card){.profile = CARD_ODD_PROFILE}), SWAPPED);
        assert_shows(make((Card){.space = CARD_GREY, .profile = CARD_ODD_PROFILE}), LINEAR_GREYS);
    }
    assert_shows(card_png((Card){.profile = CARD_ODD_PROFILE, .has_alpha = true, .is_deep = true}),
                 (uint32_t[]){SWAPPED[0], SWAPPED[1], CLEAR[2], CLEAR[3]});
    assert_shows(card_jpeg((Card){.space = CARD_CMYK, .profile = CARD_ODD_PROFILE}), SWAPPED);
}

static void guessed_colours_are_pointed_out(void **state)
{
    (void)state;
    g_autoptr(Picture) inks = read_file(card_jpeg((Card){.space = CARD_CMYK}));
    assert_quarters(inks, CARD);
    assert_contains(inks->notes.caveat, "is CMYK with no colour profile");
    g_autoptr(Picture) broken = read_file(card_jpeg((Card){.profile = CARD_BROKEN_PROFILE}));
    assert_quarters(broken, CARD);
    assert_contains(broken->notes.caveat, "has a colour profile that cannot be used");
}

static void a_huge_photo_is_halved_and_keeps_its_size(void **state)
{
    (void)state;
    Card card = {BITMAP_MAX_SIDE + 320, 64, .orientation = 6, .dpi = 72};
    g_autoptr(Picture) picture = read_file(card_jpeg(card));
    assert_int_equal(picture->height, card.width / 2);
    assert_float_equal(picture->size.height, card.width, 0.01);
    assert_quarters(picture, CARD);
    assert_refused(card_jpeg((Card){2 * BITMAP_MAX_SIDE + 2, .height = 8}), "is 32002 x 8 pixels");
}

static void a_file_that_is_cut_off_anywhere_is_refused(void **state)
{
    (void)state;
    GBytes *files[] = {card_png((Card){0}), card_jpeg((Card){.orientation = 6}),
                       card_jpeg((Card){.is_progressive = true}), text(SVG(SIZE, QUARTERS))};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        for (size_t size = g_bytes_get_size(files[i]) - 1; size > 0; size -= MIN(size, 7))
            assert_refused(g_bytes_new_from_bytes(files[i], 0, size), "damaged");
        g_bytes_unref(files[i]);
    }
}

static void another_kind_of_file_is_named(void **state)
{
    (void)state;
    assert_refused(text(""), "is an empty file");
    assert_refused(text("....ftypheic"), "is a HEIC photo");
    assert_refused(text("RIFF....WEBP"), "is a WebP file");
    assert_refused(text("%PDF-1.5"), "is a PDF or Illustrator file");
    assert_refused(text("<html><body/></html>"), "is a web page");
}

static void an_svg_has_a_size_however_it_says_so(void **state)
{
    (void)state;
    static const char *const FILES[] = {
        SVG(SIZE, QUARTERS),
        SVG("width='48pt' height='24pt' viewBox='0 0 64 32'", QUARTERS),
        SVG("viewBox='0 0 64 32'", QUARTERS),
        SVG("width='100%' height='100%' viewBox='0 0 64 32'", QUARTERS),
        SVG("", "<g transform='translate(200 90)'>" QUARTERS "</g>"),
        "\xef\xbb\xbf<?xml version='1.0'?>\n<svg " SIZE ">" QUARTERS "</svg>",
        /* As Illustrator writes it. */
        "<!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd' ["
        "<!ENTITY ns_svg 'http://www.w3.org/2000/svg'>]><svg xmlns='&ns_svg;' " SIZE
        "><switch><foreignObject requiredExtensions='ai'>data</foreignObject><g>" QUARTERS
        "</g></switch></svg>",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_autoptr(Picture) picture = read_file(text(FILES[i]));
        assert_quarters(picture, CARD);
        assert_float_equal(picture->size.width, 48, 0.01);
        assert_float_equal(picture->size.height, 24, 0.01);
        assert_true(picture->svg->is_plain);
    }
    assert_refused(text(SVG("", "")), "has no size");
}

static void pictures_in_an_svg_are_read_like_any_other(void **state)
{
    (void)state;
    assert_shows(text(SVG(SIZE, "<image href='my%20photo.jpg' " SIZE "/>")), CARD);
    assert_shows(text(SVG(SIZE, "<image href='./parts/odd.png' " SIZE "/>")), SWAPPED);
    g_autoptr(GBytes) inner = card_png((Card){.has_alpha = true, .orientation = 2});
    g_autofree char *data = g_base64_encode(g_bytes_get_data(inner, NULL), g_bytes_get_size(inner));
    g_autofree char *outer =
        g_strdup_printf(SVG(SIZE " xmlns:xlink='http://www.w3.org/1999/xlink'",
                            "<image xlink:href='data:image/png;base64,%s' " SIZE "/>"),
                        data);
    assert_shows(text(outer), CLEAR);
    assert_refused(text(SVG(SIZE, "\n<image href='data:image/gif,GIF89a'/>")),
                   "has a picture in it, at line 2, that is a GIF file");
}

static void an_svg_reaches_nothing_but_pictures_in_its_folder(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {SVG(SIZE, "<image href='gone.png'/>"), "links to \"art/gone.png\", which cannot be read"},
        {SVG(SIZE, "<image href='main'/>"), "is itself an SVG"},
        {SVG(SIZE, "<image href='../private.png'/>"), "refers to \"../private.png\""},
        {SVG(SIZE, "<image href='%2e%2e/private.png'/>"), "refers to \"../private.png\""},
        {SVG(SIZE, "<image href='/private.png'/>"), "refers to \"/private.png\""},
        {SVG(SIZE, "<image href='file:private.png'/>"), "refers to \"file:private.png\""},
        {SVG(SIZE, "<filter><feImage href='../private.png'/></filter>"), "refers to"},
        {SVG(SIZE, "<use href='other.svg#a'/>"), "refers to \"other.svg#a\""},
        {SVG(SIZE, "<path fill='url(other.svg#a)'/>"), "refers to \"other.svg#a\""},
        {SVG(SIZE, "<style>@import 'other.css';</style>"), "refers to \"other.css\""},
        {SVG(SIZE, "<include xmlns='http://www.w3.org/2001/XInclude' href='a.txt'/>"), "\"a.txt\""},
        {"<?xml-stylesheet href='other.css'?>" SVG(SIZE, ""), "other.css"},
        {"<!DOCTYPE svg [<!ENTITY a SYSTEM 'a.txt'>]>" SVG(SIZE, "<text>&a;</text>"), "\"a.txt\""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_refused(text(CASES[i][0]), CASES[i][1]);
}

static void text_is_neither_lost_nor_spoilt_in_silence(void **state)
{
    (void)state;
    assert_refused(text(SVG(SIZE, "<flowRoot><flowPara>Words</flowPara></flowRoot>")),
                   "has flowed or HTML text, at line 1");
    g_autoptr(Picture) tiny = read_file(text(SVG(SIZE, "<text style='font-size:.2px'>a</text>")));
    assert_contains(tiny->notes.caveat, "letters come out rough");
    g_autoptr(Picture) small = read_file(text(SVG(SIZE, "<text font-size='.8em'>a</text>")));
    assert_null(small->notes.caveat);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_png_and_jpeg_shows_its_colours),
        cmocka_unit_test(all_eight_orientations_come_upright),
        cmocka_unit_test(profiles_are_applied),
        cmocka_unit_test(guessed_colours_are_pointed_out),
        cmocka_unit_test(a_huge_photo_is_halved_and_keeps_its_size),
        cmocka_unit_test(a_file_that_is_cut_off_anywhere_is_refused),
        cmocka_unit_test(another_kind_of_file_is_named),
        cmocka_unit_test(an_svg_has_a_size_however_it_says_so),
        cmocka_unit_test(pictures_in_an_svg_are_read_like_any_other),
        cmocka_unit_test(an_svg_reaches_nothing_but_pictures_in_its_folder),
        cmocka_unit_test(text_is_neither_lost_nor_spoilt_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
