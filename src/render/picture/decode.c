#include "render/picture/decode.h"

#include <libexif/exif-data.h>
#include <string.h>

#define SIGNATURE(offset, bytes) offset, sizeof(bytes) - 1, bytes
#define CONVERT "open it in a photo program, and export it as JPEG or PNG"

typedef struct {
    size_t offset, length;
    const char *bytes;
} MagicBytes;

static bool has_signature(GBytes *file, MagicBytes signature)
{
    const void *at = g_bytes_get_region(file, 1, signature.offset, signature.length);
    return at && memcmp(at, signature.bytes, signature.length) == 0;
}

/* XML may start with a byte order mark, and in UTF-16 has zeros between its letters. */
static bool is_markup(GBytes *file)
{
    static const char BEFORE[] = " \t\r\n\xef\xbb\xbf\xfe\xff";
    size_t size, i = 0;
    const char *text = g_bytes_get_data(file, &size);
    while (i < size && memchr(BEFORE, text[i], sizeof BEFORE))
        i++;
    return i < size && text[i] == '<';
}

static bool refuse_encoding(GBytes *file, Error *error)
{
    static const struct {
        MagicBytes signature;
        const char *what, *advice;
    } OTHERS[] = {
        {{SIGNATURE(4, "ftypavi")}, "an AVIF file", CONVERT},
        {{SIGNATURE(4, "ftyphe")}, "a HEIC photo", CONVERT},
        {{SIGNATURE(4, "ftypmif")}, "a HEIC photo", CONVERT},
        {{SIGNATURE(8, "WEBP")}, "a WebP file", CONVERT},
        {{SIGNATURE(0, "GIF8")}, "a GIF file", CONVERT},
        {{SIGNATURE(0, "II*\0")}, "a TIFF file", CONVERT},
        {{SIGNATURE(0, "MM\0*")}, "a TIFF file", CONVERT},
        {{SIGNATURE(0, "BM")}, "a BMP file", CONVERT},
        {{SIGNATURE(0, "8BPS")}, "a Photoshop file", CONVERT},
        {{SIGNATURE(0, "%PDF")}, "a PDF or Illustrator file", "export it as SVG or PNG"},
        {{SIGNATURE(0, "%!PS")}, "an EPS file", "export it as SVG or PNG"},
        {{SIGNATURE(0, "\xc5\xd0\xd3\xc6")}, "an EPS file", "export it as SVG or PNG"},
        {{SIGNATURE(0, "\x1f\x8b")}, "compressed", "if it is an SVGZ file, save it as plain SVG"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(OTHERS); i++)
        if (has_signature(file, OTHERS[i].signature))
            return error_set(error, "is %s, and only PNG, JPEG and SVG can be read; %s",
                             OTHERS[i].what, OTHERS[i].advice);
    return error_set(error, "is %s; save it again as PNG, JPEG or SVG",
                     g_bytes_get_size(file) ? "damaged, or not a picture" : "an empty file");
}

bool picture_encoding(GBytes *file, PictureEncoding *encoding, Error *error)
{
    if (has_signature(file, (MagicBytes){SIGNATURE(0, "\x89PNG")}))
        *encoding = ENCODING_PNG;
    else if (has_signature(file, (MagicBytes){SIGNATURE(0, "\xff\xd8\xff")}))
        *encoding = ENCODING_JPEG;
    else if (is_markup(file))
        *encoding = ENCODING_SVG;
    else
        return refuse_encoding(file, error);
    return true;
}

/* The first number of a tag of the main picture, or 0. */
static double exif_number(ExifData *exif, ExifTag tag)
{
    const ExifEntry *entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], tag);
    ExifByteOrder order = exif_data_get_byte_order(exif);
    if (!entry || entry->size < exif_format_get_size(entry->format))
        return 0;
    if (entry->format == EXIF_FORMAT_RATIONAL) {
        ExifRational ratio = exif_get_rational(entry->data, order);
        return ratio.denominator ? (double)ratio.numerator / ratio.denominator : 0;
    }
    return entry->format == EXIF_FORMAT_SHORT  ? exif_get_short(entry->data, order)
           : entry->format == EXIF_FORMAT_LONG ? exif_get_long(entry->data, order)
                                               : 0;
}

void notes_from_exif(PictureNotes *notes, const void *block, size_t size)
{
    enum { CENTIMETRES = 3 };
    ExifData *exif = exif_data_new();
    /* It would make up the tags that are missing. */
    exif_data_unset_option(exif, EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
    exif_data_load_data(exif, block, (unsigned)size);
    if (!notes->orientation)
        notes->orientation = (int)MIN(exif_number(exif, EXIF_TAG_ORIENTATION), G_MAXINT);
    if (notes->dpi == 0)
        notes->dpi = exif_number(exif, EXIF_TAG_X_RESOLUTION) *
                     (exif_number(exif, EXIF_TAG_RESOLUTION_UNIT) == CENTIMETRES ? 2.54 : 1);
    exif_data_unref(exif);
}
