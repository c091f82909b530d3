#include "serve/server.h"

#include <stdatomic.h>
#include <unistd.h>

#include <gio/gio.h>

#include "base/builtin.h"
#include "base/limits.h"
#include "serve/gate.h"
#include "serve/respond.h"
#include "serve/visitors.h"

enum { CONNECTIONS_EACH = 8, QUIET_SECONDS = 120, MOST_ID = 64 };

struct Server {
    const ServeSettings *settings;
    Gate gate;
    char *address;
    Visitors *visitors;
    struct MHD_Daemon *daemon;
    _Atomic gint64 last_heard;
};

/* A call, from its headers until its answer is sent. */
typedef struct {
    Visitor *visitor; /* NULL if all are busy: the body is then dropped as it comes */
    GByteArray *body;
} Exchange;

static const char *header(struct MHD_Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

/* Base64 takes four bytes for three, and JSON up to six for one of the spec. */
static size_t most_body(const ServeSettings *settings)
{
    return settings->upload / 3 * 4 + (size_t)6 * LIMIT_SETTINGS_BYTES;
}

static enum MHD_Result begin_call(Server *server, struct MHD_Connection *connection, const char *id,
                                  void **state)
{
    const char *length = header(connection, MHD_HTTP_HEADER_CONTENT_LENGTH);
    if (length && g_ascii_strtoull(length, NULL, 10) > most_body(server->settings))
        return respond_refusal(connection, MHD_HTTP_CONTENT_TOO_LARGE,
                               "the files are larger than this server takes; use smaller pictures");
    int socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    Exchange *exchange = *state = g_new(Exchange, 1);
    *exchange = (Exchange){visitors_claim(server->visitors, id, socket), g_byte_array_new()};
    return MHD_YES;
}

static enum MHD_Result answer_call(Server *server, struct MHD_Connection *connection,
                                   Exchange *exchange)
{
    if (!exchange->visitor)
        return respond_refusal(
            connection, MHD_HTTP_SERVICE_UNAVAILABLE,
            "the server is busy with other people's work; try again in a moment");
    g_autoptr(GBytes) call = g_byte_array_free_to_bytes(g_steal_pointer(&exchange->body));
    Error error;
    Message answer = visitors_ask(server->visitors, exchange->visitor, call, &error);
    if (!answer.body)
        return respond_refusal(connection, MHD_HTTP_INTERNAL_SERVER_ERROR, error.text);
    return respond_with(connection, answer.kind == MESSAGE_FILE ? "" : ".json", answer.body);
}

static enum MHD_Result answer_page(Server *server, struct MHD_Connection *connection,
                                   const char *path, void **state)
{
    /* No form on another site can send such a header. */
    const char *id = header(connection, "Suguru-Page");
    if (!id || !*id || strlen(id) > MOST_ID)
        return respond_refusal(connection, MHD_HTTP_BAD_REQUEST, "this is no request of the app");
    if (g_str_equal(path, "call"))
        return begin_call(server, connection, id, state);
    if (g_str_equal(path, "leave"))
        visitors_dismiss(server->visitors, id);
    else if (g_str_equal(path, "cancel"))
        visitors_cancel(server->visitors, id);
    GBytes *progress = visitors_progress(server->visitors, id);
    return respond_with(connection, ".json", progress ? progress : g_bytes_new_static("{}", 2));
}

static enum MHD_Result begin(Server *server, struct MHD_Connection *connection, const char *url,
                             const char *method, void **state)
{
    static const char *const POSTED[] = {"call", "progress", "cancel", "leave", NULL};
    Knock knock = {url, header(connection, MHD_HTTP_HEADER_HOST),
                   header(connection, "X-Forwarded-Host"),
                   header(connection, MHD_HTTP_HEADER_ORIGIN)};
    const char *refusal = gate_refusal(&server->gate, &knock);
    if (refusal)
        return respond_refusal(connection, MHD_HTTP_FORBIDDEN, refusal);
    server->last_heard = g_get_monotonic_time();
    const char *path = url + strlen(server->gate.root);
    if (g_str_equal(method, MHD_HTTP_METHOD_POST) && g_strv_contains(POSTED, path))
        return answer_page(server, connection, path, state);
    const BuiltinFile *file = builtin_file(*path ? path : "app/page.html");
    if (!file ||
        !(g_str_equal(method, MHD_HTTP_METHOD_GET) || g_str_equal(method, MHD_HTTP_METHOD_HEAD)))
        return respond_refusal(connection, MHD_HTTP_NOT_FOUND, "there is no such page");
    return respond_with(connection, file->path, g_bytes_new_static(file->text, file->size));
}

/* Runs once for the headers, and for a call once more for each part of its body and at its end. */
static enum MHD_Result on_request(void *context, struct MHD_Connection *connection, const char *url,
                                  const char *method, G_GNUC_UNUSED const char *version,
                                  const char *data, size_t *size, void **state)
{
    Server *server = context;
    Exchange *exchange = *state;
    if (!exchange)
        return begin(server, connection, url, method, state);
    if (*size == 0)
        return answer_call(server, connection, exchange);
    if (exchange->body->len + *size > most_body(server->settings))
        return MHD_NO;
    if (exchange->visitor)
        g_byte_array_append(exchange->body, (const guint8 *)data, (guint)*size);
    *size = 0;
    return MHD_YES;
}

static void on_end(void *context, G_GNUC_UNUSED struct MHD_Connection *connection, void **state,
                   G_GNUC_UNUSED enum MHD_RequestTerminationCode how)
{
    g_autofree Exchange *exchange = g_steal_pointer(state);
    if (exchange && exchange->visitor)
        visitors_release(((Server *)context)->visitors, exchange->visitor);
    if (exchange && exchange->body)
        g_byte_array_unref(exchange->body);
}

/* The caller unrefs it. */
static GSocket *listen_at(const ServeSettings *settings, Report *report)
{
    g_autoptr(GSocketAddress) address =
        g_inet_socket_address_new_from_string(settings->address, (guint)settings->port);
    if (!address) {
        report_error(report, NOWHERE, "\"%s\" is no address; write one like 127.0.0.1",
                     settings->address);
        return NULL;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GSocket) socket = g_socket_new(g_socket_address_get_family(address),
                                             G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, &error);
    if (socket)
        g_socket_set_listen_backlog(socket, settings->visitors * CONNECTIONS_EACH);
    if (socket && g_socket_bind(socket, address, TRUE, &error) && g_socket_listen(socket, &error))
        return g_steal_pointer(&socket);
    report_error(report, NOWHERE, "cannot use port %d (%s); choose another with --port",
                 settings->port, error->message);
    return NULL;
}

Server *server_new(const ServeSettings *settings, Report *report)
{
    g_autoptr(GSocket) socket = listen_at(settings, report);
    g_autoptr(GSocketAddress) bound = socket ? g_socket_get_local_address(socket, NULL) : NULL;
    if (!bound)
        return NULL;
    int port = g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound));
    g_autoptr(Server) server = g_new0(Server, 1);
    server->settings = settings;
    server->visitors = visitors_new(settings);
    server->last_heard = g_get_monotonic_time();
    if (gate_init(&server->gate, settings->is_public, port))
        server->daemon = MHD_start_daemon(
            MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL,
            NULL, on_request, server, MHD_OPTION_LISTEN_SOCKET, dup(g_socket_get_fd(socket)),
            MHD_OPTION_CONNECTION_LIMIT, (unsigned)(settings->visitors + 2) * CONNECTIONS_EACH,
            MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)QUIET_SECONDS, MHD_OPTION_NOTIFY_COMPLETED,
            on_end, server, MHD_OPTION_END);
    if (!server->daemon) {
        report_error(report, NOWHERE, "cannot start the server; close some other programs");
        return NULL;
    }
    server->address = g_uri_join(G_URI_FLAGS_NONE, "http", NULL, settings->address, port,
                                 server->gate.root, NULL, NULL);
    return g_steal_pointer(&server);
}

void server_free(Server *server)
{
    /* A thread that waits for a worker would hold up the stop. */
    visitors_close(server->visitors);
    if (server->daemon)
        MHD_stop_daemon(server->daemon);
    visitors_free(server->visitors);
    g_free(server->address);
    g_free(server);
}

const char *server_address(const Server *server)
{
    return server->address;
}

int server_tend(Server *server)
{
    visitors_sweep(server->visitors);
    return (int)((g_get_monotonic_time() - server->last_heard) / G_USEC_PER_SEC);
}
