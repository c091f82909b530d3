/* Problems gathered for the user, so that all can be shown at once. Safe to add to from threads.
 *
 * Above the engine, a function fails in one way: it reports why, and returns false or NULL. */
#pragma once

#include <stdbool.h>

#include <glib.h>

/* Where something was written. Any part may be missing. */
typedef struct {
    const char *file; /* or a stand-in such as "--set" */
    int line;
    const char *key; /* as --set names it: "page.size", "easy.count" */
} Origin;

#define NOWHERE ((Origin){0})

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct {
    Severity severity;
    Origin origin;
    const char *message; /* one line */
} Diagnostic;

typedef struct Report Report;

/* Release it with report_free(). */
Report *report_new(void);
void report_free(Report *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Report, report_free)

/* From now on, what is said of `file` has no origin: the user never wrote that text. */
void report_leave_unnamed(Report *report, const char *file);

/* Whether any message so far has had these words in it. */
bool report_has_said(Report *report, const char *words);

/* A message gives the cause, then what to do: "count must be 1 or more; remove the minus sign".
 * The same message twice is kept once. report_error() returns false, to be returned in turn. */
bool report_error(Report *report, Origin origin, const char *format, ...) G_GNUC_PRINTF(3, 4);
void report_warning(Report *report, Origin origin, const char *format, ...) G_GNUC_PRINTF(3, 4);
void report_add(Report *report, const Diagnostic *diagnostic);

/* Adds the diagnostics of `from`, which no thread adds to any more, each with `prefix` before its
 * message. A warning that `report` has had without the prefix is not given again. */
void report_pass_on(const Report *from, const char *prefix, Report *report);

/* Repeats count too. A reader that goes on after an error works out its result from this. */
int report_error_count(const Report *report);

/* The Diagnostics not yet taken, by file and line. The caller unrefs the array; the report owns
 * their texts. */
GArray *report_take_diagnostics(Report *report);

/* The same as text, a `file:line: message` line each. The caller frees it. */
char *report_take(Report *report);
