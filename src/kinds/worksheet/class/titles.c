#include "kinds/worksheet/class/titles.h"

#include "base/words.h"
#include "language/sentence.h"

bool title_names_level(const Spec *spec, const char *title)
{
    for (int level = 0; level < LEVEL_COUNT; level++)
        if (words_same(title, sentence_level_name(spec->language, level)) ||
            words_same(title, level_name(level)))
            return true;
    return false;
}

char *sheet_title(const Spec *spec, const Chapter *chapter)
{
    if (chapter->title && !title_names_level(spec, chapter->title))
        return g_strdup(chapter->title);
    int index = spec_chapter_of(spec, chapter);
    g_autofree char *number = g_strdup_printf("%d", index + 1);
    return language_format(spec->language, "worksheet.sheet", "number", number, NULL);
}
