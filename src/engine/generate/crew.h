/* Runs numbered attempts on several threads, and hands them back in order. */
#pragma once

#include "engine/generate/attempt.h"

typedef struct Crew Crew;

/* Called on any thread. */
typedef void CrewTask(const void *context, size_t number, Attempt *attempt);

/* Plans the attempts 0 to count - 1, on `jobs` threads with the caller's. NULL when memory runs
 * out. Release it with crew_free(), at any time. */
Crew *crew_new(CrewTask *task, const void *context, size_t count, int jobs);

/* The next attempt, which lives until the next call. At most `count` calls. */
const Attempt *crew_next(Crew *crew);
void crew_free(Crew *crew);
