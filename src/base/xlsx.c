/* Its parts are read as streams, and only the values of cells are kept. Nothing is computed. */
#include "base/xlsx.h"

#include <archive.h>
#include <archive_entry.h>
#include <libxml/xmlreader.h>

#include "base/limits.h"
#include "base/text.h"

#define WORKBOOK "xl/workbook.xml"
#define RELATIONS "xl/_rels/workbook.xml.rels"

enum { LETTERS = 26, ESCAPE_BYTES = sizeof "_x000D_" - 1 };

/* No workbook comes near these, and libxml2 takes minutes over a file that is far beyond them. */
enum { MOST_ATTRIBUTES = 100, MOST_DEPTH = 32 };

typedef struct archive ZipReader;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ZipReader, archive_read_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlChar, xmlFree)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlTextReader, xmlFreeTextReader)

typedef struct {
    GBytes *file;
    Origin origin;
    Report *report;

    ZipReader *zip; /* at the part that is being read */
    size_t unpacked;
    int attributes; /* at most, since the last tag began */
    char last_byte;
    xmlTextReader *xml;
    GString *value; /* of the string or cell that is being read */
    bool in_value, in_phonetics;

    guint64 open_tab, tabs, visible_tabs;
    char *sheet_name, *sheet_id, *sheet_path, *strings_path;
    GStringChunk *chunk;
    GPtrArray *strings;

    guint64 row, column; /* of the cell that is being read, from 1 */
    bool is_shared, lacks_result;
    guint64 out_row, out_column; /* where `out` ends */
    GString *out;
} Workbook;

/* Called at the start and at the end of each element. False after reporting a fault. */
typedef bool ElementVisitor(Workbook *book, const char *element, bool is_start);

static bool refuse_damage(const Workbook *book)
{
    return report_error(book->report, book->origin,
                        "this workbook is damaged; open it and save it again, as .xlsx or as CSV");
}

static bool refuse_size(const Workbook *book)
{
    return report_error(book->report, book->origin,
                        "this workbook holds more than the limit of %d MB, %d rows or %d columns; "
                        "copy the rows that you need to a new one",
                        LIMIT_WORKBOOK_BYTES / MEGABYTE, LIMIT_TABLE_ROWS, LIMIT_TABLE_COLUMNS);
}

/* NULL if the zip has no such part. */
static ZipReader *open_part(GBytes *file, const char *path)
{
    size_t size;
    const void *data = g_bytes_get_data(file, &size);
    g_autoptr(ZipReader) zip = archive_read_new();
    archive_read_support_format_zip_seekable(zip);
    if (!path || size == 0 || archive_read_open_memory(zip, data, size) != ARCHIVE_OK)
        return NULL;
    struct archive_entry *entry;
    for (int i = 0; i < LIMIT_ZIP_FILES; i++) {
        int status = archive_read_next_header(zip, &entry);
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            break;
        const char *name = archive_entry_pathname(entry);
        if (name && g_ascii_strcasecmp(name, path) == 0)
            return g_steal_pointer(&zip);
    }
    return NULL;
}

/* The size that a part claims may be a lie, so it is counted as it comes. */
static int unpack(void *context, char *buffer, int room)
{
    Workbook *book = context;
    la_ssize_t size = archive_read_data(book->zip, buffer, (size_t)room);
    book->unpacked += (size_t)MAX(size, 0);
    for (la_ssize_t i = 0; i < size; book->last_byte = buffer[i++]) {
        if (buffer[i] == '<')
            book->attributes = 0;
        else if (buffer[i] == '=' && book->last_byte != '=' && ++book->attributes > MOST_ATTRIBUTES)
            return -1;
    }
    return size < 0 || book->unpacked > LIMIT_WORKBOOK_BYTES ? -1 : (int)size;
}

static bool visit_node(Workbook *book, ElementVisitor *visit)
{
    const char *element = (const char *)xmlTextReaderConstLocalName(book->xml);
    switch (xmlTextReaderNodeType(book->xml)) {
    case XML_READER_TYPE_ELEMENT:
        if (xmlTextReaderDepth(book->xml) > MOST_DEPTH)
            return refuse_damage(book);
        return visit(book, element, true) &&
               (!xmlTextReaderIsEmptyElement(book->xml) || visit(book, element, false));
    case XML_READER_TYPE_END_ELEMENT:
        return visit(book, element, false);
    case XML_READER_TYPE_TEXT:
    case XML_READER_TYPE_CDATA:
    case XML_READER_TYPE_WHITESPACE:
    case XML_READER_TYPE_SIGNIFICANT_WHITESPACE:
        if (book->in_value && xmlTextReaderConstValue(book->xml))
            g_string_append(book->value, (const char *)xmlTextReaderConstValue(book->xml));
        return true;
    case XML_READER_TYPE_DOCUMENT_TYPE: /* which no workbook has, and which could define entities */
        return refuse_damage(book);
    default:
        return true;
    }
}

static bool read_part(Workbook *book, const char *path, ElementVisitor *visit)
{
    g_autoptr(ZipReader) zip = book->zip = open_part(book->file, path);
    if (!zip)
        return refuse_damage(book);
    g_autoptr(xmlTextReader) xml = book->xml = xmlReaderForIO(
        unpack, NULL, book, NULL, "UTF-8",
        XML_PARSE_IGNORE_ENC | XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    int status = -1;
    while (xml && (status = xmlTextReaderRead(xml)) == 1)
        if (!visit_node(book, visit))
            return false;
    if (book->unpacked > LIMIT_WORKBOOK_BYTES)
        return refuse_size(book);
    return status == 0 || refuse_damage(book);
}

/* In any namespace; "" if it is missing. The caller frees it. */
static char *attribute(const Workbook *book, const char *name)
{
    for (const xmlAttr *one = xmlTextReaderCurrentNode(book->xml)->properties; one;
         one = one->next) {
        if (xmlStrEqual(one->name, BAD_CAST name)) {
            g_autoptr(xmlChar) value = xmlNodeGetContent((const xmlNode *)one);
            return g_strdup(value ? (const char *)value : "");
        }
    }
    return g_strdup("");
}

static guint64 number_or(const Workbook *book, const char *name, guint64 otherwise)
{
    g_autofree char *text = attribute(book, name);
    return *text ? g_ascii_strtoull(text, NULL, 10) : otherwise;
}

static bool visit_workbook(Workbook *book, const char *element, bool is_start)
{
    if (is_start && g_str_equal(element, "workbookView"))
        book->open_tab = number_or(book, "activeTab", 0);
    if (!is_start || !g_str_equal(element, "sheet"))
        return true;
    g_autofree char *state = attribute(book, "state");
    bool is_open = book->tabs++ == book->open_tab;
    bool is_visible = !*state || g_str_equal(state, "visible");
    book->visible_tabs += is_visible;
    if (is_visible && (is_open || !book->sheet_id)) {
        g_free(book->sheet_name);
        g_free(book->sheet_id);
        book->sheet_name = attribute(book, "name");
        book->sheet_id = attribute(book, "id");
    }
    return true;
}

static bool visit_relations(Workbook *book, const char *element, bool is_start)
{
    if (!is_start || !g_str_equal(element, "Relationship"))
        return true;
    g_autofree char *id = attribute(book, "Id"), *type = attribute(book, "Type");
    char **path = g_strcmp0(id, book->sheet_id) == 0         ? &book->sheet_path
                  : g_str_has_suffix(type, "/sharedStrings") ? &book->strings_path
                                                             : NULL;
    if (path && !*path) {
        g_autofree char *target = attribute(book, "Target");
        *path = *target == '/' ? g_strdup(target + 1) : g_strconcat("xl/", target, NULL);
    }
    return true;
}

/* A text may come in runs, and in Japanese with its pronunciation. */
static void follow_value(Workbook *book, const char *element, bool is_start)
{
    if (g_str_equal(element, "rPh"))
        book->in_phonetics = is_start;
    book->in_value =
        is_start && !book->in_phonetics && (g_str_equal(element, "t") || g_str_equal(element, "v"));
}

static bool visit_strings(Workbook *book, const char *element, bool is_start)
{
    follow_value(book, element, is_start);
    if (!is_start && g_str_equal(element, "si")) {
        g_ptr_array_add(book->strings, g_string_chunk_insert(book->chunk, book->value->str));
        g_string_truncate(book->value, 0);
    }
    return true;
}

/* Excel writes a control code as _x000D_. */
static bool is_escaped_control(const char *text)
{
    return g_str_has_prefix(text, "_x00") && (text[4] == '0' || text[4] == '1') &&
           g_ascii_isxdigit(text[5]) && text[6] == '_';
}

/* On one line, so that lines keep the numbers of their rows. */
static void append_quoted(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    while (*text) {
        gunichar c = g_utf8_get_char(text);
        bool is_escape = is_escaped_control(text);
        if (c == '"')
            g_string_append_c(out, '"');
        g_string_append_unichar(out, is_escape || g_unichar_isspace(c) || g_unichar_iscntrl(c) ? ' '
                                                                                               : c);
        text = is_escape ? text + ESCAPE_BYTES : g_utf8_next_char(text);
    }
    g_string_append_c(out, '"');
}

static void start_cell(Workbook *book)
{
    g_autofree char *place = attribute(book, "r"), *type = attribute(book, "t");
    guint64 column = 0;
    for (const char *at = place; g_ascii_isupper(*at) && column <= LIMIT_TABLE_COLUMNS; at++)
        column = column * LETTERS + (guint64)(*at - 'A' + 1);
    book->column = column ? column : book->column + 1;
    book->is_shared = g_str_equal(type, "s");
    book->lacks_result = false;
    g_string_truncate(book->value, 0);
}

static bool end_cell(Workbook *book)
{
    const char *text = book->value->str;
    if (book->is_shared && *text) {
        guint64 index = g_ascii_strtoull(text, NULL, 10);
        if (index >= book->strings->len)
            return refuse_damage(book);
        text = book->strings->pdata[index];
    }
    if (!*text && !book->lacks_result)
        return true;
    if (book->row > LIMIT_TABLE_ROWS || book->column > LIMIT_TABLE_COLUMNS)
        return refuse_size(book);
    for (; book->out_row < book->row; book->out_row++, book->out_column = 0)
        g_string_append_c(book->out, '\n');
    if (book->row < book->out_row || book->column <= book->out_column)
        return refuse_damage(book);
    for (; book->out_column < book->column; book->out_column++)
        g_string_append(book->out, book->out_column ? "\t" : "");
    append_quoted(book->out, *text ? text : "#N/A");
    /* Every cell could repeat one long string. */
    return book->out->len <= LIMIT_WORKBOOK_BYTES || refuse_size(book);
}

static bool visit_sheet(Workbook *book, const char *element, bool is_start)
{
    follow_value(book, element, is_start);
    if (g_str_equal(element, "c") && !is_start)
        return end_cell(book);
    if (g_str_equal(element, "c")) {
        start_cell(book);
    } else if (g_str_equal(element, "f") || g_str_equal(element, "v")) {
        book->lacks_result = *element == 'f';
    } else if (g_str_equal(element, "row") && is_start) {
        book->row = number_or(book, "r", book->row + 1);
        book->column = 0;
    }
    return true;
}

bool xlsx_is_workbook(GBytes *file)
{
    g_autoptr(ZipReader) zip = open_part(file, WORKBOOK);
    return zip != NULL;
}

char *xlsx_read(GBytes *file, const char *name, char **sheet, Report *report)
{
    g_autoptr(GString) value = g_string_new(NULL), out = g_string_new(NULL);
    g_autoptr(GStringChunk) chunk = g_string_chunk_new(LIMIT_LINE_BYTES);
    g_autoptr(GPtrArray) strings = g_ptr_array_new();
    Workbook book = {file,           {.file = name},     report,       .value = value,
                     .chunk = chunk, .strings = strings, .out_row = 1, .out = out};
    xmlInitParser();
    bool is_read = read_part(&book, WORKBOOK, visit_workbook) &&
                   read_part(&book, RELATIONS, visit_relations) &&
                   (!book.strings_path || read_part(&book, book.strings_path, visit_strings)) &&
                   read_part(&book, book.sheet_path, visit_sheet);
    char *text = is_read ? text_decode(out->str, out->len, name, report) : NULL;
    *sheet = text && book.visible_tabs > 1 ? g_steal_pointer(&book.sheet_name) : NULL;
    g_free(book.sheet_name);
    g_free(book.sheet_id);
    g_free(book.sheet_path);
    g_free(book.strings_path);
    return text;
}
