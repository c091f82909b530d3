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
    PageRange range;
} Task;

typedef struct {
    const DrawingTools *tools;
    const Fonts *fonts;
    FileSink sink;
    Report *report;
    GArray *tasks; /* Task */
    atomic_uint next;
    atomic_bool failed;
    pthread_mutex_t lock; /* over what follows */
    Progress progress;
    size_t pages_done, pages;
} FileQueue;

static void page_done(void *context)
{
    FileQueue *queue = context;
    pthread_mutex_lock(&queue->lock);
    queue->pages_done++;
    if (queue->progress.update)
        queue->progress.update(queue->progress.context, "Drawing pages", queue->pages_done,
                               queue->pages);
    pthread_mutex_unlock(&queue->lock);
}

static void add_task(FileQueue *queue, Task task)
{
    task.range.page_done = page_done;
    task.range.context = queue;
    queue->pages += task.range.count;
    g_array_append_val(queue->tasks, task);
}

static void add_single_pages(FileQueue *queue, const Document *document)
{
    for (guint i = 0; i < document->pages->len; i++) {
        const Page *page = document->pages->pdata[i];
        for (size_t f = 0; page->name && f < G_N_ELEMENTS(writers); f++)
            if (formats_of_pages(queue->tools->spec, document) & writers[f].bit)
                add_task(queue, (Task){page->name, writers[f].ending, writers[f].write,
                                       .range = {document, .first = i, .count = 1}});
    }
}

/* Whole documents take longest, so they go first. */
static void add_tasks(FileQueue *queue, const Plan *plan)
{
    for (guint i = 0; i < plan->documents->len; i++) {
        const Document *document = plan->documents->pdata[i];
        if (document->name && document->pages->len > 0)
            add_task(queue,
                     (Task){document->name, "", write_pdf,
                            .range = {document, .count = document->pages->len, .whole = true}});
    }
    for (guint i = 0; i < plan->documents->len; i++)
        add_single_pages(queue, plan->documents->pdata[i]);
}

static bool run_task(FileQueue *queue, const DrawingTools *tools, const Task *task)
{
    g_autofree char *name = g_strconcat(task->name, task->ending, NULL);
    g_autoptr(GString) file = g_string_new(NULL);
    Error error;
    if (!task->write(tools, &task->range, file, &error))
        return report_error(queue->report, NOWHERE, "cannot draw %s: %s", name, error.text);
    return queue->sink.put(queue->sink.context, name, file->str, file->len);
}

static void run_tasks(FileQueue *queue, const DrawingTools *tools)
{
    for (guint i; !queue->failed && (i = queue->next++) < queue->tasks->len;)
        if (!run_task(queue, tools, &g_array_index(queue->tasks, Task, i)))
            queue->failed = true;
}

static void *work(void *context)
{
    FileQueue *queue = context;
    DrawingTools tools = *queue->tools;
    tools.typesetter =
        typesetter_new(queue->fonts, language_text(tools.spec->language, "language.code"));
    run_tasks(queue, &tools);
    typesetter_free(tools.typesetter);
    return NULL;
}

bool files_write(const DrawingTools *tools, const Fonts *fonts, const Plan *plan, int jobs,
                 Progress progress, FileSink sink, Report *report)
{
    g_autoptr(GArray) tasks = g_array_new(FALSE, FALSE, sizeof(Task));
    FileQueue queue = {
        tools, fonts, sink, report, tasks, .lock = PTHREAD_MUTEX_INITIALIZER, .progress = progress};
    add_tasks(&queue, plan);

    if (typesetter_face_count(tools->typesetter) > MAX_THREADED_FACES)
        jobs = 1;

    /* If a thread cannot be started, the others do its share. */
    pthread_t threads[MAX_THREADS];
    int wanted = MIN(MIN(jobs, MAX_THREADS), (int)tasks->len) - 1, started = 0;
    while (started < wanted && pthread_create(&threads[started], NULL, work, &queue) == 0)
        started++;
    run_tasks(&queue, tools);
    for (int i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    pthread_mutex_destroy(&queue.lock);
    return !queue.failed;
}
