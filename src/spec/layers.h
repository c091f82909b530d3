/* The texts that make up a spec: its templates, the file itself, and --set. */
#pragma once

#include "spec/ini_file.h"
#include "spec/keys.h"

typedef enum { FROM_BUILT_IN, FROM_TEMPLATE, FROM_SPEC, FROM_COMMAND_LINE } Source;

typedef struct {
    Source source;
    char *folder;        /* where its paths start */
    GPtrArray *sections; /* IniSection */
} Layer;

/* Returns the Layers, weakest first; release them with g_ptr_array_unref(). What is wrong is
 * reported and left out. `names` gains the file names that their origins borrow. */
GPtrArray *layers_load(const char *text, const char *path, const char *const *settings,
                       GStringChunk *names, Report *report);

/* The key as the strongest layer that has it gives it, or NULL. */
const IniKey *layers_find(const GPtrArray *layers, const char *section, const char *name);

/* The kind of job that the strongest layer with a `kind` asks for. False after reporting that
 * it is no kind. */
bool layers_kind(const GPtrArray *layers, Kind *kind, Report *report);
