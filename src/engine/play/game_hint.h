/* A hint for a game in progress, and how each of its steps looks on the board.
 *
 * It rests on the board's digits alone. Notes prove nothing: some players note all that a cell may
 * be, and others only what they have spotted. */
#pragma once

#include "engine/solve/path/path.h"

typedef enum {
    GAME_HINT_NONE,  /* the grid is solved */
    GAME_HINT_WRONG, /* the target is an entry that must go */
    GAME_HINT_STEPS, /* the path places the target */
    GAME_HINT_GIFT,  /* no technique helps, so the target is given away */
} GameHintKind;

typedef struct {
    GameHintKind kind;
    Candidate target;
    Puzzle board; /* with the player's digits among its givens */
    Path path;
} GameHint;

/* `puzzle` must have its solution, and `digits` a digit or 0 for each cell. Of equally easy
 * placements, one in the cage of the cell `near` comes first; that may be -1. False only when
 * memory runs out. Either way, release it with game_hint_finish(). */
bool game_hint_find(const Puzzle *puzzle, const uint8_t *digits, int near, GameHint *hint);
void game_hint_finish(GameHint *hint);

typedef struct {
    bool about;        /* in the cage that the step speaks of */
    bool lit;          /* an empty cell that it reasons from */
    bool blocks;       /* its digit rules out one that the step takes to be gone */
    bool target;       /* gains a digit or loses a candidate */
    DigitSet options;  /* candidates that the step speaks of */
    DigitSet supposed; /* what follows if the step's assumption holds */
    DigitSet struck;   /* what the step rules out */
    DigitSet gone;     /* what it takes to be gone because an earlier step ruled it out */
} CellLight;

/* Fills in an entry for each cell. */
void game_hint_light(const GameHint *hint, int index, CellLight *lights);
