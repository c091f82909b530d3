/* The kinds of value that a key can hold, and the field that each is stored in. */
#pragma once

#include <stdbool.h>

#include "base/colour.h"
#include "base/files.h"
#include "base/geometry.h"
#include "engine/generate/recipe.h"

typedef struct {
    unsigned from, to; /* GDate Julian days; both count */
} DateRange;

/* So many marks out of a row of them. */
typedef struct {
    int filled, total; /* both 0 if none is given */
} Rating;

enum { SEQUENCE_MAX = 24 };

/* Levels or sizes for a run of puzzles: a list that repeats, or every step of a range. */
typedef struct {
    int count;   /* 0 if none is given */
    bool climbs; /* it was written as a range */
    union {
        Level levels[SEQUENCE_MAX];
        GridSize sizes[SEQUENCE_MAX];
    };
} Sequence;

typedef enum {
    VALUE_TEXT,       /* char *; NULL if empty */
    VALUE_FLAG,       /* bool */
    VALUE_NUMBER,     /* int */
    VALUE_SEED,       /* uint64_t */
    VALUE_CHOICE,     /* an enum: the index in `choices` */
    VALUE_CHOICES,    /* unsigned: a bit for each index in `choices` */
    VALUE_LEVEL,      /* Level */
    VALUE_LEVELS,     /* Sequence */
    VALUE_TECHNIQUE,  /* Technique */
    VALUE_LENGTH,     /* double, in points */
    VALUE_PERCENT,    /* double, 0 to 1 */
    VALUE_PAGE_SIZE,  /* Size */
    VALUE_GRID_SIZE,  /* GridSize */
    VALUE_GRID_SIZES, /* Sequence */
    VALUE_RANGE,      /* Range */
    VALUE_RATING,     /* Rating */
    VALUE_COLOUR,     /* Colour */
    VALUE_DATE,       /* unsigned: a GDate Julian day; 0 if none */
    VALUE_DATES,      /* GArray of DateRange; NULL if none */
    VALUE_PATH,       /* char *, resolved from the folder of the file that gives it */
    VALUE_PICTURE,    /* likewise, of a picture */
    VALUE_PATHS,      /* char **, each resolved likewise; NULL if none */
    VALUE_NAME,       /* char *: a name as written or, if it looks like a file, a resolved path */
    VALUE_ISBN,       /* char *, its check digit verified */
} ValueType;

struct Key;

/* Reads `text` into the key's field, in place of what was there. Paths start from `folder`. An
 * AUTO() field is read with its `automatic`. */
bool value_read(const struct Key *key, const char *text, const char *folder, void *field,
                Error *error);

/* Whether value_read() would take it. */
bool value_is_readable(const struct Key *key, const char *text, Error *error);

/* Frees what a field holds, and makes it as if no value was given. */
void value_clear(const struct Key *key, void *field);

/* The words that a key takes, or NULL if it takes others. Free them with g_strfreev(). */
char **value_choices(const struct Key *key);

/* What a key takes, for the reference: "a whole number from 1 to 100". The caller frees it. */
char *value_describe(const struct Key *key);

/* Its help, with its choices if it has any. The caller frees it. */
char *value_help(const struct Key *key);

/* A date as ISO or with its month's name, as a GDate Julian day. */
bool value_read_date(const char *text, unsigned *day, Error *error);

/* Whether a VALUE_NAME is a file's, and not that of something built in or installed. */
bool value_is_path(const char *name);

/* If `*name` is not among the key's built-in names, but is a file in `folder` that lacks its
 * ending, reports so and puts the file's path in its place, so that no other advice follows. */
void value_check_ending(const FileSource *files, const struct Key *key, const char *folder,
                        char **name, Origin asked, Report *report);

/* The text of that file, or else of the `what` of that name in a `folder` of templates/. The caller
 * frees it. NULL after reporting why not. */
char *value_load_named(const FileSource *files, const char *name, const char *folder,
                       const char *what, Origin asked, Report *report);
/* Turns each \n into a line break, and joins accents to their letters. The caller frees the result.
 */
char *value_printed_text(const char *text);
