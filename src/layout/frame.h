/* A frame is a value with a size, a baseline, and children in its own coordinates. It is built
 * once, measured by reading it, and can then stand anywhere, any number of times.
 *
 * Building one never fails. NULL is no frame: lists skip it, and what wraps it is NULL too, so an
 * optional part needs no branch. What outgrows its room is recorded as an overflow, which passes to
 * every frame around it and then to the page, where the preflight refuses it. */
#pragma once

#include "layout/layout.h"

typedef struct {
    double length;       /* 0 if everything fits */
    const char *text;    /* the first words in what does not; or NULL */
    const char *setting; /* see frame_blame(); or NULL */
} Overflow;

/* Room along a stack: `least`, and a share by `weight` of what is to spare, up to `most`. */
typedef struct {
    double least, weight, most;
} Stretch;

typedef struct Frame Frame;

typedef struct {
    Point at;
    const Frame *frame;
} Child;

struct Frame {
    double width, height;
    double baseline;  /* of its first text; without one, its foot */
    const char *text; /* that text, or NULL */
    Overflow overflow;
    Layout *layout;

    const Box *box;           /* of a leaf */
    const TextExtent *extent; /* of a leaf of text */
    const Stretch *stretch;   /* of a space */
    const Child *children;    /* back to front */
    int count;
    int grounds; /* how many of them, from the back, the later ones may overlap */
    const char *setting;
    bool bleeds;
};

/* Start it at zero and grow it with frames_add(), or write it out: FRAMES(title, text). */
typedef struct {
    const Frame **items;
    int count;
} Frames;

#define FRAMES(...)                                                                                \
    ((Frames){(const Frame *[]){__VA_ARGS__},                                                      \
              (int)(sizeof((const Frame *[]){__VA_ARGS__}) / sizeof(const Frame *))})

/* Skips NULL. The layout of the frames owns the list. */
void frames_add(Frames *frames, const Frame *frame);

static inline Frames frames_part(Frames frames, int first, int count)
{
    return (Frames){frames.items + first, count};
}

static inline Size frame_size(const Frame *frame)
{
    return frame ? (Size){frame->width, frame->height} : (Size){0, 0};
}

/* For a side that has no limit. */
#define ANY_LENGTH INFINITY

/* Whether it is no larger than `room`, and nothing in it overflows. */
bool frame_fits(const Frame *frame, Size room);

/* The first that fits; or else the last, which then overflows. */
const Frame *frame_first_fit(Size room, Frames choices);

/* The same frame, which overflows if it is larger than `room`. */
const Frame *frame_within(const Frame *frame, Size room);

/* Names the key that a user should change if anything in the frame overflows or breaks a rule of
 * print: "panel.width", which is static. The innermost name counts. */
const Frame *frame_blame(const Frame *frame, const char *setting);

/* A negative side lets the frame hang out there, as a code's quiet zone may into a margin. */
typedef struct {
    double left, top, right, bottom;
} Padding;

#define PADDING_ALL(length) ((Padding){(length), (length), (length), (length)})

const Frame *frame_pad(const Frame *frame, Padding padding);

/* A frame the size of `room` with this one in it. A side of 0 is as long as the frame's own. */
const Frame *frame_align(const Frame *frame, Size room, Align across, Align down);

/* `content` on a ground that it is meant to overlap, both from the same corner: a number on its
 * badge. As large as the two together. Either may be NULL. */
const Frame *frame_over(const Frame *ground, const Frame *content);

/* For what is placed by hand. frame_at() moves a frame from the corner of its group, and
 * frame_around() puts its middle on a point; neither has a size of its own. The frames of a group
 * must keep clear of one another; those of artwork need not. */
const Frame *frame_at(const Frame *frame, Point at);
const Frame *frame_around(const Frame *frame, Point centre);
const Frame *frame_group(Layout *layout, Size size, Frames frames);
const Frame *frame_artwork(Layout *layout, Size size, Frames frames);

/* Lets it run past the page's safe area. */
const Frame *frame_bleed(const Frame *frame);

/* For the files that make other frames. Returns a frame to finish: it has a copy of `children`, of
 * which none is NULL, and their first baseline and overflow. */
Frame *frame_new(Layout *layout, Size size, const Child *children, int count);

/* Those that are not NULL, all at the corner. The caller frees the array. */
Child *frames_as_children(Frames frames, int *count);
