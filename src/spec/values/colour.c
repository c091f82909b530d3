/* Colours: by name, by code, or as the inks of a press. */
#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "spec/values/readers.h"

enum { SHORT_HEX = 3, LONG_HEX = 6, FULL_CHANNEL = 0xff };

static const char *const COLOUR_NAMES[] = {"black",  "white", "grey", "red",  "orange",
                                           "yellow", "green", "teal", "blue", "navy",
                                           "purple", "brown", NULL};
static const char *const COLOUR_CODES[] = {"000000", "ffffff", "808080", "c62828",
                                           "ef6c00", "fdd835", "2e7d32", "00796b",
                                           "1565c0", "14365c", "6a1b9a", "6d4c41"};

/* Style guides set the four numbers apart in many ways. A point is never one: 0.5 is no 0 and 5. */
static bool read_inks(const Value *value, const char *at, Colour *colour)
{
    static const char BETWEEN[] = " (),/%:";
    uint8_t inks[INK_COUNT];
    int count = 0;
    for (at += strspn(at, BETWEEN); count < INK_COUNT && g_ascii_isdigit(*at); count++) {
        char *end;
        unsigned long ink = strtoul(at, &end, 10);
        if (ink > FULL_INK)
            break;
        inks[count] = (uint8_t)ink;
        at = end + strspn(end, BETWEEN);
    }
    if (count < INK_COUNT || *at)
        return error_set(value->error,
                         "\"%.80s\" is not four whole percentages from 0 to 100; write it like "
                         "cmyk(100, 60, 0, 20)",
                         value->text);
    *colour = colour_from_inks(inks);
    return true;
}

bool value_colour(const Value *value, void *field)
{
    const char *at = value->plain;
    if (value_skip(&at, "cmyk"))
        return read_inks(value, at, field);
    int named = words_find(value->plain, COLOUR_NAMES);
    const char *hex = named >= 0 ? COLOUR_CODES[named] : value->plain + (*value->plain == '#');
    size_t size = strspn(hex, "0123456789abcdef");
    if (hex[size] || (size != SHORT_HEX && size != LONG_HEX)) {
        g_autofree char *advice = words_advice(value->plain, COLOUR_NAMES);
        return error_set(value->error,
                         "\"%.80s\" is neither a colour code like #1a2b3c or cmyk(100, 60, 0, 20) "
                         "nor a known name; %s",
                         value->text, advice);
    }
    double channels[SHORT_HEX];
    for (size_t i = 0, step = size / SHORT_HEX; i < SHORT_HEX; i++) {
        int high = g_ascii_xdigit_value(hex[i * step]);
        int low = g_ascii_xdigit_value(hex[i * step + step - 1]);
        channels[i] = (double)(high << 4 | low) / FULL_CHANNEL;
    }
    *(Colour *)field = RGB(channels[0], channels[1], channels[2]);
    return true;
}
