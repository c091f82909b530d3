#include "support/oracle.h"

#include <stdlib.h>

#if __has_include(<picosat/picosat.h>)
#include <picosat/picosat.h>
#else
#include <picosat.h> /* as on Fedora */
#endif

static int variable(int cell, int digit)
{
    return cell * CAGE_MAX_SIZE + digit;
}

static void add_cell(PicoSAT *sat, const Puzzle *puzzle, int cell)
{
    int size = 0, width = puzzle->width;
    for (int other = 0; other < puzzle_area(puzzle); other++) {
        bool mate = puzzle->cage[other] == puzzle->cage[cell];
        bool touch =
            abs(other % width - cell % width) <= 1 && abs(other / width - cell / width) <= 1;
        size += mate;
        for (int digit = 1; other < cell && (mate || touch) && digit <= CAGE_MAX_SIZE; digit++)
            picosat_add_arg(sat, -variable(cell, digit), -variable(other, digit), 0);
    }
    /* Each of a cage's N cells has one of N digits, all different: so none has two. */
    for (int digit = 1; digit <= size; digit++)
        picosat_add(sat, variable(cell, digit));
    picosat_add(sat, 0);
    for (int digit = size + 1; digit <= CAGE_MAX_SIZE; digit++)
        picosat_add_arg(sat, -variable(cell, digit), 0);
    if (puzzle->given[cell])
        picosat_add_arg(sat, variable(cell, puzzle->given[cell]), 0);
}

bool oracle_confirms(const Puzzle *puzzle)
{
    int area = puzzle_area(puzzle);
    for (int cell = 0; cell < area; cell++)
        if ((puzzle->cage[cell] == HOLE) != (puzzle->solution[cell] == 0))
            return false;
    PicoSAT *sat = picosat_init();
    for (int cell = 0; cell < area; cell++)
        if (puzzle->cage[cell] != HOLE)
            add_cell(sat, puzzle, cell);
    for (int cell = 0; cell < area; cell++)
        if (puzzle->cage[cell] != HOLE)
            picosat_assume(sat, variable(cell, puzzle->solution[cell]));
    bool solves = picosat_sat(sat, -1) == PICOSAT_SATISFIABLE;

    for (int cell = 0; cell < area; cell++)
        if (puzzle->cage[cell] != HOLE)
            picosat_add(sat, -variable(cell, puzzle->solution[cell]));
    picosat_add(sat, 0);
    bool alone = picosat_sat(sat, -1) == PICOSAT_UNSATISFIABLE;
    picosat_reset(sat);
    return solves && alone;
}
