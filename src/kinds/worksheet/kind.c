#include "kinds/kind.h"

#include "kinds/worksheet/answers.h"
#include "kinds/worksheet/class/places.h"
#include "kinds/worksheet/sheets.h"

static Medium medium(const Spec *spec)
{
    (void)spec;
    return (Medium){{.authority = "this design"}, .coarse = true};
}

static bool plan(const Planner *planner)
{
    return worksheet_plan_sheets(planner) &&
           (planner->spec->answers.place.value == ANSWERS_NONE || worksheet_plan_answers(planner));
}

const Kind worksheet_kind = {
    .keys = &worksheet_kind_keys,
    .places = &worksheet_places,
    .uses = USE_DOCUMENT | USE_PICTURE,
    .medium = medium,
    .plan = plan,
};
