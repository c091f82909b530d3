/* Not glob(3), which would take the brackets in the name of the spec's own folder for a pattern. */
#include "base/wildcard.h"

#include <errno.h>
#include <fnmatch.h>
#include <string.h>

#include "base/limits.h"
#include "base/words.h"

static int by_name(const void *a, const void *b)
{
    return words_compare(*(char *const *)a, *(char *const *)b);
}

/* Adds the paths in `folder` that `part` stands for, each with `end` after it. */
static void add_matches(const FileSource *files, const char *folder, const char *part,
                        const char *end, Matches *matches)
{
    g_autoptr(GPtrArray) names = strpbrk(part, "*?[") ? files->list(files->context, folder) : NULL;
    if (!names || g_ptr_array_find_with_equal_func(names, part, g_str_equal, NULL)) {
        g_ptr_array_add(matches->paths, g_strconcat(folder, part, end, NULL));
        return;
    }
    matches->is_wild = true;
    g_ptr_array_sort(names, by_name);
    for (guint i = 0; i < names->len; i++)
        if (fnmatch(part, names->pdata[i], FNM_PERIOD | FNM_NOESCAPE) == 0)
            g_ptr_array_add(matches->paths, g_strconcat(folder, names->pdata[i], end, NULL));
}

/* One that cannot be read stays, for its reader to say so. */
static bool is_file(const FileSource *files, const char *path)
{
    int failure = files->probe(files->context, path);
    return failure != ENOENT && failure != ENOTDIR && failure != EISDIR;
}

bool wildcard_expand(const FileSource *files, const char *pattern, Matches *matches, Origin asked,
                     Report *report)
{
    *matches = (Matches){.paths = g_ptr_array_new_with_free_func(g_free)};
    bool is_name = files->probe(files->context, pattern) == 0;
    g_ptr_array_add(matches->paths, g_strdup(is_name ? pattern : ""));
    g_auto(GStrv) parts = g_strsplit(pattern, "/", -1);
    for (char **part = parts; !is_name && *part; part++) {
        g_autoptr(GPtrArray) folders = matches->paths;
        matches->paths = g_ptr_array_new_with_free_func(g_free);
        for (guint i = 0; i < folders->len; i++) {
            add_matches(files, folders->pdata[i], *part, part[1] ? "/" : "", matches);
            if (matches->paths->len > LIMIT_MATCHES)
                return report_error(report, asked,
                                    "\"%s\" matches more than %d files and folders; spell out more "
                                    "of the name",
                                    pattern, LIMIT_MATCHES);
        }
    }
    for (guint i = matches->paths->len; matches->is_wild && i-- > 0;)
        if (!is_file(files, matches->paths->pdata[i]))
            g_ptr_array_remove_index(matches->paths, i);
    return true;
}

void matches_finish(Matches *matches)
{
    g_clear_pointer(&matches->paths, g_ptr_array_unref);
}
