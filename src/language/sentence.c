#include "language/sentence.h"

#include "engine/solve/digits.h"

/* What one sentence is about. Its pattern in the language file picks from these. */
typedef struct {
    int cell, digit;
    const uint16_t *cells;
    int cell_count;
    DigitSet digits;
} Topic;

typedef struct {
    const Language *language;
    const Puzzle *puzzle;
    GString *text;
    bool brief;
} Teller;

static void add_sentence(const Teller *teller, const char *sentence)
{
    if (teller->text->len)
        g_string_append_c(teller->text, ' ');
    g_string_append(teller->text, sentence);
}

static const char *const NUMERALS[] = {"", "1", "2", "3", "4", "5", "6", "7", "8", "9"};

static char *list_cells(const Teller *teller, const char *joint, Topic subject)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    char cell[CELL_NAME_SIZE];
    for (int i = 0; i < subject.cell_count; i++)
        g_ptr_array_add(cells, g_strdup(puzzle_cell_name(teller->puzzle, subject.cells[i], cell)));
    g_ptr_array_add(cells, NULL);
    return language_list(teller->language, joint, (void *)cells->pdata);
}

static void say(const Teller *teller, const char *name, Topic subject)
{
    const Language *language = teller->language;
    char cell[CELL_NAME_SIZE];
    const char *digits[CAGE_MAX_SIZE + 1] = {NULL};
    int count = 0;
    for (unsigned left = subject.digits; left; left = but_lowest(left))
        digits[count++] = NUMERALS[lowest(left)];

    g_autofree char *all_cells = list_cells(teller, "list.and", subject);
    g_autofree char *any_cell = list_cells(teller, "list.or", subject);
    g_autofree char *all_digits = language_list(language, "list.and", digits);
    g_autofree char *any_digit = language_list(language, "list.or", digits);
    g_autofree char *key = g_strconcat("steps.", name, NULL);
    g_autofree char *sentence =
        language_format(language, key, "cell", puzzle_cell_name(teller->puzzle, subject.cell, cell),
                        "digit", NUMERALS[subject.digit], "all_cells", all_cells, "any_cell",
                        any_cell, "all_digits", all_digits, "any_digit", any_digit, NULL);
    add_sentence(teller, sentence);
}

static Topic subject_of(const Step *step)
{
    return (Topic){step->cells[0], lowest(step->digits), step->cells, step->cell_count,
                   step->digits};
}

/* The cells that lose `digit`, in reading order. They are stored in `cells`. */
static Topic losers_of(const Teller *teller, const Step *step, int digit, uint16_t *cells)
{
    Topic losers = {.digit = digit, .cells = cells};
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
    Topic subject = {.cell = step->placed.cell, .digit = step->placed.digit};
    subject.digits =
        digits_up_to(sizes[teller->puzzle->cage[subject.cell]]) ^ digits_of(subject.digit);
    say(teller, subject.digits ? name : "alone", subject);
}

static void tell_shared_neighbour(const Teller *teller, const Step *step)
{
    static const char *const NAMES[2][2] = {{"both_touch", "both_touch_many"},
                                            {"all_touch", "all_touch_many"}};
    uint16_t cells[GRID_MAX_CELLS];
    say(teller, "places", subject_of(step));
    say(teller, NAMES[step->cell_count > 2][step->removed_count > 1],
        losers_of(teller, step, lowest(step->digits), cells));
}

static void tell_confined(const Teller *teller, const Step *step)
{
    uint16_t cells[GRID_MAX_CELLS];
    int digit = lowest(step->digits);
    g_autofree char *places = list_cells(teller, "list.or", subject_of(step));
    g_autofree char *losers = list_cells(teller, "list.or", losers_of(teller, step, digit, cells));
    g_autofree char *sentence =
        language_format(teller->language, "steps.confined", "digit", NUMERALS[digit], "any_cell",
                        places, "any_neighbour", losers, NULL);
    add_sentence(teller, sentence);
}

/* One sentence for each cell that loses candidates. */
static void tell_losses(const Teller *teller, const Step *step, const char *first,
                        const char *later)
{
    const char *name = first;
    for (int cell = 0; cell < puzzle_area(teller->puzzle); cell++) {
        Topic lost = {.cell = cell};
        for (int i = 0; i < step->removed_count; i++)
            if (step->removed[i].cell == cell)
                lost.digits |= digits_of(step->removed[i].digit);
        if (lost.digits) {
            say(teller, name, lost);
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
        Topic losers = losers_of(teller, step, lowest(left), cells);
        if (losers.cell_count)
            say(teller, "triple_result", losers);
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
        (Topic){.cell = step->cells[2],
                .digits = digits_of(wings[0].digit) | digits_of(wings[1].digit)});
    for (int i = 0; i < 2; i++)
        say(teller, "wing",
            (Topic){.cell = wings[i].cell, .digit = wings[i].digit, .digits = digits_of(shared)});
    uint16_t cells[GRID_MAX_CELLS];
    say(teller, "wing_result", losers_of(teller, step, shared, cells));
}

/* A phrase whose one placeholder is a list. Empties `items`. */
static char *format_list(const Language *language, const char *key, const char *name,
                         GPtrArray *items)
{
    g_ptr_array_add(items, NULL);
    g_autofree char *list = language_list(language, "list.and", (void *)items->pdata);
    g_ptr_array_set_size(items, 0);
    return language_format(language, key, name, list, NULL);
}

static void tell_forced(const Teller *teller, const Step *step)
{
    g_autoptr(GPtrArray) moves = g_ptr_array_new_with_free_func(g_free);
    for (const Move *move = step->moves; move < step->moves + step->move_count; move++)
        g_ptr_array_add(moves,
                        sentence_for_digit(teller->puzzle, (Candidate){move->cell, move->digit}));
    g_autofree char *sentence = format_list(teller->language, "steps.forced", "moves", moves);
    add_sentence(teller, sentence);
}

static void tell_trial(const Teller *teller, const Step *step)
{
    static const char *const NAMES[2][2] = {{"then_number", "then_place"},
                                            {"next_number", "next_place"}};
    Candidate assumed = step->removed[0];
    say(teller, "suppose", (Topic){.cell = assumed.cell, .digit = assumed.digit});
    bool lists = teller->brief && step->move_count > 0;
    if (lists)
        tell_forced(teller, step);
    for (int i = 0; i < step->move_count && !lists; i++)
        say(teller, NAMES[i % 2][step->moves[i].only_place],
            (Topic){.cell = step->moves[i].cell, .digit = step->moves[i].digit});
    say(teller, step->cage < 0 ? "no_number" : "no_place",
        (Topic){.cell = step->cells[step->cell_count - 1],
                .digit = step->cage < 0 ? 0 : lowest(step->digits)});
    say(teller, "is_not", (Topic){.cell = assumed.cell, .digits = digits_of(assumed.digit)});
}

static char *tell(const Language *language, const Puzzle *puzzle, const Step *step, bool brief)
{
    Teller teller = {language, puzzle, g_string_new(NULL), brief};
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
        (brief ? tell_confined : tell_shared_neighbour)(&teller, step);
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
    return g_string_free(teller.text, FALSE);
}

char *sentence_for_step(const Language *language, const Puzzle *puzzle, const Step *step)
{
    return tell(language, puzzle, step, false);
}

static void add_results(const Language *language, const Puzzle *puzzle, const Step *step,
                        GPtrArray *results)
{
    for (const Candidate *out = step->removed; out < step->removed + step->removed_count; out++) {
        char name[CELL_NAME_SIZE];
        g_ptr_array_add(results,
                        language_format(language, "steps.candidate", "digit", NUMERALS[out->digit],
                                        "cell", puzzle_cell_name(puzzle, out->cell, name), NULL));
    }
}

/* A walk's full sentences suit only an argument with one plain elimination. */
static bool is_long(const Path *path, const Telling *told)
{
    int eliminations = 0;
    for (int i = 0; i < path->count; i++)
        if (told[i] == TELL_REASON && !path->steps[i].placed.digit &&
            (++eliminations > 1 || technique_level(path->steps[i].technique) > LEVEL_HARD))
            return true;
    return false;
}

char *sentence_for_hint(const Language *language, const Puzzle *puzzle, const Path *path,
                        const Telling *told)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) results = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < path->count; i++)
        if (told[i] == TELL_RESULT && path->steps[i].placed.digit)
            g_ptr_array_add(results, sentence_for_digit(puzzle, path->steps[i].placed));
    if (results->len > 0)
        g_ptr_array_add(parts, format_list(language, "steps.footing", "digits", results));
    bool brief = is_long(path, told);
    for (int i = 0; i < path->count; i++) {
        if (told[i] == TELL_RESULT)
            add_results(language, puzzle, &path->steps[i], results);
        if (told[i] != TELL_REASON)
            continue;
        if (results->len > 0)
            g_ptr_array_add(parts,
                            format_list(language, "steps.other_steps", "candidates", results));
        g_ptr_array_add(parts, tell(language, puzzle, &path->steps[i], brief));
    }
    g_ptr_array_add(parts, NULL);
    return g_strjoinv(" •\u00a0", (char **)parts->pdata);
}

char *sentence_for_digit(const Puzzle *puzzle, Candidate digit)
{
    char name[CELL_NAME_SIZE];
    return g_strdup_printf("%s\u00a0=\u00a0%d", puzzle_cell_name(puzzle, digit.cell, name),
                           digit.digit);
}

static const char *look_up(const Language *language, const char *section, const char *name)
{
    g_autofree char *key = g_strdelimit(g_strjoin(".", section, name, NULL), "-", '_');
    return language_text(language, key);
}

const char *sentence_level_name(const Language *language, Level level)
{
    return look_up(language, "levels", level_name(level));
}

const char *sentence_technique_name(const Language *language, Technique technique)
{
    return look_up(language, "techniques", technique_name(technique));
}

const char *sentence_technique_idea(const Language *language, Technique technique)
{
    return look_up(language, "ideas", technique_name(technique));
}
