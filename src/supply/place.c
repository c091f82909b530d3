#include "supply/place.h"

#include <inttypes.h>

#include "base/table.h"
#include "supply/puzzle_file.h"
#include "supply/supply.h"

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
    return g_strdup_printf("%" PRIu64, supply->spec->book.seed.value);
}

Places *places_make(const Spec *spec, const PlaceRules *rules, const SupplyOptions *options,
                    Report *report)
{
    Places *places = g_new0(Places, 1);
    places->list = g_ptr_array_new_with_free_func(g_free);
    places->sheets = g_ptr_array_new_with_free_func(sheet_free);

    Supply supply;
    if (supply_init(&supply, spec, options, report) && rules->choose(&supply, places))
        places->seed = recorded_seed(&supply);
    else
        g_clear_pointer(&places, places_free);
    supply_finish(&supply);
    return places;
}

void places_free(Places *places)
{
    if (!places)
        return;
    g_ptr_array_unref(places->sheets);
    g_ptr_array_unref(places->list);
    g_free(places->previous);
    g_free(places->seed);
    g_free(places);
}

static bool names_pupils(const Places *places)
{
    for (guint i = 0; i < places->list->len; i++)
        if (((const Place *)places->list->pdata[i])->pupil)
            return true;
    return false;
}

static void append_column(GString *table, const char *text)
{
    g_string_append_c(table, '\t');
    table_append_field(table, text ? text : "");
}

char *places_table(const Places *places)
{
    GString *table = g_string_new(NULL);
    puzzle_table_header(table);
    bool has_pupils = names_pupils(places);
    g_string_append(table, has_pupils ? "\tchapter\tseed\tpupil\n" : "\tchapter\tseed\n");
    for (guint i = 0; i < places->list->len; i++) {
        const Place *entry = places->list->pdata[i];
        puzzle_table_row(table, entry->id, &entry->graded);
        append_column(table, entry->chapter ? entry->chapter->section : NULL);
        append_column(table, places->seed);
        if (has_pupils)
            append_column(table, entry->pupil);
        g_string_append_c(table, '\n');
    }
    return g_string_free(table, FALSE);
}
