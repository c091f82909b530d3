#include "engine/generate/workers.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    /* How far the others can run on past a slow attempt, or a thread that lost its core: */
    BASE_ENTRIES = 512,
    ENTRIES_PER_JOB = 16,
    STACK_SIZE = 4 << 20,
};

typedef struct {
    bool ready;
    Attempt attempt;
} Entry;

struct Workers {
    WorkerTask *task;
    const void *context;
    size_t entry_count;
    int thread_count, threads_wanted;
    pthread_t threads[MAX_JOBS];

    pthread_mutex_t lock; /* guards all below, but for a claimed entry's attempt */
    pthread_cond_t has_room, has_result;
    size_t count, claimed;
    size_t oldest; /* the attempt that the caller holds or waits for */
    bool held;
    Entry entries[]; /* a ring; untouched until claimed, so a small batch pays for few */
};

static Entry *entry_of(Workers *workers, size_t number)
{
    return &workers->entries[number % workers->entry_count];
}

/* Runs the next attempt, if there is one and it has an entry. Holds the lock before and after. */
static bool run_one(Workers *workers)
{
    if (workers->claimed >= workers->count ||
        workers->claimed - workers->oldest == workers->entry_count)
        return false;
    size_t number = workers->claimed++;
    Entry *entry = entry_of(workers, number);
    entry->ready = false;
    pthread_mutex_unlock(&workers->lock);
    workers->task(workers->context, number, &entry->attempt);
    pthread_mutex_lock(&workers->lock);
    entry->ready = true;
    if (number == workers->oldest)
        pthread_cond_signal(&workers->has_result);
    return true;
}

static void *work(void *argument)
{
    Workers *workers = argument;
    pthread_mutex_lock(&workers->lock);
    while (workers->claimed < workers->count)
        if (!run_one(workers))
            pthread_cond_wait(&workers->has_room, &workers->lock);
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

/* A thread that cannot start only makes the batch slower. */
static void add_thread(Workers *workers)
{
    pthread_attr_t attributes;
    workers->threads_wanted--;
    if (pthread_attr_init(&attributes) != 0)
        return;
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    workers->thread_count +=
        pthread_create(&workers->threads[workers->thread_count], &attributes, work, workers) == 0;
    pthread_attr_destroy(&attributes);
}

Workers *workers_new(WorkerTask *task, const void *context, size_t count, int jobs)
{
    jobs = jobs < 1 ? 1 : jobs > MAX_JOBS ? MAX_JOBS : jobs;
    size_t entry_count = jobs == 1 ? 1 : BASE_ENTRIES + (size_t)jobs * ENTRIES_PER_JOB;
    Workers *workers = malloc(sizeof *workers + entry_count * sizeof *workers->entries);
    if (!workers)
        return NULL;
    *workers = (Workers){.task = task,
                         .context = context,
                         .entry_count = entry_count,
                         .threads_wanted = jobs - 1,
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .has_room = PTHREAD_COND_INITIALIZER,
                         .has_result = PTHREAD_COND_INITIALIZER,
                         .count = count};
    return workers;
}

const Attempt *workers_next(Workers *workers)
{
    /* One more thread for each attempt after the first, so that a small batch starts few. */
    if (workers->held && workers->threads_wanted > 0)
        add_thread(workers);
    pthread_mutex_lock(&workers->lock);
    if (workers->held) {
        workers->oldest++;
        pthread_cond_signal(&workers->has_room);
    }
    workers->held = true;
    Entry *entry = entry_of(workers, workers->oldest);
    while (workers->claimed == workers->oldest || !entry->ready)
        if (!run_one(workers))
            pthread_cond_wait(&workers->has_result, &workers->lock);
    pthread_mutex_unlock(&workers->lock);
    return &entry->attempt;
}

void workers_free(Workers *workers)
{
    if (!workers)
        return;
    pthread_mutex_lock(&workers->lock);
    workers->count = 0;
    pthread_cond_broadcast(&workers->has_room);
    pthread_mutex_unlock(&workers->lock);
    for (int i = 0; i < workers->thread_count; i++)
        pthread_join(workers->threads[i], NULL);
    pthread_cond_destroy(&workers->has_room);
    pthread_cond_destroy(&workers->has_result);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}
