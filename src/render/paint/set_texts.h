/* Remembers how texts came out when they were set. It forgets what has gone out of use, and all
 * once it is full. */
#pragma once

#include "layout/layout.h"

typedef struct {
    size_t start; /* in bytes of the text */
    double bottom;
} SetLine;

typedef struct {
    const SetLine *lines; /* as many as the extent says */
    TextExtent extent;
    Rect ink;         /* from the frame's corner; empty for blank text */
    gunichar missing; /* the first character that no font has, or 0 */
} SetText;

typedef struct SetTexts SetTexts;

/* Release it with set_texts_free(). */
SetTexts *set_texts_new(void);
void set_texts_free(SetTexts *texts);

/* Counts an edit of the spec, and forgets the texts that the last few have not asked for. */
void set_texts_age(SetTexts *texts);

/* NULL if it is not known. What these return, its lines too, lives until the next is added. */
const SetText *set_texts_find(SetTexts *texts, const TextStyle *style, const char *text,
                              double width);
const SetText *set_texts_add(SetTexts *texts, const TextStyle *style, const char *text,
                             double width, const SetText *set);
