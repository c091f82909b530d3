/* A newspaper's files: a panel and an answer for each puzzle, and the editor's proof. */
#include "kinds/newspaper/newspaper.h"

#include "language/sentence.h"
#include "layout/text.h"

const char *newspaper_text(const Planner *planner, char *const *field, const Place *place)
{
    return planner_keep(planner, wording_for_number(planner->spec, field, place->number));
}

const char *newspaper_number_text(const Planner *planner, const Place *place)
{
    return planner_phrase(planner, "newspaper.number", "number",
                          layout_printf(planner->layout, "%d", place->number));
}

const char *newspaper_level_text(const Planner *planner, const Place *place)
{
    Level level = place->graded.grade.level;
    /* A puzzle kept from an earlier table may not be of the level that the title was meant for. */
    const Chapter *chapter = place->chapter;
    if (chapter->title && (!place->recipe || level == place->recipe->level))
        return newspaper_text(planner, &chapter->title, place);
    return sentence_level_name(planner->spec->language, level);
}

const char *newspaper_due_text(const Planner *planner, unsigned day, int position)
{
    unsigned due = series_solution_day(series_of(planner->places), day, position);
    return planner_phrase(planner, "newspaper.solution_on", "date",
                          planner_date(planner, "date.with_weekday", due));
}

static const char *winning_text(const Planner *planner, const char *digits)
{
    return planner_phrase(planner, "newspaper.winning", "digits", digits);
}

const char *newspaper_winning_text(const Planner *planner, const Place *place,
                                   const Lettered *lettered, TextStyle style, double width)
{
    if (!lettered->count)
        return NULL;
    const char *digits = lettered_digits(planner, place, lettered);
    const char *line = winning_text(planner, digits);
    return text_width(planner->layout, style, line) <= width
               ? line
               : winning_text(planner, layout_printf(planner->layout, "\n%s", digits));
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
           plan_proof(planner, puzzles);
}
