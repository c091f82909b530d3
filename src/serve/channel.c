#include "serve/channel.h"

#include <errno.h>
#include <stdint.h>
#include <sys/socket.h>

typedef struct {
    uint64_t kind, size;
} MessageHead;

static bool send_all(int socket, const char *data, size_t size)
{
    while (size > 0) {
        ssize_t sent = send(socket, data, size, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            return false;
        data += MAX(sent, 0);
        size -= (size_t)MAX(sent, 0);
    }
    return true;
}

static bool receive_all(int socket, char *data, size_t size)
{
    while (size > 0) {
        ssize_t got = recv(socket, data, size, 0);
        if (got == 0 || (got < 0 && errno != EINTR))
            return false;
        data += MAX(got, 0);
        size -= (size_t)MAX(got, 0);
    }
    return true;
}

bool channel_send(int socket, MessageKind kind, GBytes *body)
{
    MessageHead head = {kind, body ? g_bytes_get_size(body) : 0};
    return send_all(socket, (const char *)&head, sizeof head) &&
           (!body || send_all(socket, g_bytes_get_data(body, NULL), head.size));
}

Message channel_receive(int socket, size_t most)
{
    MessageHead head = {0};
    if (!receive_all(socket, (char *)&head, sizeof head) || head.size > most)
        return (Message){0};
    g_autofree char *data = g_try_malloc(head.size + 1);
    if (!data || !receive_all(socket, data, head.size))
        return (Message){0};
    return (Message){(MessageKind)head.kind, g_bytes_new_take(g_steal_pointer(&data), head.size)};
}
