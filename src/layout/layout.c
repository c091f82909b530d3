#include "layout/layout.h"

#include <stdalign.h>
#include <string.h>

/* A book has some 100,000 frames, and a malloc() for each is a tenth of an edit's time. The
 * sanitizer needs one for each, to see a frame that is used after its scope. */
#ifdef __SANITIZE_ADDRESS__
enum { BLOCK_BYTES = 1 };
#else
enum { BLOCK_BYTES = 32 * 1024 };
#endif

typedef struct {
    void *data;
    GDestroyNotify destroy;
} Owned;

static void release(void *item)
{
    const Owned *owned = item;
    owned->destroy(owned->data);
}

Layout *layout_new(Measurer measurer, double least_type)
{
    Layout *layout = g_new(Layout, 1);
    *layout = (Layout){measurer, least_type, .owned = g_array_new(FALSE, FALSE, sizeof(Owned))};
    g_array_set_clear_func(layout->owned, release);
    return layout;
}

void layout_free(Layout *layout)
{
    if (!layout)
        return;
    g_array_unref(layout->owned);
    g_free(layout);
}

void *layout_own(Layout *layout, void *data, GDestroyNotify destroy)
{
    g_array_append_vals(layout->owned, &(Owned){data, destroy}, 1);
    return data;
}

static void *take(Layout *layout, size_t size)
{
    if (size > BLOCK_BYTES / 8)
        return layout_own(layout, g_malloc(MAX(size, 1)), g_free);
    size += alignof(max_align_t) - 1 - (size - 1) % alignof(max_align_t);
    if (size >= layout->free.size)
        layout->free = (FreeMemory){layout_own(layout, g_malloc(BLOCK_BYTES), g_free), BLOCK_BYTES};
    layout->free = (FreeMemory){layout->free.start + size, layout->free.size - size};
    return layout->free.start - size;
}

void *layout_alloc(Layout *layout, size_t size)
{
    return memset(take(layout, size), 0, size);
}

void *layout_copy(Layout *layout, const void *data, size_t size)
{
    return data ? memcpy(take(layout, size), data, size) : NULL;
}

const char *layout_printf(Layout *layout, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *text = g_strdup_vprintf(format, args);
    va_end(args);
    return layout_own(layout, text, g_free);
}

Scope scope_open(Layout *layout)
{
    return (Scope){layout, layout->owned->len, layout->free};
}

void scope_close(Scope *scope)
{
    g_array_set_size(scope->layout->owned, scope->kept);
    scope->layout->free = scope->free;
}
