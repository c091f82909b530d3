#include "engine/solve/deduce/board.h"

static const int DX[TOUCH_COUNT] = {-1, 0, 1, -1, 1, -1, 0, 1};
static const int DY[TOUCH_COUNT] = {-1, -1, -1, 0, 0, 1, 1, 1};
enum { LEFT = 0x29, CENTRE = 0x42, RIGHT = 0x94, TOP = 0x07, MIDDLE = 0x18, BOTTOM = 0xe0 };

/* The neighbours of a cell that also touch the cell (dx, dy) away, which is in the same cage. */
static TouchSet touched_from(int dx, int dy)
{
    enum { FAR = CAGE_MAX_SIZE - 1 };
    static const TouchSet columns[2 * FAR + 1] = {
        [FAR - 2] = LEFT, LEFT | CENTRE, LEFT | CENTRE | RIGHT, CENTRE | RIGHT, RIGHT};
    static const TouchSet rows[2 * FAR + 1] = {
        [FAR - 2] = TOP, TOP | MIDDLE, TOP | MIDDLE | BOTTOM, MIDDLE | BOTTOM, BOTTOM};
    return columns[FAR + dx] & rows[FAR + dy];
}

static void list_members(Board *board, const Puzzle *puzzle)
{
    uint8_t sizes[GRID_MAX_CELLS], listed[GRID_MAX_CELLS];
    uint16_t first[GRID_MAX_CELLS];
    puzzle_cage_sizes(puzzle, sizes);
    board->cell_count = 0;
    for (int cage = 0; cage < puzzle->cage_count; cage++) {
        first[cage] = (uint16_t)board->cell_count;
        listed[cage] = 0;
        board->cell_count += sizes[cage];
    }
    for (int y = 0, cell = 0; y < puzzle->height; y++) {
        for (int x = 0; x < puzzle->width; x++, cell++) {
            BoardCell *here = &board->cell[cell];
            *here = (BoardCell){.x = (uint8_t)x, .y = (uint8_t)y, .first = HOLE};
            int cage = puzzle->cage[cell];
            if (cage == HOLE)
                continue;
            here->slot = listed[cage]++;
            here->size = sizes[cage];
            here->first = first[cage];
            board->member[here->first + here->slot] = (uint16_t)cell;
        }
    }
}

void board_init(Board *board, const Puzzle *puzzle)
{
    board->area = puzzle_area(puzzle);
    list_members(board, puzzle);
    int width = puzzle->width;
    for (int cell = 0; cell < board->area; cell++) {
        BoardCell *here = &board->cell[cell];
        unsigned off_grid = (here->x == 0 ? LEFT : 0) | (here->x + 1 == width ? RIGHT : 0) |
                            (here->y == 0 ? TOP : 0) | (here->y + 1 == puzzle->height ? BOTTOM : 0);
#pragma GCC unroll 8
        for (int i = 0; i < TOUCH_COUNT; i++) {
            int near = off_grid >> i & 1 ? cell : cell + DY[i] * width + DX[i];
            bool other = (puzzle->cage[near] != HOLE) & (puzzle->cage[near] != puzzle->cage[cell]);
            here->touch[i] = (uint16_t)(other ? near : board->area);
        }
        for (int slot = 0; slot < here->size; slot++) {
            const BoardCell *mate = &board->cell[board->member[here->first + slot]];
            here->shared[slot] = touched_from(mate->x - here->x, mate->y - here->y);
        }
    }
}
