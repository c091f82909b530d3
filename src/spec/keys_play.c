#include "spec/keys_play.h"

const Key play_keys[] = {
    {KEY(PlayKeys, hints, VALUE_FLAG), "yes", "Offer hints in play.html."},
    {0},
};
