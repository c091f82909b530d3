#include "cli/output/output.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "cli/output/names.h"
#include "cli/output/staging.h"

struct Output {
    char *folder;
    Report *report;
    GPtrArray *created; /* folders that this run made, innermost first */
    int lock;           /* the folder, opened and locked; or -1 */
    pthread_mutex_t mutex;
    GPtrArray *staged; /* names, by their index in the staging folder */
    GHashTable *names;
    bool failed;
};

static const char *advice(int failure)
{
    switch (failure) {
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
        return "free some space, or choose another folder with -o";
    case EISDIR:
    case ENOTDIR:
    case EEXIST:
        return "move what is in the way, or choose another folder with -o";
    default:
        return "check that you may write there, or choose another folder with -o";
    }
}

/* Only the first fault is told: on a full disk, every thread meets the same one. */
static bool fail(Output *output, const char *name, int failure)
{
    if (!output->failed)
        report_error(output->report, (Origin){.file = output->folder}, "cannot write %s: %s; %s",
                     name ? name : "in this folder", g_strerror(failure), advice(failure));
    output->failed = true;
    return false;
}

static bool create_and_lock(Output *output)
{
    char *missing = g_canonicalize_filename(output->folder, NULL);
    for (; access(missing, F_OK) != 0 && errno == ENOENT; missing = g_path_get_dirname(missing))
        g_ptr_array_add(output->created, missing);
    g_free(missing);
    if (g_mkdir_with_parents(output->folder, 0777) != 0)
        return fail(output, NULL, errno);

    int lock = open(output->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0)
        return fail(output, NULL, errno);
    /* Some network drives cannot lock at all, which is no reason to refuse them. */
    if (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(lock);
        g_ptr_array_set_size(output->created, 0);
        return report_error(output->report, (Origin){.file = output->folder},
                            "another run of suguru is writing in this folder; wait for it to end, "
                            "or choose another folder with -o");
    }
    output->lock = lock;
    int failure = staging_begin(output->folder);
    return !failure || fail(output, NULL, failure);
}

Output *output_open(const char *folder, Report *report)
{
    Output *output = g_new(Output, 1);
    *output = (Output){
        .folder = g_strdup(folder),
        .report = report,
        .created = g_ptr_array_new_with_free_func(g_free),
        .lock = -1,
        .staged = g_ptr_array_new_with_free_func(g_free),
        .names = names_new(),
    };
    pthread_mutex_init(&output->mutex, NULL);
    if (create_and_lock(output))
        return output;
    output_close(output);
    return NULL;
}

/* Writes everything and closes the file. Returns 0 or an errno value. */
static int write_and_close(int file, const char *data, size_t size, bool flush)
{
    int failure = 0;
    while (size > 0 && !failure) {
        ssize_t written = write(file, data, size);
        if (written > 0) {
            data += written;
            size -= (size_t)written;
        } else {
            failure = written < 0 ? errno : EIO;
        }
    }
    if (!failure && flush && fsync(file) != 0 && errno != EINVAL)
        failure = errno;
    if (close(file) != 0 && !failure)
        failure = errno;
    return failure;
}

/* Takes `checksum`, which is NULL for a file that stays off the list. Returns the file, or -1. */
static int create_staged(Output *output, const char *name, char *checksum)
{
    int file = -1;
    pthread_mutex_lock(&output->mutex);
    if (!name_is_inside(name) || g_hash_table_contains(output->names, name)) {
        output->failed = true;
        report_error(output->report, (Origin){.file = output->folder},
                     "the file name \"%s\" leaves this folder or comes twice; choose another",
                     name);
    } else if (!output->failed) {
        g_autofree char *path = staging_path(output->folder, output->staged->len);
        file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file < 0)
            fail(output, name, errno);
        g_ptr_array_add(output->staged, g_strdup(name));
        if (checksum)
            g_hash_table_insert(output->names, g_strdup(name), g_steal_pointer(&checksum));
    }
    pthread_mutex_unlock(&output->mutex);
    g_free(checksum);
    return file;
}

static bool put(Output *output, const char *name, const void *data, size_t size, bool for_good)
{
    int file = create_staged(output, name, for_good ? NULL : names_checksum(data, size));
    if (file < 0)
        return false;
    /* Flushing thousands of pictures would be slow, and they can be made again. */
    int failure = write_and_close(file, data, size, for_good);
    if (failure) {
        pthread_mutex_lock(&output->mutex);
        fail(output, name, failure);
        pthread_mutex_unlock(&output->mutex);
    }
    return !failure;
}

bool output_put(Output *output, const char *name, const void *data, size_t size)
{
    return put(output, name, data, size, false);
}

static bool put_for_job(void *output, const char *name, const void *data, size_t size)
{
    return output_put(output, name, data, size);
}

FileSink output_sink(Output *output)
{
    return (FileSink){put_for_job, output};
}

bool output_put_for_good(Output *output, const char *name, const void *data, size_t size)
{
    return put(output, name, data, size, true);
}

bool output_commit(Output *output)
{
    g_autoptr(GHashTable) previous = names_load(output->folder);
    g_autofree char *list = names_text(output->names);
    if (!output_put_for_good(output, NAMES_FILE, list, strlen(list)))
        return false;

    pthread_mutex_lock(&output->mutex);
    const char *culprit = NULL;
    int failure = staging_swap(output->folder, output->staged, &culprit);
    if (failure)
        fail(output, culprit, failure);
    else
        names_remove_stale(output->folder, previous, output->names);
    pthread_mutex_unlock(&output->mutex);
    return !failure;
}

static void tidy_up(const Output *output)
{
    /* What cannot be undone now stays in the journal, and the next run says so. */
    if (output->lock >= 0)
        staging_end(output->folder);
    /* This removes only empty folders, which is what a failed first run leaves. */
    for (guint i = 0; i < output->created->len; i++)
        rmdir(output->created->pdata[i]);
}

void output_abandon(Output *output)
{
    pthread_mutex_lock(&output->mutex);
    tidy_up(output);
}

void output_close(Output *output)
{
    if (!output)
        return;
    tidy_up(output);
    if (output->lock >= 0)
        close(output->lock);
    pthread_mutex_destroy(&output->mutex);
    g_hash_table_unref(output->names);
    g_ptr_array_unref(output->staged);
    g_ptr_array_unref(output->created);
    g_free(output->folder);
    g_free(output);
}
