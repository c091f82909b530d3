/* Whole runs of `suguru build`: wall time, processor time and peak memory. */
#include <stdbool.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <glib.h>

#include "engine/solve/technique.h"

#define BOOK(count)                                                                                \
    "[book]\nseed = 1\n[page]\nsize = a4\nper_page = 4\n[hard]\nsize = 9x9\ncount = " #count "\n"
#define PRESS_BOOK(count)                                                                          \
    "[book]\nseed = 1\ntemplate = paperback\n[page]\nper_page = 2\n[answers]\nper_page = 6\n"      \
    "[hard]\ncount = " #count "\n[output]\nprinter = kdp\n"
#define PANELS(last_year)                                                                          \
    "[book]\nseed = 1\nkind = newspaper\n[calendar]\nfrom = 2027-01-01\nto = " #last_year          \
    "-12-31\n[output]\nformats = pdf, png\n"
#define CLIENTS                                                                                    \
    "[book]\nseed = 1\nkind = newspaper\n[calendar]\nfrom = 2027-01-01\nto = 2027-12-31\n"         \
    "first_issue = 2027-01-01\nfirst_number = 1\n"                                                 \
    "[edition wide]\npanel.width = 30 picas\nbook.language = en-US\n"                              \
    "[edition narrow]\npanel.width = 56mm\nbook.language = nl\n"
#define WEEK(number, level)                                                                        \
    "[chapter Week " #number "]\nlevel = " #level "\nsize = 6x6\ncount = 4\n"
#define TERM                                                                                       \
    "[book]\nseed = 1\nkind = worksheet\n[class]\npupils = 30\nsheet_per_chapter = yes\n"          \
    "worked_example = yes\ncheck_cells = 3\n" WEEK(1, easy) WEEK(2, easy) WEEK(3, medium)          \
        WEEK(4, medium) WEEK(5, hard) WEEK(6, hard)
#define PNG_BOOK BOOK(200) "[output]\nformats = png\ndpi = 300\n"

typedef struct {
    const char *name, *spec;
    const char *jobs; /* NULL for all cores */
    const char *target;
} Case;

static const Case cases[] = {
    {"1,000 9x9 puzzles, PDF", BOOK(1000), NULL, "3 s, 100 MB"},
    {"10,000 9x9 puzzles, PDF", BOOK(10000), NULL, "250 MB"},
    {"press book, about 200 pages", PRESS_BOOK(285), NULL, ""},
    {"press book, about 400 pages", PRESS_BOOK(585), NULL, ""},
    {"press book, about 800 pages", PRESS_BOOK(1185), NULL, "10 s, 200 MB"},
    {"a year of panels, PDF and PNG", PANELS(2027), NULL, "15 s"},
    {"a year for three clients, PDF", CLIENTS, NULL, "6 s"},
    {"ten years of panels", PANELS(2036), NULL, ""},
    {"a six-week term for 30 pupils", TERM, NULL, "3 s"},
    {"200 puzzles as PNG, 1 job", PNG_BOOK, "1", ""},
    {"200 puzzles as PNG, 2 jobs", PNG_BOOK, "2", ""},
};

static double seconds(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / G_USEC_PER_SEC;
}

static double children_time(void)
{
    struct rusage usage = {0};
    getrusage(RUSAGE_CHILDREN, &usage);
    return seconds(usage.ru_utime) + seconds(usage.ru_stime);
}

/* Returns what the command printed, for the caller to free; NULL after showing why it failed. */
static char *run(const char *folder, const char *const *argv)
{
    g_autofree char *out = NULL, *err = NULL;
    int status;
    if (g_spawn_sync(folder, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &err,
                     &status, NULL) &&
        status == 0)
        return g_steal_pointer(&out);
    fprintf(stderr, "%s failed\n%s", argv[0], err ? err : "");
    return NULL;
}

static bool measure(const Case *test, const char *folder)
{
    g_autofree char *spec = g_build_filename(folder, "spec.ini", NULL);
    if (!g_file_set_contents(spec, test->spec, -1, NULL))
        return false;
    const char *program = BUILD_DIR "/suguru";
    gint64 start = g_get_monotonic_time();
    g_autofree char *summary =
        run(folder, (const char *[]){program, "build", spec, "-o", "out",
                                     test->jobs ? "--jobs" : NULL, test->jobs, NULL});
    double wall = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    struct rusage usage;
    if (!summary || getrusage(RUSAGE_CHILDREN, &usage) != 0)
        return false;

    const char *count = "cd out && { test ! -e book.pdf || qpdf --check book.pdf > /dev/null; } && "
                        "printf '%6s %6s' \"$(test -e book.pdf && qpdf --show-npages book.pdf)\" "
                        "\"$(find . -type f ! -name '.*' | wc -l)\"";
    g_autofree char *made = run(folder, (const char *[]){"sh", "-c", count, NULL});
    if (made)
        printf("%-31s %s %7.2f %7.2f %6.0f   %s\n", test->name, made, wall, children_time(),
               (double)usage.ru_maxrss / 1024, test->target);
    return made != NULL;
}

/* A process's peak is that of all its children so far, so each case gets a process of its own. */
static bool measure_apart(const Case *test)
{
    g_autofree char *folder = g_dir_make_tmp("suguru-bench-XXXXXX", NULL);
    if (!folder)
        return false;
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        bool measured = measure(test, folder);
        fflush(stdout);
        _exit(!measured);
    }
    int status = -1;
    if (child > 0)
        waitpid(child, &status, 0);
    g_free(run(NULL, (const char *[]){"rm", "-rf", folder, NULL}));
    return status == 0;
}

/* The processor time of a command in a new folder with that spec.ini, at best; 0 if it fails. */
static double least_time(const char *spec, const char *arguments)
{
    enum { RUNS = 3 };
    g_autofree char *folder = g_dir_make_tmp("suguru-bench-XXXXXX", NULL);
    g_autofree char *path = folder ? g_build_filename(folder, "spec.ini", NULL) : NULL;
    g_autofree char *command =
        g_strdup_printf("rm -rf spec && '" BUILD_DIR "/suguru' %s --jobs 1 > /dev/null", arguments);
    double least = path && g_file_set_contents(path, spec, -1, NULL) ? G_MAXDOUBLE : 0;
    for (int i = 0; i < RUNS && least > 0; i++) {
        double before = children_time();
        g_autofree char *said = run(folder, (const char *[]){"sh", "-c", command, NULL});
        least = said ? MIN(least, children_time() - before) : 0;
    }
    if (folder)
        g_free(run(NULL, (const char *[]){"rm", "-rf", folder, NULL}));
    return least;
}

static bool print_ratio(const char *name, double time, double base, const char *target)
{
    if (time > 0 && base > 0)
        printf("%-31s %7.2f %7.2f %6.2f   %s\n", name, time, base, time / base, target);
    return time > 0 && base > 0;
}

static bool measure_ramps(void)
{
    static const int COUNTS[LEVEL_COUNT] = {10000, 5000, 3000, 1000, 400};
    printf("\n%-31s %7s %7s %6s   %s\n", "A ramp, in CPU s", "ramp", "plain", "ratio", "target");
    bool measured = true;
    for (Level level = LEVEL_EASY; level <= LEVEL_MASTER; level++) {
        g_autofree char *name = g_strdup_printf("%d %s", COUNTS[level], level_name(level));
        g_autofree char *plain = g_strdup_printf("generate --seed 1 --count %d --level %s",
                                                 COUNTS[level], level_name(level));
        g_autofree char *ramp = g_strconcat(plain, " --ramp yes", NULL);
        measured &= print_ratio(name, least_time("", ramp), least_time("", plain), "3");
    }
    return measured;
}

/* Of a book with few pages but for its puzzles, so that making those is much of the work. */
static double time_of_chapters(int chapters, int count)
{
    g_autoptr(GString) spec = g_string_new(
        "[book]\nseed = 1\n[answers]\nplace = none\n[page]\nsize = a4\nper_page = 7\n");
    for (int i = 0; i < chapters; i++)
        g_string_append_printf(spec, "[chapter Week %d]\nlevel = easy\ncount = %d\n", i + 1, count);
    return least_time(spec->str, "build spec.ini");
}

static bool measure_chapters(void)
{
    enum { EACH = 7 };
    static const int COUNTS[] = {52, 200};
    printf("\n%-31s %7s %7s %6s\n", "Easy chapters, in CPU s", "apart", "as one", "ratio");
    bool measured = true;
    for (size_t i = 0; i < G_N_ELEMENTS(COUNTS); i++) {
        g_autofree char *name = g_strdup_printf("%d chapters of %d", COUNTS[i], EACH);
        measured &= print_ratio(name, time_of_chapters(COUNTS[i], EACH),
                                time_of_chapters(1, COUNTS[i] * EACH), "");
    }
    return measured;
}

static bool measure_standard(void)
{
#define PDF_X_BOOK PRESS_BOOK(1185) "standard = pdf/x-1a\n"
    printf("\n%-31s %7s %7s %6s   %s\n", "800 pages, in CPU s", "PDF/X", "plain", "ratio",
           "target");
    const char *build = "build spec.ini";
    double plain = least_time(PRESS_BOOK(1185), build);
    double black = least_time(PDF_X_BOOK, build);
    double colour = least_time(
        PDF_X_BOOK "ink = colour\n[cover]\npaper = premium\n[style]\naccent_colour = teal\n",
        build);
    return print_ratio("in black", black, plain, "2") &&
           print_ratio("in colour", colour, plain, "2");
}

/* An argument picks the cases whose names contain it, or the part "ramps", "chapters" or "pdf/x".
 */
int main(int argc, char **argv)
{
    printf("Whole builds, puzzles included, on %u cores\n", g_get_num_processors());
    printf("%-31s %6s %6s %7s %7s %6s   %s\n", "case", "pages", "files", "wall s", "CPU s", "MB",
           "target");
    bool measured = true;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        if (argc < 2 || strstr(cases[i].name, argv[1]))
            measured &= measure_apart(&cases[i]);
    if (argc < 2 || g_str_equal(argv[1], "ramps"))
        measured &= measure_ramps();
    if (argc < 2 || g_str_equal(argv[1], "chapters"))
        measured &= measure_chapters();
    if (argc < 2 || g_str_equal(argv[1], "pdf/x"))
        measured &= measure_standard();
    return !measured;
}
