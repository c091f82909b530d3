#pragma once

#include "job/edition.h"
#include "job/suguru.h"

/* It borrows from the Editions. Release it with summary_finish(), which also takes a zeroed one. */
JobSummary summary_of(const GPtrArray *editions);
void summary_finish(JobSummary *summary);
