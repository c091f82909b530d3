#include "engine/play/exports.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/generate/attempt.h"
#include "engine/play/game_hint.h"
#include "engine/play/recipe_line.h"
#include "engine/puzzle/line.h"
#include "engine/solve/count/count.h"
#include "engine/solve/path/clause.h"

/* Every item of a list is written with a comma after it, which this takes back from the last. */
static void end_list(FILE *out, bool has_items)
{
    fseek(out, has_items ? -1 : 0, SEEK_CUR);
    fputc(']', out);
}

static void put_clause(void *context, const Clause *clause)
{
    FILE *out = context;
    fprintf(out,
            "{\"name\":\"%s\",\"concludes\":%d,\"cell\":%d,\"digit\":%d,\"digits\":%d,\"cells\":[",
            clause->name, clause->concludes, clause->cell, clause->digit, clause->digits);
    for (int i = 0; i < clause->cell_count; i++)
        fprintf(out, "%d,", clause->cells[i]);
    end_list(out, clause->cell_count > 0);
    fputs("},", out);
}

static void put_step(FILE *out, const GameHint *hint, int index)
{
    const Step *step = &hint->path.steps[index];
    fprintf(out, "{\"technique\":\"%s\",\"clauses\":[", technique_name(step->technique));
    step_clauses(&hint->board, step, false, put_clause, out);
    end_list(out, true);

    CellLight lights[GRID_MAX_CELLS];
    game_hint_light(hint, index, lights);
    fputs(",\"lights\":[", out);
    for (const CellLight *light = lights; light < lights + puzzle_area(&hint->board); light++)
        fprintf(out,
                "{\"about\":%d,\"lit\":%d,\"blocks\":%d,\"target\":%d,"
                "\"options\":%d,\"supposed\":%d,\"struck\":%d,\"gone\":%d},",
                light->about, light->lit, light->blocks, light->target, light->options,
                light->supposed, light->struck, light->gone);
    end_list(out, true);
    fputs("},", out);
}

static char *hint_json(const GameHint *hint)
{
    static const char *const KINDS[] = {"none", "wrong", "steps", "gift"};
    char *json;
    size_t size;
    FILE *out = open_memstream(&json, &size);
    if (!out)
        return NULL;
    fprintf(out, "{\"kind\":\"%s\",\"cell\":%d,\"digit\":%d,\"steps\":[", KINDS[hint->kind],
            hint->target.cell, hint->target.digit);
    for (int i = 0; i < hint->path.count; i++)
        put_step(out, hint, i);
    end_list(out, hint->path.count > 0);
    fputc('}', out);
    bool is_whole = !ferror(out);
    if (fclose(out) == 0 && is_whole)
        return json;
    free(json);
    return NULL;
}

static bool read_solved(const char *line, Puzzle *puzzle)
{
    uint8_t found[2][GRID_MAX_CELLS];
    if (!line_read(line, puzzle, NULL) || count_solutions(puzzle, found) != SOLUTIONS_ONE)
        return false;
    memcpy(puzzle->solution, found[0], (size_t)puzzle_area(puzzle));
    return true;
}

char *play_hint(const char *line, const char *digits, int near)
{
    Puzzle puzzle;
    uint8_t board[GRID_MAX_CELLS];
    size_t area = strlen(digits);
    if (!read_solved(line, &puzzle) || area != (size_t)puzzle_area(&puzzle) ||
        strspn(digits, "0123456789") != area)
        return NULL;
    for (size_t cell = 0; cell < area; cell++)
        board[cell] = (uint8_t)(digits[cell] - '0');
    GameHint hint;
    char *json = game_hint_find(&puzzle, board, near, &hint) ? hint_json(&hint) : NULL;
    game_hint_finish(&hint);
    return json;
}

/* `text` needs no escapes, and may be NULL. */
static char *quoted(const char *text)
{
    char json[LINE_SIZE + 2] = "null";
    if (text)
        snprintf(json, sizeof json, "\"%s\"", text);
    return strdup(json);
}

char *play_solution(const char *line)
{
    Puzzle puzzle;
    if (!read_solved(line, &puzzle))
        return NULL;
    char digits[GRID_MAX_CELLS + 1] = "";
    for (int cell = 0; cell < puzzle_area(&puzzle); cell++)
        digits[cell] = (char)('0' + (puzzle.cage[cell] == HOLE ? 0 : puzzle.solution[cell]));
    return quoted(digits);
}

char *play_make(const char *recipe_line, uint32_t seed_high, uint32_t seed_low)
{
    Recipe recipe;
    if (!recipe_line_read(recipe_line, &recipe))
        return NULL;
    Attempt attempt;
    attempt_make(&attempt, &recipe, (Share){0}, (uint64_t)seed_high << 32 | seed_low);
    char line[LINE_SIZE];
    return quoted(attempt.miss == MISS_NONE ? line_write(&attempt.graded.puzzle, line) : NULL);
}

/* The techniques never guess, so what they solve has one solution, and they take little time. */
char *play_grade(const char *line)
{
    Puzzle puzzle;
    if (!line_read(line, &puzzle, NULL) || puzzle_area(&puzzle) > RECIPE_MAX_CELLS ||
        puzzle_given_count(&puzzle) == puzzle_cell_count(&puzzle))
        return quoted(NULL);
    Board board;
    board_init(&board, &puzzle);
    Level level = grade_rounds(&board, puzzle.given).level;
    if (level >= LEVEL_BEYOND)
        return quoted(NULL);
    char spelt[LINE_SIZE], json[LINE_SIZE + sizeof "{'line':'','level':'master'}"];
    snprintf(json, sizeof json, "{\"line\":\"%s\",\"level\":\"%s\"}", line_write(&puzzle, spelt),
             level_name(level));
    return strdup(json);
}
