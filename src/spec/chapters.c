#include "spec/chapters.h"

#include <string.h>

#include "base/limits.h"
#include "base/words.h"
#include "spec/calendar.h"
#include "spec/quotes.h"
#include "spec/shape.h"

enum { NO_LEVEL = -1 };

static const char CHAPTER_WORD[] = "chapter";

/* What follows the word "chapter" in a heading, or NULL if it has no such word. */
static const char *name_in(const char *section)
{
    return ini_file_name_after(section, CHAPTER_WORD);
}

static int level_in(const char *section)
{
    for (Level level = 0; level <= LEVEL_MASTER; level++)
        if (words_same(section, level_name(level)))
            return level;
    return NO_LEVEL;
}

static bool is_free_heading(const char *section)
{
    return name_in(section) || level_in(section) != NO_LEVEL;
}

static int weekday_in(const char *section)
{
    G_STATIC_ASSERT(NO_WEEKDAY == -1);
    return words_find(section, weekday_names);
}

/* A bit for each kind in whose specs a section of this name asks for puzzles. */
static unsigned kinds_with(const Schema *schema, const char *section)
{
    unsigned either = schema_kinds_dated(schema, DATES_OPTIONAL);
    if (weekday_in(section) != NO_WEEKDAY)
        return either | schema_kinds_dated(schema, DATES_ALWAYS);
    return is_free_heading(section) ? either | schema_kinds_dated(schema, DATES_NEVER) : 0;
}

bool chapter_is_section(const Schema *schema, const char *name)
{
    return kinds_with(schema, name) != 0;
}

static const ChapterRules *rules_of(const FieldReader *reader)
{
    return &reader->schema->kinds[reader->kind]->chapters;
}

bool chapter_names_level(const Chapter *chapter)
{
    return level_in(chapter->section) != NO_LEVEL;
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
    chapter->weekday = weekday_in(section);
    fields_set_defaults(reader, section, chapter_keys, (Fields){.shared = chapter});
    return chapter;
}

static bool is_given(const FieldReader *reader, const void *field)
{
    return origins_has(reader->origins, field);
}

static Origin origin_of(const FieldReader *reader, const Chapter *chapter, const void *field)
{
    return origins_find(reader->origins, field, chapter->origin);
}

static bool settle_level(const FieldReader *reader, Chapter *chapter)
{
    Recipe *recipe = &chapter->recipe;
    const Sequence *levels = &chapter->lineup.levels;
    int named = level_in(chapter->section);
    for (int i = levels->count; i-- > 0;) {
        recipe->level = levels->levels[i];
        if (named != NO_LEVEL && named != (int)recipe->level)
            return report_error(
                reader->report, origin_of(reader, chapter, levels),
                "[%s] cannot have level = %s; remove this line, or name the section "
                "[chapter NAME]",
                chapter->section, level_name(recipe->level));
    }
    if (levels->count)
        return true;
    if (named != NO_LEVEL)
        recipe->level = named;
    else if (recipe->needs != TECHNIQUE_NONE)
        recipe->level = technique_level(recipe->needs);
    else if (!chapter->file)
        return report_error(reader->report, chapter->origin,
                            "[%s] has no level; add level = easy, medium, hard, expert or master",
                            chapter->section);
    return true;
}

static void settle_only(const FieldReader *reader, Chapter *chapter)
{
    Origin origin = origin_of(reader, chapter, &chapter->only);
    int named = level_in(chapter->section);
    if (!chapter->file) {
        report_error(reader->report, origin,
                     "only picks from your own puzzles; name them with file, or remove this line");
    } else if (named != NO_LEVEL && named != (int)chapter->only) {
        report_error(reader->report, origin,
                     "[%s] cannot have only = %s; change this line, or name the section "
                     "[chapter NAME]",
                     chapter->section, level_name(chapter->only));
    } else {
        chapter->has_only = true;
        chapter->recipe.level = chapter->only;
    }
}

static bool settle_shape(const FieldReader *reader, Chapter *chapter)
{
    Recipe *recipe = &chapter->recipe;
    Sequence *sizes = &chapter->lineup.sizes;
    if (!shape_load(reader->files, chapter->shape, origin_of(reader, chapter, &chapter->shape),
                    recipe, reader->report))
        return false;
    for (int i = 0; i < sizes->count; i++) {
        GridSize asked = sizes->sizes[i];
        if (asked.width != recipe->size.width || asked.height != recipe->size.height)
            return report_error(
                reader->report, origin_of(reader, chapter, sizes),
                "the shape is %dx%d and cannot be stretched to %dx%d; leave out the size",
                recipe->size.width, recipe->size.height, asked.width, asked.height);
    }
    *sizes = (Sequence){.count = 1, .sizes = {recipe->size}};
    return true;
}

static void settle_lineup(Chapter *chapter)
{
    Lineup *lineup = &chapter->lineup;
    if (!lineup->levels.count)
        lineup->levels = (Sequence){.count = 1, .levels = {chapter->recipe.level}};
    lineup->count = chapter->count;
    lineup_settle(lineup, &chapter->recipe);
    chapter->recipe = *lineup_recipe(lineup, 0);
}

/* A list that is cut short, or a range with no room to climb, is not what was meant. */
static void check_reach(const FieldReader *reader, const Chapter *chapter, const Sequence *sequence)
{
    int count = chapter->lineup.count;
    if (count < (sequence->climbs ? MIN(sequence->count, 2) : sequence->count))
        report_warning(reader->report, origin_of(reader, chapter, sequence),
                       "a count of %d reaches only %d of these %d; raise count, or give fewer",
                       count, count, sequence->count);
}

static void check_lineup(const FieldReader *reader, const Chapter *chapter)
{
    const Lineup *lineup = &chapter->lineup;
    check_reach(reader, chapter, &lineup->levels);
    check_reach(reader, chapter, &lineup->sizes);
    for (guint i = 0; i < lineup->recipes->len; i++) {
        Error error;
        if (!recipe_check(lineup_recipe(lineup, i), &error)) {
            report_error(reader->report, chapter->origin, "%s", error.text);
            return;
        }
    }
}

/* Keys that shape new puzzles would be silently lost on those of a file. */
static void check_file_chapter(const FieldReader *reader, const Chapter *chapter)
{
    for (const Key *key = chapter_keys; key->name; key++) {
        const void *field = (const char *)chapter + key->offset;
        if (key->shapes_puzzles && field != &chapter->recipe.ramp && is_given(reader, field))
            report_warning(reader->report, origin_of(reader, chapter, field),
                           "%s has no effect here: the puzzles come from a file as they are",
                           key->name);
    }
}

/* `is_sound` says that every value was read; checks between values would mislead otherwise. */
static void settle_recipe(const FieldReader *reader, Chapter *chapter, bool is_sound)
{
    Recipe *recipe = &chapter->recipe;
    if (recipe->score.percent)
        is_sound = report_error(reader->report, origin_of(reader, chapter, &recipe->score),
                                "a score is not a percentage; remove the %%");
    if (recipe->effort.percent)
        is_sound = report_error(reader->report, origin_of(reader, chapter, &recipe->effort),
                                "an effort is not a percentage; remove the %%");
    is_sound = is_sound && settle_level(reader, chapter);
    is_sound = (!chapter->shape || settle_shape(reader, chapter)) && is_sound;
    settle_lineup(chapter);
    if (chapter->file)
        check_file_chapter(reader, chapter);
    else if (is_sound)
        check_lineup(reader, chapter);
}

/* A book has one puzzle a day, so there is nothing to run through. */
static bool check_single(const FieldReader *reader, const Chapter *chapter,
                         const Sequence *sequence)
{
    return sequence->count <= 1 ||
           report_error(reader->report, origin_of(reader, chapter, sequence),
                        "[%s] cannot have a range or a list in a book, which has one puzzle a day; "
                        "give each of the weekdays a single level and size",
                        chapter->section);
}

static bool settle_weekday(const FieldReader *reader, Chapter *chapter)
{
    chapter->count = MAX(chapter->count, 1);
    if (rules_of(reader)->dating != DATES_ALWAYS)
        return check_single(reader, chapter, &chapter->lineup.levels) &&
               check_single(reader, chapter, &chapter->lineup.sizes);
    return chapter->count <= DAY_MOST_PUZZLES ||
           report_error(reader->report, origin_of(reader, chapter, &chapter->count),
                        "[%s] asks for %d puzzles on each of its dates, and the limit is %d; give "
                        "it a lower count, and set the dates under [calendar]",
                        chapter->section, chapter->count, DAY_MOST_PUZZLES);
}

void chapter_set_count(const FieldReader *reader, Chapter *chapter, int count)
{
    chapter->count = count;
    lineup_finish(&chapter->lineup);
    settle_lineup(chapter);
    if (!chapter->file)
        check_lineup(reader, chapter);
}

static void settle(const FieldReader *reader, Chapter *chapter, bool is_sound)
{
    const ChapterRules *rules = rules_of(reader);
    bool is_weekday = chapter->weekday != NO_WEEKDAY;
    const char *name = name_in(chapter->section);
    if (!chapter->title && name && *name) {
        g_autofree char *bare = quotes_remove(name);
        value_read(key_find(chapter_keys, "title", 0), bare, ".", &chapter->title, NULL);
    }
    if (!is_given(reader, &chapter->recipe.ramp))
        chapter->recipe.ramp = rules->ramps && !is_weekday;
    if (!is_given(reader, &chapter->count) && !is_given(reader, &chapter->file)) {
        chapter->count = MAX(lineup_least_count(&chapter->lineup), 1);
        if (rules->needs_count && !reader->is_dated && is_sound)
            report_error(reader->report, chapter->origin,
                         "[%s] is empty: it asks for no puzzles; add a line such as count = 10",
                         chapter->section);
    }
    if (is_weekday)
        is_sound &= settle_weekday(reader, chapter);
    else if (chapter->weeks)
        report_error(reader->report, origin_of(reader, chapter, &chapter->weeks),
                     "weeks is for a weekday's section, such as [saturday]; remove this line");
    settle_recipe(reader, chapter, is_sound);
    if (is_sound && is_given(reader, &chapter->only))
        settle_only(reader, chapter);
}

/* Equal for headings of the same chapter. The caller frees it. */
static char *identity_of(const char *section)
{
    const char *name = name_in(section);
    g_autofree char *plain = name ? words_plain(name) : words_fold(section);
    return g_strconcat(name ? "chapter " : "", plain, NULL);
}

bool chapter_same_heading(const char *first, const char *second)
{
    g_autofree char *one = identity_of(first), *other = identity_of(second);
    return g_str_equal(one, other);
}

bool chapters_have(const GPtrArray *chapters, const char *section)
{
    for (unsigned i = 0; i < chapters->len; i++)
        if (chapter_same_heading(((const Chapter *)chapters->pdata[i])->section, section))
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
            if (is_free_heading(name) || weekday_in(name) != NO_WEEKDAY)
                return !is_free_heading(name);
        }
    }
    for (guint i = 0; i < layers->len; i++) {
        const Layer *layer = layers->pdata[i];
        for (guint s = 0; layer->source == FROM_COMMAND_LINE && s < layer->sections->len; s++)
            if (is_free_heading(((const IniSection *)layer->sections->pdata[s])->name))
                return false;
    }
    return true;
}

/* A template may have weekdays for some jobs and chapters for others. */
static bool is_for_job(const FieldReader *reader, const LayerSection *part, bool by_week)
{
    const IniSection *section = part->section;
    Dating dating = rules_of(reader)->dating;
    g_autofree char *heading = g_strdup_printf("[%s]", section->name);
    if (dating == DATES_NEVER || by_week == (weekday_in(section->name) != NO_WEEKDAY))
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
            g_autofree char *identity = identity_of(part.section->name);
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
    settle(reader, chapter, report_error_count(reader->report) == errors);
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
        settle_lineup(chapter);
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
    Chapter *chapter = new_chapter(&reader, CHAPTER_WORD, NOWHERE);
    int errors = report_error_count(report);
    fields_fill(&reader, &(Layer){FROM_COMMAND_LINE, ".", NULL}, flags, chapter_keys,
                (Fields){.shared = chapter});
    if (!is_given(&reader, &chapter->lineup.levels) && !is_given(&reader, &chapter->recipe.needs))
        report_error(report, NOWHERE, "give a level: --level easy, medium, hard, expert or master");
    chapter->count = count ? count : MAX(lineup_least_count(&chapter->lineup), 1);
    settle_recipe(&reader, chapter, report_error_count(report) == errors);
    *lineup = chapter->lineup;
    chapter->lineup.recipes = NULL;
    free_chapter(chapter);
    return report_error_count(report) == errors;
}
