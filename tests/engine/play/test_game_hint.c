/* Reads hints as a player would: each sentence must follow from what is lit and marked, and from
 * nothing else. The reader here knows the two rules, and none of the solver's tables. */
#include <stdio.h>
#include <stdlib.h>

#include "engine/generate/random.h"
#include "engine/play/game_hint.h"
#include "engine/puzzle/line.h"
#include "engine/solve/deduce/deduce.h"
#include "engine/solve/digits.h"
#include "engine/solve/path/clause.h"
#include "support/samples.h"
#include "support/unit.h"

enum { MOST_CELLS = 64, PUZZLES = 150, GAMES = 32, SEARCH_DEPTH = 6 };

typedef struct {
    DigitSet of[MOST_CELLS];
} Options;

typedef struct {
    const Puzzle *puzzle;
    int area;
    uint64_t sight[MOST_CELLS], cage[MOST_CELLS];
    uint8_t digits[MOST_CELLS];
    Options left; /* by the board and the steps so far */
    /* Of the step that is being read: */
    CellLight lights[MOST_CELLS];
    Options shown;     /* what its blockers and marks leave */
    Options supposing; /* the same, under its assumption */
    Options proved;    /* what its reasons rule out */
    Options told;      /* what its results rule out */
    Options options, supposed;
    Candidate assumed, placed;
    int pivot, wing;
} Reader;

/* Runs through the members of a set of bits. */
#define EACH(member, set)                                                                          \
    for (uint64_t rest_##member = (set), member;                                                   \
         rest_##member && ((member) = lowest(rest_##member), 1);                                   \
         rest_##member &= rest_##member - 1)

static uint64_t bit(int cell)
{
    return UINT64_C(1) << cell;
}

static void reader_start(Reader *reader, const Puzzle *puzzle)
{
    *reader = (Reader){.puzzle = puzzle, .area = puzzle_area(puzzle)};
    for (int a = 0; a < reader->area; a++) {
        for (int b = 0; b < reader->area; b++) {
            reader->sight[a] |= puzzle_sees(puzzle, a, b) ? bit(b) : 0;
            reader->cage[a] |= puzzle->cage[a] == puzzle->cage[b] ? bit(b) : 0;
        }
    }
}

static DigitSet all_digits(const Reader *reader, int cell)
{
    return digits_up_to(__builtin_popcountll(reader->cage[cell]));
}

/* What the digits of these cells leave for the empty ones. */
static Options left_by(const Reader *reader, uint64_t blockers)
{
    Options left = {0};
    for (int cell = 0; cell < reader->area; cell++) {
        left.of[cell] = reader->digits[cell] ? 0 : all_digits(reader, cell);
        EACH (other, blockers & reader->sight[cell])
            left.of[cell] &= ~digits_of(reader->digits[other]);
    }
    return left;
}

static uint64_t holders(const Options *options, uint64_t cells, DigitSet digits)
{
    uint64_t found = 0;
    EACH (cell, cells)
        found |= options->of[cell] & digits ? bit(cell) : 0;
    return found;
}

static uint64_t seen_by_all(const Reader *reader, uint64_t cells)
{
    uint64_t seen = UINT64_MAX;
    EACH (cell, cells)
        seen &= reader->sight[cell];
    return seen;
}

static void add(Options *options, uint64_t cells, DigitSet digits)
{
    EACH (cell, cells)
        options->of[cell] |= digits;
}

static void suppose(Reader *reader, int cell, int digit)
{
    reader->supposing.of[cell] = digits_of(digit);
    EACH (other, reader->sight[cell])
        reader->supposing.of[other] &= ~digits_of(digit);
}

static bool is(const Clause *clause, const char *part)
{
    return strstr(clause->name, part) != NULL;
}

static void read_placement(Reader *reader, const Clause *clause)
{
    int cell = clause->cell;
    DigitSet digit = digits_of(clause->digit);
    if (is(clause, "only_place"))
        assert_int_equal(holders(&reader->shown, reader->cage[cell], digit), bit(cell));
    else
        assert_int_equal(reader->shown.of[cell], digit);
    if (is(clause, "last_in_cage"))
        assert_int_equal(holders(&reader->left, reader->cage[cell], UINT16_MAX), bit(cell));
    assert_int_equal(clause->digits | digit, all_digits(reader, cell));
    reader->placed = (Candidate){cell, clause->digit};
}

static void read_pattern(Reader *reader, const Clause *clause, uint64_t cells)
{
    bool is_naked = is(clause, "naked");
    if (!is_naked)
        assert_int_equal(holders(&reader->shown, reader->cage[clause->cell], clause->digits),
                         cells);
    if (!is(clause, "places"))
        assert_int_equal(clause->cell_count, __builtin_popcount(clause->digits));
    EACH (cell, cells) {
        reader->options.of[cell] = reader->left.of[cell] & clause->digits;
        assert_true(reader->options.of[cell]);
        if (is_naked)
            assert_true(!(reader->shown.of[cell] & ~clause->digits) &&
                        (cells & ~reader->sight[cell]) == bit(cell));
    }
    if (is(clause, "hidden"))
        add(&reader->proved, cells, ~clause->digits);
    else
        EACH (digit, clause->digits)
            add(&reader->proved,
                seen_by_all(reader, holders(&reader->shown, cells, digits_of(digit))),
                digits_of(digit));
}

static void read_wing(Reader *reader, const Clause *clause)
{
    int cell = clause->cell;
    reader->options.of[cell] = reader->shown.of[cell];
    if (is(clause, "pivot")) {
        assert_int_equal(reader->shown.of[cell], clause->digits);
        reader->pivot = cell;
        reader->wing = -1;
        return;
    }
    assert_true(reader->sight[cell] & bit(reader->pivot));
    assert_int_equal(reader->shown.of[cell], digits_of(clause->digit) | clause->digits);
    reader->supposed.of[cell] = clause->digits;
    if (reader->wing >= 0) {
        assert_int_equal(reader->shown.of[cell] ^ reader->shown.of[reader->wing],
                         reader->shown.of[reader->pivot]);
        add(&reader->proved, seen_by_all(reader, bit(cell) | bit(reader->wing)), clause->digits);
    }
    reader->wing = cell;
}

static void read_trial(Reader *reader, const Clause *clause)
{
    int cell = clause->cell;
    DigitSet digit = digits_of(clause->digit);
    bool is_end = is(clause, "no_");
    if (is(clause, "suppose")) {
        reader->assumed = (Candidate){cell, clause->digit};
    } else if (is(clause, "place")) {
        uint64_t places = holders(&reader->supposing, reader->cage[cell], digit);
        assert_int_equal(places, is_end ? 0 : bit(cell));
    } else {
        assert_int_equal(reader->supposing.of[cell], is_end ? 0 : digit);
    }
    if (is_end) {
        reader->proved.of[reader->assumed.cell] = digits_of(reader->assumed.digit);
        /* Which of a dead end's candidates are drawn is the hint's choice. */
        EACH (other, reader->cage[cell])
            reader->options.of[other] = reader->lights[other].options & reader->left.of[other];
        return;
    }
    assert_true(reader->left.of[cell] & digit);
    reader->supposed.of[cell] |= is(clause, "suppose") ? 0 : digit;
    suppose(reader, cell, clause->digit);
}

static void read_clause(void *context, const Clause *clause)
{
    Reader *reader = context;
    uint64_t cells = 0;
    for (int i = 0; i < clause->cell_count; i++)
        cells |= bit(clause->cells[i]);
    EACH (cell, cells | bit(clause->cell))
        assert_true(!reader->digits[cell] &&
                    (reader->lights[cell].lit || reader->lights[cell].target));

    if (is(clause, "alone") || is(clause, "last_in") || is(clause, "only_"))
        read_placement(reader, clause);
    else if (clause->concludes)
        add(&reader->told, cells | bit(clause->cell),
            cells ? digits_of(clause->digit) : clause->digits);
    else if (cells)
        read_pattern(reader, clause, cells);
    else if (is(clause, "pivot") || is(clause, "wing"))
        read_wing(reader, clause);
    else
        read_trial(reader, clause);
}

static void read_step(Reader *reader, const GameHint *hint, int index, const Options *plain)
{
    game_hint_light(hint, index, reader->lights);
    uint64_t blockers = 0;
    for (int cell = 0; cell < reader->area; cell++) {
        const CellLight *light = &reader->lights[cell];
        blockers |= light->blocks ? bit(cell) : 0;
        assert_true(reader->digits[cell] ? !light->lit && !light->target : !light->blocks);
        assert_false(light->gone & ~(plain->of[cell] ^ reader->left.of[cell]));
    }
    reader->shown = left_by(reader, blockers);
    for (int cell = 0; cell < reader->area; cell++)
        reader->shown.of[cell] &= ~reader->lights[cell].gone;
    reader->supposing = reader->shown;
    reader->proved = reader->told = reader->options = reader->supposed = (Options){0};
    reader->placed = (Candidate){0};

    step_clauses(reader->puzzle, &hint->path.steps[index], false, read_clause, reader);
    for (int cell = 0; cell < reader->area; cell++) {
        const CellLight *light = &reader->lights[cell];
        bool is_placed = reader->placed.digit && reader->placed.cell == cell;
        assert_int_equal(light->struck, reader->told.of[cell]);
        assert_int_equal(light->options, reader->options.of[cell]);
        assert_int_equal(light->supposed, reader->supposed.of[cell]);
        assert_int_equal(light->target, light->struck || is_placed);
        assert_false(light->struck & ~(reader->proved.of[cell] & reader->left.of[cell]));
        reader->left.of[cell] &= ~light->struck;
    }
}

static Technique easiest_single(const Reader *reader, const Options *left)
{
    Technique easiest = TECHNIQUE_COUNT;
    for (int cell = 0; cell < reader->area; cell++) {
        if (!left->of[cell])
            continue;
        if (holders(left, reader->cage[cell], UINT16_MAX) == bit(cell))
            return TECHNIQUE_LAST_IN_CAGE;
        if (digits_single(left->of[cell]))
            easiest = TECHNIQUE_ONLY_NUMBER;
        EACH (digit, easiest == TECHNIQUE_COUNT ? left->of[cell] : 0)
            if (holders(left, reader->cage[cell], digits_of(digit)) == bit(cell))
                easiest = TECHNIQUE_ONLY_PLACE;
    }
    return easiest;
}

/* Whether so many shared neighbours can lead to a digit. */
static bool neighbours_suffice(const Reader *reader, const Options *left, int count)
{
    if (easiest_single(reader, left) != TECHNIQUE_COUNT)
        return true;
    for (int cell = 0; count > 0 && cell < reader->area; cell++) {
        EACH (digit, left->of[cell]) {
            uint64_t places = holders(left, reader->cage[cell], digits_of(digit));
            uint64_t losers = holders(left, seen_by_all(reader, places), digits_of(digit));
            if (lowest(places) != cell || !losers)
                continue;
            Options next = *left;
            EACH (loser, losers)
                next.of[loser] ^= digits_of(digit);
            if (neighbours_suffice(reader, &next, count - 1))
                return true;
        }
    }
    return false;
}

/* By the fast solver, which shares nothing with the one that explains. */
static bool level_places_a_digit(const Reader *reader, const Board *board, Level level)
{
    Marks marks;
    marks_start(&marks, board, reader->digits);
    deduce(&marks, &(DeduceLimits){.level = level});
    for (int cell = 0; cell < reader->area; cell++)
        if (!reader->digits[cell] && digits_single(marks.candidates[cell]))
            return true;
    return false;
}

static void read_hint(Reader *reader, const Board *board, int near, int *uses)
{
    GameHint hint;
    assert_true(game_hint_find(reader->puzzle, reader->digits, near, &hint));
    assert_int_equal(hint.kind, GAME_HINT_STEPS);
    Options plain = reader->left = left_by(reader, UINT64_MAX);
    Technique hardest = 0, single = easiest_single(reader, &plain);
    for (int i = 0; i < hint.path.count; i++) {
        Technique technique = hint.path.steps[i].technique;
        hardest = technique > hardest ? technique : hardest;
        uses[technique]++;
        read_step(reader, &hint, i, &plain);
        assert_int_equal(reader->placed.digit != 0, i + 1 == hint.path.count);
    }
    assert_int_equal(hint.target.cell, reader->placed.cell);
    assert_int_equal(hint.target.digit, reader->placed.digit);
    assert_int_equal(hint.target.digit, reader->puzzle->solution[hint.target.cell]);

    int fewer = hint.path.count - 2;
    if (single != TECHNIQUE_COUNT)
        assert_int_equal(hardest, single);
    else
        assert_false(level_places_a_digit(reader, board, technique_level(hardest) - 1));
    if (hardest == TECHNIQUE_SHARED_NEIGHBOUR)
        assert_false(
            neighbours_suffice(reader, &plain, fewer < SEARCH_DEPTH ? fewer : SEARCH_DEPTH));
    game_hint_finish(&hint);
}

/* A player who fills in a few cells anywhere, and then all that a level's techniques give. That is
 * where people ask for hints. */
static bool play_a_while(Reader *reader, const Board *board, Random *random)
{
    const Puzzle *puzzle = reader->puzzle;
    memcpy(reader->digits, puzzle->given, (size_t)reader->area);
    for (int left = random_below(random, 4); left > 0; left--) {
        int cell = random_below(random, reader->area);
        reader->digits[cell] = puzzle->solution[cell];
    }
    int level = random_below(random, LEVEL_COUNT) - 1;
    Marks marks;
    marks_start(&marks, board, reader->digits);
    if (level >= LEVEL_EASY && deduce(&marks, &(DeduceLimits){.level = level}))
        return false;
    for (int cell = 0; level >= LEVEL_EASY && cell < reader->area; cell++)
        if (digits_single(marks.candidates[cell]))
            reader->digits[cell] = puzzle->solution[cell];
    return memchr(reader->digits, 0, (size_t)reader->area) != NULL;
}

/* Returns how many different games were left with a cell to fill. */
static int read_games(const Puzzle *puzzle, Random *random, int *uses)
{
    Reader reader;
    Board board;
    reader_start(&reader, puzzle);
    board_init(&board, puzzle);
    uint8_t read[GAMES][MOST_CELLS];
    int games = 0;
    for (int game = 0; game < GAMES; game++) {
        bool is_new = play_a_while(&reader, &board, random);
        for (int i = 0; is_new && i < games; i++)
            is_new = memcmp(read[i], reader.digits, MOST_CELLS) != 0;
        if (is_new) {
            read_hint(&reader, &board, random_below(random, reader.area), uses);
            memcpy(read[games++], reader.digits, MOST_CELLS);
        }
    }
    return games;
}

static void hints_follow_from_what_they_show(void **state)
{
    (void)state;
    static const struct {
        Level level;
        int width, height, max_cage;
        size_t percent; /* of the puzzles: a master's hints take by far the longest */
    } KINDS[] = {{LEVEL_MEDIUM, 6, 6, 5, 20},
                 {LEVEL_HARD, 8, 7, 5, 34},
                 {LEVEL_EXPERT, 7, 7, 5, 22},
                 {LEVEL_EXPERT, 6, 6, 6, 18},
                 {LEVEL_MASTER, 6, 7, 5, 6}};
    /* Hidden pairs and triples and XY-wings are rare, and slow to find. */
    static const char *const RARE[] = {
        "6x6:aaaaaabbccccabddbcaddbbcaadbaaaabbba:6..4.1......6......3...614.5....73..",
        "6x6:aabbbcabbbccaacccababaaabbbcacbbcccc:5..25.4.6..6.....35.....47....6..324",
        "6x6:aaabbaabbbaaabccbaaccbbabbcbbabbccbb:.23.....1.4..6..63......1.3515....3.",
        "6x6:aabaaacbbccacbaacacccacacaaacbcabbbb:...52....4.62.....3.....1.7.2.....43",
        ("8x8:abbbaabbaabaacccacbabccacccdbbbaacbddbaaaabbddabcaabbabbccccaaaa:"
         "......12..3.12.....2..1.....124...25..15.51.1242........5......2"),
    };
    int uses[TECHNIQUE_COUNT] = {0}, games = 0;
    const char *asked = getenv("PUZZLES");
    size_t all = asked ? strtoul(asked, NULL, 10) : PUZZLES;
    Random random = {18};
    for (size_t kind = 0; kind < sizeof KINDS / sizeof *KINDS; kind++) {
        Recipe recipe = sample_recipe(KINDS[kind].level, KINDS[kind].width, KINDS[kind].height);
        recipe.max_cage = KINDS[kind].max_cage;
        size_t count = all * KINDS[kind].percent / 100;
        GradedPuzzle *samples = samples_make(&recipe, count);
        for (size_t i = 0; i < count; i++)
            games += read_games(&samples[i].puzzle, &random, uses);
        free(samples);
    }
    for (size_t i = 0; i < sizeof RARE / sizeof *RARE; i++) {
        GradedPuzzle graded;
        assert_true(line_read(RARE[i], &graded.puzzle, NULL) && grade_puzzle(&graded, NULL));
        games += read_games(&graded.puzzle, &random, uses);
    }
    assert_in_range(games, 2000, INT32_MAX);
    for (int technique = 0; technique < TECHNIQUE_COUNT; technique++)
        if (!uses[technique])
            fail_msg("no hint used %s", technique_name(technique));
}

static void assert_hint(const char *line, const char *entries, int near, GameHintKind kind,
                        const char *target)
{
    GradedPuzzle graded;
    assert_true(line_read(line, &graded.puzzle, NULL) && grade_puzzle(&graded, NULL));
    uint8_t digits[GRID_MAX_CELLS] = {0};
    for (int cell = 0; entries[cell]; cell++)
        digits[cell] = (uint8_t)(entries[cell] - '0');
    GameHint hint;
    assert_true(game_hint_find(&graded.puzzle, digits, near, &hint));
    char name[CELL_NAME_SIZE], text[2 * CELL_NAME_SIZE];
    snprintf(text, sizeof text, "%s %d", puzzle_cell_name(&graded.puzzle, hint.target.cell, name),
             hint.target.digit);
    assert_int_equal(hint.kind, kind);
    assert_string_equal(text, target);
    game_hint_finish(&hint);
}

static void a_wrong_entry_comes_first_and_the_chosen_one_before_others(void **state)
{
    (void)state;
    assert_hint(SAMPLE_HARD, "05090", -1, GAME_HINT_WRONG, "B1 5");
    assert_hint(SAMPLE_HARD, "05090", 3, GAME_HINT_WRONG, "D1 9");
    assert_hint(SAMPLE_HARD, "50000", 0, GAME_HINT_STEPS, "E5 1"); /* a given cannot be wrong */
}

static void of_two_easy_cells_the_one_at_hand_comes_first(void **state)
{
    (void)state;
    assert_hint("3x1:a#b:.#.", "", -1, GAME_HINT_STEPS, "A1 1");
    assert_hint("3x1:a#b:.#.", "", 1, GAME_HINT_STEPS, "A1 1");
    assert_hint("3x1:a#b:.#.", "", 2, GAME_HINT_STEPS, "C1 1");
    assert_hint("3x1:a#b:.#.", "101", 2, GAME_HINT_NONE, "A1 0");
}

static void a_cell_is_given_away_only_where_the_techniques_stall(void **state)
{
    (void)state;
    GradedPuzzle graded;
    assert_true(line_read(SAMPLE_BEYOND, &graded.puzzle, NULL) && grade_puzzle(&graded, NULL));
    Reader reader;
    Board board;
    reader_start(&reader, &graded.puzzle);
    board_init(&board, &graded.puzzle);
    memcpy(reader.digits, graded.puzzle.given, MOST_CELLS);
    int gifts = 0;
    for (int left = MOST_CELLS - puzzle_given_count(&graded.puzzle); left > 0; left--) {
        GameHint hint;
        assert_true(game_hint_find(&graded.puzzle, reader.digits, -1, &hint));
        if (hint.kind == GAME_HINT_GIFT) {
            assert_false(level_places_a_digit(&reader, &board, LEVEL_MASTER));
            gifts++;
        }
        reader.digits[hint.target.cell] = hint.target.digit;
        game_hint_finish(&hint);
    }
    assert_true(gifts > 0);
    assert_memory_equal(reader.digits, graded.puzzle.solution, MOST_CELLS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_follow_from_what_they_show),
        cmocka_unit_test(a_wrong_entry_comes_first_and_the_chosen_one_before_others),
        cmocka_unit_test(of_two_easy_cells_the_one_at_hand_comes_first),
        cmocka_unit_test(a_cell_is_given_away_only_where_the_techniques_stall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
