/* The title on the front of a cover, as large as its words allow. */
#include <math.h>

#include "kinds/book/cover/cover.h"
#include "parts/legacy.h"

/* In the cover's units. */
static const double NAME_TYPE = 30, TITLE_TYPE = 26, REST_TYPE = 9.5, SUBTITLE_TYPE = 4.2, GAP = 2;
/* In ems. */
static const double TITLE_LEADING = 1.04, TAIL = 0.22, ACCENT = 0.2;
static const double SHRINK_STEP = 0.96;

/* The name, the words before and after it, and the subtitle. */
enum { MOST_LINES = 4 };

typedef struct {
    char *text;
    TextStyle style;
} Line;

/* Blocks of centred text, one under another. */
typedef struct {
    Line lines[MOST_LINES];
    int count;
} OldStack;

static void stack_add(OldStack *stack, char *text, TextStyle style)
{
    style.leading = style.font == FONT_HEADING ? TITLE_LEADING : 0;
    if (*g_strstrip(text))
        stack->lines[stack->count++] = (Line){text, style};
    else
        g_free(text);
}

static void stack_finish(OldStack *stack)
{
    for (int i = 0; i < stack->count; i++)
        g_free(stack->lines[i].text);
}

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

/* Shoppers look for the name of the puzzle, so that word of the title is set largest. */
static OldStack title_stack(const Cover *cover, double width)
{
    const JobKeys *book = &cover->planner->spec->book;
    const Palette *palette = &cover->palette;
    OldStack stack = {0};
    int start = 0, end = 0;
    if (find_name(book, &start, &end)) {
        TextStyle rest = cover_style(cover, FONT_HEADING, REST_TYPE, palette->on_ground);
        TextStyle name = cover_style(cover, FONT_HEADING, NAME_TYPE, palette->highlight);
        stack_add(&stack, g_strndup(book->title, start), rest);
        stack_add(&stack, g_strndup(book->title + start, end - start), name);
        stack_add(&stack, g_strdup(book->title + end), rest);
    } else {
        stack_add(&stack, g_strdup(book->title),
                  cover_style(cover, FONT_HEADING, TITLE_TYPE, palette->highlight));
    }
    if (book->subtitle)
        stack_add(&stack, g_strdup(book->subtitle),
                  cover_style(cover, FONT_TEXT, SUBTITLE_TYPE, palette->on_ground));
    for (int i = 0; i < stack.count; i++)
        text_shrink(cover->planner, &stack.lines[i].style, stack.lines[i].text, width, INFINITY);
    return stack;
}

/* Spaces the blocks by their ink. Returns their height; with no page, it only measures. */
static double stack_put(const Cover *cover, const OldStack *stack, Page *page, Rect room)
{
    double y = room.y;
    for (int i = 0; i < stack->count; i++) {
        const Line *line = &stack->lines[i];
        double width =
            page ? text_balance(cover->planner, &line->style, line->text, room.width) : room.width;
        TextExtent extent = text_measure(cover->planner, &line->style, line->text, width);
        double one_line = text_measure(cover->planner, &line->style, line->text, 0).height;
        y += extent.cap_height + (i ? GAP * cover->unit : 0);
        if (!g_str_is_ascii(line->text))
            y += ACCENT * line->style.size;
        Rect frame = {room.x + (room.width - width) / 2, y - extent.baseline, width, extent.height};
        if (page)
            page_add_text(page, frame, &line->style, line->text)->setting = "book.title";
        y += extent.height - one_line + TAIL * line->style.size;
    }
    return y - room.y;
}

/* Shrinks whichever block is tallest until all fit. */
static bool stack_fit(const Cover *cover, OldStack *stack, Rect room)
{
    double least = cover->planner->theme->rules.min_type;
    while (stack_put(cover, stack, NULL, room) > room.height) {
        Line *tallest = NULL;
        double most = 0;
        for (Line *line = stack->lines; line < stack->lines + stack->count; line++) {
            int lines = text_measure(cover->planner, &line->style, line->text, room.width).lines;
            /* Lines count double, so that a long phrase gives way before the name does. */
            double weight = line->style.size * lines * lines;
            if (line->style.size > least && weight > most) {
                most = weight;
                tallest = line;
            }
        }
        if (!tallest)
            return false;
        tallest->style.size = fmax(tallest->style.size * SHRINK_STEP, least);
    }
    return true;
}

bool cover_title_has_name(const Cover *cover)
{
    int start, end;
    return find_name(&cover->planner->spec->book, &start, &end);
}

double cover_put_title(const Cover *cover, Rect room, bool centred)
{
    OldStack stack = title_stack(cover, room.width);
    double height = 0;
    if (stack_fit(cover, &stack, room)) {
        if (centred)
            room.y += (room.height - stack_put(cover, &stack, NULL, room)) / 2;
        height = stack_put(cover, &stack, cover->page, room);
    } else {
        cover_too_long(cover, &cover->planner->spec->book.title, "title, with its subtitle,");
    }
    stack_finish(&stack);
    return height;
}
