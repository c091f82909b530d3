/* One struct for each kind of job. Shared code calls through it, and never asks which it serves. */
#pragma once

#include "parts/planner.h"
#include "spec/calendar.h"
#include "supply/supply.h"

typedef struct {
    const KindKeys *keys;
    const PlaceRules *places;
    const PlaceRules *weekday_places; /* for a spec whose chapters are weekdays */
    unsigned uses;                    /* FileUse bits: what its pages can be written as */
    Medium (*medium)(const Spec *spec);
    /* Adds its documents to the plan. False after reporting what does not fit. */
    bool (*plan)(const Planner *planner);
} Kind;

/* NULL-terminated. A spec that does not say is of the first. */
extern const Kind *const kinds[];

static inline const Kind *kind_of(const Spec *spec)
{
    return kinds[spec->book.kind];
}

static inline const PlaceRules *place_rules_of(const Spec *spec)
{
    return spec_has_week(spec) ? kind_of(spec)->weekday_places : kind_of(spec)->places;
}
