/* The keys that only a newspaper has. */
#pragma once

#include "spec/spec.h"

typedef struct {
    unsigned from, to, first_issue; /* GDate Julian days */
    GArray *skip;                   /* DateRange */
} CalendarKeys;

typedef struct {
    double width, height; /* height 0: as tall as it needs */
    bool title, date, level, rules, previous_solution;
    char *credit;
} PanelKeys;

typedef struct {
    CalendarKeys calendar;
    PanelKeys panel;
    char *file_names;
} NewspaperKeys;

extern const KindKeys newspaper_kind_keys;

/* "monday" to "sunday", and NULL: the names of a newspaper's chapters. */
extern const char *const weekday_names[];

static inline const NewspaperKeys *newspaper_keys(const Spec *spec)
{
    return spec->own;
}
