#include "layout/frame.h"

void frames_add(Frames *frames, const Frame *frame)
{
    if (!frame)
        return;
    /* It is full whenever its count is a power of two. */
    size_t count = (size_t)frames->count;
    if ((count & (count - 1)) == 0) {
        const Frame **items = layout_alloc(frame->layout, MAX(2 * count, 1) * sizeof *items);
        for (size_t i = 0; i < count; i++)
            items[i] = frames->items[i];
        frames->items = items;
    }
    frames->items[frames->count++] = frame;
}

Frame *frame_new(Layout *layout, Size size, const Child *children, int count)
{
    Frame *frame = layout_alloc(layout, sizeof *frame + count * sizeof *children);
    Child *copies = (Child *)(frame + 1);
    *frame = (Frame){size.width,       size.height,        size.height,
                     .layout = layout, .children = copies, .count = count};
    for (int i = count; i-- > 0;) {
        const Frame *child = children[i].frame;
        copies[i] = children[i];
        if (child->text) {
            frame->text = child->text;
            frame->baseline = children[i].at.y + child->baseline;
        }
        if (child->overflow.length > 0)
            frame->overflow = child->overflow;
    }
    return frame;
}

static Frame *copy_of(const Frame *frame)
{
    return layout_copy(frame->layout, frame, sizeof *frame);
}

static Frame *wrap(const Frame *frame, Size size, Point at)
{
    Frame *outer = frame_new(frame->layout, size, &(Child){at, frame}, 1);
    outer->baseline = at.y + frame->baseline;
    return outer;
}

bool frame_fits(const Frame *frame, Size room)
{
    return !frame || (frame->overflow.length == 0 && size_holds(room, frame_size(frame)));
}

const Frame *frame_first_fit(Size room, Frames choices)
{
    const Frame *choice = NULL;
    for (int i = 0; i < choices.count && !(choice && frame_fits(choice, room)); i++)
        choice = choices.items[i] ? choices.items[i] : choice;
    return frame_within(choice, room);
}

const Frame *frame_within(const Frame *frame, Size room)
{
    if (frame_fits(frame, room) || frame->overflow.length > 0)
        return frame;
    Frame *marked = copy_of(frame);
    marked->overflow = (Overflow){fmax(frame->width - room.width, frame->height - room.height),
                                  frame->text, frame->setting};
    return marked;
}

const Frame *frame_blame(const Frame *frame, const char *setting)
{
    if (!frame || frame->setting)
        return frame;
    Frame *blamed = copy_of(frame);
    blamed->setting = setting;
    if (!blamed->overflow.setting)
        blamed->overflow.setting = setting;
    return blamed;
}

const Frame *frame_pad(const Frame *frame, Padding padding)
{
    if (!frame)
        return NULL;
    Size size = {padding.left + frame->width + padding.right,
                 padding.top + frame->height + padding.bottom};
    return wrap(frame, size, (Point){padding.left, padding.top});
}

const Frame *frame_align(const Frame *frame, Size room, Align across, Align down)
{
    if (!frame)
        return NULL;
    room.width = room.width != 0 ? room.width : frame->width;
    room.height = room.height != 0 ? room.height : frame->height;
    return wrap(frame_within(frame, room), room,
                (Point){(room.width - frame->width) * align_share(across),
                        (room.height - frame->height) * align_share(down)});
}

const Frame *frame_over(const Frame *ground, const Frame *content)
{
    if (!ground || !content)
        return ground ? ground : content;
    Size size = {fmax(ground->width, content->width), fmax(ground->height, content->height)};
    Frame *both =
        frame_new(ground->layout, size, (Child[]){{.frame = ground}, {.frame = content}}, 2);
    both->grounds = 1;
    return both;
}

const Frame *frame_at(const Frame *frame, Point at)
{
    return frame ? wrap(frame, (Size){0, 0}, at) : NULL;
}

const Frame *frame_around(const Frame *frame, Point centre)
{
    Size size = frame_size(frame);
    return frame_at(frame, (Point){centre.x - size.width / 2, centre.y - size.height / 2});
}

Child *frames_as_children(Frames frames, int *count)
{
    Child *children = g_new0(Child, frames.count);
    *count = 0;
    for (int i = 0; i < frames.count; i++)
        if (frames.items[i])
            children[(*count)++].frame = frames.items[i];
    return children;
}

static Frame *gather(Layout *layout, Size size, Frames frames)
{
    int count;
    Child *children = frames_as_children(frames, &count);
    Frame *group = frame_new(layout, size, children, count);
    g_free(children);
    return group;
}

const Frame *frame_group(Layout *layout, Size size, Frames frames)
{
    return gather(layout, size, frames);
}

const Frame *frame_artwork(Layout *layout, Size size, Frames frames)
{
    Frame *artwork = gather(layout, size, frames);
    artwork->grounds = artwork->count;
    return artwork;
}

const Frame *frame_bleed(const Frame *frame)
{
    if (!frame)
        return NULL;
    Frame *bleeding = copy_of(frame);
    bleeding->bleeds = true;
    return bleeding;
}
