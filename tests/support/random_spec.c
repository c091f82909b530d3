#include "support/random_spec.h"

#include <stdbool.h>

#include <cairo.h>

#include "base/files.h"

typedef struct {
    RandomSpec spec;
    GRand *random;
} Dice;

static int between(const Dice *dice, int least, int most)
{
    return g_rand_int_range(dice->random, least, most + 1);
}

static bool chance(const Dice *dice, int percent)
{
    return between(dice, 1, 100) <= percent;
}

/* `choices` have bars between them. An empty one leaves the key out. Returns the index. */
static int pick(const Dice *dice, const char *key, const char *choices)
{
    g_auto(GStrv) each = g_strsplit(choices, "|", -1);
    int index = between(dice, 0, (int)g_strv_length(each) - 1);
    if (*each[index])
        g_string_append_printf(dice->spec.text, "%s = %s\n", key, each[index]);
    return index;
}

static bool flag(const Dice *dice, const char *key, int percent)
{
    bool is_on = chance(dice, percent);
    g_string_append_printf(dice->spec.text, "%s = %s\n", key, is_on ? "yes" : "no");
    return is_on;
}

static void add(const Dice *dice, const char *lines)
{
    g_string_append(dice->spec.text, lines);
}

/* Mostly short, and now and then up to `most` words, with tails, accents and wide letters. The
 * caller frees it. */
static char *new_text(const Dice *dice, int most, bool is_printed)
{
    static const char *const SYLLABLES[] = {"ga", "jy", "Él", "mow", "li", "qu", "Wä", "st", "o"};
    GString *text = g_string_new(NULL);
    for (int words = between(dice, 1, chance(dice, 40) ? most : MIN(most, 3)); words > 0; words--) {
        for (int i = between(dice, 2, 4); i > 0; i--)
            g_string_append(text, SYLLABLES[between(dice, 0, G_N_ELEMENTS(SYLLABLES) - 1)]);
        g_string_append(text, words > 1 ? " " : "");
    }
    if (is_printed)
        g_ptr_array_add(dice->spec.printed, g_strdup(text->str));
    return g_string_free(text, FALSE);
}

static void text_key(const Dice *dice, const char *key, int percent, int most, bool is_printed)
{
    if (!chance(dice, percent))
        return;
    g_autofree char *words = new_text(dice, most, is_printed);
    g_autoptr(GString) text = g_string_new(words);
    if (chance(dice, 15))
        g_string_replace(text, " ", "\\n", 1);
    g_string_append_printf(dice->spec.text, "%s = %s\n", key, text->str);
}

static void add_file(const Dice *dice, const char *key, const char *name, GString *content)
{
    g_string_append_printf(dice->spec.text, "%s = %s\n", key, name);
    g_hash_table_insert(dice->spec.files, g_strdup(name), g_string_free_to_bytes(content));
}

/* A file of up to `lines` texts. */
static void text_file(const Dice *dice, const char *key, int lines, int most, const char *start)
{
    GString *file = g_string_new(start);
    for (int i = between(dice, 1, lines); i > 0; i--) {
        g_autofree char *line = new_text(dice, most, true);
        g_string_append_printf(file, "%s\n", line);
    }
    add_file(dice, key, "words.txt", file);
}

static cairo_status_t append(void *file, const unsigned char *data, unsigned size)
{
    g_string_append_len(file, (const char *)data, size);
    return CAIRO_STATUS_SUCCESS;
}

static void logo(const Dice *dice)
{
    if (!chance(dice, 20))
        return;
    GString *file = g_string_new(NULL);
    cairo_surface_t *black =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, between(dice, 10, 90), 30);
    cairo_surface_write_to_png_stream(black, append, file);
    cairo_surface_destroy(black);
    add_file(dice, "logo", "logo.png", file);
}

static void grid_keys(const Dice *dice)
{
    if (pick(dice, "level", "easy|easy|medium|hard|expert") == 0 && chance(dice, 15))
        pick(dice, "shape", "heart|ring");
    else
        pick(dice, "size", "5x5|5x5|6x6|7x5|5x8|8x8");
    flag(dice, "pencil_marks", 10);
    pick(dice, "marks", "|||||3 of 9|15 of 15");
    pick(dice, "max_cage", "|||||6");
}

static void chapters(const Dice *dice, int most_puzzles, bool prints_titles)
{
    for (int i = between(dice, 1, 3); i > 0; i--) {
        g_string_append_printf(dice->spec.text, "[chapter %d]\ncount = %d\n", i,
                               between(dice, 1, most_puzzles));
        text_key(dice, "title", 70, 16, prints_titles);
        pick(dice, "per_page", "||||||1|2|4");
        grid_keys(dice);
    }
}

static void book(const Dice *dice)
{
    bool has_back =
        pick(dice, "template", "tablet|booklet|paperback|pocket|large-print|magazine|children") > 0;
    bool has_title_page = flag(dice, "title_page", 80);
    text_key(dice, "title", 90, 12, has_title_page);
    text_key(dice, "subtitle", 50, 16, has_title_page);
    text_key(dice, "author", 60, 6, has_title_page);
    text_key(dice, "publisher", 40, 5, has_title_page);
    logo(dice);
    if (chance(dice, 40))
        text_file(dice, "introduction", 12, 120, "");
    static const char *const FLAGS[] = {"copyright_page", "owner_page",   "contents",
                                        "how_to_play",    "how_to_solve", "chapter_openers",
                                        "progress_chart"};
    for (size_t i = 0; i < G_N_ELEMENTS(FLAGS); i++)
        flag(dice, FLAGS[i], 50);
    add(dice, "[page]\n");
    pick(dice, "size", "|||a4|a5|6x9in|5x8in|8.5x8.5in|a4 landscape|9x7in");
    flag(dice, "running_heads", 80);
    flag(dice, "page_numbers", 80);
    flag(dice, "date_and_time", 25);
    add(dice, "[answers]\n");
    pick(dice, "place", "back|back|separate|none");
    flag(dice, "hints", 50);
    add(dice, "[design]\n");
    pick(dice, "headings", "|left|centre");
    pick(dice, "ornament", "|none|rule|diamond|bar");
    pick(dice, "openers", "|plain|panel|frame");
    pick(dice, "captions", "|plain|badge|band");
    pick(dice, "marks", "|dots|stars|squares|diamonds");
    pick(dice, "arrangement", "||even|packed");
    pick(dice, "folios", "|outside|centre|top");
    if (chance(dice, 40)) {
        add(dice, "[cover]\n");
        pick(dice, "layout", "|band|blocks|frame|poster");
        pick(dice, "badge", "||no");
        pick(dice, "ribbon", "||no");
        pick(dice, "shop_images", "no|no|no|");
        text_key(dice, "tagline", 50, 8, has_back);
        text_key(dice, "blurb", 50, 50, has_back);
    }
    /* A dated book prints no chapter's title. */
    bool is_dated = chance(dice, 20);
    if (is_dated)
        add(dice, "[calendar]\nfrom = 2027-12-24\n");
    chapters(dice, 9, !is_dated);
}

static void newspaper(const Dice *dice)
{
    add(dice, "kind = newspaper\n");
    text_key(dice, "title", 70, 6, true);
    add(dice, "[calendar]\nfrom = 2027-09-20\nto = 2027-09-29\n");
    pick(dice, "first_issue", "|2027-09-20");
    pick(dice, "skip", "||2027-09-27");
    add(dice, "[page]\n");
    pick(dice, "size", "||letter|a4 landscape");
    add(dice, "[panel]\n");
    g_string_append_printf(dice->spec.text, "width = %dmm\n", between(dice, 48, 190));
    if (chance(dice, 35))
        g_string_append_printf(dice->spec.text, "height = %dmm\n", between(dice, 90, 220));
    static const char *const FLAGS[] = {"title", "date", "level", "rules", "previous_solution"};
    for (size_t i = 0; i < G_N_ELEMENTS(FLAGS); i++)
        flag(dice, FLAGS[i], 80);
    text_key(dice, "credit", 60, 10, true);
    static const char *const DAYS[] = {"[monday]\n", "[wednesday]\n", "[friday]\n", "[sunday]\n"};
    for (int i = between(dice, 0, G_N_ELEMENTS(DAYS) - 1); i >= 0; i--) {
        add(dice, DAYS[i]);
        text_key(dice, "title", 30, 4, true);
        grid_keys(dice);
    }
}

static void worksheet(const Dice *dice)
{
    add(dice, "kind = worksheet\n");
    text_key(dice, "title", 80, 12, true);
    text_key(dice, "author", 40, 20, true);
    logo(dice);
    add(dice, "[class]\n");
    if (chance(dice, 50))
        text_file(dice, "roster", 5, 5, "name\n");
    else
        pick(dice, "pupils", "1|2|5");
    pick(dice, "versions", "||2");
    text_key(dice, "name", 50, 6, true);
    text_key(dice, "date", 50, 5, true);
    flag(dice, "level_labels", 70);
    flag(dice, "rules", 70);
    flag(dice, "worked_example", 40);
    flag(dice, "sheet_per_chapter", 40);
    pick(dice, "sort", "|pupil");
    pick(dice, "check_cells", "|||1|4|9");
    add(dice, "[page]\n");
    pick(dice, "size", "||letter|a5|a4 landscape|a5 landscape|a3");
    add(dice, "[answers]\n");
    pick(dice, "per_page", "|||2|6");
    flag(dice, "worked", 20);
    chapters(dice, 3, true);
}

RandomSpec random_spec(guint32 seed)
{
    static void (*const KINDS[])(const Dice *) = {book, newspaper, worksheet};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Dice dice = {{g_string_new(NULL), memory_files_new(), g_ptr_array_new_with_free_func(g_free)},
                 random};
    add(&dice, "[style]\n");
    pick(&dice, "font", "||||Noto Serif|Andika|Roboto Slab");
    pick(&dice, "text_size", "||||auto 9pt|auto 12pt|auto 14pt");
    g_string_append_printf(dice.spec.text, "[book]\nseed = %u\n", seed);
    pick(&dice, "language", "en|nl|fr|de|es");
    pick(&dice, "play_url", "|||https://example.com/play.html");
    KINDS[seed % G_N_ELEMENTS(KINDS)](&dice);
    return dice.spec;
}

void random_spec_finish(RandomSpec *spec)
{
    g_string_free(spec->text, TRUE);
    g_hash_table_unref(spec->files);
    g_ptr_array_unref(spec->printed);
}
