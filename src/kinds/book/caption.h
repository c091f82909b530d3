/* A puzzle's caption: its name, level, page references, QR code and lines to fill in. */
#pragma once

#include "kinds/book/grids/series.h"

/* For the places from `first` up to `end`. The forms suit every level of the book, so that grids of
 * one width have captions of one form. */
Captions puzzle_captions(const Book *book, int first, int end);
