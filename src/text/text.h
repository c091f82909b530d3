/* The one way in for users' text: any common encoding and line end becomes UTF-8 with LF. */
#pragma once

#include "text/report.h"

/* Both return text for the caller to free, or NULL after reporting why not. `asked` is the place
 * that named the file; the path "-" is standard input. */
char *text_load(const char *path, Origin asked, Report *report);
char *text_decode(const void *bytes, size_t size, const char *name, Report *report);
