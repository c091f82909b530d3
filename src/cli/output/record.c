#include "cli/output/record.h"

#include <string.h>

#include "base/text.h"
#include "engine/puzzle/line.h"
#include "supply/puzzle_file.h"

enum { MAX_BACKUPS = 100000 };

static char *identity(const PuzzleRecord *record)
{
    char line[LINE_SIZE];
    return g_strconcat(record->id, "\t", line_write(&record->puzzle, line), NULL);
}

static bool remember(void *set, const PuzzleRecord *record)
{
    g_hash_table_add(set, identity(record));
    return true;
}

static bool is_remembered(void *set, const PuzzleRecord *record)
{
    g_autofree char *key = identity(record);
    return g_hash_table_contains(set, key);
}

/* An old table that cannot be read counts as lost, and so is kept. */
static bool loses_nothing(const char *old, size_t size, const char *table)
{
    if (size == strlen(table) && memcmp(old, table, size) == 0)
        return true;
    g_autoptr(Report) unheard = report_new();
    g_autoptr(GHashTable) kept = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *text = text_decode(old, size, RECORD_NAME, unheard);
    return text && puzzle_file_parse(table, RECORD_NAME, remember, kept, unheard) &&
           puzzle_file_parse(text, RECORD_NAME, is_remembered, kept, unheard);
}

static bool put_backup(Output *output, const char *folder, const char *old, size_t size,
                       char **backup, Report *report)
{
    for (int number = 1; number <= MAX_BACKUPS; number++) {
        g_autofree char *name = g_strdup_printf("puzzles-backup-%d.tsv", number);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
            *backup = g_steal_pointer(&name);
            return output_put_for_good(output, *backup, old, size);
        }
    }
    return report_error(report, (Origin){.file = folder},
                        "there are %d backups of " RECORD_NAME " here; move some away",
                        MAX_BACKUPS);
}

bool record_put(Output *output, const char *folder, const char *table, char **backup,
                Report *report)
{
    g_autofree char *path = g_build_filename(folder, RECORD_NAME, NULL), *old = NULL;
    g_autoptr(GError) error = NULL;
    size_t size = 0;
    *backup = NULL;
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        if (!g_file_get_contents(path, &old, &size, &error))
            return report_error(report, (Origin){.file = path},
                                "cannot keep a backup of this table (%s); move it away, or choose "
                                "another folder with -o",
                                error->message);
        if (!loses_nothing(old, size, table) &&
            !put_backup(output, folder, old, size, backup, report))
            return false;
    }
    return output_put_for_good(output, RECORD_NAME, table, strlen(table));
}
