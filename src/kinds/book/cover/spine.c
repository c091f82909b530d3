/* The spine of a cover, and the words along it. */
#include "kinds/book/cover/cover.h"
#include "layout/leaf.h"
#include "layout/text.h"

/* In the cover's units. */
static const double LARGEST_TYPE = 4.6;
/* In ems: the ink of a line from its accents to its tails, and how far down its baseline is. */
static const double LINE_INK = 1.2, LINE_ASCENT = 0.94;
static const double AUTHOR_SCALE = 0.7, GAP = 2;

/* A spine has room for one line only. */
static const char *on_one_line(const Planner *planner, const char *text)
{
    return text ? planner_keep(planner, g_strdelimit(g_strdup(text), "\n", ' ')) : NULL;
}

/* A line turned along the spine, and aligned in `length` of it in the direction of reading. */
static const Frame *along(const Cover *cover, Size spine, double length, TextStyle style,
                          const char *text, Align align)
{
    const Frame *line = frame_text(cover->planner->layout, style, text, (TextFit){0});
    if (!line)
        return NULL;
    double sense = cover->keys->spine_text.value == SPINE_UP ? -1 : 1;
    /* How far the middle of the frame is above the middle of the ink. */
    double lift = line->baseline - (LINE_ASCENT - LINE_INK / 2) * style.size - line->height / 2;
    double offset = (length - line->width) * (align_share(align) - 0.5);
    return frame_around(frame_turn(line, sense * 90),
                        (Point){spine.width / 2 + sense * lift, spine.height / 2 + sense * offset});
}

/* The title and, if both fit at a readable size, the author. */
static const Frame *lettered(const Cover *cover, Size spine, double least)
{
    const Planner *planner = cover->planner;
    const char *title = on_one_line(planner, planner->spec->book.title);
    const char *author = on_one_line(planner, planner->spec->book.author);
    double length = spine.height - 2 * cover->margin;
    double thickness = spine.width - 2 * cover->printer->cover.spine_text_gap;
    TextStyle large = cover_style(cover, FONT_HEADING, 0, cover->palette.on_ground);
    TextStyle small = cover_style(cover, FONT_TEXT, 0, cover->palette.on_ground);
    /* Lengths in ems, which hold at any size. */
    double title_ems = text_width(planner->layout, large, title) / large.size;
    double author_ems = text_width(planner->layout, small, author) / small.size;
    double both = length / (title_ems + GAP + author_ems);
    author = both >= least ? author : NULL;

    large.size = fmin(fmin(LARGEST_TYPE * cover->unit, thickness / LINE_INK),
                      author ? both : length / title_ems);
    small.size = fmax(large.size * AUTHOR_SCALE, least);
    if (large.size < least) {
        report_warning(planner->report, spec_origin(planner->spec, &cover->keys->spine_text),
                       "the spine is left blank: the title is too long for it, even in %g pt type; "
                       "shorten it, or set [cover] spine_text = no",
                       least);
        return frame_blank(planner->layout, spine);
    }
    return frame_group(
        planner->layout, spine,
        FRAMES(along(cover, spine, length, large, title, author ? ALIGN_LEFT : ALIGN_CENTRE),
               along(cover, spine, length, small, author, ALIGN_RIGHT)));
}

/* The fewest pages for which the printer allows spine text, and type of `size` has room. */
static int pages_for_text(const Cover *cover, double size)
{
    const CoverFigures *figures = &cover->printer->cover;
    double width = LINE_INK * size + 2 * figures->spine_text_gap;
    int pages = figures->spine_text_pages + figures->spine_text_pages % 2;
    while (printer_spine(cover->printer, pages, cover->keys->paper) < width)
        pages += 2;
    return pages;
}

const Frame *cover_spine(const Cover *cover, int pages, double least)
{
    const Planner *planner = cover->planner;
    const CoverKeys *keys = cover->keys;
    /* A leaf has two pages, printed or not. */
    int bound = pages + pages % 2, needed = pages_for_text(cover, least);
    Size spine = {printer_spine(cover->printer, bound, keys->paper), cover->trim.height};
    bool wanted = keys->spine_text.value != SPINE_BLANK;
    if (wanted && bound >= needed)
        return frame_blame(lettered(cover, spine, least), "cover.spine_text");
    /* Nobody expects words on a very thin spine, unless they asked for them. */
    if (wanted && (bound >= cover->printer->cover.spine_text_pages || !keys->spine_text.automatic))
        report_warning(planner->report, spec_origin(planner->spec, &keys->spine_text),
                       "the spine is left blank: the book has %d pages, and needs %d to be thick "
                       "enough for %g pt type; add puzzles, or set [cover] spine_text = no",
                       pages, needed, least);
    return frame_blank(planner->layout, spine);
}
