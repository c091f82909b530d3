/* How to play, and how to solve. */
#include <math.h>

#include "layout/book.h"
#include "layout/figure.h"
#include "spec/sentence.h"

/* In ems. */
static const double GAP = 1.4, AFTER_TITLE = 0.35, MARK_HEIGHT = 0.7;
static const double NARROWEST_TEXT = 11; /* beside a figure */
static const double SMALLEST_FIGURE = 6, LARGEST_FIGURE = 15, LESSON_FIGURE = 13;

static const double SIDE_FIGURE_SHARE = 0.42; /* of the column */
static const double FIGURE_STEP = 0.96;

/* A picture with words beside it, or below it in a narrow column. */
typedef struct {
    PageSize figure;
    const char *title; /* or NULL */
    const char *text;
} Exhibit;

static bool stands_beside(const Flow *flow, const Exhibit *exhibit)
{
    return flow->room.width - exhibit->figure.width >= (GAP + NARROWEST_TEXT) * flow->book->em;
}

/* The height of the exhibit's words, which are set too if there is a `page`. */
static double words_put(const Book *book, Page *page, Rect at, const Exhibit *exhibit)
{
    TextStyle styles[] = {book_type(book, TYPE_SUBHEADING), book_type(book, TYPE_BODY)};
    const char *texts[] = {exhibit->title, exhibit->text};
    double height = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        if (!texts[i])
            continue;
        height += height > 0 ? AFTER_TITLE * book->em : 0;
        Rect frame = {at.x, at.y + height, at.width,
                      text_measure(book->planner, &styles[i], texts[i], at.width).height};
        if (page)
            page_add_text(page, frame, &styles[i], texts[i]);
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

/* Sets the words, and returns the page and the room that are left for the figure. */
static Page *exhibit_put(Flow *flow, const Exhibit *exhibit, Rect *figure)
{
    const Book *book = flow->book;
    double height = exhibit_height(flow, exhibit);
    flow_need(flow, height);
    Page *page = flow->page;
    *figure = (Rect){flow->room.x, flow->room.y, exhibit->figure.width, exhibit->figure.height};
    if (stands_beside(flow, exhibit) && height <= flow->room.height) {
        Rect words = words_room(flow, exhibit);
        words.y += (height - words.height) / 2;
        words_put(book, page, words, exhibit);
        flow_skip(flow, height + GAP * book->em);
        return page;
    }
    TextStyle title = book_type(book, TYPE_SUBHEADING), body = book_type(book, TYPE_BODY);
    figure->x += (flow->room.width - figure->width) / 2;
    flow_skip(flow, figure->height + GAP / 2 * book->em);
    if (exhibit->title)
        flow_paragraph(flow, &title, exhibit->title);
    flow_paragraph(flow, &body, exhibit->text);
    flow_skip(flow, GAP / 2 * book->em);
    return page;
}

static Exhibit rule_exhibit(const Flow *flow, RuleFigure figure, double side)
{
    const Book *book = flow->book;
    bool cage = figure == RULE_FIGURE_CAGE;
    return (Exhibit){{side, side},
                     book_words(book, cage ? "book.rule_cage_title" : "book.rule_touch_title"),
                     book_words(book, cage ? "book.rule_cage" : "book.rule_touch")};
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

/* A puzzle and its solution, side by side. */
static void example_put(Flow *flow, double side)
{
    const Book *book = flow->book;
    TextStyle style = legend_style(book);
    double gap = GAP * book->em;
    flow_need(flow, example_height(book, side));
    Rect room = {book_align(book, flow->room, 2 * side + gap), flow->room.y, side, side};
    for (int solved = 0; solved <= 1; solved++) {
        Rect frame = figure_rule(book->planner, flow->page, room,
                                 solved ? RULE_FIGURE_SOLVED : RULE_FIGURE_PUZZLE);
        text_put_line(book->planner, flow->page,
                      (Point){room.x, frame.y + frame.height + 1.5 * style.size}, side, &style,
                      book_words(book, solved ? "book.example_solved" : "book.example"));
        room.x += side + gap;
    }
    flow_skip(flow, example_height(book, side) + gap);
}

/* The largest figures with which the rest of the rules fit this page. If none do, the page has to
 * turn anyway, and they may be large. */
static double rule_figure_side(const Flow *flow)
{
    const Book *book = flow->book;
    double least = fmax(figure_rule_least(book->planner), SMALLEST_FIGURE * book->em);
    double gap = GAP * book->em;
    double most = fmin(LARGEST_FIGURE * book->em, flow->room.width * SIDE_FIGURE_SHARE);
    int steps = (int)floor(log(least / most) / log(FIGURE_STEP));
    for (int step = 0; step <= steps; step++) {
        double side = most * pow(FIGURE_STEP, step);
        Exhibit cage = rule_exhibit(flow, RULE_FIGURE_CAGE, side);
        Exhibit touch = rule_exhibit(flow, RULE_FIGURE_TOUCHING, side);
        double rules = exhibit_height(flow, &cage) + exhibit_height(flow, &touch) + 2 * gap;
        if (rules + example_height(book, side) <= flow->room.height)
            return side;
    }
    return fmax(most, least);
}

void book_how_to_play(Book *book)
{
    Flow flow = flow_open(book, book->head, false);
    TextStyle body = book_type(book, TYPE_BODY);
    flow_paragraph(&flow, &body, book_words(book, "book.rules_opening"));
    flow_skip(&flow, GAP / 2 * book->em);
    double side = rule_figure_side(&flow);
    for (RuleFigure rule = RULE_FIGURE_CAGE; rule <= RULE_FIGURE_TOUCHING; rule++) {
        Exhibit exhibit = rule_exhibit(&flow, rule, side);
        Rect room;
        Page *page = exhibit_put(&flow, &exhibit, &room);
        figure_rule(book->planner, page, room, rule);
    }
    example_put(&flow, side);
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
    const Spec *spec = book->spec;
    const Step *step = &lesson->path.steps[lesson->index];
    PageSize least = figure_step_least(book->planner, &lesson->puzzle);
    Rect page = book_body(book, 0);
    if (least.width > flow->room.width || least.height > page.height)
        return report_error(book->planner->report, spec_origin(spec, &spec->book.how_to_solve),
                            "the diagram of %s does not fit the page in type of %g pt; choose a "
                            "larger page.size, or set book.how_to_solve = no",
                            technique_name(step->technique), print_rules(spec).min_type);
    double wanted = fmin(LESSON_FIGURE * book->em, flow->room.width * SIDE_FIGURE_SHARE);
    double scale = fmax(1, fmin(wanted / least.width, page.height / least.height));
    g_autofree char *sentence = sentence_for_step(spec->language, &lesson->puzzle, step);
    Exhibit exhibit = {{least.width * scale, least.height * scale}, NULL, sentence};

    TextStyle body = book_type(book, TYPE_BODY);
    const char *idea = sentence_technique_idea(spec->language, step->technique);
    double opening = 2 * book_type(book, TYPE_SUBHEADING).size +
                     text_measure(book->planner, &body, idea, flow->room.width).height;
    double whole = opening + exhibit_height(flow, &exhibit);
    flow_need(flow, whole <= page.height ? whole : opening);
    lesson_title(flow, step->technique);
    flow_paragraph(flow, &body, idea);
    Rect room;
    Page *figure_page = exhibit_put(flow, &exhibit, &room);
    figure_step(book->planner, figure_page, room, &lesson->puzzle, &lesson->path, lesson->index);
    flow_skip(flow, GAP / 2 * book->em);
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
