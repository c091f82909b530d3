/* The chapters of puzzles. */
#include "engine/puzzle/bits.h"
#include "kinds/book/caption.h"
#include "kinds/book/manuscript/load.h"
#include "kinds/book/months.h"
#include "kinds/book/page/display.h"
#include "language/sentence.h"
#include "parts/grid.h"
#include "parts/marks.h"

static const double GAP = 1.8; /* in ems */
/* Cells that must hold pencil marks are so much larger than the design asks. */
static const double PENCIL_ROOM = 4.0 / 3;

typedef struct {
    const Chapter *chapter;
    int number;              /* from 1 */
    int first, end;          /* places */
    const Manuscript *words; /* or NULL */
    const char *picture;     /* or NULL */
} BookChapter;

static const char *range_text(const Book *book, const BookChapter *own)
{
    if (book->spec->calendar.is_on)
        return book_day_range(book, own->first, own->end);
    const char *first = book_place(book, own->first)->id,
               *last = book_place(book, own->end - 1)->id;
    if (own->first + 1 == own->end)
        return planner_phrase(book->planner, "book.one_puzzle", "number", first);
    return planner_phrase(book->planner, "book.puzzle_range", "first", first, "last", last);
}

/* What a level asks of the reader; or the names of several, which have a bit each. */
static const char *levels_note(const Book *book, unsigned levels)
{
    if (!but_lowest(levels))
        return book_words(book,
                          layout_printf(book->layout, "book.about_%s", level_name(lowest(levels))));
    GString *names = g_string_new(NULL);
    for (; levels; levels = but_lowest(levels))
        g_string_append_printf(names, "%s%s", names->len ? " · " : "",
                               sentence_level_name(book->spec->language, lowest(levels)));
    return planner_keep(book->planner, g_string_free(names, FALSE));
}

/* None if the puzzles differ. */
static Rating shared_rating(const Book *book, int first, int end)
{
    Rating shared = place_rating(book_place(book, first));
    for (int i = first + 1; i < end; i++) {
        Rating rating = place_rating(book_place(book, i));
        if (rating.filled != shared.filled || rating.total != shared.total)
            return (Rating){0};
    }
    return shared;
}

static bool gather(Book *book, BookPart part)
{
    BookChapter own = {0};
    for (; own.first < book->place_count; own.first = own.end) {
        /* A chapter that spans several months opens only the first. */
        bool goes_on = own.number > 0 && own.chapter == book_place(book, own.first)->chapter;
        own.chapter = book_place(book, own.first)->chapter;
        own.number++;
        unsigned levels = 0;
        unsigned day = book_place(book, own.first)->day;
        own.end = day ? book_month_end(book, own.first)
                      : (int)places_chapter_end(book->planner->places, (guint)own.first);
        for (int i = own.first; i < own.end; i++)
            levels |= 1u << book_place(book, i)->graded.grade.level;
        part.first = own.first;
        part.end = own.end;
        part.marks = shared_rating(book, own.first, own.end);
        part.title = day ? book_month_title(book, day) : own.chapter->heading;
        part.section = day ? NULL : own.chapter->section;
        part.range =
            day && book_month_is_whole(book, own.first, own.end) ? NULL : range_text(book, &own);
        part.note = levels_note(book, levels);
        bool has_text = own.chapter->text && !goes_on;
        own.words = has_text
                        ? manuscript_of_text(book, &own.chapter->text, (guint)(own.end - own.first))
                        : NULL;
        if (has_text && !own.words)
            return false;
        own.picture = goes_on ? NULL : own.chapter->image;
        part.has_opener = book->keys->chapter_openers || has_text || own.picture;
        part.data = layout_copy(book->layout, &own, sizeof own);
        book_add_part(book, part);
    }
    if (book->spec->calendar.is_on)
        book_check_openings(book);
    return true;
}

static bool add_opener(const Book *book, const BookPart *part)
{
    const BookChapter *own = part->data;
    const char *number = layout_printf(book->layout, "%d", own->number);
    unsigned day = book_place(book, own->first)->day;
    DisplayPage display = {
        .label = day ? book_month_label(book, day)
                     : planner_phrase(book->planner, "book.chapter", "number", number),
        .subtitle = range_text(book, own),
        .note = part->note,
        .words = own->words,
        .picture = own->picture,
        .pattern = &book_place(book, own->end - 1)->graded.puzzle,
        .origin = own->chapter->origin};
    return display_page_add(book, part, &display);
}

static bool paginate(const Book *book, const BookPart *part)
{
    const BookChapter *own = part->data;
    const Chapter *chapter = own->chapter;
    const PageKeys *page = &book->spec->page;
    bool pencil_marks = false;
    for (int i = own->first; i < own->end; i++)
        pencil_marks |= book_place(book, i)->chapter->pencil_marks;
    double for_type = grid_least_cell(book->theme, pencil_marks);
    const char *type_limit =
        pencil_marks ? "the smallest type for pencil_marks" : "the smallest type";
    const BookDesignKeys *design = &book->keys->design;
    double least_cell = fmax(page->min_cell, for_type);
    GridSeries series = {.first = own->first,
                         .end = own->end,
                         .pages = book->puzzle_pages,
                         .grid = puzzle_frame,
                         .captions = puzzle_captions(book, own->first, own->end),
                         .gap = GAP,
                         .named = book->keys->hints,
                         .per_page = chapter->per_page ? &chapter->per_page : &page->per_page,
                         .most_per_page = design->most_per_page,
                         .least_cell = least_cell,
                         .good_cell = fmax(least_cell, design->cell.value),
                         .pencil_cell = PENCIL_ROOM * design->cell.value,
                         .noun = "puzzle",
                         .per_page_key = "per_page",
                         .section = book_place(book, own->first)->day ? "page" : chapter->section,
                         .limit = for_type > page->min_cell ? type_limit : "page.min_cell"};
    return grids_paginate(book, part, &series);
}

const BookPartType chapter_part = {
    .in_contents = true,
    .has_digits = true,
    .opens_right = true,
    .gather = gather,
    .open = add_opener,
    .paginate = paginate,
};
