/* The pages of a [text NAME] section. */
#pragma once

#include "kinds/book/book.h"
#include "kinds/book/manuscript/manuscript.h"
#include "spec/text_pages.h"

/* Makes `part` that of the section. `words` may be NULL, and lose the heading that they start with.
 */
void own_page_set(const Book *book, const TextPage *keys, Manuscript *words, BookPart *part);

bool own_page_paginate(const Book *book, const BookPart *part);
