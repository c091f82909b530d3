/* A grid's first givens often miss the request. Moving a few of them and keeping the change
 * unless it misses by more gets there far sooner than starting again. */
#include "engine/generate/attempt.h"

#include <stdlib.h>

#include "engine/generate/givens.h"
#include "engine/generate/tile.h"
#include "engine/puzzle/symmetry.h"
#include "engine/solve/deduce/effort.h"
#include "engine/solve/deduce/score.h"
#include "engine/solve/path/path.h"

enum {
    PATIENCE = 12,      /* moves without progress, before the grid is given up */
    LEVEL_PATIENCE = 6, /* a level depends on the cages too */
    LEVEL_DROPS = 3,    /* at least; with fewer, the same givens mostly come back */
    MAX_MOVES = 200,
    SPREAD_PART = 8, /* `givens = 20-60` gives from 20 to 20 plus this part of the cells */
    /* Work, for each cage tried and for each cell of a grid set up, scored, graded or eased: */
    TRY_WORK = 12,
    SETUP_WORK = 4,
    SCORE_WORK = 6,
    PATH_WORK = 20,
    GRADE_WORK = 40,
    EASE_WORK = 60,
    MASTER_FACTOR = 8,
};

typedef struct {
    Givens givens;
    Miss miss;
    int value;    /* the givens, score or effort that missed */
    int distance; /* from there to the request */
} Proposal;

typedef struct {
    Chooser chooser;
    Range givens; /* in cells */
    int aim;      /* within those */
    Attempt *attempt;
} Steering;

static void miss_by(Proposal *proposal, Miss miss, int value, int distance)
{
    proposal->miss = miss;
    proposal->value = value;
    proposal->distance = distance;
}

static long work_of(const Recipe *recipe, int cells, int each)
{
    return (long)each * cells * (recipe->level == LEVEL_MASTER ? MASTER_FACTOR : 1);
}

static void charge(Steering *steering, int work)
{
    const Chooser *chooser = &steering->chooser;
    steering->attempt->work += work_of(chooser->recipe, chooser->board.cell_count, work);
}

void attempt_charge_easing(Attempt *attempt, const Recipe *recipe)
{
    attempt->work += work_of(recipe, recipe_cell_count(recipe), EASE_WORK);
}

/* `miss` says which: the score or the effort. */
static bool measure_fits(Steering *steering, Proposal *proposal, Miss miss)
{
    Range range = miss_range(steering->chooser.recipe, miss);
    if (!range.set)
        return true;
    charge(steering, SCORE_WORK);
    const Puzzle *puzzle = &steering->attempt->graded.puzzle;
    Marks marks;
    marks_start(&marks, &steering->chooser.board, puzzle->given);
    int value =
        miss == MISS_SCORE ? score_solve(&marks) : effort_solve(&marks, puzzle->solution).effort;
    miss_by(proposal, miss, value, value < range.min ? range.min - value : value - range.max);
    return proposal->distance <= 0;
}

/* Most proposals lack a needed technique, which the path alone shows. */
static bool needs_fit(Steering *steering, Proposal *proposal)
{
    Technique needs = steering->chooser.recipe->needs;
    if (needs == TECHNIQUE_NONE)
        return true;
    charge(steering, PATH_WORK);
    Path path;
    uint16_t uses[TECHNIQUE_COUNT] = {0};
    if (path_find(&steering->attempt->graded.puzzle, &path))
        path_tally(&path, uses);
    path_finish(&path);
    miss_by(proposal, MISS_NEEDS, 0, 0);
    return uses[needs] > 0;
}

/* The last word is with the exact counter and the explaining solver. */
static Miss grade(Steering *steering)
{
    const Recipe *recipe = steering->chooser.recipe;
    GradedPuzzle graded = {.puzzle = steering->attempt->graded.puzzle};
    charge(steering, GRADE_WORK);
    /* The digits that grew with the cages are the printed answer, so they are checked too. */
    if (!puzzle_is_solved(&graded.puzzle) || !grade_puzzle(&graded, NULL) ||
        graded.grade.level != recipe->level || graded.grade.longest > FAIR_MOVES)
        return MISS_LEVEL;
    steering->attempt->graded.grade = graded.grade;
    return MISS_NONE;
}

/* Pads the proposal toward `least` givens, and finds what it misses. Cheap tests come first. */
static void assess(Steering *steering, Proposal *proposal, int least)
{
    Givens *givens = &proposal->givens;
    int most = steering->givens.max;
    bool padded = givens->count <= most && givens_pad(&steering->chooser, givens, least, most);
    if (givens->count > most) {
        miss_by(proposal, MISS_GIVENS, givens->count, givens->count - most);
    } else if (!padded) {
        miss_by(proposal, MISS_LEVEL, 0, 0);
    } else if (givens->count < steering->givens.min) {
        miss_by(proposal, MISS_PADDING, givens->count, steering->givens.min - givens->count);
    } else {
        givens_write(&steering->chooser, givens, steering->attempt->graded.puzzle.given);
        if (measure_fits(steering, proposal, MISS_SCORE) &&
            measure_fits(steering, proposal, MISS_EFFORT) && needs_fit(steering, proposal))
            miss_by(proposal, grade(steering), 0, 0);
    }
}

/* A level above hard comes only from taking givens away, so all that can go do, and the padding
 * brings others. The same helps below, once the plain way has given too easy a puzzle. */
static void complete(Steering *steering, Proposal *proposal, int least)
{
    bool thins_all = steering->chooser.recipe->level > LEVEL_HARD || proposal->miss == MISS_LEVEL ||
                     proposal->miss == MISS_PADDING;
    givens_complete(&steering->chooser, &proposal->givens, thins_all ? 0 : least);
    assess(steering, proposal, least);
}

static void move(Steering *steering, Proposal *proposal)
{
    Chooser *chooser = &steering->chooser;
    bool starts_over = proposal->miss == MISS_LEVEL || proposal->miss == MISS_NEEDS;
    int least = starts_over ? steering->aim : steering->givens.min, count = proposal->givens.count;
    Range range = miss_range(chooser->recipe, proposal->miss);
    if (range.set && proposal->value > range.max) {
        if (count < steering->givens.max && random_below(chooser->random, 2)) {
            assess(steering, proposal, count + 1);
            return;
        }
        least = count;
    }
    int fewest = starts_over ? LEVEL_DROPS : 1;
    for (int drops = fewest + random_below(chooser->random, fewest + 1); drops > 0; drops--)
        givens_drop(chooser, &proposal->givens);
    complete(steering, proposal, least);
}

/* Positive if `a` is nearer to the request than `b`. */
static int compare(const Proposal *a, const Proposal *b)
{
    return a->miss != b->miss ? (int)a->miss - (int)b->miss : b->distance - a->distance;
}

static int first_count(const Steering *steering)
{
    const Chooser *chooser = &steering->chooser;
    int room = steering->givens.max - steering->givens.min;
    /* A ramp needs the fewest for its top, and adds givens itself for its low end. */
    bool spreads = chooser->recipe->givens.set && !chooser->recipe->ramp;
    int spread = spreads ? chooser->board.cell_count / SPREAD_PART : 0;
    return steering->givens.min +
           random_below(chooser->random, 1 + (room < spread ? room : spread));
}

static void steer(Steering *steering)
{
    Proposal best = {0};
    steering->aim = first_count(steering);
    complete(steering, &best, steering->aim);
    for (int moves = 0, idle = 0; best.miss != MISS_NONE && moves < MAX_MOVES; moves++) {
        if (idle >= (best.miss == MISS_LEVEL ? LEVEL_PATIENCE : PATIENCE))
            break;
        Proposal proposal = best;
        move(steering, &proposal);
        int gain = compare(&proposal, &best);
        idle = gain > 0 ? 0 : idle + 1;
        if (gain >= 0)
            best = proposal;
    }
    steering->attempt->miss = best.miss;
    steering->attempt->nearest = best.value;
    steering->attempt->work += steering->chooser.work;
}

void attempt_make(Attempt *attempt, const Recipe *recipe, Share share, uint64_t seed)
{
    Random random = {seed};
    Puzzle *puzzle = &attempt->graded.puzzle;
    long tries = 0;
    bool tiled = tile_grid(recipe, &random, puzzle, &tries);
    attempt->work = TRY_WORK * tries + SETUP_WORK * recipe->size.width * recipe->size.height;
    attempt->miss = tiled ? MISS_SHARE : MISS_TILING;
    attempt->nearest = 0;
    if (!tiled)
        return;
    attempt->fingerprint = puzzle_fingerprint(puzzle);
    if (share.count > 0 && attempt->fingerprint % share.count != share.index)
        return;

    Steering steering; /* too large to clear for nothing */
    steering.givens = recipe_givens(recipe);
    steering.attempt = attempt;
    chooser_init(&steering.chooser, recipe, puzzle, &random);
    steer(&steering);
}
