#include "render/formats/request.h"

void request_count_page(const FileRequest *request)
{
    PageTally *tally = request->tally;
    pthread_mutex_lock(&tally->lock);
    progress_update(&tally->progress, "Drawing pages", ++tally->done, tally->total);
    pthread_mutex_unlock(&tally->lock);
}

bool request_stands(const FileRequest *request, Error *error)
{
    return !progress_is_cancelled(&request->tally->progress) || error_set(error, "cancelled");
}
