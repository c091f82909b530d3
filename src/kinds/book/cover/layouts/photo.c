/* The user's picture over the whole front, with words at its head and its foot. */
#include "kinds/book/cover/layouts.h"
#include "kinds/book/cover/words.h"

static const double BADGE_SIZE = 22, GAP = 3.5, TITLE_SHARE = 0.34;

static const Frame *front(const Cover *cover)
{
    const Palette *palette = &cover->palette;
    Size inside = cover_inside(cover);
    double gap = GAP * cover->unit;
    const Frame *foot = frame_column(
        (Stack){.gap = gap},
        FRAMES(cover_selling_line(cover, palette->on_ground, ALIGN_CENTRE, inside.width),
               cover_author(cover, palette->on_ground, ALIGN_CENTRE, inside.width)));
    TitleStyle style = {21,
                        8,
                        18,
                        palette->highlight,
                        palette->on_ground,
                        ALIGN_CENTRE,
                        .capitals = true,
                        .tracking = 0.04};
    const Frame *badge = cover_badge(cover, BADGE_SIZE * cover->unit, inside.width / 2, false);
    Size most = {inside.width, inside.height - frame_depth(foot) - frame_depth(badge) - 3 * gap};
    const Frame *title = cover_title_within(cover, &style, most, TITLE_SHARE * inside.height);
    return frame_pad(
        frame_column((Stack){.align = ALIGN_RIGHT, .width = inside.width, .height = inside.height},
                     FRAMES(title, frame_spring(cover->layout, gap),
                            frame_pad(badge, (Padding){.bottom = foot ? 1.5 * gap : 0}), foot)),
        PADDING_ALL(cover->margin));
}

const CoverLayout photo_layout = {
    .font = "Lato",
    .colours = (const Colour[]){HEX_COLOUR(0x16222e), HEX_COLOUR(0xffe3a3)},
    .align = ALIGN_CENTRE,
    .is_over_picture = true,
    .front = front,
};
