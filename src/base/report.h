/* Problems gathered for the user, so that all can be shown at once. Safe to add to from threads. */
#pragma once

#include <stdbool.h>

#include <glib.h>

/* Where something was written. `file` may be NULL or a stand-in such as "--set"; `line` may be 0.
 */
typedef struct {
    const char *file;
    int line;
} Origin;

#define NOWHERE ((Origin){NULL, 0})

typedef struct Report Report;

/* Release it with report_free(). */
Report *report_new(void);
void report_free(Report *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Report, report_free)

/* A message gives the cause, then what to do: "count must be 1 or more; remove the minus sign".
 * The same message twice is kept once. report_error() returns false, to be returned in turn. */
bool report_error(Report *report, Origin origin, const char *format, ...) G_GNUC_PRINTF(3, 4);
void report_warning(Report *report, Origin origin, const char *format, ...) G_GNUC_PRINTF(3, 4);

int report_error_count(const Report *report);

/* The messages not yet taken, a `file:line: cause` line each, by file and line. The caller frees
 * the string. */
char *report_take(Report *report);
