/* Text as a frame. It is never cut short: what cannot be made to fit overflows. */
#pragma once

#include "layout/frame.h"

/* All zero sets the text as it comes, as wide as its longest line. */
typedef struct {
    double width;     /* it wraps here, and the frame is this wide */
    double height;    /* it shrinks to keep to this, or to ANY_LENGTH, with no word broken */
    bool unwrapped;   /* it shrinks before it wraps; at the smallest type it wraps after all */
    bool whole_words; /* a word that has to be broken is an overflow */
    bool balanced;    /* its lines are made about equally long */
    double wraps_at;  /* if unwrapped: a size of type at which it wraps, and not the smallest */
    bool may_outgrow; /* at the smallest type it passes `height` after all */
} TextFit;

/* NULL if `text` is NULL or empty. It is copied. */
const Frame *frame_text(Layout *layout, TextStyle style, const char *text, TextFit fit);

/* A frame of text, from `above` its first baseline to `below` its last. */
const Frame *frame_baselines(const Frame *text, double above, double below);

/* The same, but higher if its accents need it. */
const Frame *frame_stand(const Frame *text, double above, double below);

/* A frame of text, from the top of its first capitals to its last baseline, so that it can be
 * centred or spaced by eye. Accents and tails hang out of it. */
const Frame *frame_trim(const Frame *text);

/* A number or a label as it comes, trimmed. */
static inline const Frame *frame_label(Layout *layout, TextStyle style, const char *text)
{
    return frame_trim(frame_text(layout, style, text, (TextFit){0}));
}

/* A frame of text, grown so that no accent or tail hangs out of it by more than `most`. */
const Frame *frame_hold_ink(const Frame *text, double most);

/* The style that a frame of text came to be set in. */
static inline TextStyle frame_style(const Frame *text)
{
    return text->box->text.style;
}

/* Of the longest line, unwrapped; 0 for NULL. */
double text_width(Layout *layout, TextStyle style, const char *text);
