#include "cli/interrupt.h"

#include <stdio.h>

/* Ends the watching thread. Ignored by default, so one from outside does no harm. */
#define WAKE SIGURG

static void *watch(void *context)
{
    Interrupt *interrupt = context;
    int caught = WAKE;
    while (caught == WAKE)
        if (interrupt->stopping || sigwait(&interrupt->signals, &caught) != 0)
            return NULL;
    output_abandon(interrupt->output);
    fputs("\nsuguru: stopped; no file was left half-written\n", stderr);
    /* Dying of the signal itself lets a calling script stop too. */
    pthread_sigmask(SIG_UNBLOCK, &interrupt->signals, NULL);
    raise(caught);
    return NULL;
}

static void hold_signals(Interrupt *interrupt)
{
    static const int stops[] = {SIGINT, SIGTERM, SIGHUP};
    sigemptyset(&interrupt->signals);
    sigaddset(&interrupt->signals, WAKE);
    for (size_t i = 0; i < G_N_ELEMENTS(stops); i++) {
        struct sigaction action;
        /* One that the caller ignores, as nohup does, stays ignored. */
        if (sigaction(stops[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&interrupt->signals, stops[i]);
    }
    pthread_sigmask(SIG_BLOCK, &interrupt->signals, &interrupt->previous_mask);
}

Output *interrupt_open_output(Interrupt *interrupt, const char *folder, Report *report)
{
    hold_signals(interrupt);
    interrupt->stopping = false;
    interrupt->output = output_open(folder, report);
    int failure =
        interrupt->output ? pthread_create(&interrupt->thread, NULL, watch, interrupt) : 0;
    if (failure) {
        report_error(report, NOWHERE, "cannot start a thread: %s; close some other programs",
                     g_strerror(failure));
        g_clear_pointer(&interrupt->output, output_close);
    }
    if (!interrupt->output)
        pthread_sigmask(SIG_SETMASK, &interrupt->previous_mask, NULL);
    return interrupt->output;
}

void interrupt_close_output(Interrupt *interrupt)
{
    interrupt->stopping = true;
    pthread_kill(interrupt->thread, WAKE);
    pthread_join(interrupt->thread, NULL);
    output_close(interrupt->output);
    pthread_sigmask(SIG_SETMASK, &interrupt->previous_mask, NULL);
}
