#include "render/paint/geometry.h"

#include "layout/page.h"

static Rect spanning(Rect a, Rect b)
{
    double left = fmin(a.x, b.x), top = fmin(a.y, b.y);
    return (Rect){left, top, fmax(a.x + a.width, b.x + b.width) - left,
                  fmax(a.y + a.height, b.y + b.height) - top};
}

Rect rect_union(Rect a, Rect b)
{
    if (rect_is_empty(b))
        return a;
    return rect_is_empty(a) ? b : spanning(a, b);
}

Rect rect_transformed(Rect rect, const cairo_matrix_t *matrix)
{
    Rect bounds = {0};
    for (int corner = 0; corner < 4; corner++) {
        Rect point = {rect.x + (corner & 1 ? rect.width : 0),
                      rect.y + (corner & 2 ? rect.height : 0), 0, 0};
        cairo_matrix_transform_point(matrix, &point.x, &point.y);
        bounds = corner == 0 ? point : spanning(bounds, point);
    }
    return bounds;
}

Rect rect_fitted(Rect frame, double width, double height, bool cover)
{
    double across = frame.width / width, down = frame.height / height;
    double scale = cover ? fmax(across, down) : fmin(across, down);
    Point centre = rect_centre(frame);
    return (Rect){centre.x - width * scale / 2, centre.y - height * scale / 2, width * scale,
                  height * scale};
}

cairo_matrix_t box_matrix(const Box *box)
{
    cairo_matrix_t matrix;
    cairo_matrix_init_identity(&matrix);
    if (box->angle != 0) {
        Point centre = rect_centre(box->frame);
        cairo_matrix_translate(&matrix, centre.x, centre.y);
        cairo_matrix_rotate(&matrix, box->angle * G_PI / 180);
        cairo_matrix_translate(&matrix, -centre.x, -centre.y);
    }
    return matrix;
}

cairo_matrix_t inner_page_matrix(const Box *box)
{
    PageSize size = box->page->size;
    Rect place = rect_fitted(box->frame, size.width, size.height, false);
    double scale = place.width / size.width;
    cairo_matrix_t matrix;
    cairo_matrix_init(&matrix, scale, 0, 0, scale, place.x, place.y);
    return matrix;
}
