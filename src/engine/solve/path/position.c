/* Replays a path from the rules alone, with none of the solver's tables. */
#include "engine/solve/path/path.h"

#include "engine/solve/digits.h"

static void write_digit(Position *position, const Puzzle *puzzle, int cell, int digit)
{
    position->digit[cell] = (uint8_t)digit;
    position->candidates[cell] = 0;
    for (int other = 0; other < puzzle_area(puzzle); other++)
        if (position->candidates[other] & digits_of(digit) && puzzle_sees(puzzle, cell, other))
            position->candidates[other] &= (DigitSet)~digits_of(digit);
}

void position_start(Position *position, const Puzzle *puzzle)
{
    uint8_t sizes[GRID_MAX_CELLS];
    puzzle_cage_sizes(puzzle, sizes);
    *position = (Position){0};
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        if (puzzle->cage[cell] != HOLE)
            position->candidates[cell] = digits_up_to(sizes[puzzle->cage[cell]]);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        if (puzzle->given[cell])
            write_digit(position, puzzle, cell, puzzle->given[cell]);
}

void position_apply(Position *position, const Puzzle *puzzle, const Step *step)
{
    if (step->placed.digit)
        write_digit(position, puzzle, step->placed.cell, step->placed.digit);
    for (int i = 0; i < step->removed_count; i++)
        position->candidates[step->removed[i].cell] &= (DigitSet)~digits_of(step->removed[i].digit);
}

Position position_before(const Puzzle *puzzle, const Path *path, int index)
{
    Position position;
    position_start(&position, puzzle);
    for (int i = 0; i < index; i++)
        position_apply(&position, puzzle, &path->steps[i]);
    return position;
}
