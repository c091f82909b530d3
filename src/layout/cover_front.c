/* The front of a cover. It must still say what the book is at the size of a thumbnail. */
#include <math.h>
#include <string.h>

#include "layout/cover.h"
#include "layout/parts.h"
#include "spec/sentence.h"

/* Sizes are in the cover's units. */
static const double NAME_TYPE = 27, TITLE_TYPE = 17, REST_TYPE = 9.5, SUBTITLE_TYPE = 4.2;
static const double AUTHOR_TYPE = 4.4, BAND_TYPE = 3.7, BAND_HEIGHT = 9, GAP = 3.2;
static const double TITLE_LEADING = 1.04, TAIL = 0.22, SHRINK_STEP = 0.96;
/* The share of the front's height that the title may take, above the artwork or beside it. */
static const double TITLE_SHARE = 0.34, SIDE_TITLE_WIDTH = 0.46;
/* A front this much wider than tall has its title beside the artwork. */
static const double LANDSCAPE = 1.15;
static const double FRONT_ANGLE = -8, BEHIND_ANGLE = 5, SOLVED_SHARE = 0.45;
static const double BADGE_SIZE = 27;

enum { MOST_LINES = 4, ART_SIDE = 6, BADGE_POINTS = 48 };

typedef struct {
    char *text;
    TextStyle style;
} Line;

/* Blocks of centred text, one under another. */
typedef struct {
    Line lines[MOST_LINES];
    int count;
} Stack;

static void stack_add(Stack *stack, char *text, TextStyle style)
{
    style.leading = style.font == FONT_HEADING ? TITLE_LEADING : 0;
    if (*g_strstrip(text))
        stack->lines[stack->count++] = (Line){text, style};
    else
        g_free(text);
}

static void stack_finish(Stack *stack)
{
    for (int i = 0; i < stack->count; i++)
        g_free(stack->lines[i].text);
}

/* Where the puzzle's name stands in the title as a word of its own, in any letter case. */
static bool find_name(const BookKeys *book, int *start, int *end)
{
    g_autofree char *name = g_regex_escape_string(book->puzzle_name ? book->puzzle_name : "", -1);
    g_autofree char *pattern = g_strdup_printf("(?<!\\S)%s[[:punct:]]?(?!\\S)", name);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return *name && g_regex_match(regex, book->title, 0, &match) &&
           g_match_info_fetch_pos(match, 0, start, end);
}

/* Shoppers look for the name of the puzzle, so that word of the title is set largest. */
static Stack title_stack(const Cover *cover, double width)
{
    const BookKeys *book = &cover->planner->spec->book;
    const Palette *palette = &cover->palette;
    Stack stack = {0};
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

/* The narrowest measure that takes no more lines, so that no word is left alone on the last. */
static double balanced_width(const Cover *cover, const Line *line, double width)
{
    int lines = text_measure(cover->planner, &line->style, line->text, width).lines;
    while (lines > 1) {
        TextExtent next =
            text_measure(cover->planner, &line->style, line->text, width * SHRINK_STEP);
        if (next.lines > lines || next.word_broken)
            break;
        width *= SHRINK_STEP;
    }
    return width;
}

/* Spaces the blocks by their ink. Returns their height; with no page, it only measures. */
static double stack_put(const Cover *cover, const Stack *stack, Page *page, Rect room)
{
    double y = room.y;
    for (int i = 0; i < stack->count; i++) {
        const Line *line = &stack->lines[i];
        double width = page ? balanced_width(cover, line, room.width) : room.width;
        TextExtent extent = text_measure(cover->planner, &line->style, line->text, width);
        double one_line = text_measure(cover->planner, &line->style, line->text, 0).height;
        y += extent.cap_height + (i ? GAP * cover->unit * 0.6 : 0);
        Rect frame = {room.x + (room.width - width) / 2, y - extent.baseline, width, extent.height};
        if (page)
            page_add_text(page, frame, &line->style, line->text)->setting = "book.title";
        y += extent.height - one_line + TAIL * line->style.size;
    }
    return y - room.y;
}

/* Shrinks whichever block is tallest until all fit. */
static bool stack_fit(const Cover *cover, Stack *stack, Rect room)
{
    double least = print_rules(cover->planner->spec).min_type;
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

/* Returns the height that the title took, or 0 after reporting that it is too long. */
static double put_title(const Cover *cover, Rect room, bool centred)
{
    Stack stack = title_stack(cover, room.width);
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

/* Sets text in the middle of `room`, shrunk to fit it. */
static Box *put_centred(const Cover *cover, Rect room, TextStyle style, const char *text)
{
    /* The box of a line is taller than its ink. */
    if (!text_shrink(cover->planner, &style, text, room.width, room.height + style.size / 2))
        return NULL;
    TextExtent extent = text_measure(cover->planner, &style, text, room.width);
    double ink =
        extent.cap_height + extent.height - text_measure(cover->planner, &style, text, 0).height;
    room.y += (room.height - ink) / 2 + extent.cap_height - extent.baseline;
    room.height = extent.height;
    return page_add_text(cover->page, room, &style, text);
}

/* A seal with the number of puzzles. */
static void put_badge(const Cover *cover, Point centre, double size)
{
    const Planner *planner = cover->planner;
    const Palette *palette = &cover->palette;
    guint count = planner->edition->entries->len;
    int start, end;
    g_autofree char *number = g_strdup_printf("%u", count);
    const char *words = language_text(
        planner->spec->language,
        find_name(&planner->spec->book, &start, &end) ? "cover.puzzles" : "cover.named_puzzles");
    TextStyle large =
        cover_style(cover, FONT_HEADING, 0.4 * size / cover->unit, palette->on_accent);
    TextStyle small = cover_style(cover, FONT_TEXT, 0.14 * size / cover->unit, palette->on_accent);
    small.bold = true;
    small.leading = 1;
    Rect upper = {centre.x - 0.37 * size, centre.y - 0.24 * size, 0.74 * size, 0.32 * size};
    Rect lower = {centre.x - 0.31 * size, centre.y + 0.11 * size, 0.62 * size, 0.2 * size};
    if (count < 2 ||
        !text_shrink(planner, &small, words, lower.width, lower.height + small.size / 2))
        return;

    Point points[BADGE_POINTS];
    for (int i = 0; i < BADGE_POINTS; i++) {
        double angle = 2 * G_PI * i / BADGE_POINTS, radius = size * (i % 2 ? 0.46 : 0.5);
        points[i] = (Point){centre.x + radius * sin(angle), centre.y - radius * cos(angle)};
    }
    ShapeBox seal = {.kind = SHAPE_POLYGON,
                     .points = points,
                     .point_count = BADGE_POINTS,
                     .filled = true,
                     .fill = palette->accent,
                     .stroke = palette->dark,
                     .line = 0.025 * size};
    page_add_shape(cover->page, (Rect){centre.x - size / 2, centre.y - size / 2, size, size},
                   &seal);
    put_centred(cover, upper, large, number);
    put_centred(cover, lower, small, words);
}

static void put_artwork(const Cover *cover, Rect room)
{
    const Puzzle *puzzle = cover_puzzle(cover, ART_SIDE, NULL);
    const char *image = cover->planner->spec->cover.image;
    double side = fmin(room.width, room.height);
    double badge = fmin(BADGE_SIZE * cover->unit, 0.42 * side);
    Point corner = {room.x + room.width - badge / 2, room.y + room.height - badge / 2};
    if (image) {
        page_add_image(cover->page, room, image, false)->setting = "cover.image";
    } else {
        /* In a wide room two more grids fan out behind the first. */
        double spread = fmin(room.width - side, 0.7 * side), small = 0.74 * side;
        Rect behind = {room.x + (room.width - side - spread) / 2,
                       room.y + (room.height - small) / 2, small, small};
        if (spread > 0.25 * side) {
            const Puzzle *left = cover_puzzle(cover, ART_SIDE - 1, puzzle);
            cover_put_grid(cover, behind, left, 2 * FRONT_ANGLE, 0);
            behind.x += side + spread - small;
            cover_put_grid(cover, behind, cover_puzzle(cover, ART_SIDE + 2, puzzle), BEHIND_ANGLE,
                           0);
        }
        cover_put_grid(cover, room, puzzle, FRONT_ANGLE, SOLVED_SHARE);
        corner.x = fmin(corner.x, room.x + (room.width + side + spread) / 2 - badge / 2);
        corner.y = fmin(corner.y, room.y + (room.height + side) / 2 - badge / 3);
    }
    put_badge(cover, corner, badge);
}

/* "Easy to Master · With solutions". The caller frees it. */
static char *selling_line(const Cover *cover)
{
    const Spec *spec = cover->planner->spec;
    const GPtrArray *entries = cover->planner->edition->entries;
    Level least = LEVEL_BEYOND, most = LEVEL_EASY;
    for (guint i = 0; i < entries->len; i++) {
        Level level = ((const Entry *)entries->pdata[i])->graded.grade.level;
        least = MIN(least, level);
        most = MAX(most, level);
    }
    g_autofree char *levels =
        language_format(spec->language, least == most ? "cover.one_level" : "cover.levels", "first",
                        sentence_level_name(spec->language, least), "last",
                        sentence_level_name(spec->language, most), NULL);
    bool solutions = spec->answers.place == ANSWERS_BACK;
    g_autofree char *line = g_strjoin(
        "  ·  ", levels, solutions ? language_text(spec->language, "cover.solutions") : NULL, NULL);
    return g_utf8_strup(line, -1);
}

/* The author, and a band above it that runs round the whole book. Returns the top of the band. */
static double put_foot(const Cover *cover, Rect inside)
{
    const Spec *spec = cover->planner->spec;
    double gap = GAP * cover->unit, y = inside.y + inside.height;
    if (spec->book.author) {
        TextStyle style = cover_style(cover, FONT_HEADING, AUTHOR_TYPE, cover->palette.on_ground);
        Rect room = {inside.x, y - 1.3 * style.size, inside.width, 2 * style.size};
        if (!put_centred(cover, room, style, spec->book.author))
            cover_too_long(cover, &spec->book.author, "author");
        y = room.y - gap / 2;
    }
    TextStyle style = cover_style(cover, FONT_TEXT, BAND_TYPE, cover->palette.on_accent);
    style.bold = true;
    style.tracking = 0.06;
    g_autofree char *line = selling_line(cover);
    TextExtent extent = text_measure(cover->planner, &style, line, 0);
    double least = print_rules(spec).min_type;
    style.size = CLAMP(style.size * SHRINK_STEP * inside.width / extent.width, least, style.size);
    extent = text_measure(cover->planner, &style, line, inside.width);
    double height = fmax(BAND_HEIGHT * cover->unit, extent.height + gap);
    y -= height;
    Rect band = {cover->front.x, y, cover->page->size.width - cover->front.x, height};
    page_add_fill(cover->page, band, cover->palette.accent)->bleeds = true;
    put_centred(cover, (Rect){inside.x, y, inside.width, height}, style, line);
    return y;
}

bool cover_put_front(const Cover *cover)
{
    const Spec *spec = cover->planner->spec;
    Rect front = cover->front;
    if (!spec->cover.front_text) {
        Rect all = {front.x, 0, cover->page->size.width - front.x, cover->page->size.height};
        Box *box = page_add_image(cover->page, all, spec->cover.image, true);
        box->bleeds = true;
        box->setting = "cover.image";
        return true;
    }
    int errors = report_error_count(cover->planner->report);
    double margin = cover->margin, gap = GAP * cover->unit;
    Rect inside = {front.x + margin, front.y + margin, front.width - 2 * margin,
                   front.height - 2 * margin};
    Rect title = inside, art = inside;
    art.height = put_foot(cover, inside) - 1.5 * gap - inside.y;
    if (front.width > LANDSCAPE * front.height) {
        title.width = SIDE_TITLE_WIDTH * inside.width;
        title.height = art.height;
        put_title(cover, title, true);
        art.x += title.width + gap;
        art.width -= title.width + gap;
    } else {
        title.y += gap / 2;
        title.height = TITLE_SHARE * inside.height;
        double taken = put_title(cover, title, false) + 1.5 * gap;
        art.y += taken;
        art.height -= taken;
    }
    put_artwork(cover, art);
    return report_error_count(cover->planner->report) == errors;
}
