#include "engine/puzzle/symmetry.h"

#include <stddef.h>

#include "engine/puzzle/hash.h"

enum { FLIP_X = 1, FLIP_Y = 2, TRANSPOSE = 4 };

/* The turned grid's cell (x, y) is the cell origin + x * across + y * down of the original. */
typedef struct {
    int width, height;
    int origin, across, down;
} View;

static View view_of(const Puzzle *puzzle, int orientation)
{
    View view = {puzzle->width, puzzle->height, 0, 1, puzzle->width};
    if (orientation & TRANSPOSE)
        view = (View){puzzle->height, puzzle->width, 0, puzzle->width, 1};
    if (orientation & FLIP_X) {
        view.origin += (view.width - 1) * view.across;
        view.across = -view.across;
    }
    if (orientation & FLIP_Y) {
        view.origin += (view.height - 1) * view.down;
        view.down = -view.down;
    }
    return view;
}

void puzzle_turn(const Puzzle *puzzle, int orientation, Puzzle *turned)
{
    View view = view_of(puzzle, orientation);
    *turned = (Puzzle){.width = view.width, .height = view.height};
    for (int y = 0, cell = 0; y < view.height; y++) {
        for (int x = 0; x < view.width; x++, cell++) {
            int source = view.origin + x * view.across + y * view.down;
            turned->cage[cell] = puzzle->cage[source];
            turned->given[cell] = puzzle->given[source];
            turned->solution[cell] = puzzle->solution[source];
        }
    }
    puzzle_number_cages(turned, NULL);
}

/* Cages are connected, so their walls say all there is to say about them. */
static uint64_t view_hash(const Puzzle *puzzle, View view)
{
    uint64_t hash = hash_add(view.width, view.height);
    for (int y = 0; y < view.height; y++) {
        int cell = view.origin + y * view.down, left = HOLE, up = y ? view.down : 0;
        for (int x = 0; x < view.width; x++, cell += view.across) {
            int cage = puzzle->cage[cell];
            unsigned code = puzzle->solution[cell] << 3 | (cage == HOLE) << 2 |
                            (cage == left) << 1 | (cage == puzzle->cage[cell - up]);
            hash = ((hash << 23 | hash >> 41) + code) * HASH_STEP;
            left = cage;
        }
    }
    return hash_mix(hash);
}

uint64_t puzzle_fingerprint(const Puzzle *puzzle)
{
    uint64_t least = UINT64_MAX;
    for (int orientation = 0; orientation < ORIENTATION_COUNT; orientation++) {
        uint64_t hash = view_hash(puzzle, view_of(puzzle, orientation));
        least = hash < least ? hash : least;
    }
    return hash_mix(least); /* a least value leans toward zero */
}
