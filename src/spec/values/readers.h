/* The readers behind value_read(), one for each type of value. */
#pragma once

#include "spec/key.h"

typedef struct {
    const Key *key;
    const char *text;  /* as written; never empty */
    const char *plain; /* the same through words_plain(), without a comment */
    const char *folder;
    Error *error;
} Value;

/* `field` is zero. It may hold something to free even after a failure. */
typedef bool ValueReader(const Value *value, void *field);

ValueReader value_number, value_seed, value_percent, value_length, value_page_size, value_grid_size,
    value_range, value_rating, value_date, value_dates, value_text, value_path, value_paths,
    value_name, value_isbn, value_colour, value_sequence;

/* Fails with: "ten" is not `what`; write it like the key's example. */
bool value_refuse(const Value *value, const char *what);

/* Whether the text at `*at` goes on with `word`, after any spaces. If so, moves past it. */
bool value_skip(const char **at, const char *word);

/* The page sizes that have a name. Free them with g_strfreev(). */
char **value_page_names(void);
