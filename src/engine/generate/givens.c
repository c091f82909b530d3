#include "engine/generate/givens.h"

#include <string.h>

#include "engine/generate/swap.h"
#include "engine/puzzle/bits.h"

enum {
    /* Fewer than a fair step may have, since the solver counts moves in its own order. */
    WHAT_IF_MOVES = 7,
    CALL_COST = 8,
    SWAP_COST = 6,
    SAMPLE = 6, /* open cells that compete to be the next given */
};

/* The work of solving one cell. */
static const int COST[LEVEL_COUNT] = {1, 1, 1, 2, 10};

static DeduceLimits limits_of(const Chooser *chooser, Level level)
{
    return (DeduceLimits){level, WHAT_IF_MOVES, chooser->solution};
}

/* The recipe's level, but no higher than `cap`. */
static Level capped(const Chooser *chooser, Level cap)
{
    return chooser->recipe->level < cap ? chooser->recipe->level : cap;
}

static bool solve(Chooser *chooser, Marks *marks, Level level)
{
    DeduceLimits limits = limits_of(chooser, level);
    chooser->work += CALL_COST + marks->open_count * COST[level];
    return deduce(marks, &limits);
}

static int cells_of(const Chooser *chooser, int entry)
{
    return recipe_partner(chooser->recipe, entry) == entry ? 1 : 2;
}

static void give(const Chooser *chooser, Marks *marks, const uint16_t *entries, int count)
{
    for (int i = 0; i < count; i++) {
        int partner = recipe_partner(chooser->recipe, entries[i]);
        marks_place(marks, entries[i], chooser->solution[entries[i]]);
        if (partner != entries[i])
            marks_place(marks, partner, chooser->solution[partner]);
    }
}

static void append(const Chooser *chooser, Givens *givens, int entry)
{
    givens->entry[givens->entry_count++] = (uint16_t)entry;
    givens->count += cells_of(chooser, entry);
}

void chooser_init(Chooser *chooser, const Recipe *recipe, const Puzzle *solved, Random *random)
{
    chooser->recipe = recipe;
    chooser->solution = solved->solution;
    chooser->random = random;
    chooser->work = 0;
    board_init(&chooser->board, solved);
    marks_start(&chooser->blank, &chooser->board, NULL);
    solve(chooser, &chooser->blank, capped(chooser, LEVEL_EXPERT));
}

/* A digit that could be in many places, in its cage and around it, tells the solver most. */
static int worth(const Chooser *chooser, const Marks *marks, int cell)
{
    const BoardCell *here = &chooser->board.cell[cell];
    int digit = chooser->solution[cell];
    int sum = 2 * __builtin_popcount(marks->places[here->first + digit - 1]);
    for (int i = 0; i < TOUCH_COUNT; i++)
        sum += marks->candidates[here->touch[i]] >> digit & 1;
    return sum;
}

static int list_open(const Marks *marks, uint16_t *cells)
{
    int count = 0;
    for (int word = 0; word * WORD_BITS < marks->board->area; word++)
        for (uint64_t set = marks->bits[word].open; set; set &= set - 1)
            cells[count++] = (uint16_t)(word * WORD_BITS + lowest(set));
    return count;
}

static uint16_t choose_open(const Chooser *chooser, const Marks *marks)
{
    uint16_t open[RECIPE_MAX_CELLS], best = 0;
    int count = list_open(marks, open), most = 0;
    /* Above hard, the most telling givens too often make a puzzle that is only hard. */
    bool picky = chooser->recipe->level <= LEVEL_HARD || chooser->recipe->givens.set;
    for (int i = 0; i < (picky ? SAMPLE : 1) && count > 0; i++) {
        uint16_t cell = open[random_below(chooser->random, count)];
        int value = worth(chooser, marks, cell);
        best = value > most ? cell : best;
        most = value > most ? value : most;
    }
    return best;
}

/* The dearer rules fire too seldom to be worth trying here; thinning makes up for them. */
static void build_up(Chooser *chooser, Givens *givens)
{
    Marks marks;
    marks_copy(&marks, &chooser->blank);
    give(chooser, &marks, givens->entry, givens->entry_count);
    while (!solve(chooser, &marks, capped(chooser, LEVEL_HARD))) {
        uint16_t cell = choose_open(chooser, &marks);
        append(chooser, givens, cell);
        give(chooser, &marks, &cell, 1);
    }
}

static bool follows(Chooser *chooser, Marks *marks, int entry)
{
    DeduceLimits limits = limits_of(chooser, chooser->recipe->level);
    chooser->work += CALL_COST + marks->open_count * COST[limits.level];
    return deduce_cell(marks, &limits, entry) &&
           deduce_cell(marks, &limits, recipe_partner(chooser->recipe, entry));
}

/* `marks`, which it spoils, holds all the givens but `entries`. Tries to do without each of those
 * in turn, up to `*spare` cells; moves the ones that must stay to the front, and returns how many
 * they are. By halving the list, the trials share most of their deductions. */
static int thin(Chooser *chooser, Marks *marks, uint16_t *entries, int count, int *spare)
{
    if (count == 0 || *spare <= 0)
        return count;
    if (count == 1) {
        int cells = cells_of(chooser, *entries);
        if (cells > *spare || !follows(chooser, marks, *entries))
            return 1;
        *spare -= cells;
        return 0;
    }
    solve(chooser, marks, capped(chooser, LEVEL_EXPERT));
    int half = count / 2;
    Marks with_rest;
    marks_copy(&with_rest, marks);
    give(chooser, &with_rest, entries + half, count - half);
    int kept = thin(chooser, &with_rest, entries, half, spare);
    give(chooser, marks, entries, kept);
    memmove(entries + kept, entries + half, (count - half) * sizeof *entries);
    return kept + thin(chooser, marks, entries + kept, count - half, spare);
}

/* Moves to the front the entries without which there is plainly a second solution, and returns how
 * many they are. They would be the dearest to try, since the solver has to exhaust its rules. */
static int put_vital_first(Chooser *chooser, Givens *givens)
{
    uint8_t given[RECIPE_MAX_CELLS];
    givens_write(chooser, givens, given);
    chooser->work += SWAP_COST * givens->entry_count;
    int count = 0;
    for (int i = 0; i < givens->entry_count; i++) {
        uint16_t entry = givens->entry[i];
        if (swap_exists(&chooser->board, chooser->solution, given, entry,
                        recipe_partner(chooser->recipe, entry))) {
            memmove(&givens->entry[count + 1], &givens->entry[count], (i - count) * sizeof entry);
            givens->entry[count++] = entry;
        }
    }
    return count;
}

void givens_complete(Chooser *chooser, Givens *givens, int least)
{
    build_up(chooser, givens);
    int spare = givens->count - least;
    if (spare <= 0)
        return;
    /* Below hard, a trial costs less than that test. */
    int vital = chooser->recipe->level >= LEVEL_HARD ? put_vital_first(chooser, givens) : 0;
    Marks marks;
    marks_copy(&marks, &chooser->blank);
    give(chooser, &marks, givens->entry, vital);
    givens->entry_count =
        vital + thin(chooser, &marks, givens->entry + vital, givens->entry_count - vital, &spare);
    givens->count = least + spare;
}

void givens_drop(Chooser *chooser, Givens *givens)
{
    if (givens->entry_count == 0)
        return;
    random_shuffle(chooser->random, givens->entry, givens->entry_count);
    givens->count -= cells_of(chooser, givens->entry[--givens->entry_count]);
}

/* The cells that could become entries, in random order. */
static int list_unused(const Chooser *chooser, const Givens *givens, uint16_t *cells)
{
    uint8_t given[RECIPE_MAX_CELLS];
    givens_write(chooser, givens, given);
    int count = 0;
    for (int cell = 0; cell < chooser->board.area; cell++)
        if (chooser->solution[cell] && !given[cell] &&
            cell <= recipe_partner(chooser->recipe, cell))
            cells[count++] = (uint16_t)cell;
    random_shuffle(chooser->random, cells, count);
    return count;
}

bool givens_pad(Chooser *chooser, Givens *givens, int least, int most)
{
    Level level = chooser->recipe->level;
    Marks below, trial;
    marks_start(&below, &chooser->board, NULL);
    give(chooser, &below, givens->entry, givens->entry_count);
    if (level > LEVEL_EASY && solve(chooser, &below, level - 1))
        return false;
    uint16_t unused[RECIPE_MAX_CELLS];
    int count = givens->count < least ? list_unused(chooser, givens, unused) : 0;
    for (int i = 0; i < count && givens->count < least; i++) {
        if (givens->count + cells_of(chooser, unused[i]) > most)
            continue;
        chooser->work += below.open_count; /* these trials often fill the whole grid */
        marks_copy(&trial, &below);
        give(chooser, &trial, &unused[i], 1);
        if (level > LEVEL_EASY ? solve(chooser, &trial, level - 1) : marks_solved(&trial))
            continue;
        marks_copy(&below, &trial);
        append(chooser, givens, unused[i]);
    }
    return true;
}

void givens_write(const Chooser *chooser, const Givens *givens, uint8_t *given)
{
    memset(given, 0, chooser->board.area);
    for (int i = 0; i < givens->entry_count; i++) {
        int cell = givens->entry[i], partner = recipe_partner(chooser->recipe, cell);
        given[cell] = chooser->solution[cell];
        given[partner] = chooser->solution[partner];
    }
}
