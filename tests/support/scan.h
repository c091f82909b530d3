/* A grey picture of a page, as an outside tool made it. */
#pragma once

#include <stdbool.h>

#include "support/shell.h"

typedef struct {
    int width, height;
    uint8_t *grey; /* 0 is black */
} Scan;

/* Reads a PNG or a binary PGM from the shell's folder. Release it with scan_finish(). */
Scan scan_load(const Shell *shell, const char *name);
void scan_finish(Scan *scan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scan, scan_finish)

/* White outside the picture. */
static inline int scan_at(const Scan *scan, int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < scan->width && y < scan->height;
    return inside ? scan->grey[(size_t)y * (size_t)scan->width + (size_t)x] : UINT8_MAX;
}

/* `right` and `bottom` are just outside. */
typedef struct {
    int left, top, right, bottom;
} Bounds;

/* The bounds of the pixels within `area` that are darker than `level`; all zero if none is. */
Bounds scan_ink(const Scan *scan, Bounds area, int level);

/* A command that prints what the QR codes in pictures say, a line each. */
#define READ_QR "zbarimg --quiet --raw --nodbus -Sdisable -Sqrcode.enable"
