#include "render/formats/pdf_colours.h"

#include <stdlib.h>
#include <zlib.h>

enum { CHANNELS = 3, DECIMALS = 4 };

typedef struct {
    const char *start;
    size_t length;
} Token;

/* Ends at white space, but never inside a (string), whose glyph codes could spell an operator. */
static Token next_token(const char *at, const char *end)
{
    while (at < end && g_ascii_isspace(*at))
        at++;
    const char *start = at;
    for (int depth = 0; at < end && (depth > 0 || !g_ascii_isspace(*at)); at++) {
        if (*at == '\\' && at + 1 < end)
            at++;
        else
            depth += (*at == '(') - (*at == ')');
    }
    return (Token){start, (size_t)(at - start)};
}

static bool same_token(Token a, Token b)
{
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

static void append_grey(GString *content, const Token channels[CHANNELS])
{
    Colour colour =
        RGB(g_ascii_strtod(channels[0].start, NULL), g_ascii_strtod(channels[1].start, NULL),
            g_ascii_strtod(channels[2].start, NULL));
    char level[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(content,
                    g_ascii_formatd(level, sizeof level, "%.4f", colour_lightness(colour)));
}

/* Rewrites "x x x rg" as "x g", and likewise RG; with `all`, any other colour too. */
static GString *neutral_greys(const char *content, size_t size, bool all)
{
    GString *result = g_string_sized_new(size);
    const char *end = content + size, *copied = content;
    Token before[CHANNELS] = {{content, 0}, {content, 0}, {content, 0}};
    for (Token token = next_token(content, end); token.length > 0;
         token = next_token(token.start + token.length, end)) {
        bool fill = same_token(token, (Token){"rg", 2});
        bool is_colour = fill || same_token(token, (Token){"RG", 2});
        bool is_grey =
            is_colour && same_token(before[0], before[1]) && same_token(before[1], before[2]);
        if (is_grey || (is_colour && all)) {
            g_string_append_len(result, copied, before[0].start - copied);
            if (is_grey)
                g_string_append_len(result, before[0].start, (gssize)before[0].length);
            else
                append_grey(result, before);
            g_string_append(result, fill ? " g" : " G");
            copied = token.start + token.length;
        }
        before[0] = before[1];
        before[1] = before[2];
        before[2] = token;
    }
    return g_string_append_len(result, copied, end - copied);
}

/* Libqpdf holds each new stream until the end, and plain they take eight times the file's size. */
static bool replace_deflated(qpdf_data pdf, qpdf_oh stream, const GString *plain)
{
    uLongf size = compressBound(plain->len);
    Bytef *deflated = g_malloc(size);
    bool done = compress(deflated, &size, (const Bytef *)plain->str, plain->len) == Z_OK;
    if (done)
        qpdf_oh_replace_stream_data(pdf, stream, deflated, size,
                                    qpdf_oh_new_name(pdf, "/FlateDecode"), qpdf_oh_new_null(pdf));
    g_free(deflated);
    return done;
}

static bool mend_stream(qpdf_data pdf, qpdf_oh stream, bool grey, Error *error)
{
    unsigned char *content = NULL;
    size_t size = 0;
    qpdf_oh_get_stream_data(pdf, stream, qpdf_dl_generalized, NULL, &content, &size);
    g_autoptr(GString) mended = content ? neutral_greys((const char *)content, size, grey) : NULL;
    free(content);
    return !mended || replace_deflated(pdf, stream, mended) || error_set(error, "out of memory");
}

bool pdf_mend_page(qpdf_data pdf, qpdf_oh page, Error *error)
{
    qpdf_oh_remove_key(pdf, page, "/Group");
    return mend_stream(pdf, qpdf_oh_get_key(pdf, page, "/Contents"), false, error);
}

static void make_stop_grey(qpdf_data pdf, qpdf_oh function, const char *key)
{
    qpdf_oh stop = qpdf_oh_get_key(pdf, function, key);
    if (!qpdf_oh_is_array(pdf, stop) || qpdf_oh_get_array_n_items(pdf, stop) != CHANNELS)
        return;
    double channels[CHANNELS];
    for (int i = 0; i < CHANNELS; i++)
        channels[i] = qpdf_oh_get_numeric_value(pdf, qpdf_oh_get_array_item(pdf, stop, i));
    double level = colour_lightness(RGB(channels[0], channels[1], channels[2]));
    qpdf_oh grey = qpdf_oh_new_array(pdf);
    qpdf_oh_append_item(pdf, grey, qpdf_oh_new_real_from_double(pdf, level, DECIMALS));
    qpdf_oh_replace_key(pdf, function, key, grey);
}

/* A gradient is a pattern, a shading in that, and a function between each two stops. */
static void make_gradient_grey(qpdf_data pdf, qpdf_oh object)
{
    if (qpdf_oh_has_key(pdf, object, "/PatternType"))
        object = qpdf_oh_get_key(pdf, object, "/Shading");
    if (qpdf_oh_has_key(pdf, object, "/ShadingType"))
        qpdf_oh_replace_key(pdf, object, "/ColorSpace", qpdf_oh_new_name(pdf, "/DeviceGray"));
    make_stop_grey(pdf, object, "/C0");
    make_stop_grey(pdf, object, "/C1");
}

static bool mend_object(qpdf_data pdf, qpdf_oh object, const Document *document, Error *error)
{
    if (document->grey && qpdf_oh_is_dictionary(pdf, object))
        make_gradient_grey(pdf, object);
    if (!qpdf_oh_is_stream(pdf, object))
        return true;
    /* Forms and tiles are the streams that have bounds. */
    qpdf_oh keys = qpdf_oh_get_dict(pdf, object);
    if (!qpdf_oh_has_key(pdf, keys, "/BBox"))
        return true;
    if (document->press || document->grey)
        qpdf_oh_remove_key(pdf, keys, "/Group");
    return mend_stream(pdf, object, document->grey, error);
}

bool pdf_mend_drawings(qpdf_data pdf, const Document *document, Error *error)
{
    int end =
        qpdf_oh_get_int_value_as_int(pdf, qpdf_oh_get_key(pdf, qpdf_get_trailer(pdf), "/Size"));
    bool is_mended = true;
    for (int id = 1; id < end && is_mended; id++) {
        is_mended = mend_object(pdf, qpdf_get_object_by_id(pdf, id, 0), document, error);
        qpdf_oh_release_all(pdf);
    }
    return is_mended;
}
