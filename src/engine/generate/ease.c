#include "engine/generate/ease.h"

#include <stddef.h>

#include "engine/generate/random.h"
#include "engine/solve/deduce/effort.h"
#include "engine/solve/path/path.h"

enum {
    MOST_USES = 2,
    LEAD_IN_PART = 5,
    MOST_PASSES = 5, /* along the path; nearly all that succeed do so in three */
    WING_ORDERS = 3,
};

typedef struct {
    const Recipe *recipe;
    Puzzle *puzzle;
    Board board;
    Marks below; /* as far as the level below gets */
    int room;    /* for more givens */
    int empty;
    uint16_t untried[RECIPE_MAX_CELLS]; /* in random order */
    int untried_count;
} Easer;

/* Whether the level below finishes the grid. Below easy, only the givens can. */
static bool solve_below(const Easer *easer, Marks *marks)
{
    Level level = easer->recipe->level;
    return level > LEVEL_EASY ? deduce(marks, &(DeduceLimits){.level = level - 1})
                              : marks_solved(marks);
}

static void easer_init(Easer *easer, const Recipe *recipe, Puzzle *puzzle, uint64_t seed)
{
    easer->recipe = recipe;
    easer->puzzle = puzzle;
    board_init(&easer->board, puzzle);
    marks_start(&easer->below, &easer->board, puzzle->given);
    easer->empty = easer->below.open_count;
    easer->room = recipe_givens(recipe).max - (easer->board.cell_count - easer->empty);
    easer->untried_count = 0;
    for (int cell = 0; cell < easer->board.area; cell++)
        if (marks_is_open(&easer->below, cell))
            easer->untried[easer->untried_count++] = (uint16_t)cell;
    random_shuffle(&(Random){seed}, easer->untried, easer->untried_count);
    solve_below(easer, &easer->below);
}

/* Gives a cell and its partner, unless that would lower the level or be too many. */
static bool give(Easer *easer, int cell)
{
    Puzzle *puzzle = easer->puzzle;
    int partner = recipe_partner(easer->recipe, cell), count = partner == cell ? 1 : 2;
    if (puzzle->given[cell] || count > easer->room)
        return false;
    Marks trial;
    marks_copy(&trial, &easer->below);
    marks_place(&trial, cell, puzzle->solution[cell]);
    marks_place(&trial, partner, puzzle->solution[partner]);
    if (solve_below(easer, &trial))
        return false;
    marks_copy(&easer->below, &trial);
    puzzle->given[cell] = puzzle->solution[cell];
    puzzle->given[partner] = puzzle->solution[partner];
    easer->room -= count;
    easer->empty -= count;
    return true;
}

/* A cell that is refused once would be refused again, since givens only ever help. */
static bool give_any(Easer *easer, bool past_the_stall)
{
    for (int i = easer->untried_count; i-- > 0;) {
        int cell = easer->untried[i];
        if (past_the_stall && !marks_is_open(&easer->below, cell))
            continue;
        easer->untried[i] = easer->untried[--easer->untried_count];
        if (give(easer, cell))
            return true;
    }
    return false;
}

static int measure(const Easer *easer)
{
    Marks marks;
    marks_start(&marks, &easer->board, easer->puzzle->given);
    return effort_solve(&marks, easer->puzzle->solution).effort;
}

/* Effort falls faster than the number of empty cells, above all where givens open up new fronts, so
 * the steps are cautious. */
static void lower(Easer *easer, int effort, int aim)
{
    int caution = easer->recipe->level <= LEVEL_MEDIUM ? 2 : 5;
    while (effort > aim) {
        int before = easer->empty;
        int goal = before - (int)((int64_t)before * (effort - aim) / effort / caution);
        while (give_any(easer, false) && easer->empty > goal)
            ;
        if (easer->empty == before)
            return;
        effort = measure(easer);
        /* One more given would take off about this much, and so miss by more. */
        if (effort - aim <= effort / easer->empty / 2)
            return;
    }
}

Technique technique_to_show(const Recipe *recipe)
{
    if (recipe->needs != TECHNIQUE_NONE && technique_level(recipe->needs) == recipe->level)
        return recipe->needs;
    return level_first_technique(recipe->level);
}

static bool has_lead_in(const Easer *easer)
{
    return (easer->empty - easer->below.open_count) * LEAD_IN_PART >= easer->empty;
}

static bool lengthen_lead_in(Easer *easer)
{
    while (!has_lead_in(easer))
        if (!give_any(easer, true))
            return false;
    return true;
}

static bool introduces(const Easer *easer, const uint16_t *uses)
{
    Technique shown = technique_to_show(easer->recipe);
    for (Technique other = level_first_technique(easer->recipe->level); other < TECHNIQUE_COUNT;
         other++)
        if (other != shown && uses[other])
            return false;
    return uses[shown] > 0 && uses[shown] <= MOST_USES && has_lead_in(easer);
}

/* Gives away each placement that takes the level's techniques, but for the first that take just the
 * one to show. Returns whether any was given. */
static bool bypass_stalls(Easer *easer, const Path *path)
{
    Technique shown = technique_to_show(easer->recipe);
    int kept = 0, uses = 0, others = 0, before = easer->empty;
    for (int i = 0; i < path->count; i++) {
        const Step *step = &path->steps[i];
        if (technique_level(step->technique) == easer->recipe->level) {
            uses += step->technique == shown;
            others += step->technique != shown;
        }
        if (!step->placed.digit)
            continue;
        if (!others && kept + uses <= MOST_USES)
            kept += uses;
        else if (marks_is_open(&easer->below, step->placed.cell))
            give(easer, step->placed.cell);
        uses = others = 0;
    }
    return easer->empty < before;
}

static bool wings_finish(const Easer *easer)
{
    Marks marks;
    marks_copy(&marks, &easer->below);
    for (int uses = 0; uses < MOST_USES && deduce_wing(&marks); uses++)
        if (solve_below(easer, &marks))
            return true;
    return false;
}

/* Gives cells until a wing or two finish the grid. Few stalls turn on one, and the order of giving
 * decides which are met, so several are tried: with the fast solver, that costs less than a path.
 */
static bool seek_wing(Easer *easer, uint64_t seed)
{
    const Puzzle start = *easer->puzzle;
    for (uint64_t order = 1; !wings_finish(easer);) {
        if (give_any(easer, true))
            continue;
        if (order == WING_ORDERS)
            return false;
        *easer->puzzle = start;
        easer_init(easer, easer->recipe, easer->puzzle, hash_add(seed, order++));
    }
    return true;
}

static bool simplify(Easer *easer)
{
    for (int pass = 0; pass < MOST_PASSES; pass++) {
        if (!lengthen_lead_in(easer))
            return false;
        Path path;
        uint16_t uses[TECHNIQUE_COUNT] = {0};
        bool found = path_find(easer->puzzle, &path);
        if (found)
            path_tally(&path, uses);
        bool is_simple = introduces(easer, uses);
        bool goes_on =
            found && !is_simple && (bypass_stalls(easer, &path) || give_any(easer, true));
        path_finish(&path);
        if (!goes_on)
            return is_simple;
    }
    return false;
}

static bool is_within(Range range, int value)
{
    return !range.set || (value >= range.min && value <= range.max);
}

static bool suits(const Recipe *recipe, const Grade *grade)
{
    return grade->level == recipe->level && grade->longest <= FAIR_MOVES &&
           is_within(recipe->score, grade->score) && is_within(recipe->effort, grade->effort) &&
           (recipe->needs == TECHNIQUE_NONE || grade->uses[recipe->needs]);
}

bool ease_puzzle(GradedPuzzle *graded, const Recipe *recipe, EaseWish wish)
{
    Easer easer; /* too large to clear for nothing */
    easer_init(&easer, recipe, &graded->puzzle, wish.seed);
    int before = easer.empty;
    if (wish.introduces && !introduces(&easer, graded->grade.uses)) {
        if (technique_to_show(recipe) == TECHNIQUE_XY_WING && !seek_wing(&easer, wish.seed))
            return false;
        if (!simplify(&easer))
            return false;
    }
    lower(&easer, easer.empty == before ? graded->grade.effort : measure(&easer), wish.effort);
    if (wish.introduces && !lengthen_lead_in(&easer))
        return false;
    if ((easer.empty < before && !grade_puzzle(graded, NULL)) || !suits(recipe, &graded->grade))
        return false;
    return !wish.introduces || introduces(&easer, graded->grade.uses);
}
