/* Specs with their templates and --set, and the files of languages and printers. A first line of
 * --set=... is a flag. */
#include <errno.h>

#include "fuzz/fuzz.h"
#include "kinds/book/printer/file.h"
#include "spec/language_file.h"
#include "support/specs.h"

#define FLAG "--set="

/* A spec can open no real file. Each made-up one is a shape, or a template that builds on the one
 * whose name is a letter shorter. */
static int probe(G_GNUC_UNUSED void *context, const char *path)
{
    g_assert(!g_str_equal(path, "-"));
    return *path && !strchr(path, '?') ? 0 : ENOENT;
}

static int make_up(void *context, const char *path, G_GNUC_UNUSED size_t most, GBytes **bytes)
{
    if (probe(context, path) != 0)
        return ENOENT;
    char *text =
        g_str_has_suffix(path, ".txt")
            ? g_strdup("#...#\n.....\n.....\n#...#\n")
            : g_strdup_printf("[book]\ntemplate = %s\n[easy]\nsize = 4\n", g_utf8_next_char(path));
    *bytes = g_bytes_new_take(text, strlen(text));
    return 0;
}

static const FileSource MADE_UP = {.probe = probe, .read = make_up};

static void read_language(const char *text, Report *report)
{
    g_autoptr(Language) language = language_parse(text, "mine.ini", "{day}", report);
    fuzz_check_report(report, language != NULL);
    if (!language)
        return;
    GDate date = {0};
    g_date_set_dmy(&date, 1, G_DATE_MARCH, 2027);
    g_autofree char *day = language_date(language, "date.full", &date);
    g_autofree char *list =
        language_list(language, "list.and", (const char *const[]){day, "{last}", "c", NULL});
    g_assert(g_utf8_validate(list, -1, NULL));
}

static int hand_over(void *text, G_GNUC_UNUSED const char *path, G_GNUC_UNUSED size_t most,
                     GBytes **bytes)
{
    *bytes = g_bytes_new(text, strlen(text));
    return 0;
}

static void read_printer(const char *text, Report *report)
{
    FileSource files = {.context = (char *)text, .probe = probe, .read = hand_over};
    size_t dice = strlen(text);
    PrinterOrder order = {dice % 2, dice / 2 % 2, dice / 4 % 2, dice / 8 % 3};
    PrinterFigures printer = {0};
    bool is_read = printer_load(&printer, &files, "mine.ini", order, NOWHERE, report);
    fuzz_check_report(report, is_read);
    if (is_read) {
        g_assert(printer.name && printer_gutter(&printer, 200) >= 0);
        if (!printer_pages(&printer, (Size){6 * INCH, 9 * INCH}))
            g_free(printer_trim_list(&printer));
    }
    printer_clear(&printer);
}

static void read_spec(const char *text, Report *report)
{
    g_autofree char *setting = NULL;
    if (g_str_has_prefix(text, FLAG)) {
        text += strlen(FLAG);
        setting = g_strndup(text, strcspn(text, "\n"));
        text += strlen(setting);
    }
    g_autoptr(Spec) spec = spec_read(&(SpecInput){specs_schema(), &MADE_UP, "spec.ini", text,
                                                  (const char *const[]){setting, NULL}, NULL},
                                     report);
    fuzz_check_report(report, spec != NULL);
    for (unsigned i = 0; spec && i < spec->chapters->len; i++) {
        const Chapter *chapter = spec->chapters->pdata[i];
        g_assert(spec->book.title && chapter->heading);
        g_assert(chapter->file || (chapter->count > 0 && recipe_check(&chapter->recipe, NULL)));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_decode(data, size);
    g_autoptr(Report) report = report_new();
    if (text && g_str_has_prefix(text, "[language]"))
        read_language(text, report);
    else if (text && g_str_has_prefix(text, "[printer]"))
        read_printer(text, report);
    else if (text)
        read_spec(text, report);
    return 0;
}
