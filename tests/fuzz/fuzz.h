/* What every fuzzer checks. */
#pragma once

#include <signal.h>
#include <stdint.h>
#include <stdlib.h>

#include "base/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A reader may refuse anything, but never in silence, and its messages must be printable. */
static inline void fuzz_check_report(Report *report, bool is_read)
{
    g_autofree char *messages = report_take(report);
    g_assert(is_read || report_error_count(report) > 0);
    g_assert(g_utf8_validate(messages, -1, NULL));
}

static inline void fuzz_abort(G_GNUC_UNUSED int signal)
{
    abort();
}

/* A library's warning is a fault. GLib stops with a signal at which libFuzzer saves no input. */
static inline void fuzz_start(void)
{
    signal(SIGTRAP, fuzz_abort);
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
}

/* The input as every reader gets it, or NULL. The caller frees it. */
static inline char *fuzz_decode(const uint8_t *data, size_t size)
{
    fuzz_start();
    g_autoptr(Report) report = report_new();
    char *text = text_decode(data, size, "input", report);
    fuzz_check_report(report, text != NULL);
    g_assert(!text || (g_utf8_validate(text, -1, NULL) && !strchr(text, '\r')));
    return text;
}
