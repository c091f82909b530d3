#include "layout/stack.h"

typedef enum { ACROSS, DOWN } Axis;

/* What the frames of a stack need together. */
typedef struct {
    double length, weight;
    double thickness;
    double ascent; /* to the common baseline */
} Need;

const Frame *frame_stretch(Layout *layout, Stretch stretch)
{
    Frame *space = frame_new(layout, (Size){0, 0}, NULL, 0);
    space->stretch = layout_copy(layout, &stretch, sizeof stretch);
    return space;
}

const Frame *frame_space(Layout *layout, double length)
{
    return frame_stretch(layout, (Stretch){.least = length});
}

const Frame *frame_spring(Layout *layout, double least)
{
    return frame_stretch(layout, (Stretch){least, 1, ANY_LENGTH});
}

static double length_of(const Frame *frame, Axis axis)
{
    return axis == DOWN || frame->stretch ? frame_depth(frame) : frame->width;
}

static double thickness_of(const Frame *frame, Axis axis)
{
    return axis == DOWN ? frame->width : frame->height;
}

static double gap_before(const Stack *stack, const Child *children, int index)
{
    bool spaced =
        index == 0 || children[index].frame->stretch || children[index - 1].frame->stretch;
    return spaced ? 0 : stack->gap;
}

static Need need_of(const Stack *stack, Axis axis, const Child *children, int count)
{
    Need need = {0};
    double descent = 0;
    for (int i = 0; i < count; i++) {
        const Frame *frame = children[i].frame;
        need.length += gap_before(stack, children, i) + length_of(frame, axis);
        need.weight += frame->stretch ? frame->stretch->weight : 0;
        need.thickness = fmax(need.thickness, thickness_of(frame, axis));
        need.ascent = fmax(need.ascent, frame->baseline);
        descent = fmax(descent, frame->height - frame->baseline);
    }
    if (stack->align == ALIGN_BASELINE)
        need.thickness = need.ascent + descent;
    return need;
}

static double growth_of(const Frame *frame, const Need *need, double spare)
{
    const Stretch *stretch = frame->stretch;
    if (!stretch || stretch->weight == 0)
        return 0;
    return fmin(spare * stretch->weight / need->weight, stretch->most);
}

static Size oriented(Axis axis, double length, double thickness)
{
    return axis == DOWN ? (Size){thickness, length} : (Size){length, thickness};
}

static const Frame *arrange(const Stack *stack, Axis axis, Child *children, int count)
{
    Need need = need_of(stack, axis, children, count);
    Size least = oriented(axis, need.length, need.thickness);
    Size size = {stack->width != 0 ? stack->width : least.width,
                 stack->height != 0 ? stack->height : least.height};
    double thickness = axis == DOWN ? size.width : size.height;
    double spare = fmax((axis == DOWN ? size.height : size.width) - need.length, 0), left = spare;
    for (int i = 0; i < count; i++)
        left -= growth_of(children[i].frame, &need, spare);

    double along = left * stack->before;
    for (int i = 0; i < count; i++) {
        const Frame *frame = children[i].frame;
        along += gap_before(stack, children, i);
        double aside = stack->align == ALIGN_BASELINE
                           ? need.ascent - frame->baseline
                           : (thickness - thickness_of(frame, axis)) * align_share(stack->align);
        children[i].at = axis == DOWN ? (Point){aside, along} : (Point){along, aside};
        along += length_of(frame, axis) + growth_of(frame, &need, spare);
    }
    Frame *whole = frame_new(children->frame->layout, size, children, count);
    if (whole->overflow.length == 0 && !size_holds(size, least))
        whole->overflow = (Overflow){fmax(least.width - size.width, least.height - size.height),
                                     .text = whole->text};
    return whole;
}

static const Frame *stack_up(const Stack *stack, Axis axis, Frames frames)
{
    int count;
    g_autofree Child *children = frames_as_children(frames, &count);
    return count > 0 ? arrange(stack, axis, children, count) : NULL;
}

const Frame *frame_row(Stack stack, Frames frames)
{
    return stack_up(&stack, ACROSS, frames);
}

const Frame *frame_column(Stack stack, Frames frames)
{
    return stack_up(&stack, DOWN, frames);
}
