/* What a front says besides its title. */
#include "kinds/book/cover/words.h"
#include "language/sentence.h"

static const double AUTHOR_TYPE = 4.4, SELLING_TYPE = 3.7, RIBBON_HEIGHT = 9, RIBBON_PADDING = 2.6;
static const double OUTLINE = 0.67;
/* In ems. */
static const double SELLING_TRACKING = 0.05, LEADING = 1.1;

/* In widths of the badge. */
static const Size BADGE_NUMBER = {0.74, 0.32}, BADGE_WORDS = {0.62, 0.2};
static const double BADGE_TOP = 0.26, BADGE_GAP = 0.03, BADGE_TOOTH = 0.04;
static const double BADGE_NUMBER_TYPE = 0.4, BADGE_WORDS_TYPE = 0.14;
static const double BADGE_GROWTH = 1.04;

enum { BADGE_POINTS = 48 };

const char *cover_count(const Cover *cover)
{
    guint count = cover->planner->places->list->len;
    return cover->keys->badge && count > 1 ? layout_printf(cover->layout, "%u", count) : NULL;
}

const char *cover_count_noun(const Cover *cover)
{
    const char *key = cover_title_has_name(cover) ? "cover.puzzles" : "cover.named_puzzles";
    return cover_count(cover) ? planner_words(cover->planner, key) : NULL;
}

/* Words on a shape in the accent colour. */
static const Frame *on_shape(const Cover *cover, const Frame *words, ShapeBox shape)
{
    shape.filled = true;
    shape.fill = cover->palette.accent;
    shape.stroke = cover->palette.dark;
    shape.line = cover->palette.is_flat ? 0 : OUTLINE * cover->unit;
    return frame_on_shape(words, &shape);
}

/* Text shrunk to a share of the badge, with its ink in the middle. A line is taller than its ink,
 * so it may stick out a little. */
static const Frame *badge_text(const Cover *cover, double side, double type, const char *text,
                               Size share)
{
    TextStyle style =
        cover_style(cover, FONT_COVER, type * side / cover->unit, cover->palette.on_accent);
    style.leading = 1;
    double height = share.height * side;
    TextFit fit = {share.width * side, height + style.size / 2, .whole_words = true};
    const Frame *ink = frame_trim(frame_text(cover->layout, style, text, fit));
    double spare = (height - frame_size(ink).height) / 2;
    return frame_pad(ink, (Padding){.top = spare, .bottom = spare});
}

/* In a square of `side`, or as much larger as they need. NULL if that is more than `largest`. */
static const Frame *badge_words(const Cover *cover, double side, double largest)
{
    while (side <= largest) {
        const Frame *words = frame_column(
            (Stack){BADGE_GAP * side, ALIGN_CENTRE, .width = side, .height = side},
            FRAMES(
                frame_space(cover->layout, BADGE_TOP * side),
                badge_text(cover, side, BADGE_NUMBER_TYPE, cover_count(cover), BADGE_NUMBER),
                badge_text(cover, side, BADGE_WORDS_TYPE, cover_count_noun(cover), BADGE_WORDS)));
        if (words->overflow.length == 0)
            return words;
        side *= BADGE_GROWTH;
    }
    return NULL;
}

const Frame *cover_badge(const Cover *cover, double side, double largest, bool has_teeth)
{
    if (!cover_count(cover))
        return NULL;
    const Frame *words = badge_words(cover, side, largest);
    if (!words) {
        report_warning(
            cover->planner->report, spec_origin(cover->planner->spec, &cover->keys->badge),
            "the front has no room for the badge with the number of puzzles; shorten its "
            "words, choose another layout, or set [cover] badge = no");
        return NULL;
    }
    side = words->width;
    if (!has_teeth)
        return on_shape(cover, words, (ShapeBox){.kind = SHAPE_ELLIPSE});
    Point points[BADGE_POINTS];
    for (int i = 0; i < BADGE_POINTS; i++) {
        double angle = 2 * G_PI * i / BADGE_POINTS, radius = side / 2 - i % 2 * BADGE_TOOTH * side;
        points[i] = (Point){side / 2 + radius * sin(angle), side / 2 - radius * cos(angle)};
    }
    return on_shape(cover, words,
                    (ShapeBox){SHAPE_POLYGON, .points = points, .point_count = BADGE_POINTS});
}

static const char *selling_text(const Cover *cover)
{
    const Spec *spec = cover->planner->spec;
    Level least = LEVEL_EASY, most = LEVEL_BEYOND;
    while (!cover->counts[least])
        least++;
    while (!cover->counts[most])
        most--;
    g_autofree char *levels =
        language_format(spec->language, least == most ? "cover.one_level" : "cover.levels", "first",
                        sentence_level_name(spec->language, least), "last",
                        sentence_level_name(spec->language, most), NULL);
    bool solutions = spec->answers.place.value == ANSWERS_BACK;
    g_autofree char *line = g_strjoin(
        "  ·  ", levels, solutions ? language_text(spec->language, "cover.solutions") : NULL, NULL);
    return planner_keep(cover->planner, g_utf8_strup(line, -1));
}

const Frame *cover_selling_line(const Cover *cover, Colour colour, Align align, double width)
{
    if (!cover->keys->ribbon)
        return NULL;
    TextStyle style = cover_style(cover, FONT_COVER, SELLING_TYPE, colour);
    style.tracking = SELLING_TRACKING;
    style.leading = LEADING;
    style.align = align;
    const char *text = selling_text(cover);
    TextFit fit = {width, .unwrapped = true};
    const Frame *line = frame_text(cover->layout, style, text, fit);
    if (line->extent->lines > 1) {
        g_auto(GStrv) halves = g_strsplit(text, "  ·  ", -1);
        g_autofree char *broken = g_strjoinv("\n", halves);
        line = frame_text(cover->layout, style, broken, fit);
    }
    return frame_trim(line);
}

const Frame *cover_ribbon(const Cover *cover, double width, double notch)
{
    double padding = RIBBON_PADDING * cover->unit;
    notch *= cover->unit;
    const Frame *ink = cover_selling_line(cover, cover->palette.on_accent, ALIGN_CENTRE,
                                          width - 2 * (notch + padding));
    if (!ink)
        return NULL;
    double foot = fmax(RIBBON_HEIGHT * cover->unit, ink->height + 2 * padding);
    Point corners[] = {{0, 0},        {width, 0}, {width - notch, foot / 2},
                       {width, foot}, {0, foot},  {notch, foot / 2}};
    return on_shape(
        cover, frame_align(ink, (Size){width, foot}, ALIGN_CENTRE, ALIGN_CENTRE),
        (ShapeBox){SHAPE_POLYGON, .points = corners, .point_count = G_N_ELEMENTS(corners)});
}

const Frame *cover_author(const Cover *cover, Colour colour, Align align, double width)
{
    TextStyle style = cover_style(cover, FONT_COVER, AUTHOR_TYPE, colour);
    style.leading = LEADING;
    style.align = align;
    TextFit fit = {width, 2.5 * style.size, .whole_words = true, .balanced = true};
    const Frame *text = frame_text(cover->layout, style, cover->planner->spec->book.author, fit);
    return frame_blame(frame_trim(text), "book.author");
}
