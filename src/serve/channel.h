/* Messages between the server and a worker, over a socket. */
#pragma once

#include <stdbool.h>

#include <glib.h>

enum { WORKER_SOCKET = 3 }; /* the descriptor at which a worker finds its end */

typedef enum {
    MESSAGE_CALL, /* JSON from the browser; it gets MESSAGE_REPLY or MESSAGE_FILE in the end */
    MESSAGE_CANCEL,
    MESSAGE_PROGRESS, /* JSON */
    MESSAGE_REPLY,    /* JSON */
    MESSAGE_FILE,
} MessageKind;

typedef struct {
    MessageKind kind;
    GBytes *body;
} Message;

/* `body` may be NULL. False if the other end has gone. */
bool channel_send(int socket, MessageKind kind, GBytes *body);

/* Waits for a message, whose body the caller unrefs. That is NULL if the other end has gone, or
 * sends more than `most` bytes. */
Message channel_receive(int socket, size_t most);
