/* Runs numbered attempts on several threads, and hands them back in order. */
#pragma once

#include "engine/generate/attempt.h"

typedef struct Workers Workers;

/* Called on any thread. */
typedef void WorkerTask(const void *context, size_t number, Attempt *attempt);

/* Plans the attempts 0 to count - 1, on `jobs` threads with the caller's. NULL when memory runs
 * out. Release them with workers_free(), at any time. */
Workers *workers_new(WorkerTask *task, const void *context, size_t count, int jobs);

/* The next attempt, which lives until the next call. At most `count` calls. */
const Attempt *workers_next(Workers *workers);
void workers_free(Workers *workers);
