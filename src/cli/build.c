/* `suguru build`: spec, puzzles, pages, files. */
#include <stdio.h>
#include <sys/stat.h>

#include "cli/cli.h"
#include "cli/interrupt.h"
#include "cli/output/record.h"
#include "cli/progress.h"
#include "cli/summary.h"
#include "job/schema.h"
#include "kinds/kind.h"
#include "parts/lesson.h"
#include "render/formats/format.h"
#include "render/render.h"

typedef struct {
    char *folder, *seed, *puzzles;
    char **settings;
    int jobs;
    gboolean check;
} Options;

typedef struct {
    const Options *options;
    const Spec *spec;
    Report *report;
    Output *output; /* NULL with --check */
    ProgressBar bar;
    Progress progress;
} Build;

static bool write_files(const Build *build, Renderer *renderer, const Places *places,
                        const Plan *plan)
{
    const char *folder = build->options->folder;
    g_autofree char *table = places_table(places), *backup = NULL;
    if (!record_put(build->output, folder, table, &backup, build->report))
        return false;
    WriteOptions writing = {plan, places, build->options->jobs, build->progress,
                            output_sink(build->output)};
    if (!render_files(renderer, &writing, build->report) || !output_commit(build->output))
        return false;
    if (backup)
        report_warning(build->report, (Origin){.file = folder},
                       "the earlier " RECORD_NAME " held other puzzles; it is kept as %s", backup);
    return true;
}

static Status publish(Build *build)
{
    const Spec *spec = build->spec;
    g_autoptr(Renderer) renderer = renderer_new(spec, NULL, build->report);
    if (!renderer)
        return STATUS_USAGE;
    SupplyOptions wishes = {build->options->jobs, build->options->puzzles, spec->book.seed.value,
                            build->progress, NULL};
    g_autoptr(Places) places = places_list(spec, kind_of(spec)->places, &wishes, build->report);
    if (!places || !places_fill(places, build->report))
        return STATUS_FAILED;
    g_autoptr(Plan) plan = plan_new(formats_wanted(spec));
    Theme theme = theme_resolve(spec, kind_of(spec)->medium(spec), build->report);
    g_autoptr(Layout) layout = layout_new(renderer_measurer(renderer), theme.rules.min_type);
    g_autoptr(Lessons) lessons = lessons_new();
    Planner planner = {spec, places, &theme, layout, lessons, build->report, .plan = plan};
    if (!kind_of(spec)->plan(&planner))
        return STATUS_USAGE;
    if (!render_preflight(renderer, plan, build->report) ||
        (build->output && !write_files(build, renderer, places, plan)))
        return STATUS_FAILED;

    progress_clear(&build->bar);
    cli_flush(build->report);
    bool is_drawn = !build->options->puzzles && spec->book.seed.automatic;
    g_autofree char *summary = summary_text(spec, places, plan, build->options->folder, is_drawn);
    if (build->output)
        fputs(summary, stderr);
    else
        printf("The spec is sound. Nothing was written; a build would make:\n%s", summary);
    return STATUS_DONE;
}

/* my-book.ini is built in the folder my-book, beside it. The caller frees the name. */
static char *default_folder(const char *spec_path)
{
    if (g_str_equal(spec_path, "-"))
        return g_strdup("out");
    static const char NOTEPAD_ENDING[] = ".ini.txt";
    g_autofree char *base = g_path_get_basename(spec_path);
    const char *ending = g_str_has_suffix(base, NOTEPAD_ENDING) ? g_strrstr(base, NOTEPAD_ENDING)
                                                                : strrchr(base, '.');
    if (!ending || ending == base)
        return g_strconcat(spec_path, "-out", NULL);
    return g_strndup(spec_path, strlen(spec_path) - strlen(ending));
}

/* Such a build would throw away the very list that keeps later ones free of repeats. */
static bool keeps_excluded_tables(const Spec *spec, const char *folder, Report *report)
{
    g_autofree char *path = g_build_filename(folder, RECORD_NAME, NULL);
    struct stat record, table;
    if (stat(path, &record) != 0)
        return true;
    for (char **excluded = spec->book.exclude; excluded && *excluded; excluded++)
        if (stat(*excluded, &table) == 0 && table.st_dev == record.st_dev &&
            table.st_ino == record.st_ino)
            return report_error(report, spec_origin(spec, &spec->book.exclude),
                                "this build would replace %s, which exclude needs; build in "
                                "another folder with -o",
                                *excluded);
    return true;
}

static Status build_spec(const char *path, Options *options, Report *report)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (options->settings)
        g_strv_builder_addv(builder, (const char **)options->settings);
    if (options->seed) {
        uint64_t seed;
        if (!cli_read_flag("--seed", &SEED_KEY, options->seed, &seed, report))
            return STATUS_USAGE;
        g_autofree char *setting = g_strconcat("book.seed=", options->seed, NULL);
        g_strv_builder_add(builder, setting);
    }
    g_auto(GStrv) settings = g_strv_builder_end(builder);
    g_autoptr(Schema) schema = job_schema_new();
    g_autoptr(Spec) spec = spec_read(
        &(SpecInput){schema, &disk_files, path, NULL, (const char *const *)settings}, report);
    if (!options->folder)
        options->folder = default_folder(path);
    if (!spec || !formats_check(spec, kind_of(spec)->uses, report) ||
        !keeps_excluded_tables(spec, options->folder, report))
        return STATUS_USAGE;
    /* A newspaper still needs its seed, for the solution before the first date. */
    if (options->seed && options->puzzles && !kind_of(spec)->places->is_serial)
        report_warning(report, (Origin){.file = "--seed"},
                       "this has no effect: --puzzles gives the puzzles; remove one of the two");
    cli_flush(report);

    Build build = {.options = options, .spec = spec, .report = report};
    build.progress = progress_start(&build.bar);
    Interrupt interrupt;
    if (!options->check) {
        build.output = interrupt_open_output(&interrupt, options->folder, report);
        if (!build.output)
            return STATUS_FAILED;
    }
    Status status = publish(&build);
    progress_clear(&build.bar);
    if (build.output)
        interrupt_close_output(&interrupt);
    return status;
}

static Status run(const Command *command, char ***args, Report *report)
{
    Options options = {.jobs = cli_default_jobs()};
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options.folder,
         "Write in DIR (default: a folder named after the spec)", "DIR"},
        {"set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.settings,
         "Change one key of the spec, for this run", "SECTION.KEY=VALUE"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &options.seed, "Draw the puzzles from this seed", "N"},
        cli_jobs_option(&options.jobs),
        {"puzzles", 0, 0, G_OPTION_ARG_FILENAME, &options.puzzles,
         "Typeset the puzzles of an earlier run again", "FILE"},
        {"check", 0, 0, G_OPTION_ARG_NONE, &options.check,
         "Check everything and print the plan; write nothing", NULL},
        {0},
    };
    Status status = STATUS_USAGE;
    if (cli_parse(command, entries, args, report) && cli_check_jobs(options.jobs, report)) {
        if (!(*args)[1])
            report_error(report, NOWHERE, "build needs a spec; `suguru init` writes one for you");
        else if ((*args)[2])
            report_error(report, NOWHERE,
                         "build takes one spec, so \"%s\" is a word too many; put quotes around a "
                         "name with spaces, -o before a folder, and two hyphens before an option",
                         (*args)[2]);
        else if (options.folder && !*options.folder)
            report_error(report, (Origin){.file = "-o"}, "the folder's name is empty; give one");
        else
            status = build_spec((*args)[1], &options, report);
    }
    g_free(options.folder);
    g_free(options.seed);
    g_free(options.puzzles);
    g_strfreev(options.settings);
    return status;
}

const Command command_build = {
    .name = "build",
    .arguments = "SPEC",
    .summary = "Make the book, newspaper panels or worksheets that a spec describes.",
    .examples = "  suguru build my-book.ini\n"
                "  suguru build my-book.ini -o proof --set page.size=a5 --set hard.count=40\n"
                "  suguru build my-book.ini --puzzles my-book/puzzles.tsv\n",
    .run = run,
};
