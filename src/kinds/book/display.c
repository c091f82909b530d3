/* The title page and the chapter openers: a title above, and a pattern of cages below. */
#include <math.h>

#include "kinds/book/book.h"
#include "parts/shades.h"

/* Shares of the page inside its margins. */
static const double UPPER_SHARE = 0.44;
static const double PADDING_SHARE = 0.065;
static const double TITLE_SHARE = 0.145; /* the title's type size, of the width */
static const double PATTERN_SHARE = 0.56;

/* In ems. */
static const double SPACE = 1.2, ORNAMENT_HEIGHT = 2.4, MARK_HEIGHT = 1.3, FRAME_GAP = 0.35;
static const double LOGO_WIDTH = 9, LOGO_HEIGHT = 4;

static const double PATTERN_TINTS[SHADE_COUNT] = {0.12, 0, 0.28, 0.46, 0.2, 0.38};
static const double PATTERN_LINES = 0.4;
static const double LEAST_PATTERN_CELL = 2 * MM;

/* Fewer rows would leave too few whole cages to hang from a panel. */
enum { LEAST_HANGING_ROWS = 4 };

/* Any of the texts but the title may be NULL. */
typedef struct {
    const char *label, *title, *subtitle;
    Origin origin; /* of the title */
    Level level;
    const char *note;
    const Puzzle *pattern;
    bool imprint; /* author, publisher and logo at the foot */
} Display;

/* A page being set, and the part of it that is still free. */
typedef struct {
    const Book *book;
    Page *page;
    Rect room;
} Space;

static Rect inset(Rect rect, double by)
{
    return (Rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

static Rect take_top(Space *space, double height)
{
    Rect taken = {space->room.x, space->room.y, space->room.width, height};
    space->room.y += height;
    space->room.height -= height;
    return taken;
}

static Rect take_bottom(Space *space, double height)
{
    space->room.height -= height;
    return (Rect){space->room.x, space->room.y + space->room.height, space->room.width, height};
}

/* Sets text in at most `share` of the free height. False if it cannot shrink that far. */
static bool stack_text(Space *space, Rect (*take)(Space *, double), TextStyle style,
                       const char *text, double share)
{
    if (!text)
        return true;
    const Planner *planner = space->book->planner;
    double height = space->room.height * share;
    style.align = book_type(space->book, TYPE_HEADING).align;
    text_shrink(planner, &style, text, space->room.width, height);
    double needed = text_measure(planner, &style, text, space->room.width).height;
    Rect frame = take(space, needed);
    frame.width = text_balance(planner, &style, text, frame.width);
    frame.x = book_align(space->book, space->room, frame.width);
    page_add_text(space->page, frame, &style, text);
    return needed <= height;
}

static void frame_put(const Book *book, Page *page, Rect frame, double weight)
{
    double line = theme_line(book->planner->theme, weight);
    ShapeBox shape = {.kind = SHAPE_RECT, .stroke = book->spec->style.accent_colour, .line = line};
    page_add_shape(page, inset(frame, line / 2), &shape);
}

/* Sets the cages of a puzzle in tints, with or without its givens. */
static void cages_put(const Space *space, Point at, double cell, const Puzzle *puzzle, bool givens)
{
    const Planner *planner = space->book->planner;
    uint8_t shades[GRID_MAX_CELLS];
    shades_assign(puzzle, shades);
    CellMarks marks[GRID_MAX_CELLS] = {0};
    for (int i = 0; i < puzzle_area(puzzle); i++) {
        double tint = puzzle->cage[i] == HOLE ? 0 : PATTERN_TINTS[shades[puzzle->cage[i]]];
        marks[i] = (CellMarks){.digit = givens ? puzzle->given[i] : 0,
                               .filled = true,
                               .fill = tint > 0 ? theme_tint(planner->theme, tint) : WHITE};
    }
    GridBox grid = {puzzle, grid_style(planner->theme, cell), false, marks};
    if (!book_accent_is_light(space->book))
        grid.style.cage_colour = planner->spec->style.accent_colour;
    grid.style.cell_colour = theme_tint(planner->theme, PATTERN_LINES);
    Size extent = grid_extent(planner->theme, (GridSize){puzzle->width, puzzle->height}, cell);
    page_add_grid(space->page, (Rect){at.x, at.y, extent.width, extent.height}, &grid);
}

/* A whole grid in the middle of the free room. Left out where it would be too small. */
static void pattern_put(const Space *space, const Puzzle *puzzle)
{
    const Planner *planner = space->book->planner;
    GridSize size = {puzzle->width, puzzle->height};
    Size most = {space->room.width * PATTERN_SHARE, space->room.height};
    double cell = grid_largest_cell(planner->theme, size, most);
    Size extent = grid_extent(planner->theme, size, cell);
    Point at = {book_align(space->book, space->room, extent.width),
                space->room.y + (space->room.height - extent.height) / 2};
    if (cell >= LEAST_PATTERN_CELL)
        cages_put(space, at, cell, puzzle, false);
}

/* The cages that lie wholly in the first `rows`. The others become holes. */
static Puzzle top_cages(const Puzzle *puzzle, int rows)
{
    Puzzle top = *puzzle;
    top.height = rows;
    bool cut[GRID_MAX_CELLS] = {0};
    for (int i = puzzle_area(&top); i < puzzle_area(puzzle); i++)
        cut[puzzle->cage[i]] = true;
    for (int i = 0; i < puzzle_area(&top); i++)
        if (cut[top.cage[i]])
            top.cage[i] = HOLE;
    return top;
}

/* Hangs the top of a grid from the panel, at its full width. False if it has no room or a shape. */
static bool hanging_put(const Space *space, Rect panel, const Puzzle *puzzle)
{
    const Planner *planner = space->book->planner;
    double cell = grid_largest_cell(planner->theme, (GridSize){puzzle->width, 1},
                                    (Size){panel.width, panel.width});
    Point at = {panel.x, panel.y + panel.height - grid_style(planner->theme, cell).cage_line};
    int rows = MIN((int)((space->room.y + space->room.height - at.y) / cell), puzzle->height);
    if (rows < LEAST_HANGING_ROWS || puzzle_cell_count(puzzle) < puzzle_area(puzzle))
        return false;
    Puzzle top = top_cages(puzzle, rows);
    if (puzzle_cell_count(&top) < puzzle_area(&top) / 2)
        return false;
    cages_put(space, at, cell, &top, cell >= grid_least_cell(planner->theme, false));
    return true;
}

/* From the bottom up: subtitle, ornament, title, label. */
static bool upper_put(Space *space, const Display *display, bool on_panel)
{
    const Book *book = space->book;
    TextStyle title = book_type(book, TYPE_HEADING), label = book_type(book, TYPE_LABEL);
    TextStyle subtitle = theme_text(book->planner->theme, FONT_TEXT, 1.35);
    title.size = fmax(title.size, space->room.width * TITLE_SHARE);
    label.size = fmax(label.size, 1.1 * book->em);
    subtitle.italic = book_keys(book->spec)->design.italics;
    if (on_panel)
        title.colour = subtitle.colour = label.colour = book_on_accent(book);

    bool fits = stack_text(space, take_bottom, subtitle, display->subtitle, 0.4);
    bool ornament = book_keys(book->spec)->design.ornament != ORNAMENT_NONE;
    Rect between = take_bottom(space, (ornament ? ORNAMENT_HEIGHT : SPACE / 2) * book->em);
    book_ornament(book, space->page, between, title.colour);
    fits &= stack_text(space, take_bottom, title, display->title, display->label ? 0.7 : 1);
    take_bottom(space, display->label ? SPACE / 2 * book->em : 0);
    g_autofree char *words = display->label ? book_label(book, display->label) : NULL;
    return stack_text(space, take_bottom, label, words, 1) && fits;
}

static bool imprint_put(Space *space)
{
    const Book *book = space->book;
    const JobKeys *keys = &book->spec->book;
    TextStyle author = book_type(book, TYPE_SUBHEADING);
    author.colour = BLACK;
    bool same = g_strcmp0(book_keys(book->spec)->publisher, keys->author) == 0;
    g_autofree char *publisher = book_keys(book->spec)->publisher && !same
                                     ? book_label(book, book_keys(book->spec)->publisher)
                                     : NULL;
    bool fits = stack_text(space, take_bottom, book_type(book, TYPE_LABEL), publisher, 0.3);
    if (keys->logo) {
        take_bottom(space, publisher ? SPACE / 2 * book->em : 0);
        Rect frame = take_bottom(space, fmin(LOGO_HEIGHT * book->em, space->room.height / 3));
        frame.width = fmin(frame.width, LOGO_WIDTH * book->em);
        frame.x = book_align(book, space->room, frame.width);
        page_add_image(space->page, frame, keys->logo, false);
    }
    take_bottom(space, publisher || keys->logo ? SPACE * book->em : 0);
    return stack_text(space, take_bottom, author, keys->author, 0.5) && fits;
}

/* `panel` is NULL in a design that has none. */
static bool lower_put(Space *space, const Display *display, const Rect *panel)
{
    const Book *book = space->book;
    if (display->level != NO_LEVEL) {
        double height = MARK_HEIGHT * book->em;
        Rect row = take_top(space, height + SPACE * book->em);
        Point at = {book_align(book, row, level_marks_width(height)), row.y};
        level_marks_put(book->planner, space->page, at, height, display->level);
    }
    bool fits = stack_text(space, take_top, book_type(book, TYPE_BODY), display->note, 1);
    if (display->imprint)
        fits &= imprint_put(space);
    take_top(space, SPACE * book->em);
    take_bottom(space, SPACE * book->em);
    if (!panel || !display->imprint || !hanging_put(space, *panel, display->pattern))
        pattern_put(space, display->pattern);
    return fits;
}

static bool display_put(Book *book, const Display *display)
{
    OpenerStyle style = book_keys(book->spec)->design.openers;
    Space lower = {book, NULL, book_area(book, book_page_count(book))};
    lower.page = book_add_page(book, PAGE_BARE);
    double padding = fmin(lower.room.width, lower.room.height) * PADDING_SHARE;
    if (style == OPENERS_FRAME) {
        frame_put(book, lower.page, lower.room, 0.16 * book->em);
        frame_put(book, lower.page, inset(lower.room, FRAME_GAP * book->em), 0.05 * book->em);
        lower.room = inset(lower.room, 1.3 * padding);
    }
    Space upper = {book, lower.page, take_top(&lower, lower.room.height * UPPER_SHARE)};
    Rect top = upper.room;
    const Rect *panel = style == OPENERS_PANEL ? &top : NULL;
    if (panel) {
        page_add_fill(upper.page, top, book->spec->style.accent_colour);
        upper.room = inset(upper.room, padding);
        lower.room.x = upper.room.x;
        lower.room.width = upper.room.width;
    }
    take_top(&lower, padding);
    if (upper_put(&upper, display, panel != NULL) && lower_put(&lower, display, panel))
        return true;
    return report_error(book->planner->report, display->origin,
                        "the words on page %d do not fit, even in the smallest type; shorten %s or "
                        "choose a larger page.size",
                        book_page_count(book),
                        display->imprint ? "the title, subtitle, author or publisher,"
                                         : "the title, set book.chapter_openers = no,");
}

bool book_title_page(Book *book)
{
    const JobKeys *keys = &book->spec->book;
    g_autofree char *count = g_strdup_printf("%d", book->entry_count);
    g_autofree char *summary =
        language_format(book->spec->language, "book.subtitle", "count", count, NULL);
    const char *fallback = book->entry_count > 1 ? summary : NULL;
    return display_put(
        book, &(Display){.title = keys->title,
                         .subtitle = keys->subtitle ? keys->subtitle : fallback,
                         .origin = spec_origin(book->spec, &keys->title),
                         .level = NO_LEVEL,
                         .pattern = &book_entry(book, book->entry_count - 1)->graded.puzzle,
                         .imprint = true});
}

bool book_opener(Book *book, const BookPart *section)
{
    if (section->kind != SECTION_CHAPTER) {
        const Place *last = book_entry(book, book->entry_count - 1);
        return display_put(book,
                           &(Display){.title = section->title,
                                      .origin = spec_origin(book->spec, &book->spec->page.size),
                                      .level = NO_LEVEL,
                                      .note = book_words(book, "book.answers_note"),
                                      .pattern = &last->graded.puzzle});
    }
    const Run *run = &section->run;
    g_autofree char *number = g_strdup_printf("%d", section->number);
    g_autofree char *label =
        language_format(book->spec->language, "book.chapter", "number", number, NULL);
    g_autofree char *range = book_run_range(book, run);
    const Place *last = book_entry(book, run->first + run->count - 1);
    return display_put(book, &(Display){.label = label,
                                        .title = section->title,
                                        .subtitle = range,
                                        .origin = run->chapter->origin,
                                        .level = run->level,
                                        .note = book_run_note(book, run),
                                        .pattern = &last->graded.puzzle});
}
