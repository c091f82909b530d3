/* One struct for each kind of job. Shared code calls through it, and never asks which it serves. */
#pragma once

#include "parts/planner.h"
#include "supply/supply.h"

typedef struct {
    const KindKeys *keys;
    const PlaceRules *places;
    unsigned uses; /* FileUse bits: what its pages can be written as */
    Medium (*medium)(const Spec *spec);
    /* Adds its documents to the plan. False after reporting what does not fit. */
    bool (*plan)(const Planner *planner);
    /* If its ids are dates: appends each Stored's Julian day, or 0, to `days`. Otherwise NULL. */
    bool (*read_days)(const GPtrArray *rows, GArray *days, Report *report);
} Kind;

/* NULL-terminated. A spec that does not say is of the first. */
extern const Kind *const kinds[];

static inline const Kind *kind_of(const Spec *spec)
{
    return kinds[spec->book.kind];
}
