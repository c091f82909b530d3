#include "job/suguru.h"

#include "job/read_once.h"
#include "job/summary.h"
#include "kinds/kind.h"
#include "parts/lesson.h"
#include "render/render.h"

/* One reading of the spec, and all that is made from it. Each part borrows from those above it. */
typedef struct {
    ReadOnce files;
    char *table, *keep, *previous;
    char **replace;
    Spec *spec;
    Renderer *renderer;
    Theme theme;
    Places *places;
    Plan *plan;
    JobSummary summary;
} Revision;

struct Job {
    FileSource files;
    int threads;
    Schema *schema;
    uint64_t drawn_seed; /* for a spec that has none */
    PuzzleCache *puzzles;
    Lessons *lessons;
    Revision *waiting; /* read but not yet made; or NULL */
    Revision *good;    /* the last that was made; or NULL */
    JobStage stage;
};

/* Leaves it as it was read. */
static void revision_unmake(Revision *revision)
{
    summary_finish(&revision->summary);
    g_clear_pointer(&revision->plan, plan_free);
    g_clear_pointer(&revision->places, places_free);
    g_clear_pointer(&revision->renderer, renderer_free);
}

static void revision_free(Revision *revision)
{
    if (!revision)
        return;
    revision_unmake(revision);
    spec_free(revision->spec);
    g_free(revision->table);
    g_free(revision->keep);
    g_free(revision->previous);
    g_strfreev(revision->replace);
    read_once_finish(&revision->files);
    g_free(revision);
}

Job *job_new(const FileSource *files, int threads)
{
    Job *job = g_new(Job, 1);
    *job = (Job){.files = *files,
                 .threads = MAX(threads, 1),
                 .schema = job_schema_new(),
                 .drawn_seed = spec_draw_seed(),
                 .puzzles = puzzle_cache_new(),
                 .lessons = lessons_new()};
    return job;
}

void job_free(Job *job)
{
    if (!job)
        return;
    revision_free(job->waiting);
    revision_free(job->good);
    lessons_free(job->lessons);
    puzzle_cache_free(job->puzzles);
    schema_free(job->schema);
    g_free(job);
}

bool job_read(Job *job, const JobInput *input, Report *report)
{
    job->stage = STAGE_SPEC;
    revision_free(job->waiting);
    Revision *revision = job->waiting = g_new0(Revision, 1);
    read_once_init(&revision->files, &job->files);
    revision->table = g_strdup(input->table);
    revision->keep = g_strdup(input->keep);
    revision->previous = g_strdup(input->previous);
    revision->replace = g_strdupv((char **)input->replace);
    revision->spec = spec_read(&(SpecInput){job->schema, &revision->files.source, input->path,
                                            input->text, input->settings},
                               report);
    if (revision->spec && formats_check(revision->spec, kind_of(revision->spec)->uses, report))
        return true;
    g_clear_pointer(&job->waiting, revision_free);
    return false;
}

static bool begin(Job *job, JobStage stage, const Progress *progress)
{
    job->stage = stage;
    return !progress_is_cancelled(progress);
}

/* Work that is cancelled just stops, and leaves the telling to this. Returns false. */
static bool fail(const Progress *progress, Report *report)
{
    return progress_is_cancelled(progress) && report_error(report, NOWHERE, "cancelled");
}

static bool load_look(Job *job, Report *report)
{
    Revision *revision = job->waiting;
    const Spec *spec = revision->spec;
    revision->renderer = renderer_new(spec, job->good ? job->good->renderer : NULL, report);
    revision->theme = theme_resolve(spec, kind_of(spec)->medium(spec), report);
    return revision->renderer != NULL;
}

static bool list_places(Job *job, Progress progress, Report *report)
{
    Revision *revision = job->waiting;
    const Spec *spec = revision->spec;
    uint64_t seed = spec->book.seed.automatic ? job->drawn_seed : spec->book.seed.value;
    const char *keep = revision->keep ? revision->keep : spec->book.keep;
    SupplyOptions options = {.jobs = job->threads,
                             .table = revision->table,
                             .keep = revision->table ? NULL : keep,
                             .replace = (const char *const *)revision->replace,
                             .previous = revision->previous,
                             .seed = seed,
                             .progress = progress,
                             .cache = job->puzzles};
    revision->places = places_list(spec, kind_of(spec)->places, &options, report);
    return revision->places != NULL;
}

/* Pages that have passed the preflight, for the caller to free; or NULL. */
static Plan *lay_out(Job *job, bool rehearsal, Progress progress, Report *report)
{
    const Revision *revision = job->waiting;
    const Spec *spec = revision->spec;
    g_autoptr(Plan) plan = plan_new(formats_wanted(spec));
    g_autoptr(Layout) layout =
        layout_new(renderer_measurer(revision->renderer), revision->theme.rules.min_type);
    Planner planner = {.spec = spec,
                       .places = revision->places,
                       .theme = &revision->theme,
                       .layout = layout,
                       .lessons = job->lessons,
                       .report = report,
                       .progress = progress,
                       .plan = plan,
                       .rehearsal = rehearsal};
    bool is_sound = begin(job, STAGE_LAYOUT, &progress) && kind_of(spec)->plan(&planner) &&
                    begin(job, STAGE_PREFLIGHT, &progress) &&
                    render_preflight(revision->renderer, plan, report);
    return is_sound ? g_steal_pointer(&plan) : NULL;
}

static bool has_open_place(const Places *places)
{
    for (guint i = 0; i < places->list->len; i++)
        if (places_at(places, i)->is_open)
            return true;
    return false;
}

/* If it passes, its warnings are left for the real pages to give, with their true figures. */
static bool rehearse(Job *job, Progress progress, Report *report)
{
    if (!has_open_place(job->waiting->places))
        return true;
    g_autoptr(Report) scratch = report_new();
    g_autoptr(Plan) plan = lay_out(job, true, progress, scratch);
    g_autoptr(GArray) said = report_take_diagnostics(scratch);
    for (guint i = 0; !plan && i < said->len; i++)
        report_add(report, &g_array_index(said, Diagnostic, i));
    return plan != NULL;
}

bool job_make(Job *job, Progress progress, Report *report)
{
    Revision *revision = job->waiting;
    job->stage = STAGE_SPEC;
    if (!revision)
        return report_error(report, NOWHERE, "no spec waits to be made; read one first");
    if (load_look(job, report) && begin(job, STAGE_PUZZLES, &progress) &&
        list_places(job, progress, report) && rehearse(job, progress, report) &&
        begin(job, STAGE_PUZZLES, &progress) && places_fill(revision->places, report))
        revision->plan = lay_out(job, false, progress, report);
    if (!revision->plan) {
        revision_unmake(revision);
        return fail(&progress, report);
    }
    revision->summary = summary_of(revision->spec, revision->places, revision->plan);
    revision_free(job->good);
    job->good = g_steal_pointer(&job->waiting);
    return true;
}

static bool begin_files(Job *job, Report *report)
{
    job->stage = STAGE_FILES;
    return job->good || report_error(report, NOWHERE, "there are no pages yet; make them first");
}

bool job_write(Job *job, FileSink sink, Progress progress, Report *report)
{
    if (!begin_files(job, report))
        return false;
    const Revision *good = job->good;
    WriteOptions options = {good->plan, good->places, job->threads, progress, sink};
    return render_files(good->renderer, &options, report) || fail(&progress, report);
}

GBytes *job_draw(Job *job, unsigned document, unsigned page, const char *format, int dpi,
                 Report *report)
{
    if (!begin_files(job, report))
        return NULL;
    const Revision *good = job->good;
    const GPtrArray *documents = good->plan->documents;
    const Document *chosen = document < documents->len ? documents->pdata[document] : NULL;
    const Format *row = format_named(format);
    if (!chosen || page >= chosen->pages->len)
        report_error(report, NOWHERE, "document %u has no page %u", document + 1, page + 1);
    else if (!row || !row->uses)
        report_error(report, NOWHERE, "a page cannot be drawn as \"%s\"", format);
    else if (dpi < 0)
        report_error(report, NOWHERE, "a page cannot be drawn at %d dpi", dpi);
    else
        return render_page(good->renderer, chosen, page, row, dpi ? dpi : good->spec->output.dpi,
                           report);
    return NULL;
}

JobStage job_stage(const Job *job)
{
    return job->stage;
}

const Spec *job_spec(const Job *job)
{
    const Revision *latest = job->waiting ? job->waiting : job->good;
    return latest ? latest->spec : NULL;
}

const JobSummary *job_summary(const Job *job)
{
    return job->good ? &job->good->summary : NULL;
}

const Plan *job_plan(const Job *job)
{
    return job->good ? job->good->plan : NULL;
}

char *job_table(const Job *job)
{
    return job->good ? places_table(job->good->places) : NULL;
}
