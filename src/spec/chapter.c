#include "spec/chapter.h"

#include <string.h>

#include "base/limits.h"
#include "base/words.h"
#include "spec/quotes.h"
#include "spec/sections.h"
#include "spec/shape.h"

enum { NO_LEVEL = -1 };

static const char CHAPTER_WORD[] = "chapter";

/* What follows the word "chapter" in a heading, or NULL if it has no such word. */
static const char *name_in(const char *section)
{
    if (g_ascii_strncasecmp(section, CHAPTER_WORD, strlen(CHAPTER_WORD)) != 0)
        return NULL;
    const char *rest = section + strlen(CHAPTER_WORD);
    if (g_unichar_isalpha(g_utf8_get_char(rest)))
        return NULL;
    rest = words_skip_space(rest);
    return words_skip_space(rest + strspn(rest, ":._-"));
}

static int level_in(const char *section)
{
    for (Level level = 0; level <= LEVEL_MASTER; level++)
        if (words_same(section, level_name(level)))
            return level;
    return NO_LEVEL;
}

static GDateWeekday weekday_in(const char *section)
{
    return words_find(section, weekday_names) + G_DATE_MONDAY;
}

bool chapter_is_section(const char *name)
{
    return name_in(name) || level_in(name) != NO_LEVEL || weekday_in(name);
}

bool chapter_names_level(const Chapter *chapter)
{
    return level_in(chapter->section) != NO_LEVEL;
}

static void free_chapter(void *data)
{
    Chapter *chapter = data;
    fields_clear(chapter_keys, chapter);
    g_free(chapter->section);
    g_free(chapter);
}

static Chapter *new_chapter(const char *section, Origin origin)
{
    Chapter *chapter = g_new0(Chapter, 1);
    chapter->origin = origin;
    chapter->section = g_strdup(section);
    chapter->weekday = weekday_in(section);
    fields_set_defaults(chapter_keys, chapter);
    return chapter;
}

static bool is_given(const Filling *filling, const void *field)
{
    return origins_find(filling->origins, field) != NULL;
}

static Origin origin_of(const Filling *filling, const Chapter *chapter, const void *field)
{
    const Origin *origin = origins_find(filling->origins, field);
    return origin && origin->file ? *origin : chapter->origin;
}

static bool settle_level(const Filling *filling, Chapter *chapter)
{
    Recipe *recipe = &chapter->recipe;
    int named = level_in(chapter->section);
    if (is_given(filling, &recipe->level))
        return named == NO_LEVEL || named == (int)recipe->level ||
               report_error(filling->report, origin_of(filling, chapter, &recipe->level),
                            "[%s] cannot have level = %s; remove this line, or name the section "
                            "[chapter NAME]",
                            chapter->section, level_name(recipe->level));
    if (named != NO_LEVEL)
        recipe->level = named;
    else if (recipe->needs != TECHNIQUE_NONE)
        recipe->level = technique_level(recipe->needs);
    else if (!chapter->file)
        return report_error(filling->report, chapter->origin,
                            "[%s] has no level; add level = easy, medium, hard, expert or master",
                            chapter->section);
    return true;
}

static bool settle_size(const Filling *filling, Chapter *chapter)
{
    Recipe *recipe = &chapter->recipe;
    GridSize asked = recipe->size;
    if (asked.width == 0)
        recipe->size = recipe_for_level(recipe->level).size;
    if (!chapter->shape)
        return true;
    if (!shape_load(chapter->shape, origin_of(filling, chapter, &chapter->shape), recipe,
                    filling->report))
        return false;
    return asked.width == 0 ||
           (asked.width == recipe->size.width && asked.height == recipe->size.height) ||
           report_error(filling->report, origin_of(filling, chapter, &recipe->size),
                        "the shape is %dx%d and cannot be stretched to %dx%d; leave out the size",
                        recipe->size.width, recipe->size.height, asked.width, asked.height);
}

/* Keys that shape new puzzles would be silently lost on those of a file. */
static void check_file_chapter(const Filling *filling, const Chapter *chapter)
{
    for (const Key *key = chapter_keys; key->name; key++) {
        const void *field = (const char *)chapter + key->offset;
        if (key->shapes_puzzles && field != &chapter->recipe.ramp && is_given(filling, field))
            report_warning(filling->report, origin_of(filling, chapter, field),
                           "%s has no effect here: the puzzles come from a file as they are",
                           key->name);
    }
}

/* `is_sound` says that every value was read; checks between values would mislead otherwise. */
static void settle_recipe(const Filling *filling, Chapter *chapter, bool is_sound)
{
    Recipe *recipe = &chapter->recipe;
    if (recipe->score.percent)
        is_sound = report_error(filling->report, origin_of(filling, chapter, &recipe->score),
                                "a score is not a percentage; remove the %%");
    is_sound = is_sound && settle_level(filling, chapter);
    is_sound = settle_size(filling, chapter) && is_sound;
    Error error;
    if (chapter->file)
        check_file_chapter(filling, chapter);
    else if (is_sound && !recipe_check(recipe, &error))
        report_error(filling->report, chapter->origin, "%s", error.text);
}

static void settle(const Filling *filling, Chapter *chapter, bool is_sound)
{
    const char *name = name_in(chapter->section);
    if (!chapter->title && name && *name) {
        g_autofree char *bare = quotes_remove(name);
        value_read(key_find(chapter_keys, "title"), bare, ".", &chapter->title, NULL);
    }
    if (!is_given(filling, &chapter->recipe.ramp))
        chapter->recipe.ramp = filling->kind == KIND_BOOK;
    if (!is_given(filling, &chapter->count) && !is_given(filling, &chapter->file)) {
        chapter->count = 1;
        if (filling->kind == KIND_BOOK && is_sound)
            report_error(filling->report, chapter->origin,
                         "[%s] is empty: it asks for no puzzles; add a line such as count = 10",
                         chapter->section);
    }
    settle_recipe(filling, chapter, is_sound);
}

/* Equal for headings of the same chapter. The caller frees it. */
static char *identity_of(const char *section)
{
    const char *name = name_in(section);
    g_autofree char *plain = name ? words_plain(name) : words_fold(section);
    return g_strconcat(name ? "chapter " : "", plain, NULL);
}

typedef struct {
    const Layer *layer;
    const IniSection *section;
} Part;

static bool is_for_kind(const Filling *filling, const Part *part)
{
    const IniSection *section = part->section;
    bool is_weekday = weekday_in(section->name) != G_DATE_BAD_WEEKDAY;
    if (!is_weekday && filling->kind == KIND_NEWSPAPER && part->layer->source >= FROM_SPEC)
        return report_error(filling->report, section->origin,
                            "a newspaper has weekdays, not chapters; write [monday] to [sunday], "
                            "each with its level");
    g_autofree char *heading = g_strdup_printf("[%s]", section->name);
    return fields_apply(filling, part->layer, is_weekday ? FOR_NEWSPAPER : FOR_BOOK | FOR_WORKSHEET,
                        heading, section->origin);
}

/* Groups the sections by chapter, into arrays of Part. `order` gains the groups to be made: those
 * of the strongest file that has chapters, then those that only --set names. */
static void gather(const Filling *filling, const GPtrArray *layers, GHashTable *groups,
                   GPtrArray *order)
{
    for (unsigned i = 0; i < layers->len; i++) {
        const Layer *layer = layers->pdata[i];
        bool replaces = layer->source != FROM_COMMAND_LINE;
        for (unsigned s = 0; s < layer->sections->len; s++) {
            Part part = {layer, layer->sections->pdata[s]};
            if (!chapter_is_section(part.section->name) || !is_for_kind(filling, &part))
                continue;
            if (replaces)
                g_ptr_array_set_size(order, 0);
            replaces = false;
            if (order->len == LIMIT_CHAPTERS) {
                report_error(filling->report, part.section->origin,
                             "a spec can have %d chapters at most; join some", LIMIT_CHAPTERS);
                return;
            }
            g_autofree char *identity = identity_of(part.section->name);
            GArray *parts = g_hash_table_lookup(groups, identity);
            if (!parts) {
                parts = g_array_new(FALSE, FALSE, sizeof(Part));
                g_hash_table_insert(groups, g_steal_pointer(&identity), parts);
            }
            if (!g_ptr_array_find(order, parts, NULL))
                g_ptr_array_add(order, parts);
            else if (layer->source != FROM_COMMAND_LINE)
                report_error(filling->report, part.section->origin,
                             "[%s] comes twice; join the two, or rename one", part.section->name);
            g_array_append_val(parts, part);
        }
    }
}

static Chapter *read_chapter(const Filling *filling, const GArray *parts, Origin spec)
{
    const Part *first = &g_array_index(parts, Part, 0), *heading = first + parts->len - 1;
    while (heading > first && heading->layer->source == FROM_COMMAND_LINE)
        heading--;
    Chapter *chapter =
        new_chapter(heading->section->name,
                    heading->layer->source == FROM_BUILT_IN ? spec : heading->section->origin);
    int errors = report_error_count(filling->report);
    for (const Part *part = first; part < first + parts->len; part++)
        fields_fill(filling, part->layer, part->section, chapter_keys, chapter);
    settle(filling, chapter, report_error_count(filling->report) == errors);
    return chapter;
}

static int by_weekday(const void *a, const void *b)
{
    return (int)(*(Chapter *const *)a)->weekday - (int)(*(Chapter *const *)b)->weekday;
}

/* Whether a chapter is in no file, but named by --set alone. */
static bool is_from_flags(const GArray *parts)
{
    return g_array_index(parts, Part, 0).layer->source == FROM_COMMAND_LINE;
}

/* The days that --set has not given. */
static void add_standard_week(GPtrArray *chapters, GHashTable *groups, Origin spec)
{
    for (int day = 0; weekday_names[day]; day++) {
        if (g_hash_table_contains(groups, weekday_names[day]))
            continue;
        Chapter *chapter = new_chapter(weekday_names[day], spec);
        chapter->count = 1;
        chapter->recipe = recipe_for_level(weekday_levels[day]);
        g_ptr_array_add(chapters, chapter);
    }
}

GPtrArray *chapters_read(const Filling *filling, const GPtrArray *layers, Origin spec)
{
    g_autoptr(GHashTable) groups =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    gather(filling, layers, groups, order);

    GPtrArray *chapters = g_ptr_array_new_with_free_func(free_chapter);
    bool files_have_some = order->len && !is_from_flags(order->pdata[0]);
    for (unsigned i = 0; i < order->len; i++) {
        Chapter *chapter = read_chapter(filling, order->pdata[i], spec);
        g_ptr_array_add(chapters, chapter);
        if (files_have_some && is_from_flags(order->pdata[i]))
            report_warning(filling->report, chapter->origin,
                           "the spec has no [%s], so one is added; to change a section, name it "
                           "as the spec does",
                           chapter->section);
    }
    if (filling->kind == KIND_NEWSPAPER && !files_have_some)
        add_standard_week(chapters, groups, spec);
    g_ptr_array_sort(chapters, by_weekday);
    return chapters;
}

bool chapter_recipe_from_flags(const IniSection *flags, Recipe *recipe, Report *report)
{
    g_autoptr(Origins) origins = origins_new();
    Filling filling = {KIND_BOOK, origins, report};
    Chapter *chapter = new_chapter(CHAPTER_WORD, NOWHERE);
    int errors = report_error_count(report);
    fields_fill(&filling, &(Layer){FROM_COMMAND_LINE, ".", NULL}, flags, chapter_keys, chapter);
    if (!is_given(&filling, &chapter->recipe.level) && !is_given(&filling, &chapter->recipe.needs))
        report_error(report, NOWHERE, "give a level: --level easy, medium, hard, expert or master");
    settle_recipe(&filling, chapter, report_error_count(report) == errors);
    *recipe = chapter->recipe;
    free_chapter(chapter);
    return report_error_count(report) == errors;
}
