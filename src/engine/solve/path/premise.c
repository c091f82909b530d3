/* What a step relies on: the candidates that must be gone for its argument to hold. */
#include "engine/solve/path/solver.h"

typedef struct {
    const Solver *solver;
    DigitSet *needed;
} Premises;

static void need(const Premises *premises, int cell, unsigned digits)
{
    premises->needed[cell] |=
        digits & digits_up_to(CAGE_MAX_SIZE) & ~premises->solver->position.candidates[cell];
}

static bool is_cited(const Step *step, int cell)
{
    for (int i = 0; i < step->cell_count; i++)
        if (step->cells[i] == cell)
            return true;
    return false;
}

/* Whether the step strikes `rival` by itself, with its assumption or first `count` moves. */
static bool strikes_anyway(const Solver *solver, const Step *step, int count, Candidate rival)
{
    if (!step->cumulative)
        return false;
    for (int i = 0; i < count; i++)
        if (solver_conflict(solver, (Candidate){step->moves[i].cell, step->moves[i].digit}, rival))
            return true;
    return solver_conflict(solver, step->removed[0], rival);
}

/* `move`, made after `count` others, relies on its cell's candidates or on its digit's places. */
static void need_rivals(const Premises *premises, const Step *step, int count, Move move)
{
    const Solver *solver = premises->solver;
    const SolverCage *cage = &solver->cages[solver->puzzle->cage[move.cell]];
    for (int i = 0; i < cage->size; i++) {
        Candidate rival = move.only_place ? (Candidate){cage->cells[i], move.digit}
                                          : (Candidate){move.cell, i + 1};
        if (!strikes_anyway(solver, step, count, rival))
            need(premises, rival.cell, digits_of(rival.digit));
    }
}

static void need_moves(const Premises *premises, const Step *step)
{
    for (int i = 0; i < step->move_count; i++)
        need_rivals(premises, step, i, step->moves[i]);
    Move dead_end = {step->cells[step->cell_count - 1], 0, false};
    if (step->cage >= 0)
        dead_end = (Move){premises->solver->cages[step->cage].cells[0], lowest(step->digits), true};
    need_rivals(premises, step, step->move_count, dead_end);
}

/* The digits fit no cell of the cage but those cited. */
static void need_confined(const Premises *premises, const Step *step)
{
    const SolverCage *cage = &premises->solver->cages[step->cage];
    for (int slot = 0; slot < cage->size; slot++)
        if (!is_cited(step, cage->cells[slot]))
            need(premises, cage->cells[slot], step->digits);
}

/* The cells hold no other digit, and those out of a target's sight cannot hold the target's. */
static void need_naked(const Premises *premises, const Step *step)
{
    for (int i = 0; i < step->cell_count; i++) {
        need(premises, step->cells[i], ~step->digits);
        for (int j = 0; j < step->removed_count; j++)
            if (!solver_sees(premises->solver, step->cells[i], step->removed[j].cell))
                need(premises, step->cells[i], digits_of(step->removed[j].digit));
    }
}

void step_premises(const Solver *solver, const Step *step, DigitSet *needed)
{
    Premises *premises = &(Premises){.solver = solver};
    premises->needed = needed;
    switch (technique_form(step->technique)) {
    case FORM_LAST_IN_CAGE:
    case FORM_ONLY_NUMBER:
        need_rivals(premises, step, 0, (Move){step->placed.cell, step->placed.digit, false});
        break;
    case FORM_ONLY_PLACE:
        need_rivals(premises, step, 0, (Move){step->placed.cell, step->placed.digit, true});
        break;
    case FORM_SHARED_NEIGHBOUR:
    case FORM_HIDDEN_SUBSET:
        need_confined(premises, step);
        break;
    case FORM_NAKED_SUBSET:
        need_naked(premises, step);
        break;
    case FORM_WING:
    case FORM_TRIAL:
        need_moves(premises, step);
        break;
    }
}
