#include "render/paint/symbol.h"

/* A symbol is traced about the origin, in a square from -1 to 1. In ems, that square is this wide
 * for a die and for a shape, and its outline this thick. */
static const double DIE_SIDE = 0.87, SHAPE_SIDE = 0.87, OUTLINE = 0.06;
static const double DIE_CORNER = 0.36, PIP_RADIUS = 0.19, PIP_STEP = 0.52;

enum { PIP_PLACES = 9, MOST_CORNERS = 12 };

/* The places of a face's pips, row by row. Those above 6 are a domino's. */
static const char *const FACES[CAGE_MAX_SIZE + 1] = {
    NULL,        "....o....", "..o...o..", "..o.o.o..", "o.o...o.o",
    "o.o.o.o.o", "o.oo.oo.o", "o.ooooo.o", "oooo.oooo", "ooooooooo",
};

static void trace_disc(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
}

static void trace_die(cairo_t *cr)
{
    static const Point CORNERS[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    cairo_new_sub_path(cr);
    for (int i = 0; i < (int)G_N_ELEMENTS(CORNERS); i++)
        cairo_arc(cr, CORNERS[i].x * (1 - DIE_CORNER), CORNERS[i].y * (1 - DIE_CORNER), DIE_CORNER,
                  i * G_PI_2, (i + 1) * G_PI_2);
    cairo_close_path(cr);
}

static void trace_pips(cairo_t *cr, int digit)
{
    for (int i = 0; i < PIP_PLACES; i++) {
        int column = i % 3 - 1, row = i / 3 - 1;
        if (FACES[digit][i] == 'o')
            trace_disc(cr, column * PIP_STEP, row * PIP_STEP, PIP_RADIUS);
    }
}

static void trace_circle(cairo_t *cr)
{
    trace_disc(cr, 0, 0, 0.92);
}

static void trace_moon(cairo_t *cr)
{
    cairo_move_to(cr, 0.62, -0.92);
    cairo_curve_to(cr, -1.25, -1.2, -1.25, 1.2, 0.62, 0.92);
    cairo_curve_to(cr, -0.3, 0.55, -0.3, -0.55, 0.62, -0.92);
}

static void trace_heart(cairo_t *cr)
{
    cairo_move_to(cr, 0, -0.45);
    cairo_curve_to(cr, 0.45, -1.35, 1.9, -0.5, 0, 0.92);
    cairo_curve_to(cr, -1.9, -0.5, -0.45, -1.35, 0, -0.45);
}

/* A child can draw each, and tell it from the rest. From 2 to 5, each has as many points as it
 * stands for. */
static const struct {
    void (*trace)(cairo_t *cr); /* or NULL, for a polygon */
    int count;
    Point corners[MOST_CORNERS];
} SHAPES[CAGE_MAX_SIZE + 1] = {
    [1] = {.trace = trace_circle},
    [2] = {.trace = trace_moon},
    [3] = {NULL, 3, {{0, -0.92}, {1, 0.82}, {-1, 0.82}}},
    [4] = {NULL, 4, {{-0.8, -0.8}, {0.8, -0.8}, {0.8, 0.8}, {-0.8, 0.8}}},
    [5] = {NULL,
           10,
           {{0, -0.98},
            {0.28, -0.31},
            {1.02, -0.24},
            {0.46, 0.24},
            {0.63, 0.96},
            {0, 0.57},
            {-0.63, 0.96},
            {-0.46, 0.24},
            {-1.02, -0.24},
            {-0.28, -0.31}}},
    [6] = {.trace = trace_heart},
    [7] = {NULL,
           12,
           {{-0.3, -0.92},
            {0.3, -0.92},
            {0.3, -0.3},
            {0.92, -0.3},
            {0.92, 0.3},
            {0.3, 0.3},
            {0.3, 0.92},
            {-0.3, 0.92},
            {-0.3, 0.3},
            {-0.92, 0.3},
            {-0.92, -0.3},
            {-0.3, -0.3}}},
    [8] = {NULL, 4, {{0, -1}, {0.68, 0}, {0, 1}, {-0.68, 0}}},
    [9] = {NULL, 6, {{-0.72, -0.9}, {0.72, -0.9}, {0.1, 0}, {0.72, 0.9}, {-0.72, 0.9}, {-0.1, 0}}},
};

static void trace_shape(cairo_t *cr, int digit)
{
    if (SHAPES[digit].trace)
        SHAPES[digit].trace(cr);
    for (int i = 0; i < SHAPES[digit].count; i++)
        cairo_line_to(cr, SHAPES[digit].corners[i].x, SHAPES[digit].corners[i].y);
    cairo_close_path(cr);
}

static char *path_text(const cairo_path_t *path)
{
    static const char COMMANDS[] = {[CAIRO_PATH_MOVE_TO] = 'M',
                                    [CAIRO_PATH_LINE_TO] = 'L',
                                    [CAIRO_PATH_CURVE_TO] = 'C',
                                    [CAIRO_PATH_CLOSE_PATH] = 'Z'};
    GString *text = g_string_new(NULL);
    for (int at = 0; at < path->num_data; at += path->data[at].header.length) {
        const cairo_path_data_t *data = &path->data[at];
        g_string_append_c(text, COMMANDS[data->header.type]);
        for (int i = 1; i < data->header.length; i++)
            g_string_append_printf(text, "%ld %ld ", lround(data[i].point.x),
                                   lround(data[i].point.y));
    }
    return g_string_free(text, FALSE);
}

char *symbol_path(Symbols symbols, int digit, bool pips)
{
    enum { SCALE = 100 };
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, SCALE, SCALE);
    if (symbols == SYMBOLS_DICE && pips)
        trace_pips(cr, digit);
    else if (symbols == SYMBOLS_DICE)
        trace_die(cr);
    else if (!pips)
        trace_shape(cr, digit);
    cairo_identity_matrix(cr);
    cairo_path_t *path = cairo_copy_path(cr);
    char *text = path_text(path);
    cairo_path_destroy(path);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return text;
}

void paint_symbol(const Canvas *canvas, const SymbolStyle *style, int digit, Point centre)
{
    if (style->size <= 0)
        return;
    cairo_t *cr = canvas->cr;
    bool is_die = style->symbols == SYMBOLS_DICE;
    double scale = style->size * (is_die ? DIE_SIDE : SHAPE_SIDE) / 2;
    double line =
        canvas_weight(canvas, fmax(OUTLINE * style->size, canvas->document->rules.min_line));
    centre = canvas_snap(canvas, centre, 0);
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, scale, scale);
    canvas_set_type_ink(canvas, style->colour, style->size);
    cairo_new_path(cr);
    if (is_die)
        trace_die(cr);
    else
        trace_shape(cr, digit);
    cairo_set_line_width(cr, line / scale);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke_preserve(cr);
    if (!style->is_solid)
        cairo_new_path(cr);
    /* The pips of a solid die are holes in it. */
    if (is_die)
        trace_pips(cr, digit);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_fill(cr);
    cairo_restore(cr);
}
