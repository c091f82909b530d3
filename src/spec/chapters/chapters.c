#include "spec/chapters/chapters.h"

#include <string.h>

#include "base/limits.h"
#include "spec/calendar.h"
#include "spec/chapters/heading.h"
#include "spec/chapters/settle.h"

/* A bit for each kind in whose specs a section of this name asks for puzzles. */
static unsigned kinds_with(const Schema *schema, const char *section)
{
    unsigned either = schema_kinds_dated(schema, DATES_OPTIONAL);
    if (heading_weekday(section) != NO_WEEKDAY)
        return either | schema_kinds_dated(schema, DATES_ALWAYS);
    return heading_is_chapter(section) ? either | schema_kinds_dated(schema, DATES_NEVER) : 0;
}

bool chapter_is_section(const Schema *schema, const char *name)
{
    return kinds_with(schema, name) != 0;
}

bool chapter_names_level(const Chapter *chapter)
{
    return heading_level(chapter->section) != NO_LEVEL;
}

static void free_chapter(void *data)
{
    Chapter *chapter = data;
    for (const Key *key = chapter_keys; key->name; key++)
        value_clear(key, (char *)chapter + key->offset);
    lineup_finish(&chapter->lineup);
    g_free(chapter->section);
    g_free(chapter);
}

static Chapter *new_chapter(const FieldReader *reader, const char *section, Origin origin)
{
    Chapter *chapter = g_new0(Chapter, 1);
    chapter->origin = origin;
    chapter->section = g_strdup(section);
    chapter->weekday = heading_weekday(section);
    fields_set_defaults(reader, section, chapter_keys, (Fields){.shared = chapter});
    return chapter;
}

bool chapters_have(const GPtrArray *chapters, const char *section)
{
    for (unsigned i = 0; i < chapters->len; i++)
        if (heading_same(((const Chapter *)chapters->pdata[i])->section, section))
            return true;
    return false;
}

bool chapters_are_weekdays(const KindKeys *kind, const GPtrArray *layers)
{
    if (kind->chapters.dating != DATES_OPTIONAL || !calendar_is_on(kind, layers))
        return kind->chapters.dating == DATES_ALWAYS;
    for (guint i = layers->len; i-- > 0;) {
        const Layer *layer = layers->pdata[i];
        for (guint s = 0; layer->source <= FROM_SPEC && s < layer->sections->len; s++) {
            const char *name = ((const IniSection *)layer->sections->pdata[s])->name;
            if (heading_is_chapter(name) || heading_weekday(name) != NO_WEEKDAY)
                return !heading_is_chapter(name);
        }
    }
    for (guint i = 0; i < layers->len; i++) {
        const Layer *layer = layers->pdata[i];
        for (guint s = 0; layer->source == FROM_COMMAND_LINE && s < layer->sections->len; s++)
            if (heading_is_chapter(((const IniSection *)layer->sections->pdata[s])->name))
                return false;
    }
    return true;
}

/* A template may have weekdays for some jobs and chapters for others. */
static bool is_for_job(const FieldReader *reader, const LayerSection *part, bool by_week)
{
    const IniSection *section = part->section;
    Dating dating = reader->schema->kinds[reader->kind]->chapters.dating;
    g_autofree char *heading = g_strdup_printf("[%s]", section->name);
    if (dating == DATES_NEVER || by_week == (heading_weekday(section->name) != NO_WEEKDAY))
        return fields_apply(reader, part->layer, kinds_with(reader->schema, section->name), heading,
                            section->origin);
    if (part->layer->source < FROM_SPEC)
        return false;
    if (dating == DATES_ALWAYS)
        return report_error(reader->report, section->origin,
                            "a %s has weekdays, not chapters; write [monday] to [sunday], each "
                            "with its level",
                            reader->schema->kind_names[reader->kind]);
    if (!reader->is_dated)
        return report_error(reader->report, section->origin,
                            "%s needs dates; add [calendar] with from = 2027-01-01, or write "
                            "[chapter %s]",
                            heading, section->name);
    return report_error(reader->report, section->origin,
                        "%s cannot stand beside %s; ask for all the puzzles by weekday, or all by "
                        "chapter",
                        heading, by_week ? "weekdays" : "chapters");
}

/* Groups the sections by chapter, into arrays of LayerSection. `order` gains the groups to be
 * made: those of the strongest file that has chapters, then those that only --set names. */
static void gather(const FieldReader *reader, const GPtrArray *layers, bool by_week,
                   GHashTable *groups, GPtrArray *order)
{
    for (unsigned i = 0; i < layers->len; i++) {
        const Layer *layer = layers->pdata[i];
        bool replaces = layer->source <= FROM_SPEC;
        for (unsigned s = 0; s < layer->sections->len; s++) {
            LayerSection part = {layer, layer->sections->pdata[s]};
            if (!chapter_is_section(reader->schema, part.section->name) ||
                !is_for_job(reader, &part, by_week))
                continue;
            if (replaces)
                g_ptr_array_set_size(order, 0);
            replaces = false;
            if (order->len == LIMIT_CHAPTERS && layer->source != FROM_EDITION) {
                report_error(reader->report, part.section->origin,
                             "a spec can have %d chapters at most; join some", LIMIT_CHAPTERS);
                return;
            }
            g_autofree char *identity = heading_identity(part.section->name);
            GArray *parts = g_hash_table_lookup(groups, identity);
            if (!parts) {
                parts = g_array_new(FALSE, FALSE, sizeof(LayerSection));
                g_hash_table_insert(groups, g_steal_pointer(&identity), parts);
            }
            if (layer->source != FROM_EDITION && !g_ptr_array_find(order, parts, NULL))
                g_ptr_array_add(order, parts);
            else if (layer->source <= FROM_SPEC)
                report_error(reader->report, part.section->origin,
                             "[%s] comes twice; join the two, or rename one", part.section->name);
            g_array_append_val(parts, part);
        }
    }
}

static void fill_chapter(const FieldReader *reader, Chapter *chapter, const GArray *parts)
{
    for (unsigned i = 0; i < parts->len; i++) {
        const LayerSection *part = &g_array_index(parts, LayerSection, i);
        fields_fill(reader, part->layer, part->section, reader->schema->chapter.keys,
                    (Fields){.shared = chapter});
    }
}

static Chapter *read_chapter(const FieldReader *reader, const GArray *parts, Origin spec)
{
    const LayerSection *first = &g_array_index(parts, LayerSection, 0),
                       *heading = first + parts->len - 1;
    while (heading > first && heading->layer->source > FROM_SPEC)
        heading--;
    Chapter *chapter =
        new_chapter(reader, heading->section->name,
                    heading->layer->source == FROM_BUILT_IN ? spec : heading->section->origin);
    int errors = report_error_count(reader->report);
    fill_chapter(reader, chapter, parts);
    chapter_settle(reader, chapter, report_error_count(reader->report) == errors);
    return chapter;
}

static int by_weekday(const void *a, const void *b)
{
    return (*(Chapter *const *)a)->weekday - (*(Chapter *const *)b)->weekday;
}

/* Whether a chapter is in no file, but named by --set alone. */
static bool is_from_flags(const GArray *parts)
{
    return g_array_index(parts, LayerSection, 0).layer->source == FROM_COMMAND_LINE;
}

/* The weekdays that --set has not given. */
static void add_usual_week(const FieldReader *reader, GPtrArray *chapters, GHashTable *groups,
                           Origin spec)
{
    for (int i = 0; i < WEEK_DAYS; i++) {
        const GArray *parts = g_hash_table_lookup(groups, weekday_names[i]);
        if (parts && g_array_index(parts, LayerSection, 0).layer->source != FROM_EDITION)
            continue;
        Chapter *chapter = new_chapter(reader, weekday_names[i], spec);
        chapter->count = 1;
        chapter->recipe = recipe_for_level(weekday_levels[i]);
        if (parts)
            fill_chapter(reader, chapter, parts);
        chapter_settle_lineup(chapter);
        g_ptr_array_add(chapters, chapter);
    }
}

GPtrArray *chapters_read(const FieldReader *reader, const GPtrArray *layers, Origin spec)
{
    g_autoptr(GHashTable) groups =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    bool by_week = chapters_are_weekdays(reader->schema->kinds[reader->kind], layers);
    gather(reader, layers, by_week, groups, order);

    GPtrArray *chapters = g_ptr_array_new_with_free_func(free_chapter);
    bool files_have_some = order->len && !is_from_flags(order->pdata[0]);
    for (unsigned i = 0; i < order->len; i++) {
        Chapter *chapter = read_chapter(reader, order->pdata[i], spec);
        g_ptr_array_add(chapters, chapter);
        if (files_have_some && is_from_flags(order->pdata[i]))
            report_warning(reader->report, chapter->origin,
                           "the spec has no [%s], so one is added; to change a section, name it "
                           "as the spec does",
                           chapter->section);
    }
    if (by_week && !files_have_some)
        add_usual_week(reader, chapters, groups, spec);
    g_ptr_array_sort(chapters, by_weekday);
    return chapters;
}

bool chapter_lineup_from_flags(const IniSection *flags, int count, const FileSource *files,
                               Lineup *lineup, Report *report)
{
    g_autoptr(Origins) origins = origins_new();
    FieldReader reader = {.files = files, .origins = origins, .report = report};
    Chapter *chapter = new_chapter(&reader, "chapter", NOWHERE);
    int errors = report_error_count(report);
    fields_fill(&reader, &(Layer){FROM_COMMAND_LINE, ".", NULL}, flags, chapter_keys,
                (Fields){.shared = chapter});
    if (!origins_has(origins, &chapter->lineup.levels) &&
        !origins_has(origins, &chapter->recipe.needs))
        report_error(report, NOWHERE, "give a level: --level easy, medium, hard, expert or master");
    chapter->count = count ? count : MAX(lineup_least_count(&chapter->lineup), 1);
    chapter_settle_recipe(&reader, chapter, report_error_count(report) == errors);
    *lineup = chapter->lineup;
    chapter->lineup.recipes = NULL;
    free_chapter(chapter);
    return report_error_count(report) == errors;
}
