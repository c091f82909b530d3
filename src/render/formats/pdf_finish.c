#include "render/formats/pdf_finish.h"

#include <qpdf/qpdf-c.h>
#include <stdlib.h>

#include "render/formats/pdf_objects.h"
#include "render/formats/pdf_x.h"

/* PDF measures up from the foot of the page. */
static qpdf_oh new_rect(qpdf_data pdf, const Page *page, Rect rect)
{
    double top = page->size.height - rect.y;
    double sides[] = {rect.x, top - rect.height, rect.x + rect.width, top};
    qpdf_oh array = qpdf_oh_new_array(pdf);
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        qpdf_oh_append_item(pdf, array, qpdf_oh_new_real_from_double(pdf, sides[i], PDF_DECIMALS));
    return array;
}

static void add_press_boxes(qpdf_data pdf, qpdf_oh object, const Page *page)
{
    Rect sheet = {0, 0, page->size.width, page->size.height};
    qpdf_oh_replace_key(pdf, object, "/MediaBox", new_rect(pdf, page, sheet));
    qpdf_oh_replace_key(pdf, object, "/BleedBox", new_rect(pdf, page, page_bleed_box(page)));
    qpdf_oh_replace_key(pdf, object, "/TrimBox", new_rect(pdf, page, page_trim(page)));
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

/* Libqpdf spends some 5 KB on a link with parts of its own, and a long book has 20,000 links. So
 * they share their parts, although each is written in full. */
typedef struct {
    qpdf_data pdf;
    qpdf_oh type, subtype, border;
    qpdf_oh *destinations; /* by page; 0 until one is needed */
    GHashTable *rects;     /* a text of the sides, to the object */
} LinkParts;

static qpdf_oh shared_rect(const LinkParts *parts, const Page *page, Rect rect)
{
    g_autofree char *key =
        g_strdup_printf("%a %a %a %a", rect.x, page->size.height - rect.y, rect.width, rect.height);
    qpdf_oh object = GPOINTER_TO_UINT(g_hash_table_lookup(parts->rects, key));
    if (!object) {
        object = new_rect(parts->pdf, page, rect);
        g_hash_table_insert(parts->rects, g_steal_pointer(&key), GUINT_TO_POINTER(object));
    }
    return object;
}

static qpdf_oh new_link(const LinkParts *parts, const Page *page, const Box *box)
{
    qpdf_data pdf = parts->pdf;
    qpdf_oh *destination = &parts->destinations[box->target];
    if (!*destination)
        *destination = new_destination(pdf, (size_t)box->target);
    cairo_matrix_t matrix = box_matrix(box);
    qpdf_oh link = qpdf_oh_new_dictionary(pdf);
    qpdf_oh_replace_key(pdf, link, "/Type", parts->type);
    qpdf_oh_replace_key(pdf, link, "/Subtype", parts->subtype);
    qpdf_oh_replace_key(pdf, link, "/Border", parts->border);
    qpdf_oh_replace_key(pdf, link, "/Rect",
                        shared_rect(parts, page, rect_transformed(box->rect, &matrix)));
    qpdf_oh_replace_key(pdf, link, "/Dest", *destination);
    return qpdf_make_indirect_object(pdf, link);
}

static void add_links(qpdf_data pdf, const FileRequest *request)
{
    guint page_count = request->file->count;
    qpdf_oh *destinations = g_new0(qpdf_oh, page_count);
    g_autoptr(GHashTable) rects = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    LinkParts parts = {pdf,
                       qpdf_oh_new_name(pdf, "/Annot"),
                       qpdf_oh_new_name(pdf, "/Link"),
                       qpdf_oh_parse(pdf, "[0 0 0]"),
                       destinations,
                       rects};
    for (guint index = 0; index < page_count; index++) {
        const Page *page = request_page(request, index);
        qpdf_oh links = qpdf_oh_new_array(pdf);
        for (guint i = 0; i < page->box_count; i++) {
            const Box *box = &page->boxes[i];
            if (box->kind == BOX_LINK && (guint)box->target < page_count)
                qpdf_oh_append_item(pdf, links, new_link(&parts, page, box));
        }
        if (qpdf_oh_get_array_n_items(pdf, links) > 0)
            qpdf_oh_replace_key(pdf, qpdf_get_page_n(pdf, index), "/Annots", links);
    }
    g_free(destinations);
    qpdf_oh_release_all(pdf);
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

static bool edit(const PdfDraft *draft, Error *error)
{
    qpdf_data pdf = draft->pdf;
    const FileRequest *request = draft->request;
    const PlannedFile *file = request->file;
    bool press = file->document->press, is_x = file->document->standard == STANDARD_PDF_X_1A;
    if (!pdf_mend_drawings(draft, error))
        return false;
    for (guint i = 0; i < file->count; i++) {
        qpdf_oh page = qpdf_get_page_n(pdf, i);
        if (!request_stands(request, error) || !pdf_mend_page(draft, page, error))
            return false;
        if (press)
            add_press_boxes(pdf, page, request_page(request, i));
        qpdf_oh_release_all(pdf);
    }
    qpdf_oh_remove_key(pdf, qpdf_get_trailer(pdf), "/Info");
    if (!press || is_x)
        add_metadata(pdf, request->tools->spec);
    if (!press && file->whole) {
        add_links(pdf, request);
        add_bookmarks(pdf, request);
    }
    return !is_x || pdf_x_conform(draft, error);
}

/* Cairo lists a picture among a page's resources once for each use. Libqpdf keeps one. */
static qpdf_error next_real_warning(qpdf_data pdf)
{
    qpdf_error warning = qpdf_next_warning(pdf);
    while (warning && strstr(qpdf_get_error_message_detail(pdf, warning), "duplicated key /x"))
        warning = qpdf_next_warning(pdf);
    return warning;
}

static bool is_sound(qpdf_data pdf, Error *error)
{
    qpdf_error failure = qpdf_has_error(pdf) ? qpdf_get_error(pdf) : next_real_warning(pdf);
    return !failure || error_set(error, "%s", qpdf_get_error_message_detail(pdf, failure));
}

/* Libqpdf reads an object when it is first wanted, and a stream's data each time. After this it has
 * them all, and nothing left to read. */
static void load_every_object(qpdf_data pdf)
{
    for (int id = 1, end = pdf_object_end(pdf); id < end; id++) {
        qpdf_oh object = qpdf_get_object_by_id(pdf, id, 0);
        if (qpdf_oh_is_stream(pdf, object)) {
            unsigned char *data = NULL;
            size_t size = 0;
            qpdf_oh keys = qpdf_oh_get_dict(pdf, object);
            qpdf_oh_get_stream_data(pdf, object, qpdf_dl_none, NULL, &data, &size);
            qpdf_oh_replace_stream_data(pdf, object, data, size,
                                        qpdf_oh_get_key(pdf, keys, "/Filter"),
                                        qpdf_oh_get_key(pdf, keys, "/DecodeParms"));
            free(data);
        }
        qpdf_oh_release_all(pdf);
    }
}

static bool take_draft(const PdfDraft *draft, const GString *bytes, Error *error)
{
    qpdf_data pdf = draft->pdf;
    qpdf_silence_errors(pdf);
    qpdf_set_suppress_warnings(pdf, QPDF_TRUE);
    qpdf_read_memory(pdf, "the draft", bytes->str, bytes->len, NULL);
    if (!is_sound(pdf, error) || !edit(draft, error))
        return false;
    load_every_object(pdf);
    qpdf_init_write_memory(pdf);
    return is_sound(pdf, error);
}

static void close_pdf(void *pdf)
{
    qpdf_cleanup(&(qpdf_data){pdf});
}

GBytes *pdf_finish(GString *draft, const FileRequest *request, const Separation *separation,
                   Error *error)
{
    qpdf_data pdf = qpdf_init();
    bool is_taken = take_draft(&(PdfDraft){pdf, request, separation}, draft, error);
    /* Writing holds the file twice more, so the draft makes room first. */
    g_string_free(draft, TRUE);
    if (is_taken) {
        qpdf_set_deterministic_ID(pdf, QPDF_TRUE);
        if (request->file->document->standard == STANDARD_PDF_X_1A)
            qpdf_force_pdf_version(pdf, PDF_X_VERSION);
        qpdf_write(pdf);
    }
    if (is_taken && is_sound(pdf, error))
        return g_bytes_new_with_free_func(qpdf_get_buffer(pdf), qpdf_get_buffer_length(pdf),
                                          close_pdf, pdf);
    close_pdf(pdf);
    return NULL;
}
