/* The keys that only worksheets have. */
#pragma once

#include "spec/spec.h"

/* What an office printer loses at each edge. */
#define WORKSHEET_UNPRINTABLE (0.25 * INCH)

typedef struct {
    int pupils, versions;
    char *roster, *name, *date;
    bool same_puzzles, level_labels, rules, worked_example, double_sided;
    bool worked; /* of [answers] */
} WorksheetKeys;

extern const KindKeys worksheet_kind_keys;

static inline const WorksheetKeys *worksheet_keys(const Spec *spec)
{
    return spec->own;
}
