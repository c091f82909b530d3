/* Reads words that were typed with no thought of markup. */
#include <string.h>

#include "kinds/book/manuscript/manuscript.h"

/* A line of about this many characters was broken by an editor, not by the author. */
enum { WRAPPED_LEAST = 50, WRAPPED_MOST = 120 };

enum { SUBHEADING_RANK = 2 };

static bool is_list_item(const char *line)
{
    const char *after_number = line + strspn(line, G_CSET_DIGITS);
    if (after_number > line)
        return g_str_has_prefix(after_number, ". ") || g_str_has_prefix(after_number, ") ");
    return g_str_has_prefix(line, "- ") || g_str_has_prefix(line, "* ") ||
           g_str_has_prefix(line, "•");
}

static void add(Manuscript *manuscript, const Wording *wording, int rank, const char *text)
{
    if (*text)
        manuscript_add(manuscript,
                       (Block){rank ? BLOCK_HEADING : BLOCK_PARAGRAPH, wording->origin,
                               wording_apply(wording, text), .rank = rank, .number = NO_ITEM});
}

void manuscript_add_plain(Manuscript *manuscript, const Wording *wording, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GString) paragraph = g_string_new(NULL);
    Wording here = *wording;
    glong previous = 0;
    for (int i = 0; lines[i]; i++) {
        const char *line = g_strstrip(g_strdelimit(lines[i], "\t\f\v", ' '));
        bool heading = g_str_has_prefix(line, "# ");
        if (!*line || heading || previous > WRAPPED_MOST) {
            add(manuscript, &here, 0, paragraph->str);
            g_string_truncate(paragraph, 0);
        }
        if (paragraph->len == 0)
            here.origin.line = i + 1;
        if (heading) {
            add(manuscript, &here, SUBHEADING_RANK, line + strlen("# "));
        } else {
            bool joined = previous >= WRAPPED_LEAST && !is_list_item(line);
            if (paragraph->len > 0)
                g_string_append_c(paragraph, joined ? ' ' : '\n');
            g_string_append(paragraph, line);
        }
        previous = g_utf8_strlen(line, -1);
    }
    add(manuscript, &here, 0, paragraph->str);
}
