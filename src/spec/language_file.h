/* Languages as files. English is the list of what can be said; another language replaces its texts
 * one by one. */
#pragma once

#include "base/files.h"
#include "language/language.h"

/* `name` is a built-in code or the path of a file. Both return NULL after reporting why; otherwise
 * release it with language_free(). */
Language *language_load(const FileSource *files, const char *name, const char *puzzle_name,
                        Origin asked, Report *report);
Language *language_parse(const char *text, const char *name, const char *puzzle_name,
                         Report *report);

/* A built-in language as one file for a user to edit, or NULL. The caller frees it. */
char *language_source(const char *code);

/* What a built-in language calls itself. The caller frees it. */
char *language_own_name(const char *code);

/* Puts its words for children in place of the usual ones, and warns of those that `name` lacks. */
void language_address_children(Language *language, const char *name, Report *report);
