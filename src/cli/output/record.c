#include "cli/output/record.h"

#include <string.h>

#include "cli/output/names.h"
#include "supply/tables/changes.h"

static const struct {
    Loss loss;
    const char *words;
} REASONS[] = {
    {LOSS_DAMAGE, "text that cannot be read as puzzles"},
    {LOSS_PUZZLES, "puzzles that the new one lacks"},
    {LOSS_IDS, "other ids for the same puzzles"},
    {LOSS_PUPILS, "other pupils for the same puzzles"},
    {LOSS_REJECTED, "a list of puzzles that were turned down"},
    {LOSS_GRADES, "other grades or solutions"},
    {LOSS_NOTES, "notes that have no place in the new one"},
    {LOSS_LINES, "a title or other lines of your own"},
};

bool record_put(Output *output, const char *table, unsigned losses, const char *path,
                const char *checksum)
{
    g_autoptr(GString) why = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(REASONS); i++)
        if (losses & REASONS[i].loss)
            g_string_append_printf(why, "%s%s", why->len ? ", and " : "had ", REASONS[i].words);
    g_autofree char *now = names_file_checksum(path);
    if (g_strcmp0(now, checksum) != 0)
        g_string_assign(why, "was changed while this build ran");
    return output_put_for_good(output, RECORD_NAME, table, strlen(table),
                               why->len ? why->str : NULL);
}
