#include "engine/play/game_hint.h"

#include "engine/solve/path/solver.h"

/* The one at `near` if it is wrong, or else the first; -1 if there is none. */
static int wrong_entry(const Puzzle *board, int near)
{
    int wrong = -1;
    for (int cell = 0; cell < puzzle_area(board); cell++)
        if (board->given[cell] && board->given[cell] != board->solution[cell] &&
            (wrong < 0 || cell == near))
            wrong = cell;
    return wrong;
}

static void point_at(GameHint *hint, GameHintKind kind, int cell, const uint8_t *digits)
{
    hint->kind = kind;
    hint->target = (Candidate){(uint16_t)cell, digits[cell]};
}

bool game_hint_find(const Puzzle *puzzle, const uint8_t *digits, int near, GameHint *hint)
{
    *hint = (GameHint){.board = *puzzle};
    Puzzle *board = &hint->board;
    int area = puzzle_area(puzzle), open = -1;
    for (int cell = area - 1; cell >= 0; cell--) {
        if (board->cage[cell] == HOLE || board->given[cell])
            continue;
        board->given[cell] = digits[cell];
        open = digits[cell] ? open : cell;
    }
    int wrong = wrong_entry(board, near);
    if (wrong >= 0)
        point_at(hint, GAME_HINT_WRONG, wrong, board->given);
    if (wrong >= 0 || open < 0)
        return true;

    Path *path = &hint->path;
    int cage = near >= 0 && near < area && board->cage[near] != HOLE ? board->cage[near] : 0;
    if (!path_find_first(board, cage, path) || !path_shorten(board, path))
        return false;
    if (path->count)
        point_at(hint, GAME_HINT_STEPS, path->steps[path->count - 1].placed.cell, board->solution);
    else
        point_at(hint, GAME_HINT_GIFT, open, board->solution);
    return true;
}

void game_hint_finish(GameHint *hint)
{
    path_finish(&hint->path);
}

/* A cell in sight that holds the digit, and one that is lit already if there is any; or -1. */
static int blocker_of(const Solver *solver, const CellLight *lights, int cell, int digit)
{
    const SolverCell *self = &solver->cells[cell];
    int blocker = -1;
    for (int i = 0; i < self->peer_count; i++)
        if (solver->position.digit[self->peers[i]] == digit &&
            (blocker < 0 || lights[self->peers[i]].blocks))
            blocker = self->peers[i];
    return blocker;
}

static void light_premises(const Solver *solver, const Step *step, CellLight *lights)
{
    const Puzzle *board = solver->puzzle;
    DigitSet needed[GRID_MAX_CELLS] = {0};
    step_premises(solver, step, needed);
    for (int cell = 0; cell < puzzle_area(board); cell++) {
        if (!needed[cell] || board->given[cell])
            continue;
        unsigned left = needed[cell] & digits_up_to(solver->cages[board->cage[cell]].size);
        for (; left; left = but_lowest(left)) {
            int blocker = blocker_of(solver, lights, cell, lowest(left));
            if (blocker >= 0)
                lights[blocker].blocks = true;
            else
                lights[cell].gone |= digits_of(lowest(left));
        }
    }
}

/* A trial's cells show their moves, and its dead end what it is about to lose. */
static void light_trial(const Solver *solver, const Step *step, CellLight *lights)
{
    for (int i = 0; i < step->cell_count; i++) {
        int cell = step->cells[i];
        if (i < step->move_count)
            lights[cell].supposed |= digits_of(step->moves[i].digit);
        else
            lights[cell].options =
                step->cage < 0 ? solver->position.candidates[cell] : step->digits;
    }
}

/* A Step has its wings' moves as they are in a refutation. The sentences go the other way: from the
 * pivot, either wing takes the digit that is ruled out. */
static void light_wing(const Solver *solver, const Step *step, CellLight *lights)
{
    for (int i = 0; i < step->cell_count; i++) {
        lights[step->cells[i]].options = solver->position.candidates[step->cells[i]];
        if (i < step->move_count)
            lights[step->cells[i]].supposed = digits_of(step->removed[0].digit);
    }
}

void game_hint_light(const GameHint *hint, int index, CellLight *lights)
{
    const Puzzle *board = &hint->board;
    const Step *step = &hint->path.steps[index];
    Solver solver;
    solver_start(&solver, board);
    for (int i = 0; i < index; i++)
        solver_apply(&solver, &hint->path.steps[i]);

    for (int cell = 0; cell < puzzle_area(board); cell++)
        lights[cell] = (CellLight){.about = board->cage[cell] == step->cage};
    for (int i = 0; i < step->cell_count; i++)
        lights[step->cells[i]].lit = !board->given[step->cells[i]];
    for (int i = 0; i < step->removed_count; i++) {
        lights[step->removed[i].cell].target = true;
        lights[step->removed[i].cell].struck |= digits_of(step->removed[i].digit);
    }
    light_premises(&solver, step, lights);

    StepForm form = technique_form(step->technique);
    if (step->placed.digit)
        lights[step->placed.cell].target = true;
    else if (form == FORM_TRIAL)
        light_trial(&solver, step, lights);
    else if (form == FORM_WING)
        light_wing(&solver, step, lights);
    else
        for (int i = 0; i < step->cell_count; i++)
            lights[step->cells[i]].options =
                solver.position.candidates[step->cells[i]] & step->digits;
}
