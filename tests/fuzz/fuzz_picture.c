/* PNG, JPEG and SVG files with their EXIF blocks and colour profiles. */
#include <math.h>
#include <sanitizer/lsan_interface.h>
#include <zlib.h>

#include "fuzz/fuzz.h"
#include "render/picture/picture.h"

/* Else no changed chunk would get past its checksum. */
static void mend_png(uint8_t *file, size_t size)
{
    enum { SIGNATURE = 8, WORD = 4, FRAME = 3 * WORD };
    for (size_t at = SIGNATURE; at + FRAME <= size;) {
        guint32 length, sum;
        memcpy(&length, file + at, WORD);
        length = GUINT32_FROM_BE(length);
        if (length > size - at - FRAME)
            return;
        sum = GUINT32_TO_BE((guint32)crc32(0, file + at + WORD, WORD + length));
        at += FRAME + length;
        memcpy(file + at - WORD, &sum, WORD);
    }
}

static void check_picture(const uint8_t *data, size_t size)
{
    uint8_t *copy = g_memdup2(data, size);
    if (size > 0 && *copy == 0x89)
        mend_png(copy, size);
    g_autoptr(GBytes) file = g_bytes_new_take(copy, size);
    g_autoptr(GHashTable) beside = memory_files_new();
    g_hash_table_insert(beside, g_strdup("art/self.png"), g_bytes_ref(file));
    FileSource files = memory_files(beside);

    Error error = {""};
    g_autoptr(Bitmap) pixels = NULL;
    Picture *picture = picture_read(file, &files, "art/picture", &pixels, &error);
    g_assert(picture || *error.text);
    if (!picture)
        return;
    g_assert(picture->size.width > 0 && isfinite(picture->size.width));
    g_assert(picture->size.height > 0 && isfinite(picture->size.height));
    g_assert(picture_is_current(picture, file, &files));
    if (pixels)
        bitmap_unref(bitmap_redrawn(pixels, picture->notes.orientation, 8, 8, &error));
    picture_unref(picture);
}

static gboolean is_fatal(const char *domain, GLogLevelFlags level, const char *message, void *data)
{
    (void)level, (void)message, (void)data;
    return g_strcmp0(domain, "Pango") != 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_start();
    /* Letters far larger than their drawing are refused, but on the way Pango 1.50 complains and
     * Cairo 1.16 leaks. */
    g_test_log_set_fatal_handler(is_fatal, NULL);
    bool has_text = g_strstr_len((const char *)data, (gssize)size, "<text");
    if (has_text) {
        g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
        __lsan_disable();
    }
    check_picture(data, size);
    if (has_text)
        __lsan_enable();
    return 0;
}
