#include "spec/keys_play.h"

const Key play_keys[] = {
    {KEY(PlayKeys, hints, VALUE_FLAG), "yes",
     "Offer hints in play.html. Without them, the page holds no answers."},
    {KEY(PlayKeys, id, VALUE_TEXT), NULL,
     "A name under which browsers keep their players' games and times, however the puzzles change.",
     "weekend-volume-1"},
    {0},
};
