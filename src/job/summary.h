#pragma once

#include "job/suguru.h"
#include "supply/place.h"

/* It borrows from the places. Release it with summary_finish(), which also takes a zeroed one. */
JobSummary summary_of(const Spec *spec, const Places *places, const Plan *plan);
void summary_finish(JobSummary *summary);
