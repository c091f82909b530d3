/* A row of the key table, which feeds the reader, `init` and the reference pages. */
#pragma once

#include <stddef.h>

#include "base/files.h"
#include "spec/values/value.h"

typedef struct Key {
    const char *name; /* NULL ends a list of keys */
    ValueType type;
    size_t offset;        /* in the struct of whoever owns the key */
    const char *fallback; /* the default, as a user would write it; NULL if there is none */
    const char *help;
    const char *example;        /* shown where there is no default */
    const char *const *choices; /* NULL-terminated */
    double min, max;            /* for numbers, and for lengths in points */
    size_t automatic;           /* from the field to its `automatic`; 0 if it is no AUTO() */
    bool shapes_puzzles;        /* a chapter key that is a flag of `generate` too */
    bool picks_puzzles;         /* any other that decides them; no edition may set either */
    bool is_ordinal;            /* its choices start with first to fifth, or 1 to 5 for short */
    bool is_verbatim;           /* a text that spec/wording.h must leave: an address, Markdown */

    /* For a form: */
    bool leads;                     /* one of the few that most users set */
    bool in_game;                   /* it shows in a game, as do those that shape puzzles */
    bool names_pictures;            /* its file may, and they are brought along with it */
    const char *instead_of;         /* a key of its section that cannot be set beside it; or NULL */
    const char *const *suggestions; /* usual values that are none of its choices; or NULL */
    const char *names;              /* of a VALUE_NAME: a folder of templates/, or else "fonts" */
    /* If its file is a table that can be pasted: that as it is read with the keys of these Layers,
     * as rows of NULL-terminated texts with the headings first, for the caller to unref. `notes`
     * gains lines on how it was read. NULL after reporting why not. */
    GPtrArray *(*read_back)(const FileSource *files, const char *path, const GPtrArray *layers,
                            GString *notes, Report *report);

    /* The schema fills these in. */
    unsigned kinds; /* a bit for each kind that takes it, by its index; 0 for all */
    bool is_own;    /* the field is in the kind's own struct, and not in the Spec */
} Key;

/* A value that the program may settle. `auto 10pt` lets it start from 10pt and adapt that to the
 * page or the printer, and `auto` alone starts from what a template or the default gave. A plain
 * `10pt` stands, wherever it is written. */
#define AUTO(Type)                                                                                 \
    struct {                                                                                       \
        Type value;                                                                                \
        bool automatic;                                                                            \
    }
typedef AUTO(double) AutoNumber;

/* A fixed value stands even below the limit, so that the preflight reports it rather than
 * something else being printed. */
static inline double auto_at_least(AutoNumber number, double least)
{
    return number.automatic && number.value < least ? least : number.value;
}

/* These start a row whose key is named after its field. */
#define KEY(Owner, field, value_type)                                                              \
    .name = #field, .type = (value_type), .offset = offsetof(Owner, field)
#define AUTO_KEY(Owner, field, value_type)                                                         \
    .automatic = sizeof(((Owner *)0)->field.value), KEY(Owner, field, value_type)
#define CHOICES(...)                                                                               \
    .choices = (const char *const[])                                                               \
    {                                                                                              \
        __VA_ARGS__, NULL                                                                          \
    }

#define SUGGESTIONS(...)                                                                           \
    .suggestions = (const char *const[])                                                           \
    {                                                                                              \
        __VA_ARGS__, NULL                                                                          \
    }

/* Keys that go under one heading. A kind may add its own under a heading that all share. */
typedef struct {
    const char *name; /* NULL ends a list of sections */
    const Key *keys;
    size_t offset; /* added to those of the keys */
    /* For a heading of its own: */
    const char *help;
    const char *after; /* the shared section that it follows; NULL for the first */
    size_t given; /* the offset of a bool that says that the spec has it, if only empty; or 0 */

    /* The schema fills these in. */
    unsigned kinds;    /* as in a Key */
    unsigned optional; /* a bit for each kind in which the heading switches something on */
} Section;
