#include "parts/caption.h"

#include "layout/leaf.h"
#include "layout/text.h"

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
