#include "render/picture/gallery.h"

#include <errno.h>

#include "base/limits.h"

/* The largest picture allowed fits in this, even at 16 bits and uncompressed. */
enum { MAX_FILE_BYTES = 400 * MEGABYTE };

enum { MOST_CACHED_BYTES = 100 * MEGABYTE };

struct PictureCache {
    GHashTable *pictures; /* the last that was read at each path */
    Renditions *renditions;
};

struct Gallery {
    const FileSource *files;
    PictureCache *cache;
    GHashTable *pictures, *origins;
    GStringChunk *names; /* in the origins */
};

static GHashTable *pictures_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)picture_unref);
}

PictureCache *picture_cache_new(void)
{
    PictureCache *cache = g_new(PictureCache, 1);
    *cache = (PictureCache){pictures_new(), renditions_new()};
    return cache;
}

void picture_cache_free(PictureCache *cache)
{
    g_hash_table_unref(cache->pictures);
    renditions_free(cache->renditions);
    g_free(cache);
}

Gallery *gallery_new(const FileSource *files, PictureCache *cache)
{
    Gallery *gallery = g_new(Gallery, 1);
    *gallery = (Gallery){files, cache, pictures_new(),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                         g_string_chunk_new(0)};
    return gallery;
}

static gboolean is_other(void *path, G_GNUC_UNUSED void *picture, void *gallery)
{
    return !gallery_find(gallery, path);
}

/* A cache that has grown large is cut back to what this spec has asked for so far. */
static void cache_picture(Gallery *gallery, const char *path, Picture *picture)
{
    size_t bytes = 0;
    GHashTableIter each;
    g_hash_table_iter_init(&each, gallery->cache->pictures);
    for (void *kept; g_hash_table_iter_next(&each, NULL, &kept);)
        bytes += g_bytes_get_size(((Picture *)kept)->file);
    if (bytes > MOST_CACHED_BYTES)
        g_hash_table_foreach_remove(gallery->cache->pictures, is_other, gallery);
    g_hash_table_insert(gallery->cache->pictures, g_strdup(path), picture_ref(picture));
}

void gallery_free(Gallery *gallery)
{
    g_hash_table_unref(gallery->pictures);
    g_hash_table_unref(gallery->origins);
    g_string_chunk_free(gallery->names);
    g_free(gallery);
}

static Picture *read_picture(Gallery *gallery, const char *path, Origin asked, Report *report)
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
    Picture *picture = g_hash_table_lookup(gallery->cache->pictures, path);
    if (picture && picture_is_current(picture, file, files))
        return picture_ref(picture);
    Error error;
    g_autoptr(Bitmap) pixels = NULL;
    picture = picture_read(file, files, path, &pixels, &error);
    if (!picture)
        report_error(report, asked, "the picture %s %s", path, error.text);
    else
        cache_picture(gallery, path, picture);
    if (pixels)
        renditions_offer(gallery->cache->renditions, picture, pixels);
    return picture;
}

const Picture *gallery_load(Gallery *gallery, const char *path, Origin asked, Report *report)
{
    Picture *picture = g_hash_table_lookup(gallery->pictures, path);
    if (picture)
        return picture;
    picture = read_picture(gallery, path, asked, report);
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
    return gallery->cache->renditions;
}
