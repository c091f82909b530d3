#include "render/preflight/overlap.h"

#include "render/paint/paint.h"
#include "render/paint/shape.h"

/* Inks that meet by less than this, in points, only touch. */
static const double TOUCH = 0.25;

/* A hairline is thinner than TOUCH, and counts once all its thickness is inside the other. */
static bool collide(Rect a, Rect b)
{
    if (a.y >= b.y + b.height || b.y >= a.y + a.height)
        return false;
    double across = fmin(a.x + a.width, b.x + b.width) - fmax(a.x, b.x);
    double down = fmin(a.y + a.height, b.y + b.height) - fmax(a.y, b.y);
    return across > fmin(TOUCH, fmin(a.width, b.width) - HAIR) &&
           down > fmin(TOUCH, fmin(a.height, b.height) - HAIR) && across > 0 && down > 0;
}

/* A tail may pass beside a tall letter of the next text, and an outline is hollow. Returns the
 * Rects of a box's ink, for the caller to unref. */
static GArray *pieces_of(Typesetter *typesetter, const Box *box)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(Rect));
    Rect all = box->rect;
    if (box->kind == BOX_TEXT) {
        typeset_glyph_inks(typesetter, &box->text, all, pieces);
    } else if (box->kind == BOX_SHAPE && box->shape.kind == SHAPE_RECT && !box->shape.filled) {
        double line = box->shape.line;
        Rect sides[] = {{all.x, all.y, all.width, line},
                        {all.x, all.y + all.height - line, all.width, line},
                        {all.x, all.y, line, all.height},
                        {all.x + all.width - line, all.y, line, all.height}};
        g_array_append_vals(pieces, sides, G_N_ELEMENTS(sides));
    } else {
        all = box->kind == BOX_SHAPE ? shape_ink(all, &box->shape) : all;
        g_array_append_val(pieces, all);
    }
    for (guint i = 0; i < pieces->len; i++)
        g_array_index(pieces, Rect, i) = rect_on_page(box, g_array_index(pieces, Rect, i));
    return pieces;
}

static bool pieces_collide(Typesetter *typesetter, const Box *one, const Box *other)
{
    g_autoptr(GArray) these = pieces_of(typesetter, one), those = pieces_of(typesetter, other);
    for (guint i = 0; i < these->len; i++)
        for (guint k = 0; k < those->len; k++)
            if (collide(g_array_index(these, Rect, i), g_array_index(those, Rect, k)))
                return true;
    return false;
}

bool overlap_find(Typesetter *typesetter, const Page *page, const Box *pair[2])
{
    const Box *boxes = page->boxes;
    guint count = page->box_count;
    Rect *bounds = g_new(Rect, count);
    for (guint i = 0; i < count; i++)
        bounds[i] = box_ink(typesetter, &boxes[i]);
    bool found = false;
    for (guint lower = 0; lower < count && !found; lower++) {
        guint first = lower + 1 + (guint)boxes[lower].covered;
        for (guint upper = first; upper < count && !found; upper++) {
            pair[0] = &boxes[lower];
            pair[1] = &boxes[upper];
            found = collide(bounds[lower], bounds[upper]) &&
                    pieces_collide(typesetter, pair[0], pair[1]);
        }
    }
    g_free(bounds);
    return found;
}
