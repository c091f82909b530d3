#include "serve/visitors.h"

#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/limits.h"

enum { IDLE_SECONDS = 600 };

struct Visitor {
    char *id;    /* NULL in a free place */
    GPid worker; /* 0 until there is a call */
    int socket;
    bool is_claimed;
    int connection;    /* the browser's socket, while it is claimed */
    bool is_working;   /* the worker is awaited, and not the browser */
    bool is_asked;     /* the worker has the whole call, and so can be told to cancel it */
    bool is_told;      /* to cancel it: once, so that the socket never fills */
    bool is_dismissed; /* its worker has been killed, and waits to be reaped */
    bool is_late;
    gint64 since; /* the start of the call, or of being idle */
    GBytes *progress;
};

struct Visitors {
    const ServeSettings *settings;
    GMutex lock;
    GCond released;
    bool is_closed;
    Visitor places[];
};

#define LOCKED(visitors)                                                                           \
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&(visitors)->lock)

static Visitor *places_end(Visitors *visitors)
{
    return visitors->places + visitors->settings->visitors;
}

Visitors *visitors_new(const ServeSettings *settings)
{
    Visitors *visitors = g_malloc0(sizeof *visitors + (size_t)settings->visitors * sizeof(Visitor));
    visitors->settings = settings;
    g_mutex_init(&visitors->lock);
    g_cond_init(&visitors->released);
    return visitors;
}

static void vacate(Visitor *visitor)
{
    if (visitor->worker) {
        kill(visitor->worker, SIGKILL);
        waitpid(visitor->worker, NULL, 0);
        close(visitor->socket);
    }
    g_free(visitor->id);
    *visitor = (Visitor){0};
}

/* One that is claimed is left to the thread that has it. */
static void dismiss(Visitor *visitor)
{
    visitor->is_dismissed = true;
    if (!visitor->is_claimed)
        vacate(visitor);
    else if (visitor->worker)
        kill(visitor->worker, SIGKILL);
}

void visitors_close(Visitors *visitors)
{
    LOCKED(visitors);
    visitors->is_closed = true;
    for (Visitor *visitor = visitors->places; visitor < places_end(visitors); visitor++)
        dismiss(visitor);
}

void visitors_free(Visitors *visitors)
{
    g_cond_clear(&visitors->released);
    g_mutex_clear(&visitors->lock);
    g_free(visitors);
}

static Visitor *find(Visitors *visitors, const char *id)
{
    for (Visitor *visitor = visitors->places; visitor < places_end(visitors); visitor++)
        if (g_strcmp0(visitor->id, id) == 0)
            return visitor;
    return NULL;
}

void visitors_dismiss(Visitors *visitors, const char *id)
{
    LOCKED(visitors);
    Visitor *visitor = find(visitors, id);
    if (visitor)
        dismiss(visitor);
}

/* A free place has been idle since time began. */
static Visitor *longest_idle(Visitors *visitors)
{
    Visitor *found = NULL;
    for (Visitor *visitor = visitors->places; visitor < places_end(visitors); visitor++)
        if (!visitor->is_claimed && (!found || visitor->since < found->since))
            found = visitor;
    return found;
}

Visitor *visitors_claim(Visitors *visitors, const char *id, int connection)
{
    LOCKED(visitors);
    /* A page may ask again in the instant before its last answer counts as sent. */
    gint64 limit = g_get_monotonic_time() + G_USEC_PER_SEC;
    Visitor *visitor;
    while ((visitor = find(visitors, id)) && visitor->is_claimed)
        if (!g_cond_wait_until(&visitors->released, &visitors->lock, limit))
            return NULL;
    if (!visitor && !visitors->is_closed && (visitor = longest_idle(visitors))) {
        vacate(visitor);
        visitor->id = g_strdup(id);
    }
    if (visitor) {
        visitor->is_claimed = true;
        visitor->connection = connection;
        visitor->since = g_get_monotonic_time();
    }
    return visitor;
}

void visitors_release(Visitors *visitors, Visitor *visitor)
{
    LOCKED(visitors);
    visitor->is_claimed = false;
    visitor->since = g_get_monotonic_time();
    if (visitor->is_dismissed)
        vacate(visitor);
    g_cond_broadcast(&visitors->released);
}

/* A public worker inherits no secret, and what it prints could quote a visitor's file. */
static bool start_worker(const ServeSettings *settings, Visitor *visitor)
{
    static const char *const BARE_ENVIRONMENT[] = {"HOME=/nonexistent", NULL};
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    GSpawnFlags flags = G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_SEARCH_PATH |
                        G_SPAWN_STDOUT_TO_DEV_NULL |
                        (settings->is_public ? G_SPAWN_STDERR_TO_DEV_NULL : 0);
    bool is_started = g_spawn_async_with_pipes_and_fds(
        NULL, settings->worker_command, settings->is_public ? BARE_ENVIRONMENT : NULL, flags, NULL,
        NULL, -1, -1, -1, &ends[1], (const int[]){WORKER_SOCKET}, 1, &visitor->worker, NULL, NULL,
        NULL, NULL);
    close(ends[1]);
    visitor->socket = ends[0];
    if (!is_started)
        close(ends[0]);
    return is_started;
}

static bool start_work(Visitors *visitors, Visitor *visitor)
{
    LOCKED(visitors);
    visitor->since = g_get_monotonic_time();
    visitor->is_working = true;
    visitor->is_told = false;
    /* One that died while it was idle is no fault of this call. */
    if (visitor->worker && waitpid(visitor->worker, NULL, WNOHANG) > 0) {
        close(visitor->socket);
        visitor->worker = 0;
    }
    return !visitor->is_dismissed && (visitor->worker || start_worker(visitors->settings, visitor));
}

/* It takes `progress`, which may be NULL. */
static void note(Visitors *visitors, Visitor *visitor, bool is_asked, GBytes *progress)
{
    LOCKED(visitors);
    g_clear_pointer(&visitor->progress, g_bytes_unref);
    visitor->is_asked = is_asked;
    visitor->progress = progress;
}

static void tell_of_death(const ServeSettings *settings, const Visitor *visitor, Error *error)
{
    if (visitor->is_late)
        error_set(error,
                  "this took longer than the %d seconds that this server allows; ask for fewer "
                  "puzzles, or fewer kinds of file",
                  settings->seconds);
    else if (settings->is_public)
        error_set(error,
                  "this needs more memory than the %zu MB that this server allows, or a file "
                  "is damaged; ask for fewer puzzles, or take out the last file that you added",
                  settings->memory / MEGABYTE);
    else
        error_set(error, "the work stopped unexpectedly; undo the last change, or try again");
}

Message visitors_ask(Visitors *visitors, Visitor *visitor, GBytes *call, Error *error)
{
    const ServeSettings *settings = visitors->settings;
    size_t most = settings->is_public ? settings->memory / 2 : G_MAXSSIZE;
    Message message = {0};
    if (start_work(visitors, visitor) && channel_send(visitor->socket, MESSAGE_CALL, call)) {
        do {
            note(visitors, visitor, true, message.body);
            message = channel_receive(visitor->socket, most);
        } while (message.body && message.kind == MESSAGE_PROGRESS);
        note(visitors, visitor, false, NULL);
    }
    LOCKED(visitors);
    visitor->is_working = false;
    visitor->since = g_get_monotonic_time();
    if (!message.body) {
        tell_of_death(settings, visitor, error);
        dismiss(visitor);
    }
    return message;
}

GBytes *visitors_progress(Visitors *visitors, const char *id)
{
    LOCKED(visitors);
    const Visitor *visitor = find(visitors, id);
    return visitor && visitor->progress ? g_bytes_ref(visitor->progress) : NULL;
}

void visitors_cancel(Visitors *visitors, const char *id)
{
    LOCKED(visitors);
    Visitor *visitor = find(visitors, id);
    if (visitor && visitor->is_asked && !visitor->is_told) {
        visitor->is_told = true;
        channel_send(visitor->socket, MESSAGE_CANCEL, NULL);
    }
}

void visitors_sweep(Visitors *visitors)
{
    LOCKED(visitors);
    gint64 now = g_get_monotonic_time(), allowed = visitors->settings->seconds;
    for (Visitor *visitor = visitors->places; visitor < places_end(visitors); visitor++) {
        gint64 limit = visitor->is_claimed ? allowed : IDLE_SECONDS;
        if (!visitor->id || !limit || (now - visitor->since) / G_USEC_PER_SEC < limit)
            continue;
        visitor->is_late = true;
        if (visitor->is_claimed && !visitor->is_working)
            shutdown(visitor->connection, SHUT_RDWR);
        dismiss(visitor);
    }
}
