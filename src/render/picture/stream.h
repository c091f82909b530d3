#pragma once

#include <cairo.h>
#include <glib.h>

/* A cairo_write_func_t whose closure is a GString. */
static inline cairo_status_t append_bytes(void *string, const unsigned char *data, unsigned size)
{
    g_string_append_len(string, (const char *)data, size);
    return CAIRO_STATUS_SUCCESS;
}
