/* From the bytes that editors and spreadsheets save to clean UTF-8. */
#include <string.h>

#include "base/limits.h"
#include "base/text.h"

#define SAVE_AS_TEXT "save it as plain text in UTF-8"

enum {
    SNIFF_BYTES = 256,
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
    SIGNATURE("PK\3\4", "this is a Word, Excel or similar document; " SAVE_AS_TEXT
                        ", or a spreadsheet as CSV"),
    SIGNATURE("\xd0\xcf\x11\xe0",
              "this is a Word or Excel document; " SAVE_AS_TEXT ", or a spreadsheet as CSV"),
    SIGNATURE("%PDF-", "this is a PDF; a plain text file is needed here"),
    SIGNATURE("\x89PNG", "this is a picture; a plain text file is needed here"),
    SIGNATURE("\x1f\x8b", "this file is compressed; unpack it first"),
    {0},
};

static const Signature BYTE_ORDER_MARKS[] = {
    SIGNATURE("\xff\xfe\0\0", "UTF-32LE"), SIGNATURE("\0\0\xfe\xff", "UTF-32BE"),
    SIGNATURE("\xff\xfe", "UTF-16LE"),     SIGNATURE("\xfe\xff", "UTF-16BE"),
    SIGNATURE("\xef\xbb\xbf", "UTF-8"),    {0},
};

static const char *match(const Signature *signature, const char *bytes, size_t size)
{
    for (; signature->start; signature++)
        if (size >= signature->size && memcmp(bytes, signature->start, signature->size) == 0)
            return signature->meaning;
    return NULL;
}

/* Whether some of the bytes are UTF-8 beyond ASCII. Windows-1252 hardly ever looks like that. */
static bool has_utf8_sequence(const char *bytes, size_t size)
{
    for (size_t i = 0; i + 1 < size; i++) {
        /* Leaves out capitals before a curly quote or a no-break space, as in "CAFÉ”". */
        unsigned char lead = (unsigned char)bytes[i];
        bool is_telling = (lead >= 0xc2 && lead <= 0xc5) || lead >= 0xe2;
        if (is_telling && g_unichar_validate(g_utf8_get_char_validated(bytes + i, size - i)))
            return true;
    }
    return false;
}

static const char *guess_encoding(const char *bytes, size_t size)
{
    const char *marked = match(BYTE_ORDER_MARKS, bytes, size);
    if (marked)
        return marked;

    /* Without its mark, UTF-16 shows by the zero half of each ASCII character. */
    size_t zeros[2] = {0, 0}, sniffed = MIN(size, SNIFF_BYTES);
    for (size_t i = 0; i < sniffed; i++)
        zeros[i % 2] += bytes[i] == '\0';
    if (zeros[1] > sniffed / 4 && zeros[0] < zeros[1] / 4 + 1)
        return "UTF-16LE";
    if (zeros[0] > sniffed / 4 && zeros[1] < zeros[0] / 4 + 1)
        return "UTF-16BE";
    bool is_utf8 = g_utf8_validate_len(bytes, size, NULL) || has_utf8_sequence(bytes, size);
    return is_utf8 ? "UTF-8" : "WINDOWS-1252";
}

/* Where the text shows itself to be in an old Mac or DOS encoding, or `size`. Their accented
 * letters are signs and capitals in Windows-1252, which do not follow a small letter. */
static size_t find_foreign_letter(const char *bytes, size_t size)
{
    static const char SUSPECTS[] = "\x82\x83\x84\x86\x87\x88\x89\x8a\x8b\x8c\x8e\x9f";
    for (size_t i = 1; i < size; i++)
        if (g_ascii_islower(bytes[i - 1]) && memchr(SUSPECTS, bytes[i], sizeof SUSPECTS - 1))
            return i;
    return size;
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

/* Appends valid UTF-8 with its line ends made LF, and leaves `origin` at the last line. */
static bool tidy(const char *text, size_t size, GString *out, Origin *origin, Report *report)
{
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
            origin->line++;
        } else if (g_ascii_isprint(*at) || c == '\t') {
            g_string_append_c(out, *at);
        } else if (g_unichar_iscntrl(c) && !is_invisible(c)) {
            return report_error(
                report, *origin,
                "this is not plain text (it has the control code %u); " SAVE_AS_TEXT, c);
        } else if (!is_invisible(c)) {
            g_string_append_unichar(out, c);
        }
        if (out->len - line_start > LIMIT_LINE_BYTES)
            return report_error(report, *origin,
                                "this line is longer than the limit of %d bytes; break it up",
                                LIMIT_LINE_BYTES);
    }
    return true;
}

/* Appends the text up to the first byte that makes no sense, if there is one. */
static bool convert(const char *bytes, size_t size, GString *out, Origin *origin, Report *report)
{
    const char *encoding = guess_encoding(bytes, size);
    gsize good = g_str_equal(encoding, "WINDOWS-1252") ? find_foreign_letter(bytes, size) : size;
    if (g_str_equal(encoding, "UTF-8")) {
        const char *end;
        g_utf8_validate_len(bytes, size, &end);
        good = (gsize)(end - bytes);
        if (!tidy(bytes, good, out, origin, report))
            return false;
    } else {
        gsize length = 0;
        g_autofree char *text =
            g_convert(bytes, (gssize)good, "UTF-8", encoding, &good, &length, NULL);
        if (!text)
            text = g_convert(bytes, (gssize)good, "UTF-8", encoding, NULL, &length, NULL);
        if (text && !tidy(text, length, out, origin, report))
            return false;
    }
    return good == size ||
           report_error(report, *origin,
                        "a character here is damaged or in an unknown encoding; " SAVE_AS_TEXT);
}

char *text_decode(const void *bytes, size_t size, const char *name, Report *report)
{
    const char *document = match(DOCUMENTS, bytes, size);
    if (document) {
        report_error(report, (Origin){.file = name}, "%s", document);
        return NULL;
    }
    g_autoptr(GString) text = g_string_sized_new(size);
    Origin origin = {.file = name, .line = 1};
    if (size > 0 && !convert(bytes, size, text, &origin, report))
        return NULL;
    return g_string_free(g_steal_pointer(&text), FALSE);
}

char *text_load(const FileSource *files, const char *path, size_t most, Origin asked,
                Report *report)
{
    g_autoptr(GBytes) bytes = file_read(files, path, most, asked, report);
    if (!bytes)
        return NULL;
    return text_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), file_name(path),
                       report);
}
