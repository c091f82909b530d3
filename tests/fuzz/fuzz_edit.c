/* The form's edits to a spec's text. The lines are a section, a key or another section, a value,
 * and then the spec. */
#include "fuzz/fuzz.h"
#include "spec/ini/edit.h"

typedef enum { SET, SWITCH_ON, SWITCH_OFF, ADD, MOVE, REMOVE, RENAME, EDIT_COUNT } EditKind;

static bool apply(EditKind kind, const IniEdit *edit, const char *name, const char *value)
{
    bool after = strlen(value) % 2;
    return kind == SET      ? ini_edit_set(edit, name, value)
           : kind == ADD    ? ini_edit_add(edit, name, after)
           : kind == MOVE   ? ini_edit_move(edit, name, after)
           : kind == REMOVE ? ini_edit_remove(edit)
           : kind == RENAME ? ini_edit_rename(edit, name)
                            : ini_edit_switch(edit, kind == SWITCH_ON);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *input = fuzz_decode(data, size);
    g_auto(GStrv) parts = g_strsplit(input ? input : "", "\n", 4);
    for (EditKind kind = 0; g_strv_length(parts) == 4 && kind < EDIT_COUNT; kind++) {
        g_autoptr(GString) text = g_string_new(parts[3]);
        Error error = {""};
        bool is_done =
            apply(kind, &(IniEdit){text, parts[0], size % 2, &error}, parts[1], parts[2]);
        g_assert(is_done || (*error.text && g_str_equal(text->str, parts[3])));
        g_assert(g_utf8_validate(text->str, -1, NULL));
    }
    return 0;
}
