#include "render/formats/format.h"

#include "spec/check.h"

const Format *const formats[] = {&(const Format){"pdf", USE_DOCUMENT | USE_ARTWORK},
                                 &(const Format){"png", USE_PICTURE | USE_ARTWORK},
                                 &(const Format){"eps", USE_ARTWORK},
                                 &(const Format){"svg", USE_ARTWORK},
                                 &(const Format){"html", 0},
                                 NULL};

unsigned formats_wanted(const Spec *spec)
{
    unsigned uses = 0;
    for (int i = 0; formats[i]; i++)
        uses |= spec->output.formats >> i & 1 ? formats[i]->uses : 0;
    return uses;
}

unsigned formats_of_pages(const Spec *spec, const Document *document)
{
    unsigned bits = 0;
    for (int i = 0; formats[i]; i++)
        bits |= formats[i]->uses & document->page_use ? 1u << i : 0;
    return bits & spec->output.formats;
}

bool formats_check(const Spec *spec, unsigned uses, Report *report)
{
    static const char NO_PNG[] = "no PNG is written; add png to formats";
    if (!(spec->output.formats & FORMAT_PNG)) {
        spec_warn_if_idle(spec, &spec->output.dpi, NO_PNG, report);
        spec_warn_if_idle(spec, &spec->output.png, NO_PNG, report);
    }
    if (spec->book.play_url && !(spec->output.formats & FORMAT_HTML))
        report_warning(report, spec_origin(spec, &spec->book.play_url),
                       "the QR codes open play.html, which this build does not write; add html to "
                       "output.formats, and upload that file");
    return (uses & USE_ARTWORK) || !(spec->output.formats & (FORMAT_EPS | FORMAT_SVG)) ||
           report_error(report, spec_origin(spec, &spec->output.formats),
                        "eps and svg are for newspaper panels; a %s comes as pdf, png or html",
                        spec->kind->name);
}
