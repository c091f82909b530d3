/* Changes to the text of a spec that leave every other line, and every comment, as it was.
 *
 * A section is named by its heading, however that is spelt. Each function is false after setting
 * `error`, and the text is then unchanged. */
#pragma once

#include <stdbool.h>

#include <glib.h>

#include "engine/puzzle/error.h"

typedef struct {
    GString *text;
    const char *section;
    /* A chapter's lines stay together, so that it can be moved. Elsewhere a new line goes below a
     * switched-off one of its name, where that has its explanation. */
    bool is_chapter;
    Error *error;
} IniEdit;

/* Adds the section too if it is missing. An empty value removes the key. */
bool ini_edit_set(const IniEdit *edit, const char *key, const char *value);

/* The same, unless the key has a value. */
bool ini_edit_supply(const IniEdit *edit, const char *key, const char *value);

/* Off puts a mark before each of the section's lines. On takes those away, or adds the heading. */
bool ini_edit_switch(const IniEdit *edit, bool on);

/* These take a section with the comments that touch it. `other` is the one that it goes beside; if
 * ini_edit_add() has none, the new section goes at the end. */
bool ini_edit_add(const IniEdit *edit, const char *other, bool after);
bool ini_edit_move(const IniEdit *edit, const char *other, bool after);
bool ini_edit_remove(const IniEdit *edit);

bool ini_edit_rename(const IniEdit *edit, const char *name);
