#include "base/report.h"

#include <string.h>

#include "base/limits.h"

/* A message may quote a very long value. Its cause is at one end and its advice at the other. */
enum { MESSAGE_END_CHARACTERS = 400 };

typedef struct {
    const char *text; /* owned by `said` */
    int file, line;   /* files are numbered as they first appear */
} Message;

struct Report {
    GMutex lock;
    GHashTable *said;
    GArray *waiting;  /* Message */
    GPtrArray *files; /* of the waiting messages */
    int errors, unshown;
};

Report *report_new(void)
{
    Report *report = g_new0(Report, 1);
    g_mutex_init(&report->lock);
    report->said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    report->waiting = g_array_new(FALSE, FALSE, sizeof(Message));
    report->files = g_ptr_array_new_with_free_func(g_free);
    return report;
}

void report_free(Report *report)
{
    if (!report)
        return;
    g_mutex_clear(&report->lock);
    g_hash_table_unref(report->said);
    g_array_unref(report->waiting);
    g_ptr_array_unref(report->files);
    g_free(report);
}

/* Users' text must neither break the line nor steer the terminal. */
static void append_printable(GString *out, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    long length = g_utf8_strlen(valid, -1), index = 0;
    for (const char *at = valid; *at; at = g_utf8_next_char(at), index++) {
        gunichar c = g_utf8_get_char(at);
        if (index < MESSAGE_END_CHARACTERS || index >= length - MESSAGE_END_CHARACTERS)
            g_string_append_unichar(out, g_unichar_iscntrl(c) ? ' ' : c);
        else if (index == MESSAGE_END_CHARACTERS)
            g_string_append(out, "...");
    }
}

static int file_number(Report *report, const char *file)
{
    unsigned number = report->files->len;
    if (!g_ptr_array_find_with_equal_func(report->files, file, g_str_equal, &number))
        g_ptr_array_add(report->files, g_strdup(file));
    return (int)number;
}

static void add(Report *report, Origin origin, bool is_error, const char *cause)
{
    GString *line = g_string_new(NULL);
    if (origin.file) {
        append_printable(line, origin.file);
        if (origin.line > 0)
            g_string_append_printf(line, ":%d", origin.line);
        g_string_append(line, ": ");
    }
    g_string_append(line, is_error ? "" : "warning: ");
    append_printable(line, cause);
    g_autofree char *text = g_string_free(line, FALSE);

    g_mutex_lock(&report->lock);
    /* A repeat counts too: callers compare counts to learn whether a step failed. */
    report->errors += is_error;
    if (!g_hash_table_contains(report->said, text)) {
        if (report->waiting->len < LIMIT_MESSAGES) {
            int file = file_number(report, origin.file ? origin.file : "");
            Message message = {text, file, origin.line};
            g_array_append_val(report->waiting, message);
            g_hash_table_add(report->said, g_steal_pointer(&text));
        } else {
            report->unshown++;
        }
    }
    g_mutex_unlock(&report->lock);
}

bool report_error(Report *report, Origin origin, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);
    add(report, origin, true, cause);
    return false;
}

void report_warning(Report *report, Origin origin, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);
    add(report, origin, false, cause);
}

int report_error_count(const Report *report)
{
    GMutex *lock = (GMutex *)&report->lock;
    g_mutex_lock(lock);
    int errors = report->errors;
    g_mutex_unlock(lock);
    return errors;
}

static int by_place(const void *a, const void *b)
{
    const Message *first = a, *second = b;
    return first->file != second->file ? first->file - second->file : first->line - second->line;
}

char *report_take(Report *report)
{
    GString *out = g_string_new(NULL);
    g_mutex_lock(&report->lock);
    g_array_sort(report->waiting, by_place);
    for (unsigned i = 0; i < report->waiting->len; i++)
        g_string_append_printf(out, "%s\n", g_array_index(report->waiting, Message, i).text);
    if (report->unshown > 0)
        g_string_append_printf(out, "... and %d more; mend these first\n", report->unshown);
    g_array_set_size(report->waiting, 0);
    g_ptr_array_set_size(report->files, 0);
    report->unshown = 0;
    g_mutex_unlock(&report->lock);
    return g_string_free(out, FALSE);
}
