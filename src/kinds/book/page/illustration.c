#include "kinds/book/page/illustration.h"

#include "parts/exhibit.h"
#include "parts/marks.h"

/* In ems. */
static const double NARROWEST_TEXT = 11, BETWEEN_WORDS = 0.4, MARK_HEIGHT = 0.8;
static const double TITLE_KEEPS = 4;

static Exhibit exhibit_of(const Book *book, const Illustration *illustration)
{
    double gap = ILLUSTRATION_GAP * book->em;
    return (Exhibit){.picture = illustration->picture,
                     .width = prose_width(book),
                     .least_words = NARROWEST_TEXT * book->em,
                     .gap = {gap, gap},
                     .align = ALIGN_CENTRE};
}

static const Frame *title_frame(const Book *book, const Illustration *illustration, double width)
{
    Size row = {width, MARK_HEIGHT * book->em};
    return frame_column((Stack){.gap = BETWEEN_WORDS * book->em},
                        FRAMES(marks_frame(book->planner, row, illustration->marks),
                               frame_text(book->layout, book->style.subheading, illustration->title,
                                          (TextFit){.width = width})));
}

static const Frame *whole_frame(const Book *book, const Illustration *illustration)
{
    Exhibit exhibit = exhibit_of(book, illustration);
    TextFit fit = {.width = exhibit_words_width(&exhibit)};
    return exhibit_frame(
        &exhibit,
        frame_column(
            (Stack){.gap = BETWEEN_WORDS * book->em},
            FRAMES(title_frame(book, illustration, fit.width),
                   frame_text(book->layout, book->style.body, illustration->text, fit),
                   frame_text(book->layout, book->style.note, illustration->example, fit))));
}

bool illustration_is_beside(const Book *book, const Illustration *illustration)
{
    Exhibit exhibit = exhibit_of(book, illustration);
    return exhibit_is_beside(&exhibit) && frame_fits(whole_frame(book, illustration), book->body);
}

double illustrations_height(const Book *book, const Illustration *illustrations, int count)
{
    double height = (count - 1) * ILLUSTRATION_GAP * book->em;
    for (int i = 0; i < count; i++)
        height += whole_frame(book, &illustrations[i])->height;
    return height;
}

void illustration_add(const Book *book, Flow *flow, const Illustration *illustration)
{
    Exhibit exhibit = exhibit_of(book, illustration);
    const Frame *whole = whole_frame(book, illustration);
    if (illustration_is_beside(book, illustration)) {
        flow_add(flow, whole);
        flow_space(flow, exhibit.gap.height);
        return;
    }
    /* In this form it can run over the foot of a page. */
    const Frame *title = title_frame(book, illustration, exhibit.width);
    bool fits_a_page = frame_fits(whole, book->body);
    flow_keep(flow, fits_a_page ? whole->height : frame_depth(title) + TITLE_KEEPS * book->em);
    flow_add(flow, title);
    flow_space(flow, PARAGRAPH_GAP * book->em);
    prose_paragraph(book, flow, book->style.body, illustration->text);
    /* The example names cells of the picture, so the two share a page if they can. */
    const Frame *example = frame_text(book->layout, book->style.note, illustration->example,
                                      (TextFit){.width = exhibit.width});
    double both = exhibit.picture->height + exhibit.gap.height / 2 + frame_depth(example);
    if (example && both <= book->body.height)
        flow_keep(flow, both);
    flow_add(flow, frame_align(exhibit.picture, (Size){exhibit.width, 0}, ALIGN_CENTRE, ALIGN_TOP));
    flow_space(flow, exhibit.gap.height / 2);
    prose_paragraph(book, flow, book->style.note, illustration->example);
    flow_space(flow, exhibit.gap.height / 2);
}

bool illustrations_refuse(const Book *book, const char *setting)
{
    return report_error(book->planner->report, spec_origin_named(book->spec, setting),
                        "the diagrams do not fit the page in type of %g pt; choose a larger "
                        "page.size, or set %s = no",
                        book->theme->rules.min_type, setting);
}
