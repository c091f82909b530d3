/* Tells from the repeats among a batch's finds how many different puzzles it can count on.
 * Zero-initialise it; release it with census_finish(). */
#pragma once

#include "engine/generate/seen.h"

enum { CENSUS_TIMES = 3 };

typedef struct {
    Seen found[CENSUS_TIMES]; /* at least once, twice, three times */
    size_t finds, repeats;    /* repeats of puzzles that were there before count too */
} Census;

/* Lack of memory only blurs the estimate. */
void census_add(Census *census, uint64_t fingerprint, bool is_repeat);

/* How many more there are than have been found. It errs low. */
double census_unfound(const Census *census);

void census_finish(Census *census);
