#include "spec/check.h"

#include "base/limits.h"
#include "base/text.h"
#include "spec/sections.h"

static void check_files(const Spec *spec, const Key *keys, const void *base, Report *report)
{
    for (const Key *key = keys; key->name; key++) {
        const void *field = (const char *)base + key->offset;
        if (key->type == VALUE_PATH && *(char *const *)field)
            text_check_path(*(char *const *)field, spec_origin(spec, field), report);
        if (key->type != VALUE_PATHS)
            continue;
        for (char **path = *(char **const *)field; path && *path; path++)
            text_check_path(*path, spec_origin(spec, field), report);
    }
}

static void check_calendar(const Spec *spec, Report *report)
{
    const CalendarKeys *calendar = &spec->calendar;
    bool has_from = spec_is_set(spec, &calendar->from), has_to = spec_is_set(spec, &calendar->to);
    if (!has_from)
        report_error(report, spec_origin(spec, &calendar->to),
                     "a newspaper needs a first date; under [calendar], add from = 2027-01-04");
    if (!has_to)
        report_error(report, spec_origin(spec, &calendar->from),
                     "a newspaper needs a last date; under [calendar], add to = 2027-01-31");
    if (!calendar->from || !calendar->to)
        return;
    if (calendar->to < calendar->from)
        report_error(report, spec_origin(spec, &calendar->to),
                     "the dates are reversed: \"to\" is before \"from\"; swap them, or check the "
                     "years");
    else if (calendar->to - calendar->from >= LIMIT_CALENDAR_DAYS)
        report_error(report, spec_origin(spec, &calendar->to),
                     "the calendar has %u days, and the limit is %d; check the years, or build it "
                     "in parts",
                     calendar->to - calendar->from + 1, LIMIT_CALENDAR_DAYS);
}

static void check_class(const Spec *spec, Report *report)
{
    const ClassKeys *class = &spec->class;
    bool has_pupils = spec_is_set(spec, &class->pupils);
    if (has_pupils == spec_is_set(spec, &class->roster))
        report_error(report, spec_origin(spec, &class->roster), "%s",
                     has_pupils ? "pupils and roster both say who gets a sheet; remove one of them"
                                : "worksheets need a class; under [class], add pupils = 28 or "
                                  "roster = names.csv");
}

static void check_total(const Spec *spec, Report *report)
{
    int64_t total = 0;
    const ClassKeys *class = &spec->class;
    int copies = class->same_puzzles ? 1 : MAX(class->pupils, 1);
    if (class->versions)
        copies = MIN(copies, class->versions);
    for (unsigned i = 0; i < spec->chapters->len && total <= LIMIT_PUZZLES; i++) {
        const Chapter *chapter = spec->chapters->pdata[i];
        total += (int64_t)chapter->count * copies;
        if (total > LIMIT_PUZZLES)
            report_error(report, spec_origin(spec, &chapter->count),
                         "this makes %" G_GINT64_FORMAT " puzzles, and the limit for one build is "
                         "%d; lower count, or build in parts",
                         total, LIMIT_PUZZLES);
    }
}

/* A template may hold such a key for the jobs that need it. */
static void warn_if_idle(const Spec *spec, const void *field, const char *cause, Report *report)
{
    Origin origin = spec_origin(spec, field);
    if (origin.line && g_str_equal(origin.file, text_name(spec->path)))
        report_warning(report, origin, "this line has no effect: %s", cause);
}

static void check_idle_keys(const Spec *spec, Report *report)
{
    static const char NO_PNG[] = "no PNG is written; add png to formats";
    if (!(spec->output.formats & FORMAT_PNG)) {
        warn_if_idle(spec, &spec->output.dpi, NO_PNG, report);
        warn_if_idle(spec, &spec->output.png, NO_PNG, report);
    }
    if (spec->answers.place == ANSWERS_NONE)
        warn_if_idle(spec, &spec->answers.per_page, "no answers are printed; change place", report);
}

void spec_check(const Spec *spec, Report *report)
{
    for (const Section *section = spec_sections; section->name; section++)
        check_files(spec, section->keys, (const char *)spec + section->offset, report);
    for (unsigned i = 0; i < spec->chapters->len; i++)
        check_files(spec, chapter_keys, spec->chapters->pdata[i], report);
    check_total(spec, report);
    check_idle_keys(spec, report);

    if (spec->book.kind == KIND_NEWSPAPER)
        check_calendar(spec, report);
    else if (spec->output.formats & (FORMAT_EPS | FORMAT_SVG))
        report_error(report, spec_origin(spec, &spec->output.formats),
                     "eps and svg are for newspaper panels; a %s comes as pdf, png or html",
                     kind_names[spec->book.kind]);
    if (spec->book.kind == KIND_WORKSHEET)
        check_class(spec, report);
}
