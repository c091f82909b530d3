#include "support/scan.h"

#include <png.h>
#include <stdio.h>

static Scan read_png(const char *bytes, size_t size)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&image, bytes, size));
    image.format = PNG_FORMAT_GRAY;
    Scan scan = {(int)image.width, (int)image.height, g_malloc(PNG_IMAGE_SIZE(image))};
    png_color white = {UINT8_MAX, UINT8_MAX, UINT8_MAX};
    assert_true(png_image_finish_read(&image, &white, scan.grey, 0, NULL));
    return scan;
}

static Scan read_pgm(const char *bytes, size_t size)
{
    char *after;
    Scan scan = {.width = (int)g_ascii_strtoll(bytes + strlen("P5"), &after, 10)};
    scan.height = (int)g_ascii_strtoll(after, NULL, 10);
    size_t area = (size_t)scan.width * (size_t)scan.height;
    assert_in_range(area, 1, size);
    scan.grey = g_memdup2(bytes + size - area, area);
    return scan;
}

Scan scan_load(const Shell *shell, const char *name)
{
    g_autofree char *path = shell_path(shell, name), *bytes = NULL;
    size_t size;
    assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    return g_str_has_prefix(bytes, "P5") ? read_pgm(bytes, size) : read_png(bytes, size);
}

void scan_finish(Scan *scan)
{
    g_free(scan->grey);
}

Bounds scan_ink(const Scan *scan, Bounds area, int level)
{
    Bounds ink = {area.right, area.bottom, area.left, area.top};
    for (int y = area.top; y < area.bottom; y++)
        for (int x = area.left; x < area.right; x++)
            if (scan_at(scan, x, y) < level)
                ink = (Bounds){MIN(ink.left, x), MIN(ink.top, y), MAX(ink.right, x + 1),
                               MAX(ink.bottom, y + 1)};
    return ink.left < ink.right ? ink : (Bounds){0};
}
