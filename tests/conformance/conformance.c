/* Holds the grader to a table of published puzzles with the columns puzzle, solution, level, set
 * and source_rating. */
#include <math.h>
#include <stdio.h>

#include "base/limits.h"
#include "base/table.h"
#include "base/text.h"
#include "engine/puzzle/line.h"
#include "engine/puzzle/symmetry.h"
#include "engine/solve/grade.h"

static const char RATED_SETS[] = "krazydad";

enum { PUZZLE, SOLUTION, LEVEL, SET, RATING, COLUMN_COUNT };
static const char *const COLUMNS[] = {"puzzle", "solution", "level", "set", "source_rating", NULL};

enum { OF_SOURCE, OF_EFFORT, OF_SCORE, OF_BLANKS, MEASURE_COUNT };

/* The score's points were fitted to such ratings, and the effort's costs were not. */
static const struct {
    const char *name;
    double least;
} MEASURES[MEASURE_COUNT] = {[OF_EFFORT] = {"effort", 0.75},
                             [OF_SCORE] = {"score", 0.80},
                             [OF_BLANKS] = {"fewer givens", -1}};

typedef struct {
    double value[MEASURE_COUNT];
} Measures;

/* How far an entry's rank is from the middle one. Ties share their mean rank. */
static double centred_rank(const GArray *set, unsigned index, int measure)
{
    double own = g_array_index(set, Measures, index).value[measure], rank = 0;
    for (unsigned i = 0; i < set->len; i++) {
        double other = g_array_index(set, Measures, i).value[measure];
        rank += (other < own) - (other > own);
    }
    return rank / 2;
}

static double spearman(const GArray *set, int measure)
{
    double xy = 0, xx = 0, yy = 0;
    for (unsigned i = 0; i < set->len; i++) {
        double x = centred_rank(set, i, OF_SOURCE), y = centred_rank(set, i, measure);
        xy += x * y;
        xx += x * x;
        yy += y * y;
    }
    return xy == 0 ? 0 : xy / sqrt(xx * yy);
}

/* What is wrong with the grade, or NULL. */
static const char *find_fault(const GradedPuzzle *graded, const char *const *fields)
{
    char text[LINE_SIZE];
    if (!g_str_equal(line_write_solution(&graded->puzzle, text), fields[SOLUTION]))
        return "the solution differs";
    if (!g_str_equal(level_name(graded->grade.level), fields[LEVEL]))
        return "the level differs";

    Technique hardest = TECHNIQUE_COUNT - 1;
    while (hardest > 0 && !graded->grade.uses[hardest])
        hardest--;
    if (graded->grade.level != LEVEL_BEYOND && technique_level(hardest) != graded->grade.level)
        return "the path is of another level";

    for (int orientation = 1; orientation < ORIENTATION_COUNT; orientation++) {
        GradedPuzzle turned;
        puzzle_turn(&graded->puzzle, orientation, &turned.puzzle);
        if (!grade_puzzle(&turned, NULL) || turned.grade.level != graded->grade.level ||
            turned.grade.score != graded->grade.score ||
            turned.grade.effort != graded->grade.effort)
            return "the level, score or effort changes when the grid is turned";
    }
    return NULL;
}

/* Adds the row's measures to its set, if that is a rated one. */
static bool check_row(const Table *table, const TableRow *row, Origin origin, GTree *sets,
                      Report *report)
{
    const char *fields[COLUMN_COUNT];
    for (int i = 0; i < COLUMN_COUNT; i++)
        fields[i] = table_field(row, table_column(table, COLUMNS[i]));
    GradedPuzzle graded;
    Error error;
    if (!line_read(fields[PUZZLE], &graded.puzzle, &error) || !grade_puzzle(&graded, &error))
        return report_error(report, origin, "%s", error.text);

    if (g_str_has_prefix(fields[SET], RATED_SETS)) {
        GArray *set = g_tree_lookup(sets, fields[SET]);
        if (!set)
            g_tree_insert(sets, (void *)fields[SET],
                          set = g_array_new(FALSE, FALSE, sizeof(Measures)));
        Measures measures = {{g_ascii_strtod(fields[RATING], NULL), graded.grade.effort,
                              graded.grade.score, -puzzle_given_count(&graded.puzzle)}};
        g_array_append_val(set, measures);
    }
    const char *fault = find_fault(&graded, fields);
    return !fault || report_error(report, origin, "%s", fault);
}

static gboolean check_set(void *name, void *set, void *report)
{
    printf("%-18s %7u", (char *)name, ((GArray *)set)->len);
    for (int measure = OF_EFFORT; measure < MEASURE_COUNT; measure++) {
        double correlation = spearman(set, measure);
        printf(" %12.3f", correlation);
        if (correlation < MEASURES[measure].least)
            report_error(report, NOWHERE, "the correlation of %s in %s is under %.2f",
                         MEASURES[measure].name, (char *)name, MEASURES[measure].least);
    }
    putchar('\n');
    return FALSE;
}

static int compare_names(const void *one, const void *other, void *unused)
{
    (void)unused;
    return g_strcmp0(one, other);
}

static void check_table(const Table *table, const char *path, Report *report)
{
    g_autoptr(GTree) sets =
        g_tree_new_full(compare_names, NULL, NULL, (GDestroyNotify)g_array_unref);
    unsigned matches = 0;
    for (unsigned i = 0; i < table->rows->len; i++) {
        const TableRow *row = &g_array_index(table->rows, TableRow, i);
        matches += check_row(table, row, (Origin){.file = path, .line = row->line}, sets, report);
    }
    printf("%u of %u puzzles match in solution and level, in all eight orientations\n\n", matches,
           table->rows->len);
    printf("Spearman correlation with source_rating\n%-18s %7s", "set", "puzzles");
    for (int measure = OF_EFFORT; measure < MEASURE_COUNT; measure++)
        printf(" %12s", MEASURES[measure].name);
    putchar('\n');
    g_tree_foreach(sets, check_set, report);
    if (g_tree_nnodes(sets) == 0)
        report_error(report, (Origin){.file = path}, "there is no %s set to compare with",
                     RATED_SETS);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: conformance CORPUS\n", stderr);
        return 2;
    }
    g_autoptr(Report) report = report_new();
    g_autofree char *text = text_load(&disk_files, argv[1], LIMIT_FILE_BYTES, NOWHERE, report);
    g_autoptr(Table) table = text ? table_parse(text, argv[1], COLUMNS, report) : NULL;
    if (table)
        check_table(table, argv[1], report);
    g_autofree char *messages = report_take(report);
    fputs(messages, stderr);
    return report_error_count(report) > 0;
}
