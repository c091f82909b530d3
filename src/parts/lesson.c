#include "parts/lesson.h"

#include <limits.h>

#include "engine/generate/batch.h"
#include "engine/puzzle/line.h"
#include "engine/puzzle/symmetry.h"
#include "supply/cache.h"

enum {
    LESSON_SEED = 1,
    LESSON_SIDE = 5,
    LESSON_MOST_SIDE = 6,
    LESSON_TRIES = 24, /* puzzles to choose from */
    TELLING_CAGE = 4,
    SMALL_CAGE = 4, /* for readers who have met no 5; it gives no lesson above hard */
    /* What makes a step harder to follow from one picture. */
    COST_UNSEEN_REMOVAL = 100,
    COST_SLIGHT = 60,
    COST_CROSSED_DIGIT = 40,
    COST_MOVE = 8,
    COST_CELL = 2,
    COST_REACH = 3, /* of an arrow, in cells */
};

typedef struct {
    Technique technique;
    Lesson *best;
    int best_cost;
} LessonSearch;

/* The clearest of a technique, and one for a job that holds that very puzzle. */
typedef struct {
    Lesson usual, other;
} LessonPair;

struct Lessons {
    LessonPair of[TECHNIQUE_COUNT], small[TECHNIQUE_COUNT];
};

/* Candidates that earlier steps took away, though no digit in sight explains why. */
static int unseen_removals(const Puzzle *puzzle, const Position *position)
{
    Puzzle so_far = *puzzle;
    memcpy(so_far.given, position->digit, sizeof so_far.given);
    Position plain;
    position_start(&plain, &so_far);
    int count = 0;
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        count += __builtin_popcount(plain.candidates[cell] & ~position->candidates[cell]);
    return count;
}

static int distance(const Puzzle *puzzle, int a, int b)
{
    return MAX(abs(a % puzzle->width - b % puzzle->width),
               abs(a / puzzle->width - b / puzzle->width));
}

/* The digits that an arrow between two cells would run through. */
static int digits_crossed(const Puzzle *puzzle, const Position *position, int from, int to)
{
    int width = puzzle->width, steps = distance(puzzle, from, to), count = 0;
    int across = to % width - from % width, down = to / width - from / width;
    for (int i = 1; i < steps; i++)
        if (across * i % steps == 0 && down * i % steps == 0)
            count += position->digit[from + (down * width + across) * i / steps] != 0;
    return count;
}

static int step_cost(const Puzzle *puzzle, const Position *position, const Step *step)
{
    /* Arrows are easiest to read when they are few and short. */
    int clutter = 0, crossed = 0;
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        clutter += puzzle->cage[cell] == step->cage && !position->digit[cell];
    for (int i = 0; i < step->move_count; i++) {
        int from = i ? step->moves[i - 1].cell : step->removed[0].cell, to = step->moves[i].cell;
        clutter += COST_REACH * distance(puzzle, from, to);
        crossed += digits_crossed(puzzle, position, from, to);
    }
    /* A cage of few cells would show the idea only in passing. */
    uint8_t sizes[GRID_MAX_CELLS];
    puzzle_cage_sizes(puzzle, sizes);
    int subject = step->placed.digit ? puzzle->cage[step->placed.cell] : step->cage;
    bool slight = subject >= 0 && sizes[subject] < TELLING_CAGE;
    return COST_SLIGHT * slight + COST_CELL * clutter + COST_CROSSED_DIGIT * crossed +
           COST_UNSEEN_REMOVAL * unseen_removals(puzzle, position) + COST_MOVE * step->move_count +
           COST_CELL * (step->cell_count + step->removed_count);
}

static bool consider(void *context, const GradedPuzzle *graded)
{
    LessonSearch *search = context;
    Lesson lesson = {.puzzle = graded->puzzle, .index = -1};
    if (path_find(&lesson.puzzle, &lesson.path)) {
        Position position;
        position_start(&position, &lesson.puzzle);
        for (int i = 0; i < lesson.path.count; i++) {
            const Step *step = &lesson.path.steps[i];
            int cost = step->technique == search->technique
                           ? step_cost(&lesson.puzzle, &position, step)
                           : INT_MAX;
            if (cost < search->best_cost) {
                search->best_cost = cost;
                lesson.index = i;
            }
            position_apply(&position, &lesson.puzzle, step);
        }
    }
    path_finish(lesson.index < 0 ? &lesson.path : &search->best->path);
    if (lesson.index >= 0)
        *search->best = lesson;
    return true;
}

/* Small puzzles with these techniques are slow to find, so a clear one of each is kept. */
static void consider_ready_made(LessonSearch *search, const Seen *avoided)
{
    static const char *const LINES[TECHNIQUE_COUNT] = {
        [TECHNIQUE_HIDDEN_PAIR] = "5x5:aaaabbcabbbcbbabccaabbcaa:.4......124....1...55....",
        [TECHNIQUE_HIDDEN_TRIPLE] =
            "6x6:aabbbbacbbaaacccabacdcabddddabdaabbb:.3534.2......1.....3..46.....5....4.",
        [TECHNIQUE_NAKED_TRIPLE] = "5x5:aaaabbbcbbbccbbbccaabaaab:.1..153..2..........1....",
        [TECHNIQUE_XY_WING] = "5x5:aabbabacbbbaccbbadccbbddd:34.5.......2...4........3",
    };
    GradedPuzzle graded = {0};
    if (LINES[search->technique] && line_read(LINES[search->technique], &graded.puzzle, NULL) &&
        grade_puzzle(&graded, NULL) && !seen_has(avoided, puzzle_fingerprint(&graded.puzzle)))
        consider(search, &graded);
}

/* A path keeps only the removals that it goes on to use, but an example that leaves a stray
 * candidate in a hidden subset seems to deny its own rule. */
static void tell_in_full(Lesson *lesson)
{
    Step *step = &lesson->path.steps[lesson->index];
    if (technique_form(step->technique) != FORM_HIDDEN_SUBSET)
        return;
    Position position = position_before(&lesson->puzzle, &lesson->path, lesson->index);
    lesson->removed = g_array_new(FALSE, FALSE, sizeof(Candidate));
    for (int i = 0; i < step->cell_count; i++) {
        uint16_t cell = step->cells[i];
        for (int digit = 1; digit <= CAGE_MAX_SIZE; digit++)
            if ((position.candidates[cell] & ~step->digits) >> digit & 1)
                g_array_append_vals(lesson->removed, &(Candidate){cell, (uint8_t)digit}, 1);
    }
    step->removed = &g_array_index(lesson->removed, Candidate, 0);
    step->removed_count = (int)lesson->removed->len;
}

static void clear(Lesson *lesson)
{
    path_finish(&lesson->path);
    g_clear_pointer(&lesson->removed, g_array_unref);
    *lesson = (Lesson){0};
}

/* Releases `avoided`. */
static bool search_for(const Planner *planner, const Recipe *recipe, Seen *avoided, Lesson *lesson)
{
    clear(lesson);
    LessonSearch search = {recipe->needs, lesson, INT_MAX};
    Batch batch = {.recipe = recipe,
                   .seed = LESSON_SEED,
                   .count = LESSON_TRIES,
                   .jobs = 1,
                   .seen = avoided,
                   .deliver = consider,
                   .context = &search};
    Error error = {"out of memory"};
    consider_ready_made(&search, avoided);
    if (!lesson->path.steps)
        batch_run(&batch, &error);
    seen_finish(avoided);
    if (!lesson->path.steps)
        return report_error(planner->report, spec_origin(planner->spec, NULL),
                            "found no example of %s: %s", technique_name(recipe->needs),
                            error.text);
    tell_in_full(lesson);
    return true;
}

/* Only a puzzle of a lesson's size can be the same as it. */
static Seen small_puzzles(const Places *places)
{
    Seen seen = {0};
    for (guint i = 0; i < places->list->len; i++) {
        const Puzzle *puzzle = &places_at(places, i)->graded.puzzle;
        if (puzzle->width == puzzle->height && puzzle->width >= LESSON_SIDE &&
            puzzle->width <= LESSON_MOST_SIDE)
            seen_insert(&seen, puzzle_fingerprint(puzzle));
    }
    return seen;
}

static bool is_small(const Planner *planner, Level level)
{
    return planner->largest_cage <= SMALL_CAGE && level <= LEVEL_HARD;
}

int lessons_largest_cage(const Planner *planner)
{
    for (guint i = 0; i < planner->places->list->len; i++)
        if (!is_small(planner, places_at(planner->places, i)->graded.grade.level))
            return SMALL_CAGE + 1;
    return SMALL_CAGE;
}

const Lesson *lesson_find(const Planner *planner, Technique technique)
{
    Recipe recipe = recipe_for_level(technique_level(technique));
    recipe.size = (GridSize){LESSON_SIDE, LESSON_SIDE};
    recipe.needs = technique;
    recipe.ramp = false;
    LessonPair *pair = &planner->lessons->of[technique];
    if (is_small(planner, recipe.level)) {
        recipe.max_cage = SMALL_CAGE;
        pair = &planner->lessons->small[technique];
    }
    if (!pair->usual.path.steps && !search_for(planner, &recipe, &(Seen){0}, &pair->usual))
        return NULL;
    /* A lesson must not give away a puzzle that the reader is yet to solve. */
    Seen taken = small_puzzles(planner->places);
    if (!seen_has(&taken, puzzle_fingerprint(&pair->usual.puzzle))) {
        seen_finish(&taken);
        return &pair->usual;
    }
    /* One job can hold every 5x5 with small cages. */
    if (recipe.max_cage == SMALL_CAGE)
        recipe.size = (GridSize){LESSON_MOST_SIDE, LESSON_MOST_SIDE};
    return search_for(planner, &recipe, &taken, &pair->other) ? &pair->other : NULL;
}

Lessons *lessons_new(void)
{
    return g_new0(Lessons, 1);
}

void lessons_free(Lessons *lessons)
{
    for (Technique technique = 0; lessons && technique < TECHNIQUE_COUNT; technique++) {
        clear(&lessons->of[technique].usual);
        clear(&lessons->of[technique].other);
        clear(&lessons->small[technique].usual);
        clear(&lessons->small[technique].other);
    }
    g_free(lessons);
}
