/* Examples of the techniques. */
#pragma once

#include "engine/solve/path/path.h"
#include "parts/planner.h"

/* A small puzzle that is not one of the job's, and a clear use of a technique on its path. */
typedef struct {
    Puzzle puzzle;
    Path path;
    int index;       /* of that step */
    GArray *removed; /* Candidate: what it removes, if that is told in full; or NULL */
} Lesson;

/* The lessons found so far. They take a search, so they outlive a plan. Release them with
 * lessons_free(). */
typedef struct Lessons Lessons;
Lessons *lessons_new(void);
void lessons_free(Lessons *lessons);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lessons, lessons_free)

/* With no cage larger than the planner's, where the technique allows that. NULL after reporting
 * why there is none. It lives until the next call for the same technique. */
const Lesson *lesson_find(const Planner *planner, Technique technique);

/* The largest cage that the lessons for these places may have. */
int lessons_largest_cage(const Planner *planner);

static inline const Step *lesson_step(const Lesson *lesson)
{
    return &lesson->path.steps[lesson->index];
}
