/* Fills structs from keys, and remembers where each value was written. */
#pragma once

#include "spec/layers.h"

typedef struct Origins {
    GStringChunk *names;  /* of files and keys, which the origins borrow */
    GHashTable *by_field; /* from a field's address */
    bool has_editions;    /* the same lines fill other specs too */
} Origins;

/* Release it with origins_free(). */
Origins *origins_new(void);
void origins_free(Origins *origins);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Origins, origins_free)

/* Whether a layer gives the field a value, right or wrong. */
bool origins_has(const Origins *origins, const void *field);

/* Whether it has its value from one of the user's files or flags. */
bool origins_is_users(const Origins *origins, const void *field);

/* Whether the line that gives the field its value serves other editions too. */
bool origins_is_shared(const Origins *origins, const void *field);

/* The field's key, with the file and line of `otherwise` unless the user wrote its value. */
Origin origins_find(const Origins *origins, const void *field, Origin otherwise);

typedef struct {
    const Schema *schema; /* NULL for flags, whose keys are all known */
    const FileSource *files;
    int kind;
    Origins *origins;
    Report *report;
    bool is_dated; /* the spec has a calendar */
} FieldReader;

/* The structs that keys' offsets are in. They start zeroed. */
typedef struct {
    void *shared, *own;
} Fields;

/* NULL for a key of another kind than `kind`. */
void *field_of(Fields fields, const Key *key, int kind);

/* `heading` is what the keys' origins call their section. */
void fields_set_defaults(const FieldReader *reader, const char *heading, const Key *keys,
                         Fields fields);
void fields_fill(const FieldReader *reader, const Layer *layer, const IniSection *section,
                 const Key *keys, Fields fields);

/* Whether `what`, which is for these kinds, applies to the job. If not, it is reported, unless it
 * is in a template: one house style may serve every kind. */
bool fields_apply(const FieldReader *reader, const Layer *layer, unsigned kinds, const char *what,
                  Origin origin);
