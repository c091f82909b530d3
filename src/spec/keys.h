/* The one table of keys. It feeds the reader, validation, `init` and the reference pages. */
#pragma once

#include <stddef.h>

#include "spec/values/value.h"

typedef enum { KIND_BOOK, KIND_NEWSPAPER, KIND_WORKSHEET } Kind;

enum {
    FOR_BOOK = 1 << KIND_BOOK,
    FOR_NEWSPAPER = 1 << KIND_NEWSPAPER,
    FOR_WORKSHEET = 1 << KIND_WORKSHEET,
};

static inline bool kinds_include(unsigned kinds, Kind kind)
{
    return kinds == 0 || (kinds >> kind & 1);
}

typedef struct Key {
    const char *name; /* NULL ends a list of keys */
    ValueType type;
    size_t offset;        /* in the section's struct */
    const char *fallback; /* the default, as a user would write it; NULL if there is none */
    const char *help;
    const char *example;        /* shown where there is no default */
    const char *const *choices; /* NULL-terminated */
    double min, max;            /* for numbers, and for lengths in points */
    unsigned kinds;             /* FOR_ bits; 0 for every kind */
    bool shapes_puzzles;        /* a chapter key that is a flag of `generate` too */
} Key;

/* Starts a row whose key is named after its field. */
#define KEY(Section, field, value_type)                                                            \
    .name = #field, .type = (value_type), .offset = offsetof(Section, field)
#define CHOICES(...)                                                                               \
    .choices = (const char *const[])                                                               \
    {                                                                                              \
        __VA_ARGS__, NULL                                                                          \
    }
