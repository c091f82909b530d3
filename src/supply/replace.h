/* Another puzzle for a kept place. The record lists those that a place has turned down, in the line
 * notation with spaces between, so that none of them comes back there or anywhere else. */
#pragma once

#include "supply/supply.h"

/* Adds the puzzles of such a list. Words that are not puzzles are passed over. */
void rejected_avoid(const char *list, Seen *seen);

/* Gives each replaced place its list, and a puzzle of like difficulty. One whose recipe has changed
 * stays open for the kind to fill, and one of a file has its puzzle already. */
bool replace_all(Supply *supply);

/* Warns of each place whose puzzle the last build in this folder had turned down. */
void rejected_warn(const Supply *supply);
