/* Takes a book from its list of parts to the documents that it becomes. */
#include "kinds/book/booklet.h"
#include "kinds/book/cover/cover.h"
#include "kinds/book/cover/shop.h"
#include "kinds/book/grids/series.h"
#include "kinds/book/names.h"
#include "kinds/book/page/background.h"
#include "kinds/book/page/page.h"
#include "kinds/book/printer/check.h"
#include "kinds/book/printer/upload.h"
#include "parts/grid.h"

/* A grid in a file of its own. */
static const double LONE_CELL = 36, LONE_BORDER = 4;

/* How many of the pages are a guess: in a rehearsal, those of the parts that vary. */
static int guessed_pages(const Book *book)
{
    int pages = 0;
    for (guint i = 0; book->planner->rehearsal && i < book->parts->len; i++)
        pages += book_part(book, i)->type->varies ? book_part(book, i)->page_count : 0;
    return pages;
}

bool book_part_opens_right(const Book *book, guint index)
{
    const BookPartType *type = book_part(book, index)->type;
    bool ends_front =
        index > 0 && book_part(book, index - 1)->type->is_front_leaf && !type->is_front_leaf;
    return book->keys->chapter_openers && !book->printer->is_screen &&
           (book_part(book, index)->opens_right || ends_front);
}

static bool paginate(Book *book)
{
    bool fits = true;
    for (guint i = 0; i < book->parts->len; i++) {
        if (progress_is_cancelled(&book->planner->progress))
            return false;
        BookPart *part = book->parts->pdata[i];
        if (book_part_opens_right(book, i))
            volume_turn_to_right(part->volume);
        part->page = part->volume->page_count;
        /* Going on after a refusal shows the user every chapter that needs a change. */
        fits &=
            (!part->has_opener || part->type->open(book, part)) && part->type->paginate(book, part);
        part->page_count = part->volume->page_count - part->page;
    }
    if (book->printer->last_page_blank)
        volume_add_blank(&book->inside);
    if (book->printer->press) {
        volume_turn_to_right(&book->inside);
        volume_turn_to_right(&book->separate_answers);
    }
    return fits;
}

/* The gutter only ever widens, so this ends within the printer's few steps. */
static bool paginate_to_gutter(Book *book)
{
    double gutter = printer_gutter(book->printer, 0);
    do {
        if (!book_start_pages(book, gutter) || !paginate(book))
            return false;
        gutter = printer_gutter(book->printer, book->inside.page_count - guessed_pages(book));
    } while (gutter > book->gutter);
    grids_hold_back_easier(book);
    return true;
}

static Document *add_document(const Book *book, const char *name)
{
    Plan *plan = book->planner->plan;
    Document *document = planner_add_document(
        book->planner, plan->wanted & USE_DOCUMENT ? name : NULL, book->printer->press);
    document->page_use = plan->wanted & USE_PICTURE;
    return document;
}

/* NULL if the job was cancelled. */
static Document *add_volume(const Book *book, const Volume *volume)
{
    Document *document = add_document(book, volume->name);
    document->title = volume->picture_folder;
    document->facing = !book->printer->is_screen;
    if (!book->planner->rehearsal && !book->printer->is_screen)
        document->advice = grids_advice(book, volume);
    if (!volume_compose(book, volume, document))
        return NULL;
    book_add_background(book, document);
    for (guint i = 0; book->keys->crop_marks && i < document->pages->len; i++)
        page_add_crop_marks(document->pages->pdata[i]);
    for (guint i = 0; document->page_use && i < document->pages->len; i++) {
        Page *page = document->pages->pdata[i];
        page->name = g_strdup_printf("%s/%03u", volume->picture_folder, i + 1);
    }
    return document;
}

static void add_lone_grids(const Book *book)
{
    Document *document = add_document(book, NULL);
    document->title = "grids";
    document->page_use = USE_GRID;
    document->repeats = true;
    for (int i = 0; i < book->place_count; i++) {
        LAYOUT_SCOPE(book->layout);
        const Place *place = book_place(book, i);
        double least = grid_least_cell(book->theme, place->chapter->pencil_marks);
        for (int solved = 0; solved <= 1; solved++) {
            const Frame *grid = (solved ? answer_frame : puzzle_frame)(
                book->planner, place, fmax(LONE_CELL, ceil(least)));
            grid = frame_pad(grid, PADDING_ALL(LONE_BORDER));
            Page *page = document_add_page(document, frame_size(grid));
            page->name = g_strdup_printf("grids/%03d%s", i + 1, solved ? "-answer" : "");
            page_put(page, grid, page->safe);
        }
    }
}

static bool add_cover(const Book *book, const Document *inside)
{
    const Page *cover = book->keys->cover_page.value ? inside->pages->pdata[0] : NULL;
    if (!book->printer->is_screen) {
        cover = plan_cover(book->planner, book->inside.page_count);
        if (!cover)
            return false;
    }
    if (cover && book->keys->cover.shop_images && !book->planner->rehearsal) {
        plan_front_picture(book->planner, cover);
        plan_preview(book, inside);
    }
    return true;
}

static bool add_documents(const Book *book)
{
    Document *inside = add_volume(book, &book->inside);
    const Volume *answers = &book->separate_answers;
    if (!inside || (answers->page_count > 0 && !add_volume(book, answers)))
        return false;
    inside->upload = printer_upload_form(book);
    inside->rules.max_blank_run = book->printer->max_blank_pages;
    inside->rules.blank_setting = "book.chapter_openers";
    if (book->planner->plan->wanted & USE_GRID)
        add_lone_grids(book);
    if (book->keys->has_cover && !add_cover(book, inside))
        return false;
    if (book->keys->booklet.value != BOOKLET_NONE)
        plan_booklet(book->planner, inside);
    return true;
}

bool plan_book(const Planner *planner)
{
    LAYOUT_SCOPE(planner->layout);
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    guint count = planner->places->list->len;
    Book book = {.planner = planner,
                 .spec = planner->spec,
                 .keys = book_keys(planner->spec),
                 .printer = &book_keys(planner->spec)->figures,
                 .layout = planner->layout,
                 .theme = planner->theme,
                 .style = book_style_resolve(planner),
                 .em = planner->theme->em,
                 .place_count = (int)count,
                 .parts = parts,
                 .inside = {.name = "book.pdf", .picture_folder = "pages"},
                 .separate_answers = {.name = "answers.pdf", .picture_folder = "answer-pages"},
                 .puzzle_pages = layout_alloc(planner->layout, count * sizeof(int)),
                 .hint_pages = layout_alloc(planner->layout, count * sizeof(int)),
                 .answer_pages = layout_alloc(planner->layout, count * sizeof(int))};
    book.widest_name = widest_name(&book, book_place_name);
    book.widest_full_name = widest_name(&book, book_place_full_name);
    return printer_check_type(&book) && book_gather(&book) && paginate_to_gutter(&book) &&
           printer_check_pages(&book, guessed_pages(&book)) && add_documents(&book);
}
