/* Limits on a public worker. A job reads only its project; these hold even if a file makes one of
 * the libraries misbehave. */
#pragma once

#include "base/report.h"

/* Whether the system can bar a process from files and from the network: Linux 6.7 or later, with
 * Landlock. */
bool confine_is_whole(void);

/* From now on this process has `memory` bytes, and as far as the system allows it writes no file,
 * reads only fonts and libraries, and makes no TCP connection. False after reporting why not. */
bool confine(size_t memory, Report *report);
