#include "engine/generate/crew.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    /* How far the others can run on past a slow attempt, or a thread that lost its core: */
    BASE_SLOTS = 512,
    SLOTS_PER_JOB = 16,
    STACK_SIZE = 4 << 20,
};

typedef struct {
    bool ready;
    Attempt attempt;
} Slot;

struct Crew {
    CrewTask *task;
    const void *context;
    size_t slot_count;
    int helper_count, helpers_wanted;
    pthread_t helpers[MAX_JOBS];

    pthread_mutex_t lock; /* guards all below, but for a claimed slot's attempt */
    pthread_cond_t has_room, has_result;
    size_t count, claimed;
    size_t oldest; /* the attempt that the caller holds or waits for */
    bool held;
    Slot slots[]; /* a ring; untouched until claimed, so a small batch pays for few */
};

static Slot *slot_of(Crew *crew, size_t number)
{
    return &crew->slots[number % crew->slot_count];
}

/* Runs the next attempt, if there is one and it has a slot. Holds the lock before and after. */
static bool run_one(Crew *crew)
{
    if (crew->claimed >= crew->count || crew->claimed - crew->oldest == crew->slot_count)
        return false;
    size_t number = crew->claimed++;
    Slot *slot = slot_of(crew, number);
    slot->ready = false;
    pthread_mutex_unlock(&crew->lock);
    crew->task(crew->context, number, &slot->attempt);
    pthread_mutex_lock(&crew->lock);
    slot->ready = true;
    if (number == crew->oldest)
        pthread_cond_signal(&crew->has_result);
    return true;
}

static void *help(void *argument)
{
    Crew *crew = argument;
    pthread_mutex_lock(&crew->lock);
    while (crew->claimed < crew->count)
        if (!run_one(crew))
            pthread_cond_wait(&crew->has_room, &crew->lock);
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

/* A helper that cannot start only makes the batch slower. */
static void add_helper(Crew *crew)
{
    pthread_attr_t attributes;
    crew->helpers_wanted--;
    if (pthread_attr_init(&attributes) != 0)
        return;
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    crew->helper_count +=
        pthread_create(&crew->helpers[crew->helper_count], &attributes, help, crew) == 0;
    pthread_attr_destroy(&attributes);
}

Crew *crew_new(CrewTask *task, const void *context, size_t count, int jobs)
{
    jobs = jobs < 1 ? 1 : jobs > MAX_JOBS ? MAX_JOBS : jobs;
    size_t slot_count = jobs == 1 ? 1 : BASE_SLOTS + (size_t)jobs * SLOTS_PER_JOB;
    Crew *crew = malloc(sizeof *crew + slot_count * sizeof *crew->slots);
    if (!crew)
        return NULL;
    *crew = (Crew){.task = task,
                   .context = context,
                   .slot_count = slot_count,
                   .helpers_wanted = jobs - 1,
                   .lock = PTHREAD_MUTEX_INITIALIZER,
                   .has_room = PTHREAD_COND_INITIALIZER,
                   .has_result = PTHREAD_COND_INITIALIZER,
                   .count = count};
    return crew;
}

const Attempt *crew_next(Crew *crew)
{
    /* One more helper for each attempt after the first, so that a small batch starts few. */
    if (crew->held && crew->helpers_wanted > 0)
        add_helper(crew);
    pthread_mutex_lock(&crew->lock);
    if (crew->held) {
        crew->oldest++;
        pthread_cond_signal(&crew->has_room);
    }
    crew->held = true;
    Slot *slot = slot_of(crew, crew->oldest);
    while (crew->claimed == crew->oldest || !slot->ready)
        if (!run_one(crew))
            pthread_cond_wait(&crew->has_result, &crew->lock);
    pthread_mutex_unlock(&crew->lock);
    return &slot->attempt;
}

void crew_free(Crew *crew)
{
    if (!crew)
        return;
    pthread_mutex_lock(&crew->lock);
    crew->count = 0;
    pthread_cond_broadcast(&crew->has_room);
    pthread_mutex_unlock(&crew->lock);
    for (int i = 0; i < crew->helper_count; i++)
        pthread_join(crew->helpers[i], NULL);
    pthread_cond_destroy(&crew->has_room);
    pthread_cond_destroy(&crew->has_result);
    pthread_mutex_destroy(&crew->lock);
    free(crew);
}
