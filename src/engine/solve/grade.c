#include "engine/solve/grade.h"

#include <string.h>

#include "engine/solve/count.h"
#include "engine/solve/deduce.h"
#include "engine/solve/fault.h"
#include "engine/solve/path.h"
#include "engine/solve/score.h"

Grade grade_rounds(const Board *board, const uint8_t *given)
{
    Marks marks;
    marks_start(&marks, board, given);
    Marks scored;
    marks_copy(&scored, &marks);
    Grade grade = {.level = LEVEL_EASY, .score = score_solve(&scored)};
    if (!marks_solved(&scored))
        return (Grade){.level = LEVEL_BEYOND};
    while (grade.level < LEVEL_MASTER && !deduce(&marks, &(DeduceLimits){.level = grade.level}))
        grade.level++;
    return grade;
}

static bool grade_sound(GradedPuzzle *graded, Error *error)
{
    Board board;
    board_init(&board, &graded->puzzle);
    graded->grade = grade_rounds(&board, graded->puzzle.given);

    Path path;
    bool found = path_find(&graded->puzzle, &path);
    if (found)
        graded->grade.longest = path_tally(&path, graded->grade.uses);
    else
        graded->grade = (Grade){.level = LEVEL_UNKNOWN};
    path_finish(&path);
    return found || error_set(error, "there is not enough memory to grade this puzzle");
}

bool grade_puzzle(GradedPuzzle *graded, Error *error)
{
    Puzzle *puzzle = &graded->puzzle;
    uint8_t found[2][GRID_MAX_CELLS];
    memset(puzzle->solution, 0, sizeof puzzle->solution);
    switch (count_solutions(puzzle, found)) {
    case SOLUTIONS_ONE:
        memcpy(puzzle->solution, found[0], (size_t)puzzle_area(puzzle));
        return grade_sound(graded, error);
    case SOLUTIONS_MANY:
        graded->grade = (Grade){.level = LEVEL_AMBIGUOUS};
        return fault_ambiguous(puzzle, found[0], found[1], error);
    case SOLUTIONS_NONE:
        graded->grade = (Grade){.level = LEVEL_IMPOSSIBLE};
        return fault_impossible(puzzle, error);
    default:
        graded->grade = (Grade){.level = LEVEL_UNKNOWN};
        return error_set(error, "the search for solutions ran out of its budget, so this puzzle "
                                "may have none, one or several; add some givens");
    }
}
