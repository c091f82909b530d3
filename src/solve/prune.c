/* Works back from a placement to the removals that it rests on. */
#include <string.h>

#include "solve/solver.h"

typedef struct {
    Solver *solver;
    DigitSet needed[GRID_MAX_CELLS]; /* candidates whose absence a kept step relies on */
} Pruner;

/* Each step is looked at in the position that it was found in, so it can only rely on the past. */
static void need(Pruner *pruner, int cell, unsigned digits)
{
    pruner->needed[cell] |= digits & ~pruner->solver->position.candidates[cell];
}

static bool is_cited(const Step *step, int cell)
{
    for (int i = 0; i < step->cell_count; i++)
        if (step->cells[i] == cell)
            return true;
    return false;
}

/* Whether a what-if strikes `rival` by itself, with its assumption or first `count` moves. */
static bool strikes_anyway(const Solver *solver, const Step *step, int count, Candidate rival)
{
    if (step->technique != TECHNIQUE_WHAT_IF)
        return false;
    for (int i = 0; i < count; i++)
        if (solver_conflict(solver, (Candidate){step->moves[i].cell, step->moves[i].digit}, rival))
            return true;
    return solver_conflict(solver, step->removed[0], rival);
}

/* `move`, made after `count` others, relies on its cell's candidates or on its digit's places. */
static void need_rivals(Pruner *pruner, const Step *step, int count, Move move)
{
    const Solver *solver = pruner->solver;
    const SolverCage *cage = &solver->cages[solver->puzzle->cage[move.cell]];
    for (int i = 0; i < cage->size; i++) {
        Candidate rival = move.only_place ? (Candidate){cage->cells[i], move.digit}
                                          : (Candidate){move.cell, i + 1};
        if (!strikes_anyway(solver, step, count, rival))
            need(pruner, rival.cell, digits_of(rival.digit));
    }
}

static void need_moves(Pruner *pruner, const Step *step)
{
    for (int i = 0; i < step->move_count; i++)
        need_rivals(pruner, step, i, step->moves[i]);
    Move dead_end = {step->cells[step->cell_count - 1], 0, false};
    if (step->cage >= 0)
        dead_end =
            (Move){pruner->solver->cages[step->cage].cells[0], digits_first(step->digits), true};
    need_rivals(pruner, step, step->move_count, dead_end);
}

/* The digits fit no cell of the cage but those cited. */
static void need_confined(Pruner *pruner, const Step *step)
{
    const SolverCage *cage = &pruner->solver->cages[step->cage];
    for (int slot = 0; slot < cage->size; slot++)
        if (!is_cited(step, cage->cells[slot]))
            need(pruner, cage->cells[slot], step->digits);
}

/* The cells hold no other digit, and those out of a target's sight cannot hold the target's. */
static void need_naked(Pruner *pruner, const Step *step)
{
    for (int i = 0; i < step->cell_count; i++) {
        need(pruner, step->cells[i], ~step->digits);
        for (int j = 0; j < step->removed_count; j++)
            if (!solver_sees(pruner->solver, step->cells[i], step->removed[j].cell))
                need(pruner, step->cells[i], digits_of(step->removed[j].digit));
    }
}

/* Goes by the shape of the step, as path.h describes it. */
static void need_premises(Pruner *pruner, const Step *step)
{
    if (step->placed.digit)
        need_rivals(
            pruner, step, 0,
            (Move){step->placed.cell, step->placed.digit, step->technique == TECHNIQUE_ONLY_PLACE});
    else if (technique_level(step->technique) == LEVEL_MASTER)
        need_moves(pruner, step);
    else if (step->cage >= 0)
        need_confined(pruner, step);
    else
        need_naked(pruner, step);
}

/* Undoes the step, and leaves it only the removals that are needed. */
static void trim(Pruner *pruner, Step *step)
{
    Candidate *removed = (Candidate *)step->removed;
    int kept = 0;
    for (int i = 0; i < step->removed_count; i++) {
        pruner->solver->position.candidates[removed[i].cell] |= digits_of(removed[i].digit);
        if (pruner->needed[removed[i].cell] & digits_of(removed[i].digit))
            removed[kept++] = removed[i];
    }
    step->removed_count = kept;
}

int prune_steps(Solver *solver, Step *steps, int count)
{
    Pruner pruner;
    pruner.solver = solver;
    memset(pruner.needed, 0, (size_t)puzzle_area(solver->puzzle) * sizeof *pruner.needed);
    need_premises(&pruner, &steps[count - 1]);
    for (int i = count - 2; i >= 0; i--) {
        trim(&pruner, &steps[i]);
        if (steps[i].removed_count)
            need_premises(&pruner, &steps[i]);
    }

    int kept = 0;
    for (int i = 0; i < count - 1; i++) {
        if (steps[i].removed_count) {
            solver_apply(solver, &steps[i]);
            steps[kept++] = steps[i];
        }
    }
    steps[kept] = steps[count - 1];
    return kept + 1;
}
