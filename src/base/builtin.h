/* The files of templates/, compiled into the program. */
#pragma once

#include <stddef.h>

#include "engine/puzzle/error.h"

typedef struct {
    const char *path; /* below templates/: "shapes/heart.txt" */
    const char *text;
    size_t size; /* a picture has zeros in it */
} BuiltinFile;

/* Sorted by path, and ended by a NULL path. */
extern const BuiltinFile builtin_files[];

/* The file, or its text; both are static. NULL if there is no such file. */
const BuiltinFile *builtin_file(const char *path);
const char *builtin_text(const char *path);

/* The names directly in a folder, without their endings. Free them with g_strfreev(). */
char **builtin_names(const char *folder);

/* The file that a user means by `name`, or the first file in such a folder; NULL if neither. */
const BuiltinFile *builtin_find(const char *folder, const char *name);

/* The comment that a file starts with, which says what it is. The caller frees it. */
char *builtin_summary(const BuiltinFile *file);

/* Says that `folder` has no `what` of that name, with advice. */
Error builtin_refusal(const char *folder, const char *what, const char *name);
