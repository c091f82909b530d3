#include "spec/check.h"

#include <errno.h>

#include "base/limits.h"
#include "base/wildcard.h"
#include "spec/fields.h"

typedef struct {
    const Spec *spec;
    Report *report;
} FileCheck;

/* People name a book by its folder, its spec or its PDF. Returns the folder that would then have
 * its table, for the caller to free. */
static char *folder_of_book(const char *path)
{
    if (g_str_has_suffix(path, ".pdf"))
        return g_path_get_dirname(path);
    return g_str_has_suffix(path, ".ini") ? spec_default_folder(path) : g_strdup(path);
}

static bool check_table(const FileSource *files, const char *path, Origin asked, Report *report)
{
    g_autofree char *folder = folder_of_book(path);
    g_autofree char *table = g_build_filename(folder, RECORD_NAME, NULL);
    bool may_be_book = !g_str_equal(folder, path) || files->probe(files->context, path) == EISDIR;
    if (may_be_book && files->probe(files->context, table) == 0)
        return report_error(report, asked, "\"%s\" is not a table of puzzles; did you mean \"%s\"?",
                            path, table);
    return file_check(files, path, asked, report);
}

static void check_files(void *context, const Key *key, const void *field)
{
    const FileCheck *check = context;
    const Spec *spec = check->spec;
    if ((key->type == VALUE_PATH || key->type == VALUE_PICTURE) && *(char *const *)field)
        (field == &spec->book.keep ? check_table : file_check)(
            spec->files, *(char *const *)field, spec_origin(spec, field), check->report);
    if (key->type != VALUE_PATHS)
        return;
    for (char **path = *(char **const *)field; path && *path; path++) {
        g_auto(Matches) matches = {0};
        Origin origin = spec_origin(spec, field);
        if (wildcard_expand(spec->files, *path, &matches, origin, check->report) &&
            !matches.is_wild)
            check_table(spec->files, *path, origin, check->report);
    }
}

void spec_check(const Spec *spec, Report *report)
{
    spec_visit(spec, check_files, &(FileCheck){spec, report});
    if (spec->answers.place.value == ANSWERS_NONE)
        spec_warn_if_idle(spec, &spec->answers.per_page, "no answers are printed; change place",
                          report);
}

void spec_settle_margin(Spec *spec, Size sheet, double unprintable, Report *report)
{
    /* A border is stretched with the page, and few are wider than this share of it. */
    static const double BORDER_SHARE = 0.075;
    PageKeys *page = &spec->page;
    bool has_border = page->background && page->background_fit == BACKGROUND_BORDER;
    double border = has_border ? BORDER_SHARE * fmin(sheet.width, sheet.height) : 0;
    page->margin.value = auto_at_least(page->margin, unprintable + border);
    if (!page->background)
        spec_warn_if_idle(spec, &page->background_fit, "there is no background; name a picture",
                          report);
}

void spec_settle_ink(Spec *spec, Ink usual, Report *report)
{
    if (!spec->output.ink.automatic)
        return;
    spec->output.ink.value = usual;
    const StyleKeys *style = &spec->style;
    const Colour *colours[] = {&style->accent_colour, &style->line_colour, &style->answer_colour};
    for (size_t i = 0; usual == INK_BLACK && i < G_N_ELEMENTS(colours); i++)
        if (!colour_is_grey(*colours[i]) && origins_is_users(spec->origins, colours[i]))
            report_warning(report, spec_origin(spec, colours[i]),
                           "this colour prints as grey; under [output], add ink = colour to keep "
                           "it, or ink = black if grey is what you want");
}

bool spec_has(const Spec *spec, const void *field)
{
    return origins_has(spec->origins, field);
}

void spec_check_total(const Spec *spec, int copies, Report *report)
{
    int64_t total = 0;
    for (unsigned i = 0; i < spec->chapters->len && total <= LIMIT_PUZZLES; i++) {
        const Chapter *chapter = spec_chapter(spec, i);
        total += (int64_t)chapter->count * copies;
        if (total > LIMIT_PUZZLES)
            report_error(report, spec_origin(spec, &chapter->count),
                         "this makes %" G_GINT64_FORMAT " puzzles, and the limit for one build is "
                         "%d; lower count, or build in parts",
                         total, LIMIT_PUZZLES);
    }
}

void spec_warn_if_idle(const Spec *spec, const void *field, const char *cause, Report *report)
{
    Origin origin = spec_origin(spec, field);
    if (origin.line && g_str_equal(origin.file, file_name(spec->path)) &&
        !origins_is_shared(spec->origins, field))
        report_warning(report, origin, "this line has no effect: %s", cause);
}
