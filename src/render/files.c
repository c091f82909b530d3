#include "render/files.h"

#include <pthread.h>
#include <stdatomic.h>

#include "render/formats/format.h"
#include "render/formats/write.h"

/* More threads than this only add memory: each holds fonts and a band of pixels. */
enum { MAX_THREADS = 32 };

/* Cairo keeps ten font files open, and past that one thread may close a file that another is
 * opening. Two of the ten are for the digits. */
enum { MAX_THREADED_FACES = 8 };

static const struct {
    unsigned bit;
    const char *ending;
    Writer *write;
} writers[] = {
    {FORMAT_PDF, ".pdf", write_pdf},
    {FORMAT_PNG, ".png", write_png},
    {FORMAT_EPS, ".eps", write_eps},
    {FORMAT_SVG, ".svg", write_svg},
};

typedef struct {
    const char *name, *ending;
    Writer *write;
    Sheaf sheaf;
} Task;

typedef struct {
    const Studio *studio;
    const Fonts *fonts;
    FileSink sink;
    Report *report;
    GArray *tasks; /* Task */
    atomic_uint next;
    atomic_bool failed;
    pthread_mutex_t lock; /* over what follows */
    Progress progress;
    size_t pages_done, pages;
} Job;

static void page_done(void *context)
{
    Job *job = context;
    pthread_mutex_lock(&job->lock);
    job->pages_done++;
    if (job->progress.update)
        job->progress.update(job->progress.context, "Drawing pages", job->pages_done, job->pages);
    pthread_mutex_unlock(&job->lock);
}

static void add_task(Job *job, Task task)
{
    task.sheaf.page_done = page_done;
    task.sheaf.context = job;
    job->pages += task.sheaf.count;
    g_array_append_val(job->tasks, task);
}

static void add_single_pages(Job *job, const Document *document)
{
    for (guint i = 0; i < document->pages->len; i++) {
        const Page *page = document->pages->pdata[i];
        for (size_t f = 0; page->name && f < G_N_ELEMENTS(writers); f++)
            if (formats_of_pages(job->studio->spec, document) & writers[f].bit)
                add_task(job, (Task){page->name, writers[f].ending, writers[f].write,
                                     .sheaf = {document, .first = i, .count = 1}});
    }
}

/* Whole documents take longest, so they go first. */
static void add_tasks(Job *job, const Plan *plan)
{
    for (guint i = 0; i < plan->documents->len; i++) {
        const Document *document = plan->documents->pdata[i];
        if (document->name && document->pages->len > 0)
            add_task(job,
                     (Task){document->name, "", write_pdf,
                            .sheaf = {document, .count = document->pages->len, .whole = true}});
    }
    for (guint i = 0; i < plan->documents->len; i++)
        add_single_pages(job, plan->documents->pdata[i]);
}

static bool run_task(Job *job, const Studio *studio, const Task *task)
{
    g_autofree char *name = g_strconcat(task->name, task->ending, NULL);
    g_autoptr(GString) file = g_string_new(NULL);
    Error error;
    if (!task->write(studio, &task->sheaf, file, &error))
        return report_error(job->report, NOWHERE, "cannot draw %s: %s", name, error.text);
    return job->sink.put(job->sink.context, name, file->str, file->len);
}

static void run_tasks(Job *job, const Studio *studio)
{
    for (guint i; !job->failed && (i = job->next++) < job->tasks->len;)
        if (!run_task(job, studio, &g_array_index(job->tasks, Task, i)))
            job->failed = true;
}

static void *work(void *context)
{
    Job *job = context;
    Studio studio = *job->studio;
    studio.typesetter = typesetter_new(job->fonts);
    run_tasks(job, &studio);
    typesetter_free(studio.typesetter);
    return NULL;
}

bool files_write(const Studio *studio, const Fonts *fonts, const Plan *plan, int jobs,
                 Progress progress, FileSink sink, Report *report)
{
    g_autoptr(GArray) tasks = g_array_new(FALSE, FALSE, sizeof(Task));
    Job job = {studio,
               fonts,
               sink,
               report,
               tasks,
               .lock = PTHREAD_MUTEX_INITIALIZER,
               .progress = progress};
    add_tasks(&job, plan);

    if (typesetter_face_count(studio->typesetter) > MAX_THREADED_FACES)
        jobs = 1;

    /* If a thread cannot be started, the others do its share. */
    pthread_t threads[MAX_THREADS];
    int wanted = MIN(MIN(jobs, MAX_THREADS), (int)tasks->len) - 1, started = 0;
    while (started < wanted && pthread_create(&threads[started], NULL, work, &job) == 0)
        started++;
    run_tasks(&job, studio);
    for (int i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    pthread_mutex_destroy(&job.lock);
    return !job.failed;
}
