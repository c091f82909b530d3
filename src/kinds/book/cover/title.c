/* The title on the front of a cover, as large as its words allow. */
#include "kinds/book/cover/cover.h"
#include "layout/stack.h"
#include "layout/text.h"

/* In the cover's units. */
static const double NAME_TYPE = 30, TITLE_TYPE = 26, REST_TYPE = 9.5, SUBTITLE_TYPE = 4.2, GAP = 2;
/* In ems. */
static const double TITLE_LEADING = 1.04, TAIL = 0.22, ASCENDER = 0.1;
static const double SHRINK_STEP = 0.96;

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

/* NULL for a part that is empty. `length` may be -1 for all the rest. */
static const Frame *block(const Cover *cover, TextStyle style, const char *text, int length,
                          double width)
{
    if (!text)
        return NULL;
    g_autofree char *part = length < 0 ? g_strdup(text) : g_strndup(text, length);
    style.leading = style.font == FONT_HEADING ? TITLE_LEADING : 0;
    return frame_text(cover->planner->layout, style, g_strstrip(part),
                      (TextFit){width, ANY_LENGTH, .balanced = true});
}

/* Shoppers look for the name of the puzzle, so that word of the title is set largest. */
static Frames title_blocks(const Cover *cover, double width)
{
    const JobKeys *book = &cover->planner->spec->book;
    const Palette *palette = &cover->palette;
    Frames blocks = {0};
    int start = 0, end = 0;
    if (find_name(book, &start, &end)) {
        TextStyle rest = cover_style(cover, FONT_HEADING, REST_TYPE, palette->on_ground);
        TextStyle name = cover_style(cover, FONT_HEADING, NAME_TYPE, palette->highlight);
        frames_add(&blocks, block(cover, rest, book->title, start, width));
        frames_add(&blocks, block(cover, name, book->title + start, end - start, width));
        frames_add(&blocks, block(cover, rest, book->title + end, -1, width));
    } else {
        TextStyle whole = cover_style(cover, FONT_HEADING, TITLE_TYPE, palette->highlight);
        frames_add(&blocks, block(cover, whole, book->title, -1, width));
    }
    TextStyle subtitle = cover_style(cover, FONT_TEXT, SUBTITLE_TYPE, palette->on_ground);
    frames_add(&blocks, block(cover, subtitle, book->subtitle, -1, width));
    return blocks;
}

/* One under another, spaced by their ink. */
static const Frame *stacked(const Cover *cover, Frames blocks)
{
    Frames inks = {0};
    for (int i = 0; i < blocks.count; i++) {
        const Frame *text = blocks.items[i];
        double em = frame_style(text).size, accents = text->extent->accents;
        /* Tall letters rise a little too, and need no room for it. */
        accents = accents > ASCENDER * em ? accents : 0;
        frames_add(&inks,
                   frame_pad(frame_trim(text), (Padding){.top = accents, .bottom = TAIL * em}));
    }
    return frame_column((Stack){.gap = GAP * cover->unit}, inks);
}

/* The block that is next to shrink, or NULL if none can. Lines count double, so that a long phrase
 * gives way before the name does. */
static const Frame **heaviest(Frames blocks, double least)
{
    const Frame **found = NULL;
    double most = 0;
    for (int i = 0; i < blocks.count; i++) {
        double size = frame_style(blocks.items[i]).size, lines = blocks.items[i]->extent->lines;
        if (size > least && size * lines * lines > most) {
            most = size * lines * lines;
            found = &blocks.items[i];
        }
    }
    return found;
}

const Frame *cover_title(const Cover *cover, Size room)
{
    double least = cover->planner->theme->rules.min_type;
    Frames blocks = title_blocks(cover, room.width);
    const Frame *all = stacked(cover, blocks);
    for (const Frame **next; !frame_fits(all, room) && (next = heaviest(blocks, least));) {
        TextStyle style = frame_style(*next);
        style.size = fmax(style.size * SHRINK_STEP, least);
        *next = block(cover, style, (*next)->text, -1, room.width);
        all = stacked(cover, blocks);
    }
    const Frame *last = all ? blocks.items[blocks.count - 1] : NULL;
    bool mostly_subtitle =
        last && frame_style(last).font == FONT_TEXT && last->height > all->height / 2;
    return frame_blame(frame_within(all, room), mostly_subtitle ? "book.subtitle" : "book.title");
}
