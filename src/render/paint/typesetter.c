#include "render/paint/typesetter.h"

#include <math.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#include "base/words.h"
#include "render/paint/attributes.h"
#include "render/paint/geometry.h"

/* All text is set at this size and then scaled. Unhinted type scales exactly, and every further
 * size would cost a search of all installed fonts. */
#define SET_SIZE 32.0

/* Text set in a frame as wide as it was measured must not wrap through rounding. */
#define WRAP_SLACK 4

/* A figure further than this from the others' height, in ems, is an old-style one. */
#define LINING_TOLERANCE 0.04

typedef struct {
    PangoLayoutLine *line;
    double x, baseline, bottom; /* in points */
    double squeeze;             /* 1, or a little less */
} Line;

/* A text as it was last drawn. The lines belong to the layout. */
typedef struct {
    PangoLayout *layout;
    GArray *lines; /* Line */
} DrawnText;

struct Typesetter {
    const Fonts *fonts;
    PangoFontMap *map;
    PangoContext *context;
    PangoLayout *layout; /* of the text last set */
    GArray *lines;       /* Line, likewise */
    GHashTable *faces;   /* the set of every PangoFont met so far */
    SetTexts *known;
    GHashTable *drawn; /* from a style, a width and a text to the DrawnText */
    double cap_height[FONT_COUNT][2];
    Digits digits[2];
};

static void start_layout(Typesetter *typesetter)
{
    typesetter->layout = pango_layout_new(typesetter->context);
    pango_layout_set_wrap(typesetter->layout, PANGO_WRAP_WORD_CHAR);
    typesetter->lines = g_array_new(FALSE, FALSE, sizeof(Line));
}

static void drawn_text_free(void *data)
{
    DrawnText *drawn = data;
    g_array_unref(drawn->lines);
    g_object_unref(drawn->layout);
    g_free(drawn);
}

Typesetter *typesetter_new(const Fonts *fonts, const char *language)
{
    Typesetter *typesetter = g_new0(Typesetter, 1);
    typesetter->fonts = fonts;
    typesetter->map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(typesetter->map), fonts->config);
    pango_cairo_font_map_set_resolution(PANGO_CAIRO_FONT_MAP(typesetter->map), INCH);

    /* Neither the desktop's settings nor the user's locale may change a page. */
    PangoContext *context = pango_font_map_create_context(typesetter->map);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_context_set_language(context, pango_language_from_string(language));

    typesetter->context = context;
    start_layout(typesetter);
    typesetter->drawn = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                              (GDestroyNotify)g_bytes_unref, drawn_text_free);
    typesetter->faces = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
    typesetter->known = set_texts_new();
    return typesetter;
}

/* Pango searches for fonts on threads of its own. Each holds the map and touches its caches as it
 * ends, so clearing them any sooner corrupts the heap. */
static bool await_font_searches(PangoFontMap *map)
{
    enum { NAP_MICROSECONDS = 200, MOST_NAPS = 5000 };
    for (int nap = 0; nap < MOST_NAPS; nap++) {
        if (g_atomic_int_get(&G_OBJECT(map)->ref_count) == 1)
            return true;
        g_usleep(NAP_MICROSECONDS);
    }
    return false;
}

void typesetter_free(Typesetter *typesetter)
{
    if (!typesetter)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(typesetter->digits); i++)
        cairo_scaled_font_destroy(typesetter->digits[i].font);
    g_array_unref(typesetter->lines);
    g_hash_table_unref(typesetter->drawn);
    g_hash_table_unref(typesetter->faces);
    set_texts_free(typesetter->known);
    g_object_unref(typesetter->layout);
    g_object_unref(typesetter->context);
    /* Pango 1.50 would otherwise keep its hold on the configuration for ever. */
    if (await_font_searches(typesetter->map))
        pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(typesetter->map), NULL);
    g_object_unref(typesetter->map);
    g_free(typesetter);
}

static double points_per_unit(const TextStyle *style)
{
    return style->size / SET_SIZE / PANGO_SCALE;
}

static void lay_out(Typesetter *typesetter, const TextStyle *style, const char *text, size_t length,
                    double width)
{
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, typesetter->fonts->family[style->font]);
    pango_font_description_set_absolute_size(font, SET_SIZE * PANGO_SCALE);
    pango_font_description_set_weight(font, style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(font, style->italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_layout_set_font_description(typesetter->layout, font);
    pango_font_description_free(font);

    g_autofree char *valid = g_utf8_make_valid(text, (gssize)length);
    PangoAttrList *attributes = text_attributes(style, valid, SET_SIZE);
    pango_layout_set_attributes(typesetter->layout, attributes);
    pango_attr_list_unref(attributes);

    double units = fmin(width / points_per_unit(style) + WRAP_SLACK, G_MAXINT / 2.0);
    pango_layout_set_width(typesetter->layout, width > 0 ? (int)units : -1);
    pango_layout_set_text(typesetter->layout, valid, -1);
}

static Rect to_points(PangoRectangle rect, double scale)
{
    return (Rect){rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale};
}

static Rect squeezed(Rect rect, double share)
{
    return (Rect){rect.x * share, rect.y, rect.width * share, rect.height};
}

static double aligned_share(const TextStyle *style, const PangoLayoutLine *line, int line_count)
{
    /* A right-to-left paragraph starts at the right, but a label stays where it was put. */
    if (style->align == ALIGN_LEFT)
        return line->resolved_dir == PANGO_DIRECTION_RTL && line_count > 1;
    return style->align == ALIGN_CENTRE ? 0.5 : 1;
}

/* Places the laid-out lines, so that the extent holds all their ink: a "j" never overhangs the
 * margin, nor an accent the top. A full line is narrowed by the hair that this takes. */
static SetText place_lines(Typesetter *typesetter, const TextStyle *style, double width)
{
    SetText set = {.extent.lines = pango_layout_get_line_count(typesetter->layout)};
    g_array_set_size(typesetter->lines, 0);
    Line placed = {0};
    double next_top = 0;
    for (GSList *item = pango_layout_get_lines_readonly(typesetter->layout); item;
         item = item->next) {
        PangoRectangle ink_units, room_units;
        pango_layout_line_get_extents(item->data, &ink_units, &room_units);
        Rect ink = to_points(ink_units, points_per_unit(style));
        Rect room = to_points(room_units, points_per_unit(style));
        Rect both = rect_union(room, ink);
        bool overhangs = width > 0 && both.width > width + HAIR &&
                         room.width <= width + WRAP_SLACK * points_per_unit(style);
        placed.squeeze = overhangs ? width / both.width : 1;
        ink = squeezed(ink, placed.squeeze);
        both = squeezed(both, placed.squeeze);
        if (!placed.line)
            placed.baseline = -both.y;
        else if (style->leading > 0)
            placed.baseline += style->leading * style->size;
        else
            placed.baseline = next_top - room.y;
        placed.line = item->data;
        placed.x = (width - both.width) * aligned_share(style, placed.line, set.extent.lines);
        placed.x -= both.x;
        placed.bottom = placed.baseline + both.y + both.height;
        next_top = placed.baseline + room.y + room.height;
        g_array_append_val(typesetter->lines, placed);
        set.ink = rect_union(set.ink, rect_moved(ink, placed.x, placed.baseline));
        set.extent.width = fmax(set.extent.width, both.width);
    }
    set.extent.height = placed.bottom;
    set.extent.last_baseline = placed.baseline;
    set.extent.baseline = g_array_index(typesetter->lines, Line, 0).baseline;
    return set;
}

static void note_faces(Typesetter *typesetter, const PangoLayoutLine *line)
{
    for (GSList *item = line->runs; item; item = item->next) {
        PangoFont *face = ((PangoGlyphItem *)item->data)->item->analysis.font;
        if (face && !g_hash_table_contains(typesetter->faces, face))
            g_hash_table_add(typesetter->faces, g_object_ref(face));
    }
}

int typesetter_face_count(const Typesetter *typesetter)
{
    return (int)g_hash_table_size(typesetter->faces);
}

static gunichar first_missing(const PangoLayoutLine *line)
{
    for (GSList *item = line->runs; item; item = item->next) {
        const PangoGlyphString *glyphs = ((PangoGlyphItem *)item->data)->glyphs;
        for (int i = 0; i < glyphs->num_glyphs; i++)
            if (glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
                return glyphs->glyphs[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
    }
    return 0;
}

static bool breaks_a_word(const Typesetter *typesetter)
{
    const char *text = pango_layout_get_text(typesetter->layout), *at = text;
    glong offset = 0;
    for (guint i = 1; i < typesetter->lines->len; i++) {
        const char *start = text + g_array_index(typesetter->lines, Line, i).line->start_index;
        offset += g_utf8_pointer_to_offset(at, start);
        at = start;
        int count;
        if (!pango_layout_get_log_attrs_readonly(typesetter->layout, &count)[offset].is_line_break)
            return true;
    }
    return false;
}

/* In ems. */
static double cap_height(Typesetter *typesetter, const TextStyle *style)
{
    double *known = &typesetter->cap_height[style->font][style->bold];
    if (*known == 0) {
        TextStyle em = {.font = style->font, .size = 1, .bold = style->bold};
        lay_out(typesetter, &em, "H", 1, 0);
        *known = place_lines(typesetter, &em, 0).ink.height;
    }
    return *known;
}

SetText typeset(Typesetter *typesetter, const TextStyle *style, const char *text, double width)
{
    const SetText *known = set_texts_find(typesetter->known, style, text, width);
    if (known)
        return *known;
    double capitals = cap_height(typesetter, style) * style->size;
    lay_out(typesetter, style, text, strlen(text), width);
    SetText set = place_lines(typesetter, style, width);
    set.extent.cap_height = capitals;
    if (!rect_is_empty(set.ink)) {
        set.extent.accents = fmax(set.extent.baseline - capitals - set.ink.y, 0);
        set.extent.tails = fmax(set.ink.y + set.ink.height - set.extent.last_baseline, 0);
    }
    set.extent.word_broken = breaks_a_word(typesetter);
    SetLine *lines = g_new(SetLine, typesetter->lines->len);
    for (guint i = 0; i < typesetter->lines->len; i++) {
        const Line *placed = &g_array_index(typesetter->lines, Line, i);
        lines[i] = (SetLine){(size_t)placed->line->start_index, placed->bottom};
        note_faces(typesetter, placed->line);
        if (!set.missing)
            set.missing = first_missing(placed->line);
    }
    set.lines = lines;
    known = set_texts_add(typesetter->known, style, text, width, &set);
    g_free(lines);
    return *known;
}

void typesetter_age(Typesetter *typesetter)
{
    set_texts_age(typesetter->known);
}

static void add_glyph_inks(const Line *line, double scale, Point corner, GArray *inks)
{
    int advance = 0;
    for (GSList *item = line->line->runs; item; item = item->next) {
        const PangoGlyphItem *run = item->data;
        for (int i = 0; i < run->glyphs->num_glyphs; i++) {
            const PangoGlyphInfo *glyph = &run->glyphs->glyphs[i];
            PangoRectangle units;
            pango_font_get_glyph_extents(run->item->analysis.font, glyph->glyph, &units, NULL);
            units.x += advance + glyph->geometry.x_offset;
            units.y += glyph->geometry.y_offset;
            advance += glyph->geometry.width;
            Rect ink = rect_moved(squeezed(to_points(units, scale), line->squeeze),
                                  corner.x + line->x, corner.y + line->baseline);
            g_array_append_val(inks, ink);
        }
    }
}

void typeset_glyph_inks(Typesetter *typesetter, const TextBox *box, Rect rect, GArray *inks)
{
    lay_out(typesetter, &box->style, box->text, strlen(box->text), rect.width);
    place_lines(typesetter, &box->style, rect.width);
    for (guint i = 0; i < typesetter->lines->len; i++)
        add_glyph_inks(&g_array_index(typesetter->lines, Line, i), points_per_unit(&box->style),
                       (Point){rect.x, rect.y}, inks);
}

TextCut typeset_cut(Typesetter *typesetter, const TextStyle *style, const char *text, Size room)
{
    /* Setting all the rest for each page would take quadratic time, and Pango's widths overflow in
     * a paragraph of some 100 KB. The last lines of a part may break otherwise in the whole. */
    enum { FIRST_TRY = 4096, UNSETTLED_LINES = 2 };
    for (size_t bytes = FIRST_TRY;; bytes *= 2) {
        size_t length = strnlen(text, bytes);
        g_autofree char *part = g_strndup(text, length);
        SetText set = typeset(typesetter, style, part, room.width);
        const SetLine *lines = set.lines;
        int count = set.extent.lines, fitting = 0;
        while (fitting < count && lines[fitting].bottom <= room.height + HAIR)
            fitting++;
        if (length < bytes || fitting + UNSETTLED_LINES < count)
            return (TextCut){fitting < count ? lines[fitting].start : length, fitting,
                             fitting > 0 ? lines[fitting - 1].bottom : 0,
                             MIN(count - fitting, TEXT_CUT_LOOKAHEAD)};
    }
}

/* All that decides how a text is set. The caller unrefs it. */
static GBytes *drawing_key(const TextBox *box, double width)
{
    const TextStyle *style = &box->style;
    double figures[] = {width,         style->size,  style->font,     style->bold,
                        style->italic, style->align, style->tracking, style->leading};
    size_t length = strlen(box->text);
    GString *key = g_string_new_len((const char *)figures, sizeof figures);
    g_string_append_len(key, box->text, (gssize)length + 1);
    if (style->emphasis)
        g_string_append_len(key, style->emphasis, (gssize)strnlen(style->emphasis, length));
    return g_string_free_to_bytes(key);
}

/* Rules, labels and running heads come on page after page, so the latest texts stay shaped. The
 * lines live until the next call. */
static const GArray *lines_to_draw(Typesetter *typesetter, const TextBox *box, double width)
{
    enum { MOST_KEPT = 128 };
    g_autoptr(GBytes) key = drawing_key(box, width);
    DrawnText *drawn = g_hash_table_lookup(typesetter->drawn, key);
    if (drawn)
        return drawn->lines;
    if (g_hash_table_size(typesetter->drawn) == MOST_KEPT)
        g_hash_table_remove_all(typesetter->drawn);
    lay_out(typesetter, &box->style, box->text, strlen(box->text), width);
    place_lines(typesetter, &box->style, width);
    drawn = g_new(DrawnText, 1);
    *drawn = (DrawnText){typesetter->layout, typesetter->lines};
    g_hash_table_insert(typesetter->drawn, g_steal_pointer(&key), drawn);
    start_layout(typesetter);
    return drawn->lines;
}

void typeset_draw(Typesetter *typesetter, cairo_t *cr, const TextBox *box, Rect frame,
                  bool outlined)
{
    const GArray *lines = lines_to_draw(typesetter, box, frame.width);
    double scale = box->style.size / SET_SIZE;
    cairo_save(cr);
    cairo_translate(cr, frame.x, frame.y);
    cairo_scale(cr, scale, scale);
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = &g_array_index(lines, Line, i);
        cairo_save(cr);
        cairo_move_to(cr, line->x / scale, line->baseline / scale);
        cairo_scale(cr, line->squeeze, 1);
        if (outlined) {
            pango_cairo_layout_line_path(cr, line->line);
            cairo_fill(cr);
        } else {
            pango_cairo_show_layout_line(cr, line->line);
        }
        cairo_restore(cr);
    }
    cairo_new_path(cr);
    cairo_restore(cr);
}

static void shape_digits(Typesetter *typesetter, bool bold, Digits *digits)
{
    TextStyle em = {.font = FONT_DIGITS, .size = 1, .bold = bold};
    digits->size = SET_SIZE;
    for (int digit = 1; digit <= CAGE_MAX_SIZE; digit++) {
        lay_out(typesetter, &em, words_numeral(digit), 1, 0);
        PangoLayoutLine *line = pango_layout_get_line_readonly(typesetter->layout, 0);
        const PangoGlyphItem *run = line->runs->data;
        PangoRectangle ink_units, room_units;
        pango_layout_line_get_extents(line, &ink_units, &room_units);
        Point ink = rect_centre(to_points(ink_units, points_per_unit(&em)));
        Point room = rect_centre(to_points(room_units, points_per_unit(&em)));
        /* Centring its ink would push the stem of a 1 to the right; its advance, to the left. */
        digits->centre[digit] = (Point){(ink.x + room.x) / 2, ink.y};
        digits->glyph[digit] = run->glyphs->glyphs[0].glyph;
        if (!digits->font)
            digits->font = cairo_scaled_font_reference(
                pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(run->item->analysis.font)));
    }
    /* Lining figures share one baseline: that of the 8, which overshoots equally at both ends. */
    double middle = digits->centre[8].y;
    for (int digit = 1; digit <= CAGE_MAX_SIZE; digit++)
        if (fabs(digits->centre[digit].y - middle) < LINING_TOLERANCE)
            digits->centre[digit].y = middle;
}

const Digits *typesetter_digits(Typesetter *typesetter, bool bold)
{
    Digits *digits = &typesetter->digits[bold];
    if (!digits->font)
        shape_digits(typesetter, bold, digits);
    return digits;
}
