#include "engine/solve/deduce/deduce.h"

#include <string.h>

#include "engine/solve/deduce/rules.h"

enum { NO_CELL = -1 };

static inline int word_count(const Board *board)
{
    return (board->area + WORD_BITS - 1) / WORD_BITS;
}

static inline void forget(Marks *marks, Level level, unsigned index)
{
    marks->bits[index / WORD_BITS].pending[level] &= ~(UINT64_C(1) << index % WORD_BITS);
}

static inline bool strike_around(Marks *marks, const BoardCell *here, unsigned among, int digit)
{
    unsigned holders = 0;
#pragma GCC unroll 8
    for (int i = 0; i < TOUCH_COUNT; i++)
        holders |= (marks->candidates[here->touch[i]] & 1u << digit) << i;
    holders = holders >> digit & among;
    for (unsigned rest = holders; rest; rest = but_lowest(rest))
        strike(marks, here->touch[lowest(rest)], digit);
    return holders;
}

void marks_place(Marks *marks, int cell, int digit)
{
    if (!(marks->candidates[cell] >> digit & 1)) {
        marks->broken = true;
        return;
    }
    if (!marks_is_open(marks, cell))
        return;
    const BoardCell *here = &marks->board->cell[cell];
    const uint16_t *member = &marks->board->member[here->first];
    int home = here->first + digit - 1;
    for (unsigned rest = marks->candidates[cell] ^ 1u << digit; rest; rest = but_lowest(rest))
        drop_place(marks, here->first + lowest(rest) - 1, here->slot);
    for (unsigned rest = marks->places[home] ^ 1u << here->slot; rest; rest = but_lowest(rest))
        drop_candidate(marks, member[lowest(rest)], digit);
    strike_around(marks, here, UINT8_MAX, digit);

    marks->candidates[cell] = (DigitSet)(1u << digit);
    marks->places[home] = (SlotSet)(1u << here->slot);
    marks->bits[(unsigned)cell / WORD_BITS].open ^= UINT64_C(1) << (unsigned)cell % WORD_BITS;
    marks->open_count--;
    forget(marks, LEVEL_EASY, cell);
    forget(marks, LEVEL_EXPERT, cell);
    forget(marks, LEVEL_MEDIUM, home);
    forget(marks, LEVEL_HARD, home);
}

void marks_start(Marks *marks, const Board *board, const uint8_t *given)
{
    marks->board = board;
    marks->open_count = board->cell_count;
    marks->broken = false;
    memset(marks->bits, 0, word_count(board) * sizeof *marks->bits);
    memset(marks->candidates, 0, (board->area + 1) * sizeof *marks->candidates);
    for (int home = 0; home < board->cell_count; home++) {
        int cell = board->member[home], size = board->cell[cell].size;
        marks->candidates[cell] = digits_up_to(size);
        marks->places[home] = digits_up_to(size) >> 1;
        marks->bits[cell / WORD_BITS].open |= UINT64_C(1) << cell % WORD_BITS;
        note(marks, LEVEL_EASY, cell, size == 1);
        note(marks, LEVEL_HARD, home, true);
        note(marks, LEVEL_EXPERT, cell, true);
    }
    for (int cell = 0; given && cell < board->area; cell++)
        if (given[cell])
            marks_place(marks, cell, given[cell]);
}

void marks_copy(Marks *copy, const Marks *marks)
{
    const Board *board = copy->board = marks->board;
    copy->open_count = marks->open_count;
    copy->broken = marks->broken;
    memcpy(copy->bits, marks->bits, word_count(board) * sizeof *marks->bits);
    memcpy(copy->candidates, marks->candidates, (board->area + 1) * sizeof *marks->candidates);
    memcpy(copy->places, marks->places, board->cell_count * sizeof *marks->places);
}

static inline bool only_number(const Marks *from, Marks *to, int cell)
{
    marks_place(to, cell, lowest(from->candidates[cell]));
    return true;
}

static inline bool only_place(const Marks *from, Marks *to, int home)
{
    const Board *board = from->board;
    int first = board->cell[board->member[home]].first;
    marks_place(to, board->member[first + lowest(from->places[home])], home - first + 1);
    return true;
}

static inline bool shared_neighbour(const Marks *from, Marks *to, int home)
{
    const Board *board = from->board;
    int first = board->cell[board->member[home]].first;
    unsigned places = from->places[home], shared = UINT8_MAX;
    const BoardCell *here = &board->cell[board->member[first + lowest(places)]];
    for (int slot = 0; slot < here->size; slot++)
        shared &= here->shared[slot] | ((places >> slot & 1) - 1);
    return strike_around(to, here, shared, home - first + 1);
}

/* Applies the rules of one level below master to all that is pending for it. */
static inline __attribute__((always_inline)) bool sweep(const Marks *from, Marks *to, Level level)
{
    bool fired = false;
    for (int word = 0, words = word_count(from->board); word < words; word++) {
        uint64_t work = from->bits[word].pending[level];
        for (; work && !to->broken; work &= work - 1) {
            int index = word * WORD_BITS + lowest(work);
            if (from == to)
                to->bits[word].pending[level] &= ~(work & -work);
            fired |= level == LEVEL_EASY     ? only_number(from, to, index)
                     : level == LEVEL_MEDIUM ? only_place(from, to, index)
                     : level == LEVEL_HARD   ? shared_neighbour(from, to, index)
                                             : deduce_sets(from, to, index);
        }
    }
    return fired;
}

static bool fill_singles(Marks *marks, Level level)
{
    bool fired = sweep(marks, marks, LEVEL_EASY);
    return (level >= LEVEL_MEDIUM && sweep(marks, marks, LEVEL_MEDIUM)) || fired;
}

/* Whether assuming a candidate breaks the grid. If it does not, neither will anything that it
 * forces: those candidates are added to `safe`. */
static bool refutes(const Marks *marks, int cell, int digit, int moves, DigitSet *safe)
{
    Marks trial;
    marks_copy(&trial, marks);
    marks_place(&trial, cell, digit);
    int least_open = moves ? trial.open_count - moves : -1;
    while (!trial.broken && trial.open_count > least_open && fill_singles(&trial, LEVEL_MEDIUM))
        ;
    if (trial.broken)
        return trial.open_count >= least_open;
    marks_add_filled(marks, &trial, safe);
    return false;
}

/* Starts at `*next`. When solving at full speed it stops after one cell, since easier rules are
 * far cheaper, and leaves in `*next` where to go on. */
static bool what_if(const Marks *from, Marks *to, const DeduceLimits *limits, int *next)
{
    int area = from->board->area;
    DigitSet safe[GRID_MAX_CELLS];
    memset(safe, 0, area * sizeof *safe);
    bool fired = false;
    for (int i = 0; i < area && !(fired && from == to); i++) {
        int cell = *next;
        *next = cell + 1 < area ? cell + 1 : 0;
        if (!marks_is_open(from, cell) ||
            (limits->what_if_moves && !at_most_three(from->candidates[cell])))
            continue;
        unsigned doubtful = from->candidates[cell] & ~safe[cell], refuted = 0;
        if (limits->solution)
            doubtful &= ~(1u << limits->solution[cell]);
        for (; doubtful; doubtful = but_lowest(doubtful))
            if (refutes(from, cell, lowest(doubtful), limits->what_if_moves, safe))
                refuted |= 1u << lowest(doubtful);
        fired |= strike_all(to, cell, refuted);
    }
    return fired;
}

static void advance(Marks *marks, const DeduceLimits *limits, int goal)
{
    Level level = limits->level;
    int next = goal == NO_CELL ? 0 : goal;
    bool fired = true;
    while (fired && !marks->broken &&
           (goal == NO_CELL ? marks->open_count > 0 : marks_is_open(marks, goal)))
        fired = fill_singles(marks, level) ||
                (level >= LEVEL_HARD && sweep(marks, marks, LEVEL_HARD)) ||
                (level >= LEVEL_EXPERT && sweep(marks, marks, LEVEL_EXPERT)) ||
                (level >= LEVEL_MASTER && what_if(marks, marks, limits, &next));
}

bool deduce(Marks *marks, const DeduceLimits *limits)
{
    advance(marks, limits, NO_CELL);
    return marks_solved(marks);
}

bool deduce_cell(Marks *marks, const DeduceLimits *limits, int cell)
{
    advance(marks, limits, cell);
    return !marks->broken && !marks_is_open(marks, cell);
}

static int count_moves(const Marks *before, const Marks *after, Level level)
{
    if (level <= LEVEL_MEDIUM)
        return before->open_count - after->open_count;
    int moves = 0;
    for (int cell = 0; cell < before->board->area; cell++)
        moves += before->candidates[cell] != after->candidates[cell];
    return moves;
}

int deduce_round(Marks *marks, Level level)
{
    uint64_t pending = level == LEVEL_MASTER;
    for (int word = 0; level < LEVEL_MASTER && word < word_count(marks->board); word++)
        pending |= marks->bits[word].pending[level];
    if (!pending)
        return 0;
    Marks before;
    marks_copy(&before, marks);
    if (level == LEVEL_MASTER) {
        what_if(&before, marks, &(DeduceLimits){.level = level}, &(int){0});
    } else {
        for (int word = 0; word < word_count(marks->board); word++)
            marks->bits[word].pending[level] = 0;
        sweep(&before, marks, level);
    }
    return count_moves(&before, marks, level);
}
