/* HTTP answers, each with the headers that keep the app to itself. */
#pragma once

#include <glib.h>
#include <microhttpd.h>

/* The ending of `name` gives the type. It takes the body. */
enum MHD_Result respond_with(struct MHD_Connection *connection, const char *name, GBytes *body);

/* Plain text that tells the user why. */
enum MHD_Result respond_refusal(struct MHD_Connection *connection, unsigned status,
                                const char *why);
