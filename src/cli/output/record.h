/* puzzles.tsv, which may be the only record of a printed book and so is never simply replaced. */
#pragma once

#include "cli/output/output.h"
#include "job/suguru.h"

/* Stages the table. The one at `path`, which it replaces, is kept as a backup if there are
 * `losses`: the Loss bits of supply/tables/changes.h. So it is too if it has been saved anew since
 * those were worked out, when its names_file_checksum() was `checksum`. */
bool record_put(Output *output, const char *table, unsigned losses, const char *path,
                const char *checksum);
