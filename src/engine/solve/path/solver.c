#include "engine/solve/path/solver.h"

#include <string.h>

static void list_peers(Solver *solver, int cell)
{
    const Puzzle *puzzle = solver->puzzle;
    SolverCell *self = &solver->cells[cell];
    int own = puzzle->cage[cell], count = 0;
    const SolverCage *cage = &solver->cages[own];
    for (int slot = 0; slot + 1 < cage->size; slot++)
        self->peers[count++] = cage->cells[slot + (slot >= self->slot)];

    int left = self->x - (self->x > 0), right = self->x + (self->x + 1 < puzzle->width);
    int top = self->y - (self->y > 0), bottom = self->y + (self->y + 1 < puzzle->height);
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            int other = y * puzzle->width + x;
            if (puzzle->cage[other] != own && puzzle->cage[other] != HOLE)
                self->peers[count++] = (uint16_t)other;
        }
    }
    self->peer_count = (uint8_t)count;
}

/* Free of branches, which would be mispredicted half the time. */
static inline void strike(Solver *solver, int cell, DigitSet digit)
{
    DigitSet *candidates = &solver->position.candidates[cell];
    unsigned cage = solver->puzzle->cage[cell];
    solver->changed[cage / 64] |= (uint64_t)((*candidates & digit) != 0) << cage % 64;
    solver->broken |= *candidates == digit;
    *candidates &= (DigitSet)~digit;
}

static void place(Solver *solver, int cell, int digit)
{
    unsigned cage = solver->puzzle->cage[cell];
    solver->broken |= !(solver->position.candidates[cell] & digits_of(digit));
    solver->position.digit[cell] = (uint8_t)digit;
    solver->position.candidates[cell] = 0;
    solver->changed[cage / 64] |= UINT64_C(1) << cage % 64;
    solver->cages[cage].open--;
    solver->open--;
    const SolverCell *self = &solver->cells[cell];
    for (int i = 0; i < self->peer_count; i++)
        strike(solver, self->peers[i], digits_of(digit));
}

void solver_start(Solver *solver, const Puzzle *puzzle)
{
    int area = puzzle_area(puzzle);
    solver->puzzle = puzzle;
    solver->open = 0;
    solver->broken = false;
    memset(solver->changed, 0, sizeof solver->changed);
    memset(solver->cages, 0, (size_t)puzzle->cage_count * sizeof *solver->cages);
    memset(solver->position.digit, 0, (size_t)area);
    memset(solver->position.candidates, 0, (size_t)area * sizeof(DigitSet));

    for (int y = 0, cell = 0; y < puzzle->height; y++) {
        for (int x = 0; x < puzzle->width; x++, cell++) {
            if (puzzle->cage[cell] == HOLE)
                continue;
            SolverCage *cage = &solver->cages[puzzle->cage[cell]];
            solver->cells[cell] = (SolverCell){.x = x, .y = y, .slot = cage->size};
            cage->cells[cage->size++] = (uint16_t)cell;
            cage->open++;
            solver->open++;
        }
    }
    for (int cell = 0; cell < area; cell++) {
        if (puzzle->cage[cell] != HOLE) {
            list_peers(solver, cell);
            solver->position.candidates[cell] =
                digits_up_to(solver->cages[puzzle->cage[cell]].size);
        }
    }
    for (int cell = 0; cell < area; cell++)
        if (puzzle->given[cell] && puzzle->cage[cell] != HOLE)
            place(solver, cell, puzzle->given[cell]);
}

void solver_apply(Solver *solver, const Step *step)
{
    if (step->placed.digit)
        place(solver, step->placed.cell, step->placed.digit);
    for (int i = 0; i < step->removed_count; i++)
        strike(solver, step->removed[i].cell, digits_of(step->removed[i].digit));
}

void solver_places(const Solver *solver, Places places)
{
    const Puzzle *puzzle = solver->puzzle;
    memset(places, 0, (size_t)puzzle->cage_count * sizeof *places);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        for (unsigned left = solver->position.candidates[cell]; left; left = but_lowest(left))
            places[puzzle->cage[cell]][lowest(left)] |= 1u << solver->cells[cell].slot;
}
