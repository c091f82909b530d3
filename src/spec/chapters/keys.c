#include "spec/chapters/keys.h"

#include "base/limits.h"

#define RECIPE_KEY(field, value_type)                                                              \
    .shapes_puzzles = true, .name = #field, .type = (value_type),                                  \
    .offset = offsetof(Chapter, recipe.field)
#define LINEUP_KEY(key_name, field, value_type)                                                    \
    .shapes_puzzles = true, .name = (key_name), .type = (value_type),                              \
    .offset = offsetof(Chapter, lineup.field)

enum { MAX_GIVENS = RECIPE_MAX_SIDE * RECIPE_MAX_SIDE, MAX_MEASURE = 1000000, MAX_MARKS = 15 };
enum { MAX_PRIZE_CELLS = 9 };

const Key chapter_keys[] = {
    {KEY(Chapter, title, VALUE_TEXT), NULL,
     "The heading. Without it, the name of the chapter or of its level.", "Warm-up"},
    {LINEUP_KEY("level", levels, VALUE_LEVELS), NULL,
     "How hard the puzzles are. A range such as easy to hard climbs through a chapter, and a "
     "list with commas repeats.",
     "hard", .leads = true,
     SUGGESTIONS("easy to medium", "easy to hard", "easy to master", "hard to master")},
    {KEY(Chapter, count, VALUE_NUMBER), NULL,
     "How many puzzles; in a newspaper, on each date. Without it, one of each level or size on a "
     "worksheet or a date, or all those of a file.",
     "20", .min = 1, .max = LIMIT_PUZZLES, .picks_puzzles = true, .leads = true},
    {LINEUP_KEY("size", sizes, VALUE_GRID_SIZES), NULL,
     "The grid, in columns x rows; or a range or a list, as for level. Without it, from 5x5 for "
     "easy to 10x10 for master.",
     "8x8", .min = RECIPE_MIN_SIDE, .max = RECIPE_MAX_SIDE, .leads = true},
    {KEY(Chapter, weeks, VALUE_CHOICES), NULL,
     "For a weekday: the weeks of the month in which it runs, by name or as 1 to 5.",
     "first, third", CHOICES("first", "second", "third", "fourth", "fifth", "last"),
     .is_ordinal = true, .picks_puzzles = true},
    {KEY(Chapter, per_page, VALUE_NUMBER), NULL,
     "Puzzles on a page. Without it, as the page section says.", "4", .min = 1, .max = 100},
    {KEY(Chapter, file, VALUE_PATHS), NULL,
     "Your own puzzles, in place of new ones. Separate files with commas; * stands for any text.",
     "my-puzzles.txt", .picks_puzzles = true},
    {KEY(Chapter, only, VALUE_LEVEL), NULL, "Of the puzzles in those files, take just this level.",
     "easy", .picks_puzzles = true},
    {KEY(Chapter, shape, VALUE_NAME), NULL,
     "The outline of the grid: a built-in shape, or a file drawn in . (cell) and # (hole).",
     "heart", .shapes_puzzles = true, .names = "shapes", .instead_of = "size"},
    {RECIPE_KEY(max_cage, VALUE_NUMBER), "5", "The most cells in a cage, and so the highest digit.",
     .min = 4, .max = CAGE_MAX_SIZE},
    {RECIPE_KEY(min_cage, VALUE_NUMBER), "1",
     "The fewest cells in a cage. With 2, there are no one-cell cages.", .min = 1,
     .max = CAGE_MAX_SIZE},
    {RECIPE_KEY(cage_mix, VALUE_CHOICE), "classic",
     "Mostly cages of the largest size, more of the small ones, or chunkier shapes.",
     CHOICES("classic", "varied", "compact")},
    {RECIPE_KEY(symmetry, VALUE_CHOICE), "none", "The pattern of the givens.",
     CHOICES("none", "rotational", "mirror")},
    {RECIPE_KEY(givens, VALUE_RANGE), NULL,
     "How many digits are given, as a count or as a share of the cells such as 10%-15%.", "8-12",
     .max = MAX_GIVENS},
    {RECIPE_KEY(effort, VALUE_RANGE), NULL, "Keep to puzzles that take such an effort.", "200-300",
     .max = MAX_MEASURE},
    {RECIPE_KEY(score, VALUE_RANGE), NULL, "Keep to puzzles with such a score.", "40-60",
     .max = MAX_MEASURE},
    {RECIPE_KEY(needs, VALUE_TECHNIQUE), NULL,
     "A technique that each puzzle must use. Without a level, it sets the level.",
     "shared-neighbour"},
    {RECIPE_KEY(ramp, VALUE_FLAG), NULL,
     "Climb evenly in effort, from a gentle start. Without it, yes in a book.", "yes"},
    {KEY(Chapter, pencil_marks, VALUE_FLAG), "no", "Print the starting candidates in each cell."},
    {KEY(Chapter, prize, VALUE_NUMBER), NULL,
     "Makes it a prize puzzle, with this many lettered cells whose numbers readers send in.", "4",
     .max = MAX_PRIZE_CELLS},
    {KEY(Chapter, marks, VALUE_RATING), NULL,
     "The marks beside each puzzle, on a scale of your own. Without it, the level's, out of five.",
     "3 of 9", .max = MAX_MARKS},
    {KEY(Chapter, text, VALUE_TEXT), NULL,
     "Your own words for the page that opens the chapter, in Markdown.",
     "These {count} puzzles take *patience*.", .is_verbatim = true},
    {KEY(Chapter, image, VALUE_PICTURE), NULL, "A picture for that page.", "harbour.jpg"},
    {0},
};
