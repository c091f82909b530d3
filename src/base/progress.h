/* How long work says how far it is, and learns that it is no longer wanted. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* Either pointer may be NULL. */
typedef struct {
    /* `task` is static. Never called from two threads at once. */
    void (*update)(void *context, const char *task, size_t done, size_t total);
    void *context;
    const atomic_bool *cancelled; /* any thread may set it */
} Progress;

static inline void progress_update(const Progress *progress, const char *task, size_t done,
                                   size_t total)
{
    if (progress->update)
        progress->update(progress->context, task, done, total);
}

/* Work that sees this returns as from a failure, but need not report one: the job does. */
static inline bool progress_is_cancelled(const Progress *progress)
{
    return progress->cancelled && *progress->cancelled;
}
