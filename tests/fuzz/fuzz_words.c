/* A user's own words, as Markdown and as plain text, with their placeholders and typography. */
#include "fuzz/fuzz.h"
#include "kinds/book/manuscript/manuscript.h"
#include "support/specs.h"

static void check_block(const Block *block)
{
    g_assert(!block->text || g_utf8_validate(block->text, -1, NULL));
    g_assert(!block->emphasis || (block->text && strlen(block->emphasis) == strlen(block->text)));
    g_assert((block->kind == BLOCK_PICTURE) == (block->path != NULL));
    g_assert(block->lists >= 0 && block->quotations >= 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_decode(data, size);
    if (!text)
        return 0;
    g_autoptr(Report) report = report_new();
    g_autoptr(Spec) spec = specs_read("[book]\nlanguage = fr\ntitle = \"{volume}\"\nvolume = 2\n"
                                      "[easy]\ncount = 1",
                                      "spec.ini", NULL, report);
    Wording wording = {spec, .origin.file = "words.md", .report = report};
    Manuscript *manuscript = manuscript_new();
    manuscript_add_plain(manuscript, &wording, text);
    fuzz_check_report(report, manuscript_add_markdown(manuscript, &wording, text, size % 2));
    for (guint i = 0; i < manuscript->blocks->len; i++)
        check_block(manuscript_block(manuscript, i));
    manuscript_free(manuscript);
    return 0;
}
