/* The whole key table: the keys that all jobs share, joined with each kind's own. */
#pragma once

#include <glib.h>

#include "base/report.h"
#include "engine/solve/technique.h"
#include "spec/key.h"

struct Spec;
struct Starter;

/* With dates, a spec may have weekdays in place of chapters. One that always has dates must. */
typedef enum { DATES_NEVER, DATES_OPTIONAL, DATES_ALWAYS } Dating;

/* How a kind's spec asks for puzzles. */
typedef struct {
    Dating dating;
    bool needs_count; /* else a chapter without one has a single puzzle */
    bool ramps;       /* the default of `ramp` */
    int usual_count;  /* for advice */
} ChapterRules;

/* What reading a spec needs to know of a kind. */
typedef struct {
    const char *name;
    const char *template;    /* for a spec that names none */
    const Section *sections; /* their offsets are in a struct of `size` bytes, at Spec.own */
    size_t size;
    const char *const *unused; /* shared keys that it has no use for: "chapter.ramp"; or NULL */
    ChapterRules chapters;
    bool has_text_pages;
    /* Settles the automatic values, and reports what is wrong between keys. It runs even if some
     * values could not be read, which are then zero, so that the user learns all at once. */
    void (*resolve)(struct Spec *spec, Report *report);
    /* Frees what that put in the struct besides the keys; or NULL. */
    void (*clear)(void *own);
    /* Says how `init` starts a spec of this kind. */
    void (*start)(struct Starter *starter);
} KindKeys;

typedef struct {
    const KindKeys **kinds;  /* NULL-terminated */
    const char **kind_names; /* likewise */
    char **format_names;
    Section *sections; /* each heading once; the offsets are all in the keys */
    Section chapter, text;
} Schema;

/* Both lists end with NULL, and the kinds are static. Release it with schema_free(). */
Schema *schema_new(const KindKeys *const *kinds, const char *const *format_names);
void schema_free(Schema *schema);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Schema, schema_free)

static inline bool kinds_include(unsigned kinds, int kind)
{
    return kinds == 0 || (kinds >> kind & 1);
}

/* These take names however they are spelt, and return NULL if there is no such thing. Where
 * several kinds have a key of one name, `kind` gets its own. */
const Section *schema_section(const Schema *schema, const char *name);
const Key *key_find(const Key *keys, const char *name, int kind);
const Key *schema_key(const Schema *schema, const char *setting, int kind); /* "page.size" */

/* A bit for each kind that goes by dates in this way. */
unsigned schema_kinds_dated(const Schema *schema, Dating dating);

/* "book or worksheet", for bits of kinds. The caller frees it. */
char *schema_kind_list(const Schema *schema, unsigned kinds);
