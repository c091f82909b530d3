#include "engine/generate/pack.h"

size_t packed_size(const Puzzle *puzzle)
{
    return sizeof(PackedPuzzle) + (size_t)puzzle_area(puzzle) * sizeof(PackedCell);
}

void packed_write(PackedPuzzle *packed, const GradedPuzzle *graded, uint64_t fingerprint)
{
    const Puzzle *puzzle = &graded->puzzle;
    *packed = (PackedPuzzle){fingerprint, graded->grade, puzzle->width, puzzle->height,
                             puzzle->cage_count};
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        packed->cells[cell] =
            (PackedCell){puzzle->cage[cell], puzzle->given[cell] != 0, puzzle->solution[cell]};
}

void packed_expand(const PackedPuzzle *packed, GradedPuzzle *graded)
{
    Puzzle *puzzle = &graded->puzzle;
    *puzzle = (Puzzle){
        .width = packed->width, .height = packed->height, .cage_count = packed->cage_count};
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        PackedCell here = packed->cells[cell];
        puzzle->cage[cell] = here.solution ? here.cage : HOLE;
        puzzle->given[cell] = here.is_given ? here.solution : 0;
        puzzle->solution[cell] = here.solution;
    }
    graded->grade = packed->grade;
}
