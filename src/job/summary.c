#include "job/summary.h"

#include "render/files.h"
#include "render/formats/format.h"

static void clear_files(void *files)
{
    g_free(((JobFiles *)files)->name);
}

static bool continues_run(const PlannedFile *file, const PlannedFile *before)
{
    return !before->whole && file->document == before->document && file->format == before->format;
}

static void add_runs(GArray *runs, const Edition *edition)
{
    g_autoptr(GArray) files = files_list(edition->spec, edition->plan);
    for (guint i = 0; i < files->len; i++) {
        const PlannedFile *file = &g_array_index(files, PlannedFile, i);
        if (i > 0 && continues_run(file, file - 1)) {
            g_array_index(runs, JobFiles, runs->len - 1).count++;
            continue;
        }
        JobFiles run = {edition_file_name(edition, file->name), edition->spec->edition.name,
                        .count = 1};
        if (file->whole && !file->document->screen_dpi) {
            run.pages = file->count;
            run.advice = file->document->advice;
            run.upload = file->document->upload;
            const Page *first = file->document->pages->pdata[0];
            run.size = first->size;
            run.has_bleed = first->bleed > 0;
        }
        g_array_append_val(runs, run);
    }
}

JobSummary summary_of(const GPtrArray *editions)
{
    const Edition *first = editions->pdata[0];
    const Places *places = first->places;
    JobSummary summary = {
        .puzzles = places->list->len,
        .tally_label = places->tally.label,
        .tally = places->tally.count,
        .tally_notes = places->tally.notes,
        .seed = places->seed,
        .seed_is_drawn = places->seed_is_drawn,
        .seed_matters = places->seed_matters,
        .is_game = true,
        .files = g_array_new(FALSE, FALSE, sizeof(JobFiles)),
    };
    g_array_set_clear_func(summary.files, clear_files);
    for (guint i = 0; i < editions->len; i++) {
        const Edition *edition = editions->pdata[i];
        summary.made += (unsigned)edition->places->made;
        summary.is_game &= edition->spec->play.endless == ENDLESS_ONLY;
        add_runs(summary.files, edition);
    }
    summary.is_game &= summary.files->len == editions->len && !formats_wanted(first->spec);
    for (guint i = 0; i < places->list->len; i++)
        summary.by_level[places_at(places, i)->graded.grade.level]++;
    return summary;
}

void summary_finish(JobSummary *summary)
{
    g_clear_pointer(&summary->files, g_array_unref);
}
