#include "render/formats/pdf_finish.h"

#include <qpdf/qpdf-c.h>
#include <stdlib.h>

enum { DECIMALS = 4, RGB = 3 };

typedef struct {
    const char *start;
    size_t length;
} Token;

/* Ends at white space, but never inside a (string), whose glyph codes could spell an operator. */
static Token next_token(const char *at, const char *end)
{
    while (at < end && g_ascii_isspace(*at))
        at++;
    const char *start = at;
    for (int depth = 0; at < end && (depth > 0 || !g_ascii_isspace(*at)); at++) {
        if (*at == '\\' && at + 1 < end)
            at++;
        else
            depth += (*at == '(') - (*at == ')');
    }
    return (Token){start, (size_t)(at - start)};
}

static bool same_token(Token a, Token b)
{
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

/* Rewrites "x x x rg" as "x g", and likewise RG. A press would print RGB black in four inks. */
static GString *neutral_greys(const char *content, size_t size)
{
    GString *result = g_string_sized_new(size);
    const char *end = content + size, *copied = content;
    Token before[RGB] = {{content, 0}, {content, 0}, {content, 0}};
    for (Token token = next_token(content, end); token.length > 0;
         token = next_token(token.start + token.length, end)) {
        bool fill = same_token(token, (Token){"rg", 2});
        if ((fill || same_token(token, (Token){"RG", 2})) && same_token(before[0], before[1]) &&
            same_token(before[1], before[2])) {
            g_string_append_len(result, copied, before[1].start - copied);
            g_string_append_c(result, fill ? 'g' : 'G');
            copied = token.start + token.length;
        }
        before[0] = before[1];
        before[1] = before[2];
        before[2] = token;
    }
    return g_string_append_len(result, copied, end - copied);
}

/* The painters use no groups and no recordings, so a page's own stream holds all its colours. */
static void mend_colours(qpdf_data pdf, qpdf_oh page)
{
    unsigned char *content = NULL;
    size_t size = 0;
    qpdf_oh_get_page_content_data(pdf, page, &content, &size);
    if (content) {
        g_autoptr(GString) mended = neutral_greys((const char *)content, size);
        qpdf_oh none = qpdf_oh_new_null(pdf);
        qpdf_oh_replace_stream_data(pdf, qpdf_oh_get_key(pdf, page, "/Contents"),
                                    (unsigned char *)mended->str, mended->len, none, none);
    }
    free(content);
    qpdf_oh_remove_key(pdf, page, "/Group");
}

/* PDF measures up from the foot of the page. */
static qpdf_oh new_rect(qpdf_data pdf, const Page *page, Rect rect)
{
    double top = page->size.height - rect.y;
    double sides[] = {rect.x, top - rect.height, rect.x + rect.width, top};
    qpdf_oh array = qpdf_oh_new_array(pdf);
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        qpdf_oh_append_item(pdf, array, qpdf_oh_new_real_from_double(pdf, sides[i], DECIMALS));
    return array;
}

static void add_press_boxes(qpdf_data pdf, qpdf_oh object, const Page *page)
{
    Rect sheet = {0, 0, page->size.width, page->size.height};
    qpdf_oh_replace_key(pdf, object, "/MediaBox", new_rect(pdf, page, sheet));
    qpdf_oh_replace_key(pdf, object, "/BleedBox", new_rect(pdf, page, sheet));
    qpdf_oh_replace_key(pdf, object, "/TrimBox",
                        new_rect(pdf, page, rect_shrunk(sheet, page->bleed)));
}

/* The top of a page, at whatever zoom the reader has. */
static qpdf_oh new_destination(qpdf_data pdf, size_t index)
{
    qpdf_oh destination = qpdf_oh_parse(pdf, "[/XYZ null null null]");
    qpdf_oh_insert_item(pdf, destination, 0, qpdf_get_page_n(pdf, index));
    qpdf_oh_set_array_item(
        pdf, destination, 3,
        qpdf_oh_get_array_item(pdf, qpdf_oh_get_key(pdf, qpdf_get_page_n(pdf, index), "/MediaBox"),
                               3));
    return destination;
}

static void add_links(qpdf_data pdf, qpdf_oh object, const Page *page, guint page_count)
{
    qpdf_oh links = qpdf_oh_new_array(pdf);
    for (guint i = 0; i < page->boxes->len; i++) {
        const Box *box = &g_array_index(page->boxes, Box, i);
        if (box->kind != BOX_LINK || (guint)box->target >= page_count)
            continue;
        cairo_matrix_t matrix = box_matrix(box);
        qpdf_oh link = qpdf_oh_parse(pdf, "<< /Type /Annot /Subtype /Link /Border [0 0 0] >>");
        qpdf_oh_replace_key(pdf, link, "/Rect",
                            new_rect(pdf, page, rect_transformed(box->rect, &matrix)));
        qpdf_oh_replace_key(pdf, link, "/Dest", new_destination(pdf, (size_t)box->target));
        qpdf_oh_append_item(pdf, links, qpdf_make_indirect_object(pdf, link));
    }
    if (qpdf_oh_get_array_n_items(pdf, links) > 0)
        qpdf_oh_replace_key(pdf, object, "/Annots", links);
}

static void add_bookmarks(qpdf_data pdf, const FileRequest *request)
{
    qpdf_oh outlines = qpdf_make_indirect_object(pdf, qpdf_oh_parse(pdf, "<< /Type /Outlines >>"));
    qpdf_oh last = outlines;
    int count = 0;
    for (guint i = 0; i < request->file->count; i++) {
        const char *title = request_page(request, i)->bookmark;
        if (!title)
            continue;
        qpdf_oh item = qpdf_make_indirect_object(pdf, qpdf_oh_new_dictionary(pdf));
        qpdf_oh_replace_key(pdf, item, "/Title", qpdf_oh_new_unicode_string(pdf, title));
        qpdf_oh_replace_key(pdf, item, "/Parent", outlines);
        qpdf_oh_replace_key(pdf, item, "/Dest", new_destination(pdf, i));
        qpdf_oh_replace_key(pdf, last, count > 0 ? "/Next" : "/First", item);
        if (count++ > 0)
            qpdf_oh_replace_key(pdf, item, "/Prev", last);
        last = item;
    }
    if (count == 0)
        return;
    qpdf_oh_replace_key(pdf, outlines, "/Last", last);
    qpdf_oh_replace_key(pdf, outlines, "/Count", qpdf_oh_new_integer(pdf, count));
    qpdf_oh_replace_key(pdf, qpdf_get_root(pdf), "/Outlines", outlines);
}

static void add_metadata(qpdf_data pdf, const Spec *spec)
{
    const char *entries[][2] = {
        {"/Title", spec->book.title},
        {"/Author", spec->book.author},
        {"/Creator", "suguru " SUGURU_VERSION},
    };
    qpdf_oh info = qpdf_make_indirect_object(pdf, qpdf_oh_new_dictionary(pdf));
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++)
        if (entries[i][1])
            qpdf_oh_replace_key(pdf, info, entries[i][0],
                                qpdf_oh_new_unicode_string(pdf, entries[i][1]));
    qpdf_oh_replace_key(pdf, qpdf_get_trailer(pdf), "/Info", info);
}

static bool edit(qpdf_data pdf, const FileRequest *request, Error *error)
{
    const PlannedFile *file = request->file;
    bool press = file->document->press;
    for (guint i = 0; i < file->count; i++) {
        if (!request_stands(request, error))
            return false;
        qpdf_oh page = qpdf_get_page_n(pdf, i);
        mend_colours(pdf, page);
        if (press)
            add_press_boxes(pdf, page, request_page(request, i));
        else if (file->whole)
            add_links(pdf, page, request_page(request, i), file->count);
        qpdf_oh_release_all(pdf);
    }
    qpdf_oh_remove_key(pdf, qpdf_get_trailer(pdf), "/Info");
    if (!press)
        add_metadata(pdf, request->tools->spec);
    if (!press && file->whole)
        add_bookmarks(pdf, request);
    return true;
}

static bool is_sound(qpdf_data pdf, Error *error)
{
    qpdf_error failure = qpdf_has_error(pdf) ? qpdf_get_error(pdf) : qpdf_next_warning(pdf);
    return !failure || error_set(error, "%s", qpdf_get_error_message_detail(pdf, failure));
}

static bool rewrite(qpdf_data pdf, const GString *draft, const FileRequest *request, Error *error)
{
    qpdf_silence_errors(pdf);
    qpdf_set_suppress_warnings(pdf, QPDF_TRUE);
    qpdf_read_memory(pdf, "the draft", draft->str, draft->len, NULL);
    if (!is_sound(pdf, error) || !edit(pdf, request, error))
        return false;
    qpdf_init_write_memory(pdf);
    if (!is_sound(pdf, error))
        return false;
    qpdf_set_deterministic_ID(pdf, QPDF_TRUE);
    qpdf_write(pdf);
    return is_sound(pdf, error);
}

GBytes *pdf_finish(const GString *draft, const FileRequest *request, Error *error)
{
    qpdf_data pdf = qpdf_init();
    GBytes *file = rewrite(pdf, draft, request, error)
                       ? g_bytes_new(qpdf_get_buffer(pdf), qpdf_get_buffer_length(pdf))
                       : NULL;
    qpdf_cleanup(&pdf);
    return file;
}
