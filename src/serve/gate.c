#include "serve/gate.h"

#include <string.h>
#include <sys/random.h>

#include <glib.h>

bool gate_init(Gate *gate, bool is_public, int port)
{
    *gate = (Gate){is_public, port, "/"};
    guint8 token[GATE_TOKEN_BYTES];
    if (is_public)
        return true;
    if (getentropy(token, sizeof token) != 0)
        return false;
    for (size_t i = 0; i < sizeof token; i++)
        g_snprintf(gate->root + 1 + 2 * i, sizeof "ff/", "%02x/", token[i]);
    return true;
}

/* It takes as long wherever they differ. */
static bool has_token(const Gate *gate, const char *path)
{
    size_t size = strlen(gate->root);
    if (strlen(path) < size)
        return false;
    int difference = 0;
    for (size_t i = 0; i < size; i++)
        difference |= path[i] ^ gate->root[i];
    return difference == 0;
}

/* Any other name is a web site's that has been pointed at this computer. */
static bool is_own_host(const Gate *gate, const char *host)
{
    g_autofree char *numeric = g_strdup_printf("127.0.0.1:%d", gate->port);
    g_autofree char *named = g_strdup_printf("localhost:%d", gate->port);
    return g_strcmp0(host, numeric) == 0 || g_strcmp0(host, named) == 0;
}

static bool is_origin_of(const char *origin, const char *host)
{
    const char *start = strstr(origin, "://");
    return start && host && g_ascii_strcasecmp(start + strlen("://"), host) == 0;
}

const char *gate_refusal(const Gate *gate, const Knock *knock)
{
    if (!has_token(gate, knock->path) || (!gate->is_public && !is_own_host(gate, knock->host)))
        return "this is not the address of the app; use the whole one that suguru serve printed "
               "when it last started";
    if (!knock->origin || is_origin_of(knock->origin, knock->host) ||
        (gate->is_public && is_origin_of(knock->origin, knock->forwarded_host)))
        return NULL;
    return gate->is_public ? "this request seems to come from another site; the proxy in front of "
                             "suguru must pass on the Host header"
                           : "this request comes from another site";
}
