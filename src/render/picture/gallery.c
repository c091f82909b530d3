#include "render/picture/gallery.h"

#include <errno.h>

#include "base/limits.h"

/* The largest picture allowed fits in this, even at 16 bits and uncompressed. */
enum { MAX_FILE_BYTES = 400 * MEGABYTE };

struct Gallery {
    const FileSource *files;
    GHashTable *pictures, *origins;
    GHashTable *inherited; /* the earlier gallery's pictures that nothing has asked for yet */
    GStringChunk *names;   /* in the origins */
    Renditions *renditions;
};

static GHashTable *pictures_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)picture_unref);
}

static void inherit(void *path, void *picture, void *inherited)
{
    g_hash_table_insert(inherited, g_strdup(path), picture_ref(picture));
}

Gallery *gallery_new(const FileSource *files, const Gallery *earlier)
{
    Gallery *gallery = g_new(Gallery, 1);
    *gallery = (Gallery){files,
                         pictures_new(),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                         pictures_new(),
                         g_string_chunk_new(0),
                         earlier ? renditions_ref(earlier->renditions) : renditions_new()};
    if (earlier)
        g_hash_table_foreach(earlier->pictures, inherit, gallery->inherited);
    return gallery;
}

void gallery_free(Gallery *gallery)
{
    g_hash_table_unref(gallery->pictures);
    g_hash_table_unref(gallery->origins);
    g_hash_table_unref(gallery->inherited);
    g_string_chunk_free(gallery->names);
    renditions_unref(gallery->renditions);
    g_free(gallery);
}

static Picture *read_picture(const Gallery *gallery, const char *path, Origin asked, Report *report)
{
    const FileSource *files = gallery->files;
    /* Opening a pipe could wait for ever. */
    if (files->probe(files->context, path) == ESPIPE) {
        report_error(report, asked,
                     "the picture %s is not a file; give the path of a PNG, JPEG or SVG file",
                     path);
        return NULL;
    }
    g_autoptr(GBytes) file = file_read(files, path, MAX_FILE_BYTES, asked, report);
    if (!file)
        return NULL;
    Picture *picture = g_hash_table_lookup(gallery->inherited, path);
    if (picture && picture_is_current(picture, file, files))
        return picture_ref(picture);
    Error error;
    g_autoptr(Bitmap) pixels = NULL;
    picture = picture_read(file, files, path, &pixels, &error);
    if (!picture)
        report_error(report, asked, "the picture %s %s", path, error.text);
    if (pixels)
        renditions_offer(gallery->renditions, picture, pixels);
    return picture;
}

const Picture *gallery_load(Gallery *gallery, const char *path, Origin asked, Report *report)
{
    Picture *picture = g_hash_table_lookup(gallery->pictures, path);
    if (picture)
        return picture;
    picture = read_picture(gallery, path, asked, report);
    g_hash_table_remove(gallery->inherited, path);
    if (!picture)
        return NULL;
    asked.file = asked.file ? g_string_chunk_insert_const(gallery->names, asked.file) : NULL;
    asked.key = asked.key ? g_string_chunk_insert_const(gallery->names, asked.key) : NULL;
    g_hash_table_insert(gallery->origins, g_strdup(path), g_memdup2(&asked, sizeof asked));
    g_hash_table_insert(gallery->pictures, g_strdup(path), picture);
    return picture;
}

const Picture *gallery_find(const Gallery *gallery, const char *path)
{
    return g_hash_table_lookup(gallery->pictures, path);
}

Origin gallery_origin(const Gallery *gallery, const char *path)
{
    return *(const Origin *)g_hash_table_lookup(gallery->origins, path);
}

static gboolean has_text(G_GNUC_UNUSED void *path, void *value, G_GNUC_UNUSED void *context)
{
    const Picture *picture = value;
    return picture->svg && picture->svg->fonts;
}

bool gallery_has_text(const Gallery *gallery)
{
    return g_hash_table_find(gallery->pictures, has_text, NULL) != NULL;
}

Renditions *gallery_renditions(const Gallery *gallery)
{
    return gallery->renditions;
}
