/* Valid specs, drawn from a seed, with awkward but sensible pages, type and texts. */
#pragma once

#include <glib.h>

typedef struct {
    GString *text;
    GHashTable *files;  /* that it names: see memory_files() */
    GPtrArray *printed; /* each text of the user's that must reach a page, whole */
} RandomSpec;

/* The kinds take turns. Release it with random_spec_finish(). */
RandomSpec random_spec(guint32 seed);
void random_spec_finish(RandomSpec *spec);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RandomSpec, random_spec_finish)
