/* Fills a section's struct from its keys, and remembers where each value was written. */
#pragma once

#include "spec/layers.h"

typedef struct Origins {
    GStringChunk *names;  /* of the files, which the origins borrow */
    GHashTable *by_field; /* from a field's address to its Origin, with no file if built in */
} Origins;

/* Release it with origins_free(). */
Origins *origins_new(void);
void origins_free(Origins *origins);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Origins, origins_free)

/* NULL if the field has only its default. A wrong value counts as given. */
const Origin *origins_find(const Origins *origins, const void *field);

typedef struct {
    Kind kind;
    Origins *origins;
    Report *report;
} Filling;

/* `base` is the struct that the keys' offsets are in. It starts zeroed. */
void fields_set_defaults(const Key *keys, void *base);
void fields_fill(const Filling *filling, const Layer *layer, const IniSection *section,
                 const Key *keys, void *base);
void fields_clear(const Key *keys, void *base);

/* Whether `what`, which is for these FOR_ bits, applies to the job. If not, it is reported, unless
 * it is in a template: one house style may serve every kind. */
bool fields_apply(const Filling *filling, const Layer *layer, unsigned kinds, const char *what,
                  Origin origin);
