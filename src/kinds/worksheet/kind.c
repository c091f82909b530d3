#include "kinds/kind.h"

#include "kinds/worksheet/places.h"
#include "kinds/worksheet/worksheet.h"

static Medium medium(const Spec *spec)
{
    (void)spec;
    return (Medium){{.authority = "this design"}, .coarse = true};
}

const Kind worksheet_kind = {
    .keys = &worksheet_kind_keys,
    .places = &worksheet_places,
    .uses = USE_DOCUMENT | USE_PICTURE,
    .medium = medium,
    .plan = plan_worksheets,
};
