/* Specs read as a job reads them, with the files on disk. */
#pragma once

#include "spec/spec.h"

/* It lasts as long as the test program. */
const Schema *specs_schema(void);

/* `text` NULL reads the file at `path`. Release it with spec_free(). */
Spec *specs_read(const char *text, const char *path, const char *const *settings, Report *report);
