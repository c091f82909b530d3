/* Hands the user a text to edit: a spec, a template or a language. */
#pragma once

#include "cli/cli.h"

/* Writes a new file, never over an old one, and says `next_step`. Without a `path`, or with "-",
 * writes to standard output. */
Status offer_text(const char *text, const char *path, const char *next_step, Report *report);

/* A kind of built-in file that can be listed and copied. */
typedef struct {
    const char *name;          /* in templates/ */
    const char *section, *key; /* that names one in a spec */
    /* Both get a built-in name, and return text for the caller to free. NULL if it is one file,
     * whose first comment describes it. */
    char *(*source)(const char *name);
    char *(*describe)(const char *name);
} BuiltinFolder;

/* Runs a command whose arguments are [NAME] [FILE]. */
Status offer_builtin(const BuiltinFolder *folder, const Command *command, char ***args,
                     Report *report);
