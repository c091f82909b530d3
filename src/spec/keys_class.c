#include "spec/keys_class.h"

const Key class_keys[] = {
    {KEY(ClassKeys, pupils, VALUE_NUMBER), NULL,
     "How many sheets to make, each with a line for a name.", "28", .min = 1, .max = 2000},
    {KEY(ClassKeys, roster, VALUE_PATH), NULL,
     "A list or spreadsheet of names, in place of pupils.", "names.csv"},
    {KEY(ClassKeys, name, VALUE_TEXT), NULL,
     "The name of the class. Without it, a line to fill in.", "Year 4"},
    {KEY(ClassKeys, date, VALUE_TEXT), NULL,
     "The date, printed as you write it. Without it, a line to fill in.", "12 March"},
    {KEY(ClassKeys, same_puzzles, VALUE_FLAG), "no", "Give every pupil the same puzzles."},
    {KEY(ClassKeys, versions, VALUE_NUMBER), NULL,
     "Make only this many different sheets, and hand them out in turn.", "4", .min = 1,
     .max = 2000},
    {KEY(ClassKeys, level_labels, VALUE_FLAG), "yes", "Show the level of each puzzle."},
    {KEY(ClassKeys, rules, VALUE_FLAG), "yes", "Print the rules, with an example."},
    {KEY(ClassKeys, worked_example, VALUE_FLAG), "no",
     "Open the sheet with an example of the technique that its puzzles need."},
    {KEY(ClassKeys, double_sided, VALUE_FLAG), "yes",
     "Pad sheets of several pages, so that no two pupils share a leaf."},
    {0},
};
