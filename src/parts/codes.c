#include "parts/codes.h"

#include <string.h>

#include "layout/leaf.h"

enum { QR_FIRST_SIDE = 21, QR_SIDE_STEP = 4 };

/* The modules along a code of so many bytes, at error correction level M. Encoding it only to
 * learn this would take longer than the rest of the layout. */
static int code_modules(size_t bytes)
{
    static const size_t capacity[] = {14, 26, 42, 62, 84, 106, 122, 152, 180, 213};
    const size_t known = G_N_ELEMENTS(capacity);
    /* Each larger version adds at least as much as the last one here. */
    const size_t step = capacity[known - 1] - capacity[known - 2];
    size_t version = 0;
    while (version < known && bytes > capacity[version])
        version++;
    if (version == known)
        version += (bytes - capacity[known - 1] - 1) / step;
    return QR_FIRST_SIDE + QR_SIDE_STEP * (int)version;
}

const Frame *play_code_frame(const Planner *planner, const char *id)
{
    const char *url = planner->spec->book.play_url;
    if (!url)
        return NULL;
    g_autofree char *address = g_strdup_printf("%.*s#%s", (int)strcspn(url, "#"), url, id);
    double side = code_modules(strlen(address)) * PLAY_CODE_MODULE;
    return frame_pad(frame_qr(planner->layout, side, address), PADDING_ALL(PLAY_CODE_QUIET));
}
