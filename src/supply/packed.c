#include "supply/packed.h"

#include <limits.h>
#include <string.h>

#include "engine/puzzle/symmetry.h"

PackedPuzzle *packed_new(const GradedPuzzle *graded)
{
    const Puzzle *puzzle = &graded->puzzle;
    int area = puzzle_area(puzzle);
    PackedPuzzle *packed = g_malloc(sizeof *packed + (size_t)area * sizeof *packed->cells);
    *packed = (PackedPuzzle){puzzle_fingerprint(puzzle), graded->grade, puzzle->width,
                             puzzle->height, puzzle->cage_count};
    for (int cell = 0; cell < area; cell++) {
        packed->cells[cell].cage = puzzle->cage[cell];
        packed->cells[cell].given = puzzle->given[cell];
        packed->cells[cell].solution = puzzle->solution[cell];
    }
    return packed;
}

bool packed_hold(void *held, const GradedPuzzle *graded)
{
    *(PackedPuzzle **)held = packed_new(graded);
    return true;
}

void packed_expand(const PackedPuzzle *packed, GradedPuzzle *graded)
{
    Puzzle *puzzle = &graded->puzzle;
    *puzzle = (Puzzle){
        .width = packed->width, .height = packed->height, .cage_count = packed->cage_count};
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        puzzle->cage[cell] = packed->cells[cell].cage;
        puzzle->given[cell] = packed->cells[cell].given;
        puzzle->solution[cell] = packed->cells[cell].solution;
    }
    graded->grade = packed->grade;
}

bool packed_equal(const PackedPuzzle *a, const PackedPuzzle *b)
{
    return a->width == b->width && a->height == b->height &&
           memcmp(a->cells, b->cells, (size_t)(a->width * a->height) * sizeof *a->cells) == 0;
}

static int rank_of(const PackedPuzzle *packed)
{
    return packed->grade.level == LEVEL_BEYOND ? INT_MAX : packed->grade.score;
}

int packed_compare(const PackedPuzzle *a, const PackedPuzzle *b)
{
    return (rank_of(a) > rank_of(b)) - (rank_of(a) < rank_of(b));
}

static int by_score(const void *a, const void *b)
{
    return packed_compare(*(PackedPuzzle *const *)a, *(PackedPuzzle *const *)b);
}

void packed_sort(GPtrArray *list)
{
    /* GLib's sort is stable, unlike qsort(), so ties fall the same way on every system. */
    g_ptr_array_sort(list, by_score);
}
