/* Who is let in. On the user's own computer that is the browser which has the secret address. */
#pragma once

#include <stdbool.h>

enum { GATE_TOKEN_BYTES = 16 };

typedef struct {
    bool is_public;
    int port;
    char root[sizeof "//" + 2 * GATE_TOKEN_BYTES]; /* "/TOKEN/", or "/" in public */
} Gate;

/* The headers are NULL where the request has none. */
typedef struct {
    const char *path, *host, *forwarded_host, *origin;
} Knock;

/* False if the system has no random bytes. */
bool gate_init(Gate *gate, bool is_public, int port);

/* NULL if the request may come in; otherwise a static sentence that says why not. */
const char *gate_refusal(const Gate *gate, const Knock *knock);
