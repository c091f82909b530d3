#include "layout/text.h"

#include <string.h>

#include "layout/leaf.h"

static const double SHRINK_STEP = 0.95, BALANCE_STEP = 0.97;

enum { BALANCE_STEPS = 24 };

static TextExtent measure(const Layout *layout, const TextStyle *style, const char *text,
                          double width)
{
    return layout->measurer.measure(layout->measurer.context, style, text, width);
}

double text_width(Layout *layout, TextStyle style, const char *text)
{
    return text ? measure(layout, &style, text, 0).width : 0;
}

static int written_lines(const char *text)
{
    int lines = 1;
    for (; *text; text++)
        lines += *text == '\n';
    return lines;
}

static TextExtent shrink(const Layout *layout, TextStyle *style, const char *text, TextFit fit)
{
    for (;;) {
        TextExtent extent = measure(layout, style, text, fit.width);
        bool wraps =
            fit.unwrapped && extent.lines > written_lines(text) && style->size > fit.wraps_at;
        bool too_tall = fit.height != 0 && (extent.height > fit.height || extent.word_broken);
        if (!(wraps || too_tall) || style->size <= layout->least_type)
            return extent;
        style->size = fmax(style->size * SHRINK_STEP, layout->least_type);
    }
}

/* The narrowest measure that takes no more lines, so that no word is left alone on the last. */
static double balance(const Layout *layout, const TextStyle *style, const char *text, double width,
                      TextExtent extent)
{
    int lines = extent.lines;
    for (int step = 0; lines > 1 && step < BALANCE_STEPS; step++) {
        /* While the longest line has room to spare, no line breaks otherwise. */
        if (extent.word_broken || width * BALANCE_STEP < extent.width + style->size / 2)
            extent = measure(layout, style, text, width * BALANCE_STEP);
        if (extent.lines > lines || extent.word_broken)
            break;
        width *= BALANCE_STEP;
    }
    return width;
}

/* How far the text is from keeping to what was asked, or 0. */
static double excess(const TextStyle *style, const TextExtent *extent, TextFit fit)
{
    if (fit.height != 0 && !fit.may_outgrow && extent->height > fit.height + HAIR)
        return extent->height - fit.height;
    /* A letter's ink may reach a little past its line. One that is wider than the line cannot. */
    bool too_narrow = fit.width != 0 && extent->width > fit.width + style->size / 2;
    return too_narrow || (fit.whole_words && extent->word_broken) ? style->size : 0;
}

/* Gives a box its own copy of a text, which it returns, and of the text's emphasis. */
static const char *keep_text(Box *box, const char *text)
{
    size_t length = strlen(text);
    const char **emphasis = &box->text.style.emphasis;
    if (!*emphasis)
        return box->text.text = box_keep(box, text, length + 1);
    g_autoptr(GString) both = g_string_new_len(text, (gssize)length + 1);
    g_string_append_len(both, *emphasis, (gssize)strnlen(*emphasis, length));
    box->text.text = box_keep(box, both->str, both->len + 1);
    *emphasis = box->text.text + length + 1;
    return box->text.text;
}

const Frame *frame_text(Layout *layout, TextStyle style, const char *text, TextFit fit)
{
    if (!text || !*text)
        return NULL;
    /* Text that is not UTF-8 would put a whole Cairo surface in error. */
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    /* With less than no room, it still has to wrap somewhere. */
    TextFit usable = fit;
    usable.width = fit.width < 0 ? style.size : fit.width;
    TextExtent *extent = layout_alloc(layout, sizeof *extent);
    *extent = shrink(layout, &style, valid, usable);

    double width = usable.width > 0 ? usable.width : extent->width;
    double set = fit.balanced ? balance(layout, &style, valid, width, *extent) : width;
    /* A line is broken as if its last letter were spaced too, but measured without. */
    set += usable.width == 0 ? style.tracking * style.size : 0;
    Rect rect = {(width - set) * align_share(style.align), 0, set, extent->height};
    Box box = {BOX_TEXT, rect, .text.style = style};
    const char *copy = keep_text(&box, valid);
    Frame *frame = frame_box(layout, box);
    frame->width = width;
    frame->baseline = extent->baseline;
    frame->text = copy;
    frame->extent = extent;
    frame->overflow = (Overflow){.length = excess(&style, extent, fit), .text = copy};
    return frame;
}

const Frame *frame_baselines(const Frame *text, double above, double below)
{
    if (!text)
        return NULL;
    const TextExtent *extent = text->extent;
    return frame_pad(text, (Padding){.top = above - extent->baseline,
                                     .bottom = below + extent->last_baseline - extent->height});
}

const Frame *frame_stand(const Frame *text, double above, double below)
{
    double ink = text ? text->extent->cap_height + text->extent->accents : 0;
    return frame_baselines(text, fmax(above, ink), below);
}

const Frame *frame_trim(const Frame *text)
{
    return text ? frame_baselines(text, text->extent->cap_height, 0) : NULL;
}

const Frame *frame_hold_ink(const Frame *text, double most)
{
    if (!text)
        return NULL;
    const TextExtent *extent = text->extent;
    return frame_baselines(text,
                           fmax(extent->baseline, extent->cap_height + extent->accents - most),
                           fmax(extent->height - extent->last_baseline, extent->tails - most));
}
