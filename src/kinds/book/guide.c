/* How to play, and how to solve. */
#include <math.h>

#include "kinds/book/book.h"
#include "language/sentence.h"
#include "parts/figure.h"

/* In ems. */
static const double GAP = EXHIBIT_GAP, ARROW_SIZE = 0.8;
static const double LARGEST_FIGURE = 15, LESSON_FIGURE = 14;

static const double SIDE_FIGURE_SHARE = 0.42; /* of the column */
static const double FIGURE_STEP = 0.96;

static bool refuse_figures(const Book *book, const bool *field, const char *setting)
{
    return report_error(book->planner->report, spec_origin(book->spec, field),
                        "the diagrams do not fit the page in type of %g pt; choose a larger "
                        "page.size, or set %s = no",
                        book->planner->theme->rules.min_type, setting);
}

static Exhibit rule_exhibit(const OldFlow *flow, RuleFigure figure, double side)
{
    const Book *book = flow->book;
    bool cage = figure == RULE_FIGURE_CAGE;
    return (Exhibit){.figure = {side, side},
                     .level = NO_LEVEL,
                     .title =
                         book_words(book, cage ? "book.rule_cage_title" : "book.rule_touch_title"),
                     .text = book_words(book, cage ? "book.rule_cage" : "book.rule_touch")};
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
static void example_put(OldFlow *flow, double side)
{
    const Book *book = flow->book;
    TextStyle style = legend_style(book);
    double gap = fmin(2 * GAP * book->em, flow->room.width - 2 * side);
    old_flow_need(flow, example_height(book, side));
    Rect room = {flow->room.x + (flow->room.width - gap) / 2 - side, flow->room.y, side, side};
    arrow_put(book, flow->page, (Point){room.x + side + gap / 2, room.y + side / 2});
    for (int solved = 0; solved <= 1; solved++) {
        legacy_top(flow->page, room,
                   figure_rule(book->planner, fmin((room).width, (room).height),
                               solved ? RULE_FIGURE_SOLVED : RULE_FIGURE_PUZZLE));
        text_put_line(book->planner, flow->page, (Point){room.x, room.y + side + 1.5 * style.size},
                      side, &style,
                      book_words(book, solved ? "book.example_solved" : "book.example"));
        room.x += side + gap;
    }
    old_flow_skip(flow, example_height(book, side) + GAP * book->em);
}

static double rules_height(const OldFlow *flow, double side)
{
    Exhibit cage = rule_exhibit(flow, RULE_FIGURE_CAGE, side);
    Exhibit touch = rule_exhibit(flow, RULE_FIGURE_TOUCHING, side);
    return exhibit_height(flow, &cage) + GAP * flow->book->em + exhibit_height(flow, &touch);
}

/* The largest figures with which the example and the rules fit this page. If none do, the page has
 * to turn anyway, and they may be large. */
static double rule_figure_side(const OldFlow *flow)
{
    const Book *book = flow->book;
    double most = fmin(LARGEST_FIGURE * book->em, flow->room.width * SIDE_FIGURE_SHARE);
    double least = figure_rule_least(book->planner->theme);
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
    OldFlow flow = old_flow_open(book, book->head, false);
    if (figure_rule_least(book->planner->theme) > flow.room.width * SIDE_FIGURE_SHARE)
        return refuse_figures(book, &book_keys(book->spec)->how_to_play, "book.how_to_play");
    TextStyle body = book_type(book, TYPE_BODY);
    old_flow_paragraph(&flow, &body, book_words(book, "book.rules_opening"));
    if (book->spec->book.play_url) {
        g_autofree char *online = language_format(book->spec->language, "book.play_online",
                                                  "address", book->spec->book.play_url, NULL);
        old_flow_paragraph(&flow, &body, online);
    }
    old_flow_skip(&flow, GAP / 2 * book->em);
    double side = rule_figure_side(&flow);
    example_put(&flow, side);
    if (rules_height(&flow, side) <= book_body(book, 0).height)
        old_flow_need(&flow, rules_height(&flow, side));
    for (RuleFigure rule = RULE_FIGURE_CAGE; rule <= RULE_FIGURE_TOUCHING; rule++) {
        Exhibit exhibit = rule_exhibit(&flow, rule, side);
        Rect room;
        Page *page = exhibit_put(&flow, &exhibit, &room);
        legacy_top(page, room, figure_rule(book->planner, fmin((room).width, (room).height), rule));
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
        const Lesson *lesson = lesson_find(book->planner, technique);
        if (!lesson)
            return false;
        g_array_append_vals(book->lessons, lesson, 1);
    }
    return true;
}

/* Zero if the figure cannot fit. All lessons get the same size, unless that crowds out the words.
 */
static Size lesson_figure(const OldFlow *flow, const Lesson *lesson)
{
    const Book *book = flow->book;
    Size least = figure_step_least(book->planner->theme, &lesson->puzzle, false);
    double wanted = fmin(LESSON_FIGURE * book->em, flow->room.width * SIDE_FIGURE_SHARE);
    if (least.width > flow->room.width / 2 &&
        figure_step_is_plain(&lesson->path.steps[lesson->index]))
        least = figure_step_least(book->planner->theme, &lesson->puzzle, true);
    double height = book_body(book, 0).height;
    if (least.width > flow->room.width || least.height > height)
        return (Size){0, 0};
    double scale = fmax(1, fmin(wanted / least.width, height / least.height));
    return (Size){least.width * scale, least.height * scale};
}

/* `texts` comes to own what has to be worded. */
static Exhibit lesson_exhibit(const OldFlow *flow, const Lesson *lesson, GPtrArray *texts)
{
    const Language *language = flow->book->spec->language;
    const Step *step = &lesson->path.steps[lesson->index];
    g_autofree char *sentence = sentence_for_step(language, &lesson->puzzle, step);
    char *example = language_format(language, "book.for_example", "step", sentence, NULL);
    g_ptr_array_add(texts, example);
    return (Exhibit){.figure = lesson_figure(flow, lesson),
                     .level = technique_level(step->technique),
                     .title = sentence_technique_name(language, step->technique),
                     .text = sentence_technique_idea(language, step->technique),
                     .example = example};
}

/* Spares the last lesson a page to itself, unless that would leave this one half empty. */
static void keep_together(OldFlow *flow, const Exhibit pair[2])
{
    double page = book_body(flow->book, 0).height;
    double both =
        exhibit_height(flow, &pair[0]) + GAP * flow->book->em + exhibit_height(flow, &pair[1]);
    if (both <= page && flow->room.height < page / 2)
        old_flow_need(flow, both);
}

bool book_how_to_solve(Book *book)
{
    OldFlow flow = old_flow_open(book, book->head, false);
    TextStyle body = book_type(book, TYPE_BODY);
    old_flow_paragraph(&flow, &body, book_words(book, "book.solving_opening"));
    old_flow_skip(&flow, GAP / 2 * book->em);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    const Lesson *lessons = &g_array_index(book->lessons, Lesson, 0);
    guint count = book->lessons->len;
    Exhibit exhibits[TECHNIQUE_COUNT];
    for (guint i = 0; i < count; i++) {
        exhibits[i] = lesson_exhibit(&flow, &lessons[i], texts);
        if (exhibits[i].figure.width == 0)
            return refuse_figures(book, &book_keys(book->spec)->how_to_solve, "book.how_to_solve");
    }
    for (guint i = 0; i < count; i++) {
        if (i > 0 && i + 2 == count)
            keep_together(&flow, &exhibits[i]);
        Rect room;
        Page *page = exhibit_put(&flow, &exhibits[i], &room);
        legacy_top(page, room,
                   figure_step(book->planner, rect_size(room), &lessons[i].puzzle, &lessons[i].path,
                               lessons[i].index));
    }
    return true;
}
