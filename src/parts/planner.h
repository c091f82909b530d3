/* What a kind has at hand while it turns a spec and its places into pages. Nothing here draws. */
#pragma once

#include "base/day.h"
#include "base/progress.h"
#include "layout/page.h"
#include "parts/theme.h"
#include "supply/place.h"

typedef struct {
    const Spec *spec;
    const Places *places;
    const Theme *theme;
    Layout *layout;
    struct Lessons *lessons;
    struct HintStore *hints;
    Report *report;
    Progress progress;
    Plan *plan;
    int largest_cage; /* in any of the places */
    /* Every job is laid out twice, so that what cannot fit is refused before a puzzle is made. In
     * the first run, the rehearsal, a place that is still open holds a stand-in: see Place. A
     * rehearsal must not refuse what the real puzzles could allow. Its pages are only checked. */
    bool rehearsal;
} Planner;

/* A document in the job's ink and to its standard. `press`: it goes to one even without that. */
static inline Document *planner_add_document(const Planner *planner, const char *name, bool press)
{
    const OutputKeys *output = &planner->spec->output;
    Document *document = plan_add_document(planner->plan, name);
    document->standard = output->standard.value;
    document->press = press || document->standard != STANDARD_NONE;
    document->grey = output->ink.value == INK_BLACK;
    document->rules = planner->theme->rules;
    return document;
}

/* A phrase of the job's language. */
static inline const char *planner_words(const Planner *planner, const char *key)
{
    return language_text(planner->spec->language, key);
}

/* For a user's text that was written at `origin`. */
static inline Wording planner_wording(const Planner *planner, Origin origin)
{
    Wording wording = places_wording(planner->places, planner->spec, planner->report);
    wording.origin = origin;
    return wording;
}

/* Hands the layout a text that the caller would have to free, such as language_format() returns. */
static inline const char *planner_keep(const Planner *planner, char *text)
{
    return layout_own(planner->layout, text, g_free);
}

/* A phrase, filled from pairs of a placeholder's name and its value. The layout owns it. */
#define planner_phrase(planner, ...)                                                               \
    planner_keep(planner, language_format((planner)->spec->language, __VA_ARGS__, NULL))

/* "one · other", or whichever is neither NULL nor empty. It lives as long as they and the layout.
 */
static inline const char *planner_join(const Planner *planner, const char *one, const char *other)
{
    if (one && *one && other && *other)
        return layout_printf(planner->layout, "%s · %s", one, other);
    return other && *other ? other : one;
}

/* A day in one of the language's forms, such as "date.long". The layout owns it. */
static inline const char *planner_date(const Planner *planner, const char *key, unsigned day)
{
    GDate date = day_date(day);
    return planner_keep(planner, language_date(planner->spec->language, key, &date));
}
