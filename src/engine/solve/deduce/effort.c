#include "engine/solve/deduce/effort.h"

#include <limits.h>
#include <math.h>

#include "engine/solve/deduce/rules.h"
#include "engine/solve/digits.h"

/* What a round costs, times the root of the number of empty cells. A lone single costs 1. */
static const double ROUND_COST[LEVEL_COUNT] = {
    [LEVEL_HARD] = 3.4, [LEVEL_EXPERT] = 16, [LEVEL_MASTER] = 40};

/* Fills every cell that has one candidate, or is a digit's only place. Returns how many. They are
 * all listed first, so that none profits from another. */
static int singles_round(Marks *marks)
{
    const Board *board = marks->board;
    struct {
        uint16_t cell, digit;
    } found[2 * GRID_MAX_CELLS];
    int count = 0, open = marks->open_count;
    for (int word = 0; word * WORD_BITS < board->area; word++) {
        for (uint64_t set = marks->bits[word].pending[LEVEL_EASY]; set; set &= set - 1) {
            int cell = word * WORD_BITS + lowest(set);
            found[count].cell = (uint16_t)cell;
            found[count++].digit = (uint16_t)lowest(marks->candidates[cell]);
        }
        for (uint64_t set = marks->bits[word].pending[LEVEL_MEDIUM]; set; set &= set - 1) {
            int home = word * WORD_BITS + lowest(set);
            int first = board->cell[board->member[home]].first;
            found[count].cell = board->member[first + lowest(marks->places[home])];
            found[count++].digit = (uint16_t)(home - first + 1);
        }
    }
    for (int i = 0; i < count && !marks->broken; i++)
        marks_place(marks, found[i].cell, found[i].digit);
    return open - marks->open_count;
}

/* The cells stay pending, since the triples have yet to see them. */
static bool pairs_round(Marks *marks)
{
    Marks before;
    marks_copy(&before, marks);
    bool fired = false;
    for (int word = 0; word * WORD_BITS < marks->board->area; word++)
        for (uint64_t set = before.bits[word].pending[LEVEL_EXPERT]; set; set &= set - 1)
            fired |= deduce_pairs(&before, marks, word * WORD_BITS + lowest(set));
    return fired;
}

/* After how many rounds of singles an assumption breaks the grid; INT_MAX if not within `most`.
 * If it never does, neither will anything that it forces: those candidates are added to `safe`. */
static int rounds_to_fail(const Marks *marks, int cell, int digit, int most, DigitSet *safe)
{
    Marks trial;
    marks_copy(&trial, marks);
    marks_place(&trial, cell, digit);
    for (int rounds = 0; rounds <= most; rounds++) {
        if (trial.broken)
            return rounds;
        if (rounds < most && !singles_round(&trial) && !trial.broken) {
            marks_add_filled(marks, &trial, safe);
            break;
        }
    }
    return INT_MAX;
}

static bool what_if_round(Marks *marks, const uint8_t *solution)
{
    int area = marks->board->area, fewest = area, from = 0;
    DigitSet safe[GRID_MAX_CELLS], doomed[GRID_MAX_CELLS];
    for (int cell = 0; cell < area; cell++)
        safe[cell] = solution ? digits_of(solution[cell]) : 0;
    for (int cell = 0; cell < area; cell++) {
        doomed[cell] = 0;
        unsigned left = marks_is_open(marks, cell) ? marks->candidates[cell] & ~safe[cell] : 0;
        for (; left; left = but_lowest(left)) {
            int rounds = rounds_to_fail(marks, cell, lowest(left), fewest, safe);
            if (rounds < fewest) {
                fewest = rounds;
                from = cell;
                doomed[cell] = 0;
            }
            if (rounds == fewest)
                doomed[cell] |= digits_of(lowest(left));
        }
    }
    bool fired = false;
    for (int cell = from; cell < area; cell++)
        fired |= strike_all(marks, cell, doomed[cell]);
    return fired;
}

/* Plays the cheapest round of eliminations, and returns its level; LEVEL_BEYOND if there is none.
 */
static Level eliminate(Marks *marks, const uint8_t *solution)
{
    if (deduce_round(marks, LEVEL_HARD))
        return LEVEL_HARD;
    if (pairs_round(marks) || deduce_round(marks, LEVEL_EXPERT))
        return LEVEL_EXPERT;
    return what_if_round(marks, solution) ? LEVEL_MASTER : LEVEL_BEYOND;
}

EffortRounds effort_solve(Marks *marks, const uint8_t *solution)
{
    EffortRounds rounds = {.level = LEVEL_MEDIUM};
    double sum = 0;
    for (bool is_stalled = false; marks->open_count > 0 && !marks->broken;) {
        double empty = marks->open_count;
        int singles = singles_round(marks);
        for (int left = 1; left <= singles; left++)
            sum += sqrt(empty / left);
        rounds.stalls += !singles && !is_stalled;
        is_stalled = !singles;
        if (singles || marks->broken)
            continue;
        Level level = eliminate(marks, solution);
        if (level == LEVEL_BEYOND)
            break;
        sum += ROUND_COST[level] * sqrt(empty);
        rounds.level = level > rounds.level ? level : rounds.level;
    }
    if (!marks_solved(marks))
        return (EffortRounds){.level = LEVEL_BEYOND};
    rounds.effort = (int)lround(sum);
    return rounds;
}
