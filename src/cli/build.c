/* `suguru build`: runs a job into the output folder. */
#include "cli/build.h"

#include <stdio.h>

#include "base/limits.h"
#include "cli/changes.h"
#include "cli/interrupt.h"
#include "cli/output/names.h"
#include "cli/output/record.h"
#include "cli/progress.h"
#include "cli/summary.h"
#include "job/zip.h"

void build_options_finish(BuildOptions *options)
{
    g_free(options->folder);
    g_free(options->seed);
    g_free(options->puzzles);
    g_free(options->keep);
    g_strfreev(options->replace);
    g_strfreev(options->settings);
    g_strfreev(options->flags);
}

/* The last build in the output folder, and how this one differs. */
typedef struct {
    const char *record;   /* the path of its table */
    const char *checksum; /* of that, before the job read it; or NULL */
    bool was_in_zip;      /* there is none, and the job was given the table in its zip */
    Changes *puzzles;     /* or NULL */
    GArray *files;        /* FileChange; or NULL */
} LastBuild;

static bool write_files(Job *job, Output *output, LastBuild *last, Progress progress,
                        Report *report)
{
    g_autofree const char **inputs = job_inputs(job);
    for (const char **path = inputs; *path; path++)
        output_spare(output, *path);
    g_autofree char *table = job_table(job);
    unsigned losses = last->puzzles ? last->puzzles->losses : 0;
    if (!job_write(job, output_sink(output), progress, report) ||
        !(job_summary(job)->is_game ||
          record_put(output, table, losses, last->record, last->checksum)) ||
        !output_commit(output))
        return false;
    last->files = output_changes(output);
    return true;
}

/* `output` is NULL with --check. */
static Status make_and_write(Job *job, Output *output, const BuildOptions *options, LastBuild *last,
                             Progress progress, Report *report)
{
    if (!job_make(job, progress, report))
        return job_stage(job) == STAGE_SPEC || job_stage(job) == STAGE_LAYOUT ? STATUS_USAGE
                                                                              : STATUS_FAILED;
    if (options->seed && !job_summary(job)->seed_matters)
        report_warning(report, (Origin){.file = "--seed"},
                       "this has no effect: --puzzles gives the puzzles; remove one of the two");
    last->puzzles = last->was_in_zip ? NULL : job_changes(job);
    return !output || write_files(job, output, last, progress, report) ? STATUS_DONE
                                                                       : STATUS_FAILED;
}

static void print_summary(const Job *job, const BuildOptions *options, const LastBuild *last)
{
    g_autofree char *changes =
        job_summary(job)->is_game ? g_strdup("") : changes_text(last->puzzles, last->files);
    g_autofree char *summary = summary_text(job_summary(job), options->folder);
    if (options->check)
        printf("The spec is sound. Nothing was written; a build would make:\n%s%s", summary,
               changes);
    else
        fprintf(stderr, "%s%s", summary, changes);
}

/* The zip stands for a folder of its name. Its table is the earlier one, as if it were unzipped,
 * unless the output folder has a `record`. Release it with project_free(). */
static Project *open_zip(const char *path, const char *record, Report *report)
{
    g_autoptr(GBytes) zip = file_read(&disk_files, path, LIMIT_PROJECT_BYTES, NOWHERE, report);
    Project *project = zip ? zip_unpack(zip, path, LIMIT_PROJECT_BYTES, report) : NULL;
    if (!project)
        return NULL;
    g_autofree char *own = project_record(project);
    if (g_file_test(record, G_FILE_TEST_EXISTS) && !strstr(project->text, own))
        g_hash_table_remove(project->files, own);
    project_move(project, path);
    project->behind = &disk_files;
    return project;
}

/* A shell completes a spec's name only as far as that of its output folder. */
static bool check_not_output(const char *path, Report *report)
{
    g_autofree char *spec =
        g_strdup_printf("%.*s.ini", (int)strlen(path) - g_str_has_suffix(path, "/"), path);
    if (!g_file_test(path, G_FILE_TEST_IS_DIR) || !g_file_test(spec, G_FILE_TEST_IS_REGULAR))
        return true;
    return report_error(report, NOWHERE, "\"%s\" is a folder; did you mean \"%s\"?", path, spec);
}

Status build_spec(const char *path, const char *text, BuildOptions *options, Report *report)
{
    if (options->folder && !*options->folder) {
        report_error(report, (Origin){.file = "-o"}, "the folder's name is empty; give one");
        return STATUS_USAGE;
    }
    if (!text && !check_not_output(path, report))
        return STATUS_USAGE;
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
    if (!options->folder)
        options->folder = spec_default_folder(path);
    g_autofree char *record = g_build_filename(options->folder, RECORD_NAME, NULL);
    g_autoptr(Project) zip = NULL;
    if (zip_is_named(path) && !(zip = open_zip(path, record, report)))
        return STATUS_USAGE;
    g_autofree char *in_zip =
        zip && !g_file_test(record, G_FILE_TEST_EXISTS) ? project_record(zip) : NULL;
    g_autoptr(Job) job = job_new(zip ? &zip->source : &disk_files, options->jobs);
    JobInput input = {zip ? zip->path : path,
                      zip ? zip->text : text,
                      .settings = (const char *const *)settings,
                      .flags = (const char *const *)options->flags,
                      .table = options->puzzles,
                      .keep = options->keep,
                      .replace = (const char *const *)options->replace,
                      .previous = in_zip ? in_zip : record};
    if (!job_read(job, &input, report))
        return STATUS_USAGE;
    cli_flush(report);

    Interrupt interrupt;
    Output *output =
        options->check ? NULL : interrupt_open_output(&interrupt, options->folder, report);
    if (!output && !options->check)
        return STATUS_FAILED;
    ProgressBar bar;
    g_autofree char *checksum = names_file_checksum(record);
    LastBuild last = {.record = record, .checksum = checksum, .was_in_zip = in_zip != NULL};
    Status status = make_and_write(job, output, options, &last, progress_start(&bar), report);
    progress_clear(&bar);
    if (output)
        interrupt_close_output(&interrupt);
    cli_flush(report);
    if (status == STATUS_DONE)
        print_summary(job, options, &last);
    changes_free(last.puzzles);
    g_clear_pointer(&last.files, g_array_unref);
    return status;
}

static Status run(const Command *command, char ***args, Report *report)
{
    g_auto(BuildOptions) options = {.jobs = cli_default_jobs()};
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options.folder,
         "Write in DIR (default: a folder named after the spec)", "DIR"},
        {"set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.settings,
         "Change one key of the spec, for this run", "SECTION.KEY=VALUE"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &options.seed, "Draw the puzzles from this seed", "N"},
        cli_jobs_option(&options.jobs),
        {"puzzles", 0, 0, G_OPTION_ARG_FILENAME, &options.puzzles,
         "Typeset the puzzles of an earlier run again", "FILE"},
        {"keep", 0, 0, G_OPTION_ARG_FILENAME, &options.keep,
         "Keep the puzzles of an earlier run, and make only those for new places", "FILE"},
        {"replace", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.replace,
         "Give a kept place another puzzle; may be given again", "ID"},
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
        else if (options.puzzles && (options.keep || options.replace))
            report_error(report, (Origin){.file = "--puzzles"},
                         "this sets exactly the same puzzles again; to change some, write --keep "
                         "in its place");
        else
            status = build_spec((*args)[1], NULL, &options, report);
    }
    return status;
}

const Command command_build = {
    .name = "build",
    .arguments = "SPEC",
    .summary = "Make the book, newspaper panels or worksheets that a spec describes.\n"
               "SPEC may be a zip from the app.",
    .examples = "  suguru build my-book.ini\n"
                "  suguru build my-book.ini -o proof --set page.size=a5 --set hard.count=40\n"
                "  suguru build my-book.ini --puzzles my-book/puzzles.tsv\n"
                "  suguru build my-book.ini --keep my-book/puzzles.tsv --replace 77\n",
    .run = run,
};
