#include "supply/tables/losses.h"

#include <math.h>
#include <string.h>

#include "supply/tables/puzzle_file.h"

/* Where a column of the old table is in the new, and what is lost if their cells differ. */
typedef struct {
    int index;
    unsigned loss;
} Counterpart;

static bool read_number(const char *text, double *number)
{
    g_autofree char *plain = g_strdelimit(g_strdup(text), ",", '.');
    char *end;
    *number = g_ascii_strtod(plain, &end);
    return end > plain && !*end;
}

/* A spreadsheet saves 12 as 12.0, and a solution as 4.15E+29 or as an overflow. */
static bool is_same_number(const char *old, const char *new)
{
    static const double ROUNDING = 0.005;
    double before, now;
    return read_number(new, &now) &&
           (isinf(now) || (read_number(old, &before) && fabs(before - now) <= ROUNDING * now));
}

/* One for each heading of `old`. The caller frees them. */
static Counterpart *find_counterparts(const Record *old, const Record *new, guint count)
{
    Counterpart *columns = g_new(Counterpart, count);
    for (guint i = 0; i < count; i++)
        columns[i] = (Counterpart){-1, *old->table->header[i] ? 0 : LOSS_NOTES};
    for (const char *const *name = PUZZLE_COLUMNS; *name; name++) {
        int index = table_column(old->table, *name);
        if (index >= 0 && !g_str_equal(*name, "id") && !g_str_equal(*name, "puzzle"))
            columns[index] = (Counterpart){table_column(new->table, *name), LOSS_GRADES};
    }
    for (guint i = 0; i < old->user_columns->len; i++) {
        const UserColumn *column = &g_array_index(old->user_columns, UserColumn, i);
        columns[column->index] = (Counterpart){record_user_column(new, column->key), LOSS_NOTES};
    }
    return columns;
}

static unsigned lost_cells(const RecordRow *row, const RecordRow *now, const Counterpart *columns,
                           guint count)
{
    unsigned losses = 0;
    for (guint i = 0; row->cells->fields[i]; i++) {
        Counterpart column = i < count ? columns[i] : (Counterpart){-1, LOSS_NOTES};
        const char *cell = row->cells->fields[i];
        const char *cell_now = now ? table_field(now->cells, column.index) : "";
        if (*cell && !g_str_equal(cell, cell_now) &&
            (column.loss != LOSS_GRADES || (now && !is_same_number(cell, cell_now))))
            losses |= column.loss;
    }
    return losses;
}

static unsigned lost_facts(const RecordRow *row, const RecordRow *now)
{
    if (!now)
        return LOSS_PUZZLES;
    const Stored *before = &row->stored, *after = &now->stored;
    g_autofree char *pupils = record_pupils_not_in(row, now);
    return (*before->id && g_ascii_strcasecmp(before->id, after->id) != 0 ? LOSS_IDS : 0) |
           (*pupils ? LOSS_PUPILS : 0) |
           (strstr(after->replaces, before->replaces) ? 0 : LOSS_REJECTED);
}

unsigned losses_between(const Record *old, const Record *new)
{
    if (!old->table || !new->table)
        return LOSS_DAMAGE;
    unsigned losses = old->is_damaged ? LOSS_DAMAGE : 0;
    if (old->has_title || (!old->is_damaged && old->rows->len < old->table->rows->len))
        losses |= LOSS_LINES;
    for (guint i = 0; i < old->user_columns->len; i++)
        if (record_user_column(new, g_array_index(old->user_columns, UserColumn, i).key) < 0)
            losses |= LOSS_NOTES;
    guint count = g_strv_length(old->table->header);
    Counterpart *columns = find_counterparts(old, new, count);
    for (guint i = 0; i < old->rows->len; i++) {
        const RecordRow *row = old->rows->pdata[i], *now = record_find(new, row->puzzle);
        losses |= lost_facts(row, now) | lost_cells(row, now, columns, count);
    }
    g_free(columns);
    return losses;
}
