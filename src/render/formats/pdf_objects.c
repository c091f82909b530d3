#include "render/formats/pdf_objects.h"

#include <glib.h>
#include <zlib.h>

/* Files are 3% larger than at zlib's usual level, and the time saved pays for the tokenizer. */
enum { DEFLATE_LEVEL = 4 };

int pdf_object_end(qpdf_data pdf)
{
    return qpdf_oh_get_int_value_as_int(pdf, qpdf_oh_get_key(pdf, qpdf_get_trailer(pdf), "/Size"));
}

bool pdf_key_is(qpdf_data pdf, qpdf_oh dictionary, const char *key, const char *name)
{
    return qpdf_oh_is_name_and_equals(pdf, qpdf_oh_get_key(pdf, dictionary, key), name);
}

/* Libqpdf holds each new stream until the end, and plain they take eight times the file's size. */
bool pdf_fill_stream(qpdf_data pdf, qpdf_oh stream, const void *data, size_t size,
                     const char *decode_parms, Error *error)
{
    uLongf length = compressBound(size);
    Bytef *deflated = g_try_malloc(length);
    bool done = deflated && compress2(deflated, &length, data, size, DEFLATE_LEVEL) == Z_OK;
    if (done)
        qpdf_oh_replace_stream_data(pdf, stream, deflated, length,
                                    qpdf_oh_new_name(pdf, "/FlateDecode"),
                                    qpdf_oh_parse(pdf, decode_parms));
    g_free(deflated);
    return done || error_set(error, "out of memory");
}
