/* What the app needs of a desktop: a browser, and one server however often its icon is clicked. */
#pragma once

#include "base/report.h"

/* False after a warning that none could be started. */
bool desktop_open_browser(const char *address, Report *report);

/* The address of the server that an earlier click started, for the caller to free. If there is none
 * it is NULL, and `*note` is a descriptor to give desktop_announce() and to keep open. */
char *desktop_find_server(int *note);
void desktop_announce(int note, const char *address);
