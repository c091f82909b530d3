/* The whole pipeline as a library: a spec goes in, and puzzles, pages and files come out.
 *
 *     Job *job = job_new(&disk_files, 1);
 *     bool done = job_read(job, &(JobInput){.path = "my-book.ini"}, report) &&
 *                 job_make(job, (Progress){0}, report) &&
 *                 job_write(job, sink, (Progress){0}, report);
 *
 * A job prints nothing, and reaches the user's files only through its FileSource. Whatever fails
 * returns false or NULL and leaves an error in the Report.
 *
 * To edit, call job_read() and job_make() again, with a new Report. Puzzles, fonts, pictures and a
 * drawn seed are kept where they still serve. Until job_make() succeeds, the last good pages stay.
 *
 * A job takes one call at a time. To stop one, set its Progress's `cancelled` from any thread: the
 * call fails, and may be made again. */
#pragma once

#include "base/files.h"
#include "base/progress.h"
#include "engine/solve/grade.h"
#include "layout/page.h"
#include "spec/spec.h"
#include "supply/place.h"

typedef struct Job Job;

/* The source's context must outlive the job. Release the job with job_free(). */
Job *job_new(const FileSource *files, int threads);
void job_free(Job *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_free)

/* Only `path` is needed. The job copies what it keeps. */
typedef struct {
    const char *path;            /* of the spec; the paths in it start from its folder */
    const char *text;            /* NULL to read it from `path` */
    const char *const *settings; /* SECTION.KEY=VALUE texts, NULL-terminated */
    const char *const *flags;    /* likewise: what was typed for the first of those, if not --set */
    const char *table;           /* the path of an earlier puzzles.tsv, to set its puzzles again */
    const char *keep;            /* likewise, in place of the spec's `keep` */
    const char *const *replace;  /* kept places that get other puzzles, NULL-terminated */
    const char *previous;        /* the path of the table that this job's is to replace */
} JobInput;

/* Reads a spec and checks its keys. It is quick, and starts no thread. */
bool job_read(Job *job, const JobInput *input, Report *report);

/* The spec that waits for job_make(), or else that of the last good pages, or NULL. */
const Spec *job_spec(const Job *job);

/* Makes the puzzles and pages of the spec just read. What cannot fit or be printed is refused
 * before a puzzle is made. */
bool job_make(Job *job, Progress progress, Report *report);

/* Gives the sink every file of the last good pages but puzzles.tsv: see job_table(). Those of an
 * edition are named "NAME/book.pdf". */
bool job_write(Job *job, FileSink sink, Progress progress, Report *report);

/* One page of job_plan() as a file in a format such as "png" or "svg". The indexes start at 0. With
 * a `dpi` of 0 it is as its edition writes it; any other is for a screen. The caller unrefs it. */
GBytes *job_draw(Job *job, unsigned document, unsigned page, const char *format, int dpi,
                 Report *report);

/* A PNG, about `pixels` wide or high, of a step on the path of one of job_places(). Step -1 is the
 * puzzle as it starts, and any after the last is where the path ends. The caller unrefs it. */
GBytes *job_draw_step(Job *job, const Place *place, int step, int pixels, Report *report);

typedef enum {
    STAGE_SPEC, /* with its fonts and pictures */
    STAGE_PUZZLES,
    STAGE_LAYOUT,
    STAGE_PREFLIGHT,
    STAGE_FILES,
} JobStage;

/* Where the last call stopped, if it failed. */
JobStage job_stage(const Job *job);

/* One file, or a run of like ones that hold a page each. */
typedef struct {
    char *name;          /* of the first, with the folder of its edition */
    const char *edition; /* NULL for the main output */
    unsigned count;
    unsigned pages;     /* of a file that holds a whole document for print; otherwise 0 */
    Size size;          /* of that document's first page */
    bool has_bleed;     /* which the size includes */
    const char *advice; /* lines on how that document could have fewer pages; or NULL */
    const char *upload; /* lines on what to choose in its printer's form; or NULL */
} JobFiles;

typedef struct {
    unsigned puzzles, by_level[LEVEL_BEYOND + 1];
    unsigned made;           /* anew by the last job_make(), spares included */
    const char *tally_label; /* what else the kind counts, such as "Pupils"; or NULL */
    unsigned tally;
    const char *tally_notes; /* whole lines on where those came from; or NULL */
    const char *seed;        /* as recorded with the puzzles; "" if there is none */
    bool seed_is_drawn;      /* another job would have other puzzles */
    bool seed_matters;       /* false if the table leaves nothing to it */
    bool is_game;            /* it only makes pages that make their own puzzles: no table is due */
    GArray *files;           /* JobFiles: what job_write() gives */
} JobSummary;

/* These tell of the last good pages, and are NULL until there are any. The job owns the first four
 * until it next makes pages. The caller frees the text of puzzles.tsv. The plan has the main
 * output's documents, then each edition's. */
const JobSummary *job_summary(const Job *job);
const Plan *job_plan(const Job *job);
const Places *job_places(const Job *job);
const Spec *job_made_spec(const Job *job); /* its `files` give what was read, as it was then */
char *job_table(const Job *job);

/* How job_table() differs from the table at JobInput.previous; NULL if there was none, or there are
 * no pages. Release it with changes_free(). */
Changes *job_changes(const Job *job);

/* The paths of the files that the last good pages were made from, NULL-terminated; or NULL. The
 * caller frees the array, but not the paths. */
const char **job_inputs(const Job *job);

/* The keys of every kind and format. Release it with schema_free(). */
Schema *job_schema_new(void);

/* The installed font families that can set a page, in order. Free them with g_strfreev(). */
char **job_font_families(void);
