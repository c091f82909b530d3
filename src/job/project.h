/* A spec with its files, held in memory: what a browser sends, or what a zip holds. */
#pragma once

#include "job/suguru.h"

typedef struct {
    char *path; /* of the spec; the project owns it and the text */
    char *text;
    GHashTable *files; /* as memory_files_new() makes it, by project_plain_path() */
    /* Has the files that are not held. Without it, no path leads out of the project. */
    const FileSource *behind;
    FileSource source;  /* over both, for a job; it lives as long as the project */
    GHashTable *asked;  /* the set of plain paths that were looked for, found or not */
    GHashTable *spills; /* see spills.h */
} Project;

/* An empty one. Release it with project_free(), after any job that reads from it. */
Project *project_new(void);
void project_free(Project *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Project, project_free)

/* The path with no "." in it, and no ".." but at its start. The caller frees it. */
char *project_plain_path(const char *path);

/* Takes a reference to the bytes. */
void project_put(Project *project, const char *path, GBytes *bytes);

/* Puts the spec and its files in a folder. */
void project_move(Project *project, const char *folder);

/* Where a build of the spec leaves puzzles.tsv. The caller frees the path. */
char *project_record(const Project *project);
