/* A picture with its words: beside it where that leaves them room, and else below it. */
#pragma once

#include "layout/frame.h"

typedef struct {
    const Frame *picture;
    double width;       /* of the whole */
    double least_words; /* the narrowest measure that they may have beside it */
    Size gap;           /* to words beside it, and to words below it */
    Align align;        /* of words beside a taller picture */
    double drop;        /* of words beside it, from there */
} Exhibit;

bool exhibit_is_beside(const Exhibit *exhibit);

/* The measure to set the words to. */
double exhibit_words_width(const Exhibit *exhibit);

const Frame *exhibit_frame(const Exhibit *exhibit, const Frame *words);
