#include "job/suguru.h"

#include "job/edition.h"
#include "job/read_once.h"
#include "job/step_picture.h"
#include "job/summary.h"
#include "kinds/kind.h"
#include "parts/hint.h"
#include "parts/lesson.h"
#include "spec/editions.h"

/* One reading of the spec, and all that is made from it. Each part borrows from those above it. */
typedef struct {
    ReadOnce files;
    char *table, *keep, *previous;
    char **replace;
    Spec *spec;
    GPtrArray *editions; /* Edition, the main output first; NULL until it is made */
    Plan *plan;          /* of them all */
    JobSummary summary;
} Revision;

struct Job {
    FileSource files;
    int threads;
    Schema *schema;
    uint64_t drawn_seed; /* for a spec that has none */
    PuzzleCache *puzzles;
    Lessons *lessons;
    HintStore *hints;
    PictureCache *pictures;
    Revision *waiting; /* read but not yet made; or NULL */
    Revision *good;    /* the last that was made; or NULL */
    JobStage stage;
};

/* Leaves it as it was read. */
static void revision_unmake(Revision *revision)
{
    summary_finish(&revision->summary);
    g_clear_pointer(&revision->plan, plan_free);
    g_clear_pointer(&revision->editions, g_ptr_array_unref);
}

static Edition *main_edition(const Revision *revision)
{
    return revision->editions->pdata[0];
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
                 .lessons = lessons_new(),
                 .hints = hint_store_new(),
                 .pictures = picture_cache_new()};
    return job;
}

void job_free(Job *job)
{
    if (!job)
        return;
    revision_free(job->waiting);
    revision_free(job->good);
    hint_store_free(job->hints);
    picture_cache_free(job->pictures);
    lessons_free(job->lessons);
    puzzle_cache_free(job->puzzles);
    schema_free(job->schema);
    g_free(job);
}

static bool check_formats(const Spec *spec, Report *report)
{
    if (!formats_check(spec, kind_of(spec)->uses, report))
        return false;
    bool is_sound = true;
    for (guint i = 0; i < spec->editions->len; i++) {
        const Spec *other = spec->editions->pdata[i];
        g_autoptr(Report) said = report_new();
        is_sound &= formats_check(other, kind_of(other)->uses, said);
        edition_report(other->edition.name, said, report);
    }
    return is_sound;
}

/* Such a build would throw away the very list that keeps later ones free of repeats. */
static bool keeps_excluded_tables(const Spec *spec, const char *record, Report *report)
{
    for (char **path = spec->book.exclude; record && path && *path; path++) {
        if (file_is_same(spec->files, record, *path))
            return report_error(report, spec_origin(spec, &spec->book.exclude),
                                "this build would replace %s, which exclude needs; build in "
                                "another folder with -o, or give the spec another name",
                                *path);
    }
    return true;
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
                                            input->text, input->settings, input->flags},
                               report);
    if (revision->spec && check_formats(revision->spec, report) &&
        keeps_excluded_tables(revision->spec, input->previous, report))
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

/* Its own from before the edit, if it had one; otherwise the main output's, or NULL. */
static const Renderer *earlier_renderer(const Job *job, const Edition *edition)
{
    for (guint i = 0; job->good && i < job->good->editions->len; i++) {
        const Edition *earlier = job->good->editions->pdata[i];
        if (g_strcmp0(earlier->spec->edition.name, edition->spec->edition.name) == 0)
            return earlier->renderer;
    }
    return main_edition(job->waiting)->renderer;
}

static bool load_look(Job *job, Edition *edition, G_GNUC_UNUSED Progress progress, Report *report)
{
    const Spec *spec = edition->spec;
    edition->renderer = renderer_new(spec, earlier_renderer(job, edition), job->pictures, report);
    edition->theme = theme_resolve(spec, kind_of(spec)->medium(spec), report);
    return edition->renderer != NULL;
}

static bool check_puzzles(Job *job, const Edition *edition, Report *report)
{
    job->stage = STAGE_SPEC;
    return edition_check_puzzles(edition, main_edition(job->waiting), report);
}

static bool list_places(Job *job, Edition *edition, Progress progress, Report *report)
{
    const Revision *revision = job->waiting;
    const Spec *spec = revision->spec;
    /* Only the main output has puzzles to wait for. */
    if (edition->spec != spec)
        progress.update = NULL;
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
    if (begin(job, STAGE_PUZZLES, &progress))
        edition->places = places_list(edition->spec, place_rules_of(spec), &options, report);
    return edition->places && check_puzzles(job, edition, report);
}

static bool fill_places(Job *job, Edition *edition, Progress progress, Report *report)
{
    return begin(job, STAGE_PUZZLES, &progress) && places_fill(edition->places, report) &&
           check_puzzles(job, edition, report);
}

/* Placeholders tell of the places, so this follows their listing. */
static bool word_keys(G_GNUC_UNUSED Job *job, Edition *edition, G_GNUC_UNUSED Progress progress,
                      Report *report)
{
    const Places *places = edition->places;
    Wording wording = places_wording(places, edition->spec, report);
    GPtrArray *chapters = edition->spec->chapters;
    unsigned *counts = g_malloc0_n(chapters->len, sizeof *counts);
    for (guint i = 0, end, chapter; i < wording.count; i = end) {
        end = MIN(places_chapter_end(places, i), wording.count);
        if (g_ptr_array_find(chapters, places_at(places, i)->chapter, &chapter))
            counts[chapter] += end - i;
    }
    wording_apply_to_keys(edition->spec, &wording, counts);
    g_free(counts);
    return true;
}

/* Pages that have passed the preflight, for the caller to free; or NULL. */
static Plan *lay_out(Job *job, const Edition *edition, bool rehearsal, Progress progress,
                     Report *report)
{
    const Spec *spec = edition->spec;
    g_autoptr(Plan) plan = plan_new(formats_wanted(spec));
    g_autoptr(Layout) layout =
        layout_new(renderer_measurer(edition->renderer), edition->theme.rules.min_type);
    Planner planner = {.spec = spec,
                       .places = edition->places,
                       .theme = &edition->theme,
                       .layout = layout,
                       .lessons = job->lessons,
                       .hints = job->hints,
                       .report = report,
                       .progress = progress,
                       .plan = plan,
                       .largest_cage = places_largest_cage(edition->places),
                       .rehearsal = rehearsal};
    bool is_sound = begin(job, STAGE_LAYOUT, &progress) && kind_of(spec)->plan(&planner) &&
                    editions_check_folders(spec, plan, report) &&
                    begin(job, STAGE_PREFLIGHT, &progress) &&
                    render_preflight(edition->renderer, plan, report);
    return is_sound ? g_steal_pointer(&plan) : NULL;
}

/* Whether there are open places that the last good pages did not have too. Theirs are in the cache.
 */
static bool has_puzzles_to_make(const Job *job, const Places *places)
{
    const Places *known = job_places(job);
    bool is_alike =
        known && known->list->len == places->list->len && g_str_equal(known->seed, places->seed);
    for (guint i = 0; i < places->list->len; i++) {
        const Place *place = places_at(places, i), *before = is_alike ? places_at(known, i) : NULL;
        if (!place->is_open)
            continue;
        if (!before || place_row(before) ||
            recipe_hash(before->recipe) != recipe_hash(place->recipe))
            return true;
    }
    return false;
}

/* If it passes, its warnings are left for the real pages to give, with their true figures. */
static bool rehearse(Job *job, Edition *edition, Progress progress, Report *report)
{
    if (!has_puzzles_to_make(job, edition->places))
        return true;
    g_autoptr(Report) scratch = report_new();
    g_autoptr(Plan) plan = lay_out(job, edition, true, progress, scratch);
    if (!plan)
        report_pass_on(scratch, "", report);
    return plan != NULL;
}

static bool make_pages(Job *job, Edition *edition, Progress progress, Report *report)
{
    edition->plan = lay_out(job, edition, false, progress, report);
    return edition->plan != NULL;
}

/* Every edition takes a step before any takes the next, so all are rehearsed before a puzzle is
 * made. */
static bool make_editions(Job *job, Progress progress, Report *report)
{
    static bool (*const STEPS[])(Job *, Edition *, Progress, Report *) = {
        load_look, list_places, word_keys, rehearse, fill_places, make_pages};
    const GPtrArray *editions = job->waiting->editions;
    bool is_sound = true;
    for (size_t step = 0; step < G_N_ELEMENTS(STEPS); step++) {
        for (guint i = 0; is_sound && i < editions->len; i++) {
            Edition *edition = editions->pdata[i];
            g_autoptr(Report) said = report_new();
            is_sound = STEPS[step](job, edition, progress, said);
            edition_report(edition->spec->edition.name, said, report);
        }
    }
    return is_sound;
}

bool job_make(Job *job, Progress progress, Report *report)
{
    Revision *revision = job->waiting;
    job->stage = STAGE_SPEC;
    if (!revision)
        return report_error(report, NOWHERE, "no spec waits to be made; read one first");
    revision->editions = editions_new(revision->spec);
    bool is_made = make_editions(job, progress, report);
    hint_store_sweep(job->hints);
    if (!is_made) {
        revision_unmake(revision);
        return fail(&progress, report);
    }
    revision->plan = editions_plan(revision->editions);
    revision->summary = summary_of(revision->editions);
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
    return editions_write(job->good->editions, job->threads, sink, progress, report) ||
           fail(&progress, report);
}

static GBytes *draw(const Revision *good, const Document *document, unsigned page,
                    const Format *format, int dpi, Report *report)
{
    const Edition *edition = main_edition(good);
    for (guint i = 1; edition->spec->edition.name != document->edition; i++)
        edition = good->editions->pdata[i];
    return render_page(edition->renderer, document, page, format, dpi, report);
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
        return draw(good, chosen, page, row, dpi, report);
    return NULL;
}

GBytes *job_draw_step(Job *job, const Place *place, int step, int pixels, Report *report)
{
    return begin_files(job, report)
               ? step_picture(main_edition(job->good), place, step, pixels, report)
               : NULL;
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

const Places *job_places(const Job *job)
{
    return job->good ? main_edition(job->good)->places : NULL;
}

const Spec *job_made_spec(const Job *job)
{
    return job->good ? job->good->spec : NULL;
}

char *job_table(const Job *job)
{
    return job->good ? places_table(main_edition(job->good)->places) : NULL;
}

Changes *job_changes(const Job *job)
{
    return job->good ? places_changes(main_edition(job->good)->places) : NULL;
}

const char **job_inputs(const Job *job)
{
    return job->good ? (const char **)g_hash_table_get_keys_as_array(job->good->files.found, NULL)
                     : NULL;
}
