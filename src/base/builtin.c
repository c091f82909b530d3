#include "base/builtin.h"

#include <string.h>

#include "base/words.h"

const BuiltinFile *builtin_file(const char *path)
{
    for (const BuiltinFile *file = builtin_files; file->path; file++)
        if (g_str_equal(file->path, path))
            return file;
    return NULL;
}

const char *builtin_text(const char *path)
{
    const BuiltinFile *file = builtin_file(path);
    return file ? file->text : NULL;
}

char **builtin_names(const char *folder)
{
    g_autofree char *prefix =
        g_str_has_suffix(folder, "/") ? g_strdup(folder) : g_strconcat(folder, "/", NULL);
    GPtrArray *names = g_ptr_array_new();
    for (const BuiltinFile *file = builtin_files; file->path; file++) {
        if (!g_str_has_prefix(file->path, prefix))
            continue;
        const char *rest = file->path + strlen(prefix);
        g_autofree char *name = g_strndup(rest, strcspn(rest, "./"));
        if (*name && !g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
            g_ptr_array_add(names, g_steal_pointer(&name));
    }
    g_ptr_array_add(names, NULL);
    return (char **)g_ptr_array_free(names, FALSE);
}

const BuiltinFile *builtin_find(const char *folder, const char *name)
{
    g_auto(GStrv) names = builtin_names(folder);
    int index = words_find(name, (const char *const *)names);
    if (index < 0)
        return NULL;
    g_autofree char *stem = g_strconcat(folder, "/", names[index], NULL);
    for (const BuiltinFile *file = builtin_files; file->path; file++)
        if (g_str_has_prefix(file->path, stem) && strchr("./", file->path[strlen(stem)]))
            return file;
    return NULL;
}

char *builtin_summary(const BuiltinFile *file)
{
    const char *text = file->text + strspn(file->text, "#; ");
    return g_strndup(text, strcspn(text, "\n"));
}

Error builtin_refusal(const char *folder, const char *what, const char *name)
{
    g_auto(GStrv) names = builtin_names(folder);
    const char *nearest = words_nearest(name, (const char *const *)names);
    g_autofree char *list = g_strjoinv(", ", names);
    Error error;
    if (nearest)
        error_set(&error, "there is no %s \"%.80s\"; did you mean \"%s\"?", what, name, nearest);
    else
        error_set(&error, "there is no %s \"%.80s\"; use %s, or the name of a file with its ending",
                  what, name, list);
    return error;
}
