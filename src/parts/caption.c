#include "parts/caption.h"

#include "base/words.h"
#include "layout/leaf.h"
#include "layout/text.h"

enum { USUAL_HIGHEST_DIGIT = 5 };

const Frame *badge_frame(const Planner *planner, TextStyle style, const char *number, Size least,
                         double padding, double radius)
{
    style.colour = planner->theme->on_accent;
    const Frame *digits = frame_label(planner->layout, style, number);
    Size size = {fmax(least.width, frame_size(digits).width + 2 * padding), least.height};
    ShapeBox ground = {SHAPE_RECT, radius, .filled = true, .fill = planner->theme->accent};
    return frame_over(frame_shape(planner->layout, size, &ground),
                      frame_align(digits, size, ALIGN_CENTRE, ALIGN_CENTRE));
}

const char *digits_note(const Planner *planner, const Place *place)
{
    int highest = puzzle_largest_cage(&place->graded.puzzle);
    if (highest <= USUAL_HIGHEST_DIGIT)
        return NULL;
    return planner_phrase(planner, "puzzle.digits", "last", words_numeral(highest));
}
