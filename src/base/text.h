/* The one way in for users' text, which becomes UTF-8 with LF. It is read as UTF-8 if it is that,
 * as UTF-16 if it has that mark, else in the encoding that the spec names, or with a warning as
 * Windows-1252. */
#pragma once

#include "base/files.h"

/* These return text for the caller to free, or NULL after reporting why not. `encoding` is as in a
 * FileSource. */
char *text_load(const FileSource *files, const char *path, size_t most, Origin asked,
                Report *report);
char *text_decode(const void *bytes, size_t size, const char *name, Report *report);
char *text_decode_as(GBytes *file, const char *encoding, const char *name, Report *report);

bool text_knows_encoding(const char *encoding);
