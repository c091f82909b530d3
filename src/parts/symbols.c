#include "parts/symbols.h"

#include "base/words.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "layout/tile.h"
#include "parts/grid.h"
#include "parts/lesson.h"

/* In ems. */
static const double LEGEND_SCALE = 1.6, NUMERAL_GAP = 0.3, ENTRY_GAP = 1.3, ROW_GAP = 0.4;

enum { HIGHEST_IN_RULES = 4 };

/* A symbol is a grid of one cell, without its lines. */
const Frame *digit_frame(const Planner *planner, TextStyle style, int digit)
{
    if (planner->theme->symbols == SYMBOLS_NUMERALS)
        return frame_label(planner->layout, style, words_numeral(digit));
    const Puzzle one_cell = {.width = 1, .height = 1, .cage_count = 1};
    CellMarks marks = {.digit = (uint8_t)digit, .is_bold = style.bold};
    GridStyle look = {.given_colour = style.colour,
                      .solved_colour = style.colour,
                      .tint = WHITE,
                      .digit_size = style.size,
                      .symbols = planner->theme->symbols};
    GridBox box = {&one_cell, look, .marks = &marks, .bold = BOLD_MARKED};
    return grid_frame(planner->layout, &box, style.size);
}

static const Frame *entry_frame(const Planner *planner, int digit)
{
    Layout *layout = planner->layout;
    TextStyle large = theme_text(planner->theme, FONT_TEXT, LEGEND_SCALE);
    large.bold = true;
    const Frame *numeral = frame_label(layout, theme_text(planner->theme, FONT_TEXT, 1),
                                       layout_printf(layout, "= %d", digit));
    return frame_row((Stack){NUMERAL_GAP * planner->theme->em, .align = ALIGN_CENTRE},
                     FRAMES(digit_frame(planner, large, digit), numeral));
}

int symbols_highest(const Planner *planner, bool has_lessons)
{
    int shown = has_lessons ? lessons_largest_cage(planner) : HIGHEST_IN_RULES;
    return MAX(planner->largest_cage, shown);
}

const Frame *symbols_legend(const Planner *planner, int highest, double width)
{
    if (planner->theme->symbols == SYMBOLS_NUMERALS)
        return NULL;
    Frames entries = {0}, rows = {0};
    double widest = 0, em = planner->theme->em;
    for (int digit = 1; digit <= highest; digit++) {
        const Frame *entry = entry_frame(planner, digit);
        frames_add(&entries, entry);
        widest = fmax(widest, entry->width);
    }
    int most = MAX(tile_count(width, widest, ENTRY_GAP * em), 1);
    int row_count = (highest + most - 1) / most, each = (highest + row_count - 1) / row_count;
    for (int first = 0; first < highest; first += each)
        frames_add(&rows, frame_row((Stack){.gap = ENTRY_GAP * em},
                                    frames_part(entries, first, MIN(each, highest - first))));
    return frame_blame(frame_column((Stack){ROW_GAP * em, ALIGN_CENTRE, .width = width}, rows),
                       "style.text_size");
}

const char *symbols_note(const Planner *planner)
{
    Symbols symbols = planner->theme->symbols;
    if (symbols == SYMBOLS_NUMERALS)
        return NULL;
    return planner_words(planner, symbols == SYMBOLS_DICE ? "puzzle.dice" : "puzzle.shapes");
}
