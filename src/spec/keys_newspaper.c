#include "spec/keys_newspaper.h"

const Key calendar_keys[] = {
    {KEY(CalendarKeys, from, VALUE_DATE), NULL, "The first date.", "2027-01-04"},
    {KEY(CalendarKeys, to, VALUE_DATE), NULL, "The last date.", "2027-01-31"},
    {KEY(CalendarKeys, skip, VALUE_DATES), NULL,
     "Dates and ranges with no puzzle, separated by commas.",
     "2027-01-06, 2027-01-18 to 2027-01-20"},
    {KEY(CalendarKeys, first_issue, VALUE_DATE), NULL,
     "The date of the very first puzzle in the paper, which has no solution before it.",
     "2027-01-04"},
    {0},
};

const Key panel_keys[] = {
    {KEY(PanelKeys, width, VALUE_LENGTH), "85mm", "The exact width of the artwork.", .min = 1,
     .max = 1728},
    {KEY(PanelKeys, height, VALUE_LENGTH), NULL,
     "The exact height. Without it, as tall as the panel needs.", "120mm", .min = 1, .max = 1728},
    {KEY(PanelKeys, title, VALUE_FLAG), "yes", "Print the title."},
    {KEY(PanelKeys, date, VALUE_FLAG), "yes", "Print the date."},
    {KEY(PanelKeys, level, VALUE_FLAG), "yes", "Print the level and its marks."},
    {KEY(PanelKeys, rules, VALUE_FLAG), "yes", "Print the rules in short."},
    {KEY(PanelKeys, previous_solution, VALUE_FLAG), "yes",
     "Print the solution of the puzzle published before."},
    {KEY(PanelKeys, credit, VALUE_TEXT), NULL, "A credit line.", "Puzzle Press"},
    {0},
};
