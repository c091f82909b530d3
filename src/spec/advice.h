/* What to do about a section or a key that does not exist. The caller frees the text. */
#pragma once

#include "spec/layers.h"

char *section_advice(const Schema *schema, const KindKeys *kind, const char *name);

/* `keys` are those of the section of `layer` that it was written in. */
char *key_advice(const Schema *schema, int kind, const Layer *layer, const Key *keys,
                 const char *name);
