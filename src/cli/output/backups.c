#include "cli/output/backups.h"

#include <string.h>
#include <sys/stat.h>

#include "base/words.h"

enum { MAX_BACKUPS = 100000, NAMED_BACKUPS = 3 };

typedef struct {
    const char *name, *why;
    char *kept_as;
} Backup;

struct Backups {
    const char *folder;
    GArray *list; /* Backup */
};

static void clear_backup(void *backup)
{
    g_free(((Backup *)backup)->kept_as);
}

Backups *backups_new(const char *folder)
{
    Backups *backups = g_new(Backups, 1);
    *backups = (Backups){folder, g_array_new(FALSE, FALSE, sizeof(Backup))};
    g_array_set_clear_func(backups->list, clear_backup);
    return backups;
}

void backups_free(Backups *backups)
{
    g_array_unref(backups->list);
    g_free(backups);
}

const char *backups_add(Backups *backups, const char *name, const char *why, GHashTable *taken,
                        Report *report)
{
    /* The ending stays, so that the file still opens with a click. */
    const char *ending = strrchr(name, '.');
    if (!ending || strchr(ending, '/'))
        ending = name + strlen(name);
    for (int number = 1; number <= MAX_BACKUPS; number++) {
        g_autofree char *kept_as =
            g_strdup_printf("%.*s-backup-%d%s", (int)(ending - name), name, number, ending);
        g_autofree char *path = g_build_filename(backups->folder, kept_as, NULL);
        struct stat status;
        if (lstat(path, &status) != 0 && !g_hash_table_contains(taken, kept_as)) {
            Backup backup = {name, why, g_steal_pointer(&kept_as)};
            g_array_append_val(backups->list, backup);
            return backup.kept_as;
        }
    }
    report_error(report, (Origin){.file = backups->folder},
                 "there are %d backups of %s here; move some away", MAX_BACKUPS, name);
    return NULL;
}

static int compare_backups(const void *a, const void *b)
{
    const Backup *first = a, *second = b;
    int order = strcmp(first->why, second->why);
    return order ? order : strcmp(first->name, second->name);
}

static void tell_alike(const Backup *first, guint count, Origin origin, Report *report)
{
    if (count == 1) {
        report_warning(report, origin, "the earlier %s %s; it is kept as %s", first->name,
                       first->why, first->kept_as);
        return;
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(names, first[i].kept_as);
    g_autofree char *list = words_first_few(names, NAMED_BACKUPS);
    report_warning(report, origin, "each of %u earlier files %s; they are kept as %s%s", count,
                   first->why, list,
                   count > NAMED_BACKUPS ? " with \"-backup-\" in their names" : "");
}

void backups_tell(const Backups *backups, Report *report)
{
    g_array_sort(backups->list, compare_backups);
    const Backup *list = (const Backup *)(void *)backups->list->data;
    for (guint first = 0, end = 0; first < backups->list->len; first = end) {
        while (end < backups->list->len && g_str_equal(list[end].why, list[first].why))
            end++;
        tell_alike(&list[first], end - first, (Origin){.file = backups->folder}, report);
    }
}
