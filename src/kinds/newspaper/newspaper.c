/* A newspaper's files: a panel and an answer for each date, and the editor's proof. */
#include "kinds/newspaper/newspaper.h"

#include "language/sentence.h"

const char *newspaper_level_text(const Planner *planner, const Place *place)
{
    const Spec *spec = planner->spec;
    Level level = place->graded.grade.level;
    /* A puzzle kept from an earlier table may not be of the level that the title was meant for. */
    const Chapter *chapter = place->chapter;
    if (chapter->title && (chapter->file || level == chapter->recipe.level))
        return chapter->title;
    return sentence_level_name(spec->language, level);
}

static Document *add_artwork(const Planner *planner, const char *title)
{
    Document *document = planner_add_document(planner, NULL, true);
    document->title = title;
    document->page_use = USE_ARTWORK;
    return document;
}

bool plan_newspaper(const Planner *planner)
{
    Document *puzzles = add_artwork(planner, "panels");
    Document *answers =
        planner->spec->answers.place.value == ANSWERS_NONE ? NULL : add_artwork(planner, "answers");
    return plan_panels(planner, puzzles, answers) && name_panels(planner, puzzles, answers) &&
           plan_proof(planner);
}
