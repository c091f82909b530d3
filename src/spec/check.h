/* What can be wrong with a spec although each of its values is right. */
#pragma once

#include "spec/spec.h"

/* What holds for every kind. */
void spec_check(const Spec *spec, Report *report);

/* The rest are for the checks of kinds and formats. */

/* Whether a key was written at all. One with a wrong value is not missing too. */
bool spec_has(const Spec *spec, const void *field);

/* Holds `copies` of every chapter to the limit for one build. */
void spec_check_total(const Spec *spec, int copies, Report *report);

/* Warns if the spec itself gives the key. A template may hold it for the jobs that need it, and
 * a spec for the editions that do. */
void spec_warn_if_idle(const Spec *spec, const void *field, const char *cause, Report *report);

/* Widens an automatic margin to `unprintable`, and further to leave room for a border round
 * `sheet`, which is the page unless that is cut up. */
void spec_settle_margin(Spec *spec, Size sheet, double unprintable, Report *report);

/* Gives an automatic ink the kind's usual one, and warns of the user's colours that it loses. */
void spec_settle_ink(Spec *spec, Ink usual, Report *report);
