/* A newspaper's files: a panel and an answer for each date, and the editor's proof. */
#include "kinds/newspaper/newspaper.h"

#include "language/sentence.h"

GDate newspaper_date(unsigned day)
{
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_julian(&date, day);
    return date;
}

char *newspaper_date_text(const Planner *planner, const char *key, unsigned day)
{
    GDate date = newspaper_date(day);
    return language_date(planner->spec->language, key, &date);
}

const char *newspaper_level_text(const Planner *planner, const Place *entry)
{
    const Spec *spec = planner->spec;
    Level level = entry->graded.grade.level;
    /* A puzzle kept from an earlier table may not be of the level that the title was meant for. */
    const Chapter *chapter = entry->chapter;
    if (chapter->title && (chapter->file || level == chapter->recipe.level))
        return chapter->title;
    return sentence_level_name(spec->language, level);
}

static Document *add_artwork(const Planner *planner)
{
    Document *document = plan_add_document(planner->plan, NULL);
    document->page_use = USE_ARTWORK;
    document->press = document->grey = true;
    document->rules = planner->theme->rules;
    return document;
}

bool plan_newspaper(const Planner *planner)
{
    const Spec *spec = planner->spec;
    Document *puzzles = add_artwork(planner), *answers = add_artwork(planner);
    bool with_answers = spec->answers.place.value != ANSWERS_NONE;
    return panels_put(planner, puzzles, false) &&
           (!with_answers || panels_put(planner, answers, true)) &&
           panels_name(planner, puzzles, answers) && plan_proof(planner);
}
