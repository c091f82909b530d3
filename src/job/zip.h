/* A whole job in one zip: the spec, the files that it reads, and its output folder. */
#pragma once

#include "job/project.h"

/* `job` has just been made from the project, whose spec is in no folder. The caller unrefs the
 * zip. NULL after reporting why not. */
GBytes *zip_pack(const Project *project, Job *job, Progress progress, Report *report);

/* The spec in a zip called `name`, with no more than `most` bytes of files. Output that a build
 * would only write again is left out. NULL after reporting why; else release the project with
 * project_free(). */
Project *zip_unpack(GBytes *zip, const char *name, size_t most, Report *report);

static inline bool zip_is_named(const char *path)
{
    return g_ascii_strcasecmp(file_ending(path), "zip") == 0;
}
