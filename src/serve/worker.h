/* The process that does one page's work. Only it looks inside what the browser sends. */
#pragma once

#include "serve/settings.h"

/* Answers calls on WORKER_SOCKET until the server closes it. False after reporting that it cannot
 * start. */
bool worker_run(const ServeSettings *settings, Report *report);
