/* What a build makes, in a few lines for the user. */
#pragma once

#include "job/suguru.h"

/* Puzzles by level, pages, files and seed. The caller frees the text. */
char *summary_text(const JobSummary *summary, const char *folder);
