#include <stdlib.h>

#include "engine/puzzle/line.h"
#include "engine/puzzle/notation.h"
#include "support/samples.h"
#include "support/unit.h"

#define BODY "5/5/l5eh2egf2g4l1g5l4g4g5h"
#define SMALL_GRID "2 3\n1 - -\n- - 4\n70 70 8\n70 70 70"

enum { MAX_LINES = 2 * GRID_MAX_SIDE + 2 };

typedef struct {
    Puzzle puzzle;
    Error error;
    size_t used;
    bool ok;
} Reading;

static Reading read_text(const char *text)
{
    char *copy = strdup(text), *rest;
    const char *lines[MAX_LINES] = {""};
    size_t count = 0;
    assert_non_null(copy);
    for (char *line = strtok_r(copy, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        lines[count++] = line;
    Reading reading = {0};
    reading.ok =
        notation_read(lines, count ? count : 1, &reading.used, &reading.puzzle, &reading.error);
    free(copy);
    return reading;
}

static void assert_reads_as(const char *text, const char *line)
{
    char written[LINE_SIZE];
    Reading reading = read_text(text);
    if (!reading.ok)
        fail_msg("%s: %s", text, reading.error.text);
    assert_string_equal(line_write(&reading.puzzle, written), line);
}

static void assert_writes_as(const char *line, Notation notation, const char *expected)
{
    char text[NOTATION_TEXT_SIZE];
    Reading reading = read_text(line);
    assert_true(reading.ok && notation_write(&reading.puzzle, notation, text, NULL));
    assert_string_equal(text, expected);
}

static void reads_links_as_they_are_met(void **state)
{
    (void)state;
    assert_reads_as("https://puzz.link/p?suguru/" BODY, SAMPLE_HARD);
    assert_reads_as("http://example.org/p.html?suguru_edit/" BODY "/", SAMPLE_HARD);
    assert_reads_as("https://example.org/p?type=editor&lang=en&suguru_play/" BODY, SAMPLE_HARD);
    assert_reads_as("suguru/" BODY, SAMPLE_HARD);
    assert_reads_as("suguru/5/5/l5eh2egf2g4", SAMPLE_CAGES "2.4......................");
    /* Walls 11 or 10, holes 001: the wall beside a hole may be left out. */
    assert_reads_as("suguru/3/1/o1h4", "3x1:ab#:1.#");
    assert_reads_as("suguru/3/1/g1h4", "3x1:ab#:1.#");
}

static void writes_what_the_formats_prescribe(void **state)
{
    (void)state;
    assert_writes_as(SAMPLE_HARD, NOTATION_URL, "https://pzprxs.vercel.app/p?suguru/" BODY);
    assert_writes_as("3x1:aa#:.1#", NOTATION_URL, "https://pzprxs.vercel.app/p?suguru/3/1/0g1g4");
    assert_writes_as(SMALL_GRID, NOTATION_GRID, "2 3\n1 - -\n- - 4\n1 1 2\n1 1 1");
    assert_writes_as(SMALL_GRID, NOTATION_LINE, "3x2:aabaaa:1....4");
    /* Open, wall, four open, wall. */
    assert_writes_as(SMALL_GRID, NOTATION_TATHAM, "3x2T:ad,1d4");
    assert_reads_as("3x2Tdh:ad,1d4", "3x2:aabaaa:1....4");
    assert_writes_as("2x2:abba:....", NOTATION_TATHAM, "2x2T:4,d");
}

static void assert_round_trips(const Puzzle *puzzle, Notation last)
{
    char line[LINE_SIZE], text[NOTATION_TEXT_SIZE];
    for (Notation notation = 0; notation <= last; notation++) {
        assert_true(notation_write(puzzle, notation, text, NULL));
        assert_reads_as(text, line_write(puzzle, line));
    }
}

static void every_format_round_trips(void **state)
{
    (void)state;
    enum { COUNT = 100 };
    Recipe recipe = sample_recipe(LEVEL_HARD, 9, 6);
    recipe.max_cage = CAGE_MAX_SIZE;
    for (int holes = 0; holes < 2; holes++) {
        recipe.hole[0] = recipe.hole[22] = recipe.hole[53] = holes;
        GradedPuzzle *samples = samples_make(&recipe, COUNT);
        for (int i = 0; i < COUNT; i++)
            assert_round_trips(&samples[i].puzzle, holes ? NOTATION_URL : NOTATION_TATHAM);
        free(samples);
    }
}

/* Upright bars make runs of open borders of every length, and no givens a long run of cells. */
static void long_runs_and_extreme_sizes_round_trip(void **state)
{
    (void)state;
    static const int HEIGHTS[] = {1, 2, 3, GRID_MAX_SIDE};
    for (int width = 1; width <= GRID_MAX_SIDE; width++) {
        for (int i = 0; i < 8; i++) {
            Puzzle puzzle = {.width = width, .height = HEIGHTS[i / 2]};
            for (int cell = 0, bar = 1 + i % 2; cell < puzzle_area(&puzzle); cell++)
                puzzle.cage[cell] = (uint16_t)(cell / width / bar * width + cell % width);
            assert_true(puzzle_number_cages(&puzzle, NULL));
            assert_round_trips(&puzzle, NOTATION_TATHAM);
        }
    }
}

static void says_why_a_format_cannot_hold_holes(void **state)
{
    (void)state;
    char text[NOTATION_TEXT_SIZE];
    Reading reading = read_text("3x1:aa#:.1#");
    for (Notation notation = NOTATION_GRID; notation <= NOTATION_TATHAM; notation++) {
        assert_false(notation_write(&reading.puzzle, notation, text, &reading.error));
        assert_contains(reading.error.text, "has holes");
        assert_contains(reading.error.text, notation_names[notation]);
    }
}

static void refuses_damage_by_name(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"", "not a puzzle"},
        {"hello", "not a puzzle"},
        {"https://puzz.link/p?ripple/" BODY, "another kind of puzzle"},
        {"suguru/5/", "WIDTH/HEIGHT"},
        {"suguru/33/5/0", "1 to 32 cells a side"},
        {"suguru/99999999999999999999/5/0", "1 to 32 cells a side"},
        {"suguru/5/5/l5eh2", "walls"},
        {"suguru/5/5/l5eh2egf2.", "B1 is a question mark"},
        {"suguru/5/5/l5eh2egfa", "A1"},
        {"suguru/" BODY "00", "end of this link"},
        {"suguru/4/4/000000", "16 cells"},
        {"suguru/2/2/g0", "between A1 and B1"},
        {"suguru/1/1/1g", "A1 is a hole"},
        {"suguru/1/1/gg", "only holes"},
        {"3x2:ad,1d4", "other rules"},
        {"3x2T:a,1d4", "walls"},
        {"3x2T:99999999999,1d4", "walls"},
        {"3x2T:ad", "walls"},
        {"3x2T:ad,1d", "cells"},
        {"3x2T:ad,1d44", "cells"},
        {"xT:a,a", "WxHT"},
        {"40 2", "not a puzzle"},
        {"40 2\n- -", "1 to 32 cells a side"},
        {"2 3\n1 - -\n- - 4\n1 1 2", "3 lines follow"},
        {"1 3\n1 - - -\n1 1 1", "4 entries, not 3"},
        {"1 3\n1 x -\n1 1 1", "at B1, a given must"},
        {"1 3\n1 12 -\n1 1 1", "at B1"},
        {"1 3\n- - -\n1 - 1", "B1 has no cage"},
        {"1 3\n- - -\n7 2 7", "cage 7 is in two pieces, at A1 and C1"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Reading reading = read_text(CASES[i][0]);
        assert_false(reading.ok);
        assert_contains(reading.error.text, CASES[i][1]);
    }
}

static void a_grid_takes_its_own_lines_and_no_more(void **state)
{
    (void)state;
    assert_int_equal(read_text(SMALL_GRID "\n" SMALL_GRID).used, 5);
    assert_int_equal(read_text("2 3\n1 x -\n- - 4\n1 1 2\n1 1 1\n" SMALL_GRID).used, 5);
    assert_int_equal(read_text("2 3\n1 - -\n" SMALL_GRID).used, 2);
    assert_int_equal(read_text("2 3\n1 - -\n" SAMPLE_HARD).used, 2);
    assert_reads_as("1 2\n1 2\n1 1", "2x1:aa:12"); /* rows that look like a first line */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_links_as_they_are_met),
        cmocka_unit_test(writes_what_the_formats_prescribe),
        cmocka_unit_test(every_format_round_trips),
        cmocka_unit_test(long_runs_and_extreme_sizes_round_trip),
        cmocka_unit_test(says_why_a_format_cannot_hold_holes),
        cmocka_unit_test(refuses_damage_by_name),
        cmocka_unit_test(a_grid_takes_its_own_lines_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
