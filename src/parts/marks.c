/* The small drawings beside a puzzle: its level marks and its QR code. */
#include <math.h>
#include <string.h>

#include "parts/parts.h"

/* In heights of a mark. */
static const double MARK_PITCH = 1.3;
static const double MARK_LINE = 0.085;

static const double EMPTY_STAR_DARKNESS = 0.22;

enum { MOST_CORNERS = 10, QR_FIRST_SIDE = 21, QR_SIDE_STEP = 4 };

/* A regular figure whose corners lie in turn on two circles. Radii are in heights of a mark. */
typedef struct {
    int corners; /* 0 for a circle */
    double outer, inner;
    double turn; /* of the first corner from the top, in full turns */
    double drop; /* of the centre, for a figure that is not the same upside down */
} MarkFigure;

static const MarkFigure MARK_FIGURES[] = {
    [MARKS_DOTS] = {0},
    [MARKS_STARS] = {10, 0.525, 0.255, 0, 0.05},
    [MARKS_SQUARES] = {4, 0.64, 0.64, 0.125, 0},
    [MARKS_DIAMONDS] = {4, 0.5, 0.5, 0, 0},
};

double level_marks_width(double height)
{
    return height * (1 + (LEVEL_COUNT - 1) * MARK_PITCH);
}

static void mark_put(const Planner *planner, Page *page, Rect frame, bool filled)
{
    const MarkFigure *figure = &MARK_FIGURES[planner->spec->design.marks];
    Colour colour = planner->spec->style.accent_colour;
    /* An outline all but fills a small star, so a book's empty stars are pale instead. */
    bool solid =
        planner->spec->design.marks == MARKS_STARS && planner->spec->book.kind == KIND_BOOK;
    if (solid && !filled)
        colour = accent_tint(planner, EMPTY_STAR_DARKNESS);
    double line = solid ? 0 : line_weight(planner, frame.height * MARK_LINE);
    double side = frame.height - line;
    Point centre = {frame.x + frame.width / 2, frame.y + frame.height / 2 + side * figure->drop};
    Point corners[MOST_CORNERS];
    for (int i = 0; i < figure->corners; i++) {
        double angle = 2 * G_PI * (figure->turn + (double)i / figure->corners);
        double radius = side * (i % 2 ? figure->inner : figure->outer);
        corners[i] = (Point){centre.x + radius * sin(angle), centre.y - radius * cos(angle)};
    }
    ShapeBox shape = {.kind = figure->corners ? SHAPE_POLYGON : SHAPE_ELLIPSE,
                      .points = figure->corners ? corners : NULL,
                      .point_count = figure->corners,
                      .filled = filled || solid,
                      .fill = colour,
                      .stroke = colour,
                      .line = line};
    page_add_shape(page, frame, &shape);
}

void level_marks_put(const Planner *planner, Page *page, Point at, double height, Level level)
{
    for (int i = 0; i < LEVEL_COUNT; i++)
        mark_put(planner, page, (Rect){at.x + i * height * MARK_PITCH, at.y, height, height},
                 i <= (int)level);
}

/* The caller frees it. */
static char *play_address(const Planner *planner, const Place *entry)
{
    const char *url = planner->spec->book.play_url;
    return g_strdup_printf("%.*s#%s", (int)strcspn(url, "#"), url, entry->id);
}

/* The modules along a code of so many bytes, at error correction level M. Encoding it only to
 * learn this would take longer than the rest of the layout. */
static int code_modules(size_t bytes)
{
    static const size_t capacity[] = {14, 26, 42, 62, 84, 106, 122, 152, 180, 213};
    const size_t known = G_N_ELEMENTS(capacity);
    /* Each larger version adds at least as much as the last one here. */
    const size_t step = capacity[known - 1] - capacity[known - 2];
    size_t version = 0;
    while (version < known && bytes > capacity[version])
        version++;
    if (version == known)
        version += (bytes - capacity[known - 1] - 1) / step;
    return QR_FIRST_SIDE + QR_SIDE_STEP * (int)version;
}

double play_code_size(const Planner *planner, const Place *entry)
{
    if (!planner->spec->book.play_url)
        return 0;
    g_autofree char *address = play_address(planner, entry);
    return code_modules(strlen(address)) * PLAY_CODE_MODULE + 2 * PLAY_CODE_QUIET;
}

void play_code_put(const Planner *planner, Page *page, Point at, const Place *entry)
{
    if (!planner->spec->book.play_url)
        return;
    g_autofree char *address = play_address(planner, entry);
    double side = play_code_size(planner, entry) - 2 * PLAY_CODE_QUIET;
    page_add_qr(page, (Rect){at.x + PLAY_CODE_QUIET, at.y + PLAY_CODE_QUIET, side, side}, address);
}
