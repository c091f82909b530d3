/* Pictures of a book for a shop's page. They borrow the pages that they show. */
#pragma once

#include "kinds/book/book.h"

/* Adds cover-front.png, cut from the right of a page that has the front. */
void plan_front_picture(const Planner *planner, const Page *cover);

/* Adds preview.png: the rules and some pages of puzzles, side by side. */
void plan_preview(const Book *book, const Document *inside);
