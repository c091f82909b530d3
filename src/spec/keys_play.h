/* The [play] section. */
#pragma once

#include "spec/keys.h"

typedef struct {
    bool hints;
    char *id;
} PlayKeys;

extern const Key play_keys[];
