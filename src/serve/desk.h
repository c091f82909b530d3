/* Answers the calls of one browser page. Each call brings the whole project, so a desk is only a
 * cache: any other gives the same answers, more slowly. templates/app/types.js has their shapes. */
#pragma once

#include "base/progress.h"
#include "serve/channel.h"
#include "serve/settings.h"

typedef struct Desk Desk;

/* It borrows the settings. Release it with desk_free(). */
Desk *desk_new(const ServeSettings *settings);
void desk_free(Desk *desk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Desk, desk_free)

/* A reply or a file, whatever the request holds. The caller unrefs its body. */
Message desk_answer(Desk *desk, GBytes *request, Progress progress);
