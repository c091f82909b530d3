#include "kinds/worksheet/example.h"

TechniqueUsers example_count_users(const Places *places)
{
    TechniqueUsers users = {{0}};
    for (guint i = 0; i < places->list->len; i++)
        for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
            users.of[technique] += places_at(places, i)->graded.grade.uses[technique] > 0;
    return users;
}

static bool sheet_uses(const Sheet *sheet, Technique technique)
{
    for (int i = 0; i < sheet_length(sheet); i++)
        if (sheet_place(sheet, i)->graded.grade.uses[technique])
            return true;
    return false;
}

unsigned example_needed(const Sheet *sheet)
{
    unsigned needed = 0;
    for (int i = 0; i < sheet_length(sheet); i++) {
        const Recipe *recipe = sheet_place(sheet, i)->recipe;
        /* A kept puzzle may be older than its chapter's `needs`. */
        if (recipe && recipe->needs != TECHNIQUE_NONE && sheet_uses(sheet, recipe->needs))
            needed |= 1u << recipe->needs;
    }
    return needed;
}

Technique example_commonest(const Sheet *sheet, const TechniqueUsers *users)
{
    /* This one is no more than the first rule, so any other comes before it. */
    Technique best = TECHNIQUE_LAST_IN_CAGE;
    for (Technique technique = TECHNIQUE_ONLY_NUMBER; technique < TECHNIQUE_COUNT; technique++)
        if (sheet_uses(sheet, technique) &&
            (best == TECHNIQUE_LAST_IN_CAGE || technique_level(technique) > technique_level(best) ||
             users->of[technique] > users->of[best]))
            best = technique;
    return best;
}
