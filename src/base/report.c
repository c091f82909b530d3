#include "base/report.h"

#include <string.h>

#include "base/limits.h"

/* A message may quote a very long value. Its cause is at one end and its advice at the other. */
enum { MESSAGE_END_CHARACTERS = 400, TEXT_CHUNK_BYTES = 1024 };

struct Report {
    GMutex lock;
    GStringChunk *texts; /* equal ones are the same pointer */
    GHashTable *said;    /* the line of each diagnostic so far */
    GArray *waiting;     /* Diagnostic */
    const char *unnamed; /* a file; or NULL */
    int errors, unshown;
    Severity worst_unshown;
};

Report *report_new(void)
{
    Report *report = g_new0(Report, 1);
    g_mutex_init(&report->lock);
    report->texts = g_string_chunk_new(TEXT_CHUNK_BYTES);
    report->said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    report->waiting = g_array_new(FALSE, FALSE, sizeof(Diagnostic));
    return report;
}

void report_free(Report *report)
{
    if (!report)
        return;
    g_mutex_clear(&report->lock);
    g_string_chunk_free(report->texts);
    g_hash_table_unref(report->said);
    g_array_unref(report->waiting);
    g_free(report);
}

/* Users' text must neither break the line nor steer the terminal. The caller frees the result. */
static char *printable(const char *text)
{
    GString *out = g_string_new(NULL);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    long length = g_utf8_strlen(valid, -1), index = 0;
    for (const char *at = valid; *at; at = g_utf8_next_char(at), index++) {
        gunichar c = g_utf8_get_char(at);
        if (index < MESSAGE_END_CHARACTERS || index >= length - MESSAGE_END_CHARACTERS)
            g_string_append_unichar(out, g_unichar_iscntrl(c) ? ' ' : c);
        else if (index == MESSAGE_END_CHARACTERS)
            g_string_append(out, "...");
    }
    return g_string_free(out, FALSE);
}

static const char *keep(Report *report, const char *text)
{
    g_autofree char *safe = text ? printable(text) : NULL;
    return safe ? g_string_chunk_insert_const(report->texts, safe) : NULL;
}

/* The caller frees it. */
static char *line_of(const Diagnostic *diagnostic)
{
    Origin origin = diagnostic->origin;
    GString *line = g_string_new(origin.file);
    if (origin.file && origin.line > 0)
        g_string_append_printf(line, ":%d", origin.line);
    g_string_append_printf(line, "%s%s%s", origin.file ? ": " : "",
                           diagnostic->severity == SEVERITY_WARNING ? "warning: " : "",
                           diagnostic->message);
    return g_string_free(line, FALSE);
}

/* Files come in the order in which they first appear, and equal lines in the order of arrival. */
static void insert(GArray *waiting, const Diagnostic *diagnostic)
{
    guint place = waiting->len;
    for (guint i = 0; i < waiting->len; i++) {
        Origin other = g_array_index(waiting, Diagnostic, i).origin;
        if (other.file != diagnostic->origin.file)
            continue;
        place = i + (other.line <= diagnostic->origin.line);
        if (place == i)
            break;
    }
    g_array_insert_vals(waiting, place, diagnostic, 1);
}

/* Warnings must not hide the error that stopped the work, so the last of them gives way to it. */
static bool make_room(Report *report, Severity severity)
{
    GArray *waiting = report->waiting;
    if (waiting->len < LIMIT_MESSAGES)
        return true;
    report->unshown++;
    for (guint i = waiting->len; i-- > 0;) {
        if (g_array_index(waiting, Diagnostic, i).severity < severity) {
            g_array_remove_index(waiting, i);
            return true;
        }
    }
    report->worst_unshown = MAX(report->worst_unshown, severity);
    return false;
}

void report_leave_unnamed(Report *report, const char *file)
{
    report->unnamed = keep(report, file);
}

static gboolean has_words(void *line, G_GNUC_UNUSED void *value, void *words)
{
    return strstr(line, words) != NULL;
}

bool report_has_said(Report *report, const char *words)
{
    return g_hash_table_find(report->said, has_words, (void *)words) != NULL;
}

void report_add(Report *report, const Diagnostic *diagnostic)
{
    Origin origin = diagnostic->origin;
    if (report->unnamed && g_strcmp0(origin.file, report->unnamed) == 0)
        origin = (Origin){.key = origin.key};
    g_autofree char *line =
        line_of(&(Diagnostic){diagnostic->severity, origin, diagnostic->message});
    g_mutex_lock(&report->lock);
    report->errors += diagnostic->severity == SEVERITY_ERROR;
    if (!g_hash_table_contains(report->said, line) && make_room(report, diagnostic->severity)) {
        g_hash_table_add(report->said, g_steal_pointer(&line));
        origin = (Origin){keep(report, origin.file), origin.line, keep(report, origin.key)};
        insert(report->waiting,
               &(Diagnostic){diagnostic->severity, origin, keep(report, diagnostic->message)});
    }
    g_mutex_unlock(&report->lock);
}

G_GNUC_PRINTF(4, 0)
static void add(Report *report, Severity severity, Origin origin, const char *format, va_list args)
{
    g_autofree char *message = g_strdup_vprintf(format, args);
    report_add(report, &(Diagnostic){severity, origin, message});
}

bool report_error(Report *report, Origin origin, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    add(report, SEVERITY_ERROR, origin, format, args);
    va_end(args);
    return false;
}

void report_warning(Report *report, Origin origin, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    add(report, SEVERITY_WARNING, origin, format, args);
    va_end(args);
}

int report_error_count(const Report *report)
{
    GMutex *lock = (GMutex *)&report->lock;
    g_mutex_lock(lock);
    int errors = report->errors;
    g_mutex_unlock(lock);
    return errors;
}

GArray *report_take_diagnostics(Report *report)
{
    g_mutex_lock(&report->lock);
    GArray *taken = g_array_copy(report->waiting);
    if (report->unshown > 0) {
        g_autofree char *more =
            g_strdup_printf("... and %d more; mend these first", report->unshown);
        g_array_append_vals(taken,
                            &(Diagnostic){report->worst_unshown, NOWHERE, keep(report, more)}, 1);
    }
    g_array_set_size(report->waiting, 0);
    report->unshown = 0;
    report->worst_unshown = SEVERITY_WARNING;
    g_mutex_unlock(&report->lock);
    return taken;
}

void report_pass_on(const Report *from, const char *prefix, Report *report)
{
    for (guint i = 0; i < from->waiting->len; i++) {
        const Diagnostic *said = &g_array_index(from->waiting, Diagnostic, i);
        g_autofree char *line = line_of(said), *message = g_strconcat(prefix, said->message, NULL);
        g_mutex_lock(&report->lock);
        bool is_known = g_hash_table_contains(report->said, line);
        g_mutex_unlock(&report->lock);
        if (!is_known || said->severity == SEVERITY_ERROR)
            report_add(report, &(Diagnostic){said->severity, said->origin, message});
    }
    g_mutex_lock(&report->lock);
    report->unshown += from->unshown;
    report->worst_unshown = MAX(report->worst_unshown, from->worst_unshown);
    g_mutex_unlock(&report->lock);
}

char *report_take(Report *report)
{
    GString *text = g_string_new(NULL);
    g_autoptr(GArray) taken = report_take_diagnostics(report);
    for (guint i = 0; i < taken->len; i++) {
        g_autofree char *line = line_of(&g_array_index(taken, Diagnostic, i));
        g_string_append_printf(text, "%s\n", line);
    }
    return g_string_free(text, FALSE);
}
