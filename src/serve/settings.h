/* How the web app is served. The server and its workers are given the same. */
#pragma once

#include "base/report.h"

/* Writes a file beside the open spec. What it replaces is kept as a backup, with a warning, unless
 * its SHA-256 is `known`. False after reporting why not. */
typedef bool SaveFile(const char *name, GBytes *bytes, const char *known, Report *report);

/* It borrows all that it points to. */
typedef struct {
    const char *address; /* numeric */
    int port;            /* 0 for any that is free */
    bool is_public;      /* anybody may come, and so every job is confined */
    int visitors;        /* the most workers, each of which serves one page at a time */
    int threads;         /* of a job */
    int seconds;         /* for one request; 0 for no limit */
    size_t memory;       /* of a public worker, in bytes */
    size_t upload;       /* of a project's files, in bytes */

    const char *spec; /* the full path of the one that is open, or NULL; a worker runs beside it */
    SaveFile *save;
    const char *const *worker_command; /* runs worker_run() */
} ServeSettings;
