/* The text on the back of a cover. Unlike a page's words, it is one frame that shrinks to its room,
 * and it centres a list as a whole. */
#include "kinds/book/cover/faces.h"
#include "kinds/book/cover/layouts.h"
#include "kinds/book/manuscript/load.h"

static const double BLURB_TYPE = 3.1;
/* In ems. */
static const double LEADING = 1.42, PARAGRAPH_GAP = 0.9, ITEM_GAP = 0.15, INDENT = 1.5;
/* A long blurb shrinks to this share of its size before it pushes out the grids. */
static const double LEAST_SHRINK = 0.85, SHRINK_STEP = 0.95;

/* More lines are hard to read when they are centred. */
enum { MOST_CENTRED_LINES = 8 };

const Manuscript *cover_read_blurb(const Cover *cover)
{
    const Planner *planner = cover->planner;
    const char *own = cover->keys->blurb;
    Wording wording = planner_wording(planner, spec_origin(planner->spec, &cover->keys->blurb));
    const char *text = own ? own : planner_words(planner, "cover.blurb");
    const Manuscript *blurb = manuscript_read(cover->layout, &wording, text, READ_MARKDOWN_LINES);
    for (guint i = 0; blurb && i < blurb->blocks->len; i++) {
        if (manuscript_block(blurb, i)->path) {
            report_error(planner->report, wording.origin,
                         "a blurb cannot hold a picture; use back_image");
            return NULL;
        }
    }
    return blurb;
}

typedef struct {
    const Cover *cover;
    TextStyle style;
    double width;
    int lines; /* of running text, so far */
} BlurbSetter;

static const Frame *words_frame(BlurbSetter *setter, const Block *block, Align align, double width)
{
    TextStyle style = setter->style;
    style.align = align;
    style.bold = block->rank > 0;
    style.italic = block->quotations > 0;
    style.emphasis = block->emphasis;
    TextFit fit = {width, .whole_words = true, .balanced = align == ALIGN_CENTRE};
    const char *text = block->kind == BLOCK_BREAK ? BREAK_TEXT : block->text;
    const Frame *words = frame_text(setter->cover->layout, style, text, fit);
    setter->lines += words && !block->lists ? words->extent->lines : 0;
    return words;
}

/* Its marker hangs to the left. It is only as wide as its ink, so that a list can be centred. */
static const Frame *item_frame(BlurbSetter *setter, const Block *block)
{
    const Cover *cover = setter->cover;
    double step = INDENT * setter->style.size, left = fmin(block->lists * step, setter->width / 2);
    const Frame *words = words_frame(setter, block, ALIGN_LEFT, setter->width - left);
    words = frame_pad(words, (Padding){.right = words ? words->extent->width - words->width : 0});
    TextStyle style = setter->style;
    style.bold = true;
    if (block->number == BULLET)
        style.colour = cover->palette.highlight;
    const char *mark = block->number == BULLET ? "•"
                       : block->number == NO_ITEM
                           ? NULL
                           : layout_printf(cover->layout, "%d.", block->number);
    const Frame *marker = frame_pad(frame_text(cover->layout, style, mark, (TextFit){0}),
                                    (Padding){.right = step / 3});
    return frame_pad(frame_row((Stack){.align = ALIGN_BASELINE}, FRAMES(marker, words)),
                     (Padding){.left = left - frame_size(marker).width});
}

static void add_spaced(Frames *frames, const Frame *frame, double gap)
{
    frames_add(frames, frame_pad(frame, (Padding){.top = frames->count ? gap : 0}));
}

static const Frame *set_blurb(BlurbSetter *setter, const Manuscript *blurb)
{
    double em = setter->style.size;
    Frames parts = {0}, items = {0};
    setter->lines = 0;
    for (guint i = 0; i <= blurb->blocks->len; i++) {
        const Block *block = i < blurb->blocks->len ? manuscript_block(blurb, i) : NULL;
        if (block && block->lists) {
            add_spaced(&items, item_frame(setter, block), ITEM_GAP * em);
            continue;
        }
        add_spaced(&parts, frame_column((Stack){0}, items), PARAGRAPH_GAP * em / 2);
        items = (Frames){0};
        if (block)
            add_spaced(&parts, words_frame(setter, block, setter->style.align, setter->width),
                       PARAGRAPH_GAP * em);
    }
    return frame_column((Stack){.align = setter->style.align, .width = setter->width}, parts);
}

static const Frame *shrunk_to(BlurbSetter setter, const Manuscript *blurb, double height,
                              double least)
{
    for (;;) {
        const Frame *frame = set_blurb(&setter, blurb);
        if (frame_fits(frame, (Size){setter.width, height}) || setter.style.size <= least)
            return frame_within(frame, (Size){setter.width, height});
        setter.style.size = fmax(setter.style.size * SHRINK_STEP, least);
    }
}

const Frame *cover_blurb(const Cover *cover, const Manuscript *blurb, Size room, double wanted)
{
    BlurbSetter setter = {cover,
                          cover_style(cover, FONT_TEXT, BLURB_TYPE, cover->palette.on_ground),
                          .width = room.width};
    setter.style.leading = LEADING;
    setter.style.align = ALIGN_LEFT;
    set_blurb(&setter, blurb);
    if (setter.lines <= MOST_CENTRED_LINES)
        setter.style.align = cover->design->align;
    double least = cover->layout->least_type;
    const Frame *modest = shrunk_to(setter, blurb, room.height - wanted,
                                    fmax(LEAST_SHRINK * setter.style.size, least));
    return frame_blame(frame_fits(modest, room) ? modest
                                                : shrunk_to(setter, blurb, room.height, least),
                       "cover.blurb");
}
