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
    const char *name = files->name + (files->edition ? strlen(files->edition) + strlen("/") : 0);
    if (files->pages > 0)
        g_string_append_printf(text, "         %-*s %u %s of %.4g x %.4g mm%s\n", NAME_WIDTH, name,
                               files->pages, files->pages == 1 ? "page" : "pages",
                               files->size.width / MM, files->size.height / MM,
                               files->has_bleed ? ", with bleed" : "");
    else if (files->count > 1)
        g_string_append_printf(text, "         %-*s and %u more\n", NAME_WIDTH, name,
                               files->count - 1);
    else
        g_string_append_printf(text, "         %s\n", name);
    g_auto(GStrv) lines = g_strsplit(files->advice ? files->advice : "", "\n", -1);
    for (char **line = lines; *line; line++)
        g_string_append_printf(text, "           %s%s\n", line == lines ? "" : "  ", *line);
}

static void describe_upload(GString *text, const JobFiles *files)
{
    g_auto(GStrv) lines = g_strsplit(files->upload ? files->upload : "", "\n", -1);
    for (char **line = lines; *line; line++)
        if (line == lines)
            g_string_append_printf(text, "Upload   %s %s\n", files->name, *line);
        else
            g_string_append_printf(text, "         %s\n", *line);
}

/* The files of the main output, or else those of the editions, each edition under its name. */
static void describe_outputs(GString *text, const GArray *all, const char *folder, bool of_editions)
{
    const char *edition = NULL;
    for (guint i = 0; i < all->len; i++) {
        const JobFiles *files = &g_array_index(all, JobFiles, i);
        if ((files->edition != NULL) != of_editions)
            continue;
        if (files->edition != edition)
            g_string_append_printf(text, "Edition  in %s%s%s\n", folder,
                                   g_str_has_suffix(folder, "/") ? "" : "/", files->edition);
        edition = files->edition;
        describe_files(text, files);
    }
}

/* Its puzzles are mere samples, so neither they nor their seed are told. */
static char *game_text(const JobSummary *summary, const char *folder)
{
    GString *text = g_string_new("Game     fresh puzzles");
    const char *separator = ": ";
    for (Level level = LEVEL_EASY; level <= LEVEL_MASTER; level++) {
        if (summary->by_level[level]) {
            g_string_append_printf(text, "%s%s", separator, level_name(level));
            separator = ", ";
        }
    }
    g_string_append_printf(text, "\nFiles    in %s\n", folder);
    describe_outputs(text, summary->files, folder, false);
    describe_outputs(text, summary->files, folder, true);
    return g_string_free(text, FALSE);
}

char *summary_text(const JobSummary *summary, const char *folder)
{
    if (summary->is_game)
        return game_text(summary, folder);
    GString *text = g_string_new(NULL);
    describe_puzzles(text, summary);
    if (summary->tally_label)
        g_string_append_printf(text, "%-8s %u\n", summary->tally_label, summary->tally);
    g_auto(GStrv) notes = g_strsplit(summary->tally_notes ? summary->tally_notes : "", "\n", -1);
    for (char **line = notes; *line && **line; line++)
        g_string_append_printf(text, "         %s\n", *line);
    g_string_append_printf(text, "Files    in %s\n", folder);
    describe_outputs(text, summary->files, folder, false);
    g_string_append_printf(text, "         %-*s keep it: it is the record of these puzzles\n",
                           NAME_WIDTH, RECORD_NAME);
    describe_outputs(text, summary->files, folder, true);
    for (guint i = 0; i < summary->files->len; i++)
        describe_upload(text, &g_array_index(summary->files, JobFiles, i));
    if (*summary->seed)
        g_string_append_printf(text, "Seed     %s\n", summary->seed);
    if (summary->seed_is_drawn)
        g_string_append_printf(
            text,
            "         The next build draws other puzzles, unless you put seed = %s under [book].\n",
            summary->seed);
    return g_string_free(text, FALSE);
}
