/* Pictures that fill a face of the cover, or all three. */
#include "kinds/book/cover/faces.h"
#include "kinds/book/cover/layouts.h"

/* A veil is at full strength this far around its words, and then fades over so much. */
static const double VEIL_REACH = 1, VEIL_FADE = 28;
/* A long fade would show on both faces as a smudge. */
static const double SPINE_FADE = 2.5;

Cover cover_on_picture(const Cover *cover, const char *path)
{
    Cover on = *cover;
    if (path) {
        PictureTone tone = picture_tone(cover->layout, path);
        on.palette = palette_on_picture(&cover->palette, tone.lightness, tone.detail);
    }
    return on;
}

/* Adds where each text is. Text with a ground of its own needs no veil. */
static void find_words(const Frame *frame, Point at, GArray *found)
{
    if (frame->box && frame->box->kind == BOX_TEXT) {
        Rect rect = rect_moved(frame->box->rect, at.x, at.y);
        if (frame->box->angle != 0)
            rect = (Rect){rect_centre(rect).x - rect.height / 2,
                          rect_centre(rect).y - rect.width / 2, rect.height, rect.width};
        g_array_append_val(found, rect);
    }
    for (int i = 0; !frame->grounds && i < frame->count; i++) {
        const Child *child = &frame->children[i];
        find_words(child->frame, (Point){at.x + child->at.x, at.y + child->at.y}, found);
    }
}

/* A patch behind each line would look like a smudge. So a veil runs across the whole of its face,
 * and from the words to the nearer of the top and the foot. */
static VeilArea veil_for(const Cover *cover, Rect words, Size sheet)
{
    double face = cover->trim.width + cover->bleed, middle = rect_centre(words).x;
    double left = middle > sheet.width - face ? sheet.width - face : middle > face ? face : 0;
    bool is_spine = middle > face && middle <= sheet.width - face;
    if (is_spine)
        return (VeilArea){{left, 0, sheet.width - 2 * face, sheet.height},
                          SPINE_FADE * cover->unit};
    words = rect_shrunk(words, -VEIL_REACH * cover->unit);
    Rect rect = rect_centre(words).y < sheet.height / 2
                    ? (Rect){left, 0, face, words.y + words.height}
                    : (Rect){left, words.y, face, sheet.height - words.y};
    return (VeilArea){rect, VEIL_FADE * cover->unit};
}

static const Frame *backdrop(const Cover *cover, const Frame *faces, Rect rect, const char *path,
                             const char *setting)
{
    g_autoptr(GArray) words = g_array_new(FALSE, FALSE, sizeof(Rect));
    g_autoptr(GArray) areas = g_array_new(FALSE, FALSE, sizeof(VeilArea));
    find_words(faces, (Point){0, 0}, words);
    for (guint i = 0; i < words->len; i++) {
        Rect text = g_array_index(words, Rect, i);
        VeilArea area = veil_for(cover, text, frame_size(faces));
        area.rect.x -= rect.x;
        if (rect_holds(rect, rect_centre(text)))
            g_array_append_val(areas, area);
    }
    Palette palette = cover_on_picture(cover, path).palette;
    Veil veil = {palette.veil, palette.veil_strength, (const VeilArea *)areas->data,
                 (int)areas->len};
    const Frame *picture = frame_veiled_image(cover->layout, rect_size(rect), path, &veil);
    return frame_at(frame_blame(picture, setting), (Point){rect.x, 0});
}

const Frame *cover_backdrops(const Cover *cover, const Frame *faces)
{
    const CoverKeys *keys = cover->keys;
    double face = cover->trim.width + cover->bleed, height = faces->height;
    bool has_back = faces->width > 2 * face;
    if (keys->wrap_image) {
        double width = fmax(faces->width, 2 * face);
        return backdrop(cover, faces, (Rect){faces->width - width, 0, width, height},
                        keys->wrap_image, "cover.wrap_image");
    }
    bool fills_front = cover->design->is_over_picture || !keys->front_text;
    return frame_artwork(cover->layout, frame_size(faces),
                         FRAMES(backdrop(cover, faces, (Rect){0, 0, face, height},
                                         has_back ? keys->back_image : NULL, "cover.back_image"),
                                backdrop(cover, faces, (Rect){faces->width - face, 0, face, height},
                                         fills_front ? keys->image : NULL, "cover.image")));
}
