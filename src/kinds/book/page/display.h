/* The title page and the openers: a title above, and a pattern of cages below. */
#pragma once

#include "kinds/book/manuscript/set.h"

/* Any of the texts may be NULL. */
typedef struct {
    const char *label, *subtitle;
    const char *note;
    const Manuscript *words; /* in place of the note; or, if they are too many, on the next pages */
    const Puzzle *pattern;
    const char *picture; /* in place of the pattern */
    bool has_imprint;    /* author, logo and publisher at the foot */
    Origin origin;       /* of the title */
} DisplayPage;

/* Adds it with the part's title and level. False after reporting that its words do not fit. */
bool display_page_add(const Book *book, const BookPart *part, const DisplayPage *display);
