/* Puzzles in text that has been through a word processor, a mail program or a chat. */
#pragma once

#include "engine/puzzle/notation.h"

/* A trimmed line, with what autocorrection did to it undone. The caller frees it. */
char *puzzle_text_plain(const char *line);

/* As notation_read(), but a puzzle of one line may stand among other words. */
bool puzzle_text_read(const char *const *lines, size_t count, size_t *used, Puzzle *puzzle,
                      Error *error);
