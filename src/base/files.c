#include "base/files.h"

#include <errno.h>

#include "base/limits.h"

/* Editors add an ending, and file managers then hide it. */
static bool refuse_missing(const FileSource *files, const char *path, Origin asked, Report *report)
{
    static const char *const ENDINGS[] = {".txt", ".rtf", ".ini",  ".csv", ".tsv",
                                          ".png", ".jpg", ".jpeg", ".svg"};
    for (size_t i = 0; i < G_N_ELEMENTS(ENDINGS); i++) {
        g_autofree char *longer = g_strconcat(path, ENDINGS[i], NULL);
        if (files->probe(files->context, longer) == 0)
            return report_error(report, asked, "there is no file \"%s\"; did you mean \"%s\"?",
                                path, longer);
    }
    return report_error(report, asked, "there is no file \"%s\"; check its name and folder", path);
}

static bool refuse(const FileSource *files, const char *path, int failure, Origin asked,
                   Report *report)
{
    if (failure == ENOENT || failure == ENOTDIR)
        return refuse_missing(files, path, asked, report);
    if (failure == EISDIR)
        return report_error(report, asked, "\"%s\" is a folder; name a file in it",
                            file_name(path));
    return report_error(report, asked, "cannot read \"%s\": %s", file_name(path),
                        g_strerror(failure));
}

bool file_check(const FileSource *files, const char *path, Origin asked, Report *report)
{
    int failure = files->probe(files->context, path);
    return !failure || failure == ESPIPE || refuse(files, path, failure, asked, report);
}

GBytes *file_read(const FileSource *files, const char *path, size_t most, Origin asked,
                  Report *report)
{
    GBytes *bytes = NULL;
    int failure = files->read(files->context, path, most, &bytes);
    if (failure == EFBIG)
        report_error(report, asked,
                     "\"%s\" is larger than the limit of %zu MB; check that it is the right file, "
                     "or split it",
                     file_name(path), most / MEGABYTE);
    else if (failure)
        refuse(files, path, failure, asked, report);
    return bytes;
}

bool file_is_same(const FileSource *files, const char *path, const char *other)
{
    g_autofree char *one = files->identify(files->context, path);
    g_autofree char *two = files->identify(files->context, other);
    return g_str_equal(one, two);
}
