/* The app's calls, from their JSON to their pages. The desk has no spec on disk, and so no file. */
#include <sanitizer/lsan_interface.h>

#include "base/json.h"
#include "base/limits.h"
#include "fuzz/fuzz.h"
#include "serve/desk.h"

enum { PATIENCE_MICROSECONDS = 300 * 1000 };

typedef struct {
    GAsyncQueue *answered;
    atomic_bool cancelled;
} Patience;

/* A call may rightly ask for hours of work, but must then stop when it is told to. */
static void *cancel_in_time(void *data)
{
    Patience *patience = data;
    patience->cancelled = !g_async_queue_timeout_pop(patience->answered, PATIENCE_MICROSECONDS);
    return NULL;
}

/* json-glib leaks on some broken JSON, which is kept from the desk so that its own leaks show. */
static GBytes *sound_json(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    __lsan_disable();
    g_autoptr(JsonObject) object = json_read(input);
    __lsan_enable();
    return object ? json_write(object) : g_bytes_new(NULL, 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_start();
    const ServeSettings settings = {.is_public = true, .threads = 1, .upload = MEGABYTE};
    g_autoptr(Desk) desk = desk_new(&settings);
    g_autoptr(GBytes) request = sound_json(data, size);
    g_autoptr(GAsyncQueue) answered = g_async_queue_new();
    Patience patience = {answered, false};
    GThread *timer = g_thread_new("timer", cancel_in_time, &patience);
    Message answer = desk_answer(desk, request, (Progress){.cancelled = &patience.cancelled});
    g_async_queue_push(answered, &answer);
    g_thread_join(timer);

    g_autoptr(GBytes) body = answer.body;
    g_autoptr(JsonObject) reply = answer.kind == MESSAGE_REPLY ? json_read(body) : NULL;
    g_assert(answer.kind == MESSAGE_FILE || json_flag(reply, "ok") ||
             json_flag(reply, "cancelled") || json_count(reply, "diagnostics") > 0 ||
             json_count(reply, "missing") > 0);
    return 0;
}
