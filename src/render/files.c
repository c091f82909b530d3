#include "render/files.h"

/* More threads than this only add memory: each holds fonts and a band of pixels. */
enum { MAX_THREADS = 32 };

/* Cairo keeps ten font files open, and past that one thread may close a file that another is
 * opening. Two of the ten are for the digits. */
enum { MAX_THREADED_FACES = 8 };

static void clear_file(void *file)
{
    g_free(((PlannedFile *)file)->name);
}

static void add_file(GArray *files, PlannedFile file)
{
    g_array_append_val(files, file);
}

static void list_document(GArray *files, const Spec *spec, const Document *document)
{
    guint pages = document->pages->len;
    if (document->name && pages > 0)
        add_file(files,
                 (PlannedFile){g_strdup(document->name), format_named(file_ending(document->name)),
                               document, .count = pages, .whole = true});
    for (const Format *const *row = formats; *row; row++) {
        for (guint i = 0; i < pages && format_takes_pages(*row, spec, document); i++) {
            const Page *page = document->pages->pdata[i];
            if (page->name)
                add_file(files, (PlannedFile){g_strconcat(page->name, ".", (*row)->name, NULL),
                                              *row, document, .first = i, .count = 1});
        }
    }
}

GArray *files_list(const Spec *spec, const Plan *plan)
{
    GArray *files = g_array_new(FALSE, FALSE, sizeof(PlannedFile));
    g_array_set_clear_func(files, clear_file);
    for (guint i = 0; i < plan->documents->len; i++)
        list_document(files, spec, plan->documents->pdata[i]);
    for (const Format *const *row = formats; *row; row++)
        if ((*row)->file && format_is_asked(*row, spec))
            add_file(files, (PlannedFile){.name = g_strdup((*row)->file), .format = *row});
    return files;
}

GBytes *file_draw(const FileRequest *request, Report *report)
{
    const PlannedFile *file = request->file;
    Error error;
    GBytes *bytes = request_stands(request, &error) ? file->format->write(request, &error) : NULL;
    if (!bytes && !progress_is_cancelled(&request->tally->progress))
        report_error(report, NOWHERE, "cannot draw %s: %s", file->name, error.text);
    return bytes;
}

typedef struct {
    const DrawingTools *tools;
    const Fonts *fonts;
    const WriteOptions *options;
    Report *report;
    GArray *files; /* PlannedFile */
    PageTally tally;
    atomic_uint next;
    atomic_bool failed;
} FileQueue;

static bool put_file(FileQueue *queue, const DrawingTools *tools, const PlannedFile *file)
{
    const FileSink *sink = &queue->options->sink;
    int screen_dpi = file->document ? file->document->screen_dpi : 0;
    FileRequest request = {file,
                           tools,
                           queue->options->places,
                           screen_dpi ? screen_dpi : tools->spec->output.dpi,
                           .tally = &queue->tally,
                           .on_screen = screen_dpi > 0};
    g_autoptr(GBytes) bytes = file_draw(&request, queue->report);
    return bytes && sink->put(sink->context, file->name, g_bytes_get_data(bytes, NULL),
                              g_bytes_get_size(bytes));
}

static void put_files(FileQueue *queue, const DrawingTools *tools)
{
    for (guint i; !queue->failed && (i = queue->next++) < queue->files->len;)
        if (!put_file(queue, tools, &g_array_index(queue->files, PlannedFile, i)))
            queue->failed = true;
}

static void *work(void *context)
{
    FileQueue *queue = context;
    DrawingTools tools = *queue->tools;
    tools.typesetter = typesetter_new(queue->fonts, fonts_language(tools.spec));
    put_files(queue, &tools);
    typesetter_free(tools.typesetter);
    return NULL;
}

/* The others take longest, so they should start first. */
static int single_pages_last(const void *a, const void *b)
{
    return (((const PlannedFile *)a)->count == 1) - (((const PlannedFile *)b)->count == 1);
}

bool files_write(const DrawingTools *tools, const Fonts *fonts, const WriteOptions *options,
                 Report *report)
{
    g_autoptr(GArray) files = files_list(tools->spec, options->plan);
    for (guint i = files->len; options->sink.only && i-- > 0;)
        if (!g_str_equal(g_array_index(files, PlannedFile, i).name, options->sink.only))
            g_array_remove_index_fast(files, i);
    g_array_sort(files, single_pages_last);
    FileQueue queue = {
        tools,  fonts, options,
        report, files, .tally = {PTHREAD_MUTEX_INITIALIZER, .progress = options->progress}};
    for (guint i = 0; i < files->len; i++)
        queue.tally.total += g_array_index(files, PlannedFile, i).count;

    bool is_safe = typesetter_face_count(tools->typesetter) <= MAX_THREADED_FACES &&
                   !gallery_has_text(tools->gallery);
    int wanted = is_safe ? MIN(MIN(options->threads, MAX_THREADS), (int)files->len) - 1 : 0;

    /* If a thread cannot be started, the others do its share. */
    pthread_t threads[MAX_THREADS];
    int started = 0;
    while (started < wanted && pthread_create(&threads[started], NULL, work, &queue) == 0)
        started++;
    put_files(&queue, tools);
    for (int i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    pthread_mutex_destroy(&queue.tally.lock);
    return !queue.failed;
}
