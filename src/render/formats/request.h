/* What the writer of a format is given. */
#pragma once

#include <pthread.h>

#include "base/progress.h"
#include "render/paint/canvas.h"
#include "supply/place.h"

typedef struct {
    char *name;
    const struct Format *format;
    const Document *document; /* NULL in a format that has no pages */
    guint first, count;       /* of the document's pages */
    bool whole;               /* the document's own file, with its links and bookmarks */
} PlannedFile;

/* The pages drawn so far, by all threads. */
typedef struct {
    pthread_mutex_t lock;
    Progress progress;
    size_t done, total;
} PageTally;

typedef struct {
    const PlannedFile *file;
    const DrawingTools *tools;
    const Places *places;
    int dpi;
    PageTally *tally;
    bool on_screen; /* it stands for the printed page, whatever is asked of PNG files */
} FileRequest;

static inline const Page *request_page(const FileRequest *request, guint index)
{
    return request->file->document->pages->pdata[request->file->first + index];
}

/* A writer calls it once for each page. */
void request_count_page(const FileRequest *request);

/* False, with `error` set, once the work is cancelled. A writer asks between its steps. */
bool request_stands(const FileRequest *request, Error *error);
