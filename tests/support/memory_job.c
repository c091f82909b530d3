#include "support/memory_job.h"

#include "support/unit.h"

enum { THREADS = 2 };

MemoryJob *memory_job_new(GHashTable *files)
{
    MemoryJob *memory = g_new(MemoryJob, 1);
    *memory = (MemoryJob){.files = files ? g_hash_table_ref(files) : memory_files_new(),
                          .written = memory_files_new(),
                          .report = report_new(),
                          .lock = PTHREAD_MUTEX_INITIALIZER};
    FileSource source = memory_files(memory->files);
    memory->job = job_new(&source, THREADS);
    return memory;
}

void memory_job_free(MemoryJob *memory)
{
    job_free(memory->job);
    g_hash_table_unref(memory->files);
    g_hash_table_unref(memory->written);
    report_free(memory->report);
    g_free(memory->messages);
    g_free(memory);
}

void memory_job_add_file(MemoryJob *memory, const char *path, const char *text)
{
    g_hash_table_insert(memory->files, g_strdup(path), g_bytes_new(text, strlen(text)));
}

static Report *fresh_report(MemoryJob *memory)
{
    report_free(memory->report);
    return memory->report = report_new();
}

bool memory_job_load(MemoryJob *memory, const char *text)
{
    Report *report = fresh_report(memory);
    return job_read(memory->job, &(JobInput){"spec.ini", .text = text}, report) &&
           job_make(memory->job, memory->progress, report);
}

static bool put(void *context, const char *name, const void *data, size_t size)
{
    MemoryJob *memory = context;
    pthread_mutex_lock(&memory->lock);
    bool is_new = g_hash_table_insert(memory->written, g_strdup(name), g_bytes_new(data, size));
    pthread_mutex_unlock(&memory->lock);
    return is_new || report_error(memory->report, NOWHERE, "%s was written twice", name);
}

bool memory_job_write(MemoryJob *memory)
{
    g_hash_table_remove_all(memory->written);
    return job_write(memory->job, (FileSink){put, .context = memory}, memory->progress,
                     fresh_report(memory));
}

const JobSummary *memory_job_build(MemoryJob *memory, const char *text)
{
    bool is_loaded = memory_job_load(memory, text);
    const char *messages = memory_job_messages(memory);
    if (!is_loaded)
        fail_msg("%s", messages);
    assert_true(memory_job_write(memory));
    const JobSummary *summary = job_summary(memory->job);
    unsigned count = 0;
    for (guint i = 0; i < summary->files->len; i++) {
        const JobFiles *files = &g_array_index(summary->files, JobFiles, i);
        assert_true(g_hash_table_contains(memory->written, files->name));
        count += files->count;
    }
    assert_int_equal(g_hash_table_size(memory->written), count);
    return summary;
}

const char *memory_job_messages(MemoryJob *memory)
{
    g_free(memory->messages);
    return memory->messages = report_take(memory->report);
}

static void append_words(void *item, void *text)
{
    const Page *page = item;
    for (guint i = 0; i < page->box_count; i++) {
        const Box *box = &page->boxes[i];
        if (box->kind == BOX_TEXT)
            g_string_append_printf(text, "%s\n", box->text.text);
    }
}

char *memory_job_text(const MemoryJob *memory)
{
    const GPtrArray *documents = job_plan(memory->job)->documents;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < documents->len; i++)
        g_ptr_array_foreach(((const Document *)documents->pdata[i])->pages, append_words, text);
    return g_string_free(text, FALSE);
}

const Document *memory_job_document(const MemoryJob *memory, const char *edition, const char *name)
{
    const GPtrArray *documents = job_plan(memory->job)->documents;
    for (guint i = 0; i < documents->len; i++) {
        const Document *document = documents->pdata[i];
        if (g_strcmp0(document->edition, edition) == 0 && g_strcmp0(document->name, name) == 0)
            return document;
    }
    return NULL;
}

const Box *box_with(const Page *page, const char *words)
{
    for (guint i = 0; i < page->box_count; i++)
        if (page->boxes[i].kind == BOX_TEXT && strstr(page->boxes[i].text.text, words))
            return &page->boxes[i];
    return NULL;
}
