/* A small clause-learning SAT solver, for the exact counter. Plain backtracking stalls on large
 * sparse grids: it undoes one corner over and over for a fault that lies in another. */
#pragma once

#include <stdbool.h>

/* Twice a variable's number says that it is true; one more, that it is false. */
typedef int Literal;

static inline Literal literal_true(int variable)
{
    return 2 * variable;
}

static inline Literal literal_false(int variable)
{
    return 2 * variable + 1;
}

typedef enum { SAT_NO, SAT_YES, SAT_UNKNOWN } SatAnswer;
typedef struct Sat Sat;

/* `budget` is the number of clause visits that all searches may make between them. NULL if memory
 * runs out; otherwise release it with sat_free(). */
Sat *sat_new(int variable_count, long budget);
void sat_free(Sat *sat);

/* Requires one of the literals, which are of different variables. Drops the last model. */
void sat_add(Sat *sat, const Literal *literals, int count);

/* SAT_UNKNOWN once the budget or memory has run out. */
SatAnswer sat_solve(Sat *sat);

/* After SAT_YES, the variable's value in the model. */
bool sat_value(const Sat *sat, int variable);
