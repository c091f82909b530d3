/* The keys that only a newspaper has. */
#pragma once

#include "spec/calendar.h"

typedef struct {
    double width, height; /* height 0: as tall as it needs */
    bool title, date, level, rules, previous_solution;
    char *credit;
} PanelKeys;

typedef struct {
    unsigned first_issue; /* a day, or 0 */
    PanelKeys panel;
    char *file_names;
} NewspaperKeys;

extern const KindKeys newspaper_kind_keys;

static inline const NewspaperKeys *newspaper_keys(const Spec *spec)
{
    return spec->own;
}
