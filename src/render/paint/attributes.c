#include "render/paint/attributes.h"

#include <math.h>
#include <string.h>

static void add_attribute(PangoAttrList *attributes, PangoAttribute *attribute, size_t start,
                          size_t end)
{
    attribute->start_index = (guint)start;
    attribute->end_index = (guint)end;
    pango_attr_list_insert(attributes, attribute);
}

/* Keeps a scrap such as "4." from standing alone on the last line of a paragraph. */
static void tie_last_words(PangoAttrList *attributes, const char *text)
{
    enum { LONG_PARAGRAPH = 60, SHORT_WORD = 4 };
    for (const char *start = text; *start;) {
        size_t length = strcspn(start, "\n");
        const char *end = start + length;
        const char *space =
            length > LONG_PARAGRAPH ? g_strrstr_len(start, (gssize)length, " ") : NULL;
        if (space && end - (space + 1) <= SHORT_WORD)
            add_attribute(attributes, pango_attr_allow_breaks_new(FALSE), (size_t)(space - text),
                          (size_t)(end - text));
        start = end + (*end == '\n');
    }
}

/* For each line that it breaks off a run of text, Pango shapes all the rest again. Any attribute
 * ends a run, so one that changes nothing keeps them short. */
static void shorten_runs(PangoAttrList *attributes, const char *text)
{
    enum { LONG_TEXT = 100, RUN_BYTES = 40 };
    size_t length = strlen(text);
    for (size_t start = 0, end; length > LONG_TEXT && start + RUN_BYTES < length; start = end) {
        end = start + RUN_BYTES + strcspn(text + start + RUN_BYTES, " ");
        end += text[end] == ' ';
        add_attribute(attributes, pango_attr_fallback_new(TRUE), start, end);
    }
}

static void emphasise(PangoAttrList *attributes, const TextStyle *style, size_t length)
{
    const char *emphasis = style->emphasis;
    for (size_t start = 0, end = 0; emphasis && start < length && emphasis[start]; start = end) {
        while (end < length && emphasis[end] == emphasis[start])
            end++;
        int kinds = emphasis[start] - EMPHASIS_NONE;
        PangoStyle slant = style->italic ? PANGO_STYLE_NORMAL : PANGO_STYLE_ITALIC;
        if (kinds & EMPHASIS_ITALIC)
            add_attribute(attributes, pango_attr_style_new(slant), start, end);
        if (kinds & EMPHASIS_BOLD)
            add_attribute(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD), start, end);
    }
}

PangoAttrList *text_attributes(const TextStyle *style, const char *text, double size)
{
    PangoAttrList *attributes = pango_attr_list_new();
    shorten_runs(attributes, text);
    tie_last_words(attributes, text);
    emphasise(attributes, style, strlen(text));
    if (style->tracking != 0) {
        int spacing = (int)lround(style->tracking * size * PANGO_SCALE);
        pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(spacing));
    }
    if (style->font == FONT_DIGITS)
        pango_attr_list_insert(attributes, pango_attr_font_features_new("lnum"));
    return attributes;
}
