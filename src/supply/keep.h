/* The kept table: its places keep their puzzles, unless the user asks for others. */
#pragma once

#include "supply/supply.h"

/* Reads it into `supply->keep`. It comes after the user's files, which may hold its puzzles too. */
bool keep_read(Supply *supply);

/* Once the kind has given places their rows: takes away those that are to be replaced, gives the
 * other places of a file what is left of it, and refuses rows that no longer suit. */
bool keep_settle(Supply *supply);

/* What messages call a level and a size: "easy 6x6". */
typedef struct {
    char text[sizeof "impossible 32x32"];
} LevelAndSize;

/* Of what a place asks for, and of its kept puzzle. */
LevelAndSize place_wanted(const Place *place);
LevelAndSize place_held(const Place *place);

/* Whether a puzzle has a recipe's level and size. Any suits NULL. */
bool puzzle_suits(const PackedPuzzle *puzzle, const Recipe *recipe);
