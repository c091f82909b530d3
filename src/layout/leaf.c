#include "layout/leaf.h"

#include <string.h>

#include "layout/page.h"

void box_clear(Box *box)
{
    if (box->data)
        g_rc_box_release(box->data);
}

const void *box_keep(Box *box, const void *data, size_t size)
{
    box->data = g_rc_box_alloc(size);
    return memcpy(box->data, data, size);
}

static void box_free(void *box)
{
    box_clear(box);
    g_free(box);
}

Frame *frame_box(Layout *layout, Box box)
{
    Frame *frame = frame_new(layout, rect_size(box.rect), NULL, 0);
    frame->box = layout_own(layout, g_memdup2(&box, sizeof box), box_free);
    return frame;
}

static Rect at_corner(Size size)
{
    return (Rect){0, 0, size.width, size.height};
}

const Frame *frame_blank(Layout *layout, Size size)
{
    return frame_new(layout, size, NULL, 0);
}

const Frame *frame_shape(Layout *layout, Size size, const ShapeBox *shape)
{
    Box box = {BOX_SHAPE, at_corner(size), .shape = *shape};
    if (shape->point_count > 0)
        box.shape.points = box_keep(&box, shape->points, shape->point_count * sizeof(Point));
    return frame_box(layout, box);
}

const Frame *frame_fill(Layout *layout, Size size, Colour colour)
{
    return frame_shape(layout, size, &(ShapeBox){SHAPE_RECT, .filled = true, .fill = colour});
}

const Frame *frame_on_shape(const Frame *frame, const ShapeBox *shape)
{
    return frame ? frame_over(frame_shape(frame->layout, frame_size(frame), shape), frame) : NULL;
}

const Frame *frame_on_fill(const Frame *frame, Colour colour)
{
    return frame_on_shape(frame, &(ShapeBox){SHAPE_RECT, .filled = true, .fill = colour});
}

const Frame *frame_arrow(Layout *layout, double side, Colour colour)
{
    ShapeBox arrow = {SHAPE_POLYGON, .points = (Point[]){{0, 0}, {side, side / 2}, {0, side}},
                      .point_count = 3, .filled = true, .fill = colour};
    return frame_shape(layout, (Size){side, side}, &arrow);
}

const Frame *frame_line(Layout *layout, Point from, Point to, double weight, Colour colour)
{
    ShapeBox line = {SHAPE_POLYLINE, .points = (Point[]){from, to}, .point_count = 2,
                     .stroke = colour, .line = weight};
    return frame_shape(layout, (Size){0, 0}, &line);
}

Size picture_size(Layout *layout, const char *path, Origin asked, Report *report)
{
    return layout->measurer.picture(layout->measurer.pictures, path, asked, report);
}

static const Frame *image_frame(Layout *layout, Size size, ImageBox image)
{
    Box box = {BOX_IMAGE, at_corner(size), .image = image};
    box.image.path = box_keep(&box, image.path, strlen(image.path) + 1);
    return frame_box(layout, box);
}

PictureTone picture_tone(Layout *layout, const char *path)
{
    return layout->measurer.tone(layout->measurer.pictures, path);
}

const Frame *frame_image(Layout *layout, Size size, const char *path, bool crop)
{
    return path ? image_frame(layout, size, (ImageBox){path, .crop = crop}) : NULL;
}

const Frame *frame_background(Layout *layout, Size size, const char *path, bool stretch)
{
    return image_frame(layout, size, (ImageBox){path, !stretch, stretch, .is_background = true});
}

const Frame *frame_veiled_image(Layout *layout, Size size, const char *path, const Veil *veil)
{
    if (!path || veil->count == 0)
        return frame_image(layout, size, path, true);
    size_t areas = veil->count * sizeof(VeilArea), name = strlen(path) + 1;
    Veil *copy = g_rc_box_alloc(sizeof *copy + areas + name);
    *copy = *veil;
    copy->areas = memcpy(copy + 1, veil->areas, areas);
    Box box = {BOX_IMAGE, at_corner(size), .data = copy, .image = {.crop = true, .veil = copy}};
    box.image.path = memcpy((char *)(copy + 1) + areas, path, name);
    return frame_box(layout, box);
}

const Frame *frame_qr(Layout *layout, double side, const char *url)
{
    Box box = {BOX_QR, .rect = {0, 0, side, side}};
    box.url = box_keep(&box, url, strlen(url) + 1);
    return frame_box(layout, box);
}

const Frame *frame_page(Layout *layout, const Page *page)
{
    return frame_box(layout, (Box){BOX_PAGE, at_corner(rect_size(page_trim(page))), .page = page});
}

const Frame *frame_link(const Frame *frame, int target)
{
    if (!frame)
        return NULL;
    Size size = frame_size(frame);
    const Frame *link =
        frame_box(frame->layout, (Box){BOX_LINK, at_corner(size), .target = target});
    return frame_group(frame->layout, size, FRAMES(frame, link));
}

const Frame *frame_turn(const Frame *leaf, double degrees)
{
    Box box = *leaf->box;
    box.angle = degrees;
    box.data = box.data ? g_rc_box_acquire(box.data) : NULL;
    Frame *turned = frame_box(leaf->layout, box);
    const Box *own = turned->box;
    *turned = *leaf;
    turned->box = own;
    return turned;
}
