#include "render/preflight/background.h"

#include "render/paint/paint.h"
#include "render/paint/picture.h"
#include "render/picture/pixel.h"
#include "render/preflight/breach.h"

/* The picture is judged at this many pixels a side, each under a millimetre. */
enum { SIDE = 320 };

/* Small black type is hard to read on anything darker. */
static const double DARK = 0.6;

/* At each corner between pixels, how many dark ones lie above it and to its left. */
typedef struct {
    int before[SIDE + 1][SIDE + 1];
} DarkCounts;

/* The caller frees them. NULL if the picture cannot be drawn, which drawing it will report. */
static DarkCounts *count_dark(const Gallery *gallery, const Picture *picture)
{
    Rendition small = {picture, SIDE, SIDE, .inks = {true, true, WHITE}};
    g_autoptr(Bitmap) bitmap = renditions_get(gallery_renditions(gallery), small, NULL);
    DarkCounts *counts = bitmap ? g_new0(DarkCounts, 1) : NULL;
    for (int y = 0; counts && y < SIDE; y++) {
        for (int x = 0, in_row = 0; x < SIDE; x++) {
            in_row += pixel_green(bitmap->pixels[y * SIDE + x]) < DARK * CHANNEL_MAX;
            counts->before[y + 1][x + 1] = counts->before[y][x + 1] + in_row;
        }
    }
    return counts;
}

static int corner_at(double offset, double length)
{
    return (int)round(CLAMP(offset / length, 0, 1) * SIDE);
}

static bool is_dark_in(const DarkCounts *counts, Rect whole, Rect part)
{
    int left = corner_at(part.x - whole.x, whole.width);
    int right = corner_at(part.x + part.width - whole.x, whole.width);
    const int *top = counts->before[corner_at(part.y - whole.y, whole.height)];
    const int *bottom = counts->before[corner_at(part.y + part.height - whole.y, whole.height)];
    return bottom[right] - bottom[left] > top[right] - top[left];
}

/* A grid has paper under it, which is right on a scene but would bite into a border. */
static bool is_in_the_way(const DrawingTools *tools, const DarkCounts *counts, const Page *page)
{
    const Box *ground = page->boxes;
    Rect whole = picture_bounds(gallery_find(tools->gallery, ground->image.path), ground);
    for (const Box *box = ground + 1; box < ground + page->box_count; box++) {
        bool is_dark_type =
            box->kind == BOX_TEXT && colour_lightness(box->text.style.colour) < DARK;
        if (!is_dark_type && !(box->kind == BOX_GRID && ground->image.stretch))
            continue;
        Rect ink = box_ink(tools->typesetter, box);
        if (is_dark_in(counts, whole, ink) &&
            colour_lightness(page_backdrop(page, box, rect_centre(ink))) == 1)
            return true;
    }
    return false;
}

static void warn(const Gallery *gallery, const ImageBox *image, PagePlace place, Report *report)
{
    g_autofree char *where = page_place_name(place);
    report_warning(report, gallery_origin(gallery, image->path),
                   image->stretch
                       ? "%s: text or a grid runs into the border %s; widen margin in [page]"
                       : "%s: text stands on a dark part of the background %s; use a paler "
                         "picture, or if it is a border set background_fit = border",
                   where, image->path);
}

void background_check(const DrawingTools *tools, const Plan *plan, Report *report)
{
    g_autofree DarkCounts *counts = NULL;
    for (guint i = 0; i < plan->documents->len; i++) {
        const Document *document = plan->documents->pdata[i];
        for (guint k = 0; k < document->pages->len; k++) {
            const Page *page = document->pages->pdata[k];
            const Box *first = page->box_count ? page->boxes : NULL;
            if (!first || first->kind != BOX_IMAGE || !first->image.is_background)
                continue;
            /* A spec has one background. */
            if (!counts)
                counts =
                    count_dark(tools->gallery, gallery_find(tools->gallery, first->image.path));
            if (!counts)
                return;
            if (is_in_the_way(tools, counts, page)) {
                warn(tools->gallery, &first->image, (PagePlace){document, k}, report);
                return;
            }
        }
    }
}
