#include "render/picture/picture.h"

/* A file that says less than the least has only a placeholder there. */
enum { USUAL_DPI = 300, LEAST_DPI = 10 };

/* Enough pixels to find an SVG's colours in. */
enum { SURVEY_SIDE = 400 };

static void clear_picture(void *data)
{
    Picture *picture = data;
    g_bytes_unref(picture->file);
    g_free(picture->stamp);
    svg_free(picture->svg);
}

Picture *picture_ref(Picture *picture)
{
    return g_atomic_rc_box_acquire(picture);
}

void picture_unref(Picture *picture)
{
    if (picture)
        g_atomic_rc_box_release_full(picture, clear_picture);
}

static Bitmap *decode(const Picture *picture, PictureNotes *notes, Error *error)
{
    return (picture->encoding == ENCODING_PNG ? decode_png : decode_jpeg)(picture->file, notes,
                                                                          error);
}

Bitmap *picture_decode(const Picture *picture, Error *error)
{
    return decode(picture, &(PictureNotes){0}, error);
}

static Bitmap *read_pixels(Picture *picture, Error *error)
{
    Bitmap *bitmap = decode(picture, &picture->notes, error);
    if (!bitmap)
        return NULL;
    bool turns = orientation_is_sideways(picture->notes.orientation);
    picture->width = turns ? bitmap->height : bitmap->width;
    picture->height = turns ? bitmap->width : bitmap->height;
    double dpi = picture->notes.dpi >= LEAST_DPI ? picture->notes.dpi : USUAL_DPI;
    picture->size = (Size){picture->width * INCH / dpi, picture->height * INCH / dpi};
    return bitmap;
}

static Bitmap *read_svg(Picture *picture, const FileSource *files, const char *path, Error *error)
{
    const Svg *svg = picture->svg = svg_read(picture->file, files, path, error);
    if (!svg)
        return NULL;
    picture->size = (Size){svg->view.width * INCH / CSS_DPI, svg->view.height * INCH / CSS_DPI};
    picture->notes.caveat = svg->caveat;
    return svg_bitmap(svg, SURVEY_SIDE, SURVEY_SIDE, error);
}

Picture *picture_read(GBytes *file, const FileSource *files, const char *path, Bitmap **pixels,
                      Error *error)
{
    Picture *picture = g_atomic_rc_box_new0(Picture);
    picture->file = g_bytes_ref(file);
    g_autoptr(Bitmap) bitmap = NULL;
    if (picture_encoding(file, &picture->encoding, error))
        bitmap = picture->encoding == ENCODING_SVG ? read_svg(picture, files, path, error)
                                                   : read_pixels(picture, error);
    if (!bitmap) {
        picture_unref(picture);
        return NULL;
    }
    picture->coloured = bitmap->coloured;
    /* The survey could miss a clear speck. */
    picture->translucent = bitmap->translucent || picture->svg;
    picture->stamp =
        g_compute_checksum_for_bytes(G_CHECKSUM_MD5, picture->svg ? picture->svg->source : file);
    *pixels = picture->svg ? NULL : g_steal_pointer(&bitmap);
    return picture;
}

static gboolean has_changed(void *path, void *bytes, void *source)
{
    const FileSource *files = source;
    g_autoptr(GBytes) now = NULL;
    return files->probe(files->context, path) != 0 ||
           files->read(files->context, path, g_bytes_get_size(bytes), &now) != 0 ||
           !g_bytes_equal(now, bytes);
}

bool picture_is_current(const Picture *picture, GBytes *file, const FileSource *files)
{
    return (picture->file == file || g_bytes_equal(picture->file, file)) &&
           !(picture->svg && g_hash_table_find(picture->svg->linked, has_changed, (void *)files));
}
