/* The [class] section. */
#pragma once

#include "spec/keys.h"

typedef struct {
    int pupils, versions;
    char *roster, *name, *date;
    bool same_puzzles, level_labels, rules, worked_example, double_sided;
} ClassKeys;

extern const Key class_keys[];
