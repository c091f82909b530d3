/* The files of templates/, compiled into the program. */
#pragma once

#include "engine/puzzle/error.h"

typedef struct {
    const char *path; /* below templates/: "shapes/heart.txt" */
    const char *text;
} BuiltinFile;

/* Sorted by path, and ended by a NULL path. */
extern const BuiltinFile builtin_files[];

/* Static text, or NULL if there is no such file. */
const char *builtin_text(const char *path);

/* The names directly in a folder, without their endings. Free them with g_strfreev(). */
char **builtin_names(const char *folder);

/* The file that a user means by `name`, or the first file in such a folder; NULL if neither. */
const BuiltinFile *builtin_find(const char *folder, const char *name);

/* Says that `folder` has no `what` of that name, with advice. */
Error builtin_refusal(const char *folder, const char *what, const char *name);
