/* A lesson in each technique that the book's puzzles need. */
#include "kinds/book/page/illustration.h"
#include "language/sentence.h"
#include "parts/figure.h"
#include "parts/lesson.h"
#include "parts/marks.h"

static const double FIGURE_WIDTH = 14; /* in ems */

typedef struct {
    const Lesson *lessons[TECHNIQUE_COUNT];
    int count;
} LessonList;

static bool is_wanted(const Book *book)
{
    return book->keys->how_to_solve;
}

/* NULL if no puzzle needs it. */
static const Place *first_to_need(const Book *book, Technique technique)
{
    for (int i = 0; i < book->place_count; i++)
        if (book_place(book, i)->graded.grade.uses[technique] > 0)
            return book_place(book, i);
    return NULL;
}

static bool gather(Book *book, BookPart part)
{
    LessonList *list = layout_alloc(book->layout, sizeof *list);
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (!first_to_need(book, technique))
            continue;
        list->lessons[list->count] = lesson_find(book->planner, technique);
        if (!list->lessons[list->count++])
            return false;
    }
    part.data = list;
    if (list->count > 0)
        book_add_part(book, part);
    return true;
}

/* NULL if it cannot fit a page. All lessons get the same size, unless that crowds out the words. */
static const Frame *picture(const Book *book, const Lesson *lesson)
{
    Size page = {prose_width(book), book->body.height};
    Size least = figure_step_least(book->theme, &lesson->puzzle, false);
    bool crowds = least.width > page.width / 2 || least.height > page.height;
    if (crowds && figure_step_is_plain(lesson_step(lesson)))
        least = figure_step_least(book->theme, &lesson->puzzle, true);
    if (!size_holds(page, least))
        return NULL;
    double wanted = fmin(FIGURE_WIDTH * book->em, page.width * ILLUSTRATION_SHARE);
    double scale = fmax(1, fmin(wanted / least.width, page.height / least.height));
    Size room = {least.width * scale, least.height * scale};
    return frame_align(
        figure_step(book->planner, room, &lesson->puzzle, &lesson->path, lesson->index), room,
        ALIGN_CENTRE, ALIGN_TOP);
}

static Illustration illustration_of(const Book *book, const Lesson *lesson)
{
    const Language *language = book->spec->language;
    const Step *step = lesson_step(lesson);
    g_autofree char *sentence = sentence_for_step(language, &lesson->puzzle, step);
    Rating own = first_to_need(book, step->technique)->chapter->marks;
    return (Illustration){.picture = picture(book, lesson),
                          .marks = own.total ? own : level_rating(technique_level(step->technique)),
                          .title = sentence_technique_name(language, step->technique),
                          .text = sentence_technique_idea(language, step->technique),
                          .example =
                              planner_phrase(book->planner, "book.for_example", "step", sentence)};
}

/* Spares the last lesson a page to itself, unless that would leave this one half empty. */
static void keep_together(const Book *book, Flow *flow, const Illustration pair[2])
{
    double both = illustrations_height(book, pair, 2);
    if (both <= book->body.height && flow_left(flow) < book->body.height / 2)
        flow_keep(flow, both);
}

static bool paginate(const Book *book, const BookPart *part)
{
    const LessonList *list = part->data;
    Illustration illustrations[TECHNIQUE_COUNT];
    for (int i = 0; i < list->count; i++) {
        illustrations[i] = illustration_of(book, list->lessons[i]);
        if (!illustrations[i].picture)
            return illustrations_refuse(book, "book.how_to_solve");
    }
    Flow *flow = prose_open(book, part, prose_width(book));
    prose_paragraph(book, flow, book->style.body, book_words(book, "book.solving_opening"));
    flow_space(flow, ILLUSTRATION_GAP / 2 * book->em);
    for (int i = 0; i < list->count; i++) {
        if (i > 0 && i + 2 == list->count)
            keep_together(book, flow, &illustrations[i]);
        illustration_add(book, flow, &illustrations[i]);
    }
    prose_close(part, flow);
    return true;
}

const BookPartType how_to_solve_part = {
    .is_wanted = is_wanted,
    .title = "book.how_to_solve",
    .in_contents = true,
    .has_digits = true,
    .varies = true,
    .gather = gather,
    .paginate = paginate,
};
