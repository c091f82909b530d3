/* Whole runs of `suguru build`: wall time, processor time and peak memory. */
#include <stdbool.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <glib.h>

#define BOOK(count)                                                                                \
    "[book]\nseed = 1\n[page]\nsize = a4\nper_page = 4\n[hard]\nsize = 9x9\ncount = " #count "\n"
#define PRESS_BOOK(count)                                                                          \
    "[book]\nseed = 1\ntemplate = paperback\n[page]\nper_page = 2\n[answers]\nper_page = 6\n"      \
    "[hard]\ncount = " #count "\n[output]\nprinter = kdp\n"
#define PANELS(last_year)                                                                          \
    "[book]\nseed = 1\nkind = newspaper\n[calendar]\nfrom = 2027-01-01\nto = " #last_year          \
    "-12-31\n[output]\nformats = pdf, png\n"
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
    {"ten years of panels", PANELS(2036), NULL, ""},
    {"200 puzzles as PNG, 1 job", PNG_BOOK, "1", ""},
    {"200 puzzles as PNG, 2 jobs", PNG_BOOK, "2", ""},
};

static double seconds(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / G_USEC_PER_SEC;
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
        printf("%-31s %s %7.2f %7.2f %6.0f   %s\n", test->name, made, wall,
               seconds(usage.ru_utime) + seconds(usage.ru_stime), (double)usage.ru_maxrss / 1024,
               test->target);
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

/* An argument picks the cases whose names contain it. */
int main(int argc, char **argv)
{
    printf("Whole builds, puzzles included, on %u cores\n", g_get_num_processors());
    printf("%-31s %6s %6s %7s %7s %6s   %s\n", "case", "pages", "files", "wall s", "CPU s", "MB",
           "target");
    bool measured = true;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        if (argc < 2 || strstr(cases[i].name, argv[1]))
            measured &= measure_apart(&cases[i]);
    return !measured;
}
