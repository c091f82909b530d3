#include "base/geometry.h"

Rect rect_spanning(Rect a, Rect b)
{
    double left = fmin(a.x, b.x), top = fmin(a.y, b.y);
    return (Rect){left, top, fmax(a.x + a.width, b.x + b.width) - left,
                  fmax(a.y + a.height, b.y + b.height) - top};
}

Rect rect_union(Rect a, Rect b)
{
    if (rect_is_empty(b))
        return a;
    return rect_is_empty(a) ? b : rect_spanning(a, b);
}

Rect rect_fitted(Rect frame, double width, double height, bool cover)
{
    double across = frame.width / width, down = frame.height / height;
    double scale = cover ? fmax(across, down) : fmin(across, down);
    Point centre = rect_centre(frame);
    return (Rect){centre.x - width * scale / 2, centre.y - height * scale / 2, width * scale,
                  height * scale};
}

bool rects_meet(Rect a, Rect b)
{
    return fmin(a.x + a.width, b.x + b.width) - fmax(a.x, b.x) > HAIR &&
           fmin(a.y + a.height, b.y + b.height) - fmax(a.y, b.y) > HAIR;
}
