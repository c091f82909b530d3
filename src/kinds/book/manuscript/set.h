/* Sets a manuscript in the book's type. */
#pragma once

#include "kinds/book/manuscript/manuscript.h"
#include "kinds/book/page/prose.h"

/* Adds it to a flow, in a style for its running text. */
void manuscript_set(const Book *book, Flow *flow, const Manuscript *manuscript, TextStyle style);

/* All of it as one frame; NULL if it needs more than `room`. */
const Frame *manuscript_frame(const Book *book, const Manuscript *manuscript, Size room,
                              Align align);

/* All of it on further pages of a part. */
void manuscript_add_pages(const Book *book, const BookPart *part, const Manuscript *manuscript);
