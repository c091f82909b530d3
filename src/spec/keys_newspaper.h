/* The [calendar] and [panel] sections. */
#pragma once

#include <glib.h>

#include "spec/keys.h"

typedef struct {
    unsigned from, to, first_issue; /* GDate Julian days */
    GArray *skip;                   /* DateRange */
} CalendarKeys;

typedef struct {
    double width, height; /* height 0: as tall as it needs */
    bool title, date, level, rules, previous_solution;
    char *credit;
} PanelKeys;

extern const Key calendar_keys[], panel_keys[];
