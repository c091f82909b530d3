/* The sections that a spec may have. */
#pragma once

#include <glib.h>

#include "engine/solve/technique.h"
#include "spec/keys.h"

typedef struct {
    const char *name; /* NULL ends the list */
    const Key *keys;
    size_t offset; /* in Spec */
    const char *help;
    unsigned kinds; /* FOR_ bits; 0 for every kind */
} Section;

/* All but the chapters. */
extern const Section spec_sections[];

/* "book", "newspaper", "worksheet", NULL; and "monday" to "sunday", NULL. */
extern const char *const kind_names[], *const weekday_names[];

/* What a spec gets if it does not say: a template for each kind, a level for each weekday. */
extern const char *const kind_templates[];
extern const Level weekday_levels[];

/* These take a name however it is spelt, and return NULL if there is no such thing. */
const Section *section_find(const char *name);
const Key *key_find(const Key *keys, const char *name);

/* Advice for a section or a key that does not exist. The caller frees it. */
char *section_advice(const char *name, Kind kind);
char *key_advice(const Key *keys, const char *name);

/* "book or worksheet", for FOR_ bits. The caller frees it. */
char *kinds_list(unsigned kinds);
