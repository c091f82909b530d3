#include "spec/chapters/settle.h"

#include "base/day.h"
#include "spec/chapters/heading.h"
#include "spec/chapters/shape.h"
#include "spec/ini/quotes.h"

static const ChapterRules *rules_of(const FieldReader *reader)
{
    return &reader->schema->kinds[reader->kind]->chapters;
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
    int named = heading_level(chapter->section);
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
    int named = heading_level(chapter->section);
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

void chapter_settle_lineup(Chapter *chapter)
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

void chapter_settle_recipe(const FieldReader *reader, Chapter *chapter, bool is_sound)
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
    chapter_settle_lineup(chapter);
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
    chapter_settle_lineup(chapter);
    if (!chapter->file)
        check_lineup(reader, chapter);
}

void chapter_settle(const FieldReader *reader, Chapter *chapter, bool is_sound)
{
    const ChapterRules *rules = rules_of(reader);
    bool is_weekday = chapter->weekday != NO_WEEKDAY;
    const char *name = heading_name(chapter->section);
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
    chapter_settle_recipe(reader, chapter, is_sound);
    if (is_sound && is_given(reader, &chapter->only))
        settle_only(reader, chapter);
}
