#pragma once

#include "layout/page.h"
#include "spec/spec.h"

/* Warns of each colour that is written as CMYK and cannot print as such, or has too much ink. */
void check_written_inks(const Spec *spec, const Plan *plan, Report *report);
