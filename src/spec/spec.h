/* A spec, read and checked: defaults, then the template, then the file, then --set, then the
 * lines of an edition. */
#pragma once

#include "base/files.h"
#include "language/language.h"
#include "spec/chapters/keys.h"
#include "spec/keys.h"
#include "spec/schema.h"

/* The table of a build's puzzles, in its output folder. Later specs name it. */
#define RECORD_NAME "puzzles.tsv"

/* my-book.ini is built in the folder my-book, beside it. The caller frees the name. */
char *spec_default_folder(const char *spec_path);

/* Borrows the schema and the files, and owns all else. Fields of keys with no value are zero. */
typedef struct Spec {
    const Schema *schema;
    const FileSource *files; /* where the paths in it lead: `source` */
    FileSource source;       /* the input's, with this spec's encoding */
    const KindKeys *kind;
    char *path;
    JobKeys book; /* `title` is never NULL */
    CalendarKeys calendar;
    PageKeys page;
    AnswerKeys answers;
    StyleKeys style;
    DesignKeys design;
    OutputKeys output;
    PlayKeys play;
    void *own;           /* the kind's keys */
    GPtrArray *chapters; /* Chapter, in the file's order or that of the week */
    GPtrArray *texts;    /* TextPage */
    Language *language;
    GHashTable
        *numbered; /* for wording.h: from a text's field to that text with {number} unfilled */
    struct Origins *origins;
    GPtrArray *editions; /* Spec: this one as each [edition NAME] changes it; theirs are empty */
    struct {
        char *name;              /* NULL in the main spec */
        Origin origin;           /* of its heading */
        const struct Spec *main; /* which it changes */
    } edition;
} Spec;

typedef struct {
    const Schema *schema;
    const FileSource *files;
    const char *path;            /* other paths start from its folder */
    const char *text;            /* NULL to read it from `path` */
    const char *const *settings; /* SECTION.KEY=VALUE texts, NULL-terminated; or NULL */
    const char *const *flags;    /* likewise: what was typed for the first of those, if not --set */
} SpecInput;

/* Returns NULL after reporting every problem; otherwise release the spec with spec_free(). */
Spec *spec_read(const SpecInput *input, Report *report);
void spec_free(Spec *spec);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Spec, spec_free)

static inline const Chapter *spec_chapter(const Spec *spec, guint index)
{
    return spec->chapters->pdata[index];
}

/* The index of the chapter that has this field, or -1. */
int spec_chapter_of(const Spec *spec, const void *field);

/* Gives each chapter its `heading`, which borrows: call it again when a title is replaced. */
void spec_name_chapters(Spec *spec);

/* For messages only: what a value means never depends on where it was written. It takes any field
 * of the spec, of its kind or of a chapter: spec_origin(spec, &spec->page.size). A value that is
 * not from one of the user's files or flags has its chapter's heading, or else the spec's path. */
Origin spec_origin(const Spec *spec, const void *field);

/* Likewise for a setting by its name: "page.margin". */
Origin spec_origin_named(const Spec *spec, const char *setting);

/* Calls `visit` for each field of the spec, of its kind, of its chapters and of its text pages. */
typedef void FieldVisitor(void *context, const Key *key, const void *field);
void spec_visit(const Spec *spec, FieldVisitor *visit, void *context);

/* A new seed, short enough to survive a spreadsheet. */
uint64_t spec_draw_seed(void);
