#include "cli/puzzles/pick.h"

#include "base/words.h"
#include "spec/values/value.h"
#include "supply/tables/dated_rows.h"
#include "supply/tables/puzzle_file.h"

enum { IDS_LISTED = 8, IDS_BEFORE_GAP = 3 };

static const Origin FLAG = {.file = "--id"};

/* Rows without their puzzles, as grading them all would take long. */
static bool note_id(void *rows, const ReadPuzzle *found)
{
    Stored *row = g_new(Stored, 1);
    guint number = ((GPtrArray *)rows)->len + 1;
    *row = (Stored){.origin = found->origin,
                    .id = *found->id ? g_strdup(found->id) : g_strdup_printf("%u", number),
                    .chapter = g_strdup(found->chapter),
                    .date = g_strdup(found->date)};
    g_ptr_array_add(rows, row);
    return true;
}

/* The day of each row, for the caller to unref. It stops short where the dates are in doubt. */
static GArray *days_of(const GPtrArray *rows)
{
    GArray *days = g_array_new(FALSE, FALSE, sizeof(unsigned));
    g_autoptr(Report) unheard = report_new();
    dated_rows_read(rows, days, unheard);
    return days;
}

/* Those of a sheet or a month, if `id` names one; otherwise all. The caller frees the text. */
static char *list_ids(const GPtrArray *rows, const char *id)
{
    g_autofree char *start = g_strconcat(id, "-", NULL);
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    for (guint i = 0; i < rows->len; i++)
        if (g_ascii_strncasecmp(stored_at(rows, i)->id, start, strlen(start)) == 0)
            g_ptr_array_add(ids, stored_at(rows, i)->id);
    for (guint i = 0, any = ids->len; !any && i < rows->len; i++)
        g_ptr_array_add(ids, stored_at(rows, i)->id);
    if (ids->len > IDS_LISTED) {
        g_ptr_array_remove_range(ids, IDS_BEFORE_GAP, ids->len - IDS_BEFORE_GAP - 2);
        ids->pdata[IDS_BEFORE_GAP] = "...";
    }
    g_ptr_array_add(ids, NULL);
    return words_list((const char *const *)ids->pdata);
}

bool pick_puzzle(const FileSource *files, char **paths, const char *id, size_t *index,
                 Report *report)
{
    g_autoptr(GPtrArray) rows = stored_list_new();
    for (char **path = paths; *path; path++)
        puzzle_file_load(files, *path, NOWHERE, note_id, rows, report);
    if (!rows->len)
        return false;
    g_autofree char *wanted = words_trim(g_utf8_make_valid(id, -1));
    unsigned day = 0;
    g_autoptr(GArray) days = value_read_date(wanted, &day, NULL) ? days_of(rows) : NULL;
    const Stored *found = NULL;
    for (guint i = 0; i < rows->len; i++) {
        const Stored *row = stored_at(rows, i);
        bool is_on_day = days && i < days->len && g_array_index(days, unsigned, i) == day &&
                         !dated_row_position(row);
        if (!is_on_day && g_ascii_strcasecmp(row->id, wanted) != 0)
            continue;
        if (found)
            return report_error(report, FLAG,
                                "%s is the id at both %s:%d and %s:%d; give a table that has it "
                                "once",
                                wanted, found->origin.file, found->origin.line, row->origin.file,
                                row->origin.line);
        found = row;
        *index = i;
    }
    g_autofree char *ids = found ? NULL : list_ids(rows, wanted);
    return found || report_error(report, FLAG, "no puzzle has the id \"%s\"; use %s", wanted, ids);
}
