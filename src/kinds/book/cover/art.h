/* A cover's grids, drawn from its spare puzzles. */
#pragma once

#include "kinds/book/cover/cover.h"
#include "kinds/book/cover/spares.h"

/* The share of the cages on the front that show their solution. */
#define FRONT_SOLVED 0.45

const Puzzle *cover_puzzle(const Cover *cover, SpareRole role);

/* A grid in colour, turned, and as large as fits `room`; the frame just holds it. `solved` is the
 * share of its cages, from the top, that show their solution. */
const Frame *cover_grid(const Cover *cover, Size room, const Puzzle *puzzle, double angle,
                        double solved);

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
