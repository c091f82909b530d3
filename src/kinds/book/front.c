/* The copyright page, the contents and the author's introduction. */
#include <math.h>
#include <string.h>

#include "kinds/book/book.h"

/* In ems. */
static const double NUMBER_WIDTH = 3, MARK_HEIGHT = 0.7, COPYRIGHT_WIDTH = 28;
static const double LEAST_PADDING = 0.5, MOST_PADDING = 1.8, DETAILS_HEIGHT = 1.6;
static const double BEFORE_SUBHEADING = 0.6, SUBHEADING_KEEPS = 6;

static const double RULE_LIGHTNESS = 0.65;

/* A line of about this many characters was broken by an editor, not by the author. */
enum { WRAPPED_LEAST = 50, WRAPPED_MOST = 120 };

static void add_notice(const Book *book, GString *text, const char *key, const char *name,
                       const char *value)
{
    if (!value)
        return;
    g_autofree char *line = language_format(book->spec->language, key, name, value, NULL);
    g_string_append_printf(text, "\n%s", line);
}

/* The caller frees it. */
static char *copyright_text(const Book *book)
{
    const BookKeys *keys = book_keys(book->spec);
    const char *holder = book->spec->book.author ? book->spec->book.author : keys->publisher;
    GString *text = g_string_new(book->spec->book.title);
    if (keys->year || holder) {
        g_autofree char *year = keys->year ? g_strdup_printf("%d ", keys->year) : g_strdup("");
        g_autofree char *owner = g_strchomp(g_strconcat(year, holder, NULL));
        add_notice(book, text, "book.copyright", "owner", owner);
    }
    g_string_append_printf(text, "\n\n%s", book_words(book, "book.rights"));
    if (keys->publisher || keys->isbn)
        g_string_append_c(text, '\n');
    add_notice(book, text, "book.published_by", "publisher", keys->publisher);
    add_notice(book, text, "book.isbn", "isbn", keys->isbn);
    return g_string_free(text, false);
}

bool book_copyright_page(Book *book)
{
    Rect area = book_area(book, book_page_count(book));
    Page *page = book_add_page(book, PAGE_BARE);
    g_autofree char *text = copyright_text(book);
    TextStyle style = book_type(book, TYPE_NOTE);
    style.align = book_type(book, TYPE_HEADING).align;
    double width = fmin(area.width, COPYRIGHT_WIDTH * book->em);
    text_shrink(book->planner, &style, text, width, area.height);
    double height = text_measure(book->planner, &style, text, width).height;
    if (height > area.height)
        return report_error(book->planner->report,
                            spec_origin(book->spec, &book_keys(book->spec)->copyright_page),
                            "the copyright notice does not fit its page; shorten the title, author "
                            "or publisher, or choose a larger page.size");
    Point at = {book_align(book, area, width), area.y + area.height - height};
    page_add_text(page, (Rect){at.x, at.y, width, height}, &style, text);
    return true;
}

static TextStyle row_style(const Book *book, const BookPart *section)
{
    bool chapter = section->kind == SECTION_CHAPTER;
    TextStyle style = theme_text(book->planner->theme, FONT_TEXT, 1.15);
    style.bold = chapter;
    return style;
}

/* A chapter's marks and puzzle numbers, in one line at the top of `frame`. */
static void chapter_details(const Book *book, Page *page, Rect frame, const Run *run)
{
    TextStyle style = book_type(book, TYPE_ASIDE);
    g_autofree char *range = book_run_range(book, run);
    TextExtent extent = text_measure(book->planner, &style, range, 0);
    double mark = MARK_HEIGHT * book->em, indent = 0;
    if (run->level != NO_LEVEL) {
        Point at = {frame.x, frame.y + extent.baseline - (extent.cap_height + mark) / 2};
        level_marks_put(book->planner, page, at, mark, run->level);
        indent = level_marks_width(mark) + mark;
    }
    text_put_line(book->planner, page, (Point){frame.x + indent, frame.y + extent.baseline},
                  frame.width - indent, &style, range);
}

static double words_width(const OldFlow *flow)
{
    return flow->room.width - NUMBER_WIDTH * flow->book->em;
}

static TextExtent row_title(const OldFlow *flow, const BookPart *section)
{
    const Book *book = flow->book;
    TextStyle style = row_style(book, section);
    return text_measure(book->planner, &style, section->title, words_width(flow));
}

static double details_height(const Book *book, const BookPart *section)
{
    return section->kind == SECTION_CHAPTER ? DETAILS_HEIGHT * book_type(book, TYPE_ASIDE).size : 0;
}

/* What a chapter's level asks of the reader; NULL if the chapter before it has just said so. */
static const char *row_note(const Book *book, guint index)
{
    const BookPart *section = &g_array_index(book->sections, BookPart, index);
    bool said = index > 0 && section[-1].kind == SECTION_CHAPTER &&
                section[-1].run.level == section->run.level;
    return section->kind == SECTION_CHAPTER && !said ? book_run_note(book, &section->run) : NULL;
}

static double note_height(const OldFlow *flow, const char *note)
{
    TextStyle style = book_type(flow->book, TYPE_NOTE);
    return note ? text_measure(flow->book->planner, &style, note, flow->room.width).height : 0;
}

static void contents_row(OldFlow *flow, guint index, double padding, const char *note)
{
    const Book *book = flow->book;
    BookPart *section = &g_array_index(book->sections, BookPart, index);
    TextStyle style = row_style(book, section), small = book_type(book, TYPE_NOTE);
    TextExtent title = row_title(flow, section);
    double width = words_width(flow), details = details_height(book, section);
    double height = title.height + details + note_height(flow, note) + 2 * padding;
    old_flow_need(flow, height);

    Rect row = {flow->room.x, flow->room.y, flow->room.width, height};
    if (index > 0 && !flow->fresh) {
        double weight = theme_line(book->planner->theme, book->em / 25);
        page_add_fill(flow->page, (Rect){row.x, row.y, row.width, weight}, GREY(RULE_LIGHTNESS));
    }
    double top = row.y + padding, below = top + title.height + details / 5;
    page_add_text(flow->page, (Rect){row.x, top, width, title.height}, &style, section->title);
    if (section->kind == SECTION_CHAPTER)
        chapter_details(book, flow->page, (Rect){row.x, below, row.width, details}, &section->run);
    if (note)
        text_put(book->planner, flow->page, (Point){row.x, below + details}, row.width, &small,
                 note);
    section->listed.page = flow->page;
    section->listed.frame = row;
    section->listed.baseline = top + title.baseline;
    old_flow_skip(flow, height);
}

/* A short list would huddle at the top of its page. It is spaced more widely, and takes the notes
 * on the levels if no chapter openers do. */
void book_contents(Book *book)
{
    OldFlow flow = old_flow_open(book, book->head, false);
    guint count = book->sections->len;
    double spare = flow.room.height, notes = 0, paddings = 2.0 * count + 1;
    for (guint i = 0; i < count; i++) {
        const BookPart *section = &g_array_index(book->sections, BookPart, i);
        spare -= row_title(&flow, section).height + details_height(book, section);
        notes += note_height(&flow, row_note(book, i));
    }
    double least = LEAST_PADDING * book->em;
    bool noted = !book_keys(book->spec)->chapter_openers && spare - notes >= paddings * least;
    double padding =
        CLAMP((noted ? spare - notes : spare) / paddings, least, MOST_PADDING * book->em);
    for (guint i = 0; i < count; i++)
        contents_row(&flow, i, padding, noted ? row_note(book, i) : NULL);
}

void book_contents_finish(const Book *book)
{
    for (guint i = 0; i < book->sections->len; i++) {
        const BookPart *section = &g_array_index(book->sections, BookPart, i);
        Page *page = section->listed.page;
        Rect row = section->listed.frame;
        if (!page)
            continue;
        book_link(book, page, row, section->page);
        if (!book_keys(book->spec)->page_numbers)
            continue;
        TextStyle style = row_style(book, section);
        style.align = ALIGN_RIGHT;
        g_autofree char *number = g_strdup_printf("%d", section->page + 1);
        text_put_line(book->planner, page, (Point){row.x, section->listed.baseline}, row.width,
                      &style, number);
    }
}

static bool is_list_item(const char *line)
{
    const char *after_number = line + strspn(line, "0123456789");
    if (after_number > line)
        return g_str_has_prefix(after_number, ". ") || g_str_has_prefix(after_number, ") ");
    return g_str_has_prefix(line, "- ") || g_str_has_prefix(line, "* ") ||
           g_str_has_prefix(line, "•");
}

static void end_paragraph(OldFlow *flow, GString *paragraph)
{
    TextStyle style = book_type(flow->book, TYPE_BODY);
    if (paragraph->len > 0)
        old_flow_paragraph(flow, &style, paragraph->str);
    g_string_truncate(paragraph, 0);
}

static void subheading(OldFlow *flow, const char *text)
{
    const Book *book = flow->book;
    TextStyle style = book_type(book, TYPE_SUBHEADING);
    old_flow_skip(flow, BEFORE_SUBHEADING * book->em);
    old_flow_need(flow, SUBHEADING_KEEPS * book->em);
    old_flow_paragraph(flow, &style, text);
}

void book_introduction(Book *book)
{
    OldFlow flow = old_flow_open(book, book->head, false);
    g_auto(GStrv) lines = g_strsplit(book->introduction, "\n", -1);
    g_autoptr(GString) paragraph = g_string_new(NULL);
    glong previous = 0;
    for (char **each = lines; *each; each++) {
        const char *line = g_strstrip(g_strdelimit(*each, "\t\f\v", ' '));
        bool heading = g_str_has_prefix(line, "# ");
        if (!*line || heading || previous > WRAPPED_MOST)
            end_paragraph(&flow, paragraph);
        if (heading) {
            subheading(&flow, line + strlen("# "));
        } else {
            bool joined = previous >= WRAPPED_LEAST && !is_list_item(line);
            if (paragraph->len > 0)
                g_string_append_c(paragraph, joined ? ' ' : '\n');
            g_string_append(paragraph, line);
        }
        previous = g_utf8_strlen(line, -1);
    }
    end_paragraph(&flow, paragraph);
}
