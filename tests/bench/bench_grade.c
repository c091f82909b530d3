/* Grading speed: the exact count, the level, the score and the path. */
#include <stdio.h>
#include <time.h>

#include "supply/tables/puzzle_file.h"
#include "support/samples.h"

enum { PASSES = 5, SAMPLE_COUNT = 500 };

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

/* Prints the best of several passes. False if a puzzle was not solved. */
static bool measure(const char *name, GradedPuzzle *puzzles, size_t count, const char *target)
{
    double best = 0;
    for (int pass = 0; pass < PASSES; pass++) {
        double start = cpu_seconds();
        for (size_t i = 0; i < count; i++)
            grade_puzzle(&puzzles[i], NULL);
        double seconds = cpu_seconds() - start;
        best = pass == 0 ? seconds : MIN(best, seconds);
    }
    for (size_t i = 0; i < count; i++) {
        if (!puzzle_is_solved(&puzzles[i].puzzle)) {
            fprintf(stderr, "%s: puzzle %zu was not solved\n", name, i + 1);
            return false;
        }
    }
    printf("%-20s %8zu %12.3f %12.0f  %s\n", name, count, best, (double)count / best, target);
    return true;
}

static bool collect(void *puzzles, const ReadPuzzle *found)
{
    g_array_append_vals(puzzles, &(GradedPuzzle){.puzzle = found->puzzle}, 1);
    return true;
}

static bool measure_corpus(const char *path)
{
    g_autoptr(Report) report = report_new();
    g_autoptr(GArray) puzzles = g_array_new(FALSE, FALSE, sizeof(GradedPuzzle));
    bool loaded = puzzle_file_load(&disk_files, path, NOWHERE, collect, puzzles, report);
    g_autofree char *messages = report_take(report);
    fputs(messages, stderr);
    return loaded &&
           measure("published corpus", (GradedPuzzle *)puzzles->data, puzzles->len, "910 in 0.5 s");
}

static bool measure_level(Level level)
{
    Recipe recipe = recipe_for_level(level);
    g_autofree GradedPuzzle *puzzles = samples_make(&recipe, SAMPLE_COUNT);
    g_autofree char *name =
        g_strdup_printf("%s %dx%d", level_name(level), recipe.size.width, recipe.size.height);
    return measure(name, puzzles, SAMPLE_COUNT, "");
}

int main(void)
{
    printf("%-20s %8s %12s %12s  %s\n", "Grading", "puzzles", "CPU seconds", "per second",
           "target");
    const char *corpus = g_getenv("CORPUS");
    bool done = !corpus || !*corpus || measure_corpus(corpus);
    for (Level level = LEVEL_EASY; done && level <= LEVEL_MASTER; level++)
        done = measure_level(level);
    return !done;
}
