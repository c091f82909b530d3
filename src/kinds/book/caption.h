/* A puzzle's caption: its number, level, page references and QR code. */
#pragma once

#include "kinds/book/grids.h"

/* The forms suit every chapter, so that grids of one width have captions of one form. */
Captions puzzle_captions(const Book *book);
