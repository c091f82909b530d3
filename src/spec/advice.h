/* What to do about a section or a key that does not exist. The caller frees the text. */
#pragma once

#include "spec/schema.h"

char *section_advice(const Schema *schema, const KindKeys *kind, const char *name);
char *key_advice(const Schema *schema, const Key *keys, const char *name);
