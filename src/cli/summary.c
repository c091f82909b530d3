#include "cli/summary.h"

#include "cli/output/record.h"
#include "render/formats/format.h"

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

static void describe_pdf(GString *text, const Document *document)
{
    guint pages = document->pages->len;
    Size size = ((const Page *)document->pages->pdata[0])->size;
    g_string_append_printf(text, "         %-*s %u %s of %.4g x %.4g mm\n", NAME_WIDTH,
                           document->name, pages, pages == 1 ? "page" : "pages", size.width / MM,
                           size.height / MM);
}

static void describe_single_files(GString *text, const Spec *spec, const Document *document)
{
    static const struct {
        unsigned format;
        const char *ending;
    } endings[] = {
        {FORMAT_PDF, "pdf"}, {FORMAT_PNG, "png"}, {FORMAT_EPS, "eps"}, {FORMAT_SVG, "svg"}};
    const char *first = NULL;
    unsigned count = 0;
    for (guint i = 0; i < document->pages->len; i++) {
        const Page *page = document->pages->pdata[i];
        first = first ? first : page->name;
        count += page->name != NULL;
    }
    for (size_t i = 0; first && i < G_N_ELEMENTS(endings); i++) {
        if (formats_of_pages(spec, document) & endings[i].format) {
            g_autofree char *name = g_strdup_printf("%s.%s", first, endings[i].ending);
            g_autofree char *line =
                g_strdup_printf("%-*s and %u more", NAME_WIDTH, name, count - 1);
            g_string_append_printf(text, "         %s\n", count > 1 ? line : name);
        }
    }
}

char *summary_text(const Spec *spec, const Places *places, const Plan *plan, const char *folder,
                   bool seed_is_drawn)
{
    GString *text = g_string_new(NULL);
    describe_puzzles(text, places);
    if (places->sheets->len)
        g_string_append_printf(text, "Pupils   %u\n", places->sheets->len);
    g_string_append_printf(text, "Files    in %s\n", folder);
    for (guint i = 0; i < plan->documents->len; i++) {
        const Document *document = plan->documents->pdata[i];
        if (document->name && document->pages->len)
            describe_pdf(text, document);
        describe_single_files(text, spec, document);
    }
    if (spec->output.formats & FORMAT_HTML)
        g_string_append(text, "         play.html\n");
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
