/* The pages of a [text NAME] section. */
#pragma once

#include "kinds/book/book.h"
#include "spec/text_pages.h"

/* Reads its words, and makes `part` that of the section. False after reporting why not. */
bool own_page_read(const Book *book, const TextPage *keys, BookPart *part);

bool own_page_paginate(const Book *book, const BookPart *part);
