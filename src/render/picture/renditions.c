#include "render/picture/renditions.h"

#include <pthread.h>

/* 256 MB: the largest picture, or five photos from a phone. */
enum { MOST_PIXELS = 64 * 1000 * 1000, MOST_KEPT = 256 };

typedef struct {
    char *name;
    Bitmap *bitmap;
} KeptRendition;

struct Renditions {
    pthread_mutex_t lock; /* held while one is made: the other threads usually want the same */
    GQueue kept;          /* KeptRendition, the last used first */
    size_t pixels;
};

Renditions *renditions_new(void)
{
    Renditions *renditions = g_new0(Renditions, 1);
    pthread_mutex_init(&renditions->lock, NULL);
    return renditions;
}

static void drop_oldest(Renditions *renditions)
{
    KeptRendition *oldest = g_queue_pop_tail(&renditions->kept);
    renditions->pixels -= bitmap_area(oldest->bitmap);
    bitmap_unref(oldest->bitmap);
    g_free(oldest->name);
    g_free(oldest);
}

void renditions_free(Renditions *renditions)
{
    while (renditions->kept.length > 0)
        drop_oldest(renditions);
    pthread_mutex_destroy(&renditions->lock);
    g_free(renditions);
}

/* The inks that make a difference to it. An SVG's survey could have missed a speck of colour. */
static Inks telling_inks(Rendition rendition)
{
    const Picture *picture = rendition.picture;
    bool opaque = rendition.inks.opaque && picture->translucent;
    return (Inks){rendition.inks.grey && (picture->coloured || picture->translucent), opaque,
                  opaque ? rendition.inks.backdrop : BLACK};
}

char *rendition_name(Rendition rendition)
{
    Inks inks = telling_inks(rendition);
    return g_strdup_printf("%s %d %d %d %d %a %a %a", rendition.picture->stamp, rendition.width,
                           rendition.height, inks.grey, inks.opaque, inks.backdrop.red,
                           inks.backdrop.green, inks.backdrop.blue);
}

static void keep(Renditions *renditions, Rendition rendition, Bitmap *bitmap)
{
    KeptRendition kept = {rendition_name(rendition), bitmap_ref(bitmap)};
    g_queue_push_head(&renditions->kept, g_memdup2(&kept, sizeof kept));
    renditions->pixels += bitmap_area(bitmap);
    while (renditions->pixels > MOST_PIXELS || renditions->kept.length > MOST_KEPT)
        drop_oldest(renditions);
}

static Bitmap *find_or_make(Renditions *renditions, Rendition rendition, Error *error);

/* Each is made from a plainer one: inks from a size, and a size from the picture's own pixels. */
static Bitmap *make(Renditions *renditions, Rendition rendition, Error *error)
{
    const Picture *picture = rendition.picture;
    int width = rendition.width, height = rendition.height;
    Inks inks = telling_inks(rendition);
    if (inks.grey || inks.opaque) {
        g_autoptr(Bitmap) sized =
            find_or_make(renditions, (Rendition){picture, width, .height = height}, error);
        return sized ? colours_export(sized, inks, error) : NULL;
    }
    if (picture->svg)
        return svg_bitmap(picture->svg, width, height, error);
    if (width == 0)
        return picture_decode(picture, error);
    g_autoptr(Bitmap) own = find_or_make(renditions, (Rendition){.picture = picture}, error);
    return own ? bitmap_redrawn(own, picture->notes.orientation, width, height, error) : NULL;
}

static Bitmap *find_or_make(Renditions *renditions, Rendition rendition, Error *error)
{
    g_autofree char *name = rendition_name(rendition);
    for (GList *link = renditions->kept.head; link; link = link->next) {
        const KeptRendition *kept = link->data;
        if (g_str_equal(kept->name, name)) {
            g_queue_unlink(&renditions->kept, link);
            g_queue_push_head_link(&renditions->kept, link);
            return bitmap_ref(kept->bitmap);
        }
    }
    Bitmap *bitmap = make(renditions, rendition, error);
    if (bitmap)
        keep(renditions, rendition, bitmap);
    return bitmap;
}

Bitmap *renditions_get(Renditions *renditions, Rendition rendition, Error *error)
{
    pthread_mutex_lock(&renditions->lock);
    Bitmap *bitmap = find_or_make(renditions, rendition, error);
    if (bitmap && rendition.compressed && !bitmap->jpeg) {
        bitmap->jpeg = encode_jpeg(bitmap, error);
        if (!bitmap->jpeg)
            g_clear_pointer(&bitmap, bitmap_unref);
    }
    pthread_mutex_unlock(&renditions->lock);
    return bitmap;
}

void renditions_offer(Renditions *renditions, const Picture *picture, Bitmap *own)
{
    pthread_mutex_lock(&renditions->lock);
    keep(renditions, (Rendition){.picture = picture}, own);
    pthread_mutex_unlock(&renditions->lock);
}
