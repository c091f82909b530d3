/* All reading of users' text files is here, so that the fuzzers can link a stand-in. */
#include "base/text.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "base/limits.h"

enum { CHUNK_BYTES = 64 * 1024 };

/* Editors add an ending, and file managers then hide it. */
static bool refuse_missing(const char *path, Origin asked, Report *report)
{
    static const char *const ENDINGS[] = {".txt", ".rtf", ".ini", ".csv", ".tsv", ".png"};
    for (size_t i = 0; i < G_N_ELEMENTS(ENDINGS); i++) {
        g_autofree char *longer = g_strconcat(path, ENDINGS[i], NULL);
        if (g_file_test(longer, G_FILE_TEST_IS_REGULAR))
            return report_error(report, asked, "there is no file \"%s\"; did you mean \"%s\"?",
                                path, longer);
    }
    return report_error(report, asked, "there is no file \"%s\"; check its name and folder", path);
}

static bool refuse(const char *path, int number, Origin asked, Report *report)
{
    if (number == ENOENT)
        return refuse_missing(path, asked, report);
    if (number == EISDIR)
        return report_error(report, asked, "\"%s\" is a folder; name a file in it", path);
    return report_error(report, asked, "cannot read \"%s\": %s", path, g_strerror(number));
}

bool text_check_path(const char *path, Origin asked, Report *report)
{
    if (access(path, R_OK) != 0)
        return refuse(path, errno, asked, report);
    return !g_file_test(path, G_FILE_TEST_IS_DIR) || refuse(path, EISDIR, asked, report);
}

static char *read_stream(FILE *stream, const char *name, size_t max_bytes, Origin asked,
                         Report *report)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    char chunk[CHUNK_BYTES];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, stream)) > 0;) {
        if (bytes->len + size > max_bytes) {
            report_error(report, asked,
                         "\"%s\" is larger than the limit of %zu MB; check that it is the right "
                         "file, or split it",
                         name, max_bytes / MEGABYTE);
            return NULL;
        }
        g_string_append_len(bytes, chunk, (gssize)size);
    }
    if (ferror(stream)) {
        refuse(name, errno, asked, report);
        return NULL;
    }
    return text_decode(bytes->str, bytes->len, name, report);
}

char *text_load_up_to(const char *path, size_t max_bytes, Origin asked, Report *report)
{
    if (g_str_equal(path, "-"))
        return read_stream(stdin, text_name(path), max_bytes, asked, report);
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        refuse(path, errno, asked, report);
        return NULL;
    }
    char *text = read_stream(stream, path, max_bytes, asked, report);
    fclose(stream);
    return text;
}

char *text_load(const char *path, Origin asked, Report *report)
{
    return text_load_up_to(path, LIMIT_FILE_BYTES, asked, report);
}
