#include "kinds/book/printer/file.h"

#include "base/words.h"
#include "kinds/book/printer/keys.h"
#include "spec/ini/file.h"
#include "spec/schema.h"

enum { MOST_PAGES = 100000 };

/* A heading has any of these words. Those of one row are alternatives, in the order of its enum. */
enum { ROW_BINDING, ROW_INK, ROW_PAPER, ROWS, MOST_IN_ROW = 3 };
static const char *const WORDS[ROWS][MOST_IN_ROW + 1] = {
    {"paperback", "hardcover"}, {"black", "colour"}, {"white", "cream", "premium"}};

typedef struct {
    PrinterFigures *printer;
    const IniKey *line;
    Report *report;
} LineReader;

static bool read_value(const LineReader *reader, const Key *key, const char *text, void *field)
{
    Error error;
    return value_read(key, text, ".", field, &error) ||
           report_error(reader->report, reader->line->origin, "%s: %s", reader->line->name,
                        error.text);
}

static bool has_room(const LineReader *reader, int count, int most)
{
    return count < most || report_error(reader->report, reader->line->origin,
                                        "a section can have %d of these at most; join some", most);
}

/* gutter to 150 pages = 0.375in */
static void read_step(const LineReader *reader, const char *pages)
{
    static const Key PAGES = {.type = VALUE_NUMBER, .fallback = "150", .min = 1, .max = MOST_PAGES};
    PrinterFigures *printer = reader->printer;
    g_autofree char *number = g_strndup(pages, strcspn(pages, "p"));
    GutterStep step;
    if (read_value(reader, &PAGES, number, &step.pages) &&
        read_value(reader, key_find(printer_keys, "gutter", 0), reader->line->value,
                   &step.margin) &&
        has_room(reader, printer->step_count, PRINTER_MOST_STEPS))
        printer->steps[printer->step_count++] = step;
}

/* pages at 5x8in, 6x9in to 7x10in = 24-828 */
static void read_trims(const LineReader *reader, const char *sizes)
{
    static const Key SIZE = {.type = VALUE_PAGE_SIZE, .fallback = "6x9in"};
    static const Key PAGES = {.type = VALUE_RANGE, .fallback = "24-828", .max = MOST_PAGES};
    PrinterFigures *printer = reader->printer;
    TrimLimit limit;
    if (!read_value(reader, &PAGES, reader->line->value, &limit.pages))
        return;
    /* Between digits, a comma is a decimal point. */
    g_auto(GStrv) items = g_regex_split_simple("(?<![0-9]),|,(?![0-9])", sizes, 0, 0);
    for (char **item = items; *item; item++) {
        g_auto(GStrv) ends = g_strsplit(*item, " to ", 2);
        const char *least = ends[0] ? ends[0] : "", *largest = ends[0] && ends[1] ? ends[1] : least;
        if (!read_value(reader, &SIZE, least, &limit.least) ||
            !read_value(reader, &SIZE, largest, &limit.largest) ||
            !has_room(reader, printer->trim_count, PRINTER_MOST_TRIMS))
            return;
        if (!size_holds(limit.largest, limit.least))
            report_error(reader->report, reader->line->origin,
                         "%s is narrower or lower than %s; write the smaller size first", largest,
                         g_strchug(ends[0]));
        printer->trims[printer->trim_count++] = limit;
    }
}

static void refuse_key(const LineReader *reader)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const Key *key = printer_keys; key->name; key++)
        g_strv_builder_add(builder, key->name);
    g_strv_builder_add_many(builder, "gutter to 150 pages", "pages at 6x9in", NULL);
    g_auto(GStrv) names = g_strv_builder_end(builder);
    g_autofree char *advice = words_advice(reader->line->name, (const char *const *)names);
    report_error(reader->report, reader->line->origin, "a printer has no key \"%s\"; %s",
                 reader->line->name, advice);
}

/* A section's gutters or sizes replace those of the sections above it. */
static void read_section(PrinterFigures *printer, const IniSection *section, Report *report)
{
    static const char STEP[] = "gutter to ", TRIMS[] = "pages at ";
    bool has_steps = false, has_trims = false;
    for (guint i = 0; i < section->keys->len; i++) {
        LineReader reader = {printer, &g_array_index(section->keys, IniKey, i), report};
        g_autofree char *name = g_strdelimit(words_plain(reader.line->name), "_", ' ');
        const Key *key = key_find(printer_keys, name, 0);
        if (g_str_has_prefix(name, "gutter") && !has_steps) {
            printer->step_count = 0;
            has_steps = true;
        } else if (g_str_has_prefix(name, TRIMS) && !has_trims) {
            printer->trim_count = 0;
            has_trims = true;
        }
        if (key)
            read_value(&reader, key, reader.line->value, (char *)printer + key->offset);
        else if (g_str_has_prefix(name, STEP))
            read_step(&reader, name + strlen(STEP));
        else if (g_str_has_prefix(name, TRIMS))
            read_trims(&reader, name + strlen(TRIMS));
        else
            refuse_key(&reader);
    }
}

static bool is_for_order(const IniSection *section, PrinterOrder order, Report *report)
{
    const unsigned ordered[ROWS] = {order.binding, order.ink, order.paper};
    unsigned named[ROWS] = {0};
    g_autofree char *heading = words_plain(section->name);
    g_auto(GStrv) words = g_strsplit_set(heading, " ,", -1);
    for (char **word = words; *word; word++) {
        bool is_known = !**word || g_str_equal(*word, "printer");
        for (int row = 0; row < ROWS; row++) {
            int index = words_find(*word, WORDS[row]);
            named[row] |= index < 0 ? 0 : 1u << index;
            is_known |= index >= 0;
        }
        if (!is_known)
            return report_error(report, section->origin,
                                "a printer's section cannot be named \"%s\"; use printer, or any "
                                "of paperback, hardcover, black, colour, white, cream and premium",
                                *word);
    }
    for (int row = 0; row < ROWS; row++)
        if (named[row] && !(named[row] >> ordered[row] & 1))
            return false;
    return true;
}

/* Whether it makes such a book. The other sections are read too, to show their mistakes now. */
static bool read_sections(PrinterFigures *printer, const GPtrArray *sections, PrinterOrder order,
                          Report *report)
{
    PrinterFigures others = {0};
    for (guint i = 0; i < sections->len; i++)
        read_section(is_for_order(sections->pdata[i], order, report) ? printer : &others,
                     sections->pdata[i], report);
    printer_clear(&others);
    return (printer->trim_count || !others.trim_count) &&
           (order.binding == BINDING_PAPERBACK || printer->cover.hinge > 0);
}

static Ink usual_ink(const GPtrArray *sections, PrinterOrder order)
{
    g_autoptr(Report) unheard = report_new();
    PrinterFigures printer = {0};
    order.ink = INK_BLACK;
    read_sections(&printer, sections, order, unheard);
    printer_clear(&printer);
    return printer.press ? INK_BLACK : INK_COLOUR;
}

bool printer_load(PrinterFigures *printer, const FileSource *files, const char *name,
                  PrinterOrder order, Origin asked, Report *report)
{
    for (const Key *key = printer_keys; key->name; key++)
        if (key->fallback)
            value_read(key, key->fallback, ".", (char *)printer + key->offset, NULL);
    int errors = report_error_count(report);
    g_autofree char *text =
        name ? value_load_named(files, name, "printers", "printer", asked, report) : NULL;
    if (!text)
        return false;
    g_autoptr(GPtrArray) sections = ini_file_parse(text, file_name(name), report);
    if (order.is_ink_open)
        order.ink = usual_ink(sections, order);
    bool is_offered = read_sections(printer, sections, order, report);
    if (report_error_count(report) > errors)
        return false;
    if (sections->len == 0)
        return report_error(report, asked,
                            "%s has no sections; start one with: suguru printer NAME FILE", name);
    if (printer->press && printer->is_screen)
        return report_error(report, asked, "%s cannot have both press and screen; remove one",
                            name);
    if (is_offered)
        return true;
    return report_error(
        report, asked,
        "the rules for %s have no figures for a %s in %s ink on %s paper; choose another printer, "
        "binding, ink or paper, or add the figures to a copy of them: suguru printer NAME FILE",
        printer->name, WORDS[ROW_BINDING][order.binding], WORDS[ROW_INK][order.ink],
        WORDS[ROW_PAPER][order.paper]);
}

void printer_clear(PrinterFigures *printer)
{
    g_clear_pointer(&printer->name, g_free);
    g_clear_pointer(&printer->ink_name, g_free);
}
