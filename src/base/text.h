/* The one way in for users' text: any common encoding and line end becomes UTF-8 with LF. */
#pragma once

#include "base/report.h"

/* These return text for the caller to free, or NULL after reporting why not. `asked` is the place
 * that named the file; the path "-" is standard input. */
char *text_load(const char *path, Origin asked, Report *report);
char *text_load_up_to(const char *path, size_t max_bytes, Origin asked, Report *report);
char *text_decode(const void *bytes, size_t size, const char *name, Report *report);

/* Whether `path` is a file that can be read. Reports why not. */
bool text_check_path(const char *path, Origin asked, Report *report);

/* What messages call the file at `path`. */
static inline const char *text_name(const char *path)
{
    return g_str_equal(path, "-") ? "standard input" : path;
}
