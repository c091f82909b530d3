/* Levels or grid sizes: one, a list, or a range. */
#include <stdlib.h>

#include "base/words.h"
#include "spec/values/readers.h"

static bool is_of_levels(const Value *value)
{
    return value->key->type == VALUE_LEVELS;
}

/* Reads one more item. */
static bool add_item(const Value *value, const char *text, Sequence *sequence)
{
    if (!*words_skip_space(text))
        return value_refuse(value, "one value, a list with commas, or a range with \"to\"");
    if (sequence->count == SEQUENCE_MAX)
        return error_set(value->error,
                         "a list can have %d items at most; it starts again by itself",
                         SEQUENCE_MAX);
    Key one = *value->key;
    one.type = is_of_levels(value) ? VALUE_LEVEL : VALUE_GRID_SIZE;
    int index = sequence->count++;
    void *item = is_of_levels(value) ? (void *)&sequence->levels[index] : &sequence->sizes[index];
    return value_read(&one, words_skip_space(text), value->folder, item, value->error);
}

/* The two ends of a range, or the whole text. The caller frees them with g_strfreev(). */
static char **split_range(const char *text)
{
    return g_regex_split_simple("(?<=\\S) *(?: to |-|\\.\\.) *(?=\\S)", text, 0, 0);
}

static int between(int from, int to, int step, int steps)
{
    return from + ((to - from) * step + steps / 2) / MAX(steps, 1);
}

/* Puts every step from its first item to its second in their place. False if they fall. */
static bool spell_out(Sequence *range, bool is_levels)
{
    range->climbs = true;
    if (is_levels) {
        int from = range->levels[0];
        range->count = (int)range->levels[1] - from + 1;
        for (int i = 0; i < range->count; i++)
            range->levels[i] = from + i;
        return range->count > 0;
    }
    GridSize from = range->sizes[0], to = range->sizes[1];
    if (to.width < from.width || to.height < from.height)
        return false;
    int steps = MAX(to.width - from.width, to.height - from.height);
    range->count = steps + 1;
    for (int i = 0; i <= steps; i++)
        range->sizes[i] = (GridSize){between(from.width, to.width, i, steps),
                                     between(from.height, to.height, i, steps)};
    return true;
}

bool value_sequence(const Value *value, void *field)
{
    G_STATIC_ASSERT(SEQUENCE_MAX > RECIPE_MAX_SIDE - RECIPE_MIN_SIDE);
    g_auto(GStrv) items = g_strsplit(value->plain, ",", -1);
    g_auto(GStrv) ends = split_range(value->plain);
    bool is_range = g_strv_length(ends) > 1;
    if (is_range && (ends[2] || items[1]))
        return error_set(
            value->error,
            "\"%.80s\" is neither one range nor a list; write just two ends with \"to\" "
            "between them, or every item with commas",
            value->text);
    if (g_strv_length(items) <= 1 && !is_range)
        return add_item(value, value->text, field);
    for (char **item = is_range ? ends : items; *item; item++)
        if (!add_item(value, *item, field))
            return false;
    return !is_range || spell_out(field, is_of_levels(value)) ||
           error_set(value->error,
                     "a range can only climb, and \"%.80s\" does not; start with the %s, or list "
                     "them with commas",
                     value->text, is_of_levels(value) ? "easier level" : "smaller grid");
}
