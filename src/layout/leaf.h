/* Frames of one box, other than text. Each copies its points or its string. */
#pragma once

#include "layout/frame.h"

/* As large as the box's `rect`. Takes over the box's data. */
Frame *frame_box(Layout *layout, Box box);

/* Room with nothing in it. */
const Frame *frame_blank(Layout *layout, Size size);

const Frame *frame_shape(Layout *layout, Size size, const ShapeBox *shape);
const Frame *frame_fill(Layout *layout, Size size, Colour colour);

/* The frame on a shape, or a colour, of its own size. */
const Frame *frame_on_shape(const Frame *frame, const ShapeBox *shape);
const Frame *frame_on_fill(const Frame *frame, Colour colour);
/* A filled triangle that points to the right. */
const Frame *frame_arrow(Layout *layout, double side, Colour colour);

/* For a group or artwork: the line is drawn at these points of it, and has no size. */
const Frame *frame_line(Layout *layout, Point from, Point to, double weight, Colour colour);

/* A picture's size in points, as its file says; 300 dpi if it does not. {0, 0} after reporting at
 * `asked` why there is none. A picture that no key names must be measured before it is placed. */
Size picture_size(Layout *layout, const char *path, Origin asked, Report *report);

/* Of a picture that a key names. */
PictureTone picture_tone(Layout *layout, const char *path);

/* NULL if `path` is. */
const Frame *frame_image(Layout *layout, Size size, const char *path, bool crop);

/* For page_put_under(). It fills the size, either stretched or cropped. */
const Frame *frame_background(Layout *layout, Size size, const char *path, bool stretch);

/* One that is cropped to fill the frame, under a veil of any number of areas. */
const Frame *frame_veiled_image(Layout *layout, Size size, const char *path, const Veil *veil);

const Frame *frame_qr(Layout *layout, double side, const char *url);

/* Another page at its own size, trimmed of any bleed. It is borrowed. */
const Frame *frame_page(Layout *layout, const struct Page *page);

/* The frame, as a link to the page of that index. */
const Frame *frame_link(const Frame *frame, int target);

/* A leaf turned clockwise about its centre. Its size stays that of the upright one. */
const Frame *frame_turn(const Frame *leaf, double degrees);
