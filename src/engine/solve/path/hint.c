#include "engine/solve/path/hint.h"

#include <stdlib.h>
#include <string.h>

#include "engine/solve/deduce/deduce.h"
#include "engine/solve/path/solver.h"

enum {
    /* Among plain steps, no search is long once only this part of them is left, */
    END_PART = 3,
    /* and two that are nearer than this part of them count as one stall. */
    SPACING_PART = 4,
    MOST_REASONS = 5, /* in an argument that is told whole */
    KEY_REASONS = 3,  /* in a longer one */
};

/* For each step that places a digit, how badly a person is stuck before it; 0 for not at all. */
typedef struct {
    int count;
    int spacing; /* the fewest placements from one hint to another */
    int step[GRID_MAX_CELLS];
    int depth[GRID_MAX_CELLS];
} Placements;

/* Rates each placement by the hardest technique of its run, if that is above easy. Returns the
 * hardest level of all. */
static Level rate_by_technique(const Path *path, Placements *all)
{
    Technique run = 0, hardest = 0;
    for (int i = 0; i < path->count; i++) {
        run = path->steps[i].technique > run ? path->steps[i].technique : run;
        hardest = run > hardest ? run : hardest;
        if (path->steps[i].placed.digit) {
            all->step[all->count] = i;
            all->depth[all->count++] = run;
            run = 0;
        }
    }
    Level level = technique_level(hardest), least = level < LEVEL_HARD ? LEVEL_MEDIUM : LEVEL_HARD;
    for (int i = 0; i < all->count; i++)
        if (technique_level(all->depth[i]) < least)
            all->depth[i] = 0;
    return level;
}

/* For a path of easy steps alone. A last cell in its cage is seen at once. */
static void rate_by_choice(const Puzzle *puzzle, const Path *path, Placements *all)
{
    Position position;
    position_start(&position, puzzle);
    int end = all->count - all->count / END_PART, most = 0;
    for (int i = 0; i < end; i++) {
        int singles = 0;
        for (int cell = 0; cell < puzzle_area(puzzle); cell++)
            singles += digits_single(position.candidates[cell]);
        bool is_plain = path->steps[i].technique == TECHNIQUE_LAST_IN_CAGE;
        all->depth[i] = (is_plain ? 1 : 2) * GRID_MAX_CELLS + 1 - singles;
        most = all->depth[i] > most ? all->depth[i] : most;
        position_apply(&position, puzzle, &path->steps[i]);
    }
    for (int i = 0; i < end; i++)
        all->depth[i] = all->depth[i] == most;
}

static int by_value(const void *left, const void *right)
{
    return *(const int *)left - *(const int *)right;
}

int hints_choose(const Puzzle *puzzle, const Path *path, int placements[MOST_HINTS])
{
    Placements all = {.spacing = 1};
    Level level = rate_by_technique(path, &all);
    if (level < LEVEL_HARD) {
        if (!path->finished)
            return 0;
        if (level == LEVEL_EASY)
            rate_by_choice(puzzle, path, &all);
        all.spacing += all.count / SPACING_PART;
    }
    int count = 0;
    while (count < MOST_HINTS) {
        int best = -1;
        for (int i = 0; i < all.count; i++)
            if (all.depth[i] && (best < 0 || (count > 0 && all.depth[i] > all.depth[best])))
                best = i;
        if (best < 0)
            break;
        placements[count++] = all.step[best];
        for (int i = 0; i < all.count; i++)
            if (abs(i - best) < all.spacing)
                all.depth[i] = 0;
    }
    qsort(placements, (size_t)count, sizeof *placements, by_value);
    return count;
}

static void tell_premises(const Step *step, Telling *told)
{
    for (int i = 0; i < step->premise_count; i++)
        if (told[step->premises[i]] == TELL_NOTHING)
            told[step->premises[i]] = TELL_RESULT;
}

/* Of the steps that have only their result told, the last of the hardest; or -1. */
static int hardest_result(const Path *path, const Telling *told)
{
    int best = -1;
    for (int i = 0; i < path->count; i++)
        if (told[i] == TELL_RESULT &&
            (best < 0 || path->steps[i].technique >= path->steps[best].technique))
            best = i;
    return best;
}

Technique hint_argument(const Path *path, int placement, Telling *told)
{
    memset(told, 0, (size_t)path->count * sizeof *told);
    told[placement] = TELL_RESULT;
    int count = 0;
    for (int i = placement; i >= 0; i--) {
        if (told[i]) {
            tell_premises(&path->steps[i], told);
            count++;
        }
    }
    Technique hardest = path->steps[hardest_result(path, told)].technique;
    told[placement] = TELL_REASON;
    for (int left = (count > MOST_REASONS ? KEY_REASONS : count) - 1; left > 0; left--)
        told[hardest_result(path, told)] = TELL_REASON;
    for (int i = 0; i <= placement; i++)
        told[i] = told[i] == TELL_REASON ? TELL_REASON : TELL_NOTHING;
    for (int i = 0; i <= placement; i++)
        if (told[i] == TELL_REASON)
            tell_premises(&path->steps[i], told);
    return hardest;
}

typedef struct {
    Solver solver; /* where the path stands */
    Marks reader;  /* where the reader does */
    DeduceLimits singles;
} Footing;

/* Tells the first placement before `end` that rules out a candidate, if the reader still has it. */
static void rule_out(Footing *footing, const Path *path, int end, Candidate out, Telling *told)
{
    for (int i = 0; i < end && footing->reader.candidates[out.cell] & digits_of(out.digit); i++) {
        Candidate placed = path->steps[i].placed;
        if (placed.digit && solver_conflict(&footing->solver, placed, out)) {
            told[i] = TELL_RESULT;
            marks_place(&footing->reader, placed.cell, placed.digit);
            deduce(&footing->reader, &footing->singles);
        }
    }
}

void hint_add_footing(const Puzzle *puzzle, const Path *path, int placement, uint8_t *known,
                      Telling *told)
{
    /* Only-place counts as a single, unless it is the very thing that the reader is stuck at. */
    bool eliminates = placement > 0 && !path->steps[placement - 1].placed.digit;
    Footing footing; /* too large to clear for nothing */
    Board board;
    board_init(&board, puzzle);
    solver_start(&footing.solver, puzzle);
    footing.singles = (DeduceLimits){.level = eliminates ? LEVEL_MEDIUM : LEVEL_EASY};
    marks_start(&footing.reader, &board, known);
    deduce(&footing.reader, &footing.singles);
    for (int i = 0; i <= placement; i++) {
        if (told[i] == TELL_REASON) {
            DigitSet needed[GRID_MAX_CELLS] = {0};
            step_premises(&footing.solver, &path->steps[i], needed);
            for (int cell = 0; cell < board.area; cell++)
                for (unsigned left = needed[cell]; left; left = but_lowest(left))
                    rule_out(&footing, path, i, (Candidate){(uint16_t)cell, (uint8_t)lowest(left)},
                             told);
        }
        solver_apply(&footing.solver, &path->steps[i]);
    }
    for (int i = 0; i <= placement; i++)
        if (told[i] && path->steps[i].placed.digit)
            known[path->steps[i].placed.cell] = path->steps[i].placed.digit;
}
