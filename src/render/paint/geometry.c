#include "render/paint/geometry.h"

#include "layout/page.h"

Rect rect_transformed(Rect rect, const cairo_matrix_t *matrix)
{
    Rect bounds = {0};
    for (int corner = 0; corner < 4; corner++) {
        Rect point = {rect.x + (corner & 1 ? rect.width : 0),
                      rect.y + (corner & 2 ? rect.height : 0), 0, 0};
        cairo_matrix_transform_point(matrix, &point.x, &point.y);
        bounds = corner == 0 ? point : rect_spanning(bounds, point);
    }
    return bounds;
}

cairo_matrix_t box_matrix(const Box *box)
{
    cairo_matrix_t matrix;
    cairo_matrix_init_identity(&matrix);
    if (box->angle != 0) {
        Point centre = rect_centre(box->rect);
        cairo_matrix_translate(&matrix, centre.x, centre.y);
        cairo_matrix_rotate(&matrix, box->angle * G_PI / 180);
        cairo_matrix_translate(&matrix, -centre.x, -centre.y);
    }
    return matrix;
}

cairo_matrix_t inner_page_matrix(const Box *box)
{
    Rect trim = page_trim(box->page);
    Rect place = rect_fitted(box->rect, trim.width, trim.height, false);
    double scale = place.width / trim.width;
    cairo_matrix_t matrix;
    cairo_matrix_init(&matrix, scale, 0, 0, scale, place.x - trim.x * scale,
                      place.y - trim.y * scale);
    return matrix;
}

Rect rect_on_page(const Box *box, Rect rect)
{
    if (box->angle == 0)
        return rect;
    cairo_matrix_t matrix = box_matrix(box);
    return rect_transformed(rect, &matrix);
}
