/* How to play, and how to solve. */
#include <math.h>

#include "layout/book.h"
#include "layout/figure.h"
#include "spec/sentence.h"

/* In ems. */
static const double GAP = 1.4, AFTER_TITLE = 0.35, MARK_HEIGHT = 0.7, ARROW_SIZE = 0.8;
static const double NARROWEST_TEXT = 11; /* beside a figure */
static const double LARGEST_FIGURE = 15, LESSON_FIGURE = 12;

static const double SIDE_FIGURE_SHARE = 0.42; /* of the column */
static const double FIGURE_STEP = 0.96;

/* A picture with words beside it, or below it in a narrow column. */
typedef struct {
    PageSize figure;
    const char *title, *text, *example; /* any may be NULL */
} Exhibit;

static bool stands_beside(const Flow *flow, const Exhibit *exhibit)
{
    return flow->room.width - exhibit->figure.width >= (GAP + NARROWEST_TEXT) * flow->book->em;
}

enum { EXHIBIT_TEXTS = 3 };

static const char *exhibit_text(const Book *book, const Exhibit *exhibit, int part,
                                TextStyle *style)
{
    const char *texts[EXHIBIT_TEXTS] = {exhibit->title, exhibit->text, exhibit->example};
    const TypeRole roles[EXHIBIT_TEXTS] = {TYPE_SUBHEADING, TYPE_BODY, TYPE_NOTE};
    *style = book_type(book, roles[part]);
    return texts[part];
}

/* The height of the exhibit's words, which are set too if there is a `page`. */
static double words_put(const Book *book, Page *page, Rect at, const Exhibit *exhibit)
{
    double height = 0;
    for (int part = 0; part < EXHIBIT_TEXTS; part++) {
        TextStyle style;
        const char *text = exhibit_text(book, exhibit, part, &style);
        if (!text)
            continue;
        height += height > 0 ? AFTER_TITLE * book->em : 0;
        Rect frame = {at.x, at.y + height, at.width,
                      text_measure(book->planner, &style, text, at.width).height};
        if (page)
            page_add_text(page, frame, &style, text);
        height += frame.height;
    }
    return height;
}

static Rect words_room(const Flow *flow, const Exhibit *exhibit)
{
    double gap = GAP * flow->book->em;
    Rect room = flow->room;
    if (stands_beside(flow, exhibit)) {
        room.x += exhibit->figure.width + gap;
        room.width -= exhibit->figure.width + gap;
    }
    room.height = words_put(flow->book, NULL, room, exhibit);
    return room;
}

static double exhibit_height(const Flow *flow, const Exhibit *exhibit)
{
    double words = words_room(flow, exhibit).height;
    if (stands_beside(flow, exhibit))
        return fmax(words, exhibit->figure.height);
    return exhibit->figure.height + GAP / 2 * flow->book->em + words;
}

/* Starts where the flow is. Sets the words, and returns the page and the room that are left for the
 * figure. */
static Page *exhibit_put(Flow *flow, const Exhibit *exhibit, Rect *figure)
{
    const Book *book = flow->book;
    double height = exhibit_height(flow, exhibit);
    Page *page = flow->page;
    *figure = (Rect){flow->room.x, flow->room.y, exhibit->figure.width, exhibit->figure.height};
    if (stands_beside(flow, exhibit) && height <= flow->room.height) {
        Rect words = words_room(flow, exhibit);
        words.y += (height - words.height) / 2;
        words_put(book, page, words, exhibit);
        flow_skip(flow, height + GAP * book->em);
        return page;
    }
    figure->x += (flow->room.width - figure->width) / 2;
    flow_skip(flow, figure->height + GAP / 2 * book->em);
    for (int part = 0; part < EXHIBIT_TEXTS; part++) {
        TextStyle style;
        const char *text = exhibit_text(book, exhibit, part, &style);
        if (text)
            flow_paragraph(flow, &style, text);
    }
    flow_skip(flow, GAP / 2 * book->em);
    return page;
}

static bool refuse_figures(const Book *book, const bool *field, const char *setting)
{
    return report_error(book->planner->report, spec_origin(book->spec, field),
                        "the diagrams do not fit the page in type of %g pt; choose a larger "
                        "page.size, or set %s = no",
                        print_rules(book->spec).min_type, setting);
}

static Exhibit rule_exhibit(const Flow *flow, RuleFigure figure, double side)
{
    const Book *book = flow->book;
    bool cage = figure == RULE_FIGURE_CAGE;
    return (Exhibit){{side, side},
                     book_words(book, cage ? "book.rule_cage_title" : "book.rule_touch_title"),
                     book_words(book, cage ? "book.rule_cage" : "book.rule_touch"),
                     NULL};
}

static TextStyle legend_style(const Book *book)
{
    TextStyle style = book_type(book, TYPE_ASIDE);
    style.align = ALIGN_CENTRE;
    return style;
}

static double example_height(const Book *book, double side)
{
    return side + 2 * legend_style(book).size;
}

static void arrow_put(const Book *book, Page *page, Point centre)
{
    double reach = ARROW_SIZE * book->em / 2;
    Point corners[] = {{centre.x - reach, centre.y - reach},
                       {centre.x + reach, centre.y},
                       {centre.x - reach, centre.y + reach}};
    page_add_shape(page, (Rect){corners[0].x, corners[0].y, 2 * reach, 2 * reach},
                   &(ShapeBox){.kind = SHAPE_POLYGON,
                               .points = corners,
                               .point_count = G_N_ELEMENTS(corners),
                               .filled = true,
                               .fill = book->spec->style.accent_colour});
}

/* A puzzle and its solution, side by side. */
static void example_put(Flow *flow, double side)
{
    const Book *book = flow->book;
    TextStyle style = legend_style(book);
    double gap = fmin(2 * GAP * book->em, flow->room.width - 2 * side);
    flow_need(flow, example_height(book, side));
    Rect room = {flow->room.x + (flow->room.width - gap) / 2 - side, flow->room.y, side, side};
    arrow_put(book, flow->page, (Point){room.x + side + gap / 2, room.y + side / 2});
    for (int solved = 0; solved <= 1; solved++) {
        figure_rule(book->planner, flow->page, room,
                    solved ? RULE_FIGURE_SOLVED : RULE_FIGURE_PUZZLE);
        text_put_line(book->planner, flow->page, (Point){room.x, room.y + side + 1.5 * style.size},
                      side, &style,
                      book_words(book, solved ? "book.example_solved" : "book.example"));
        room.x += side + gap;
    }
    flow_skip(flow, example_height(book, side) + GAP * book->em);
}

static double rules_height(const Flow *flow, double side)
{
    Exhibit cage = rule_exhibit(flow, RULE_FIGURE_CAGE, side);
    Exhibit touch = rule_exhibit(flow, RULE_FIGURE_TOUCHING, side);
    return exhibit_height(flow, &cage) + GAP * flow->book->em + exhibit_height(flow, &touch);
}

/* The largest figures with which the example and the rules fit this page. If none do, the page has
 * to turn anyway, and they may be large. */
static double rule_figure_side(const Flow *flow)
{
    const Book *book = flow->book;
    double most = fmin(LARGEST_FIGURE * book->em, flow->room.width * SIDE_FIGURE_SHARE);
    double least = figure_rule_least(book->planner);
    int steps = (int)floor(log(fmax(least, most / 2) / most) / log(FIGURE_STEP));
    for (int step = 0; step <= steps; step++) {
        double side = most * pow(FIGURE_STEP, step);
        if (example_height(book, side) + GAP * book->em + rules_height(flow, side) <=
            flow->room.height)
            return side;
    }
    return fmax(most, least);
}

bool book_how_to_play(Book *book)
{
    Flow flow = flow_open(book, book->head, false);
    if (figure_rule_least(book->planner) > flow.room.width * SIDE_FIGURE_SHARE)
        return refuse_figures(book, &book->spec->book.how_to_play, "book.how_to_play");
    TextStyle body = book_type(book, TYPE_BODY);
    flow_paragraph(&flow, &body, book_words(book, "book.rules_opening"));
    flow_skip(&flow, GAP / 2 * book->em);
    double side = rule_figure_side(&flow);
    example_put(&flow, side);
    if (rules_height(&flow, side) <= book_body(book, 0).height)
        flow_need(&flow, rules_height(&flow, side));
    for (RuleFigure rule = RULE_FIGURE_CAGE; rule <= RULE_FIGURE_TOUCHING; rule++) {
        Exhibit exhibit = rule_exhibit(&flow, rule, side);
        flow_need(&flow, exhibit_height(&flow, &exhibit));
        Rect room;
        Page *page = exhibit_put(&flow, &exhibit, &room);
        figure_rule(book->planner, page, room, rule);
    }
    return true;
}

bool book_find_lessons(Book *book)
{
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        bool needed = false;
        for (int i = 0; i < book->entry_count && !needed; i++)
            needed = book_entry(book, i)->graded.grade.uses[technique] > 0;
        if (!needed)
            continue;
        Lesson lesson;
        if (!lesson_find(book->planner, technique, &lesson))
            return false;
        g_array_append_val(book->lessons, lesson);
    }
    return true;
}

/* The technique's name, with the marks of the first level that needs it. */
static void lesson_title(Flow *flow, Technique technique)
{
    const Book *book = flow->book;
    TextStyle style = book_type(book, TYPE_SUBHEADING);
    const char *name = sentence_technique_name(book->spec->language, technique);
    double mark = MARK_HEIGHT * book->em, marks = level_marks_width(mark);
    Rect frame = {flow->room.x, flow->room.y, flow->room.width - marks - mark, 0};
    TextExtent extent = text_measure(book->planner, &style, name, frame.width);
    frame.height = extent.height;
    page_add_text(flow->page, frame, &style, name);
    Point at = {frame.x + frame.width + mark,
                frame.y + extent.baseline - (extent.cap_height + mark) / 2};
    level_marks_put(book->planner, flow->page, at, mark, technique_level(technique));
    flow_skip(flow, extent.height + AFTER_TITLE * book->em);
}

static bool lesson_put(Flow *flow, const Lesson *lesson)
{
    const Book *book = flow->book;
    const Planner *planner = book->planner;
    const Language *language = book->spec->language;
    const Puzzle *puzzle = &lesson->puzzle;
    const Step *step = &lesson->path.steps[lesson->index];
    double title = 2 * book_type(book, TYPE_SUBHEADING).size;
    double height = book_body(book, 0).height - title;
    double wanted = fmin(LESSON_FIGURE * book->em, flow->room.width * SIDE_FIGURE_SHARE);
    /* Candidates in large print need a large figure, and a placement can be shown without them. */
    PageSize least = figure_step_least(planner, puzzle);
    bool plain = step->placed.digit && least.width > flow->room.width / 2;
    if (plain)
        least = figure_placements_least(planner, puzzle);
    if (least.width > flow->room.width || least.height > height)
        return refuse_figures(book, &book->spec->book.how_to_solve, "book.how_to_solve");

    double scale = fmax(1, fmin(wanted / least.width, height / least.height));
    g_autofree char *sentence = sentence_for_step(language, puzzle, step);
    g_autofree char *example =
        language_format(language, "book.for_example", "step", sentence, NULL);
    Exhibit exhibit = {.figure = {least.width * scale, least.height * scale},
                       .text = sentence_technique_idea(language, step->technique),
                       .example = example};
    double whole = exhibit_height(flow, &exhibit);
    flow_need(flow, title + fmin(whole, height));
    lesson_title(flow, step->technique);
    Rect room;
    Page *page = exhibit_put(flow, &exhibit, &room);
    if (plain)
        figure_placements(planner, page, room, puzzle, &lesson->path, lesson->index, 1);
    else
        figure_step(planner, page, room, puzzle, &lesson->path, lesson->index);
    return true;
}

bool book_how_to_solve(Book *book)
{
    Flow flow = flow_open(book, book->head, false);
    TextStyle body = book_type(book, TYPE_BODY);
    flow_paragraph(&flow, &body, book_words(book, "book.solving_opening"));
    flow_skip(&flow, GAP / 2 * book->em);
    for (guint i = 0; i < book->lessons->len; i++)
        if (!lesson_put(&flow, &g_array_index(book->lessons, Lesson, i)))
            return false;
    return true;
}
