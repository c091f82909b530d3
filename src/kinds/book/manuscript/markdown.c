/* Turns cmark's tree into blocks. What a page cannot show as meant is printed as it was typed, with
 * a warning. */
#include <cmark.h>
#include <string.h>

#include "kinds/book/manuscript/manuscript.h"
#include "language/typography.h"
#include "layout/box.h"
#include "spec/key.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cmark_node, cmark_node_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cmark_iter, cmark_iter_free)

typedef struct {
    Manuscript *manuscript;
    Wording wording;
    bool keeps_lines, is_file, is_sound;
    Block next; /* what is known of the block that is being read */
    /* Its words. Where their emphasis changes, a byte holds the new one, so that it keeps its place
     * while placeholders and quotes are replaced. */
    GString *words;
    size_t link_start;
    int italics, bolds;
    bool has_picture; /* in this paragraph */
} MarkdownReader;

static void add_words(MarkdownReader *reader, const char *text)
{
    g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    for (const char *at = composed; at && *at; at++)
        g_string_append_c(reader->words, *at != '\n' && g_ascii_iscntrl(*at) ? ' ' : *at);
}

static void mark_emphasis(MarkdownReader *reader)
{
    G_STATIC_ASSERT(EMPHASIS_NONE + EMPHASIS_ITALIC + EMPHASIS_BOLD < (int)TYPOGRAPHY_MARKS_END);
    g_string_append_c(reader->words, (char)(EMPHASIS_NONE + reader->italics % 2 * EMPHASIS_ITALIC +
                                            (reader->bolds > 0) * EMPHASIS_BOLD));
}

/* Sets the block's text and emphasis from marked words, unless they are blank. */
static void part_emphasis(Block *block, const char *words)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) emphasis = g_string_new(NULL);
    char now = EMPHASIS_NONE;
    for (; *words; words++) {
        if (*words > 0 && *words < TYPOGRAPHY_MARKS_END) {
            now = *words;
        } else if (text->len > 0 || !g_ascii_isspace(*words)) {
            g_string_append_c(text, *words);
            g_string_append_c(emphasis, now);
        }
    }
    if (!*g_strchomp(text->str))
        return;
    block->text = g_strdup(text->str);
    block->emphasis = g_strndup(emphasis->str, strlen(block->text));
}

static void add_block(MarkdownReader *reader, Block block)
{
    block.origin = reader->wording.origin;
    manuscript_add(reader->manuscript, block);
    reader->next.number = NO_ITEM;
    reader->next.is_close = false;
}

static void warn_of_markup(const MarkdownReader *reader, const char *text)
{
    const Wording *wording = &reader->wording;
    if (strstr(text, "!["))
        report_warning(wording->report, wording->origin,
                       "this is printed as it stands, and not as a picture; write "
                       "![](name.jpg), or ![](<my name.jpg>) if the name has spaces");
    if (strstr(text, "|--") || strstr(text, "| --") || strstr(text, "--|") || strstr(text, "-- |"))
        report_warning(wording->report, wording->origin,
                       "a table is printed as it stands, bars and all; use a list, or a picture");
}

/* Whether there were any. */
static bool end_words(MarkdownReader *reader)
{
    warn_of_markup(reader, reader->words->str);
    g_autofree char *words = wording_apply(&reader->wording, reader->words->str);
    Block block = reader->next;
    block.kind = block.rank ? BLOCK_HEADING : BLOCK_PARAGRAPH;
    part_emphasis(&block, words);
    if (block.text)
        add_block(reader, block);
    g_string_truncate(reader->words, 0);
    reader->link_start = 0;
    mark_emphasis(reader);
    return block.text != NULL;
}

static void add_picture(MarkdownReader *reader, cmark_node *node)
{
    const char *url = cmark_node_get_url(node), *caption = cmark_node_get_title(node);
    bool is_beside = !end_words(reader) && reader->has_picture;
    if (!*url || strstr(url, "://") || g_str_has_prefix(url, "data:")) {
        reader->is_sound = report_error(reader->wording.report, reader->wording.origin,
                                        "\"%.80s\" is not a file; save the picture beside these "
                                        "words, and write its name: ![](name.jpg)",
                                        url);
        return;
    }
    g_autofree char *name = g_uri_unescape_string(url, NULL);
    g_autofree char *folder = g_path_get_dirname(reader->wording.origin.file);
    Block block = reader->next;
    block.kind = BLOCK_PICTURE;
    block.rank = 0;
    block.is_close = is_beside;
    value_read(&(Key){.type = VALUE_PATH}, name ? name : url, folder, &block.path, NULL);
    block.text = *caption ? wording_apply(&reader->wording, caption) : NULL;
    add_block(reader, block);
    reader->has_picture = true;
}

/* Paper cannot be clicked, so the address follows, unless the words are the address. */
static void end_link(MarkdownReader *reader, const char *url)
{
    static const char *const STARTS[] = {"mailto:", "https://", "http://"};
    for (size_t i = 0; i < G_N_ELEMENTS(STARTS); i++)
        url += g_str_has_prefix(url, STARTS[i]) ? strlen(STARTS[i]) : 0;
    g_autofree char *address = g_strndup(url, strlen(url) - g_str_has_suffix(url, "/"));
    const char *words = reader->words->str + reader->link_start;
    if (!*address || *address == '#' || strstr(words, address))
        return;
    g_autofree char *aside = g_strdup_printf(reader->link_start ? " (%s)" : "%s", address);
    add_words(reader, aside);
}

static void add_html(MarkdownReader *reader, const char *html)
{
    g_autofree char *tag = g_strstrip(g_ascii_strdown(html, -1));
    const char *comment_end = g_str_has_prefix(html, "<!--") ? strstr(html, "-->") : NULL;
    if (comment_end) {
        add_words(reader, comment_end + strlen("-->"));
    } else if (g_strv_contains((const char *const[]){"<br>", "<br/>", "<br />", NULL}, tag)) {
        add_words(reader, "\n");
    } else {
        report_warning(reader->wording.report, reader->wording.origin,
                       "HTML is printed as it stands; use Markdown, such as *italic* and **bold**, "
                       "or write \\< if you do mean the sign");
        add_words(reader, html);
    }
}

static void start_item(MarkdownReader *reader, cmark_node *item)
{
    cmark_node *list = cmark_node_parent(item), *previous = cmark_node_previous(item);
    bool is_numbered = cmark_node_get_list_type(list) == CMARK_ORDERED_LIST;
    int number = previous ? GPOINTER_TO_INT(cmark_node_get_user_data(previous)) + 1
                          : cmark_node_get_list_start(list);
    cmark_node_set_user_data(item, GINT_TO_POINTER(number));
    reader->next.number = is_numbered ? number : BULLET;
    reader->next.is_close = cmark_node_get_list_tight(list) && (previous || reader->next.lists > 1);
}

/* An item that is empty, or starts with a list, has a line for its mark alone. */
static void show_waiting_item(MarkdownReader *reader)
{
    if (reader->next.number != NO_ITEM)
        add_block(reader, reader->next);
}

static void read_block(MarkdownReader *reader, cmark_node *node, bool enters)
{
    Block *next = &reader->next;
    if (enters && reader->is_file)
        reader->wording.origin.line = cmark_node_get_start_line(node);
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_BLOCK_QUOTE:
        next->quotations += enters ? 1 : -1;
        break;
    case CMARK_NODE_LIST:
        show_waiting_item(reader);
        next->lists += enters ? 1 : -1;
        break;
    case CMARK_NODE_ITEM:
        if (enters)
            start_item(reader, node);
        else
            show_waiting_item(reader);
        break;
    case CMARK_NODE_THEMATIC_BREAK:
        add_block(reader, (Block){BLOCK_BREAK, .number = NO_ITEM});
        break;
    case CMARK_NODE_HTML_BLOCK:
        add_html(reader, cmark_node_get_literal(node));
        end_words(reader);
        break;
    case CMARK_NODE_CODE_BLOCK:
        add_words(reader, cmark_node_get_literal(node));
        end_words(reader);
        break;
    default:
        end_words(reader);
        next->rank = enters ? cmark_node_get_heading_level(node) : 0;
        reader->has_picture = false;
    }
}

static void read_inline(MarkdownReader *reader, cmark_node *node, bool enters)
{
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_SOFTBREAK:
        /* After <br>, the line has ended already. */
        if (!g_str_has_suffix(reader->words->str, "\n"))
            add_words(reader, reader->keeps_lines ? "\n" : " ");
        break;
    case CMARK_NODE_LINEBREAK:
        add_words(reader, "\n");
        break;
    case CMARK_NODE_HTML_INLINE:
        add_html(reader, cmark_node_get_literal(node));
        break;
    case CMARK_NODE_EMPH:
        reader->italics += enters ? 1 : -1;
        mark_emphasis(reader);
        break;
    case CMARK_NODE_STRONG:
        reader->bolds += enters ? 1 : -1;
        mark_emphasis(reader);
        break;
    case CMARK_NODE_LINK:
        if (enters)
            reader->link_start = reader->words->len;
        else
            end_link(reader, cmark_node_get_url(node));
        break;
    case CMARK_NODE_IMAGE:
        add_picture(reader, node);
        break;
    default:
        add_words(reader, cmark_node_get_literal(node));
    }
}

/* People type the bullet that they want to see, or paste it from a word processor. */
static cmark_node *parse(const char *text)
{
    g_autoptr(GRegex) bullet = g_regex_new("^( *)•\\h*+(?!•)", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *listed = g_regex_replace(bullet, text, -1, 0, "\\1- ", 0, NULL);
    return cmark_parse_document(listed, strlen(listed), CMARK_OPT_DEFAULT);
}

bool manuscript_add_markdown(Manuscript *manuscript, const Wording *wording, const char *text,
                             bool keeps_lines)
{
    g_autoptr(GString) words = g_string_new(NULL);
    MarkdownReader reader = {
        manuscript,       *wording,
        keeps_lines,      .is_file = !wording->origin.line && !wording->origin.key,
        .is_sound = true, .next.number = NO_ITEM,
        .words = words};
    g_autoptr(cmark_node) document = parse(text);
    g_autoptr(cmark_iter) walk = cmark_iter_new(document);
    for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;) {
        cmark_node *node = cmark_iter_get_node(walk);
        cmark_node_type type = cmark_node_get_type(node);
        (type <= CMARK_NODE_LAST_BLOCK ? read_block : read_inline)(&reader, node,
                                                                   event == CMARK_EVENT_ENTER);
        /* What a picture holds is for those who cannot see it. */
        if (type == CMARK_NODE_IMAGE)
            cmark_iter_reset(walk, node, CMARK_EVENT_EXIT);
    }
    return reader.is_sound;
}
