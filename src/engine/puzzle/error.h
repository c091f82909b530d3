/* Why an engine call failed, as a sentence for the user. The caller adds the file and line. */
#pragma once

#include <stdbool.h>

typedef struct {
    char text[512];
} Error;

/* Always returns false, so that a caller can `return error_set(...)`. `error` may be NULL. */
bool error_set(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
