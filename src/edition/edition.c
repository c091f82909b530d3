#include "edition/edition.h"

#include <inttypes.h>

#include "edition/supply.h"
#include "text/puzzle_file.h"
#include "text/table.h"

static void sheet_free(void *data)
{
    Sheet *sheet = data;
    g_free(sheet->name);
    g_clear_pointer(&sheet->entries, g_ptr_array_unref);
    g_free(sheet);
}

static char *recorded_seed(const Supply *supply)
{
    if (supply->stored)
        return g_strdup(((const Stored *)supply->stored->pdata[0])->seed);
    return g_strdup_printf("%" PRIu64, supply->spec->book.seed);
}

Edition *edition_make(const Spec *spec, const EditionOptions *options, Report *report)
{
    static bool (*const choose[])(Supply *, Edition *) = {
        [KIND_BOOK] = choose_book,
        [KIND_NEWSPAPER] = choose_newspaper,
        [KIND_WORKSHEET] = choose_class,
    };
    Edition *edition = g_new0(Edition, 1);
    edition->entries = g_ptr_array_new_with_free_func(g_free);
    edition->sheets = g_ptr_array_new_with_free_func(sheet_free);

    Supply supply;
    if (supply_init(&supply, spec, options, report) && choose[spec->book.kind](&supply, edition))
        edition->seed = recorded_seed(&supply);
    else
        g_clear_pointer(&edition, edition_free);
    supply_finish(&supply);
    return edition;
}

void edition_free(Edition *edition)
{
    if (!edition)
        return;
    g_ptr_array_unref(edition->sheets);
    g_ptr_array_unref(edition->entries);
    g_free(edition->previous);
    g_free(edition->seed);
    g_free(edition);
}

static bool names_pupils(const Edition *edition)
{
    for (guint i = 0; i < edition->entries->len; i++)
        if (((const Entry *)edition->entries->pdata[i])->pupil)
            return true;
    return false;
}

static void append_column(GString *table, const char *text)
{
    g_string_append_c(table, '\t');
    table_append_field(table, text ? text : "");
}

char *edition_table(const Edition *edition)
{
    GString *table = g_string_new(NULL);
    puzzle_table_header(table);
    bool has_pupils = names_pupils(edition);
    g_string_append(table, has_pupils ? "\tchapter\tseed\tpupil\n" : "\tchapter\tseed\n");
    for (guint i = 0; i < edition->entries->len; i++) {
        const Entry *entry = edition->entries->pdata[i];
        puzzle_table_row(table, entry->id, &entry->graded);
        append_column(table, entry->chapter ? entry->chapter->section : NULL);
        append_column(table, edition->seed);
        if (has_pupils)
            append_column(table, entry->pupil);
        g_string_append_c(table, '\n');
    }
    return g_string_free(table, FALSE);
}
