#include "kinds/worksheet/handouts.h"

#include "base/words.h"
#include "kinds/worksheet/class/earlier.h"
#include "kinds/worksheet/class/titles.h"

static bool names_edition(const Sheet *sheet, const Spec *spec)
{
    const char *name = sheet->pupil->edition;
    return name && spec->edition.name && words_same(name, spec->edition.name);
}

bool edition_is_for_pupils(const Planner *planner)
{
    const GPtrArray *sheets = worksheet_sheets(planner->places);
    for (guint i = 0; i < sheets->len; i++)
        if (names_edition(sheets->pdata[i], planner->spec))
            return true;
    return false;
}

bool sheet_is_elsewhere(const Planner *planner, const Sheet *sheet)
{
    return sheet->pupil->edition && !planner->spec->edition.name;
}

static bool check_edition(const Planner *planner, const Sheet *sheet)
{
    const Spec *spec = planner->spec;
    const WorksheetKeys *keys = worksheet_keys(spec);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < spec->editions->len; i++) {
        const Spec *edition = spec->editions->pdata[i];
        const WorksheetKeys *own = worksheet_keys(edition);
        g_ptr_array_add(names, edition->edition.name);
        if (!names_edition(sheet, edition))
            continue;
        return own->check_cells == keys->check_cells ||
               report_error(planner->report, spec_origin(edition, &own->check_cells),
                            "%s is marked with the rest of the class, so needs the same check "
                            "cells; remove this line",
                            sheet->name);
    }
    const char *name = sheet->pupil->edition;
    g_ptr_array_add(names, NULL);
    g_autofree char *advice =
        *names->pdata
            ? words_advice(name, (const char *const *)names->pdata)
            : g_strdup("add that section, with a line such as book.template = large-print");
    return report_error(planner->report, roster_line(spec, sheet->pupil),
                        "the spec has no [edition %.40s] for %s; %s", name, sheet->name, advice);
}

static bool is_asked_for(const Sheet *sheet, const char *asked)
{
    if (!asked || words_same(asked, sheet->code))
        return true;
    g_autofree char *one = name_key(asked), *other = name_key(sheet->name ? sheet->name : "");
    return g_str_equal(one, other);
}

static bool check_pupils(const Planner *planner)
{
    const GPtrArray *sheets = worksheet_sheets(planner->places);
    char *const *asked = &worksheet_keys(planner->spec)->only_pupil;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    bool is_sound = true, is_found = false;
    for (guint i = 0; i < sheets->len; i++) {
        Sheet *sheet = sheets->pdata[i];
        if (sheet_is_elsewhere(planner, sheet))
            is_sound &= check_edition(planner, sheet);
        is_found |= is_asked_for(sheet, *asked);
        g_ptr_array_add(names, sheet->name ? sheet->pupil->name : sheet->code);
    }
    if (is_found)
        return is_sound;
    g_ptr_array_add(names, NULL);
    const char *nearest = words_nearest(*asked, (const char *const *)names->pdata);
    return report_error(planner->report, spec_origin(planner->spec, asked),
                        "no sheet is for \"%s\"; give a whole name or a sheet's code, such as "
                        "\"%s\"",
                        *asked, nearest ? nearest : (const char *)names->pdata[0]);
}

static const char *chapter_title(const Planner *planner, guint index)
{
    return planner_keep(planner, sheet_title(planner->spec, spec_chapter(planner->spec, index)));
}

/* The index of the chapter with that title, heading or number; -1 after reporting that none has. */
static int find_chapter(const Planner *planner, char *const *asked)
{
    const Spec *spec = planner->spec;
    guint count = spec->chapters->len;
    for (guint i = 0; i < count; i++)
        if (words_same(*asked, chapter_title(planner, i)) ||
            words_same(*asked, spec_chapter(spec, i)->section))
            return (int)i;
    guint64 number;
    if (g_ascii_string_to_unsigned(*asked, 10, 1, count, &number, NULL))
        return (int)number - 1;
    report_error(planner->report, spec_origin(spec, asked),
                 "no chapter is called \"%s\"; give a title such as \"%s\", or a number from 1 to "
                 "%u",
                 *asked, chapter_title(planner, 0), count);
    return -1;
}

static void handout_clear(void *handout)
{
    g_array_unref(((Handout *)handout)->sheets);
}

static void add_handout(const Planner *planner, GArray *handouts, const char *title, int first,
                        int count)
{
    const GPtrArray *all = worksheet_sheets(planner->places);
    bool is_for_pupils = edition_is_for_pupils(planner);
    g_autoptr(GArray) sheets = g_array_new(FALSE, FALSE, sizeof(Sheet));
    for (guint i = 0; i < all->len; i++) {
        Sheet sheet = *(const Sheet *)all->pdata[i];
        sheet.title = title;
        sheet.first = first;
        sheet.count = count;
        if (is_asked_for(&sheet, worksheet_keys(planner->spec)->only_pupil) &&
            (!is_for_pupils || names_edition(&sheet, planner->spec)))
            g_array_append_val(sheets, sheet);
    }
    if (sheets->len)
        g_array_append_vals(handouts, &(Handout){title, g_steal_pointer(&sheets)}, 1);
}

GArray *handouts_list(const Planner *planner)
{
    const Spec *spec = planner->spec;
    const WorksheetKeys *keys = worksheet_keys(spec);
    int only = keys->only_chapter ? find_chapter(planner, &keys->only_chapter) : 0;
    if (!check_pupils(planner) || only < 0)
        return NULL;
    if ((keys->only_chapter || keys->only_pupil) && planner->places->seed_is_drawn)
        report_warning(planner->report,
                       keys->only_pupil ? spec_origin(spec, &keys->only_pupil)
                                        : spec_origin(spec, &keys->only_chapter),
                       "without a seed these are new puzzles, and not part of an earlier set; put "
                       "its seed under [book], or give its table to --keep");
    GArray *handouts = g_array_new(FALSE, FALSE, sizeof(Handout));
    g_array_set_clear_func(handouts, handout_clear);
    const Sheet *whole = worksheet_sheets(planner->places)->pdata[0];
    if (!keys->sheet_per_chapter) {
        add_handout(planner, handouts, NULL, 0, whole->count);
        return handouts;
    }
    for (int index = 0, first = 0, end = 0; first < whole->count; index++, first = end) {
        while (end < whole->count &&
               sheet_place(whole, end)->chapter == spec_chapter(spec, (guint)index))
            end++;
        if (!keys->only_chapter || index == only)
            add_handout(planner, handouts, chapter_title(planner, (guint)index), first,
                        end - first);
    }
    return handouts;
}

const char *handout_heading(const Planner *planner, const Handout *handout, const char *phrase)
{
    return planner_join(planner, planner_words(planner, phrase), handout->title);
}
