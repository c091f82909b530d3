/* The answers, at the back or in a volume of their own. */
#include "kinds/book/grids/series.h"
#include "kinds/book/names.h"
#include "kinds/book/page/display.h"
#include "parts/grid.h"

static const double GAP = 1.1; /* in ems */
/* In sizes of the number's type. */
static const double CAPTION_HEIGHT = 1.45, TO_GRID = 0.45, SPACE = 0.7, SLACK = 0.3;
/* The digits of an answer are easy to read at this share of the text size. */
static const double DIGIT_SHARE = 0.76;

enum { MOST_PER_PAGE = 42 };

static bool is_wanted(const Book *book)
{
    return book->spec->answers.place.value != ANSWERS_NONE;
}

static bool gather(Book *book, BookPart part)
{
    if (book->spec->answers.place.value == ANSWERS_SEPARATE) {
        part.volume = &book->separate_answers;
        part.has_opener = false;
    }
    book_add_part(book, part);
    return true;
}

static bool add_opener(const Book *book, const BookPart *part)
{
    DisplayPage display = {.note = book_words(book, "book.answers_note"),
                           .pattern = &book_place(book, book->place_count - 1)->graded.puzzle,
                           .origin = spec_origin(book->spec, &book->spec->page.size)};
    return display_page_add(book, part, &display);
}

static TextStyle number_style(const Book *book)
{
    TextStyle style = theme_heading(book->theme, 0.9);
    style.font = FONT_TEXT;
    return style;
}

/* The number and the puzzle's page. At the right, that would stand nearer the next answer's number
 * than its own. A `width` of 0 is as much as they need. */
static const Frame *caption_line(const Book *book, const char *name, int page, double width)
{
    TextStyle style = number_style(book);
    double space = SPACE * style.size;
    const Frame *number = frame_label(book->layout, style, name);
    const Frame *reference = frame_text(
        book->layout, book->style.aside, book_page_reference(book, "book.puzzle_page", page),
        (TextFit){width > 0 ? width - number->width - space : 0, .unwrapped = true});
    return frame_row((Stack){.align = ALIGN_BASELINE},
                     FRAMES(number, frame_space(book->layout, space), frame_trim(reference)));
}

static Caption compose_caption(const Book *book, const CaptionForm *form, int index, double width)
{
    const Frame *line = frame_pad(
        caption_line(book, book_place_name(book, index), book->puzzle_pages[index], width),
        (Padding){.bottom = TO_GRID * number_style(book).size});
    line = frame_align(line, (Size){width, form->above}, ALIGN_LEFT, ALIGN_BOTTOM);
    bool is_at_back = book->spec->answers.place.value == ANSWERS_BACK;
    return (Caption){.above = is_at_back ? book_link(book, line, book->puzzle_pages[index]) : line};
}

static bool paginate(const Book *book, const BookPart *part)
{
    double unit = number_style(book).size, least_cell = grid_least_cell(book->theme, false);
    const Frame *widest =
        caption_line(book, book->widest_name, book->puzzle_pages[book->place_count - 1], 0);
    CaptionForm form = {.above = CAPTION_HEIGHT * unit, .width = widest->width + SLACK * unit};
    GridSeries series = {.end = book->place_count,
                         .pages = book->answer_pages,
                         .grid = answer_frame,
                         .captions = {{form}, 1, compose_caption},
                         .gap = GAP,
                         .is_list = true,
                         .per_page = &book->spec->answers.per_page,
                         .most_per_page = MOST_PER_PAGE,
                         .least_cell = least_cell,
                         .good_cell = fmax(least_cell * 1.05, book->em * DIGIT_SHARE / DIGIT_SCALE),
                         .noun = "answer",
                         .per_page_key = "answers.per_page",
                         .section = "answers",
                         .limit = "the smallest type"};
    if (!grids_paginate(book, part, &series))
        return false;
    for (int i = 0; i < book->place_count; i++)
        book_index_page(part, book->answer_pages[i], i);
    return true;
}

const BookPartType answers_part = {
    .is_wanted = is_wanted,
    .title = "book.answers",
    .in_contents = true,
    .has_digits = true,
    .opens_right = true,
    .is_index = true,
    .gather = gather,
    .open = add_opener,
    .paginate = paginate,
};
