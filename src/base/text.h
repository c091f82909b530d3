/* The one way in for users' text: any common encoding and line end becomes UTF-8 with LF. */
#pragma once

#include "base/files.h"

/* Both return text for the caller to free, or NULL after reporting why not. */
char *text_load(const FileSource *files, const char *path, size_t most, Origin asked,
                Report *report);
char *text_decode(const void *bytes, size_t size, const char *name, Report *report);
