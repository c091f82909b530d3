#include "cli/changes.h"

#include <string.h>

#include "base/words.h"
#include "cli/output/names.h"
#include "cli/output/record.h"

#define MARGIN "         "
enum { LINE_WIDTH = 80, MOST_RUNS = 12, SHORTEST_RANGE = 3 };

static void start_line(GString *text, const char *words)
{
    g_string_append_printf(text, "%s%s", text->len ? "\n" MARGIN : "Changes  ", words);
}

/* Lines break only between items, so that a name can be copied whole. */
static void append_item(GString *text, const char *item)
{
    if (text->str[text->len - 1] != ':')
        g_string_append_c(text, ',');
    const char *line = text->str + text->len;
    while (line > text->str && line[-1] != '\n')
        line--;
    bool fits = g_utf8_strlen(line, -1) + 2 + g_utf8_strlen(item, -1) <= LINE_WIDTH;
    g_string_append_printf(text, "%s%s", fits ? " " : "\n" MARGIN "  ", item);
}

static void append_ids(GString *item, const char *first, const char *last)
{
    g_string_append(item, first);
    if (!g_str_equal(first, last))
        g_string_append_printf(item, "%s%s", first[strspn(first, G_CSET_DIGITS)] ? " to " : "-",
                               last);
}

static void append_pupils(GString *item, ChangeKind kind, const Change *change)
{
    const char *old = change->old_pupils, *new = change->pupils;
    if (kind != CHANGE_MOVED && *(change->first ? new : old))
        g_string_append_printf(item, " (%s)", change->first ? new : old);
    else if (kind == CHANGE_MOVED && *old && *new)
        g_string_append_printf(item, " (was %s, now %s)", old, new);
    else if (kind == CHANGE_MOVED)
        g_string_append_printf(item, " (%s for %s)", *new ? "now also" : "no longer",
                               *new ? new : old);
}

static void append_change(GString *text, ChangeKind kind, const Change *change)
{
    g_autoptr(GString) item = g_string_new(NULL);
    if (!change->first) {
        append_ids(item, change->old_first, change->old_last);
    } else {
        if (kind != CHANGE_MOVED && change->old_first &&
            g_ascii_strcasecmp(change->old_first, change->first) != 0) {
            append_ids(item, change->old_first, change->old_last);
            g_string_append(item, change->count > 1 ? " are now " : " is now ");
        }
        append_ids(item, change->first, change->last);
    }
    append_pupils(item, kind, change);
    append_item(text, item->str);
}

static void describe_puzzles(GString *text, const Changes *changes)
{
    static const char *const LABELS[CHANGE_KIND_COUNT] = {
        [CHANGE_ADDED] = "puzzles added:",
        [CHANGE_DROPPED] = "puzzles dropped:",
        [CHANGE_REPLACED] = "puzzles replaced:",
        [CHANGE_RENUMBERED] = "puzzles renumbered:",
        [CHANGE_MOVED] = "puzzles for other pupils:",
    };
    for (ChangeKind kind = 0; kind < CHANGE_KIND_COUNT; kind++) {
        const GArray *list = changes->by_kind[kind];
        guint untold = 0;
        if (list->len)
            start_line(text, LABELS[kind]);
        for (guint i = 0; i < list->len; i++) {
            if (i < MOST_RUNS)
                append_change(text, kind, &g_array_index(list, Change, i));
            else
                untold += g_array_index(list, Change, i).count;
        }
        g_autofree char *rest = g_strdup_printf("and %u more", untold);
        if (untold)
            append_item(text, rest);
    }
    if (changes->is_partial)
        start_line(text, "the last " RECORD_NAME " is damaged, so not all puzzles can be compared");
}

/* The name without the digits of its last part, which the files of one series share. */
static char *series_of(const char *name)
{
    const char *slash = strrchr(name, '/'), *base = slash ? slash + 1 : name;
    GString *series = g_string_new_len(name, base - name);
    for (; *base; base++)
        if (!g_ascii_isdigit(*base))
            g_string_append_c(series, *base);
    return g_string_free(series, FALSE);
}

typedef struct {
    const FileChange *file;
    char *series;
} SeriesFile;

static void clear_series_file(void *file)
{
    g_free(((SeriesFile *)file)->series);
}

static int compare_files(const void *a, const void *b)
{
    const SeriesFile *first = a, *second = b;
    /* "2027-01-04.pdf" is to come before "2027-01-04-answer.pdf", and each folder by itself. */
    const char *one = strrchr(first->series, '/'), *other = strrchr(second->series, '/');
    g_autofree char *folder = g_strndup(first->series, one ? (size_t)(one - first->series) : 0);
    g_autofree char *other_folder =
        g_strndup(second->series, other ? (size_t)(other - second->series) : 0);
    int order = strcmp(folder, other_folder);
    order = order ? order : (int)strlen(first->series) - (int)strlen(second->series);
    order = order ? order : strcmp(first->series, second->series);
    return order ? order : words_compare(first->file->name, second->file->name);
}

/* A range stands for every file of its series between its ends, so the list is never cut short. */
static void describe_fate(GString *text, const GArray *sorted, FileFate fate, const char *label)
{
    const SeriesFile *files = (const SeriesFile *)(void *)sorted->data;
    for (guint first = 0, end; first < sorted->len; first = end) {
        end = first + 1;
        if (files[first].file->fate != fate)
            continue;
        while (end < sorted->len && files[end].file->fate == fate &&
               g_str_equal(files[end].series, files[first].series))
            end++;
        if (label)
            start_line(text, g_steal_pointer(&label));
        end = end - first < SHORTEST_RANGE ? first + 1 : end;
        g_autofree char *range = g_strdup_printf("%s to %s (%u files)", files[first].file->name,
                                                 files[end - 1].file->name, end - first);
        append_item(text, end - first > 1 ? range : files[first].file->name);
    }
}

static void describe_files(GString *text, const GArray *files)
{
    g_autoptr(GArray) sorted = g_array_new(FALSE, FALSE, sizeof(SeriesFile));
    g_array_set_clear_func(sorted, clear_series_file);
    for (guint i = 0; i < files->len; i++) {
        const FileChange *file = &g_array_index(files, FileChange, i);
        SeriesFile entry = {file, series_of(file->name)};
        g_array_append_val(sorted, entry);
    }
    g_array_sort(sorted, compare_files);
    describe_fate(text, sorted, FILE_CHANGED, "files to send again:");
    describe_fate(text, sorted, FILE_NEW, "new files:");
    describe_fate(text, sorted, FILE_GONE, "files no longer made:");
}

static bool has_changed_file(const GArray *files)
{
    for (guint i = 0; i < files->len; i++)
        if (g_array_index(files, FileChange, i).fate != FILE_SAME)
            return true;
    return false;
}

char *changes_text(const Changes *puzzles, const GArray *files)
{
    GString *text = g_string_new(NULL);
    if (puzzles)
        describe_puzzles(text, puzzles);
    else if (files)
        start_line(text, "the last " RECORD_NAME " is gone, so the puzzles cannot be compared");
    if (puzzles && !text->len)
        start_line(text, !files                    ? "no puzzle would change"
                         : has_changed_file(files) ? "the puzzles are the same"
                                                   : "nothing changed since the last build");
    if (files)
        describe_files(text, files);
    if (text->len)
        g_string_append_c(text, '\n');
    return g_string_free(text, FALSE);
}
