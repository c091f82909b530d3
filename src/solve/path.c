/* Always takes the easiest step. When no digit can be placed it removes candidates until one can,
 * and then forgets the removals that did not help: they are found again if they come to matter, so
 * that each is shown just before the digit that it leads to. */
#include "solve/path.h"

#include <string.h>

#include "solve/solver.h"

enum { BLOCK_BYTES = sizeof(Draft) };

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
    /* For each local technique, the cages in which it may find something. */
    uint64_t pending[TECHNIQUE_COUNT][CAGE_SET_WORDS];
    int capacity; /* of the path's steps */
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
    if (!technique_is_local(technique))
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

/* Every list is made of 16-bit fields, so packing them end to end keeps them aligned. */
static const void *store(PathBlock *block, const void *list, size_t size)
{
    void *copy = block->bytes + block->used;
    block->used += size;
    return size ? memcpy(copy, list, size) : copy;
}

static bool append_draft(Walk *walk, Path *path)
{
    Step step = walk->draft.step;
    size_t cells = (size_t)step.cell_count * sizeof *step.cells;
    size_t removed = (size_t)step.removed_count * sizeof *step.removed;
    size_t moves = (size_t)step.move_count * sizeof *step.moves;
    if (!path->blocks || path->blocks->used + cells + removed + moves > BLOCK_BYTES) {
        PathBlock *block = malloc(sizeof *block);
        if (!block)
            return false;
        block->next = path->blocks;
        block->used = 0;
        path->blocks = block;
    }
    if (path->count == walk->capacity) {
        walk->capacity = 2 * (walk->capacity + walk->solver.open);
        Step *steps = realloc(path->steps, (size_t)walk->capacity * sizeof *steps);
        if (!steps)
            return false;
        path->steps = steps;
    }
    step.cells = store(path->blocks, step.cells, cells);
    step.removed = store(path->blocks, step.removed, removed);
    step.moves = store(path->blocks, step.moves, moves);
    path->steps[path->count++] = step;
    return true;
}

bool path_find_within(const Puzzle *puzzle, Level level, Path *path)
{
    Walk walk;
    walk.level = level;
    walk.focus = walk.capacity = 0;
    walk.words = (puzzle->cage_count + 63) / 64;
    memset(walk.pending, 0, sizeof walk.pending);
    solver_start(&walk.solver, puzzle);
    look_everywhere(&walk);

    *path = (Path){0};
    int settled = 0; /* the steps up to the last placement */
    while (walk.solver.open > 0 && !walk.solver.broken && draft_easiest(&walk)) {
        if (!append_draft(&walk, path))
            return false;
        if (walk.draft.step.placed.digit) {
            int run = path->count - settled;
            if (run > 1) {
                path->count = settled + prune_steps(&walk.solver, path->steps + settled, run);
                look_everywhere(&walk);
            }
            settled = path->count;
        }
        solver_apply(&walk.solver, &walk.draft.step);
    }
    path->count = settled;
    path->finished = walk.solver.open == 0 && !walk.solver.broken;
    return true;
}

bool path_find(const Puzzle *puzzle, Path *path)
{
    return path_find_within(puzzle, LEVEL_MASTER, path);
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

int path_key_step(const Path *path)
{
    int key = -1;
    for (int i = 0; i < path->count; i++)
        if (key < 0 || path->steps[i].technique > path->steps[key].technique)
            key = i;
    return key;
}
