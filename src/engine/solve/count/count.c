/* Narrows the digits of each cell without guessing, which settles most puzzles, and hands what is
 * left to a SAT search. */
#include "engine/solve/count/count.h"

#include <string.h>

#include "engine/solve/count/sat.h"
#include "engine/solve/digits.h"

/* Spots number a grid with a margin all round, so that every cell has eight spots about it. */
enum { STRIDE = GRID_MAX_SIDE + 2, SPOT_COUNT = STRIDE * STRIDE };

typedef struct {
    int size;
    bool stale;       /* it has lost a digit since it was last narrowed */
    DigitSet settled; /* digits with one place, already struck from the cells about it */
    uint16_t spots[CAGE_MAX_SIZE];
} Group;

typedef struct {
    const Puzzle *puzzle;
    DigitSet digits[SPOT_COUNT]; /* none in holes and the margin */
    uint16_t cage[SPOT_COUNT];
    int first_variable[SPOT_COUNT]; /* of an open cell, which has one for each digit left */
    Group groups[GRID_MAX_CELLS];
} Counter;

static int spot_at(int x, int y)
{
    return (y + 1) * STRIDE + x + 1;
}

static void counter_start(Counter *counter, const Puzzle *puzzle)
{
    counter->puzzle = puzzle;
    memset(counter->digits, 0, (size_t)(puzzle->height + 2) * STRIDE * sizeof(DigitSet));
    for (int cage = 0; cage < puzzle->cage_count; cage++)
        counter->groups[cage] = (Group){.stale = true};
    for (int y = 0, cell = 0; y < puzzle->height; y++) {
        for (int x = 0; x < puzzle->width; x++, cell++) {
            if (puzzle->cage[cell] == HOLE)
                continue;
            int spot = spot_at(x, y), given = puzzle->given[cell];
            Group *group = &counter->groups[puzzle->cage[cell]];
            group->spots[group->size++] = (uint16_t)spot;
            counter->cage[spot] = puzzle->cage[cell];
            counter->digits[spot] = given ? digits_of(given) : digits_up_to(CAGE_MAX_SIZE);
        }
    }
}

/* Wherever the cage puts the digit, no outside cell next to all its places can have it. */
static void strike_about(Counter *counter, int cage, int digit)
{
    const Group *group = &counter->groups[cage];
    uint64_t columns = UINT64_MAX, rows = UINT64_MAX;
    for (int i = 0; i < group->size; i++) {
        unsigned spot = group->spots[i];
        uint64_t ignored = (uint64_t)(counter->digits[spot] >> digit & 1) - 1;
        columns &= UINT64_C(7) << (spot % STRIDE - 1) | ignored;
        rows &= UINT64_C(7) << (spot / STRIDE - 1) | ignored;
    }
    for (; columns && rows; rows &= rows - 1) {
        for (uint64_t left = columns; left; left &= left - 1) {
            int spot = __builtin_ctzll(rows) * STRIDE + __builtin_ctzll(left);
            if (counter->digits[spot] & digits_of(digit) && counter->cage[spot] != cage) {
                counter->digits[spot] ^= digits_of(digit);
                counter->groups[counter->cage[spot]].stale = true;
            }
        }
    }
}

/* False if the cage cannot be filled. */
static bool narrow_cage(Counter *counter, int cage)
{
    Group *group = &counter->groups[cage];
    DigitSet all = digits_up_to(group->size), taken, once, twice;
    for (bool changed = true; changed;) {
        taken = once = twice = 0;
        for (int i = 0; i < group->size; i++) {
            DigitSet digits = counter->digits[group->spots[i]] &= all;
            DigitSet fixed = but_lowest(digits) ? 0 : digits;
            if (!digits || taken & fixed)
                return false;
            taken |= fixed;
            twice |= once & digits;
            once |= digits;
        }
        if (once != all)
            return false;
        changed = false;
        for (int i = 0; i < group->size; i++) {
            DigitSet *digits = &counter->digits[group->spots[i]], before = *digits;
            DigitSet only_here = before & ~twice;
            if (but_lowest(only_here))
                return false;
            if (but_lowest(before))
                *digits = only_here ? only_here : before & ~taken;
            changed |= *digits != before;
        }
    }
    for (unsigned left = all & ~group->settled; left; left = but_lowest(left))
        strike_about(counter, cage, lowest(left));
    group->settled = taken;
    group->stale = false;
    return true;
}

static bool narrow(Counter *counter)
{
    for (bool busy = true; busy;) {
        busy = false;
        for (int cage = 0; cage < counter->puzzle->cage_count; cage++) {
            if (!counter->groups[cage].stale)
                continue;
            if (!narrow_cage(counter, cage))
                return false;
            busy = true;
        }
    }
    return true;
}

/* Returns how many variables the open cells need. */
static int number_variables(Counter *counter)
{
    int count = 0;
    for (int y = 0; y < counter->puzzle->height; y++) {
        for (int spot = spot_at(0, y); spot < spot_at(counter->puzzle->width, y); spot++) {
            counter->first_variable[spot] = count;
            if (but_lowest(counter->digits[spot]))
                count += __builtin_popcount(counter->digits[spot]);
        }
    }
    return count;
}

static int variable_of(const Counter *counter, int spot, int digit)
{
    return counter->first_variable[spot] +
           __builtin_popcount(counter->digits[spot] & (digits_of(digit) - 1u));
}

static void add_not_both(Sat *sat, int one, int other)
{
    sat_add(sat, (Literal[]){literal_false(one), literal_false(other)}, 2);
}

static void add_exactly_one(Sat *sat, const Literal *literals, int count)
{
    sat_add(sat, literals, count);
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            add_not_both(sat, literals[i] / 2, literals[j] / 2);
}

/* Narrowing has struck a settled cell's digit from all in sight, so open cells meet only open. */
static void add_cell(const Counter *counter, Sat *sat, int spot)
{
    static const int later[] = {1, STRIDE - 1, STRIDE, STRIDE + 1};
    Literal literals[CAGE_MAX_SIZE];
    int count = 0;
    for (unsigned left = counter->digits[spot]; left; left = but_lowest(left)) {
        int digit = lowest(left), variable = variable_of(counter, spot, digit);
        literals[count++] = literal_true(variable);
        for (size_t i = 0; i < sizeof later / sizeof *later; i++) {
            int other = spot + later[i];
            if (counter->digits[other] & digits_of(digit) &&
                counter->cage[other] != counter->cage[spot])
                add_not_both(sat, variable, variable_of(counter, other, digit));
        }
    }
    add_exactly_one(sat, literals, count);
}

static void add_cage(const Counter *counter, Sat *sat, const Group *group)
{
    for (int i = 0; i < group->size; i++)
        if (but_lowest(counter->digits[group->spots[i]]))
            add_cell(counter, sat, group->spots[i]);
    for (unsigned left = digits_up_to(group->size) & ~group->settled; left;
         left = but_lowest(left)) {
        Literal literals[CAGE_MAX_SIZE];
        int digit = lowest(left), count = 0;
        for (int i = 0; i < group->size; i++)
            if (counter->digits[group->spots[i]] & digits_of(digit))
                literals[count++] = literal_true(variable_of(counter, group->spots[i], digit));
        add_exactly_one(sat, literals, count);
    }
}

/* Copies out the solution. If a search found it, also forbids the search to find it again. */
static void take_solution(const Counter *counter, Sat *sat, uint8_t *solution)
{
    Literal differences[GRID_MAX_CELLS];
    int count = 0;
    for (int y = 0; y < counter->puzzle->height; y++) {
        for (int spot = spot_at(0, y); spot < spot_at(counter->puzzle->width, y); spot++) {
            unsigned left = counter->digits[spot];
            if (but_lowest(left)) {
                int variable = counter->first_variable[spot];
                for (; but_lowest(left) && !sat_value(sat, variable); variable++)
                    left = but_lowest(left);
                differences[count++] = literal_false(variable);
            }
            *solution++ = left ? (uint8_t)lowest(left) : 0;
        }
    }
    if (count > 0)
        sat_add(sat, differences, count);
}

static Solutions search(const Counter *counter, Sat *sat, uint8_t found[2][GRID_MAX_CELLS])
{
    for (int cage = 0; cage < counter->puzzle->cage_count; cage++)
        add_cage(counter, sat, &counter->groups[cage]);
    for (int count = 0; count < 2; count++) {
        SatAnswer answer = sat_solve(sat);
        if (answer == SAT_UNKNOWN)
            return SOLUTIONS_UNKNOWN;
        if (answer == SAT_NO)
            return count ? SOLUTIONS_ONE : SOLUTIONS_NONE;
        take_solution(counter, sat, found[count]);
    }
    return SOLUTIONS_MANY;
}

Solutions count_solutions_within(const Puzzle *puzzle, long budget,
                                 uint8_t found[2][GRID_MAX_CELLS])
{
    Counter counter;
    counter_start(&counter, puzzle);
    if (!narrow(&counter))
        return SOLUTIONS_NONE;
    int variable_count = number_variables(&counter);
    if (variable_count == 0) {
        take_solution(&counter, NULL, found[0]);
        return SOLUTIONS_ONE;
    }
    Sat *sat = sat_new(variable_count, budget);
    if (!sat)
        return SOLUTIONS_UNKNOWN;
    Solutions solutions = search(&counter, sat, found);
    sat_free(sat);
    return solutions;
}

Solutions count_solutions(const Puzzle *puzzle, uint8_t found[2][GRID_MAX_CELLS])
{
    return count_solutions_within(puzzle, COUNT_BUDGET, found);
}
