/* The walk takes each elimination as it comes, and so may go the long way round to a digit. This
 * tries all sequences of one elimination, then of two, and so on. */
#include "engine/puzzle/hash.h"
#include "engine/solve/path/solver.h"

enum {
    MOST_DEPTH = 6,
    MOST_TRIED = 1024,
    /* Work is in cages searched. A search of the whole grid counts so much for each cage. */
    GRID_WORK = 20,
    MOST_WORK = 600000,
    TECHNIQUE_COST = FAIR_MOVES + 1, /* against one move */
};

typedef struct {
    Solver solver;
    Technique hardest;
    int longest; /* the most moves that a step may have */
    int depth, goal;
    const Step *steps[MOST_DEPTH];
    /* Eliminations that have been followed to the end, here or further up. Taking one later only
     * reorders a sequence. */
    uint64_t tried[MOST_TRIED];
    int tried_count;
    long work;
    Path best;
    int best_cost;
    bool has_memory;
} Shortening;

typedef struct {
    Shortening *search;
    Technique technique;
} Branch;

static bool is_placing(Technique technique)
{
    return technique_level(technique) < LEVEL_HARD;
}

static void keep_if_best(Shortening *search, const Step *placement)
{
    int cost = placement->technique;
    for (int i = 0; i < search->depth; i++)
        cost += TECHNIQUE_COST * search->steps[i]->technique + search->steps[i]->move_count;
    if (search->best.count && cost >= search->best_cost)
        return;
    search->best_cost = cost;
    search->best.count = 0;
    for (int i = 0; i <= search->depth && search->has_memory; i++)
        search->has_memory =
            path_append(&search->best, i < search->depth ? search->steps[i] : placement);
}

/* Only a cage that has just lost a candidate can have gained a placement. */
static bool places_digit(Shortening *search, const Step *last)
{
    Draft draft;
    for (Technique technique = 0; is_placing(technique); technique++) {
        for (int i = 0; i < last->removed_count; i++) {
            int cage = search->solver.puzzle->cage[last->removed[i].cell];
            if (technique_finder(technique)(&search->solver, cage, &draft)) {
                draft.step.technique = technique;
                keep_if_best(search, &draft.step);
                return true;
            }
        }
    }
    return false;
}

static bool is_new(Shortening *search, const Step *step)
{
    uint64_t mark = 0;
    for (int i = 0; i < step->removed_count; i++)
        mark ^= hash_add(hash_add(0, step->removed[i].cell), step->removed[i].digit);
    for (int i = 0; i < search->tried_count; i++)
        if (search->tried[i] == mark)
            return false;
    if (search->tried_count < MOST_TRIED)
        search->tried[search->tried_count++] = mark;
    return true;
}

static void branch_out(Shortening *search);

static bool follow(void *context, const Step *found)
{
    const Branch *branch = context;
    Shortening *search = branch->search;
    if (found->move_count > search->longest || !is_new(search, found))
        return false;
    Step step = *found;
    step.technique = branch->technique;
    search->steps[search->depth++] = &step;
    solver_apply(&search->solver, &step);
    if (!places_digit(search, &step) && search->depth < search->goal)
        branch_out(search);
    for (int i = 0; i < step.removed_count; i++)
        search->solver.position.candidates[step.removed[i].cell] |=
            digits_of(step.removed[i].digit);
    search->steps[--search->depth] = NULL;
    return search->work > MOST_WORK;
}

static void branch_out(Shortening *search)
{
    int cages = search->solver.puzzle->cage_count, tried_above = search->tried_count;
    Branch branch = {search, level_first_technique(LEVEL_HARD)};
    Draft draft;
    draft.takes = follow;
    draft.context = &branch;
    for (; branch.technique <= search->hardest && search->work <= MOST_WORK; branch.technique++) {
        bool is_whole = technique_reach(branch.technique) == REACH_GRID;
        search->work += is_whole ? GRID_WORK * cages : cages;
        for (int cage = 0; cage < (is_whole ? 1 : cages); cage++)
            technique_finder(branch.technique)(&search->solver, cage, &draft);
    }
    search->tried_count = tried_above;
}

bool path_shorten(const Puzzle *puzzle, Path *path)
{
    int eliminations = path->count - 1;
    if (eliminations < 2)
        return true;
    Shortening search = {.has_memory = true};
    for (const Step *step = path->steps; step < path->steps + eliminations; step++) {
        search.hardest = step->technique > search.hardest ? step->technique : search.hardest;
        search.longest = step->move_count > search.longest ? step->move_count : search.longest;
    }
    solver_start(&search.solver, puzzle);
    while (!search.best.count && ++search.goal < eliminations && search.goal <= MOST_DEPTH)
        branch_out(&search);
    if (!search.best.count || !search.has_memory) {
        path_finish(&search.best);
        return search.has_memory;
    }
    path_finish(path);
    *path = search.best;
    for (int i = 0; i < path->count - 1; i++)
        solver_apply(&search.solver, &path->steps[i]);
    path_prune(path, &search.solver, 0);
    return true;
}
