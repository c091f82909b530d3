/* Runs a job into the output folder, for the commands that do. */
#pragma once

#include "cli/cli.h"

/* The flags of `suguru build`. Release them with build_options_finish(). */
typedef struct {
    char *folder, *seed, *puzzles, *keep;
    char **settings, **replace;
    char **flags; /* see JobInput */
    int jobs;
    gboolean check;
} BuildOptions;

void build_options_finish(BuildOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BuildOptions, build_options_finish)

/* `text` is the spec, which `path` then only names in messages; or NULL to read it from there. */
Status build_spec(const char *path, const char *text, BuildOptions *options, Report *report);
