/* The names of a newspaper's files, from the user's pattern. */
#include <string.h>

#include "kinds/newspaper/newspaper.h"
#include "language/placeholder.h"

/* Systems allow 255 bytes, which must also hold what an answer adds, and an ending. */
enum { LONGEST_NAME = 200 };

/* A date's second puzzle has -2 after its {date}, or else at the end unless it has its {number}. */
static char *name_for(const char *pattern, const Place *place)
{
    g_auto(GStrv) parts = g_strsplit(place->id, "-", -1);
    const char *weekday = weekday_names[days_since_monday(place->day)];
    const char *level = level_name(place->graded.grade.level);
    g_autofree char *number = g_strdup_printf("%d", place->number);
    g_autofree char *name = placeholder_fill(
        pattern, (const char *[]){"date", place->id, "year", parts[0], "yy", parts[0] + 2, "month",
                                  parts[1], "day", parts[2], "weekday", weekday, "level", level,
                                  "number", number, NULL});
    bool is_distinct = !place->position || strstr(pattern, "{date}") || strstr(pattern, "{number}");
    return is_distinct ? g_steal_pointer(&name) : g_strconcat(name, "-", parts[3], NULL);
}

/* A paper that places each day's answer box by its name must not come upon a prize puzzle's. */
static char *answer_name(const char *panel, const Place *place)
{
    char date[DAY_TEXT_SIZE];
    return place->answer_day
               ? g_strconcat(panel, "-answer-hold-until-", day_text(place->answer_day, date), NULL)
               : g_strconcat(panel, "-answer", NULL);
}

/* What is wrong with a name, or NULL. Files travel, so the rules of every system apply. */
static const char *name_problem(const char *name)
{
    static const struct {
        const char *pattern, *problem;
    } faults[] = {
        {"[{}]", "has a placeholder that is not known; use {date}, {year}, {yy}, {month}, {day}, "
                 "{weekday}, {level} or {number}"},
        {"^[/~]|(^|/)\\.", "must stay in the output folder, and in sight; start it, and each "
                           "folder in it, with a letter, a digit or a placeholder"},
        {"[\\\\:*?\"<>|[:cntrl:]]",
         "has a character that some systems refuse; leave out \\ : * ? \" < > |"},
        {"//|/$", "has a / with no name after it; remove it"},
        {"(?i)\\.(pdf|png|eps|svg)$",
         "must have no ending, since each format adds its own; remove it"},
        {"(?i)^(proof$|(proof\\.pdf|puzzles\\.tsv|play\\.html)/)",
         "takes the name of another file of the run; add {date}"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++)
        if (g_regex_match_simple(faults[i].pattern, name, 0, 0))
            return faults[i].problem;
    return strlen(name) > LONGEST_NAME ? "is too long; shorten it" : NULL;
}

bool name_panels(const Planner *planner, const Document *puzzles, const Document *answers)
{
    const NewspaperKeys *keys = newspaper_keys(planner->spec);
    const char *pattern = keys->file_names ? keys->file_names : "{date}";
    Origin origin = spec_origin(planner->spec, &keys->file_names);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < puzzles->pages->len; i++) {
        const Place *place = places_at(planner->places, i);
        char *name = ((Page *)puzzles->pages->pdata[i])->name = name_for(pattern, place);
        /* Placeholders give only letters, digits and hyphens, so one name speaks for all. */
        const char *problem = i == 0 ? name_problem(name) : NULL;
        if (problem)
            return report_error(planner->report, origin, "file_names %s", problem);
        const Place *other = g_hash_table_lookup(taken, name);
        if (other)
            return report_error(planner->report, origin,
                                "file_names gives both %s and %s the name \"%s\"; add {date} to it",
                                other->id, place->id, name);
        g_hash_table_insert(taken, name, (void *)place);
        if (answers)
            ((Page *)answers->pages->pdata[i])->name = answer_name(name, place);
    }
    return true;
}
