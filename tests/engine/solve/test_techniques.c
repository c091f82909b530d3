/* Each finder on positions set up by hand: where it fires, and where it just must not. */
#include <stdio.h>

#include "engine/puzzle/line.h"
#include "engine/solve/path/solver.h"
#include "support/unit.h"

/* Four rows, each a cage of five. */
static const char ROWS[] = "5x4:aaaaabbbbbaaaaabbbbb:....................";

typedef struct {
    Technique technique;
    const char *marks;  /* "A1=12" keeps only those candidates; "A1-12" drops them; "A1:2" fills */
    const char *result; /* "A1:2" is placed, "A1-2" removed; "" if nothing may be found */
} Case;

static void apply_marks(Solver *solver, const char *marks)
{
    while (*marks) {
        int cell = marks[0] - 'A' + (marks[1] - '1') * solver->puzzle->width;
        char sign = marks[2];
        DigitSet digits = 0;
        for (marks += 3; *marks >= '1'; marks++)
            digits |= digits_of(*marks - '0');
        if (sign == ':')
            solver_apply(solver, &(Step){.placed = {cell, lowest(digits)}});
        else
            solver->position.candidates[cell] &= sign == '=' ? digits : ~digits;
        marks += *marks == ' ';
    }
}

static void add_candidate(char *text, const Puzzle *puzzle, Candidate candidate, char sign)
{
    char name[CELL_NAME_SIZE];
    sprintf(text + strlen(text), "%s%s%c%d", *text ? " " : "",
            puzzle_cell_name(puzzle, candidate.cell, name), sign, candidate.digit);
}

/* Returns the number of forced moves in the step. */
static int check(const char *line, Case test)
{
    Puzzle puzzle;
    Solver solver;
    Draft draft = {0};
    assert_true(line_read(line, &puzzle, NULL));
    solver_start(&solver, &puzzle);
    apply_marks(&solver, test.marks);

    bool found = false;
    for (int cage = 0; cage < puzzle.cage_count && !found; cage++)
        found = technique_finder(test.technique)(&solver, cage, &draft);
    char result[LINE_SIZE] = "";
    if (found && draft.step.placed.digit)
        add_candidate(result, &puzzle, draft.step.placed, ':');
    for (int i = 0; found && i < draft.step.removed_count; i++)
        add_candidate(result, &puzzle, draft.removed[i], '-');
    if (strcmp(result, test.result) != 0 || found != (*result != '\0'))
        fail_msg("%s on %s gave \"%s\", not \"%s\"", technique_name(test.technique), test.marks,
                 result, test.result);
    return found ? draft.step.move_count : 0;
}

static void check_all(const Case *cases)
{
    for (; cases->marks; cases++)
        check(ROWS, *cases);
}

static void singles(void **state)
{
    (void)state;
    check_all((const Case[]){
        {TECHNIQUE_LAST_IN_CAGE, "A1:1 B1:2 C1:3 E1:5", "D1:4"},
        {TECHNIQUE_LAST_IN_CAGE, "A1:1 B1:2 C1:3 D1=4", ""},
        {TECHNIQUE_ONLY_NUMBER, "B1:1 E2:2 B3:3 D1:4", "C2:5"},
        {TECHNIQUE_ONLY_NUMBER, "B1:1 E2:2 B3:3 D4:4", ""},
        {TECHNIQUE_ONLY_PLACE, "B2:1 D1:2", "E1:1"},
        {TECHNIQUE_ONLY_PLACE, "B2:1", ""},
        {0},
    });
}

static void shared_neighbour(void **state)
{
    (void)state;
    check_all((const Case[]){
        {TECHNIQUE_SHARED_NEIGHBOUR, "A1-4 B1-4 E1-4", "C2-4 D2-4"},
        {TECHNIQUE_SHARED_NEIGHBOUR, "A2-4 E2-4", "C1-4 C3-4"},
        {TECHNIQUE_SHARED_NEIGHBOUR, "B1-4 D1-4 E1-4", "B2-4"},
        {TECHNIQUE_SHARED_NEIGHBOUR, "B1-4 C1-4 E1-4", ""}, /* too far apart */
        {TECHNIQUE_SHARED_NEIGHBOUR, "A1-4 E1-4 C2-4", ""}, /* nothing left to remove */
        {0},
    });
    /* Eight places about one cell; and holes beside the places. */
    check("3x3:aaaabaaaa:.........", (Case){TECHNIQUE_SHARED_NEIGHBOUR, "", "B2-1"});
    check("3x2:#aabb#:#....#", (Case){TECHNIQUE_SHARED_NEIGHBOUR, "B2-2 B1-2", "B2-1"});
}

static void naked_subsets(void **state)
{
    (void)state;
    check_all((const Case[]){
        {TECHNIQUE_NAKED_PAIR, "A1=12 E1=12 B1-1 C1-12", "D1-1 B1-2 D1-2"},
        {TECHNIQUE_NAKED_PAIR, "A1=12 B2=12", "B1-1 C1-1 A2-1 B1-2 C1-2 A2-2"}, /* across cages */
        {TECHNIQUE_NAKED_PAIR, "A1=12 A3=12", ""}, /* they do not see each other */
        {TECHNIQUE_NAKED_PAIR, "A1=12 B1=13", ""},
        {TECHNIQUE_NAKED_PAIR, "A1=12 E1=12 B1-12 C1-12 D1-12", ""},
        /* B2 sees both places of the 1, though not E1. */
        {TECHNIQUE_NAKED_TRIPLE, "A1=12 C1=13 E1=23 B1=45 D1=45", "B2-1 D2-3"},
        {TECHNIQUE_NAKED_TRIPLE, "A1=123 B1=123 A2=123", "B2-1 B2-2 B2-3"},
        {TECHNIQUE_NAKED_TRIPLE, "A1=12 B2=23 C3=13", ""}, /* the ends do not see each other */
        {TECHNIQUE_NAKED_TRIPLE, "A1=12 B1=23 C1=34", ""},
        {0},
    });
}

static void hidden_subsets(void **state)
{
    (void)state;
    check_all((const Case[]){
        {TECHNIQUE_HIDDEN_PAIR, "B1-12 C1-12 D1-12 A1-34", "A1-5 E1-3 E1-4 E1-5"},
        {TECHNIQUE_HIDDEN_PAIR, "B1-12 C1-12 D1-1", ""},
        {TECHNIQUE_HIDDEN_PAIR, "B1-12 C1-12 D1-12 A1=12 E1=12", ""},
        {TECHNIQUE_HIDDEN_TRIPLE, "B1-123 D1-123 A1=124 C1=23 E1=135", "A1-4 E1-5"},
        {TECHNIQUE_HIDDEN_TRIPLE, "B1-123 D1-12", ""},
        {0},
    });
}

static void xy_wing(void **state)
{
    (void)state;
    check_all((const Case[]){
        {TECHNIQUE_XY_WING, "A2=12 A1=13 A3=23", "B2-3"},
        {TECHNIQUE_XY_WING, "A2=12 A1=13 A3=24", ""},  /* the wings share no digit */
        {TECHNIQUE_XY_WING, "A2=12 A1=13 A3=13", ""},  /* both hang on the 1 */
        {TECHNIQUE_XY_WING, "A2=124 A1=13 A3=23", ""}, /* the pivot has a way out */
        {TECHNIQUE_XY_WING, "A2=12 A1=13 A4=23", ""},  /* a wing is out of sight */
        {0},
    });
}

static void chains(void **state)
{
    (void)state;
    /* Through cells with two candidates, and through digits with two places. */
    assert_int_equal(check(ROWS, (Case){TECHNIQUE_CHAIN, "A1=12 A2=23 B3=34 C2=14", "B1-1"}), 3);
    check(ROWS, (Case){TECHNIQUE_CHAIN, "A1=12 A2=23 B3=34 C2=45", ""});  /* it does not close */
    check(ROWS, (Case){TECHNIQUE_CHAIN, "A1=12 A2=23 B3=345 C2=14", ""}); /* a link is not strong */
    check(ROWS, (Case){TECHNIQUE_CHAIN, "B1-1 C1-1 D1-1 B2-1 C2-1 D2-1 B3-1 C3-1 D3-1", ""});
    /* The shorter of two, though it comes later in the grid. */
    assert_int_equal(
        check(ROWS, (Case){TECHNIQUE_CHAIN, "A1=12 A2=23 B3=34 C2=14 D4=45 E4=45", "D3-4"}), 1);
}

static void what_if(void **state)
{
    (void)state;
    /* A2 is emptied by two separate moves, which is no chain. */
    check(ROWS, (Case){TECHNIQUE_CHAIN, "A1=12 B3=13 A2=123", ""});
    assert_int_equal(check(ROWS, (Case){TECHNIQUE_WHAT_IF, "A1=12 B3=13 A2=123", "B2-1"}), 2);
    check(ROWS, (Case){TECHNIQUE_WHAT_IF, "A1=12 B3=13 A2=1234", ""});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(singles),       cmocka_unit_test(shared_neighbour),
        cmocka_unit_test(naked_subsets), cmocka_unit_test(hidden_subsets),
        cmocka_unit_test(xy_wing),       cmocka_unit_test(chains),
        cmocka_unit_test(what_if),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
