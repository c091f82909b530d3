#include "spec/advice.h"

#include "base/words.h"
#include "spec/calendar.h"
#include "spec/chapters/heading.h"

/* Free them with g_strfreev(). */
static char **all_headings(const Schema *schema)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (const Section *section = schema->sections; section->name; section++)
        g_strv_builder_add(names, section->name);
    for (Level level = 0; level <= LEVEL_MASTER; level++)
        g_strv_builder_add(names, level_name(level));
    g_strv_builder_addv(names, (const char **)weekday_names);
    return g_strv_builder_end(names);
}

char *section_advice(const Schema *schema, const KindKeys *kind, const char *name)
{
    const char *space = strchr(name, ' ');
    g_autofree char *first_word = g_strndup(name, strcspn(name, " "));
    const char *word =
        words_nearest(first_word, (const char *const[]){"chapter", "edition", "text", NULL});
    if (word)
        return g_strdup_printf("did you mean [%s%s]?", word, space ? space : "");
    g_auto(GStrv) names = all_headings(schema);
    const char *nearest = words_nearest(name, (const char *const *)names);
    if (nearest && !(space && words_same(first_word, nearest)))
        return g_strdup_printf("did you mean [%s]?", nearest);
    if (kind->chapters.dating == DATES_ALWAYS)
        return g_strdup_printf("a %s's puzzles go under [monday] to [sunday]", kind->name);
    if (kind->has_text_pages)
        return g_strdup_printf("for a chapter of that name, write [chapter %s], or for a page of "
                               "your own, [text %s]",
                               name, name);
    return g_strdup_printf("for a chapter of that name, write [chapter %s]", name);
}

/* In a first spec, the keys of such a section stand below a heading that is a comment. */
static bool is_switched_off(const Section *section, int kind, const Layer *layer)
{
    for (guint i = 0; i < layer->sections->len; i++)
        if (words_same(((const IniSection *)layer->sections->pdata[i])->name, section->name))
            return false;
    return layer->source == FROM_SPEC && section->optional >> kind & 1;
}

char *key_advice(const Schema *schema, int kind, const Layer *layer, const Key *keys,
                 const char *name)
{
    int level = heading_level(name);
    if (level != NO_LEVEL)
        return g_strdup_printf("write [%s] on a line of its own, and below it count = 10",
                               level_name(level));
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const Section *section = schema->sections; section->name; section++) {
        g_autofree char *heading = g_strdup_printf(
            "[%s]%s", section->name,
            is_switched_off(section, kind, layer) ? " (add that heading, or remove the ; before it)"
                                                  : "");
        if (kinds_include(section->kinds, kind) && key_find(section->keys, name, 0))
            g_strv_builder_add(builder, heading);
    }
    if (key_find(schema->chapter.keys, name, 0))
        g_strv_builder_add(builder, "a chapter");
    if (key_find(schema->text.keys, name, 0))
        g_strv_builder_add(builder, "[text NAME]");
    g_auto(GStrv) homes = g_strv_builder_end(builder);
    if (*homes) {
        g_autofree char *list = words_list((const char *const *)homes);
        return g_strconcat("it belongs under ", list, NULL);
    }
    for (; keys->name; keys++)
        g_strv_builder_add(builder, keys->name);
    g_auto(GStrv) names = g_strv_builder_end(builder);
    return words_advice(name, (const char *const *)names);
}
