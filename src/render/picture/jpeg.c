#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

/* These need FILE, and the second needs the first. */
#include <jpeglib.h>

#include <jerror.h>

#include "render/picture/colours.h"
#include "render/picture/decode.h"

enum { MARKER_EXIF = JPEG_APP0 + 1, MARKER_PROFILE = JPEG_APP0 + 2, MARKER_ADOBE = JPEG_APP0 + 14 };
enum { MARKER_PREFIX = 0xff, MARKER_SCAN = 0xda, MARKER_MOST_BYTES = 0xffff };

/* Encoders write about ten scans, and each takes a pass over the whole picture. */
enum { MAX_SCANS = 100, QUALITY = 92 };

typedef struct {
    struct jpeg_error_mgr manager; /* first, as libjpeg hands back a pointer to it */
    jmp_buf escape;
    Error *error;
    bool is_irregular, has_stray_bytes;
} JpegFaults;

static void on_error(j_common_ptr jpeg)
{
    JpegFaults *faults = (JpegFaults *)jpeg->err;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    if (jpeg->err->msg_code == JERR_OUT_OF_MEMORY)
        error_set(faults->error, "needs more memory than there is; make it smaller");
    else
        error_set(faults->error, "is a damaged or unusual JPEG file (%s); copy or save it again",
                  jpeg->err->msg_code == JWRN_JPEG_EOF ? "it ends too soon" : message);
    longjmp(faults->escape, 1);
}

/* Libjpeg only warns of lost data, and fills in grey. The exceptions are habits of some cameras. */
static void on_message(j_common_ptr jpeg, int level)
{
    JpegFaults *faults = (JpegFaults *)jpeg->err;
    int code = jpeg->err->msg_code;
    if (level >= 0)
        return;
    faults->is_irregular = true;
    if (code == JWRN_EXTRANEOUS_DATA)
        faults->has_stray_bytes = true;
    else if (code != JWRN_NOT_SEQUENTIAL && code != JWRN_JFIF_MAJOR && code != JWRN_BOGUS_ICC)
        on_error(jpeg);
}

static struct jpeg_error_mgr *faults_init(JpegFaults *faults, Error *error)
{
    *faults = (JpegFaults){.error = error};
    jpeg_std_error(&faults->manager);
    faults->manager.error_exit = on_error;
    faults->manager.emit_message = on_message;
    return &faults->manager;
}

static void on_progress(j_common_ptr jpeg)
{
    if (((j_decompress_ptr)jpeg)->input_scan_number > MAX_SCANS)
        ERREXIT1(jpeg, JERR_BAD_SCAN_SCRIPT, MAX_SCANS);
}

/* The file without what a page must not pass on: where the photo was taken, a film after its end,
 * and an orientation that a browser would apply a second time. NULL if it is oddly laid out. */
static GBytes *bare_copy(const uint8_t *file, size_t size)
{
    enum { CODE = 2, HEAD = 4 };
    g_autoptr(GByteArray) bare = g_byte_array_append(g_byte_array_new(), file, CODE);
    for (size_t at = CODE, length; at + HEAD <= size && file[at] == MARKER_PREFIX; at += length) {
        int marker = file[at + 1];
        length =
            marker == MARKER_SCAN ? size - at : CODE + (size_t)(file[at + 2] << 8 | file[at + 3]);
        if (length > size - at)
            break;
        if (marker <= JPEG_APP0 || marker == MARKER_ADOBE)
            g_byte_array_append(bare, file + at, (guint)length);
        if (marker == MARKER_SCAN)
            return g_byte_array_free_to_bytes(g_steal_pointer(&bare));
    }
    return NULL;
}

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_progress_mgr progress;
    JpegFaults faults;
    Bitmap *bitmap;
    JOCTET *profile;
    unsigned profile_size;
} JpegReading;

static void read_notes(JpegReading *reading, PictureNotes *notes)
{
    enum { PER_INCH = 1, PER_CENTIMETRE = 2 };
    struct jpeg_decompress_struct *jpeg = &reading->jpeg;
    if (jpeg->density_unit == PER_INCH || jpeg->density_unit == PER_CENTIMETRE)
        notes->dpi = jpeg->X_density * (jpeg->density_unit == PER_INCH ? 1 : 2.54);
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next)
        if (marker->marker == MARKER_EXIF)
            notes_from_exif(notes, marker->data, marker->data_length);
    jpeg_read_icc_profile(jpeg, &reading->profile, &reading->profile_size);
}

/* The finest setting of a phone gives up to 200 million pixels. A quarter of them fill any page. */
static void halve_if_huge(struct jpeg_decompress_struct *jpeg, PictureNotes *notes)
{
    if (!bitmap_is_allowed(jpeg->image_width, jpeg->image_height) &&
        bitmap_is_allowed((jpeg->image_width + 1) / 2, (jpeg->image_height + 1) / 2)) {
        jpeg->scale_denom = 2 * jpeg->scale_num;
        notes->dpi /= 2;
    }
    jpeg_calc_output_dimensions(jpeg);
}

static bool read_samples(JpegReading *reading, GBytes *file, PictureNotes *notes)
{
    struct jpeg_decompress_struct *jpeg = &reading->jpeg;
    if (setjmp(reading->faults.escape))
        return false;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &reading->progress;
    jpeg_mem_src(jpeg, g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    jpeg_save_markers(jpeg, MARKER_EXIF, MARKER_MOST_BYTES);
    jpeg_save_markers(jpeg, MARKER_PROFILE, MARKER_MOST_BYTES);
    jpeg_read_header(jpeg, TRUE);
    read_notes(reading, notes);
    halve_if_huge(jpeg, notes);
    reading->bitmap = bitmap_new(jpeg->output_width, jpeg->output_height, reading->faults.error);
    if (!reading->bitmap)
        return false;
    if (jpeg->out_color_space != JCS_CMYK)
        jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height) {
        uint32_t *row =
            reading->bitmap->pixels + (size_t)jpeg->output_scanline * jpeg->output_width;
        jpeg_read_scanlines(jpeg, &(JSAMPROW){(JSAMPROW)row}, 1);
    }
    jpeg_finish_decompress(jpeg);
    return true;
}

static void finish_bitmap(const JpegReading *reading, GBytes *file, PictureNotes *notes)
{
    const struct jpeg_decompress_struct *jpeg = &reading->jpeg;
    Bitmap *bitmap = reading->bitmap;
    Samples samples = jpeg->out_color_space != JCS_CMYK ? SAMPLES_RGBA
                      : jpeg->saw_Adobe_marker          ? SAMPLES_INVERTED_CMYK
                                                        : SAMPLES_CMYK;
    ColourChange change = colours_import(bitmap, samples, reading->profile, reading->profile_size);
    if (change == COLOURS_GUESSED)
        notes->caveat = reading->profile ? CAVEAT_PROFILE
                                         : "is CMYK with no colour profile, so its colours may be "
                                           "off; save it with its profile, or as sRGB";
    if (reading->faults.has_stray_bytes)
        notes->caveat = "has stray bytes in it, and may be damaged; check it, and save it again";
    /* PDF has no arithmetic coding, and a press would print three equal channels in four inks. */
    if (change == COLOURS_KEPT && !reading->faults.is_irregular && !jpeg->arith_code &&
        jpeg->output_width == jpeg->image_width && (bitmap->coloured || jpeg->num_components == 1))
        bitmap->jpeg = bare_copy(g_bytes_get_data(file, NULL),
                                 g_bytes_get_size(file) - jpeg->src->bytes_in_buffer);
}

Bitmap *decode_jpeg(GBytes *file, PictureNotes *notes, Error *error)
{
    JpegReading reading = {.progress.progress_monitor = on_progress};
    reading.jpeg.err = faults_init(&reading.faults, error);
    if (read_samples(&reading, file, notes))
        finish_bitmap(&reading, file, notes);
    else
        g_clear_pointer(&reading.bitmap, bitmap_unref);
    jpeg_destroy_decompress(&reading.jpeg);
    free(reading.profile);
    return reading.bitmap;
}

typedef struct {
    struct jpeg_compress_struct jpeg;
    JpegFaults faults;
    unsigned char *file;
    unsigned long size;
} JpegWriting;

static bool write_samples(JpegWriting *writing, const Bitmap *bitmap)
{
    struct jpeg_compress_struct *jpeg = &writing->jpeg;
    if (setjmp(writing->faults.escape))
        return false;
    jpeg_create_compress(jpeg);
    jpeg_mem_dest(jpeg, &writing->file, &writing->size);
    jpeg->image_width = (JDIMENSION)bitmap->width;
    jpeg->image_height = (JDIMENSION)bitmap->height;
    jpeg->input_components = sizeof *bitmap->pixels;
    jpeg->in_color_space = G_BYTE_ORDER == G_LITTLE_ENDIAN ? JCS_EXT_BGRX : JCS_EXT_XRGB;
    jpeg_set_defaults(jpeg);
    jpeg_set_colorspace(jpeg, bitmap->coloured ? JCS_YCbCr : JCS_GRAYSCALE);
    jpeg_set_quality(jpeg, QUALITY, TRUE);
    /* Colour at full resolution, or coloured lettering would smear. */
    jpeg->comp_info[0].h_samp_factor = jpeg->comp_info[0].v_samp_factor = 1;
    jpeg_start_compress(jpeg, TRUE);
    for (size_t at = 0; at < bitmap_area(bitmap); at += (size_t)bitmap->width)
        jpeg_write_scanlines(jpeg, &(JSAMPROW){(JSAMPROW)(bitmap->pixels + at)}, 1);
    jpeg_finish_compress(jpeg);
    return true;
}

GBytes *encode_jpeg(const Bitmap *bitmap, Error *error)
{
    JpegWriting writing = {0};
    writing.jpeg.err = faults_init(&writing.faults, error);
    bool is_written = write_samples(&writing, bitmap);
    /* Only this says where libjpeg has moved its buffer to. */
    if (!is_written && writing.file)
        writing.jpeg.dest->term_destination(&writing.jpeg);
    jpeg_destroy_compress(&writing.jpeg);
    g_autoptr(GBytes) file =
        g_bytes_new_with_free_func(writing.file, writing.size, free, writing.file);
    return is_written ? g_steal_pointer(&file) : NULL;
}
