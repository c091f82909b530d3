/* A first spec, commented and ready to build, written from the key table. */
#pragma once

#include <stdint.h>

#include "spec/spec.h"

/* What a kind's `start` reads and fills in. */
typedef struct Starter {
    const char *template;
    const GPtrArray *layers; /* the template's */
    const GDate *today;
    GHashTable *chosen;       /* see starter_choose() */
    bool is_brief;            /* the keys that are not chosen are left out */
    const char *puzzles_help; /* static */
    GString *puzzles;         /* the sections that ask for them, each with a blank line after it */
} Starter;

/* Switches a key on: "page.size". The name of a section that counts even when empty switches that
 * on. `setting` is static. */
void starter_choose(Starter *starter, const char *setting, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* `template` is a built-in name, or a file's path from the folder of the input's `path`, where the
 * spec will be. Returns text for the caller to free, or NULL after reporting why not. */
char *starter_text(const SpecInput *input, const char *template, uint64_t seed, const GDate *today,
                   Report *report);
