/* A spec and its places, for tests of the supply and of the kinds' rules. */
#pragma once

#include "supply/place.h"
#include "support/shell.h"

typedef struct {
    Spec *spec;
    Places *places; /* NULL if they were refused */
    char *messages;
} Supplied;

/* Reads `text` as the file `name` of the shell's folder, where `options.table` is too, and lists
 * its places with the spec's seed. The spec itself must be sound. */
Supplied supplied_list(const Shell *shell, const char *name, const char *text,
                       SupplyOptions options);

/* The same, and fills them. */
Supplied supplied_fill(const Shell *shell, const char *name, const char *text,
                       SupplyOptions options);

void supplied_clear(Supplied *supplied);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Supplied, supplied_clear)
