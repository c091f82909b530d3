/* Rows and columns of frames. */
#pragma once

#include "layout/frame.h"

typedef struct {
    double gap;           /* between neighbours, unless one of them is a space */
    Align align;          /* across the stack */
    double width, height; /* 0 is as much as the frames need; if they need more, it overflows */
    double before;        /* the share of the length to spare that goes before the first frame */
} Stack;

/* Both return NULL if there is no frame in the list. */
const Frame *frame_row(Stack stack, Frames frames);
const Frame *frame_column(Stack stack, Frames frames);

/* Spaces, which have a length only along a stack or a flow. One that stretches takes its share of
 * what a stack of a set length has to spare. */
const Frame *frame_space(Layout *layout, double length);
const Frame *frame_stretch(Layout *layout, Stretch stretch);

/* At least `least`, and pushes its neighbours apart to the ends. */
const Frame *frame_spring(Layout *layout, double least);

/* What a frame takes of a column. */
static inline double frame_depth(const Frame *frame)
{
    return !frame ? 0 : frame->stretch ? frame->stretch->least : frame->height;
}
