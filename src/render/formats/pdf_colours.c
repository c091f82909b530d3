#include "render/formats/pdf_colours.h"

#include <stdlib.h>

#include "render/formats/pdf_content.h"
#include "render/formats/pdf_objects.h"

enum { CHANNELS = 3 };

/* One stream on its way to other colours. */
typedef struct {
    const Separation *separation;
    bool is_grey; /* all of it is to be */
    const char *content;
    size_t copied;
    GString *mended;
} Recolouring;

static void recolour(void *context, const RgbOperator *found)
{
    Recolouring *work = context;
    Colour colour = RGB(found->red, found->green, found->blue);
    bool is_grey = work->is_grey || colour_is_grey(colour);
    if (!is_grey && !work->separation)
        return;
    g_string_append_len(work->mended, work->content + work->copied,
                        (gssize)(found->start - work->copied));
    work->copied = found->end;
    double inks[INK_COUNT] = {colour_lightness(colour)};
    if (is_grey) {
        append_inks(work->mended, inks, 1, found->strokes ? "G" : "g");
    } else {
        separate_colour(work->separation, colour, inks);
        append_inks(work->mended, inks, INK_COUNT, found->strokes ? "K" : "k");
    }
}

static bool mend_stream(const PdfDraft *draft, qpdf_oh stream, Error *error)
{
    unsigned char *content = NULL;
    size_t size = 0;
    qpdf_oh_get_stream_data(draft->pdf, stream, qpdf_dl_generalized, NULL, &content, &size);
    if (!content)
        return true;
    g_autoptr(GString) mended = g_string_sized_new(size);
    Recolouring work = {draft->separation, draft->request->file->document->grey,
                        (const char *)content, .mended = mended};
    bool is_read = pdf_content_each_rgb(work.content, size, recolour, &work);
    g_string_append_len(mended, work.content + work.copied, (gssize)(size - work.copied));
    free(content);
    return is_read ? pdf_fill_stream(draft->pdf, stream, mended->str, mended->len, "null", error)
                   : error_set(error, "libqpdf cannot read a page that Cairo drew");
}

bool pdf_mend_page(const PdfDraft *draft, qpdf_oh page, Error *error)
{
    qpdf_oh_remove_key(draft->pdf, page, "/Group");
    return mend_stream(draft, qpdf_oh_get_key(draft->pdf, page, "/Contents"), error);
}

static void mend_stop(const PdfDraft *draft, qpdf_oh function, const char *key)
{
    qpdf_data pdf = draft->pdf;
    qpdf_oh stop = qpdf_oh_get_key(pdf, function, key);
    if (!qpdf_oh_is_array(pdf, stop) || qpdf_oh_get_array_n_items(pdf, stop) != CHANNELS)
        return;
    double channels[CHANNELS];
    for (int i = 0; i < CHANNELS; i++)
        channels[i] = qpdf_oh_get_numeric_value(pdf, qpdf_oh_get_array_item(pdf, stop, i));
    Colour colour = RGB(channels[0], channels[1], channels[2]);
    double inks[INK_COUNT] = {colour_lightness(colour)};
    if (draft->separation)
        separate_colour(draft->separation, colour, inks);
    qpdf_oh mended = qpdf_oh_new_array(pdf);
    for (int i = 0; i < (draft->separation ? INK_COUNT : 1); i++)
        qpdf_oh_append_item(pdf, mended, qpdf_oh_new_real_from_double(pdf, inks[i], PDF_DECIMALS));
    qpdf_oh_replace_key(pdf, function, key, mended);
}

/* A gradient is a pattern, a shading in that, and a function between each two stops. No point
 * between two stops has more ink than both. */
static void mend_gradient(const PdfDraft *draft, qpdf_oh object)
{
    qpdf_data pdf = draft->pdf;
    const char *space = draft->separation ? "/DeviceCMYK" : "/DeviceGray";
    if (qpdf_oh_has_key(pdf, object, "/PatternType"))
        object = qpdf_oh_get_key(pdf, object, "/Shading");
    if (qpdf_oh_has_key(pdf, object, "/ShadingType"))
        qpdf_oh_replace_key(pdf, object, "/ColorSpace", qpdf_oh_new_name(pdf, space));
    mend_stop(draft, object, "/C0");
    mend_stop(draft, object, "/C1");
}

/* Each sample as its difference from the one to its left, which deflates better. */
static void subtract_neighbours(uint8_t *row, size_t size)
{
    for (size_t i = size; i-- > INK_COUNT;)
        row[i] -= row[i - INK_COUNT];
}

/* A photo does not stay a JPEG, whose ripples would pass the ink limit. */
static bool separate_image(const PdfDraft *draft, qpdf_oh image, Error *error)
{
    qpdf_data pdf = draft->pdf;
    qpdf_oh keys = qpdf_oh_get_dict(pdf, image);
    size_t width = qpdf_oh_get_uint_value(pdf, qpdf_oh_get_key(pdf, keys, "/Width"));
    size_t height = qpdf_oh_get_uint_value(pdf, qpdf_oh_get_key(pdf, keys, "/Height"));
    bool is_photo = pdf_key_is(pdf, keys, "/Filter", "/DCTDecode");
    unsigned char *rgb = NULL;
    size_t size = 0, row = width * INK_COUNT;
    qpdf_oh_get_stream_data(pdf, image, qpdf_dl_all, NULL, &rgb, &size);
    g_autofree uint8_t *inks =
        size == width * height * CHANNELS ? g_try_malloc_n(height, row) : NULL;
    for (size_t y = 0; inks && y < height; y++) {
        separate_pixels(draft->separation, rgb + y * width * CHANNELS, inks + y * row, width,
                        is_photo);
        subtract_neighbours(inks + y * row, row);
    }
    free(rgb);
    if (!inks)
        return error_set(error,
                         "a picture of %zu x %zu pixels cannot be made CMYK; make it smaller",
                         width, height);
    qpdf_oh_replace_key(pdf, keys, "/ColorSpace", qpdf_oh_new_name(pdf, "/DeviceCMYK"));
    g_autofree char *differences =
        g_strdup_printf("<< /Predictor 2 /Colors %d /Columns %zu >>", INK_COUNT, width);
    return request_stands(draft->request, error) &&
           pdf_fill_stream(pdf, image, inks, height * row, differences, error);
}

static bool mend_object(const PdfDraft *draft, qpdf_oh object, Error *error)
{
    qpdf_data pdf = draft->pdf;
    const Document *document = draft->request->file->document;
    if ((document->grey || draft->separation) && qpdf_oh_is_dictionary(pdf, object))
        mend_gradient(draft, object);
    if (!qpdf_oh_is_stream(pdf, object))
        return true;
    qpdf_oh keys = qpdf_oh_get_dict(pdf, object);
    if (draft->separation && pdf_key_is(pdf, keys, "/ColorSpace", "/DeviceRGB"))
        return separate_image(draft, object, error);
    /* Forms and tiles are the streams that have bounds. */
    if (!qpdf_oh_has_key(pdf, keys, "/BBox"))
        return true;
    if (document->press || document->grey)
        qpdf_oh_remove_key(pdf, keys, "/Group");
    return mend_stream(draft, object, error);
}

bool pdf_mend_drawings(const PdfDraft *draft, Error *error)
{
    bool is_mended = true;
    for (int id = 1, end = pdf_object_end(draft->pdf); id < end && is_mended; id++) {
        is_mended = mend_object(draft, qpdf_get_object_by_id(draft->pdf, id, 0), error);
        qpdf_oh_release_all(draft->pdf);
    }
    return is_mended;
}
