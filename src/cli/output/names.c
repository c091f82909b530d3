#include "cli/output/names.h"

#include <string.h>
#include <unistd.h>

bool name_is_inside(const char *name)
{
    g_auto(GStrv) parts = g_strsplit(name, "/", -1);
    for (char **part = parts; *part; part++)
        if (!**part || g_str_equal(*part, ".") || g_str_equal(*part, ".."))
            return false;
    return *name && !strchr(name, '\n');
}

GHashTable *names_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

GHashTable *names_load(const char *folder)
{
    GHashTable *names = names_new();
    g_autofree char *path = g_build_filename(folder, NAMES_FILE, NULL), *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        return names;
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        const char *gap = strstr(line, "  ");
        if (gap && name_is_inside(gap + 2))
            g_hash_table_insert(names, g_strdup(gap + 2), g_strndup(line, (size_t)(gap - line)));
    }
    return names;
}

char *names_checksum(const void *data, size_t size)
{
    /* It only has to notice an edit. The list is in the form that `md5sum -c` reads. */
    return g_compute_checksum_for_data(G_CHECKSUM_MD5, data, size);
}

char *names_text(GHashTable *names)
{
    GString *text = g_string_new(NULL);
    g_autoptr(GList) sorted = g_list_sort(g_hash_table_get_keys(names), (GCompareFunc)g_strcmp0);
    for (const GList *name = sorted; name; name = name->next)
        g_string_append_printf(text, "%s  %s\n", (char *)g_hash_table_lookup(names, name->data),
                               (char *)name->data);
    return g_string_free(text, FALSE);
}

char *names_file_checksum(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    return file ? names_checksum(g_mapped_file_get_contents(file), g_mapped_file_get_length(file))
                : NULL;
}

static bool is_unchanged(const char *path, const char *checksum)
{
    g_autofree char *now = names_file_checksum(path);
    return g_strcmp0(now, checksum) == 0;
}

static void remove_with_empty_folders(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *inside = path + strlen(path) - strlen(name);
    unlink(path);
    for (char *slash; (slash = strrchr(inside, '/'));) {
        *slash = '\0';
        rmdir(path);
    }
}

void names_remove_stale(const char *folder, GHashTable *previous, GHashTable *current)
{
    /* Where letter case does not count, an old name may now lead to a new file. */
    g_autoptr(GHashTable) folded = names_new();
    GHashTableIter iterator;
    void *name, *checksum;
    for (g_hash_table_iter_init(&iterator, current);
         g_hash_table_iter_next(&iterator, &name, NULL);)
        g_hash_table_insert(folded, g_ascii_strdown(name, -1), NULL);

    for (g_hash_table_iter_init(&iterator, previous);
         g_hash_table_iter_next(&iterator, &name, &checksum);) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *lower = g_ascii_strdown(name, -1);
        if (!g_hash_table_contains(folded, lower) && is_unchanged(path, checksum))
            remove_with_empty_folders(folder, name);
    }
}

static void clear_change(void *change)
{
    g_free(((FileChange *)change)->name);
}

static void add_change(GArray *changes, const char *name, FileFate fate)
{
    FileChange change = {g_strdup(name), fate};
    g_array_append_val(changes, change);
}

GArray *names_compare(GHashTable *previous, GHashTable *current)
{
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(FileChange));
    g_array_set_clear_func(changes, clear_change);
    GHashTableIter iterator;
    void *name, *checksum;
    for (g_hash_table_iter_init(&iterator, current);
         g_hash_table_iter_next(&iterator, &name, &checksum);) {
        const char *before = g_hash_table_lookup(previous, name);
        add_change(changes, name,
                   !before                         ? FILE_NEW
                   : g_str_equal(before, checksum) ? FILE_SAME
                                                   : FILE_CHANGED);
    }
    for (g_hash_table_iter_init(&iterator, previous);
         g_hash_table_iter_next(&iterator, &name, NULL);)
        if (!g_hash_table_contains(current, name))
            add_change(changes, name, FILE_GONE);
    return changes;
}
