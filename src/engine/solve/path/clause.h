/* Which sentences tell a step, in no language yet. The pages and the player word them alike. */
#pragma once

#include "engine/solve/path/path.h"

/* What one sentence is about. Its pattern in the language file picks from these. */
typedef struct {
    const char *name; /* of the pattern, in [steps] */
    bool concludes;   /* it states a result of the step, not a reason */
    int cell, digit;
    DigitSet digits;
    int cell_count, neighbour_count, move_count;
    const uint16_t *cells;
    /* Only a brief telling has these. */
    const uint16_t *neighbours;
    const Move *moves;
} Clause;

/* The clause's lists last until it returns. */
typedef void ClauseSink(void *context, const Clause *clause);

/* Gives the clauses in order: the reasons, then the results. */
void step_clauses(const Puzzle *puzzle, const Step *step, bool brief, ClauseSink *sink,
                  void *context);
