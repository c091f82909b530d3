/* A roster from its file, and back to the user. */
#include "base/limits.h"
#include "base/text.h"
#include "base/words.h"
#include "base/xlsx.h"
#include "kinds/worksheet/class/roster.h"
#include "spec/layers.h"

/* Some programs call a table of plain text .xls, and others a web page. */
static bool is_other_spreadsheet(GBytes *file, const char *path)
{
    static const char *const ENDINGS[] = {"xls", "xlsx", "xlsb", "ods", "fods", "numbers", NULL};
    size_t size;
    const char *bytes = g_bytes_get_data(file, &size);
    g_autofree char *start = g_strndup(size ? bytes : "", MIN(size, LIMIT_LINE_BYTES));
    const char *first = start + strspn(start, "\xef\xbb\xbf \t\r\n");
    return words_find(file_ending(path), ENDINGS) >= 0 &&
           (g_str_has_prefix(start, "PK\3\4") || g_str_has_prefix(start, "\xd0\xcf") ||
            *first == '<');
}

static char *load_text(const FileSource *files, const char *path, Origin asked, Report *report)
{
    g_autoptr(GBytes) file = file_read(files, path, LIMIT_FILE_BYTES, asked, report);
    if (!file)
        return NULL;
    if (xlsx_is_workbook(file)) {
        g_autofree char *sheet = NULL;
        char *text = xlsx_read(file, file_name(path), &sheet, report);
        if (sheet)
            report_warning(report, (Origin){.file = file_name(path)},
                           "only the sheet \"%s\" is read, which was open when this file was "
                           "saved; for another, save it with that one open",
                           sheet);
        return text;
    }
    if (!is_other_spreadsheet(file, path))
        return text_decode_as(file, files->encoding, file_name(path), report);
    report_error(report, (Origin){.file = file_name(path)},
                 "this spreadsheet cannot be read as it is; open it, and save or export it as "
                 ".xlsx without a password, or as CSV");
    return NULL;
}

GArray *roster_load(const FileSource *files, const char *path, RosterKeys keys, Origin asked,
                    GString *notes, Report *report)
{
    g_autofree char *text = load_text(files, path, asked, report);
    return text ? roster_parse(text, path, keys, asked, notes, report) : NULL;
}

static const char *class_key(const GPtrArray *layers, const char *name)
{
    const IniKey *key = layers_find(layers, "class", name);
    return key && *key->value ? key->value : NULL;
}

GPtrArray *roster_read_back(const FileSource *files, const char *path, const GPtrArray *layers,
                            GString *notes, Report *report)
{
    static const char *const WISHES[] = {
        [WISH_NONE] = "", [WISH_EASIER] = "easier", [WISH_HARDER] = "harder"};
    RosterKeys keys = {class_key(layers, "name_columns"), class_key(layers, "level_column"),
                       class_key(layers, "edition_column")};
    g_autoptr(GArray) pupils = roster_load(files, path, keys, NOWHERE, notes, report);
    if (!pupils)
        return NULL;
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    char *none = NULL; /* ends each row early, unless somebody has an edition */
    for (guint i = 0; i < pupils->len; i++)
        none = g_array_index(pupils, Pupil, i).edition ? "" : none;
    g_ptr_array_add(rows, g_strdupv((char *[]){"Pupil", "Level", none ? "Edition" : NULL, NULL}));
    for (guint i = 0; i < pupils->len; i++) {
        const Pupil *pupil = &g_array_index(pupils, Pupil, i);
        Wish wish = pupil->wish;
        const char *level = wish.kind == WISH_LEVEL ? level_name(wish.level) : WISHES[wish.kind];
        g_ptr_array_add(rows, g_strdupv((char *[]){pupil->name, (char *)level,
                                                   pupil->edition ? pupil->edition : none, NULL}));
    }
    return rows;
}
