/* The texts that make up a spec: its templates, the file itself, --set, and an edition. */
#pragma once

#include "spec/ini/file.h"
#include "spec/spec.h"

typedef enum {
    FROM_BUILT_IN,
    FROM_TEMPLATE,
    FROM_SPEC,
    FROM_COMMAND_LINE,
    FROM_EDITION
} LayerSource;

typedef struct {
    LayerSource source;
    char *folder;        /* where its paths start */
    GPtrArray *sections; /* IniSection */
} Layer;

typedef struct {
    const Layer *layer;
    const IniSection *section;
} LayerSection;

/* An empty list, for the caller to unref, and a layer for it to own. That takes `sections`. */
GPtrArray *layers_new(void);
Layer *layer_new(LayerSource source, const char *folder, GPtrArray *sections);

/* Returns the Layers, weakest first; release them with g_ptr_array_unref(). The input has its text.
 * What is wrong is reported and left out. `names` gains the file names that their origins borrow.
 */
GPtrArray *layers_load(const SpecInput *input, GStringChunk *names, Report *report);

/* The same for an edition of a spec of that kind. It takes the edition's layers, to go on top. */
GPtrArray *layers_load_edition(const SpecInput *input, const KindKeys *kind, GPtrArray *edition,
                               GStringChunk *names, Report *report);

/* The key as the strongest layer that has it gives it, or NULL. */
const IniKey *layers_find(const GPtrArray *layers, const char *section, const char *name);

/* Whether that key is written as `value`. */
bool layers_say(const GPtrArray *layers, const char *section, const char *name, const char *value);

/* Whether all that they ask for is a web page that makes its own puzzles. */
bool layers_ask_for_game(const GPtrArray *layers);

/* The same source, with the encoding that the layers name. It borrows that from them. */
FileSource layers_files(const GPtrArray *layers, const FileSource *files);

/* The kind of job that the strongest layer with a `kind` asks for, or else the first. False after
 * reporting that it is no kind. */
bool layers_kind(const Schema *schema, const GPtrArray *layers, int *kind, Report *report);
