#include "cli/output/output.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/output/backups.h"
#include "cli/output/names.h"
#include "cli/output/staging.h"

struct Output {
    char *folder;
    Report *report;
    GPtrArray *created; /* folders that this run made, innermost first */
    int lock;           /* the folder, opened and locked; or -1 */
    pthread_mutex_t mutex;
    GArray *staged; /* Staged, by their index in the staging folder */
    GHashTable *names;
    GHashTable *spared; /* the identities of the files that this run has read */
    GArray *changes;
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
    case EXDEV:
        return "its folder is on another disk; make that an ordinary folder, and put the whole "
               "output on the other disk with -o";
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

static void clear_staged(void *data)
{
    Staged *file = data;
    g_free(file->name);
    g_free(file->why_kept);
}

Output *output_open(const char *folder, Report *report)
{
    Output *output = g_new(Output, 1);
    *output = (Output){
        .folder = g_strdup(folder),
        .report = report,
        .created = g_ptr_array_new_with_free_func(g_free),
        .lock = -1,
        .staged = g_array_new(FALSE, FALSE, sizeof(Staged)),
        .spared = names_new(),
        .names = names_new(),
    };
    g_array_set_clear_func(output->staged, clear_staged);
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
static int create_staged(Output *output, const char *name, char *checksum, const char *why_kept)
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
        Staged staged = {g_strdup(name), g_strdup(why_kept), NULL};
        g_array_append_val(output->staged, staged);
        if (checksum)
            g_hash_table_insert(output->names, g_strdup(name), g_steal_pointer(&checksum));
    }
    pthread_mutex_unlock(&output->mutex);
    g_free(checksum);
    return file;
}

static bool put(Output *output, const char *name, const void *data, size_t size, bool for_good,
                const char *why_kept)
{
    int file = create_staged(output, name, for_good ? NULL : names_checksum(data, size), why_kept);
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
    return put(output, name, data, size, false, NULL);
}

static bool put_for_job(void *output, const char *name, const void *data, size_t size)
{
    return output_put(output, name, data, size);
}

FileSink output_sink(Output *output)
{
    return (FileSink){put_for_job, .context = output};
}

bool output_put_for_good(Output *output, const char *name, const void *data, size_t size,
                         const char *why_kept)
{
    return put(output, name, data, size, true, why_kept);
}

void output_spare(Output *output, const char *path)
{
    g_hash_table_insert(output->spared, disk_files.identify(NULL, path), NULL);
}

static bool is_spared(const Output *output, const char *path)
{
    g_autofree char *identity = disk_files.identify(NULL, path);
    return g_hash_table_contains(output->spared, identity);
}

static gboolean is_spared_name(void *name, G_GNUC_UNUSED void *checksum, void *context)
{
    const Output *output = context;
    g_autofree char *path = g_build_filename(output->folder, name, NULL);
    return is_spared(output, path);
}

/* Why the file that a staged one would overwrite is to be kept; NULL if it need not be. */
static const char *why_kept(const Output *output, const Staged *file, GHashTable *previous)
{
    g_autofree char *path = g_build_filename(output->folder, file->name, NULL);
    const char *checksum = g_hash_table_lookup(output->names, file->name);
    struct stat status;
    if (lstat(path, &status) != 0 || S_ISDIR(status.st_mode))
        return NULL;
    if (!checksum)
        return file->why_kept;
    g_autofree char *found = names_file_checksum(path);
    const char *listed = g_hash_table_lookup(previous, file->name);
    if (g_strcmp0(found, checksum) == 0)
        return NULL;
    if (is_spared(output, path))
        return "was read by this build, which writes another in its place";
    if (!listed)
        return "was not among the last build's files";
    return g_strcmp0(found, listed) == 0 ? NULL : "was changed after the last build";
}

static bool plan_backups(Output *output, GHashTable *previous, Backups *backups)
{
    for (guint i = 0; i < output->staged->len; i++) {
        Staged *file = &g_array_index(output->staged, Staged, i);
        const char *why = why_kept(output, file, previous);
        file->backup =
            why ? backups_add(backups, file->name, why, output->names, output->report) : NULL;
        if (why && !file->backup)
            return false;
    }
    return true;
}

/* A folder that was copied may have lost its hidden list. Its files then stand for the last run's,
 * if one that is kept for good shows that there was a run. */
static GArray *compare_without_list(const Output *output)
{
    g_autoptr(GHashTable) found = names_new();
    bool had_run = false;
    for (guint i = 0; i < output->staged->len; i++) {
        const char *name = g_array_index(output->staged, Staged, i).name;
        g_autofree char *path = g_build_filename(output->folder, name, NULL);
        g_autofree char *checksum = names_file_checksum(path);
        if (checksum && g_hash_table_contains(output->names, name))
            g_hash_table_insert(found, g_strdup(name), g_steal_pointer(&checksum));
        else if (checksum)
            had_run = true;
    }
    return had_run ? names_compare(found, output->names) : NULL;
}

bool output_commit(Output *output)
{
    g_autoptr(GHashTable) previous = names_load(output->folder);
    g_autoptr(Backups) backups = backups_new(output->folder);
    g_autofree char *list = names_text(output->names);
    if (!output_put_for_good(output, NAMES_FILE, list, strlen(list), NULL) ||
        !plan_backups(output, previous, backups))
        return false;
    output->changes = g_hash_table_size(previous) ? names_compare(previous, output->names)
                                                  : compare_without_list(output);
    g_hash_table_foreach_remove(previous, is_spared_name, output);

    pthread_mutex_lock(&output->mutex);
    const char *culprit = NULL;
    int failure = staging_swap(output->folder, output->staged, &culprit);
    if (failure) {
        fail(output, culprit, failure);
    } else {
        names_remove_stale(output->folder, previous, output->names);
        backups_tell(backups, output->report);
    }
    pthread_mutex_unlock(&output->mutex);
    return !failure;
}

GArray *output_changes(const Output *output)
{
    return output->changes ? g_array_ref(output->changes) : NULL;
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
    g_hash_table_unref(output->spared);
    g_clear_pointer(&output->changes, g_array_unref);
    g_array_unref(output->staged);
    g_ptr_array_unref(output->created);
    g_free(output->folder);
    g_free(output);
}
