#include "spec/sections.h"

#include "base/words.h"
#include "spec/spec.h"

#define SECTION(field, table) .name = #field, .keys = (table), .offset = offsetof(Spec, field)

const Section spec_sections[] = {
    {SECTION(book, book_keys), "The job as a whole: its title, design, language and seed."},
    {SECTION(calendar, calendar_keys), "The dates that get a puzzle.", FOR_NEWSPAPER},
    {SECTION(panel, panel_keys), "The artwork for one day.", FOR_NEWSPAPER},
    {SECTION(class, class_keys), "The pupils and their sheets.", FOR_WORKSHEET},
    {SECTION(page, page_keys), "The paper.", 0},
    {SECTION(answers, answer_keys), "The answers.", 0},
    {SECTION(cover, cover_keys), "A spec with this section, even an empty one, makes cover.pdf.",
     FOR_BOOK},
    {SECTION(style, style_keys), "Fonts, lines and colours.", 0},
    {SECTION(design, design_keys), "Headings, captions and ornaments.", 0},
    {SECTION(output, output_keys), "The files to write.", 0},
    {SECTION(play, play_keys), "The web page that formats = html writes.", 0},
    {0},
};

const char *const kind_names[] = {"book", "newspaper", "worksheet", NULL};
const char *const weekday_names[] = {"monday", "tuesday",  "wednesday", "thursday",
                                     "friday", "saturday", "sunday",    NULL};

const char *const kind_templates[] = {"booklet", "newspaper", "worksheet"};
const Level weekday_levels[] = {LEVEL_EASY, LEVEL_EASY,   LEVEL_MEDIUM, LEVEL_HARD,
                                LEVEL_HARD, LEVEL_EXPERT, LEVEL_MASTER};

const Section *section_find(const char *name)
{
    for (const Section *section = spec_sections; section->name; section++)
        if (words_same(section->name, name))
            return section;
    return NULL;
}

const Key *key_find(const Key *keys, const char *name)
{
    for (; keys->name; keys++)
        if (words_same(keys->name, name))
            return keys;
    return NULL;
}

char *section_advice(const char *name, Kind kind)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const Section *section = spec_sections; section->name; section++)
        g_strv_builder_add(builder, section->name);
    for (Level level = 0; level <= LEVEL_MASTER; level++)
        g_strv_builder_add(builder, level_name(level));
    g_strv_builder_addv(builder, (const char **)weekday_names);
    g_auto(GStrv) names = g_strv_builder_end(builder);

    const char *space = strchr(name, ' ');
    g_autofree char *first_word = g_strndup(name, strcspn(name, " "));
    if (words_nearest(first_word, (const char *const[]){"chapter", NULL}))
        return g_strdup_printf("did you mean [chapter%s]?", space ? space : "");
    const char *nearest = words_nearest(name, (const char *const *)names);
    if (nearest && !(space && words_same(first_word, nearest)))
        return g_strdup_printf("did you mean [%s]?", nearest);
    if (kind == KIND_NEWSPAPER)
        return g_strdup("a newspaper's puzzles go under [monday] to [sunday]");
    return g_strdup_printf("for a chapter of that name, write [chapter %s]", name);
}

char *key_advice(const Key *keys, const char *name)
{
    for (Level level = 0; level <= LEVEL_MASTER; level++)
        if (words_same(name, level_name(level)))
            return g_strdup_printf("write [%s] on a line of its own, and below it count = 10",
                                   level_name(level));
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const Section *section = spec_sections; section->name; section++) {
        g_autofree char *heading = g_strdup_printf("[%s]", section->name);
        if (key_find(section->keys, name))
            g_strv_builder_add(builder, heading);
    }
    if (key_find(chapter_keys, name))
        g_strv_builder_add(builder, "a chapter");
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

char *kinds_list(unsigned kinds)
{
    const char *names[G_N_ELEMENTS(kind_names)] = {0};
    for (int kind = 0, count = 0; kind_names[kind]; kind++)
        if (kinds_include(kinds, kind))
            names[count++] = kind_names[kind];
    return words_list(names);
}
