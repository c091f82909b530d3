/* [edition NAME]: lines of `section.key = value`, which become layers above all the others. */
#pragma once

#include "spec/layers.h"

typedef struct {
    char *name;    /* of its folder */
    Origin origin; /* of its first heading */
    GArray *parts; /* its sections, from the weakest layer to the strongest */
} EditionText;

/* What follows the word "edition" in a heading, or NULL if it has no such word. */
const char *edition_name_in(const char *section);

/* The dot that ends the name in "edition 5.5x8.5.page.size", or NULL. */
const char *edition_name_end(const char *setting);

/* The EditionTexts in a spec's layers, which they borrow from. Those with a bad name are reported
 * and left out. The caller unrefs the array. */
GPtrArray *editions_find(const GPtrArray *layers, Report *report);

/* Its Layers, for the caller to unref. Lines that would change the puzzles of `spec`, which is the
 * spec without the edition, are reported and left out. */
GPtrArray *edition_layers(const EditionText *edition, const Spec *spec, Report *report);

/* Passes what `said` holds on to `report`, each message under the heading of the edition `name`.
 * That is NULL for the main output, which needs none. */
void edition_report(const char *name, const Report *said, Report *report);
