#include "kinds/book/manuscript/load.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/words.h"

Manuscript *manuscript_read(Layout *layout, const Wording *wording, const char *text,
                            ManuscriptSyntax syntax)
{
    Manuscript *manuscript = layout_own(layout, manuscript_new(), (GDestroyNotify)manuscript_free);
    /* On a Mac, the key that is held for # turns the next space into a no-break one. */
    g_autoptr(GString) words = g_string_new(text);
    g_string_replace(words, "#\u00a0", "# ", 0);
    if (syntax == READ_PLAIN)
        manuscript_add_plain(manuscript, wording, words->str);
    else if (!manuscript_add_markdown(manuscript, wording, words->str,
                                      syntax == READ_MARKDOWN_LINES))
        return NULL;
    return manuscript;
}

static Manuscript *read_with_pictures(Layout *layout, const Wording *wording, const char *text,
                                      ManuscriptSyntax syntax)
{
    Manuscript *manuscript = manuscript_read(layout, wording, text, syntax);
    bool are_found = true;
    for (guint i = 0; manuscript && i < manuscript->blocks->len; i++) {
        const Block *block = manuscript_block(manuscript, i);
        if (block->path)
            are_found &=
                picture_size(layout, block->path, block->origin, wording->report).width > 0;
    }
    return are_found ? manuscript : NULL;
}

Manuscript *manuscript_of_text(const Book *book, char *const *text, guint count)
{
    Wording wording = planner_wording(book->planner, spec_origin(book->spec, text));
    wording.count = count;
    return read_with_pictures(book->layout, &wording, *text, READ_MARKDOWN_LINES);
}

static ManuscriptSyntax syntax_of(const char *path, bool keeps_lines)
{
    if (!words_same(file_ending(path), "md") && !words_same(file_ending(path), "markdown"))
        return READ_PLAIN;
    return keeps_lines ? READ_MARKDOWN_LINES : READ_MARKDOWN;
}

Manuscript *manuscript_of_file(const Book *book, char *const *path, bool keeps_lines)
{
    Report *report = book->planner->report;
    Origin asked = spec_origin(book->spec, path);
    g_autofree char *text =
        text_load(book->spec->files, *path, LIMIT_SETTINGS_BYTES, asked, report);
    if (!text)
        return NULL;
    Wording wording = planner_wording(book->planner, (Origin){.file = *path});
    Manuscript *manuscript =
        read_with_pictures(book->layout, &wording, text, syntax_of(*path, keeps_lines));
    if (!manuscript || manuscript->blocks->len > 0)
        return manuscript;
    report_error(report, asked, "%s is empty; write your words in it, or remove this line", *path);
    return NULL;
}
