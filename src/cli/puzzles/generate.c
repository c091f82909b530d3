/* `suguru generate`: stream a table of new puzzles. */
#include <stdio.h>
#include <unistd.h>

#include "base/limits.h"
#include "cli/cli.h"
#include "cli/progress.h"
#include "engine/generate/batch.h"
#include "job/suguru.h"
#include "spec/chapters/chapters.h"
#include "spec/spec.h"
#include "supply/place.h"
#include "supply/tables/puzzle_file.h"
#include "supply/tables/stored.h"

static const Key COUNT_KEY = {"count", VALUE_NUMBER, 0, "1", .min = 1, .max = LIMIT_GENERATED};

/* A chapter key as a flag. */
typedef struct {
    const Key *key;
    char *name; /* "--max-cage" */
    char *help;
    char *value; /* NULL if not given */
} Flag;

typedef struct {
    GArray *flags; /* Flag */
    char *count, *seed;
    char **exclude;
    int jobs;
} GenerateOptions;

typedef struct {
    GString *row;
    size_t done, total;
    Progress progress;
    bool is_closed; /* standard output has failed */
} Stream;

static void clear_flag(void *data)
{
    Flag *flag = data;
    g_free(flag->name);
    g_free(flag->help);
    g_free(flag->value);
}

static GArray *make_flags(void)
{
    GArray *flags = g_array_new(FALSE, FALSE, sizeof(Flag));
    g_array_set_clear_func(flags, clear_flag);
    for (const Key *key = chapter_keys; key->name; key++) {
        if (!key->shapes_puzzles)
            continue;
        Flag flag = {key, g_strdelimit(g_strconcat("--", key->name, NULL), "_", '-'),
                     value_help(key), NULL};
        g_array_append_val(flags, flag);
    }
    return flags;
}

/* GLib has no optional argument for a plain option, so a bare --ramp is spelt out here. */
static void spell_out_switches(const GArray *flags, char **args)
{
    for (; *args; args++) {
        for (unsigned i = 0; i < flags->len; i++) {
            const Flag *flag = &g_array_index(flags, Flag, i);
            if (flag->key->type == VALUE_FLAG && g_str_equal(*args, flag->name) &&
                (!args[1] || *args[1] == '-')) {
                g_free(*args);
                *args = g_strconcat(flag->name, "=yes", NULL);
            }
        }
    }
}

static bool parse(const Command *command, GenerateOptions *options, char ***args, Report *report)
{
    g_autoptr(GArray) entries = g_array_new(TRUE, TRUE, sizeof(GOptionEntry));
    for (unsigned i = 0; i < options->flags->len; i++) {
        Flag *flag = &g_array_index(options->flags, Flag, i);
        GOptionEntry entry = {
            .long_name = flag->name + strlen("--"),
            .arg = G_OPTION_ARG_STRING,
            .arg_data = &flag->value,
            .description = flag->help,
            .arg_description = flag->key->example ? flag->key->example : flag->key->fallback,
        };
        g_array_append_val(entries, entry);
    }
    const GOptionEntry others[] = {
        {"count", 'n', 0, G_OPTION_ARG_STRING, &options->count,
         "Make N puzzles (default: 1 of each level or size)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &options->seed, "Draw the puzzles from this seed", "N"},
        {"exclude", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->exclude,
         "Repeat no puzzle of this file; may be given again", "FILE"},
        cli_jobs_option(&options->jobs),
    };
    g_array_append_vals(entries, others, G_N_ELEMENTS(others));
    spell_out_switches(options->flags, *args);
    if (!cli_parse(command, &g_array_index(entries, GOptionEntry, 0), args, report))
        return false;
    return !(*args)[1] ||
           report_error(
               report, NOWHERE,
               "generate takes only options, not \"%s\"; write --level before a level, and put "
               "quotes around a value with spaces",
               (*args)[1]);
}

static bool read_request(const GenerateOptions *options, Lineup *lineup, Batch *batch,
                         Report *report)
{
    g_autoptr(GPtrArray) sections = ini_file_new();
    IniSection *section = ini_file_add_section(sections, "generate", NOWHERE);
    for (unsigned i = 0; i < options->flags->len; i++) {
        const Flag *flag = &g_array_index(options->flags, Flag, i);
        if (flag->value)
            ini_file_add_key(section, flag->key->name, flag->value, (Origin){.file = flag->name});
    }
    int count = 0;
    bool is_sound =
        !options->count || cli_read_flag("--count", &COUNT_KEY, options->count, &count, report);
    is_sound &= chapter_lineup_from_flags(section, count, &disk_files, lineup, report);
    *batch = (Batch){.jobs = options->jobs};
    if (options->seed)
        is_sound &= cli_read_flag("--seed", &SEED_KEY, options->seed, &batch->seed, report);
    return cli_check_jobs(options->jobs, report) && is_sound;
}

static bool avoid(void *seen, const Stored *stored)
{
    seen_insert(seen, stored->puzzle->fingerprint);
    return true;
}

/* The header comes with the first puzzle, so that a refused request prints no table. */
static bool print_row(Stream *stream, const GradedPuzzle *graded)
{
    g_string_truncate(stream->row, 0);
    if (stream->done++ == 0) {
        puzzle_table_header(stream->row, "");
        g_string_append_c(stream->row, '\n');
    }
    char id[PLACE_ID_SIZE];
    g_snprintf(id, sizeof id, "%zu", stream->done);
    puzzle_table_row(stream->row, id, graded, "");
    g_string_append_c(stream->row, '\n');
    progress_update(&stream->progress, "Puzzles", stream->done, stream->total);
    stream->is_closed = !cli_print(stream->row->str);
    return !stream->is_closed;
}

/* A batch's puzzles wait here while an earlier row is still to come from a later batch. */
typedef struct {
    const Lineup *lineup;
    Stream *stream;
    GQueue *waiting; /* PackedPuzzle, for each recipe */
    guint index;     /* of the recipe that is being made */
} Merge;

static bool merge_puzzle(void *context, const GradedPuzzle *graded)
{
    Merge *merge = context;
    Stream *stream = merge->stream;
    if (lineup_index(merge->lineup, (int)stream->done) != merge->index) {
        g_queue_push_tail(&merge->waiting[merge->index], packed_new(graded));
        return true;
    }
    bool is_open = print_row(stream, graded);
    while (is_open && stream->done < stream->total) {
        g_autofree PackedPuzzle *next =
            g_queue_pop_head(&merge->waiting[lineup_index(merge->lineup, (int)stream->done)]);
        if (!next)
            break;
        GradedPuzzle expanded;
        packed_expand(next, &expanded);
        is_open = print_row(stream, &expanded);
    }
    return is_open;
}

/* `common` has the seed, the jobs and what is to be avoided. */
static bool run_batches(const Lineup *lineup, const Batch *common, Stream *stream, Report *report,
                        Error *error)
{
    g_autofree GQueue *waiting = g_new0(GQueue, lineup->recipes->len);
    Merge merge = {lineup, stream, waiting, 0};
    bool is_done = true;
    for (; is_done && merge.index < lineup->recipes->len; merge.index++) {
        Batch batch = lineup_batch(lineup, merge.index, common->seed);
        batch.jobs = common->jobs;
        batch.seen = common->seen;
        batch.deliver = merge_puzzle;
        batch.context = &merge;
        batch.warning = &(Error){""};
        is_done = batch_run(&batch, error);
        if (*batch.warning->text)
            report_warning(report, NOWHERE, "%s", batch.warning->text);
    }
    for (guint i = 0; i < lineup->recipes->len; i++)
        g_queue_clear_full(&waiting[i], g_free);
    return is_done;
}

static bool stream_lineup(const Lineup *lineup, const Batch *common, Report *report)
{
    g_autoptr(GString) row = g_string_new(NULL);
    ProgressBar bar;
    Stream stream = {.row = row, .total = (size_t)lineup->count, .progress = progress_start(&bar)};
    /* On one screen, the bar and the rows would write over each other. */
    if (isatty(STDOUT_FILENO))
        stream.progress.update = NULL;
    Error error;
    bool is_done = run_batches(lineup, common, &stream, report, &error);
    progress_clear(&bar);
    return is_done || (!stream.is_closed && report_error(report, NOWHERE, "%s", error.text));
}

static Status generate(const GenerateOptions *options, Report *report)
{
    g_auto(Lineup) lineup = {0};
    Batch batch;
    if (!read_request(options, &lineup, &batch, report))
        return STATUS_USAGE;
    Seen seen = {0};
    batch.seen = &seen;
    bool is_sound = true;
    for (char **path = options->exclude; path && *path; path++)
        is_sound &=
            stored_visit(&disk_files, *path, (Origin){.file = "--exclude"}, avoid, &seen, report);
    if (is_sound && !options->seed) {
        batch.seed = spec_draw_seed();
        fprintf(stderr, "Seed: %" G_GUINT64_FORMAT "\n", batch.seed);
    }
    is_sound = is_sound && stream_lineup(&lineup, &batch, report);
    seen_finish(&seen);
    return is_sound ? STATUS_DONE : STATUS_FAILED;
}

static Status run(const Command *command, char ***args, Report *report)
{
    GenerateOptions options = {.flags = make_flags(), .jobs = cli_default_jobs()};
    Status status =
        parse(command, &options, args, report) ? generate(&options, report) : STATUS_USAGE;
    g_array_unref(options.flags);
    g_free(options.count);
    g_free(options.seed);
    g_strfreev(options.exclude);
    return status;
}

const Command command_generate = {
    .name = "generate",
    .arguments = "--level LEVEL",
    .summary = "Make puzzles, and print them as a puzzle table.",
    .examples = "  suguru generate --level hard --count 100 > hard.tsv\n"
                "  suguru generate --level expert --size 15x10 --givens 10%-15% --seed 7\n"
                "  suguru generate --level 'easy to hard' --count 30 --ramp\n"
                "  suguru generate --level easy --shape heart | suguru solve\n"
                "  suguru generate --needs naked-pair --count 20 --exclude volume-1/puzzles.tsv\n",
    .run = run,
};
