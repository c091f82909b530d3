#include <png.h>
#include <zlib.h>

#include "render/formats/format.h"
#include "render/paint/paint.h"
#include "render/picture/pixel.h"
#include "spec/check.h"

enum { MAX_SIDE = 32000, MAX_PIXELS = 300 * 1000 * 1000 };

/* A page is drawn in bands of this many pixels, so memory does not grow with its resolution. */
enum { BAND_PIXELS = 2 << 20 };

#define INCHES_PER_METRE (1 / 0.0254)

typedef struct {
    const FileRequest *request;
    Document document; /* the file's, but grey unless the picture is in colour */
    const Page *page;
    PngMode mode;
    int dpi, width, height, band_height;
    uint32_t *band;
    uint8_t *row;
    Error *error;
} Raster;

/* A 1-bit picture shows a tint as round dots at 45 degrees, as a press would screen it. */
static bool is_paper(unsigned level, int x, int y)
{
    enum { SIDE = 8, LEVELS = SIDE * SIDE };
    static const uint8_t order[SIDE][SIDE] = {
        {24, 10, 12, 26, 35, 47, 49, 37}, {8, 0, 2, 14, 45, 59, 61, 51},
        {22, 6, 4, 16, 43, 57, 63, 53},   {30, 20, 18, 28, 33, 41, 55, 39},
        {34, 46, 48, 36, 25, 11, 13, 27}, {44, 58, 60, 50, 9, 1, 3, 15},
        {42, 56, 62, 52, 23, 7, 5, 17},   {32, 40, 54, 38, 31, 21, 19, 29},
    };
    unsigned ink = ((CHANNEL_MAX - level) * LEVELS + CHANNEL_MAX / 2) / CHANNEL_MAX;
    return ink <= order[y % SIDE][x % SIDE];
}

static void convert_row(const Raster *raster, const uint32_t *pixels, int y)
{
    uint8_t *row = raster->row;
    int width = raster->width;
    if (raster->mode == PNG_COLOUR) {
        for (int x = 0; x < width; x++) {
            *row++ = pixel_red(pixels[x]);
            *row++ = pixel_green(pixels[x]);
            *row++ = pixel_blue(pixels[x]);
        }
    } else if (raster->mode == PNG_GREY) {
        for (int x = 0; x < width; x++)
            row[x] = pixel_green(pixels[x]);
    } else {
        for (int x = 0; x < width; x++)
            row[x] = is_paper(pixel_green(pixels[x]), x, y);
    }
}

static bool draw_band(const Raster *raster, int top, int height)
{
    int stride = raster->width * (int)sizeof *raster->band;
    memset(raster->band, CHANNEL_MAX, (size_t)stride * (size_t)height);
    Canvas canvas;
    canvas_init(&canvas,
                cairo_image_surface_create_for_data((unsigned char *)raster->band,
                                                    CAIRO_FORMAT_RGB24, raster->width, height,
                                                    stride),
                raster->request->tools, &raster->document);
    canvas.raster = canvas.outlined = true;
    canvas.will_be_scaled = raster->request->on_screen;
    canvas.opaque = false;
    canvas.one_bit = raster->mode == PNG_ONE_BIT;
    cairo_set_antialias(canvas.cr, canvas.one_bit ? CAIRO_ANTIALIAS_NONE : CAIRO_ANTIALIAS_GRAY);
    cairo_translate(canvas.cr, 0, -top);
    cairo_scale(canvas.cr, raster->dpi / INCH, raster->dpi / INCH);
    paint_page(&canvas, raster->page);
    return canvas_finish(&canvas, raster->error);
}

static void write_header(const Raster *raster, png_structp png, png_infop info)
{
    png_set_IHDR(png, info, (png_uint_32)raster->width, (png_uint_32)raster->height,
                 raster->mode == PNG_ONE_BIT ? 1 : 8,
                 raster->mode == PNG_COLOUR ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_GRAY,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_uint_32 per_metre = (png_uint_32)lround(raster->dpi * INCHES_PER_METRE);
    png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    /* Most rows of a page repeat the one above, which leaves runs of zeros. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, info);
    png_set_packing(png);
}

static bool write_rows(const Raster *raster, png_structp png)
{
    for (int top = 0; top < raster->height; top += raster->band_height) {
        int height = MIN(raster->band_height, raster->height - top);
        if (!request_stands(raster->request, raster->error) || !draw_band(raster, top, height))
            return false;
        for (int y = 0; y < height; y++) {
            convert_row(raster, raster->band + (size_t)y * (size_t)raster->width, top + y);
            png_write_row(png, raster->row);
        }
    }
    png_write_end(png, NULL);
    return true;
}

static void on_error(png_structp png, const char *message)
{
    error_set(png_get_error_ptr(png), "%s", message);
    png_longjmp(png, 1);
}

static void on_bytes(png_structp png, png_bytep data, size_t size)
{
    g_string_append_len(png_get_io_ptr(png), (const char *)data, (gssize)size);
}

static void on_flush(G_GNUC_UNUSED png_structp png)
{
}

static bool encode(const Raster *raster, png_structp png, png_infop info, GString *file)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_write_fn(png, file, on_bytes, on_flush);
    write_header(raster, png, info);
    return write_rows(raster, png);
}

static double pixels_in(double points, int dpi)
{
    return fmax(floor(points * dpi / INCH + 0.5), 1);
}

static GBytes *write_png(const FileRequest *request, Error *error)
{
    const DrawingTools *tools = request->tools;
    const Page *page = request_page(request, 0);
    Raster raster = {request,      *request->file->document,
                     page,         request->on_screen ? PNG_AUTO : tools->spec->output.png,
                     request->dpi, .error = error};
    if (raster.mode == PNG_AUTO)
        raster.mode = !raster.document.grey && page_has_colour(tools, page) ? PNG_COLOUR : PNG_GREY;
    raster.document.grey |= raster.mode != PNG_COLOUR;
    raster.width = (int)pixels_in(page->size.width, raster.dpi);
    raster.height = (int)pixels_in(page->size.height, raster.dpi);
    raster.band_height = MIN(BAND_PIXELS / raster.width, raster.height);
    raster.band = g_new(uint32_t, (size_t)raster.width * (size_t)raster.band_height);
    raster.row = g_malloc_n((size_t)raster.width, sizeof *raster.band);

    g_autoptr(GString) file = g_string_new(NULL);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, NULL);
    png_infop info = png_create_info_struct(png);
    bool written = info ? encode(&raster, png, info, file) : error_set(error, "out of memory");
    png_destroy_write_struct(&png, &info);
    g_free(raster.band);
    g_free(raster.row);
    request_count_page(request);
    return written ? g_string_free_to_bytes(g_steal_pointer(&file)) : NULL;
}

static void warn_without(const Spec *spec, Report *report)
{
    static const char CAUSE[] = "no PNG is written; add png to formats";
    spec_warn_if_idle(spec, &spec->output.dpi, CAUSE, report);
    spec_warn_if_idle(spec, &spec->output.png, CAUSE, report);
}

static bool check_page(const Page *page, int dpi, Error *error)
{
    double width = pixels_in(page->size.width, dpi), height = pixels_in(page->size.height, dpi);
    return (fmax(width, height) <= MAX_SIDE && width * height <= MAX_PIXELS) ||
           error_set(error,
                     "a PNG would be %.0f x %.0f pixels, and the limit is %d a side and %d million "
                     "in all; lower",
                     width, height, MAX_SIDE, MAX_PIXELS / 1000000);
}

const Format png_format = {
    .name = "png",
    .uses = USE_PICTURE | USE_ARTWORK | USE_GRID,
    .write = write_png,
    .warn_without = warn_without,
    .check_page = check_page,
    .page_setting = "output.dpi",
};
