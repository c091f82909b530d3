/* A first spec, commented and ready to build, written from the key table. */
#pragma once

#include <stdint.h>

#include "base/report.h"

/* `template` is a built-in name, or a file's path from the folder of `path`, where the spec will
 * be. A newspaper starts in the month after `today`. Returns text for the caller to free, or NULL
 * after reporting why not. */
char *starter_text(const char *template, const char *path, uint64_t seed, const GDate *today,
                   Report *report);
