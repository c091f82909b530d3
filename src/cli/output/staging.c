#include "cli/output/staging.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/output/names.h"

#define STAGING ".suguru-staging"

/* In the journal, between a name and its backup's. No name holds it. */
#define BACKUP_MARK "//"

char *staging_path(const char *folder, guint index)
{
    return g_strdup_printf("%s/" STAGING "/%u.part", folder, index);
}

static char *displaced_path(const char *folder, guint index, const char *backup)
{
    return backup ? g_build_filename(folder, backup, NULL)
                  : g_strdup_printf("%s/" STAGING "/%u.old", folder, index);
}

static char *journal_path(const char *folder)
{
    return g_build_filename(folder, STAGING, "journal", NULL);
}

static bool is_there(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

static int move_if_there(const char *from, const char *to)
{
    return rename(from, to) == 0 || errno == ENOENT ? 0 : errno;
}

static int swap_in(const char *folder, guint index, const char *name, const char *backup)
{
    g_autofree char *staged = staging_path(folder, index);
    g_autofree char *displaced = displaced_path(folder, index, backup);
    g_autofree char *final = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(final);
    if (g_file_test(final, G_FILE_TEST_IS_DIR))
        return EISDIR;
    if (g_mkdir_with_parents(parent, 0777) != 0)
        return errno;
    int failure = move_if_there(final, displaced);
    if (failure)
        return failure;
    return rename(staged, final) == 0 ? 0 : errno;
}

/* The exact reverse of swap_in(), so that it is safe from any point and safe to repeat. */
static int swap_out(const char *folder, guint index, const char *name, const char *backup)
{
    g_autofree char *staged = staging_path(folder, index);
    g_autofree char *displaced = displaced_path(folder, index, backup);
    g_autofree char *final = g_build_filename(folder, name, NULL);
    int failure = access(staged, F_OK) == 0 ? 0 : move_if_there(final, staged);
    /* A file that has since taken the backup's name must not overwrite one that never moved. */
    if (!failure && is_there(displaced) && !(backup && is_there(final)))
        failure = move_if_there(displaced, final);
    return failure;
}

static int undo(const char *folder)
{
    g_autofree char *journal = journal_path(folder), *text = NULL;
    if (!g_file_get_contents(journal, &text, NULL, NULL))
        return 0;
    g_auto(GStrv) names = g_strsplit(text, "\n", -1);
    for (guint i = 0; names[i]; i++) {
        char *backup = strstr(names[i], BACKUP_MARK);
        if (backup) {
            *backup = '\0';
            backup += strlen(BACKUP_MARK);
        }
        bool is_inside = name_is_inside(names[i]) && (!backup || name_is_inside(backup));
        int failure = is_inside ? swap_out(folder, i, names[i], backup) : 0;
        if (failure)
            return failure;
    }
    return unlink(journal) == 0 ? 0 : errno;
}

int staging_end(const char *folder)
{
    g_autofree char *staging = g_build_filename(folder, STAGING, NULL);
    struct stat status;
    if (lstat(staging, &status) != 0)
        return errno == ENOENT ? 0 : errno;
    if (!S_ISDIR(status.st_mode))
        return ENOTDIR; /* a link could lead to somebody else's files */
    int failure = undo(folder);
    if (failure)
        return failure;

    g_autoptr(GDir) listing = g_dir_open(staging, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(staging, name, NULL);
        unlink(path);
    }
    return rmdir(staging) == 0 ? 0 : errno;
}

int staging_begin(const char *folder)
{
    g_autofree char *staging = g_build_filename(folder, STAGING, NULL);
    int failure = staging_end(folder);
    if (failure)
        return failure;
    return mkdir(staging, 0777) == 0 ? 0 : errno;
}

int staging_swap(const char *folder, const GArray *files, const char **culprit)
{
    g_autofree char *journal = journal_path(folder);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < files->len; i++) {
        const Staged *file = &g_array_index(files, Staged, i);
        g_string_append(text, file->name);
        if (file->backup)
            g_string_append_printf(text, BACKUP_MARK "%s", file->backup);
        g_string_append_c(text, '\n');
    }
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(journal, text->str, (gssize)text->len, &error))
        return error->code == G_FILE_ERROR_NOSPC ? ENOSPC : EIO;

    for (guint i = 0; i < files->len; i++) {
        const Staged *file = &g_array_index(files, Staged, i);
        int failure = swap_in(folder, i, file->name, file->backup);
        if (failure) {
            *culprit = file->name;
            return failure;
        }
    }
    /* Once the journal is gone, the new files are the output. */
    return unlink(journal) == 0 ? 0 : errno;
}
