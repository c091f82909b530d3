#include "engine/solve/fault.h"

#include <stdio.h>
#include <string.h>

#include "engine/solve/count/count.h"
#include "engine/solve/digits.h"
#include "engine/solve/path/path.h"

/* Advice is found by trying changes to the puzzle, which must not cost more than grading it. */
enum { MAX_TRIES = 32, TRY_BUDGET = COUNT_BUDGET / 1000, MAX_SUSPECTS = 3 };

#define NAME(cell) puzzle_cell_name(puzzle, (cell), (char[CELL_NAME_SIZE]){0})

static void add_digit_at(Error *error, const char *lead, const Puzzle *puzzle, int cell, int digit)
{
    size_t length = strlen(error->text);
    snprintf(error->text + length, sizeof error->text - length, "%s the %d at %s", lead, digit,
             NAME(cell));
}

static Solutions count_with(const Puzzle *puzzle, int cell, int given)
{
    uint8_t found[2][GRID_MAX_CELLS];
    Puzzle changed = *puzzle;
    changed.given[cell] = (uint8_t)given;
    return count_solutions_within(&changed, TRY_BUDGET, found);
}

bool fault_ambiguous(const Puzzle *puzzle, const uint8_t *one, const uint8_t *other, Error *error)
{
    int shown = -1, given = 0;
    for (int cell = 0, tries = 0; cell < puzzle_area(puzzle) && !given && tries < MAX_TRIES;
         cell++) {
        if (one[cell] == other[cell])
            continue;
        tries += 2;
        if (count_with(puzzle, cell, one[cell]) == SOLUTIONS_ONE)
            given = one[cell];
        else if (count_with(puzzle, cell, other[cell]) == SOLUTIONS_ONE)
            given = other[cell];
        if (given || shown < 0)
            shown = cell;
    }
    int low = one[shown] < other[shown] ? one[shown] : other[shown];
    int high = one[shown] + other[shown] - low;
    return error_set(error,
                     "this puzzle has more than one solution: %s can be %d or %d; a given %d at %s "
                     "would %s",
                     NAME(shown), low, high, given ? given : low, NAME(shown),
                     given ? "leave just one" : "help, but more may be needed");
}

static bool givens_agree(const Puzzle *puzzle, const uint8_t *sizes, Error *why)
{
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        int digit = puzzle->given[cell], cage = puzzle->cage[cell];
        if (digit && digit > sizes[cage])
            return error_set(why, "the %d at %s is too big for its cage of %d", digit, NAME(cell),
                             sizes[cage]);
        for (int other = 0; digit && other < cell; other++)
            if (puzzle->given[other] == digit && puzzle_sees(puzzle, cell, other))
                return error_set(why, "the %ds at %s and %s %s", digit, NAME(other), NAME(cell),
                                 puzzle->cage[other] == cage ? "are in one cage" : "touch");
    }
    return true;
}

/* Names the filled cells in sight that hold one of `digits`. */
static void add_blockers(const Puzzle *puzzle, const Position *position, int cell, DigitSet digits,
                         Error *why)
{
    for (int other = 0, count = 0; other < puzzle_area(puzzle); other++) {
        if (digits & digits_of(position->digit[other]) && puzzle_sees(puzzle, cell, other)) {
            digits ^= digits_of(position->digit[other]);
            add_digit_at(why, count++ ? "," : ", which sees", puzzle, other,
                         position->digit[other]);
        }
    }
}

/* False if a cell has no candidate, or a cage no place for a digit. */
static bool has_room(const Puzzle *puzzle, const uint8_t *sizes, const Position *position,
                     Error *why)
{
    DigitSet possible[GRID_MAX_CELLS] = {0};
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        if (puzzle->cage[cell] == HOLE)
            continue;
        if (!position->digit[cell] && !position->candidates[cell]) {
            error_set(why, "no number fits %s", NAME(cell));
            add_blockers(puzzle, position, cell, digits_up_to(sizes[puzzle->cage[cell]]), why);
            return false;
        }
        possible[puzzle->cage[cell]] |=
            position->candidates[cell] | digits_of(position->digit[cell]);
    }
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        int cage = puzzle->cage[cell];
        unsigned missing = cage == HOLE ? 0 : digits_up_to(sizes[cage]) & ~possible[cage];
        if (missing)
            return error_set(why, "the cage at %s has no place for a %d", NAME(cell),
                             lowest(missing));
    }
    return true;
}

/* Follows the plain steps, and says where they first run into trouble. */
static void find_dead_end(const Puzzle *puzzle, const uint8_t *sizes, Error *why)
{
    Position position;
    position_start(&position, puzzle);
    if (!has_room(puzzle, sizes, &position, why))
        return;
    error_set(why, "no two givens clash, but every way of filling the grid breaks a rule");
    Path path;
    bool found = path_find_within(puzzle, LEVEL_EXPERT, &path);
    for (int i = 0; found && i < path.count; i++) {
        Error end;
        position_apply(&position, puzzle, &path.steps[i]);
        if (!has_room(puzzle, sizes, &position, &end)) {
            error_set(why, "once the forced numbers are filled in, %s", end.text);
            break;
        }
    }
    path_finish(&path);
}

/* A typing slip is usually one wrong given. Advises on those without which there is a solution, if
 * they are few enough to be a lead. */
static bool find_suspects(const Puzzle *puzzle, Error *advice)
{
    int count = 0;
    for (int cell = 0; cell < puzzle_area(puzzle) && count <= MAX_SUSPECTS; cell++) {
        Solutions without = puzzle->given[cell] ? count_with(puzzle, cell, 0) : SOLUTIONS_NONE;
        if (without == SOLUTIONS_UNKNOWN)
            return false;
        if (without != SOLUTIONS_NONE) {
            add_digit_at(advice, count++ ? " or" : "it has one without", puzzle, cell,
                         puzzle->given[cell]);
        }
    }
    return count > 0 && count <= MAX_SUSPECTS;
}

bool fault_impossible(const Puzzle *puzzle, Error *error)
{
    uint8_t sizes[GRID_MAX_CELLS];
    Error why, advice = {""};
    puzzle_cage_sizes(puzzle, sizes);
    bool advised = false;
    if (givens_agree(puzzle, sizes, &why)) {
        find_dead_end(puzzle, sizes, &why);
        advised = find_suspects(puzzle, &advice);
    }
    return error_set(error, "this puzzle has no solution: %s; %s", why.text,
                     advised ? advice.text : "check the givens and the cages");
}
