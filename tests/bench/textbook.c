#include "bench/textbook.h"

#include <string.h>

enum { CAGE_SIZE = 5, MAX_PEERS = 8 + CAGE_SIZE - 1, SIDES = 4, NODE_BUDGET = 20000 };

typedef struct {
    int area;
    struct {
        DigitSet digits;
        int peer_count;
        uint16_t peers[MAX_PEERS];
    } cell[RECIPE_MAX_CELLS];
    uint8_t digit[RECIPE_MAX_CELLS];
    Random *random;
    int nodes_left;
} Search;

/* Grows each cage to five cells, or as far as there is room. */
static void cut_cages(Puzzle *puzzle, Random *random)
{
    static const int dx[SIDES] = {1, 0, -1, 0}, dy[SIDES] = {0, 1, 0, -1};
    enum { FREE = HOLE - 1 };
    int area = puzzle_area(puzzle), width = puzzle->width;
    for (int cell = 0; cell < area; cell++)
        puzzle->cage[cell] = FREE;
    for (int first = 0; first < area; first++) {
        if (puzzle->cage[first] != FREE)
            continue;
        int beside[SIDES * CAGE_SIZE + 1] = {first};
        for (int size = 0, count = 1; size < CAGE_SIZE && count > 0;) {
            int pick = random_below(random, count), cell = beside[pick];
            beside[pick] = beside[--count];
            if (puzzle->cage[cell] != FREE)
                continue;
            puzzle->cage[cell] = (uint16_t)puzzle->cage_count;
            size++;
            for (int i = 0; i < SIDES; i++)
                if (puzzle_cage_at(puzzle, cell % width + dx[i], cell / width + dy[i]) == FREE)
                    beside[count++] = cell + dy[i] * width + dx[i];
        }
        puzzle->cage_count++;
    }
}

static void link_peers(Search *search, const Puzzle *puzzle)
{
    uint8_t sizes[GRID_MAX_CELLS];
    puzzle_cage_sizes(puzzle, sizes);
    for (int a = 0; a < search->area; a++) {
        search->cell[a].digits = digits_up_to(sizes[puzzle->cage[a]]);
        for (int b = a + 1; b < search->area && b <= a + CAGE_SIZE * puzzle->width; b++) {
            if (puzzle_sees(puzzle, a, b)) {
                search->cell[a].peers[search->cell[a].peer_count++] = (uint16_t)b;
                search->cell[b].peers[search->cell[b].peer_count++] = (uint16_t)a;
            }
        }
    }
}

/* The empty cell with the fewest candidates, or -1. */
static int tightest(const Search *search, unsigned *candidates)
{
    int best = -1, fewest = CAGE_SIZE + 1;
    for (int cell = 0; cell < search->area && fewest > 1; cell++) {
        if (search->digit[cell])
            continue;
        unsigned left = search->cell[cell].digits;
        for (int i = 0; i < search->cell[cell].peer_count; i++)
            left &= ~(1u << search->digit[search->cell[cell].peers[i]]);
        if (__builtin_popcount(left) < fewest) {
            fewest = __builtin_popcount(left);
            best = cell;
            *candidates = left;
        }
    }
    return best;
}

/* Counts solutions up to `limit`. If it gets there, the last one stays in `digit`. */
static int count_fillings(Search *search, int limit)
{
    unsigned candidates = 0;
    int cell = tightest(search, &candidates), found = 0;
    if (cell < 0)
        return 1;
    int turn = random_below(search->random, CAGE_SIZE);
    for (int i = 0; i < CAGE_SIZE && search->nodes_left > 0; i++) {
        int digit = 1 + (turn + i) % CAGE_SIZE;
        if (!(candidates >> digit & 1))
            continue;
        search->nodes_left--;
        search->digit[cell] = (uint8_t)digit;
        found += count_fillings(search, limit - found);
        if (found == limit)
            return found;
    }
    search->digit[cell] = 0;
    return found;
}

bool textbook_try(GridSize size, Random *random, Puzzle *puzzle)
{
    *puzzle = (Puzzle){.width = size.width, .height = size.height};
    cut_cages(puzzle, random);
    Search search = {.area = puzzle_area(puzzle), .random = random, .nodes_left = NODE_BUDGET};
    link_peers(&search, puzzle);
    if (count_fillings(&search, 1) == 0)
        return false;
    memcpy(puzzle->solution, search.digit, search.area);
    memcpy(puzzle->given, search.digit, search.area);

    uint16_t order[RECIPE_MAX_CELLS] = {0};
    random_order(random, order, search.area);
    for (int i = 0; i < search.area; i++) {
        puzzle->given[order[i]] = 0;
        memcpy(search.digit, puzzle->given, search.area);
        search.nodes_left = NODE_BUDGET;
        if (count_fillings(&search, 2) != 1 || search.nodes_left == 0)
            puzzle->given[order[i]] = puzzle->solution[order[i]];
    }
    return true;
}
