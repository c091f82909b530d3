/* The title on the front of a cover, as large as its words allow. */
#include <string.h>

#include "kinds/book/cover/words.h"
#include "kinds/book/keys.h"
#include "kinds/book/style.h"

static const double SERIES_TYPE = 3.3, SUBTITLE_TYPE = 4.2, GAP = 2, ART_GAP = 3.2;
/* In heights of a capital. */
static const double TITLE_LEADING = 1.46, CAPITALS_LEADING = 1.35;
/* In ems. */
static const double SERIES_TRACKING = 0.1, ASCENDER = 0.1;
static const double TAIL = 0.22, CAPITALS_TAIL = 0.07;
static const double SHRINK_STEP = 0.96;
/* A front this much wider than tall has its title beside the art, on this share of the width. */
static const double LANDSCAPE = 1.15, BESIDE_SHARE = 0.48;

typedef enum {
    LINE_SERIES,
    LINE_BEFORE,
    LINE_NAME,
    LINE_AFTER,
    LINE_SUBTITLE,
    LINE_COUNT
} TitleLine;

typedef struct {
    const Cover *cover;
    const TitleStyle *style;
    double width;
    const Frame *blocks[LINE_COUNT]; /* any may be NULL */
} TitleBlocks;

/* Where the puzzle's name stands in the title as a word of its own, in any letter case. A volume
 * number after it counts as part of it. */
static bool find_name(const JobKeys *book, int *start, int *end)
{
    g_autofree char *name = g_regex_escape_string(book->puzzle_name ? book->puzzle_name : "", -1);
    g_autofree char *pattern = g_strdup_printf("(?<!\\S)%s[[:punct:]]?( \\S{1,3}$)?(?!\\S)", name);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return *name && g_regex_match(regex, book->title, 0, &match) &&
           g_match_info_fetch_pos(match, 0, start, end);
}

bool cover_title_has_name(const Cover *cover)
{
    int start, end;
    return find_name(&cover->planner->spec->book, &start, &end);
}

static const Frame *block(const TitleBlocks *title, TextStyle style, const char *text)
{
    style.align = title->style->align;
    return frame_text(title->cover->layout, style, text,
                      (TextFit){title->width, ANY_LENGTH, .balanced = true});
}

/* `length` may be -1 for all the rest. */
static const Frame *title_part(const TitleBlocks *title, double type, Colour colour,
                               const char *text, int length)
{
    TextStyle style = cover_style(title->cover, FONT_COVER, type, colour);
    style.tracking = title->style->tracking;
    g_autofree char *part = title->style->capitals ? g_utf8_strup(text, length)
                            : length < 0           ? g_strdup(text)
                                                   : g_strndup(text, length);
    /* Fonts differ in how much of an em their letters fill. */
    bool is_even = title->style->capitals && g_str_is_ascii(part) && !strpbrk(part, "JQ,;");
    double capital = frame_label(title->cover->layout, style, "H")->height / style.size;
    style.leading = capital * (is_even ? CAPITALS_LEADING : TITLE_LEADING);
    return block(title, style, g_strstrip(part));
}

/* Shoppers look for the name of the puzzle, so that word of the title is set largest. */
static void set_blocks(TitleBlocks *title)
{
    const Cover *cover = title->cover;
    const TitleStyle *style = title->style;
    const JobKeys *book = &cover->planner->spec->book;
    const Frame **blocks = title->blocks;
    int start = 0, end = 0;
    if (find_name(book, &start, &end)) {
        blocks[LINE_BEFORE] = title_part(title, style->rest_type, style->small, book->title, start);
        blocks[LINE_NAME] =
            title_part(title, style->name_type, style->large, book->title + start, end - start);
        blocks[LINE_AFTER] =
            title_part(title, style->rest_type, style->small, book->title + end, -1);
    } else {
        blocks[LINE_NAME] = title_part(title, style->whole_type, style->large, book->title, -1);
    }
    const char *series = series_text(cover->planner);
    g_autofree char *capitals = series ? g_utf8_strup(series, -1) : NULL;
    TextStyle small = cover_style(cover, FONT_COVER, SERIES_TYPE, style->small);
    small.tracking = SERIES_TRACKING;
    blocks[LINE_SERIES] = block(title, small, capitals);
    small = cover_style(cover, cover->planner->spec->style.cover_font ? FONT_COVER : FONT_TEXT,
                        SUBTITLE_TYPE, style->small);
    small.bold = false;
    small.italic = style->italic_subtitle && book_keys(cover->planner->spec)->design.italics;
    blocks[LINE_SUBTITLE] = block(title, small, book->subtitle);
}

/* One under another, spaced by their ink. */
static const Frame *stacked(const TitleBlocks *title)
{
    double gap = GAP * title->cover->unit;
    Frames inks = {0};
    for (TitleLine line = 0; line < LINE_COUNT; line++) {
        const Frame *text = title->blocks[line];
        if (!text)
            continue;
        double em = frame_style(text).size, accents = text->extent->accents;
        /* Tall letters rise a little too, and need no room for it. */
        accents = accents > ASCENDER * em ? accents : 0;
        double tail = line == LINE_SERIES      ? gap
                      : title->style->capitals ? fmax(CAPITALS_TAIL * em, gap / 2)
                                               : TAIL * em;
        frames_add(&inks,
                   frame_pad(frame_trim(text),
                             (Padding){.top = accents, .bottom = fmax(tail, text->extent->tails)}));
    }
    frames_add(&inks, frame_pad(title->style->below, (Padding){.top = gap / 2}));
    return frame_column((Stack){.gap = gap}, inks);
}

/* The block that is next to shrink, or NULL if none can. Lines count double, so that a long phrase
 * gives way before the name does. */
static const Frame **heaviest(TitleBlocks *title)
{
    const Frame **found = NULL;
    double most = 0;
    for (const Frame **text = title->blocks; text < title->blocks + LINE_COUNT; text++) {
        double size = *text ? frame_style(*text).size : 0;
        double lines = *text ? (*text)->extent->lines : 0;
        if (size > title->cover->layout->least_type && size * lines * lines > most) {
            most = size * lines * lines;
            found = text;
        }
    }
    return found;
}

const Frame *cover_title(const Cover *cover, const TitleStyle *style, Size room)
{
    TitleBlocks title = {cover, style, .width = room.width};
    set_blocks(&title);
    const Frame *all = stacked(&title);
    for (const Frame **next; !frame_fits(all, room) && (next = heaviest(&title));) {
        TextStyle smaller = frame_style(*next);
        smaller.size = fmax(smaller.size * SHRINK_STEP, cover->layout->least_type);
        *next = block(&title, smaller, (*next)->text);
        all = stacked(&title);
    }
    double half = frame_depth(all) / 2;
    return frame_blame(frame_within(all, room),
                       frame_depth(title.blocks[LINE_SUBTITLE]) > half ? "book.subtitle"
                       : frame_depth(title.blocks[LINE_SERIES]) > half ? "book.series"
                                                                       : "book.title");
}

const Frame *cover_title_within(const Cover *cover, const TitleStyle *style, Size room,
                                double wanted)
{
    static const double GROWTH = 1.2;
    const Frame *title = cover_title(cover, style, (Size){room.width, fmin(wanted, room.height)});
    if (frame_fits(title, room))
        return title;
    return cover_title(cover, style, (Size){room.width, fmin(GROWTH * title->height, room.height)});
}

double cover_title_width(const Cover *cover, double room)
{
    return cover->trim.width > LANDSCAPE * cover->trim.height ? BESIDE_SHARE * room : room;
}

const Frame *cover_place_title(const Cover *cover, const TitleStyle *style, double share,
                               Rect *room)
{
    double gap = ART_GAP * cover->unit;
    Point corner = {room->x, room->y};
    Size side = {cover_title_width(cover, room->width), room->height};
    if (side.width < room->width) {
        room->x += side.width + gap;
        room->width -= side.width + gap;
        return frame_at(
            frame_align(cover_title(cover, style, side), side, ALIGN_LEFT, ALIGN_CENTRE), corner);
    }
    const Frame *title = cover_title_within(cover, style, side, share * side.height);
    room->y += frame_depth(title) + gap;
    room->height -= frame_depth(title) + gap;
    return frame_at(title, corner);
}
