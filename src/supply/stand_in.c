#include "supply/stand_in.h"

#include <stddef.h>

/* Cuts a path that winds to and fro through the rows into the longest cages allowed. */
static void cut_cages(const Recipe *recipe, Puzzle *puzzle)
{
    for (int step = 0; step < puzzle_area(puzzle); step++) {
        int y = step / puzzle->width, x = step % puzzle->width;
        int cell = y * puzzle->width + (y % 2 ? puzzle->width - 1 - x : x);
        puzzle->cage[cell] = recipe->hole[cell] ? HOLE : (uint16_t)(step / recipe->max_cage);
    }
    puzzle_number_cages(puzzle, NULL);
}

/* Only the highest number is given, so that every other cell keeps a candidate. */
static void write_numbers(Puzzle *puzzle)
{
    uint8_t sizes[GRID_MAX_CELLS] = {0}, highest = 0;
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        if (puzzle->cage[cell] != HOLE)
            puzzle->solution[cell] = ++sizes[puzzle->cage[cell]];
        highest = puzzle->solution[cell] > highest ? puzzle->solution[cell] : highest;
    }
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        bool is_given = puzzle->solution[cell] == highest;
        for (int other = 0; is_given && other < cell; other++)
            is_given = !puzzle->given[other] || !puzzle_sees(puzzle, cell, other);
        puzzle->given[cell] = is_given ? highest : 0;
    }
}

void stand_in_make(const Recipe *recipe, GradedPuzzle *graded)
{
    Technique technique = recipe->needs;
    if (technique == TECHNIQUE_NONE)
        technique = level_first_technique(recipe->level);
    *graded = (GradedPuzzle){
        .puzzle = {.width = recipe->size.width, .height = recipe->size.height},
        .grade = {.level = recipe->level,
                  .score = technique_weight(technique),
                  .effort = technique_weight(technique)},
    };
    graded->grade.uses[technique] = 1;
    cut_cages(recipe, &graded->puzzle);
    write_numbers(&graded->puzzle);
}
