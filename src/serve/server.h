/* The web app's server. It hands out the app's files, and passes each call to a worker unread. */
#pragma once

#include "serve/settings.h"

typedef struct Server Server;

/* Starts to serve, on threads of its own. It borrows the settings. Returns NULL after reporting why
 * not; otherwise stop it with server_free(). */
Server *server_new(const ServeSettings *settings, Report *report);
void server_free(Server *server);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Server, server_free)

/* Where a browser finds the app. The server owns the text. */
const char *server_address(const Server *server);

/* Holds the workers to their time, so call it a few times a second. Returns the seconds since a
 * page was last heard from. */
int server_tend(Server *server);
