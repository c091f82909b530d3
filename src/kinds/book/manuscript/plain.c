/* Reads words that were typed with no thought of markup. */
#include <string.h>

#include "base/words.h"
#include "kinds/book/manuscript/manuscript.h"

/* A line of about this many characters was broken by an editor, not by the author. */
enum { WRAPPED_LEAST = 50, WRAPPED_MOST = 120 };

enum { SUBHEADING_RANK = 2 };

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
            bool joined = previous >= WRAPPED_LEAST && !words_item_mark(line);
            if (paragraph->len > 0)
                g_string_append_c(paragraph, joined ? ' ' : '\n');
            g_string_append(paragraph, line);
        }
        previous = g_utf8_strlen(line, -1);
    }
    add(manuscript, &here, 0, paragraph->str);
}
