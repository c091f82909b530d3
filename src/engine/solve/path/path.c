/* Always takes the easiest step. When no digit can be placed it removes candidates until one can,
 * and then forgets the removals that did not help: they are found again if they come to matter, so
 * that each is shown just before the digit that it leads to. */
#include "engine/solve/path/path.h"

#include <string.h>

#include "engine/solve/path/solver.h"

enum { BLOCK_BYTES = sizeof(Draft), FIRST_STEPS = 128 };

typedef struct PathBlock {
    struct PathBlock *next;
    size_t used;
    unsigned char bytes[BLOCK_BYTES];
} PathBlock;

typedef struct {
    Solver solver;
    Draft draft;
    Level level;
    int focus; /* the cage where the last step was; a person looks there first */
    int words;
    /* For each technique of REACH_CAGE, the cages in which it may find something. */
    uint64_t pending[TECHNIQUE_COUNT][CAGE_SET_WORDS];
} Walk;

static void look_everywhere(Walk *walk)
{
    int cages = walk->solver.puzzle->cage_count;
    for (int word = 0; word < walk->words; word++)
        walk->solver.changed[word] =
            cages >= (word + 1) * 64 ? UINT64_MAX : (UINT64_C(1) << cages % 64) - 1;
}

/* The first cage of the set from the focus on, going round; or -1. */
static int next_cage(const Walk *walk, const uint64_t *set)
{
    int word = walk->focus / 64;
    uint64_t bits = set[word] & UINT64_MAX << walk->focus % 64;
    for (int turn = 0; !bits && turn < walk->words; turn++) {
        word = word + 1 < walk->words ? word + 1 : 0;
        bits = set[word];
    }
    return bits ? word * 64 + __builtin_ctzll(bits) : -1;
}

static bool try_technique(Walk *walk, Technique technique)
{
    Finder *find = technique_finder(technique);
    if (technique_reach(technique) == REACH_GRID)
        return find(&walk->solver, walk->focus, &walk->draft);
    uint64_t *pending = walk->pending[technique];
    for (int cage; (cage = next_cage(walk, pending)) >= 0;) {
        if (find(&walk->solver, cage, &walk->draft)) {
            walk->focus = cage;
            return true;
        }
        pending[cage / 64] ^= UINT64_C(1) << cage % 64;
    }
    return false;
}

static bool draft_easiest(Walk *walk)
{
    for (int word = 0; word < walk->words; word++) {
        for (int technique = 0; technique < TECHNIQUE_COUNT; technique++)
            walk->pending[technique][word] |= walk->solver.changed[word];
        walk->solver.changed[word] = 0;
    }
    for (Technique technique = 0;
         technique < TECHNIQUE_COUNT && technique_level(technique) <= walk->level; technique++) {
        if (try_technique(walk, technique)) {
            walk->draft.step.technique = technique;
            return true;
        }
    }
    return false;
}

/* Every list is made of 16-bit fields, so packing them end to end keeps them aligned. NULL when
 * memory runs out. */
static const void *store(Path *path, const void *list, size_t size)
{
    if (!path->blocks || path->blocks->used + size > BLOCK_BYTES) {
        PathBlock *block = malloc(sizeof *block);
        if (!block)
            return NULL;
        block->next = path->blocks;
        block->used = 0;
        path->blocks = block;
    }
    void *copy = path->blocks->bytes + path->blocks->used;
    path->blocks->used += size;
    return size ? memcpy(copy, list, size) : copy;
}

bool path_append(Path *path, const Step *found)
{
    if (path->count == path->capacity) {
        path->capacity = path->capacity ? 2 * path->capacity : FIRST_STEPS;
        Step *steps = realloc(path->steps, (size_t)path->capacity * sizeof *steps);
        if (!steps)
            return false;
        path->steps = steps;
    }
    Step *step = &path->steps[path->count++];
    *step = *found;
    step->cells = store(path, step->cells, (size_t)step->cell_count * sizeof *step->cells);
    step->removed = store(path, step->removed, (size_t)step->removed_count * sizeof *step->removed);
    step->moves = store(path, step->moves, (size_t)step->move_count * sizeof *step->moves);
    return step->cells && step->removed && step->moves;
}

/* A candidate that comes back can be removed again only by a step in sight of its cell. */
static void look_around(Solver *solver, int cell)
{
    const SolverCell *self = &solver->cells[cell];
    for (int i = 0; i <= self->peer_count; i++) {
        unsigned cage = solver->puzzle->cage[i < self->peer_count ? self->peers[i] : cell];
        solver->changed[cage / 64] |= UINT64_C(1) << cage % 64;
    }
}

/* Undoes the step, and leaves it only the removals that are needed. */
static void trim(Solver *solver, Step *step, const DigitSet *needed)
{
    Candidate *removed = (Candidate *)step->removed; /* the path's own copy */
    int kept = 0;
    for (int i = 0; i < step->removed_count; i++) {
        solver->position.candidates[removed[i].cell] |= digits_of(removed[i].digit);
        if (needed[removed[i].cell] & digits_of(removed[i].digit))
            removed[kept++] = removed[i];
        else
            look_around(solver, removed[i].cell);
    }
    step->removed_count = kept;
}

void path_prune(Path *path, Solver *solver, int first)
{
    Step *steps = path->steps + first;
    int count = path->count - first;
    DigitSet needed[GRID_MAX_CELLS];
    memset(needed, 0, (size_t)puzzle_area(solver->puzzle) * sizeof *needed);
    step_premises(solver, &steps[count - 1], needed);
    for (int i = count - 2; i >= 0; i--) {
        trim(solver, &steps[i], needed);
        if (steps[i].removed_count)
            step_premises(solver, &steps[i], needed);
    }

    int kept = 0;
    for (int i = 0; i < count - 1; i++) {
        if (steps[i].removed_count) {
            solver_apply(solver, &steps[i]);
            steps[kept++] = steps[i];
        }
    }
    steps[kept] = steps[count - 1];
    path->count = first + kept + 1;
}

static bool walk_from(const Puzzle *puzzle, Level level, int cage, int placements, Path *path)
{
    Walk walk;
    walk.level = level;
    walk.focus = cage;
    walk.draft.takes = NULL;
    walk.words = (puzzle->cage_count + 63) / 64;
    memset(walk.pending, 0, sizeof walk.pending);
    solver_start(&walk.solver, puzzle);
    look_everywhere(&walk);

    *path = (Path){0};
    int settled = 0; /* the steps up to the last placement */
    while (placements > 0 && walk.solver.open > 0 && !walk.solver.broken && draft_easiest(&walk)) {
        if (!path_append(path, &walk.draft.step))
            return false;
        if (walk.draft.step.placed.digit) {
            if (path->count - settled > 1)
                path_prune(path, &walk.solver, settled);
            placements--;
            settled = path->count;
        }
        solver_apply(&walk.solver, &walk.draft.step);
    }
    path->count = settled;
    path->finished = walk.solver.open == 0 && !walk.solver.broken;
    return true;
}

bool path_find_within(const Puzzle *puzzle, Level level, Path *path)
{
    return walk_from(puzzle, level, 0, GRID_MAX_CELLS, path);
}

bool path_find_first(const Puzzle *puzzle, int cage, Path *path)
{
    return walk_from(puzzle, LEVEL_MASTER, cage, 1, path);
}

bool path_find(const Puzzle *puzzle, Path *path)
{
    return path_find_within(puzzle, LEVEL_MASTER, path);
}

/* Whether the digits that are filled in rule the candidate out by themselves. */
static bool is_plainly_out(const Solver *solver, Candidate candidate)
{
    const SolverCell *self = &solver->cells[candidate.cell];
    for (int i = 0; i < self->peer_count; i++)
        if (solver->position.digit[self->peers[i]] == candidate.digit)
            return true;
    return solver->position.digit[candidate.cell] != 0;
}

static bool supplies(const Solver *solver, const Step *step, const DigitSet *needed)
{
    for (int i = 0; i < step->removed_count; i++)
        if (needed[step->removed[i].cell] & digits_of(step->removed[i].digit) &&
            !is_plainly_out(solver, step->removed[i]))
            return true;
    return false;
}

bool path_link(const Puzzle *puzzle, Path *path)
{
    Solver solver;
    solver_start(&solver, puzzle);
    for (int index = 0; index < path->count; index++) {
        Step *step = &path->steps[index];
        DigitSet needed[GRID_MAX_CELLS] = {0};
        uint16_t premises[BLOCK_BYTES / sizeof(uint16_t)];
        size_t count = 0;
        step_premises(&solver, step, needed);
        for (int i = 0; i < index && count < sizeof premises / sizeof *premises; i++)
            if (supplies(&solver, &path->steps[i], needed))
                premises[count++] = (uint16_t)i;
        step->premises = store(path, premises, count * sizeof *premises);
        if (!step->premises)
            return false;
        step->premise_count = (int)count;
        solver_apply(&solver, step);
    }
    return true;
}

void path_finish(Path *path)
{
    for (PathBlock *block = path->blocks, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    free(path->steps);
    *path = (Path){0};
}

int path_tally(const Path *path, uint16_t uses[TECHNIQUE_COUNT])
{
    int most_moves = 0;
    memset(uses, 0, TECHNIQUE_COUNT * sizeof *uses);
    for (int i = 0; i < path->count; i++) {
        uses[path->steps[i].technique]++;
        if (path->steps[i].move_count > most_moves)
            most_moves = path->steps[i].move_count;
    }
    return most_moves;
}
