#include "serve/worker.h"

#include "base/json.h"
#include "serve/confine.h"
#include "serve/desk.h"

enum { PROGRESS_MICROSECONDS = 100000 };

typedef struct {
    GAsyncQueue *calls; /* GBytes; the inbox itself marks the end */
    atomic_bool cancelled;
    gint64 last_told;
} Inbox;

/* The server sends a call only when the last is answered, so a cancellation cannot hit the next. */
static void *listen_to_server(void *context)
{
    Inbox *inbox = context;
    for (Message message; (message = channel_receive(WORKER_SOCKET, G_MAXSSIZE)).body;) {
        inbox->cancelled = message.kind == MESSAGE_CANCEL;
        if (message.kind == MESSAGE_CALL)
            g_async_queue_push(inbox->calls, message.body);
        else
            g_bytes_unref(message.body);
    }
    inbox->cancelled = true;
    g_async_queue_push(inbox->calls, inbox);
    return NULL;
}

static void tell_progress(void *context, const char *task, size_t done, size_t total)
{
    Inbox *inbox = context;
    gint64 now = g_get_monotonic_time();
    if (now - inbox->last_told < PROGRESS_MICROSECONDS)
        return;
    inbox->last_told = now;
    g_autoptr(JsonObject) out = json_object_new();
    json_put_text(out, "task", task);
    json_object_set_int_member(out, "done", (gint64)done);
    json_object_set_int_member(out, "total", (gint64)total);
    g_autoptr(GBytes) body = json_write(out);
    channel_send(WORKER_SOCKET, MESSAGE_PROGRESS, body);
}

bool worker_run(const ServeSettings *settings, Report *report)
{
    /* Before any thread starts, as each keeps the rights that it starts with. */
    if (settings->is_public && !confine(settings->memory, report))
        return false;
    g_autoptr(GAsyncQueue) calls = g_async_queue_new();
    Inbox inbox = {.calls = calls};
    GThread *listener = g_thread_new("listener", listen_to_server, &inbox);
    g_autoptr(Desk) desk = desk_new(settings);
    for (void *call; (call = g_async_queue_pop(calls)) != &inbox;) {
        Message answer =
            desk_answer(desk, call, (Progress){tell_progress, &inbox, &inbox.cancelled});
        g_bytes_unref(call);
        channel_send(WORKER_SOCKET, answer.kind, answer.body);
        g_bytes_unref(answer.body);
    }
    g_thread_join(listener);
    return true;
}
