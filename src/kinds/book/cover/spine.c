/* The words on the spine of a cover. */
#include "kinds/book/cover/faces.h"
#include "kinds/book/keys.h"

static const double LARGEST_TYPE = 4.6, LARGEST_VOLUME = 8, VOLUME_GAP = 4;
/* In ems: how far down a line its baseline is, and the room between two texts. */
static const double LINE_ASCENT = 0.94, GAP = 2;
/* Of the size of the title. */
static const double SMALL_SCALE = 0.7;

/* In the order in which they are read. */
typedef enum { SPINE_SERIES, SPINE_TITLE, SPINE_AUTHOR, SPINE_WORDS } SpineWord;

typedef struct {
    const Cover *cover;
    double width, thickness; /* of the spine, and of its ink */
    double least;
    const char *texts[SPINE_WORDS]; /* or NULL */
} Spine;

static bool has_head(const Cover *cover)
{
    return cover->head.depth > 0 && !cover->keys->wrap_image;
}

/* A spine has room for one line only. */
static const char *on_one_line(const Cover *cover, const char *text)
{
    return text ? planner_keep(cover->planner, g_strdelimit(g_strdup(text), "\n", ' ')) : NULL;
}

/* The line turned along the spine, with its middle so far down. */
static const Frame *along(const Spine *spine, const Frame *line, double down)
{
    double sense = spine->cover->keys->spine_text.value == SPINE_UP ? -1 : 1;
    /* How far the middle of the frame is above the middle of the ink. */
    double lift = line->baseline - (LINE_ASCENT - SPINE_LINE_INK / 2) * frame_style(line).size -
                  line->height / 2;
    return frame_around(frame_turn(line, sense * 90),
                        (Point){spine->width / 2 + sense * lift, down});
}

static TextStyle style_of(const Spine *spine, SpineWord word, double title_size)
{
    TextStyle style = cover_style(spine->cover, FONT_COVER, 0, spine->cover->palette.on_ground);
    style.bold = word == SPINE_TITLE;
    style.size = style.bold ? title_size : fmax(SMALL_SCALE * title_size, spine->least);
    return style;
}

static double length_at(const Spine *spine, double title_size)
{
    double length = -GAP * title_size;
    for (SpineWord word = 0; word < SPINE_WORDS; word++)
        if (spine->texts[word])
            length += GAP * title_size + text_width(spine->cover->layout,
                                                    style_of(spine, word, title_size),
                                                    spine->texts[word]);
    return length;
}

/* The size of the title, or 0 if the words are too long at any. */
static double fitting_size(const Spine *spine, double length)
{
    static const double STEP = 0.95;
    double size = fmin(LARGEST_TYPE * spine->cover->unit, spine->thickness / SPINE_LINE_INK);
    size = fmax(size, spine->least);
    while (size > spine->least && length_at(spine, size) > length)
        size = fmax(size * STEP, spine->least);
    return length_at(spine, size) <= length ? size : 0;
}

/* The author gives way first, then the series. Returns as fitting_size(). */
static double choose_words(Spine *spine, double length)
{
    static const struct {
        SpineWord word;
        const char *warning;
    } LOSSES[] = {{SPINE_AUTHOR, "the spine has no room for the author beside the title"},
                  {SPINE_SERIES, "the spine has no room for the series beside the title"}};
    const Cover *cover = spine->cover;
    Origin origin = spec_origin(cover->planner->spec, &cover->keys->spine_text);
    Spine whole = *spine;
    double size = fitting_size(spine, length);
    for (size_t i = 0; size == 0 && i < G_N_ELEMENTS(LOSSES); i++) {
        spine->texts[LOSSES[i].word] = NULL;
        size = fitting_size(spine, length);
    }
    for (size_t i = 0; size > 0 && i < G_N_ELEMENTS(LOSSES); i++)
        if (whole.texts[LOSSES[i].word] && !spine->texts[LOSSES[i].word])
            report_warning(cover->planner->report, origin, "%s; shorten either", LOSSES[i].warning);
    if (size == 0)
        report_warning(cover->planner->report, origin,
                       "the spine is left blank: the title is too long for it, even in %g pt type; "
                       "shorten it, or set [cover] spine_text = no",
                       spine->least);
    return size;
}

/* Spread from `top` to the foot's margin; the title alone is centred. */
static void add_words(Frames *frames, Spine *spine, double top)
{
    const Cover *cover = spine->cover;
    double length = cover->trim.height - cover->margin - top, size = choose_words(spine, length);
    Frames lines = {0};
    double spare = length;
    for (SpineWord word = 0; size > 0 && word < SPINE_WORDS; word++) {
        const Frame *line = frame_text(cover->layout, style_of(spine, word, size),
                                       spine->texts[word], (TextFit){0});
        spare -= frame_size(line).width;
        frames_add(&lines, line);
    }
    double start = lines.count == 1 ? spare / 2 : 0;
    for (int i = 0; i < lines.count; i++) {
        double middle = start + lines.items[i]->width / 2;
        bool is_up = cover->keys->spine_text.value == SPINE_UP;
        frames_add(frames, along(spine, lines.items[i], top + (is_up ? length - middle : middle)));
        start += lines.items[i]->width + spare / MAX(lines.count - 1, 1);
    }
}

/* At the head, where it lines up with its fellows on a shelf: upright if it can be. Returns where
 * it ends. */
static double add_volume(Frames *frames, const Spine *spine, const char *volume)
{
    const Cover *cover = spine->cover;
    const Palette *palette = has_head(cover) ? &cover->head.palette : &cover->palette;
    TextStyle style = cover_style(cover, FONT_COVER, LARGEST_VOLUME, palette->highlight);
    double ems = text_width(cover->layout, style, volume) / style.size;
    double upright = fmin(style.size, spine->thickness / ems);
    double turned = fmin(LARGEST_TYPE * cover->unit, spine->thickness / SPINE_LINE_INK);
    bool is_upright = upright >= fmax(SMALL_SCALE * turned, spine->least);
    double most = cover->trim.height / 4 - cover->margin;
    style.size = is_upright ? upright : fmax(fmin(turned, most / ems), spine->least);
    const Frame *line = frame_text(cover->layout, style, volume, (TextFit){0});
    double length = is_upright ? frame_trim(line)->height : line->width;
    if (length > most + HAIR) {
        report_warning(cover->planner->report,
                       spec_origin(cover->planner->spec, &book_keys(cover->planner->spec)->volume),
                       "the spine has no room for this volume; shorten it to a number");
        return 0;
    }
    double middle = cover->margin + length / 2;
    frames_add(frames, is_upright
                           ? frame_around(frame_trim(line), (Point){spine->width / 2, middle})
                           : along(spine, line, middle));
    return cover->margin + length;
}

const Frame *cover_spine(const Cover *cover, double width, double gap, double least)
{
    const Spec *spec = cover->planner->spec;
    Spine spine = {cover, width, width - 2 * gap, least,
                   .texts = {on_one_line(cover, book_keys(spec)->series),
                             on_one_line(cover, spec->book.title),
                             on_one_line(cover, spec->book.author)}};
    const char *volume = on_one_line(cover, book_keys(spec)->volume);
    Frames frames = {0};
    double taken = fmax(volume ? add_volume(&frames, &spine, volume) : 0,
                        has_head(cover) ? cover->head.depth : 0);
    add_words(&frames, &spine, taken > 0 ? taken + VOLUME_GAP * cover->unit : cover->margin);
    return frame_group(cover->layout, (Size){width, cover->trim.height}, frames);
}
