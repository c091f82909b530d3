/* Lengths are points, measured right and down from the top left corner. */
#pragma once

#include <math.h>
#include <stdbool.h>

#define INCH 72.0
#define MM (INCH / 25.4)

/* Lengths that differ by less than this are equal. */
#define HAIR 0.005

typedef struct {
    double x, y;
} Point;

typedef struct {
    double width, height;
} Size;

typedef struct {
    double x, y, width, height;
} Rect;

static inline bool size_holds(Size room, Size size)
{
    return size.width <= room.width + HAIR && size.height <= room.height + HAIR;
}

static inline Size rect_size(Rect rect)
{
    return (Size){rect.width, rect.height};
}

static inline bool rect_is_empty(Rect rect)
{
    return rect.width <= 0 && rect.height <= 0;
}

static inline Point rect_centre(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline Rect rect_moved(Rect rect, double dx, double dy)
{
    return (Rect){rect.x + dx, rect.y + dy, rect.width, rect.height};
}

static inline Rect rect_shrunk(Rect rect, double by)
{
    return (Rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

static inline bool rect_holds(Rect rect, Point point)
{
    return point.x >= rect.x && point.x <= rect.x + rect.width && point.y >= rect.y &&
           point.y <= rect.y + rect.height;
}

/* An empty rectangle adds nothing. */
Rect rect_union(Rect a, Rect b);

/* The rectangle of that shape, centred on `frame`, that just fits inside it or just covers it. */
Rect rect_fitted(Rect frame, double width, double height, bool cover);

/* The least that holds both, empty or not. */
Rect rect_spanning(Rect a, Rect b);

/* Whether they share more than an edge. */
bool rects_meet(Rect a, Rect b);
