/* From the bytes that editors and spreadsheets save to clean UTF-8. */
#include <string.h>

#include "base/limits.h"
#include "base/text.h"

#define SAVE_AS_TEXT "save it as plain text in UTF-8"
#define LAST_READING "Windows-1252"

enum {
    QUOTED_BEFORE = 20, /* characters of a line, before the first that is in doubt */
    QUOTED_MOST = 60,
    END_OF_FILE_MARK = 0x1a,
    NEXT_LINE = 0x85,
    SOFT_HYPHEN = 0xad,
    ZERO_WIDTH_SPACE = 0x200b,
    LINE_SEPARATOR = 0x2028,
    PARAGRAPH_SEPARATOR = 0x2029,
    BYTE_ORDER_MARK = 0xfeff,
};

typedef struct {
    const char *start;
    size_t size;
    const char *meaning;
} Signature;

#define SIGNATURE(start, meaning)                                                                  \
    {                                                                                              \
        start, sizeof(start) - 1, meaning                                                          \
    }

static const Signature DOCUMENTS[] = {
    SIGNATURE("{\\rtf", "this is rich text (RTF); " SAVE_AS_TEXT
                        " (in TextEdit, first choose Format > Make Plain Text)"),
    SIGNATURE("PK\3\4",
              "this is a Word, Excel or similar document; " SAVE_AS_TEXT
              ", or a spreadsheet as CSV. If it is a zip, unzip it and use the file inside"),
    SIGNATURE("\xd0\xcf\x11\xe0",
              "this is a Word or Excel document; " SAVE_AS_TEXT ", or a spreadsheet as CSV"),
    SIGNATURE("%PDF-", "this is a PDF; a plain text file is needed here"),
    SIGNATURE("\x89PNG", "this is a picture; a plain text file is needed here"),
    SIGNATURE("\x1f\x8b", "this file is compressed; unpack it first"),
    {0},
};

static const Signature BYTE_ORDER_MARKS[] = {
    SIGNATURE("\xff\xfe", "UTF-16LE"),
    SIGNATURE("\xfe\xff", "UTF-16BE"),
    SIGNATURE("\xef\xbb\xbf", "UTF-8"),
    {0},
};

static const char *match(const Signature *signature, const char *bytes, size_t size)
{
    for (; signature->start; signature++)
        if (size >= signature->size && memcmp(bytes, signature->start, signature->size) == 0)
            return signature->meaning;
    return NULL;
}

static bool is_line_end(gunichar c)
{
    return c == '\n' || c == '\r' || c == '\v' || c == '\f' || c == NEXT_LINE ||
           c == LINE_SEPARATOR || c == PARAGRAPH_SEPARATOR;
}

static bool is_invisible(gunichar c)
{
    return c == BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE || c == SOFT_HYPHEN ||
           c == END_OF_FILE_MARK;
}

/* Appends valid UTF-8 with its line ends made LF. */
static bool tidy(const char *text, size_t size, GString *out, const char *name, Report *report)
{
    Origin origin = {.file = name, .line = 1};
    size_t line_start = 0;
    for (const char *at = text, *end = text + size; at < end; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (is_line_end(c)) {
            /* CR CR LF is what a CRLF file becomes when it is converted a second time. */
            if (end - at > 2 && memcmp(at, "\r\r\n", 3) == 0)
                at += 2;
            else if (end - at > 1 && memcmp(at, "\r\n", 2) == 0)
                at++;
            g_string_append_c(out, '\n');
            line_start = out->len;
            origin.line++;
        } else if (g_ascii_isprint(*at) || c == '\t') {
            g_string_append_c(out, *at);
        } else if (g_unichar_iscntrl(c) && !is_invisible(c)) {
            return report_error(
                report, origin,
                "this is not plain text (it has the control code %u); " SAVE_AS_TEXT, c);
        } else if (!is_invisible(c)) {
            g_string_append_unichar(out, c);
        }
        if (out->len - line_start > LIMIT_LINE_BYTES)
            return report_error(report, origin,
                                "this line is longer than the limit of %d bytes; break it up",
                                LIMIT_LINE_BYTES);
    }
    return true;
}

static int line_at(const char *bytes, size_t offset)
{
    int feeds = 0, returns = 0;
    for (size_t i = 0; i < offset; i++) {
        feeds += bytes[i] == '\n';
        returns += bytes[i] == '\r';
    }
    return 1 + (feeds ? feeds : returns);
}

/* No program can tell one old encoding from another, but a person can from one line. */
static void warn_of_reading(const char *text, const char *name, const char *advice, Report *report)
{
    const char *at = text, *line = text;
    for (; *at && !(*at & 0x80); at++)
        line = *at == '\n' ? at + 1 : line;
    if (!*at)
        return;
    const char *start = at - MIN(at - line, QUOTED_BEFORE), *end = start;
    for (int i = 0; i < QUOTED_MOST && *end && *end != '\n'; i++)
        end = g_utf8_next_char(end);
    report_warning(report, (Origin){.file = name, .line = line_at(text, (size_t)(at - text))},
                   "this file is not in UTF-8, so it is read as " LAST_READING
                   ", which gives \"%.*s\"; if that is wrong, %s",
                   (int)(end - start), start, advice);
}

char *text_decode_as(GBytes *file, const char *encoding, const char *name, Report *report)
{
    gsize size, good = 0, length;
    const char *bytes = g_bytes_get_data(file, &size), *document = match(DOCUMENTS, bytes, size);
    if (document) {
        report_error(report, (Origin){.file = name}, "%s", document);
        return NULL;
    }
    if (size == 0)
        return g_strdup("");
    const char *sure =
        g_utf8_validate_len(bytes, size, NULL) ? "UTF-8" : match(BYTE_ORDER_MARKS, bytes, size);
    const char *reading = sure ? sure : encoding && *encoding ? encoding : NULL;
    const char *advice = encoding && !sure ? SAVE_AS_TEXT ", or name its encoding under [book], "
                                                          "such as encoding = windows-1250"
                                           : SAVE_AS_TEXT;
    const char *from = reading ? reading : LAST_READING;
    g_autofree char *raw = g_convert(bytes, (gssize)size, "UTF-8", from, &good, &length, NULL);
    /* Some versions of iconv pass on numbers that are no character. */
    if (!raw || good < size || !g_utf8_validate(raw, -1, NULL)) {
        report_error(report, (Origin){.file = name, .line = line_at(bytes, good)},
                     "a character here is damaged, or is not in %s; %s", from, advice);
        return NULL;
    }
    g_autoptr(GString) text = g_string_sized_new(length);
    if (!tidy(raw, length, text, name, report))
        return NULL;
    if (!reading)
        warn_of_reading(text->str, name, advice, report);
    return g_string_free(g_steal_pointer(&text), FALSE);
}

char *text_decode(const void *bytes, size_t size, const char *name, Report *report)
{
    g_autoptr(GBytes) file = g_bytes_new_static(bytes, size);
    return text_decode_as(file, NULL, name, report);
}

char *text_load(const FileSource *files, const char *path, size_t most, Origin asked,
                Report *report)
{
    g_autoptr(GBytes) bytes = file_read(files, path, most, asked, report);
    return bytes ? text_decode_as(bytes, files->encoding, file_name(path), report) : NULL;
}

bool text_knows_encoding(const char *encoding)
{
    /* After a slash, iconv takes an order to drop what it cannot read. */
    g_autofree char *nothing =
        strchr(encoding, '/') ? NULL : g_convert("", 0, "UTF-8", encoding, NULL, NULL, NULL);
    return nothing != NULL;
}
