/* The two rules, after a puzzle and its solution. */
#include "kinds/book/page/illustration.h"
#include "parts/figure.h"
#include "parts/symbols.h"

/* In ems. */
static const double ARROW_SIZE = 0.7, LARGEST_FIGURE = 15;

static const double FIGURE_STEP = 0.96;

enum { RULE_COUNT = 2 };

/* The pictures at one size. */
typedef struct {
    const Frame *puzzle, *solution; /* each with its legend */
    const Frame *pair;              /* side by side; NULL if they do not fit so */
    Illustration rules[RULE_COUNT];
} RulePictures;

static bool is_wanted(const Book *book)
{
    return book->keys->how_to_play;
}

static const Frame *picture(const Book *book, double side, RuleFigure figure)
{
    return frame_align(figure_rule(book->planner, side, figure), (Size){side, side}, ALIGN_CENTRE,
                       ALIGN_TOP);
}

static const Frame *with_legend(const Book *book, const Frame *figure, const char *key)
{
    TextStyle style = book->style.aside;
    style.align = ALIGN_CENTRE;
    const Frame *legend = frame_text(book->layout, style, book_words(book, key),
                                     (TextFit){figure->width, .unwrapped = true});
    return frame_column((Stack){0},
                        FRAMES(figure, frame_baselines(legend, 1.5 * style.size, style.size / 2)));
}

static RulePictures pictures_of(const Book *book, double side)
{
    RulePictures pictures = {
        with_legend(book, picture(book, side, RULE_FIGURE_PUZZLE), "book.example"),
        with_legend(book, picture(book, side, RULE_FIGURE_SOLVED), "book.example_solved"),
        .rules = {{picture(book, side, RULE_FIGURE_CAGE),
                   .title = book_words(book, "book.rule_cage_title"),
                   .text = book_words(book, "book.rule_cage")},
                  {picture(book, side, RULE_FIGURE_TOUCHING),
                   .title = book_words(book, "book.rule_touch_title"),
                   .text = book_words(book, "book.rule_touch")}}};
    /* The solution starts where the words of the rules do. */
    Size between = {ILLUSTRATION_GAP * book->em, side};
    if (2 * side + between.width <= prose_width(book)) {
        const Frame *arrow = frame_arrow(book->layout, ARROW_SIZE * book->em, book->theme->accent);
        pictures.pair =
            frame_row((Stack){0}, FRAMES(pictures.puzzle,
                                         frame_align(arrow, between, ALIGN_CENTRE, ALIGN_CENTRE),
                                         pictures.solution));
    }
    return pictures;
}

/* The largest figures with which the example and the rules fit in `height`. If none do, the page
 * has to turn anyway, and they may be large. */
static double figure_side(const Book *book, double height)
{
    double most = fmin(LARGEST_FIGURE * book->em, prose_width(book) * ILLUSTRATION_SHARE);
    double least = figure_rule_least(book->theme);
    int steps = (int)floor(log(fmax(least, most / 2) / most) / log(FIGURE_STEP));
    for (int step = 0; step <= steps; step++) {
        LAYOUT_SCOPE(book->layout);
        double side = most * pow(FIGURE_STEP, step);
        RulePictures pictures = pictures_of(book, side);
        double rules = illustrations_height(book, pictures.rules, RULE_COUNT);
        if (pictures.pair && pictures.pair->height + ILLUSTRATION_GAP * book->em + rules <= height)
            return side;
    }
    return fmax(fmin(most, book->body.height - 2 * book->style.aside.size), least);
}

/* It stands at the left or in the middle, as the pictures of the rules do. The pair is stacked
 * where it does not fit side by side, and then may part at the foot of a page. So it is where it
 * would have a page to itself. */
static void add_example(const Book *book, Flow *flow, const RulePictures *pictures)
{
    Align align = illustration_is_beside(book, pictures->rules) ? ALIGN_LEFT : ALIGN_CENTRE;
    const Frame *pair = pictures->pair;
    double gap = ILLUSTRATION_GAP * book->em, page = book->body.height;
    if (pair && pair->height > flow_left(flow) && 2 * pair->height + gap <= page &&
        pair->height + gap + illustrations_height(book, pictures->rules, 1) > page)
        pair = NULL;
    Frames rows = pair ? FRAMES(pair) : FRAMES(pictures->puzzle, pictures->solution);
    for (int i = 0; i < rows.count; i++) {
        flow_add(flow, frame_align(rows.items[i], (Size){flow_width(flow), 0}, align, ALIGN_TOP));
        flow_space(flow, gap);
    }
}

static bool paginate(const Book *book, const BookPart *part)
{
    Flow *flow = prose_open(book, part, prose_width(book));
    prose_paragraph(book, flow, book->style.body, book_words(book, "book.rules_opening"));
    const char *note = symbols_note(book->planner);
    if (note)
        prose_paragraph(book, flow, book->style.body, note);
    const char *address = book->spec->book.play_url;
    if (address)
        prose_paragraph(book, flow, book->style.body,
                        planner_phrase(book->planner, "book.play_online", "address", address));
    flow_space(flow, ILLUSTRATION_GAP / 2 * book->em);

    RulePictures pictures = pictures_of(book, figure_side(book, flow_left(flow)));
    Size page = {prose_width(book), book->body.height};
    if (!frame_fits(pictures.puzzle, page) || !frame_fits(pictures.solution, page))
        return illustrations_refuse(book, "book.how_to_play");
    add_example(book, flow, &pictures);
    double rules = illustrations_height(book, pictures.rules, RULE_COUNT);
    if (rules <= page.height)
        flow_keep(flow, rules);
    for (int i = 0; i < RULE_COUNT; i++)
        illustration_add(book, flow, &pictures.rules[i]);
    prose_close(part, flow);
    return true;
}

const BookPartType how_to_play_part = {
    .is_wanted = is_wanted,
    .title = "book.how_to_play",
    .in_contents = true,
    .has_digits = true,
    .paginate = paginate,
};
