#include "kinds/kind.h"

#include "kinds/worksheet/answers.h"
#include "kinds/worksheet/class/places.h"
#include "kinds/worksheet/mark_list.h"
#include "kinds/worksheet/sheets.h"
#include "kinds/worksheet/slides.h"

static Medium medium(G_GNUC_UNUSED const Spec *spec)
{
    return (Medium){{.authority = "this design"}, .coarse = true};
}

static bool plan(const Planner *planner)
{
    const Spec *spec = planner->spec;
    g_autoptr(GArray) handouts = handouts_list(planner);
    if (!handouts || !handouts->len)
        return handouts != NULL;
    if (!worksheet_plan_sheets(planner, handouts))
        return false;
    if (edition_is_for_pupils(planner))
        return true;
    return (spec->answers.place.value == ANSWERS_NONE ||
            worksheet_plan_answers(planner, handouts)) &&
           (!worksheet_keys(spec)->check_cells || worksheet_plan_mark_list(planner, handouts)) &&
           (worksheet_keys(spec)->slides == SLIDES_NONE ||
            worksheet_plan_slides(planner, handouts));
}

const Kind worksheet_kind = {
    .keys = &worksheet_kind_keys,
    .places = &worksheet_places,
    .uses = USE_DOCUMENT | USE_PICTURE,
    .medium = medium,
    .plan = plan,
};
