/* The order of a book's parts, and the documents that it becomes. */
#include <math.h>

#include "base/limits.h"
#include "base/text.h"
#include "kinds/book/book.h"
#include "kinds/book/cover/cover.h"

/* A grid in a file of its own. */
static const double LONE_CELL = 36, LONE_BORDER = 4;

static void add_section(Book *book, SectionKind kind, const char *key)
{
    BookPart section = {.kind = kind, .title = book_words(book, key)};
    g_array_append_val(book->sections, section);
}

static void add_chapters(Book *book)
{
    for (int first = 0, number = 1; first < book->entry_count; number++) {
        const Place *entry = book_entry(book, first);
        Run run = {entry->chapter, first, 0, entry->graded.grade.level};
        for (; first < book->entry_count && book_entry(book, first)->chapter == run.chapter;
             first++, run.count++)
            if (book_entry(book, first)->graded.grade.level != run.level)
                run.level = NO_LEVEL;
        BookPart section = {
            .kind = SECTION_CHAPTER, .title = run.chapter->heading, .run = run, .number = number};
        g_array_append_val(book->sections, section);
    }
}

/* Lists the sections, and gathers what they say: none of it depends on the gutter. */
static bool gather(Book *book)
{
    const Spec *spec = book->spec;
    if (book_keys(spec)->introduction) {
        Origin origin = spec_origin(spec, &book_keys(spec)->introduction);
        book->introduction = text_load(spec->files, book_keys(spec)->introduction,
                                       LIMIT_SETTINGS_BYTES, origin, book->planner->report);
        if (!book->introduction)
            return false;
        if (!*g_strstrip(book->introduction))
            return report_error(book->planner->report, origin,
                                "%s is empty; write the introduction in it, or remove this line",
                                book_keys(spec)->introduction);
        add_section(book, SECTION_INTRODUCTION, "book.introduction");
    }
    if (book_keys(spec)->how_to_play)
        add_section(book, SECTION_HOW_TO_PLAY, "book.how_to_play");
    if (book_keys(spec)->how_to_solve && !book_find_lessons(book))
        return false;
    if (book->lessons->len > 0)
        add_section(book, SECTION_HOW_TO_SOLVE, "book.how_to_solve");
    add_chapters(book);
    if (book_keys(spec)->hints)
        add_section(book, SECTION_HINTS, "book.hints");
    if (spec->answers.place.value == ANSWERS_BACK)
        add_section(book, SECTION_ANSWERS, "book.answers");
    return !book_keys(spec)->hints || book_word_hints(book);
}

static void bookmark(const Book *book, int index, const char *title)
{
    Page *page = g_ptr_array_index(book->document->pages, index);
    if (!book->printer->press)
        page->bookmark = g_strdup(title);
}

static bool section_pages(Book *book, const BookPart *section, bool opener)
{
    if (opener && !book_opener(book, section))
        return false;
    switch (section->kind) {
    case SECTION_INTRODUCTION:
        book_introduction(book);
        break;
    case SECTION_HOW_TO_PLAY:
        return book_how_to_play(book);
    case SECTION_HOW_TO_SOLVE:
        return book_how_to_solve(book);
    case SECTION_CHAPTER:
        return book_place_puzzles(book, &section->run, !opener);
    case SECTION_HINTS:
        book_hints(book);
        break;
    case SECTION_ANSWERS:
        return book_place_answers(book, !opener);
    }
    return true;
}

static bool front_pages(Book *book)
{
    const BookKeys *keys = book_keys(book->spec);
    if (keys->title_page) {
        if (!book_title_page(book))
            return false;
        bookmark(book, 0, book->spec->book.title);
    }
    if (keys->copyright_page.value && !book_copyright_page(book))
        return false;
    if (keys->chapter_openers)
        book_turn_to_right(book);
    if (keys->contents) {
        int first = book_page_count(book);
        book->head = book_words(book, "book.contents");
        book_contents(book);
        bookmark(book, first, book->head);
    }
    return true;
}

static bool all_pages(Book *book)
{
    if (!front_pages(book))
        return false;
    bool fits = true;
    for (guint i = 0; i < book->sections->len; i++) {
        BookPart *section = &g_array_index(book->sections, BookPart, i);
        bool grids = section->kind == SECTION_CHAPTER || section->kind == SECTION_ANSWERS;
        bool opener = grids && book_keys(book->spec)->chapter_openers;
        if (opener ||
            (section->kind == SECTION_INTRODUCTION && book_keys(book->spec)->chapter_openers))
            book_turn_to_right(book);
        section->page = book_page_count(book);
        book->head = section->title;
        /* Going on after a refusal shows the user every chapter that needs a change. */
        fits &= section_pages(book, section, opener);
        if (fits)
            bookmark(book, section->page, section->title);
    }
    if (book->printer->press)
        book_turn_to_right(book);
    return fits;
}

/* The gutter only ever widens, so this ends within the printer's few steps. */
static bool paginate(Book *book)
{
    double gutter = printer_gutter(book->printer, 0);
    do {
        g_ptr_array_set_size(book->document->pages, 0);
        if (!book_set_gutter(book, gutter) || !all_pages(book))
            return false;
        gutter = printer_gutter(book->printer, book_page_count(book));
    } while (gutter > book->gutter);
    return true;
}

static bool check_page(const Book *book)
{
    const Spec *spec = book->spec;
    const PrinterFigures *printer = book->printer;
    Report *report = book->planner->report;
    PrintRules rules = book->planner->theme->rules;
    bool suits = true;
    if (!printer->press && spec->page.margin.value < printer->margin)
        report_warning(report, spec_origin(spec, &spec->page.margin),
                       "most home printers lose %g in at each edge; widen page.margin to keep it",
                       printer->margin / INCH);
    if (!printer_has_trim(printer, spec->page.size))
        suits = report_error(
            report, spec_origin(spec, &spec->page.size),
            "%s does not print pages of %.2f x %.2f in; choose a page.size from %gx%gin to "
            "%gx%gin, such as 6x9in",
            printer->name, spec->page.size.width / INCH, spec->page.size.height / INCH,
            printer->least_trim.width / INCH, printer->least_trim.height / INCH,
            printer->largest_trim.width / INCH, printer->largest_trim.height / INCH);
    if (auto_at_least(spec->style.text_size, rules.min_type) < rules.min_type)
        suits = report_error(report, spec_origin(spec, &spec->style.text_size),
                             "text of %g pt is below the %g pt that %s allows; raise "
                             "style.text_size",
                             spec->style.text_size.value, rules.min_type,
                             rules.min_type > printer->min_type ? "style.min_type" : printer->name);
    return suits;
}

static bool check_page_count(const Book *book)
{
    const PrinterFigures *printer = book->printer;
    int most =
        printer_max_pages(printer, book->spec->page.size, book_keys(book->spec)->cover.paper);
    Origin origin = spec_origin(book->spec, &book_keys(book->spec)->printer);
    int pages = book_page_count(book);
    if (pages < printer->min_pages)
        return report_error(book->planner->report, origin,
                            "the book has %d pages, and %s needs at least %d; raise a chapter's "
                            "count, or lower per_page",
                            pages, printer->name, printer->min_pages);
    if (most && pages > most)
        return report_error(book->planner->report, origin,
                            "the book has %d pages, and %s binds at most %d of this size and "
                            "paper; lower a chapter's count, or raise per_page",
                            pages, printer->name, most);
    return true;
}

static Document *add_document(const Book *book, const char *name)
{
    unsigned formats = book->planner->plan->wanted;
    Document *document =
        plan_add_document(book->planner->plan, formats & USE_DOCUMENT ? name : NULL);
    document->page_use = formats & USE_PICTURE;
    document->press = document->grey = book->printer->press;
    document->rules = book->planner->theme->rules;
    return document;
}

static void name_pages(const Document *document, const char *folder)
{
    for (guint i = 0; document->page_use && i < document->pages->len; i++) {
        Page *page = g_ptr_array_index(document->pages, i);
        page->name = g_strdup_printf("%s/%03u", folder, i + 1);
    }
}

static bool separate_answers(Book *book)
{
    book->document = add_document(book, "answers.pdf");
    book->head = book_words(book, "book.answers");
    if (!book_place_answers(book, true))
        return false;
    if (book->printer->press)
        book_turn_to_right(book);
    bookmark(book, 0, book->head);
    name_pages(book->document, "answer-pages");
    return true;
}

static void lone_grids(const Book *book)
{
    const Planner *planner = book->planner;
    Document *document = add_document(book, NULL);
    document->repeats = true;
    for (int i = 0; i < book->entry_count; i++) {
        const Place *entry = book_entry(book, i);
        const Puzzle *puzzle = &entry->graded.puzzle;
        bool pencil = entry->chapter->pencil_marks;
        double cell = fmax(LONE_CELL, ceil(grid_least_cell(planner->theme, pencil)));
        Size grid = grid_extent(planner->theme, (GridSize){puzzle->width, puzzle->height}, cell);
        for (int solved = 0; solved <= 1; solved++) {
            Page *page = document_add_page(
                document, (Size){grid.width + 2 * LONE_BORDER, grid.height + 2 * LONE_BORDER});
            page->name = g_strdup_printf("grids/%03d%s", i + 1, solved ? "-answer" : "");
            grid_put(planner, page, (Rect){LONE_BORDER, LONE_BORDER, grid.width, grid.height},
                     entry, solved);
        }
    }
}

static bool make(Book *book)
{
    const Spec *spec = book->spec;
    if (!check_page(book) || !gather(book))
        return false;
    Document *inside = book->document = add_document(book, "book.pdf");
    inside->rules.max_blank_run = book->printer->max_blank_run;
    inside->rules.blank_setting = "book.chapter_openers";
    if (!paginate(book) || !check_page_count(book))
        return false;
    name_pages(inside, "pages");
    if (spec->answers.place.value == ANSWERS_SEPARATE && !separate_answers(book))
        return false;

    book_contents_finish(book);
    for (int i = 0; i < book->entry_count; i++) {
        book_put_puzzle(book, i);
        if (spec->answers.place.value != ANSWERS_NONE)
            book_put_answer(book, i);
    }
    if (inside->page_use)
        lone_grids(book);
    if (book_keys(spec)->has_cover && !plan_cover(book->planner, (int)inside->pages->len))
        return false;
    return book_keys(spec)->booklet == BOOKLET_NONE || plan_booklet(book->planner, inside);
}

bool plan_book(const Planner *planner)
{
    const Spec *spec = planner->spec;
    const PrinterFigures *printer = printer_figures(book_keys(spec)->printer);
    int count = (int)planner->places->list->len;
    Book book = {.planner = planner,
                 .spec = spec,
                 .printer = printer,
                 .em = theme_text(planner->theme, FONT_TEXT, 1).size,
                 .margin = spec->page.margin.value,
                 .entry_count = count,
                 .sections = g_array_new(false, true, sizeof(BookPart)),
                 .puzzles = g_new0(Slot, count),
                 .answers = g_new0(Slot, count),
                 .lessons = g_array_new(false, true, sizeof(Lesson)),
                 .hints = g_ptr_array_new_with_free_func(g_free)};
    bool made = make(&book);
    g_array_unref(book.sections);
    g_array_unref(book.lessons);
    g_ptr_array_unref(book.hints);
    g_free(book.puzzles);
    g_free(book.answers);
    g_free(book.introduction);
    return made;
}
