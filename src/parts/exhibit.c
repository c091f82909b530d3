#include "parts/exhibit.h"

#include "layout/stack.h"

static double width_beside(const Exhibit *exhibit)
{
    return exhibit->width - exhibit->picture->width - exhibit->gap.width;
}

bool exhibit_is_beside(const Exhibit *exhibit)
{
    return width_beside(exhibit) >= exhibit->least_words;
}

double exhibit_words_width(const Exhibit *exhibit)
{
    return exhibit_is_beside(exhibit) ? width_beside(exhibit) : exhibit->width;
}

const Frame *exhibit_frame(const Exhibit *exhibit, const Frame *words)
{
    const Frame *picture = exhibit->picture;
    if (!exhibit_is_beside(exhibit))
        return frame_column((Stack){exhibit->gap.height, .width = exhibit->width},
                            FRAMES(picture, words));
    words = frame_pad(words, (Padding){.top = exhibit->drop});
    /* A picture that is shorter than its words stays at their top. */
    Size room = {0, fmax(picture->height, frame_size(words).height)};
    return frame_row((Stack){exhibit->gap.width, .width = exhibit->width},
                     FRAMES(picture, frame_align(words, room, ALIGN_LEFT, exhibit->align)));
}
