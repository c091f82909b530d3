#include "cli/summary.h"

#include "cli/output/record.h"
#include "render/files.h"

enum { NAME_WIDTH = sizeof "2027-01-04-answer.pdf" };

static void describe_puzzles(GString *text, const Places *places)
{
    unsigned counts[LEVEL_BEYOND + 1] = {0};
    for (guint i = 0; i < places->list->len; i++)
        counts[((const Place *)places->list->pdata[i])->graded.grade.level]++;
    g_string_append_printf(text, "Puzzles  %u", places->list->len);
    const char *separator = ": ";
    for (Level level = LEVEL_EASY; level <= LEVEL_BEYOND; level++) {
        if (counts[level]) {
            g_string_append_printf(text, "%s%u %s", separator, counts[level], level_name(level));
            separator = ", ";
        }
    }
    g_string_append_c(text, '\n');
}

static void describe_files(GString *text, const GArray *files)
{
    for (guint i = 0, end = 0; i < files->len; i = end) {
        const PlannedFile *all = (const PlannedFile *)files->data, *file = &all[i];
        while (++end < files->len && !file->whole && all[end].document == file->document &&
               all[end].format == file->format)
            continue;
        if (file->whole) {
            Size size = ((const Page *)file->document->pages->pdata[0])->size;
            g_string_append_printf(text, "         %-*s %u %s of %.4g x %.4g mm\n", NAME_WIDTH,
                                   file->name, file->count, file->count == 1 ? "page" : "pages",
                                   size.width / MM, size.height / MM);
        } else if (end - i > 1) {
            g_string_append_printf(text, "         %-*s and %u more\n", NAME_WIDTH, file->name,
                                   end - i - 1);
        } else {
            g_string_append_printf(text, "         %s\n", file->name);
        }
    }
}

char *summary_text(const Spec *spec, const Places *places, const Plan *plan, const char *folder,
                   bool seed_is_drawn)
{
    GString *text = g_string_new(NULL);
    describe_puzzles(text, places);
    if (places->tally.label)
        g_string_append_printf(text, "%-8s %u\n", places->tally.label, places->tally.count);
    g_string_append_printf(text, "Files    in %s\n", folder);
    g_autoptr(GArray) files = files_list(spec, plan);
    describe_files(text, files);
    g_string_append_printf(text, "         %-*s keep it: it is the record of these puzzles\n",
                           NAME_WIDTH, RECORD_NAME);
    if (*places->seed)
        g_string_append_printf(text, "Seed     %s\n", places->seed);
    if (seed_is_drawn)
        g_string_append_printf(
            text,
            "         The next build draws other puzzles, unless you put seed = %s under [book].\n",
            places->seed);
    return g_string_free(text, FALSE);
}
