#include "serve/respond.h"

#include <string.h>

#include "render/formats/html.h"

static const char *const HEADERS[][2] = {
    {"X-Content-Type-Options", "nosniff"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Referrer-Policy", "same-origin"}, /* the address has the token in it */
    {"Cache-Control", "no-store"},
};

static const char *type_of(const char *name)
{
    static const char *const TYPES[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"},
        {".json", "application/json"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(TYPES); i++)
        if (g_str_has_suffix(name, TYPES[i][0]))
            return TYPES[i][1];
    return "application/octet-stream";
}

/* The app shows play.html in a frame, which inherits its policy. The caller frees it. */
static char *policy_of(const char *name)
{
    if (!g_str_has_suffix(name, ".html"))
        return g_strdup("default-src 'none'; frame-ancestors 'none'");
    g_autofree char *code = html_policy(" 'self'");
    return g_strconcat("default-src 'none'; ", code,
                       "; img-src 'self' blob: data:; connect-src 'self'; frame-src blob:; "
                       "base-uri 'none'; form-action 'none'; frame-ancestors 'self'",
                       NULL);
}

static void release(void *body)
{
    g_bytes_unref(body);
}

static enum MHD_Result respond(struct MHD_Connection *connection, unsigned status, const char *name,
                               GBytes *body)
{
    struct MHD_Response *response = MHD_create_response_from_buffer_with_free_callback_cls(
        g_bytes_get_size(body), (void *)g_bytes_get_data(body, NULL), release, body);
    if (!response) {
        release(body);
        return MHD_NO;
    }
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, type_of(name));
    g_autofree char *policy = policy_of(name);
    MHD_add_response_header(response, "Content-Security-Policy", policy);
    for (size_t i = 0; i < G_N_ELEMENTS(HEADERS); i++)
        MHD_add_response_header(response, HEADERS[i][0], HEADERS[i][1]);
    enum MHD_Result result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

enum MHD_Result respond_with(struct MHD_Connection *connection, const char *name, GBytes *body)
{
    return respond(connection, MHD_HTTP_OK, name, body);
}

enum MHD_Result respond_refusal(struct MHD_Connection *connection, unsigned status, const char *why)
{
    return respond(connection, status, ".txt", g_bytes_new(why, strlen(why)));
}
