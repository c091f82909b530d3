#include "spec/chapters/heading.h"

#include "base/words.h"
#include "spec/calendar.h"
#include "spec/ini/file.h"

const char *heading_name(const char *section)
{
    return ini_file_name_after(section, "chapter");
}

int heading_level(const char *section)
{
    for (Level level = 0; level <= LEVEL_MASTER; level++)
        if (words_same(section, level_name(level)))
            return level;
    return NO_LEVEL;
}

int heading_weekday(const char *section)
{
    G_STATIC_ASSERT(NO_WEEKDAY == -1);
    return words_find(section, weekday_names);
}

bool heading_is_chapter(const char *section)
{
    return heading_name(section) || heading_level(section) != NO_LEVEL;
}

char *heading_identity(const char *section)
{
    const char *name = heading_name(section);
    g_autofree char *plain = name ? words_plain(name) : words_fold(section);
    return g_strconcat(name ? "chapter " : "", plain, NULL);
}

bool heading_same(const char *first, const char *second)
{
    g_autofree char *one = heading_identity(first), *other = heading_identity(second);
    return g_str_equal(one, other);
}
