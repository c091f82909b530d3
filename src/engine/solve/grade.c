#include "engine/solve/grade.h"

#include <string.h>

#include "engine/solve/count/count.h"
#include "engine/solve/deduce/deduce.h"
#include "engine/solve/deduce/effort.h"
#include "engine/solve/deduce/score.h"
#include "engine/solve/fault.h"
#include "engine/solve/path/path.h"

Grade grade_rounds(const Board *board, const uint8_t *given)
{
    Marks start, marks;
    marks_start(&start, board, given);
    marks_copy(&marks, &start);
    int score = score_solve(&marks);
    if (!marks_solved(&marks))
        return (Grade){.level = LEVEL_BEYOND};
    uint8_t solution[GRID_MAX_CELLS];
    for (int cell = 0; cell < board->area; cell++)
        solution[cell] = (uint8_t)marks_digit(&marks, cell);
    marks_copy(&marks, &start);
    EffortRounds rounds = effort_solve(&marks, solution);
    bool is_easy =
        rounds.level == LEVEL_MEDIUM && deduce(&start, &(DeduceLimits){.level = LEVEL_EASY});
    return (Grade){.level = is_easy ? LEVEL_EASY : rounds.level,
                   .score = score,
                   .effort = rounds.effort,
                   .stalls = rounds.stalls};
}

static int count_stalls(const Path *path)
{
    int stalls = 0;
    for (int i = 1; i < path->count; i++)
        stalls += path->steps[i].placed.digit && !path->steps[i - 1].placed.digit;
    return stalls;
}

static bool grade_sound(GradedPuzzle *graded, Error *error)
{
    Board board;
    board_init(&board, &graded->puzzle);
    graded->grade = grade_rounds(&board, graded->puzzle.given);

    Path path;
    bool found = path_find(&graded->puzzle, &path);
    if (found) {
        graded->grade.longest = path_tally(&path, graded->grade.uses);
        int stalls = count_stalls(&path);
        graded->grade.stalls = stalls < graded->grade.stalls ? stalls : graded->grade.stalls;
    } else {
        graded->grade = (Grade){.level = LEVEL_UNKNOWN};
    }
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
