/* A job whose files, in and out, are all in memory. job_plan() has its pages and their boxes. */
#pragma once

#include <pthread.h>

#include "job/suguru.h"

typedef struct {
    Job *job;
    GHashTable *files;   /* what its spec can name: path to GBytes */
    GHashTable *written; /* by the last memory_job_write(): name to GBytes */
    Progress progress;   /* for each call; a test may set it */
    Report *report;      /* of the last load or write */
    char *messages;
    pthread_mutex_t lock; /* over `written` */
} MemoryJob;

/* Shares a table from memory_files_new(), or starts one for NULL. Release it with
 * memory_job_free(). */
MemoryJob *memory_job_new(GHashTable *files);
void memory_job_free(MemoryJob *memory);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MemoryJob, memory_job_free)

void memory_job_add_file(MemoryJob *memory, const char *path, const char *text);

/* Reads `text` as "spec.ini" and makes its pages. Call it again for an edit. */
bool memory_job_load(MemoryJob *memory, const char *text);

bool memory_job_write(MemoryJob *memory);

/* Loads and writes, or fails the test; also if the summary does not tell of just the files that
 * come. The warnings of the load are left in `messages`. */
const JobSummary *memory_job_build(MemoryJob *memory, const char *text);

/* What the report holds, as the command would print it. `memory` owns the text. */
const char *memory_job_messages(MemoryJob *memory);

/* The words on the pages of the plan, a box to a line. The caller frees them. */
char *memory_job_text(const MemoryJob *memory);

/* The document of that name in an edition, which is NULL for the main output; or NULL. */
const Document *memory_job_document(const MemoryJob *memory, const char *edition, const char *name);

/* The first text on a page that has these words, or NULL. */
const Box *box_with(const Page *page, const char *words);
