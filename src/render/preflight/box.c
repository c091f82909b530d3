#include "render/preflight/box.h"

#include "base/words.h"
#include "render/paint/grid.h"
#include "render/paint/paint.h"
#include "render/paint/picture.h"
#include "render/paint/qr.h"
#include "render/paint/shape.h"
#include "render/preflight/overlap.h"

/* Tints that differ by less than this are the same in 8 bits. */
#define TINT_STEP (1 / 255.0)

/* Below this a phone's camera cannot tell the modules of a QR code apart. */
#define MIN_QR_MODULE (0.25 * MM)

/* How much heavier than the inner lines a cage's outline must be, and the lightest that a grid's
 * outlines and digits may be. */
#define LEAST_WALL_CONTRAST 1.5
#define PALEST_INK 0.75

enum { EXCERPT_LENGTH = 30 };

/* A box, as it lands on the printed page. */
typedef struct {
    const Inspection *inspection;
    const PrintRules *rules;
    const Page *page; /* that holds the box: not the printed one inside a BOX_PAGE */
    const Box *box;
    cairo_matrix_t matrix;
    double scale;
    bool bleeds;
    const char *setting; /* the box's own, or that of a BOX_PAGE around it; or NULL */
} Subject;

#define BREACH(subject, ...)                                                                       \
    breach((subject)->inspection->breaches, (subject)->inspection->place, __VA_ARGS__)

static const char *authority(const Subject *subject)
{
    return subject->rules->authority ? subject->rules->authority : "this design";
}

static const char *blamed(const Subject *subject, const char *usual)
{
    return subject->setting ? subject->setting : usual;
}

static const char *room_setting(const Subject *subject)
{
    const char *usual = subject->rules->room_setting;
    return blamed(subject, usual ? usual : "page.size");
}

static const char *margin_setting(const Subject *subject)
{
    const char *usual = subject->rules->margin_setting;
    return blamed(subject, usual ? usual : "page.margin");
}

/* The start of a text, on one line. The caller frees it. */
static char *excerpt(const char *text)
{
    g_autofree char *start =
        g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), EXCERPT_LENGTH));
    for (char *at = start; *at; at++)
        *at = g_ascii_iscntrl(*at) ? ' ' : *at;
    return g_strdup_printf("\"%s%s\"", start, text[strlen(start)] ? "..." : "");
}

static void check_margins(const Subject *subject, Rect ink, const char *what)
{
    if (subject->bleeds)
        return;
    PagePlace place = subject->inspection->place;
    Rect safe = ((const Page *)place.document->pages->pdata[place.index])->safe;
    ink = rect_transformed(ink, &subject->matrix);
    const struct {
        const char *side;
        double over;
    } sides[] = {
        {"left", safe.x - ink.x},
        {"right", ink.x + ink.width - safe.x - safe.width},
        {"top", safe.y - ink.y},
        {"bottom", ink.y + ink.height - safe.y - safe.height},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        if (sides[i].over > HAIR)
            BREACH(subject, "margin", margin_setting(subject),
                   "%s reaches %.1f mm past the %s margin that %s needs; change", what,
                   ceil(sides[i].over / MM * 10) / 10, sides[i].side, authority(subject));
}

static void check_type(const Subject *subject, double size, const char *what, const char *setting)
{
    size *= subject->scale;
    if (size < subject->rules->min_type - HAIR)
        BREACH(subject, "type", setting,
               "%s would be %.3g pt, and %s needs %.3g pt or more; change", what, size,
               authority(subject), subject->rules->min_type);
}

static void check_line(const Subject *subject, double weight, const char *setting)
{
    weight *= subject->scale;
    if (weight > 0 && weight < subject->rules->min_line - HAIR)
        BREACH(subject, "line", setting,
               "a line would be %.3g pt thick, and %s needs %.3g pt or more; change", weight,
               authority(subject), subject->rules->min_line);
}

static void check_faintness(const Subject *subject, Colour colour, const char *setting)
{
    double tint = 1 - colour_lightness(colour);
    bool black_ink = subject->inspection->place.document->grey || colour_is_grey(colour);
    if (black_ink && !subject->rules->min_tint_is_advice && tint > TINT_STEP &&
        tint < subject->rules->min_tint - TINT_STEP)
        BREACH(subject, "faint", setting,
               "a tint would be %.0f%% grey, and %s needs %.0f%% or more; change", tint * 100,
               authority(subject), subject->rules->min_tint * 100);
}

/* Pale type on a dark ground is not "type on a tint". */
static void check_ground(const Subject *subject, Colour type, Colour ground, const char *setting)
{
    double tint = 1 - colour_lightness(ground), most = subject->rules->max_tint;
    if (most > 0 && tint > most + TINT_STEP && colour_lightness(type) < colour_lightness(ground))
        BREACH(subject, "ground", setting,
               "type would stand on a %.0f%% tint, and %s needs %.0f%% or less; change", tint * 100,
               authority(subject), most * 100);
}

typedef struct {
    gunichar character;
    const void *field;
} TextSearch;

static void search_text(void *context, const Key *key, const void *field)
{
    TextSearch *search = context;
    const char *text = key->type == VALUE_TEXT ? *(char *const *)field : NULL;
    if (!search->field && text && g_utf8_strchr(text, -1, search->character))
        search->field = field;
}

/* The line of the spec whose text has this character, or NOWHERE. */
static Origin origin_of(const Spec *spec, gunichar character)
{
    TextSearch search = {character, NULL};
    spec_visit(spec, search_text, &search);
    return search.field ? spec_origin(spec, search.field) : NOWHERE;
}

/* What gets a character into print. */
static const char *font_advice(gunichar missing)
{
    if (words_is_east_asian(missing))
        return "install Noto Sans CJK (the package fonts-noto-cjk)";
    return "remove that character, install a font that has it (colour emoji do not print)";
}

static void report_missing(const Subject *subject, gunichar missing, const char *quoted)
{
    const Spec *spec = subject->inspection->tools->spec;
    char *const *key = font_key(spec, subject->box->text.style.font);
    const char *setting = key == &spec->style.heading_font ? "style.heading_font"
                          : key == &spec->style.digit_font ? "style.digit_font"
                          : key == &spec->style.cover_font ? "style.cover_font"
                                                           : "style.font";
    g_autoptr(GString) name = g_string_new(NULL);
    g_string_printf(name, "U+%04X", missing);
    if (g_unichar_isgraph(missing))
        g_string_append_c(g_string_append_unichar(g_string_append(name, " ("), missing), ')');
    breach_at(subject->inspection->breaches, subject->inspection->place, origin_of(spec, missing),
              name->str, setting, "no font has a printable %s, in %s; %s, or change", name->str,
              quoted, font_advice(missing));
}

static bool inspect_text(const Subject *subject)
{
    const Box *box = subject->box;
    const TextStyle *style = &box->text.style;
    SetText set =
        typeset(subject->inspection->tools->typesetter, style, box->text.text, box->rect.width);
    if (rect_is_empty(set.ink) && !set.missing)
        return false;
    g_autofree char *quoted = excerpt(box->text.text);
    if (set.missing)
        report_missing(subject, set.missing, quoted);
    Rect ink = rect_moved(set.ink, box->rect.x, box->rect.y);
    check_margins(subject, ink, quoted);
    check_type(subject, style->size, quoted, blamed(subject, "style.min_type"));
    check_faintness(subject, style->colour, "style.accent_colour");
    check_ground(subject, style->colour, page_backdrop(subject->page, box, rect_centre(ink)),
                 "style.accent_colour");
    return true;
}

/* Pale ink shows well in a grid whose cells are all dark. */
static bool is_too_pale(const GridBox *grid, Colour ink)
{
    double lightest = 0;
    for (int cell = 0; cell < puzzle_area(grid->puzzle); cell++) {
        CellMarks marks = grid_cell_marks(grid, cell);
        if (grid->puzzle->cage[cell] != HOLE)
            lightest = fmax(lightest, marks.filled ? colour_lightness(marks.fill) : 1);
    }
    return colour_lightness(ink) > PALEST_INK && lightest > PALEST_INK;
}

/* A puzzle whose cages cannot be made out cannot be solved. */
static void check_legibility(const Subject *subject, bool solved)
{
    const GridStyle *style = &subject->box->grid->style;
    if (style->cage_line < LEAST_WALL_CONTRAST * style->cell_line - HAIR)
        BREACH(subject, "walls", "style.cage_line",
               "cage outlines of %.2g pt cannot be told from inner lines of %.2g pt; raise",
               style->cage_line, style->cell_line);
    if (is_too_pale(subject->box->grid, style->cage_colour))
        BREACH(subject, "pale", "style.line_colour",
               "the cage outlines would be too pale to see; darken");
    if (solved && is_too_pale(subject->box->grid, style->solved_colour))
        BREACH(subject, "pale", "style.answer_colour",
               "the solved digits would be too pale to read; darken");
}

static void inspect_grid(const Subject *subject)
{
    const Box *box = subject->box;
    const GridStyle *style = &box->grid->style;
    bool digits = false, solved = false, candidates = false, letters = false;
    for (int cell = 0; cell < puzzle_area(box->grid->puzzle); cell++) {
        CellMarks marks = grid_cell_marks(box->grid, cell);
        digits |= marks.digit > 0;
        solved |= marks.digit > 0 && !box->grid->puzzle->given[cell];
        candidates |= marks.pencil || marks.struck;
        letters |= marks.letter != '\0';
        if (marks.filled)
            check_faintness(subject, marks.fill, "style.accent_colour");
        if (marks.filled && (marks.digit || marks.letter || marks.pencil || marks.struck))
            check_ground(subject, style->given_colour, marks.fill, "style.accent_colour");
    }
    check_margins(subject, box->rect, "a grid");
    if (digits)
        check_type(subject, grid_digit_size(box->rect, box->grid), "a grid's digits",
                   room_setting(subject));
    if (digits)
        check_legibility(subject, solved);
    if (candidates)
        check_type(subject, grid_pencil_size(box->rect, box->grid), "pencil marks",
                   room_setting(subject));
    if (letters)
        check_type(subject, style->letter_size, "the letters in a grid", room_setting(subject));
    check_line(subject, style->cage_line, "style.cage_line");
    check_line(subject, style->cell_line, "style.cell_line");
    check_faintness(subject, style->cage_colour, "style.line_colour");
    check_faintness(subject, style->cell_colour, "style.line_colour");
    if (solved || candidates)
        check_faintness(subject, style->solved_colour, "style.answer_colour");
    check_faintness(subject, style->tint, "style.cage_tint");
    check_ground(subject, style->given_colour, style->tint, "style.cage_tint");
}

static bool inspect_shape(const Subject *subject)
{
    const ShapeBox *shape = &subject->box->shape;
    Rect ink = shape_ink(subject->box->rect, shape);
    if (rect_is_empty(ink))
        return false;
    check_margins(subject, ink, "a line or ornament");
    check_line(subject, shape->line, blamed(subject, "style.cell_line"));
    if (shape->filled)
        check_faintness(subject, shape->fill, "style.accent_colour");
    if (shape->line > 0)
        check_faintness(subject, shape->stroke, "style.accent_colour");
    return true;
}

static void inspect_picture(const Subject *subject)
{
    const Inspection *inspection = subject->inspection;
    const Box *box = subject->box;
    const Picture *picture = gallery_find(inspection->tools->gallery, box->image.path);
    if (!picture) {
        BREACH(subject, "picture", blamed(subject, "book.logo"),
               "the picture %s is not one that the spec names; change", box->image.path);
        return;
    }
    Rect whole = picture_bounds(picture, box);
    check_margins(subject, box->image.crop ? box->rect : whole, "a picture");
    Size printed = {whole.width * subject->scale, whole.height * subject->scale};
    sharpness_note(inspection->sharpness, box->image.path, picture, printed, inspection->place);
}

static bool is_web_address(const char *url)
{
    g_autoptr(GUri) uri = g_uri_parse(url, G_URI_FLAGS_NONE, NULL);
    const char *host = uri ? g_uri_get_host(uri) : NULL;
    return host && *host && !strchr(url, ' ') &&
           g_strv_contains((const char *[]){"http", "https", NULL}, g_uri_get_scheme(uri));
}

static void inspect_qr(const Subject *subject)
{
    Rect square = rect_fitted(subject->box->rect, 1, 1, false);
    int modules = qr_modules(subject->box->url);
    check_margins(subject, square, "a QR code");
    if (!is_web_address(subject->box->url))
        BREACH(subject, "address", "book.play_url",
               "a QR code opens a page only if its address starts with https:// or http:// and "
               "has no spaces; correct");
    double scale = subject->inspection->place.document->is_proof ? 1 : subject->scale;
    if (modules == 0 || square.width * scale / modules < MIN_QR_MODULE)
        BREACH(subject, "qr", "book.play_url", "a QR code would be too fine to scan; shorten");
}

static bool inspect_page(const Subject *outer, const Page *page);

static bool inspect_box(Subject *subject)
{
    const Box *box = subject->box;
    switch (box->kind) {
    case BOX_TEXT:
        return inspect_text(subject);
    case BOX_SHAPE:
        return inspect_shape(subject);
    case BOX_GRID:
        inspect_grid(subject);
        return true;
    case BOX_IMAGE:
        inspect_picture(subject);
        return true;
    case BOX_QR:
        inspect_qr(subject);
        return true;
    case BOX_PAGE: {
        cairo_matrix_t inner = inner_page_matrix(box);
        cairo_matrix_multiply(&subject->matrix, &inner, &subject->matrix);
        subject->scale *= inner.xx;
        return inspect_page(subject, box->page);
    }
    default:
        return false;
    }
}

static bool inspect_page(const Subject *outer, const Page *page)
{
    bool inked = false;
    for (guint i = 0; i < page->box_count; i++) {
        Subject subject = *outer;
        subject.page = page;
        subject.box = &page->boxes[i];
        subject.bleeds |= subject.box->bleeds;
        subject.setting = blamed(outer, subject.box->setting);
        cairo_matrix_t own = box_matrix(subject.box);
        cairo_matrix_multiply(&subject.matrix, &own, &outer->matrix);
        inked |= inspect_box(&subject);
    }
    return inked;
}

/* The caller frees it. */
static char *describe(const Box *box)
{
    static const char *const NAMES[] = {[BOX_GRID] = "a grid",
                                        [BOX_SHAPE] = "a line or ornament",
                                        [BOX_IMAGE] = "a picture",
                                        [BOX_QR] = "a QR code",
                                        [BOX_PAGE] = "a page"};
    return box->kind == BOX_TEXT ? excerpt(box->text.text) : g_strdup(NAMES[box->kind]);
}

/* What overflows usually overlaps too, and one message is enough. */
static void check_room(Subject subject, const Page *page)
{
    const Box *pair[2];
    if (page->overflow.length > 0) {
        subject.setting = page->overflow.setting;
        g_autofree char *quoted = page->overflow.text ? excerpt(page->overflow.text) : NULL;
        BREACH(&subject, "overflow", room_setting(&subject),
               "%s%s needs %.1f mm more room than it has; change", quoted ? "the part with " : "",
               quoted ? quoted : "a drawing", ceil(page->overflow.length / MM * 10) / 10);
    } else if (overlap_find(subject.inspection->tools->typesetter, page, pair)) {
        subject.setting = pair[1]->setting ? pair[1]->setting : pair[0]->setting;
        g_autofree char *lower = describe(pair[0]), *upper = describe(pair[1]);
        BREACH(&subject, "overlap", room_setting(&subject), "%s would be printed over %s; change",
               upper, lower);
    }
}

bool inspect_boxes(const Inspection *inspection)
{
    const Document *document = inspection->place.document;
    const Page *page = document->pages->pdata[inspection->place.index];
    Subject whole = {inspection, &document->rules, .scale = 1};
    cairo_matrix_init_identity(&whole.matrix);
    check_room(whole, page);
    return inspect_page(&whole, page);
}
