#include "cli/summary.h"

#include "cli/output/record.h"

enum { NAME_WIDTH = sizeof "2027-01-04-answer.pdf" };

static void describe_puzzles(GString *text, const JobSummary *summary)
{
    g_string_append_printf(text, "Puzzles  %u", summary->puzzles);
    const char *separator = ": ";
    for (Level level = LEVEL_EASY; level <= LEVEL_BEYOND; level++) {
        if (summary->by_level[level]) {
            g_string_append_printf(text, "%s%u %s", separator, summary->by_level[level],
                                   level_name(level));
            separator = ", ";
        }
    }
    g_string_append_c(text, '\n');
}

static void describe_files(GString *text, const JobFiles *files)
{
    if (files->pages > 0)
        g_string_append_printf(text, "         %-*s %u %s of %.4g x %.4g mm\n", NAME_WIDTH,
                               files->name, files->pages, files->pages == 1 ? "page" : "pages",
                               files->size.width / MM, files->size.height / MM);
    else if (files->count > 1)
        g_string_append_printf(text, "         %-*s and %u more\n", NAME_WIDTH, files->name,
                               files->count - 1);
    else
        g_string_append_printf(text, "         %s\n", files->name);
}

char *summary_text(const JobSummary *summary, const char *folder)
{
    GString *text = g_string_new(NULL);
    describe_puzzles(text, summary);
    if (summary->tally_label)
        g_string_append_printf(text, "%-8s %u\n", summary->tally_label, summary->tally);
    g_string_append_printf(text, "Files    in %s\n", folder);
    for (guint i = 0; i < summary->files->len; i++)
        describe_files(text, &g_array_index(summary->files, JobFiles, i));
    g_string_append_printf(text, "         %-*s keep it: it is the record of these puzzles\n",
                           NAME_WIDTH, RECORD_NAME);
    if (*summary->seed)
        g_string_append_printf(text, "Seed     %s\n", summary->seed);
    if (summary->seed_is_drawn)
        g_string_append_printf(
            text,
            "         The next build draws other puzzles, unless you put seed = %s under [book].\n",
            summary->seed);
    return g_string_free(text, FALSE);
}
