/* Files that a build would overwrite, and that are the user's, take another name first. */
#pragma once

#include "base/report.h"

typedef struct Backups Backups;

/* It borrows the folder's name. Release it with backups_free(). */
Backups *backups_new(const char *folder);
void backups_free(Backups *backups);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Backups, backups_free)

/* Chooses a name for the file `name` that is neither in the folder nor a key of `taken`. `why`
 * completes "the earlier cover.pdf ..." and "each of 3 earlier files ...". Both texts must last as
 * long as the backups, which own the result. NULL after reporting that no name is free. */
const char *backups_add(Backups *backups, const char *name, const char *why, GHashTable *taken,
                        Report *report);

/* One warning for each reason. */
void backups_tell(const Backups *backups, Report *report);
