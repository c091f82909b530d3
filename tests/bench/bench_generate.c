/* The generator: finished puzzles per CPU second beside the textbook method and a release, threads,
 * stalls, and a long stream. Puzzles are checked by PicoSAT outside the timed part. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "bench/textbook.h"
#include "engine/generate/batch.h"
#include "support/oracle.h"
#include "support/samples.h"

enum {
    CHECKED = 200, /* puzzles of each case, spread over it */
    TEXTBOOK_SECONDS = 2,
    BASELINE_ROUNDS = 15,
    THREAD_COUNT = 20000,
    THREAD_RUNS = 7,
    STALL_SEEDS = 10000,
    STREAM_COUNT = 1000000,
    STREAM_PARTS = 10,
};

typedef struct {
    Level level;
    int width, height;
    int most_givens; /* 0 for any number */
    int target;
} Case;

static const Case cases[] = {
    {LEVEL_EASY, 5, 5, 0, 0},       {LEVEL_MEDIUM, 6, 6, 0, 0},     {LEVEL_HARD, 6, 6, 0, 12000},
    {LEVEL_HARD, 8, 8, 0, 6000},    {LEVEL_HARD, 8, 8, 8, 50},      {LEVEL_EXPERT, 9, 9, 0, 1500},
    {LEVEL_HARD, 10, 10, 0, 3000},  {LEVEL_MASTER, 10, 10, 0, 400}, {LEVEL_HARD, 12, 12, 0, 1500},
    {LEVEL_EXPERT, 15, 10, 0, 600}, {LEVEL_HARD, 20, 20, 0, 200},
};

static double seconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void require(bool condition, const char *fault)
{
    if (!condition) {
        fprintf(stderr, "bench_generate: %s\n", fault);
        exit(EXIT_FAILURE);
    }
}

static bool discard(void *context, const GradedPuzzle *graded)
{
    (void)context, (void)graded;
    return true;
}

static double time_batch(Batch batch, clockid_t clock)
{
    Seen seen = {0};
    Error error;
    batch.seen = &seen;
    batch.deliver = batch.deliver ? batch.deliver : discard;
    double start = seconds(clock);
    require(batch_run(&batch, &error), error.text);
    seen_finish(&seen);
    return seconds(clock) - start;
}

typedef struct {
    size_t count, every;
    size_t by_givens[RECIPE_MAX_CELLS + 1];
    GradedPuzzle kept[CHECKED];
} Harvest;

static bool gather(void *context, const GradedPuzzle *graded)
{
    Harvest *harvest = context;
    if (harvest->count % harvest->every == 0)
        harvest->kept[harvest->count / harvest->every] = *graded;
    harvest->by_givens[puzzle_given_count(&graded->puzzle)]++;
    harvest->count++;
    return true;
}

/* Puzzles of any level count, which flatters it. */
static double textbook_rate(GridSize size)
{
    Random random = {1};
    double spent = 0;
    int made = 0;
    while (spent < TEXTBOOK_SECONDS) {
        Puzzle puzzle;
        double start = seconds(CLOCK_PROCESS_CPUTIME_ID);
        bool filled = textbook_try(size, &random, &puzzle);
        spent += seconds(CLOCK_PROCESS_CPUTIME_ID) - start;
        made += filled;
        require(!filled || made > CHECKED || oracle_confirms(&puzzle), "an unsound baseline");
    }
    return made / spent;
}

static void measure_case(const Case *test)
{
    Recipe recipe = sample_recipe(test->level, test->width, test->height);
    recipe.givens = (Range){.set = test->most_givens > 0, .max = test->most_givens};
    Harvest *harvest = calloc(1, sizeof *harvest);
    require(harvest, "out of memory");
    harvest->every = test->target ? 2 * test->target / CHECKED + 2 : CHECKED;
    Batch batch = {.recipe = &recipe,
                   .seed = 1,
                   .count = harvest->every * CHECKED,
                   .jobs = 1,
                   .deliver = gather,
                   .context = harvest};
    double rate = (double)batch.count / time_batch(batch, CLOCK_PROCESS_CPUTIME_ID);
    for (const GradedPuzzle *kept = harvest->kept; kept < harvest->kept + CHECKED; kept++)
        require(kept->grade.level == test->level && oracle_confirms(&kept->puzzle),
                "a wrong puzzle");
    int median = 0;
    for (size_t below = harvest->by_givens[0]; 2 * below < batch.count;)
        below += harvest->by_givens[++median];
    free(harvest);

    char name[64], target[16] = "", baseline[16] = "";
    int length =
        snprintf(name, sizeof name, "%s %dx%d", level_name(test->level), test->width, test->height);
    if (test->target)
        snprintf(target, sizeof target, "%d", test->target);
    if (test->most_givens) {
        snprintf(name + length, sizeof name - length, ", at most %d givens", test->most_givens);
    } else {
        double textbook = textbook_rate(recipe.size);
        snprintf(baseline, sizeof baseline, textbook > 0 ? "%.1f" : "none", textbook);
    }
    printf("%-27s %9.0f %7s %9s %14d\n", name, rate, target, baseline, median);
}

static void measure_speed(void)
{
    printf("Finished puzzles per CPU second (textbook: any level, for %d s)\n", TEXTBOOK_SECONDS);
    printf("%-27s %9s %7s %9s %14s\n", "case", "suguru", "target", "textbook", "median givens");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        measure_case(&cases[i]);
}

static double children_seconds(void)
{
    struct rusage usage;
    require(getrusage(RUSAGE_CHILDREN, &usage) == 0, "the time of a command is unknown");
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static double time_command(const char *program, Level level, int count, int seed)
{
    char line[1024];
    snprintf(line, sizeof line, "'%s' generate --level %s --count %d --seed %d --jobs 1", program,
             level_name(level), count, seed);
    double start = children_seconds();
    FILE *table = popen(line, "r");
    require(table, "suguru generate did not start");
    int rows = 0;
    while (fgets(line, sizeof line, table))
        rows++;
    require(pclose(table) == 0 && rows == count + 1, "suguru generate failed");
    return children_seconds() - start;
}

/* The two programs take turns, so that a slow spell of the machine falls on both. */
static void measure_baseline(void)
{
    static const struct {
        Level level;
        int count;
        double target;
    } races[] = {{LEVEL_HARD, 4000, 1}, {LEVEL_EXPERT, 1000, 1.3}, {LEVEL_MASTER, 300, 1.3}};
    const char *baseline = getenv("BASELINE");
    if (!baseline || access(baseline, X_OK) != 0) {
        puts("No release to compare with; name its program: make bench BASELINE=FILE");
        return;
    }
    printf("Puzzles per CPU second of `suguru generate`, beside %s\n", baseline);
    printf("%-13s %7s %9s %6s %7s\n", "case", "suguru", "baseline", "ratio", "target");
    for (size_t i = 0; i < sizeof races / sizeof *races; i++) {
        double now = 0, before = 0, count = (double)races[i].count * BASELINE_ROUNDS;
        for (int seed = 1; seed <= BASELINE_ROUNDS; seed++) {
            now += time_command(BUILD_DIR "/suguru", races[i].level, races[i].count, seed);
            before += time_command(baseline, races[i].level, races[i].count, seed);
        }
        GridSize size = recipe_for_level(races[i].level).size;
        printf("%-7s %2dx%-2d %7.0f %9.0f %6.2f %7.1f\n", level_name(races[i].level), size.width,
               size.height, count / now, count / before, before / now, races[i].target);
    }
}

static void measure_threads(void)
{
    Recipe recipe = recipe_for_level(LEVEL_HARD);
    Batch batch = {.recipe = &recipe, .seed = 1, .count = THREAD_COUNT};
    double one = INFINITY, two = INFINITY;
    /* On a shared host the clock varies by a third from run to run, and only upward. */
    for (int run = 0; run < THREAD_RUNS; run++) {
        batch.jobs = 1;
        one = fmin(one, time_batch(batch, CLOCK_MONOTONIC));
        batch.jobs = 2;
        two = fmin(two, time_batch(batch, CLOCK_MONOTONIC));
    }
    printf(
        "%d hard 8x8, best of %d: %.2f s on one thread, %.2f s on two: %.2f times (target 1.8)\n",
        THREAD_COUNT, THREAD_RUNS, one, two, one / two);
}

static void find_slowest_seed(Recipe recipe)
{
    double slowest = 0, total = 0;
    int seed = 0;
    for (int i = 1; i <= STALL_SEEDS; i++) {
        Batch batch = {.recipe = &recipe, .seed = i, .count = 1, .jobs = 1};
        double spent = time_batch(batch, CLOCK_PROCESS_CPUTIME_ID);
        total += spent;
        seed = spent > slowest ? i : seed;
        slowest = spent > slowest ? spent : slowest;
    }
    printf("%-6s %2dx%-2d  mean %6.2f ms, slowest %6.2f ms (seed %d)\n", level_name(recipe.level),
           recipe.size.width, recipe.size.height, 1e3 * total / STALL_SEEDS, 1e3 * slowest, seed);
}

static void measure_stalls(void)
{
    printf("One puzzle from each of %d seeds\n", STALL_SEEDS);
    for (Level level = LEVEL_EASY; level <= LEVEL_MASTER; level++)
        find_slowest_seed(recipe_for_level(level));
    find_slowest_seed(sample_recipe(LEVEL_HARD, RECIPE_MAX_SIDE, RECIPE_MAX_SIDE));
}

static void measure_stream(void)
{
    char line[1024];
    snprintf(line, sizeof line, "'%s/suguru' generate --level hard --size 6x6 --seed 1 --count %d",
             BUILD_DIR, STREAM_COUNT);
    FILE *table = popen(line, "r");
    require(table && fgets(line, sizeof line, table), "suguru generate did not start");
    printf("%d hard 6x6 from `suguru generate`, on all cores; per second, by tenths:\n",
           STREAM_COUNT);
    int rows = 0, part = STREAM_COUNT / STREAM_PARTS;
    for (double start = seconds(CLOCK_MONOTONIC); fgets(line, sizeof line, table);) {
        if (++rows % part == 0) {
            printf("%.0f ", part / (seconds(CLOCK_MONOTONIC) - start));
            start = seconds(CLOCK_MONOTONIC);
        }
    }
    struct rusage usage;
    require(pclose(table) == 0 && rows == STREAM_COUNT, "suguru generate failed");
    require(getrusage(RUSAGE_CHILDREN, &usage) == 0, "its memory is unknown");
    printf("\npeak memory %.0f MB (target 100)\n", (double)usage.ru_maxrss / 1024);
}

/* An argument picks one part. */
int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*measure)(void);
    } parts[] = {{"speed", measure_speed},
                 {"baseline", measure_baseline},
                 {"threads", measure_threads},
                 {"stalls", measure_stalls},
                 {"stream", measure_stream}};
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (argc < 2 || strcmp(argv[1], parts[i].name) == 0) {
            printf("%s", argc < 2 && i > 0 ? "\n" : "");
            parts[i].measure();
        }
    }
    return 0;
}
