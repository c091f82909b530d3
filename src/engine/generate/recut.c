#include "engine/generate/recut.h"

#include <string.h>

#include "engine/generate/recipe.h"
#include "engine/puzzle/bits.h"

/* Two cages are drawn in one word of 8x8 bits. The last column stays free, to keep rows apart. */
enum { ROW = 8, SPAN = ROW - 1, LUMP_MAX_SIZE = 5, SIDES = 4, PERCENT = 100 };

typedef struct {
    int size;
    struct {
        uint8_t x, y;
    } at[CAGE_MAX_SIZE]; /* by digit - 1 */
} Cage;

static bool is_lump(uint64_t cells)
{
    return cells & cells >> 1 & cells >> ROW & cells >> (ROW + 1);
}

static bool is_connected(uint64_t cells, int size)
{
    uint64_t reached = cells & -cells;
    for (int i = 1; i < size; i++)
        reached |= (reached << 1 | reached >> 1 | reached << ROW | reached >> ROW) & cells;
    return reached == cells;
}

/* Gives each cell of the two cages its bit. False if they do not fit. */
static bool draw(Cage *const pair[2], uint64_t bit[2][CAGE_MAX_SIZE])
{
    int left = GRID_MAX_SIDE, top = GRID_MAX_SIDE;
    for (int k = 0; k < 2; k++) {
        for (int i = 0; i < pair[k]->size; i++) {
            left = pair[k]->at[i].x < left ? pair[k]->at[i].x : left;
            top = pair[k]->at[i].y < top ? pair[k]->at[i].y : top;
        }
    }
    for (int k = 0; k < 2; k++) {
        for (int i = 0; i < pair[k]->size; i++) {
            int x = pair[k]->at[i].x - left, y = pair[k]->at[i].y - top;
            if (x >= SPAN || y >= SPAN)
                return false;
            bit[k][i] = UINT64_C(1) << (y * ROW + x);
        }
    }
    return true;
}

/* The digits (bit d - 1) whose cells the two cages can swap so that neither is a lump; or 0. */
static unsigned find_trade(Cage *const pair[2])
{
    uint64_t bit[2][CAGE_MAX_SIZE] = {0}, cells[2] = {0};
    if (!draw(pair, bit))
        return 0;
    for (int i = 0; i < CAGE_MAX_SIZE; i++) {
        cells[0] |= bit[0][i];
        cells[1] |= bit[1][i];
    }
    int common = pair[0]->size < pair[1]->size ? pair[0]->size : pair[1]->size;
    common -= pair[0]->size == pair[1]->size;              /* or each trade would come up twice */
    for (unsigned step = 1; step < 1u << common; step++) { /* a Gray code: one swap a step */
        uint64_t swap = bit[0][lowest(step)] | bit[1][lowest(step)];
        cells[0] ^= swap;
        cells[1] ^= swap;
        if (is_connected(cells[0], pair[0]->size) && is_connected(cells[1], pair[1]->size) &&
            !is_lump(cells[0]) && !is_lump(cells[1]))
            return step ^ step >> 1;
    }
    return 0;
}

static bool trade(Puzzle *puzzle, Cage *cages, int a, int b)
{
    unsigned digits = find_trade((Cage *[]){&cages[a], &cages[b]});
    Cage old = cages[a];
    for (unsigned rest = digits; rest; rest = but_lowest(rest)) {
        int i = lowest(rest);
        cages[a].at[i] = cages[b].at[i];
        cages[b].at[i] = old.at[i];
        puzzle->cage[cages[a].at[i].y * puzzle->width + cages[a].at[i].x] = (uint16_t)a;
        puzzle->cage[cages[b].at[i].y * puzzle->width + cages[b].at[i].x] = (uint16_t)b;
    }
    return digits;
}

static bool cage_is_lump(Cage *cage)
{
    uint64_t bit[2][CAGE_MAX_SIZE] = {0}, cells = 0;
    if (cage->size > LUMP_MAX_SIZE || !draw((Cage *[]){cage, &(Cage){0}}, bit))
        return false;
    for (int i = 0; i < cage->size; i++)
        cells |= bit[0][i];
    return is_lump(cells);
}

/* Whether the lumps of five cells are more than so many hundredths. */
static bool has_lumps(Cage *cages, int count, int hundredths)
{
    for (int i = 0; i < count && hundredths >= 0; i++)
        hundredths -= PERCENT * (cages[i].size == LUMP_MAX_SIZE && cage_is_lump(&cages[i]));
    return hundredths < 0;
}

static void recut_lump(Puzzle *puzzle, Cage *cages, int cage, Random *random)
{
    static const int dx[SIDES] = {1, 0, -1, 0}, dy[SIDES] = {0, 1, 0, -1};
    const Cage *own = &cages[cage];
    uint16_t beside[SIDES * LUMP_MAX_SIZE];
    int count = 0;
    for (int i = 0; i < SIDES * own->size; i++) {
        int other = puzzle_cage_at(puzzle, own->at[i / SIDES].x + dx[i % SIDES],
                                   own->at[i / SIDES].y + dy[i % SIDES]);
        bool fresh = (other != HOLE) & (other != cage);
        for (int j = 0; j < count; j++)
            fresh &= beside[j] != other;
        beside[count] = (uint16_t)other;
        count += fresh;
    }
    random_shuffle(random, beside, count);
    for (int i = 0; i < count && !trade(puzzle, cages, cage, beside[i]); i++)
        ;
}

/* Far quicker than puzzle_number_cages(), since each label is known to be one cage. */
static void renumber(Puzzle *puzzle)
{
    uint16_t number[RECIPE_MAX_CELLS], count = 0;
    memset(number, 0xff, puzzle->cage_count * sizeof *number);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        int cage = puzzle->cage[cell];
        if (cage == HOLE)
            continue;
        if (number[cage] == HOLE)
            number[cage] = count++;
        puzzle->cage[cell] = number[cage];
    }
}

void recut_lumps(Puzzle *puzzle, int percent, Random *random)
{
    Cage cages[RECIPE_MAX_CELLS];
    memset(cages, 0, puzzle->cage_count * sizeof *cages);
    for (int y = 0, cell = 0; y < puzzle->height; y++) {
        for (int x = 0; x < puzzle->width; x++, cell++) {
            if (puzzle->cage[cell] == HOLE)
                continue;
            Cage *cage = &cages[puzzle->cage[cell]];
            cage->at[puzzle->solution[cell] - 1].x = (uint8_t)x;
            cage->at[puzzle->solution[cell] - 1].y = (uint8_t)y;
            cage->size++;
        }
    }
    uint16_t order[RECIPE_MAX_CELLS];
    int count = puzzle->cage_count;
    random_order(random, order, count);
    int kept = percent ? random_below(random, PERCENT) : 0; /* rounds up or down by chance */
    for (int i = 0; i < count; i++)
        kept += percent * (cages[i].size == LUMP_MAX_SIZE);
    for (int i = 0; i < count; i++) {
        if (!cage_is_lump(&cages[order[i]]))
            continue;
        if (percent && !has_lumps(cages, count, kept))
            break;
        recut_lump(puzzle, cages, order[i], random);
    }
    renumber(puzzle);
}
