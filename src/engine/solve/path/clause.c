#include "engine/solve/path/clause.h"

#include "engine/solve/digits.h"

typedef struct {
    const Puzzle *puzzle;
    bool brief;
    ClauseSink *sink;
    void *context;
} Teller;

static void say(const Teller *teller, const char *name, Clause clause)
{
    clause.name = name;
    teller->sink(teller->context, &clause);
}

static void conclude(const Teller *teller, const char *name, Clause clause)
{
    clause.concludes = true;
    say(teller, name, clause);
}

static Clause subject_of(const Step *step)
{
    return (Clause){.cell = step->cells[0],
                    .digit = lowest(step->digits),
                    .digits = step->digits,
                    .cells = step->cells,
                    .cell_count = step->cell_count};
}

/* The cells that lose `digit`, in reading order. They are stored in `cells`. */
static Clause losers_of(const Teller *teller, const Step *step, int digit, uint16_t *cells)
{
    Clause losers = {.digit = digit, .cells = cells};
    for (int cell = 0; cell < puzzle_area(teller->puzzle); cell++)
        for (int i = 0; i < step->removed_count; i++)
            if (step->removed[i].cell == cell && step->removed[i].digit == digit)
                losers.cell = cells[losers.cell_count++] = (uint16_t)cell;
    return losers;
}

static void tell_placement(const Teller *teller, const Step *step, const char *name)
{
    uint8_t sizes[GRID_MAX_CELLS];
    puzzle_cage_sizes(teller->puzzle, sizes);
    Clause subject = {.cell = step->placed.cell, .digit = step->placed.digit};
    subject.digits =
        digits_up_to(sizes[teller->puzzle->cage[subject.cell]]) ^ digits_of(subject.digit);
    conclude(teller, subject.digits ? name : "alone", subject);
}

static void tell_shared_neighbour(const Teller *teller, const Step *step)
{
    static const char *const NAMES[2][2] = {{"both_touch", "both_touch_many"},
                                            {"all_touch", "all_touch_many"}};
    uint16_t cells[GRID_MAX_CELLS];
    Clause places = subject_of(step), losers = losers_of(teller, step, places.digit, cells);
    if (teller->brief) {
        places.neighbours = cells;
        places.neighbour_count = losers.cell_count;
        conclude(teller, "confined", places);
    } else {
        say(teller, "places", places);
        conclude(teller, NAMES[step->cell_count > 2][step->removed_count > 1], losers);
    }
}

/* One sentence for each cell that loses candidates. */
static void tell_losses(const Teller *teller, const Step *step, const char *first,
                        const char *later)
{
    const char *name = first;
    for (int cell = 0; cell < puzzle_area(teller->puzzle); cell++) {
        Clause lost = {.cell = cell};
        for (int i = 0; i < step->removed_count; i++)
            if (step->removed[i].cell == cell)
                lost.digits |= digits_of(step->removed[i].digit);
        if (lost.digits) {
            conclude(teller, name, lost);
            name = later;
        }
    }
}

static void tell_naked_pair(const Teller *teller, const Step *step)
{
    say(teller, "naked_pair", subject_of(step));
    tell_losses(teller, step, "pair_result", "pair_result");
}

/* Told by digit, since a cell need only see those of the three that can hold the digit. */
static void tell_naked_triple(const Teller *teller, const Step *step)
{
    say(teller, "naked_triple", subject_of(step));
    for (unsigned left = step->digits; left; left = but_lowest(left)) {
        uint16_t cells[GRID_MAX_CELLS];
        Clause losers = losers_of(teller, step, lowest(left), cells);
        if (losers.cell_count)
            conclude(teller, "triple_result", losers);
    }
}

static void tell_subset(const Teller *teller, const Step *step, const char *name)
{
    say(teller, name, subject_of(step));
    tell_losses(teller, step, "is_not", "and_is_not");
}

/* Told from the pivot, as people see it, rather than as an assumption. */
static void tell_wing(const Teller *teller, const Step *step)
{
    const Move *wings = step->moves;
    int shared = step->removed[0].digit;
    say(teller, "pivot",
        (Clause){.cell = step->cells[2],
                 .digits = digits_of(wings[0].digit) | digits_of(wings[1].digit)});
    for (int i = 0; i < 2; i++)
        say(teller, "wing",
            (Clause){.cell = wings[i].cell, .digit = wings[i].digit, .digits = digits_of(shared)});
    uint16_t cells[GRID_MAX_CELLS];
    conclude(teller, "wing_result", losers_of(teller, step, shared, cells));
}

static void tell_trial(const Teller *teller, const Step *step)
{
    static const char *const NAMES[2][2] = {{"then_number", "then_place"},
                                            {"next_number", "next_place"}};
    Candidate assumed = step->removed[0];
    say(teller, "suppose", (Clause){.cell = assumed.cell, .digit = assumed.digit});
    bool lists = teller->brief && step->move_count > 0;
    if (lists)
        say(teller, "forced", (Clause){.moves = step->moves, .move_count = step->move_count});
    for (int i = 0; i < step->move_count && !lists; i++)
        say(teller, NAMES[i % 2][step->moves[i].only_place],
            (Clause){.cell = step->moves[i].cell, .digit = step->moves[i].digit});
    say(teller, step->cage < 0 ? "no_number" : "no_place",
        (Clause){.cell = step->cells[step->cell_count - 1],
                 .digit = step->cage < 0 ? 0 : lowest(step->digits)});
    conclude(teller, "is_not", (Clause){.cell = assumed.cell, .digits = digits_of(assumed.digit)});
}

void step_clauses(const Puzzle *puzzle, const Step *step, bool brief, ClauseSink *sink,
                  void *context)
{
    Teller teller = {puzzle, brief, sink, context};
    switch (technique_form(step->technique)) {
    case FORM_LAST_IN_CAGE:
        tell_placement(&teller, step, "last_in_cage");
        break;
    case FORM_ONLY_NUMBER:
        tell_placement(&teller, step, "only_number");
        break;
    case FORM_ONLY_PLACE:
        tell_placement(&teller, step, "only_place");
        break;
    case FORM_SHARED_NEIGHBOUR:
        tell_shared_neighbour(&teller, step);
        break;
    case FORM_NAKED_SUBSET:
        if (brief)
            tell_subset(&teller, step, "use_up");
        else if (step->cell_count == 2)
            tell_naked_pair(&teller, step);
        else
            tell_naked_triple(&teller, step);
        break;
    case FORM_HIDDEN_SUBSET:
        tell_subset(&teller, step, "hidden");
        break;
    case FORM_WING:
        tell_wing(&teller, step);
        break;
    case FORM_TRIAL:
        tell_trial(&teller, step);
        break;
    }
}
