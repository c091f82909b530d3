/* A progress bar on standard error, shown only on a terminal. */
#pragma once

#include "base/progress.h"

typedef struct {
    const char *task; /* what is on the screen; NULL if nothing is */
    int percent;
} ProgressBar;

/* The result borrows `bar`. Its `update` is NULL if there is no terminal. */
Progress progress_start(ProgressBar *bar);

/* Wipes the bar, so that a message can take its line. */
void progress_clear(ProgressBar *bar);
