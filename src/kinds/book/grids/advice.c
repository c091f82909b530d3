/* Pages are paid for, so a book says which per_page would save many. */
#include <string.h>

#include "kinds/book/grids/page.h"

static const double WORTH_SAYING = 0.1; /* of the volume's pages */
static const double LARGE_ENOUGH = 0.9; /* of the cell that suits a puzzle */

/* The series that take their per_page from one section, which are neighbours. */
typedef struct {
    int first, end;
    int per_page; /* a better one, or 0 */
    double cell;  /* the smallest that it gives */
} Saving;

static const PagedSeries *paged_at(const Volume *volume, int index)
{
    return volume->series->pdata[index];
}

static int pages_at(const GridSeries *series, int per_page)
{
    return (series->end - series->first + per_page - 1) / per_page;
}

/* 0 if any is too small. */
static double smallest_cell(const Book *book, const GridSeries *series, int per_page)
{
    LAYOUT_SCOPE(book->layout);
    GridPages all = even_pages(book, series, per_page, NULL);
    if (!even_fits(&all))
        return 0;
    double smallest = INFINITY;
    for (int i = series->first; i < series->end; i++) {
        double cell = all.cells[i - series->first];
        if (cell < LARGE_ENOUGH * suited_cell(book, series, i))
            return 0;
        smallest = fmin(smallest, cell);
    }
    return smallest;
}

static Saving best_saving(const Book *book, const Volume *volume, int first)
{
    const GridSeries *leader = paged_at(volume, first)->series;
    Saving best = {.first = first, .end = first};
    int fewest = 0;
    while (best.end < (int)volume->series->len &&
           strcmp(paged_at(volume, best.end)->series->section, leader->section) == 0)
        fewest += paged_at(volume, best.end++)->page_count;
    for (int per_page = 2; per_page <= leader->most_per_page; per_page++) {
        int pages = 0;
        for (int i = first; i < best.end; i++)
            pages += pages_at(paged_at(volume, i)->series, per_page);
        if (pages >= fewest)
            continue;
        double cell = INFINITY;
        for (int i = first; i < best.end && cell > 0; i++)
            cell = fmin(cell, smallest_cell(book, paged_at(volume, i)->series, per_page));
        /* More on a page never makes cells larger. */
        if (cell == 0)
            break;
        best = (Saving){first, best.end, per_page, cell};
        fewest = pages;
    }
    return best;
}

/* With the blank pages that it would then have. `saved` has a number for each series. */
static int page_count_after(const Book *book, const Volume *volume, const int *saved)
{
    int pages = 0, next = 0;
    for (guint i = 0; i < book->parts->len; i++) {
        const BookPart *part = book_part(book, i);
        if (part->volume != volume)
            continue;
        pages += (book_part_opens_right(book, i) ? pages % 2 : 0) + part->page_count;
        if (next < (int)volume->series->len && paged_at(volume, next)->part == part)
            pages -= saved[next++];
    }
    return pages + (book->printer->press ? pages % 2 : 0);
}

/* A folded sheet has four pages. */
static int paid_for(const Book *book, int pages)
{
    return book->keys->booklet.value == BOOKLET_NONE ? pages : (pages + 3) / 4 * 4;
}

/* In millimetres, rounded down. */
static double whole_tenths(double length)
{
    return floor(length / MM * 10) / 10;
}

/* An edition has keys of its own, which overrule the chapters'. */
static void describe_for_edition(GString *text, const Volume *volume, const Saving *saving,
                                 const char *edition)
{
    g_string_append_printf(text, "\n%s.per_page = %d under [edition %s] (cells from %.1f mm)",
                           paged_at(volume, saving->first)->series->section, saving->per_page,
                           edition, whole_tenths(saving->cell));
}

/* One line for the savings with the same per_page as that at `first`, which are then spent. */
static void describe(GString *text, const Volume *volume, GArray *savings, guint first)
{
    Saving shared = g_array_index(savings, Saving, first);
    g_string_append_printf(text, "\nper_page = %d under", shared.per_page);
    for (guint i = first; i < savings->len; i++) {
        Saving *saving = &g_array_index(savings, Saving, i);
        if (saving->per_page != shared.per_page)
            continue;
        g_string_append_printf(text, "%s [%s]", i > first ? "," : "",
                               paged_at(volume, saving->first)->series->section);
        shared.cell = fmin(shared.cell, saving->cell);
        saving->per_page = 0;
    }
    g_string_append_printf(text, " (cells from %.1f mm)", whole_tenths(shared.cell));
}

char *grids_advice(const Book *book, const Volume *volume)
{
    g_autoptr(GArray) savings = g_array_new(false, false, sizeof(Saving));
    int *saved = layout_alloc(book->layout, volume->series->len * sizeof *saved);
    for (int first = 0; first < (int)volume->series->len;) {
        Saving saving = best_saving(book, volume, first);
        for (; first < saving.end; first++) {
            const PagedSeries *paged = paged_at(volume, first);
            if (saving.per_page)
                saved[first] = paged->page_count - pages_at(paged->series, saving.per_page);
        }
        g_array_append_val(savings, saving);
    }
    int pages = page_count_after(book, volume, saved), paid = paid_for(book, volume->page_count);
    bool can_be_bound = volume != &book->inside ||
                        pages >= printer_pages(book->printer, book->spec->page.size)->min;
    if (paid - paid_for(book, pages) < fmax(WORTH_SAYING * paid, 2) || !can_be_bound)
        return NULL;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "It would have %d pages, with cells still large enough, if you put",
                    pages);
    for (guint i = 0; i < savings->len; i++) {
        const Saving *saving = &g_array_index(savings, Saving, i);
        if (saving->per_page && book->spec->edition.name)
            describe_for_edition(text, volume, saving, book->spec->edition.name);
        else if (saving->per_page)
            describe(text, volume, savings, i);
    }
    return g_string_free(text, FALSE);
}
