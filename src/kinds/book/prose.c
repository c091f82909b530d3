#include "kinds/book/prose.h"

#include <string.h>

/* In ems. */
static const double LONGEST_LINE = 42;
static const double ORNAMENT_HEIGHT = 1.4, AFTER_HEADING = 0.8;
static const double BEFORE_SUBHEADING = 0.6, SUBHEADING_KEEPS = 6;

/* A line of about this many characters was broken by an editor, not by the author. */
enum { WRAPPED_LEAST = 50, WRAPPED_MOST = 120 };

double prose_width(const Book *book)
{
    return fmin(book->body.width, LONGEST_LINE * book->em);
}

Flow *prose_open(const Book *book, const BookPart *part, double width)
{
    Flow *flow = flow_new(
        book->layout,
        (FlowRoom){.width = width, .first_height = book->body.height, .height = book->body.height});
    TextStyle style = book->style.heading;
    flow_add(flow, frame_text(book->layout, style, part->title,
                              (TextFit){width, 2 * style.size, .may_outgrow = true}));
    flow_add(flow, ornament_frame(book->planner, (Size){width, ORNAMENT_HEIGHT * book->em},
                                  style.colour));
    flow_space(flow, AFTER_HEADING * book->em);
    return flow;
}

void prose_paragraph(const Book *book, Flow *flow, TextStyle style, const char *text)
{
    if (!text || !*text)
        return;
    flow_paragraph(flow, style, text);
    flow_space(flow, PARAGRAPH_GAP * book->em);
}

static bool is_list_item(const char *line)
{
    const char *after_number = line + strspn(line, "0123456789");
    if (after_number > line)
        return g_str_has_prefix(after_number, ". ") || g_str_has_prefix(after_number, ") ");
    return g_str_has_prefix(line, "- ") || g_str_has_prefix(line, "* ") ||
           g_str_has_prefix(line, "•");
}

void prose_plain_text(const Book *book, Flow *flow, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GString) paragraph = g_string_new(NULL);
    glong previous = 0;
    for (char **each = lines; *each && !progress_is_cancelled(&book->planner->progress); each++) {
        const char *line = g_strstrip(g_strdelimit(*each, "\t\f\v", ' '));
        bool heading = g_str_has_prefix(line, "# ");
        if (!*line || heading || previous > WRAPPED_MOST) {
            prose_paragraph(book, flow, book->style.body, paragraph->str);
            g_string_truncate(paragraph, 0);
        }
        if (heading) {
            flow_space(flow, BEFORE_SUBHEADING * book->em);
            flow_keep(flow, SUBHEADING_KEEPS * book->em);
            prose_paragraph(book, flow, book->style.subheading, line + strlen("# "));
        } else {
            bool joined = previous >= WRAPPED_LEAST && !is_list_item(line);
            if (paragraph->len > 0)
                g_string_append_c(paragraph, joined ? ' ' : '\n');
            g_string_append(paragraph, line);
        }
        previous = g_utf8_strlen(line, -1);
    }
    prose_paragraph(book, flow, book->style.body, paragraph->str);
}

void prose_close(const BookPart *part, Flow *flow)
{
    Frames pages = flow_pages(flow);
    for (int i = 0; i < pages.count; i++)
        book_add_page(part, i ? HEAD_RUNNING : HEAD_NONE, pages.items[i]);
}
