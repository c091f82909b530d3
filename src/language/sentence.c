#include "language/sentence.h"

#include "base/words.h"
#include "engine/solve/digits.h"
#include "engine/solve/path/clause.h"

typedef struct {
    const Language *language;
    const Puzzle *puzzle;
    GString *text;
} StepText;

static char *list_cells(const StepText *told, const char *joint, const uint16_t *cells, int count)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    char name[CELL_NAME_SIZE];
    for (int i = 0; i < count; i++)
        g_ptr_array_add(names, g_strdup(puzzle_cell_name(told->puzzle, cells[i], name)));
    g_ptr_array_add(names, NULL);
    return language_list(told->language, joint, (void *)names->pdata);
}

static char *list_moves(const StepText *told, const Clause *clause)
{
    g_autoptr(GPtrArray) moves = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < clause->move_count; i++) {
        Candidate forced = {clause->moves[i].cell, clause->moves[i].digit};
        g_ptr_array_add(moves, sentence_for_digit(told->puzzle, forced));
    }
    g_ptr_array_add(moves, NULL);
    return language_list(told->language, "list.and", (void *)moves->pdata);
}

/* templates/player/steps.js fills the same placeholders. */
static void add_clause(void *context, const Clause *clause)
{
    const StepText *told = context;
    const Language *language = told->language;
    char cell[CELL_NAME_SIZE];
    const char *digits[CAGE_MAX_SIZE + 1] = {NULL};
    int count = 0;
    for (unsigned left = clause->digits; left; left = but_lowest(left))
        digits[count++] = words_numeral(lowest(left));

    g_autofree char *all_cells = list_cells(told, "list.and", clause->cells, clause->cell_count);
    g_autofree char *any_cell = list_cells(told, "list.or", clause->cells, clause->cell_count);
    g_autofree char *any_neighbour =
        list_cells(told, "list.or", clause->neighbours, clause->neighbour_count);
    g_autofree char *all_digits = language_list(language, "list.and", digits);
    g_autofree char *any_digit = language_list(language, "list.or", digits);
    g_autofree char *moves = list_moves(told, clause);
    g_autofree char *key = g_strconcat("steps.", clause->name, NULL);
    g_autofree char *sentence = language_format(
        language, key, "cell", puzzle_cell_name(told->puzzle, clause->cell, cell), "digit",
        words_numeral(clause->digit), "all_cells", all_cells, "any_cell", any_cell, "any_neighbour",
        any_neighbour, "all_digits", all_digits, "any_digit", any_digit, "moves", moves, NULL);
    if (told->text->len)
        g_string_append_c(told->text, ' ');
    g_string_append(told->text, sentence);
}

static char *tell(const Language *language, const Puzzle *puzzle, const Step *step, bool brief)
{
    StepText told = {language, puzzle, g_string_new(NULL)};
    step_clauses(puzzle, step, brief, add_clause, &told);
    return g_string_free(told.text, FALSE);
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

char *sentence_for_step(const Language *language, const Puzzle *puzzle, const Step *step)
{
    return tell(language, puzzle, step, false);
}

static void add_results(const Language *language, const Puzzle *puzzle, const Step *step,
                        GPtrArray *results)
{
    for (const Candidate *out = step->removed; out < step->removed + step->removed_count; out++) {
        char name[CELL_NAME_SIZE];
        g_ptr_array_add(results, language_format(language, "steps.candidate", "digit",
                                                 words_numeral(out->digit), "cell",
                                                 puzzle_cell_name(puzzle, out->cell, name), NULL));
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
