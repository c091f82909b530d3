/* Makes users' texts ready for print: fills their {placeholders}, and sets their typography. */
#pragma once

#include "spec/spec.h"

typedef struct {
    const Spec *spec;
    unsigned count; /* what {count} says: the puzzles of the job, or of the text's own chapter */
    unsigned day;   /* the GDate Julian day whose {year} serves if no key gives one; or 0 */
    Origin origin;  /* of the text */
    Report *report;
    int first_number, last_number; /* of a serial, which {number} spans; or 0 */
    bool leaves_number;            /* for each puzzle to fill in */
} Wording;

/* A placeholder that cannot be filled stays, with a warning. The caller frees the result. */
char *wording_apply(const Wording *wording, const char *text);

/* Does so, in place, to every key that is printed. `counts` has the puzzles of each chapter. */
void wording_apply_to_keys(Spec *spec, const Wording *wording, const unsigned *counts);

/* Of a text key that has been worded: whether it had a {number}, and what it says on the page of
 * one puzzle. The caller frees that; it is NULL if the key has no text. */
bool wording_has_number(const Spec *spec, char *const *field);
char *wording_for_number(const Spec *spec, char *const *field, int number);
