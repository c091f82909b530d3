#include "kinds/kind.h"

#include "kinds/newspaper/newspaper.h"

static Medium medium(G_GNUC_UNUSED const Spec *spec)
{
    PrintRules newsprint = {.authority = "newsprint",
                            .min_type = 7,
                            .max_tint = 0.3,
                            .max_ink = 2.4,
                            .room_setting = "panel.width",
                            .margin_setting = "panel.width"};
    return (Medium){newsprint, .coarse = true};
}

const Kind newspaper_kind = {
    .keys = &newspaper_kind_keys,
    .weekday_places = &newspaper_places,
    .uses = USE_ARTWORK,
    .medium = medium,
    .plan = plan_newspaper,
};
