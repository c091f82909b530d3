/* Hands the user a text to edit: a spec, a template or a language. */
#pragma once

#include "cli/cli.h"

/* Writes a new file, never over an old one, and says `next_step`. Without a `path`, or with "-",
 * writes to standard output. */
Status offer_text(const char *text, const char *path, const char *next_step, Report *report);
