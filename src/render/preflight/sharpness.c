#include "render/preflight/sharpness.h"

#include "render/paint/picture.h"

/* A press asks for the first. An office printer shows no loss down to the second. */
enum { SHARP_DPI = 300, OFFICE_DPI = 200 };

typedef struct {
    const char *path;
    const Picture *picture;
    Size printed;
    PagePlace place;
} PrintedPicture;

struct Sharpness {
    GArray *worst; /* PrintedPicture */
};

Sharpness *sharpness_new(void)
{
    Sharpness *sharpness = g_new(Sharpness, 1);
    sharpness->worst = g_array_new(FALSE, FALSE, sizeof(PrintedPicture));
    return sharpness;
}

/* To the nearest whole, as a picture made for the size may be a rounded pixel short. */
static double dpi_of(const PrintedPicture *use)
{
    const Svg *svg = use->picture->svg;
    if (svg && svg->coarsest == 0)
        return INFINITY;
    Size pixels = svg ? (Size){svg->view.width / svg->coarsest, svg->view.height / svg->coarsest}
                      : (Size){use->picture->width, use->picture->height};
    return round(INCH *
                 fmin(pixels.width / use->printed.width, pixels.height / use->printed.height));
}

static bool is_coarse(const PrintedPicture *use)
{
    return dpi_of(use) < (use->place.document->press ? SHARP_DPI : OFFICE_DPI);
}

static bool falls_short(const PrintedPicture *use)
{
    const Svg *svg = use->picture->svg;
    return is_coarse(use) || (svg && !svg->is_plain && use->place.document->press);
}

void sharpness_note(Sharpness *sharpness, const char *path, const Picture *picture, Size printed,
                    PagePlace place)
{
    PrintedPicture use = {path, picture, printed, place};
    if (printed.width <= 0 || !falls_short(&use))
        return;
    for (guint i = 0; i < sharpness->worst->len; i++) {
        PrintedPicture *known = &g_array_index(sharpness->worst, PrintedPicture, i);
        if (known->picture == picture) {
            *known = printed.width > known->printed.width + HAIR ? use : *known;
            return;
        }
    }
    g_array_append_val(sharpness->worst, use);
}

static double pixels_for(double length)
{
    return ceil((length - HAIR) * SHARP_DPI / INCH);
}

static void warn(const PrintedPicture *use, Origin origin, Report *report)
{
    const Picture *picture = use->picture;
    g_autofree char *where = page_place_name(use->place);
    const char *verdict =
        use->place.document->press ? ", and a press needs 300" : " and may look blurred";
    if (picture->svg && is_coarse(use))
        report_warning(report, origin,
                       "%s: a picture inside %s prints at %.0f dpi%s; put a sharper one in it",
                       where, use->path, dpi_of(use), verdict);
    else if (picture->svg)
        report_warning(report, origin,
                       "%s: the picture %s has transparency or a photo in it, so for a press it "
                       "becomes pixels, at %d dpi; to keep its paths, use solid colours only",
                       where, use->path, FLATTENED_DPI);
    else
        report_warning(report, origin,
                       "%s: the picture %s prints at %.0f dpi%s; use one of %.0f x %.0f pixels or "
                       "more (it has %d x %d)",
                       where, use->path, dpi_of(use), verdict, pixels_for(use->printed.width),
                       pixels_for(use->printed.height), picture->width, picture->height);
}

void sharpness_report(Sharpness *sharpness, const Gallery *gallery, Report *report)
{
    for (guint i = 0; i < sharpness->worst->len; i++) {
        const PrintedPicture *use = &g_array_index(sharpness->worst, PrintedPicture, i);
        warn(use, gallery_origin(gallery, use->path), report);
    }
    g_array_unref(sharpness->worst);
    g_free(sharpness);
}
