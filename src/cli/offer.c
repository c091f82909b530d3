#include "cli/offer.h"

#include <errno.h>
#include <stdio.h>

#include "spec/values/value.h"

static bool write_new_file(const char *path, const char *text, Report *report)
{
    FILE *file = fopen(path, "wx");
    if (!file && errno == EEXIST)
        return report_error(report, (Origin){.file = path},
                            "this file exists already and is left as it is; choose another name");
    int failure = file ? 0 : errno;
    if (file && fputs(text, file) < 0)
        failure = errno;
    if (file && fclose(file) != 0)
        failure = errno;
    if (file && failure)
        remove(path);
    return !failure || report_error(report, (Origin){.file = path}, "cannot be written: %s",
                                    g_strerror(failure));
}

Status offer_text(const char *text, const char *path, const char *next_step, Report *report)
{
    if (!path || g_str_equal(path, "-"))
        return cli_print(text) ? STATUS_DONE : STATUS_FAILED;
    if (!write_new_file(path, text, report))
        return STATUS_FAILED;
    fprintf(stderr, "Wrote %s. %s\n", path, next_step);
    return STATUS_DONE;
}
