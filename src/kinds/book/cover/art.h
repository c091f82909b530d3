/* A cover's grids, drawn from its spare puzzles. */
#pragma once

#include "kinds/book/cover/cover.h"
#include "kinds/book/cover/spares.h"

const Puzzle *cover_puzzle(const Cover *cover, SpareRole role);

/* A grid in colour, turned, and as large as fits `room`; the frame just holds it. `solved` is the
 * share of its cages, from the top, that show their solution. */
const Frame *cover_grid(const Cover *cover, Size room, const Puzzle *puzzle, double angle,
                        double solved);

/* It has none if they would be below the smallest type. */
bool cover_grid_has_digits(const Cover *cover, Size room, const Puzzle *puzzle, double angle);

/* The main one on the front, partly solved. It warns if it has no digits. */
const Frame *cover_front_grid(const Cover *cover, Size room, double angle);

/* An upright grid in colour, with digits only in its first columns and rows. */
const Frame *cover_cut_grid(const Cover *cover, const Puzzle *puzzle, double cell, int columns,
                            int rows);

/* A grid without digits, in one colour and with its cages outlined in another. */
const Frame *cover_blank_grid(const Cover *cover, const Puzzle *puzzle, double cell, Colour fill,
                              Colour outline);

/* The user's picture, whole and as large as fits; NULL if there is none. */
const Frame *cover_picture(const Cover *cover, Size room);

/* That picture, or else a row of as many grids as `room` holds at its full height, turned by
 * `angle` one way and the other. It is centred in a frame of that size. NULL if that is tiny. */
const Frame *cover_art(const Cover *cover, Size room, double angle);

/* Warns if it has not. */
bool cover_has_room_for_art(const Cover *cover, Size room);
