#include "cli/progress.h"

#include <stdio.h>
#include <unistd.h>

#include <glib.h>

static const char DONE[] = "##############################";
static const char TO_DO[] = "..............................";

static void draw(void *context, const char *task, size_t done, size_t total)
{
    ProgressBar *bar = context;
    int percent = total ? (int)(MIN(done, total) * 100 / total) : 100;
    if (task == bar->task && percent == bar->percent)
        return;
    *bar = (ProgressBar){task, percent};
    int filled = percent * (int)(sizeof DONE - 1) / 100;
    fprintf(stderr, "\r%-16s [%.*s%s] %3d%%\033[K", task, filled, DONE, TO_DO + filled, percent);
}

Progress progress_start(ProgressBar *bar)
{
    *bar = (ProgressBar){0};
    bool terminal = isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
    return (Progress){terminal ? draw : NULL, bar, NULL};
}

void progress_clear(ProgressBar *bar)
{
    if (bar->task)
        fputs("\r\033[K", stderr);
    bar->task = NULL;
}
