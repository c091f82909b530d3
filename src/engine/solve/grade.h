/* A puzzle's level, score and effort. All are the same however the grid is turned. */
#pragma once

#include "engine/puzzle/puzzle.h"
#include "engine/solve/deduce/board.h"
#include "engine/solve/technique.h"

typedef struct {
    Level level;
    int score, effort;              /* 0 if the techniques do not finish the grid */
    int stalls;                     /* how often singles run out, in rounds and on the Path alike */
    uint16_t uses[TECHNIQUE_COUNT]; /* steps of each technique on the puzzle's Path */
    int longest;                    /* the most forced moves that one of those steps needs */
} Grade;

typedef struct {
    Puzzle puzzle;
    Grade grade;
} GradedPuzzle;

/* Whether a puzzle of this level has exactly one solution. */
static inline bool level_is_sound(Level level)
{
    return level <= LEVEL_BEYOND;
}

/* All but what the Path tells, which is quick. The level is LEVEL_BEYOND for any puzzle that the
 * techniques do not finish, sound or not. */
Grade grade_rounds(const Board *board, const uint8_t *given);

/* Grades any puzzle. If it is sound, fills in its solution and returns true; if not, `error` says
 * which cells show it. */
bool grade_puzzle(GradedPuzzle *graded, Error *error);
