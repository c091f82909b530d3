/* puzzles.tsv, which may be the only record of a printed book and so is never simply replaced. */
#pragma once

#include "cli/output/output.h"

#define RECORD_NAME "puzzles.tsv"

/* Stages the table. If the one now in `folder` has puzzles that this one lacks, a backup of it is
 * staged too, and `*backup` is its name, for the caller to free; otherwise NULL. */
bool record_put(Output *output, const char *folder, const char *table, char **backup,
                Report *report);
