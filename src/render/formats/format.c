#include "render/formats/format.h"

#include "base/words.h"

#define FORMATS(ROW) ROW(pdf) ROW(png) ROW(eps) ROW(svg) ROW(html) ROW(json)

#define DECLARE(name) extern const Format name##_format;
FORMATS(DECLARE)

#define LIST(name) &name##_format,
const Format *const formats[] = {FORMATS(LIST) NULL};

const Format *format_named(const char *name)
{
    const Format *const *row = formats;
    while (*row && !g_str_equal((*row)->name, name))
        row++;
    return *row;
}

bool format_is_asked(const Format *format, const Spec *spec)
{
    for (int i = 0; formats[i]; i++)
        if (formats[i] == format)
            return spec->output.formats >> i & 1;
    return false;
}

bool format_takes_pages(const Format *format, const Spec *spec, const Document *document)
{
    return (format->uses & document->page_use) && format_is_asked(format, spec);
}

unsigned formats_wanted(const Spec *spec)
{
    unsigned uses = 0;
    for (const Format *const *row = formats; *row; row++)
        uses |= format_is_asked(*row, spec) ? (*row)->uses : 0;
    return uses;
}

bool formats_check(const Spec *spec, unsigned uses, Report *report)
{
    const char *suited[G_N_ELEMENTS(formats)] = {0}, *refused[G_N_ELEMENTS(formats)] = {0};
    int suited_count = 0, refused_count = 0;
    for (const Format *const *row = formats; *row; row++) {
        const Format *format = *row;
        bool is_asked = format_is_asked(format, spec);
        if (!is_asked && format->warn_without)
            format->warn_without(spec, report);
        if (!format->uses || (format->uses & uses))
            suited[suited_count++] = format->name;
        else if (is_asked)
            refused[refused_count++] = format->name;
    }
    if (refused_count == 0)
        return true;
    g_autofree char *wrong = words_list(refused), *right = words_list(suited);
    return report_error(report, spec_origin(spec, &spec->output.formats),
                        "a %s cannot be written as %s; choose from %s", spec->kind->name, wrong,
                        right);
}
