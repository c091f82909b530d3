/* Tidies the output folder when the user stops a run. A thread waits for the signal, so that the
 * tidying is ordinary code and need not wait for the job. */
#pragma once

#include <pthread.h>
#include <signal.h>

#include "cli/output/output.h"

typedef struct {
    sigset_t signals, previous_mask;
    pthread_t thread;
    _Atomic bool stopping;
    Output *output;
} Interrupt;

/* Opens the output folder, as output_open() does, and watches over it. Call it before any other
 * thread starts. On success, close the folder with interrupt_close_output(). */
Output *interrupt_open_output(Interrupt *interrupt, const char *folder, Report *report);
void interrupt_close_output(Interrupt *interrupt);
