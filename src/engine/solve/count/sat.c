/* The textbook design: two watched literals, first-UIP learning, the most active variable first,
 * saved phases and Luby restarts. Learnt clauses are never dropped; the budget bounds them. */
#include "engine/solve/count/sat.h"

#include <stdlib.h>

enum { RESTART_CONFLICTS = 64, NONE = -1 };
static const double ACTIVITY_GROWTH = 1.05, ACTIVITY_LIMIT = 1e100;

/* A clause is an index into the pool, where these fields lie. It watches its first two literals,
 * and is in a linked list for each. A literal that it has forced comes first or second. */
enum { CLAUSE_SIZE, CLAUSE_NEXT, CLAUSE_LITERALS = CLAUSE_NEXT + 2 };

typedef struct {
    double activity;
    int level, reason;
    int heap_index; /* NONE when out of the heap */
    bool phase, seen;
} Variable;

struct Sat {
    int variable_count;
    long budget;
    bool refuted;
    double bump;
    Variable *variables;
    bool *holds;  /* by literal */
    int *watches; /* by literal: the first clause that watches it */
    int *pool, pool_size, pool_capacity;
    Literal *trail, *learnt;
    int trail_size, propagated, level;
    int *heap, heap_size;
};

static void heap_put(Sat *sat, int index, int variable)
{
    sat->heap[index] = variable;
    sat->variables[variable].heap_index = index;
}

static double heap_key(const Sat *sat, int index)
{
    return sat->variables[sat->heap[index]].activity;
}

static void heap_raise(Sat *sat, int index, int variable)
{
    for (; index > 0 && heap_key(sat, (index - 1) / 2) < sat->variables[variable].activity;
         index = (index - 1) / 2)
        heap_put(sat, index, sat->heap[(index - 1) / 2]);
    heap_put(sat, index, variable);
}

static int heap_pop(Sat *sat)
{
    int top = sat->heap[0], last = sat->heap[--sat->heap_size], index = 0;
    for (int child = 1; child < sat->heap_size; index = child, child = 2 * child + 1) {
        child += child + 1 < sat->heap_size && heap_key(sat, child + 1) > heap_key(sat, child);
        if (heap_key(sat, child) <= sat->variables[last].activity)
            break;
        heap_put(sat, index, sat->heap[child]);
    }
    heap_put(sat, index, last);
    sat->variables[top].heap_index = NONE;
    return top;
}

Sat *sat_new(int variable_count, long budget)
{
    Sat *sat = malloc(sizeof *sat);
    if (!sat)
        return NULL;
    size_t count = (size_t)variable_count + 1;
    *sat = (Sat){.variable_count = variable_count,
                 .budget = budget,
                 .bump = 1,
                 .variables = calloc(count, sizeof(Variable)),
                 .holds = calloc(2 * count, sizeof(bool)),
                 .watches = calloc(2 * count, sizeof(int)),
                 .trail = calloc(count, sizeof(Literal)),
                 .learnt = calloc(count, sizeof(Literal)),
                 .heap = calloc(count, sizeof(int))};
    if (!sat->variables || !sat->holds || !sat->watches || !sat->trail || !sat->learnt ||
        !sat->heap) {
        sat_free(sat);
        return NULL;
    }
    for (int variable = 0; variable < variable_count; variable++) {
        sat->watches[literal_true(variable)] = sat->watches[literal_false(variable)] = NONE;
        sat->variables[variable].phase = true;
        heap_put(sat, sat->heap_size++, variable);
    }
    return sat;
}

void sat_free(Sat *sat)
{
    free(sat->variables);
    free(sat->holds);
    free(sat->watches);
    free(sat->pool);
    free(sat->trail);
    free(sat->learnt);
    free(sat->heap);
    free(sat);
}

static void assign(Sat *sat, Literal literal, int reason)
{
    sat->holds[literal] = true;
    sat->variables[literal / 2].level = sat->level;
    sat->variables[literal / 2].reason = reason;
    sat->trail[sat->trail_size++] = literal;
}

static void backtrack(Sat *sat, int level)
{
    while (sat->trail_size > 0) {
        Literal literal = sat->trail[sat->trail_size - 1];
        Variable *variable = &sat->variables[literal / 2];
        if (variable->level <= level)
            break;
        sat->holds[literal] = false;
        variable->phase = literal % 2 == 0;
        if (variable->heap_index == NONE)
            heap_raise(sat, sat->heap_size++, literal / 2);
        sat->propagated = --sat->trail_size;
    }
    sat->level = level;
}

static void watch(Sat *sat, int clause, int side)
{
    int *first = &sat->watches[sat->pool[clause + CLAUSE_LITERALS + side]];
    sat->pool[clause + CLAUSE_NEXT + side] = *first;
    *first = clause;
}

/* Stores the first `count` literals of `learnt`, two or more. Without memory it ends the search. */
static int store_clause(Sat *sat, int count)
{
    int clause = sat->pool_size, end = clause + CLAUSE_LITERALS + count;
    if (end > sat->pool_capacity) {
        int capacity = 2 * end + 32 * sat->variable_count;
        int *pool = realloc(sat->pool, (size_t)capacity * sizeof *pool);
        if (!pool) {
            sat->budget = 0;
            return NONE;
        }
        sat->pool = pool;
        sat->pool_capacity = capacity;
    }
    sat->pool_size = end;
    sat->pool[clause + CLAUSE_SIZE] = count;
    for (int i = 0; i < count; i++)
        sat->pool[clause + CLAUSE_LITERALS + i] = sat->learnt[i];
    watch(sat, clause, 0);
    watch(sat, clause, 1);
    return clause;
}

void sat_add(Sat *sat, const Literal *literals, int count)
{
    backtrack(sat, 0);
    int open = 0;
    for (int i = 0; i < count; i++) {
        if (sat->holds[literals[i]])
            return;
        if (!sat->holds[literals[i] ^ 1])
            sat->learnt[open++] = literals[i];
    }
    if (open == 0)
        sat->refuted = true;
    else if (open == 1)
        assign(sat, sat->learnt[0], NONE);
    else
        store_clause(sat, open);
}

/* Visits the clauses that watch a literal just made false. Returns one that fails, or NONE. */
static int visit_watches(Sat *sat, Literal lost)
{
    for (int *link = &sat->watches[lost]; *link != NONE;) {
        int clause = *link, size = sat->pool[clause + CLAUSE_SIZE];
        Literal *literals = &sat->pool[clause + CLAUSE_LITERALS];
        int side = literals[1] == lost, *next = &sat->pool[clause + CLAUSE_NEXT + side];
        Literal other = literals[!side];
        sat->budget--;
        if (!sat->holds[other]) {
            int spare = 2;
            while (spare < size && sat->holds[literals[spare] ^ 1])
                spare++;
            if (spare < size) {
                literals[side] = literals[spare];
                literals[spare] = lost;
                *link = *next;
                watch(sat, clause, side);
                continue;
            }
            if (sat->holds[other ^ 1])
                return clause;
            assign(sat, other, clause);
        }
        link = next;
    }
    return NONE;
}

static int propagate(Sat *sat)
{
    int conflict = NONE;
    while (conflict == NONE && sat->propagated < sat->trail_size)
        conflict = visit_watches(sat, sat->trail[sat->propagated++] ^ 1);
    return conflict;
}

static void bump(Sat *sat, int number)
{
    Variable *variable = &sat->variables[number];
    variable->activity += sat->bump;
    if (variable->heap_index != NONE)
        heap_raise(sat, variable->heap_index, number);
}

static void age_activities(Sat *sat)
{
    sat->bump *= ACTIVITY_GROWTH;
    if (sat->bump > ACTIVITY_LIMIT) {
        sat->bump /= ACTIVITY_LIMIT;
        for (int variable = 0; variable < sat->variable_count; variable++)
            sat->variables[variable].activity /= ACTIVITY_LIMIT;
    }
}

/* Resolves the conflict until one literal of this level is left, which goes first in `learnt`.
 * Returns the clause's size, and leaves its other variables marked as seen. */
static int analyse(Sat *sat, int clause)
{
    int size = 1, open = 0, index = sat->trail_size;
    Literal pivot = NONE;
    do {
        for (int i = 0; i < sat->pool[clause + CLAUSE_SIZE]; i++) {
            Literal literal = sat->pool[clause + CLAUSE_LITERALS + i];
            Variable *variable = &sat->variables[literal / 2];
            if (literal == pivot || variable->seen || variable->level == 0)
                continue;
            variable->seen = true;
            bump(sat, literal / 2);
            if (variable->level == sat->level)
                open++;
            else
                sat->learnt[size++] = literal;
        }
        do
            pivot = sat->trail[--index];
        while (!sat->variables[pivot / 2].seen);
        sat->variables[pivot / 2].seen = false;
        clause = sat->variables[pivot / 2].reason;
    } while (--open > 0);
    sat->learnt[0] = pivot ^ 1;
    return size;
}

static void learn(Sat *sat, int conflict)
{
    int size = analyse(sat, conflict), level = 0;
    for (int i = 1; i < size; i++) {
        Literal literal = sat->learnt[i];
        Variable *variable = &sat->variables[literal / 2];
        variable->seen = false;
        if (variable->level > level) { /* the last to fall must be watched */
            level = variable->level;
            sat->learnt[i] = sat->learnt[1];
            sat->learnt[1] = literal;
        }
    }
    backtrack(sat, level);
    assign(sat, sat->learnt[0], size > 1 ? store_clause(sat, size) : NONE);
    age_activities(sat);
}

/* False when every variable has a value. */
static bool decide(Sat *sat)
{
    while (sat->trail_size < sat->variable_count) {
        int variable = heap_pop(sat);
        if (!sat->holds[literal_true(variable)] && !sat->holds[literal_false(variable)]) {
            sat->level++;
            assign(sat, literal_true(variable) + !sat->variables[variable].phase, NONE);
            return true;
        }
    }
    return false;
}

SatAnswer sat_solve(Sat *sat)
{
    long round = 1, span = 1, conflicts = 0; /* Knuth's pair for the Luby sequence */
    while (!sat->refuted && sat->budget > 0) {
        int conflict = propagate(sat);
        if (conflict != NONE && sat->level == 0) {
            sat->refuted = true;
        } else if (conflict != NONE) {
            learn(sat, conflict);
            conflicts++;
        } else if (conflicts >= span * RESTART_CONFLICTS) {
            bool ends_round = (round & -round) == span;
            round += ends_round;
            span = ends_round ? 1 : 2 * span;
            conflicts = 0;
            backtrack(sat, 0);
        } else if (!decide(sat)) {
            return SAT_YES;
        }
    }
    return sat->refuted ? SAT_NO : SAT_UNKNOWN;
}

bool sat_value(const Sat *sat, int variable)
{
    return sat->holds[literal_true(variable)];
}
