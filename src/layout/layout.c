#include "layout/layout.h"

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
    *layout = (Layout){measurer, least_type, g_array_new(FALSE, FALSE, sizeof(Owned))};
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

void *layout_alloc(Layout *layout, size_t size)
{
    return layout_own(layout, g_malloc0(size), g_free);
}

void *layout_copy(Layout *layout, const void *data, size_t size)
{
    return layout_own(layout, g_memdup2(data, size), g_free);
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
    return (Scope){layout, layout->owned->len};
}

void scope_close(Scope *scope)
{
    g_array_set_size(scope->layout->owned, scope->kept);
}
