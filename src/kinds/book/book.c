/* The order of a book's parts, and the documents that it becomes. */
#include <math.h>

#include "base/limits.h"
#include "base/text.h"
#include "kinds/book/book.h"
#include "parts/figure.h"

/* A grid in a file of its own. */
static const double LONE_CELL = 36, LONE_BORDER = 4;

static void add_section(Book *book, SectionKind kind, const char *key)
{
    Section section = {.kind = kind, .title = book_words(book, key)};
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
        Section section = {
            .kind = SECTION_CHAPTER, .title = run.chapter->title, .run = run, .number = number};
        g_array_append_val(book->sections, section);
    }
}

/* Lists the sections, and gathers what they say: none of it depends on the gutter. */
static bool gather(Book *book)
{
    const Spec *spec = book->spec;
    if (spec->book.introduction) {
        Origin origin = spec_origin(spec, &spec->book.introduction);
        book->introduction = text_load_up_to(spec->book.introduction, LIMIT_SETTINGS_BYTES, origin,
                                             book->planner->report);
        if (!book->introduction)
            return false;
        if (!*g_strstrip(book->introduction))
            return report_error(book->planner->report, origin,
                                "%s is empty; write the introduction in it, or remove this line",
                                spec->book.introduction);
        add_section(book, SECTION_INTRODUCTION, "book.introduction");
    }
    if (spec->book.how_to_play)
        add_section(book, SECTION_HOW_TO_PLAY, "book.how_to_play");
    if (spec->book.how_to_solve && !book_find_lessons(book))
        return false;
    if (book->lessons->len > 0)
        add_section(book, SECTION_HOW_TO_SOLVE, "book.how_to_solve");
    add_chapters(book);
    if (spec->answers.hints)
        add_section(book, SECTION_HINTS, "book.hints");
    if (spec->answers.place == ANSWERS_BACK)
        add_section(book, SECTION_ANSWERS, "book.answers");
    return !spec->answers.hints || book_word_hints(book);
}

static void bookmark(const Book *book, int index, const char *title)
{
    Page *page = g_ptr_array_index(book->document->pages, index);
    if (!book->printer->press)
        page->bookmark = g_strdup(title);
}

static bool section_pages(Book *book, const Section *section, bool opener)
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

/* A year or an ISBN has nowhere else to go, so it brings the page unless that is turned off. */
static bool wants_copyright_page(const Spec *spec)
{
    const BookKeys *keys = &spec->book;
    return spec_is_set(spec, &keys->copyright_page) ? keys->copyright_page
                                                    : keys->isbn || keys->year;
}

static bool front_pages(Book *book)
{
    const BookKeys *keys = &book->spec->book;
    if (keys->title_page) {
        if (!book_title_page(book))
            return false;
        bookmark(book, 0, keys->title);
    }
    if (wants_copyright_page(book->spec) && !book_copyright_page(book))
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
        Section *section = &g_array_index(book->sections, Section, i);
        bool grids = section->kind == SECTION_CHAPTER || section->kind == SECTION_ANSWERS;
        bool opener = grids && book->spec->book.chapter_openers;
        if (opener || (section->kind == SECTION_INTRODUCTION && book->spec->book.chapter_openers))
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
    PrintRules rules = print_rules(spec);
    bool suits = true;
    if (!printer->press && spec->page.margin < printer->margin)
        report_warning(report, spec_origin(spec, &spec->page.margin),
                       "most home printers lose %g in at each edge; widen page.margin to keep it",
                       printer->margin / INCH);
    if (book_accent_is_light(book))
        report_warning(report, spec_origin(spec, &spec->style.accent_colour),
                       "headings and puzzle numbers in so light a colour are hard to read; choose "
                       "a darker style.accent_colour");
    if (spec->book.play_url && !(spec->output.formats & FORMAT_HTML))
        report_warning(report, spec_origin(spec, &spec->book.play_url),
                       "the QR codes open play.html, which this build does not write; add html to "
                       "output.formats, and upload that file");
    if (!printer_has_trim(printer, spec->page.size))
        suits = report_error(
            report, spec_origin(spec, &spec->page.size),
            "%s does not print pages of %.2f x %.2f in; choose a page.size from %gx%gin to "
            "%gx%gin, such as 6x9in",
            printer->name, spec->page.size.width / INCH, spec->page.size.height / INCH,
            printer->least_trim.width / INCH, printer->least_trim.height / INCH,
            printer->largest_trim.width / INCH, printer->largest_trim.height / INCH);
    if (setting_at_least(spec, &spec->style.text_size, rules.min_type) < rules.min_type)
        suits = report_error(report, spec_origin(spec, &spec->style.text_size),
                             "text of %g pt is below the %g pt that %s allows; raise "
                             "style.text_size",
                             spec->style.text_size, rules.min_type,
                             rules.min_type > printer->min_type ? "style.min_type" : printer->name);
    return suits;
}

static bool check_page_count(const Book *book)
{
    const PrinterFigures *printer = book->printer;
    int most = printer_max_pages(printer, book->spec->page.size, book->spec->cover.paper);
    Origin origin = spec_origin(book->spec, &book->spec->output.printer);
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
    unsigned formats = book->spec->output.formats;
    Document *document = plan_add_document(book->planner->plan, formats & FORMAT_PDF ? name : NULL);
    document->page_formats = formats & FORMAT_PNG;
    document->press = document->grey = book->printer->press;
    document->rules = print_rules(book->spec);
    return document;
}

static void name_pages(const Document *document, const char *folder)
{
    for (guint i = 0; document->page_formats && i < document->pages->len; i++) {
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
    document->derived = true;
    for (int i = 0; i < book->entry_count; i++) {
        const Place *entry = book_entry(book, i);
        const Puzzle *puzzle = &entry->graded.puzzle;
        bool pencil = entry->chapter->pencil_marks;
        double cell = fmax(LONE_CELL, ceil(grid_least_cell(planner, pencil)));
        PageSize grid = grid_extent(planner, (GridSize){puzzle->width, puzzle->height}, cell);
        for (int solved = 0; solved <= 1; solved++) {
            Page *page = document_add_page(
                document, (PageSize){grid.width + 2 * LONE_BORDER, grid.height + 2 * LONE_BORDER});
            page->name = g_strdup_printf("grids/%03d%s", i + 1, solved ? "-answer" : "");
            grid_put(planner, page, (Rect){LONE_BORDER, LONE_BORDER, grid.width, grid.height},
                     puzzle, solved, pencil && !solved ? grid_pencil_marks(page, puzzle) : NULL);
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
    if (!paginate(book) || !check_page_count(book))
        return false;
    name_pages(inside, "pages");
    if (spec->answers.place == ANSWERS_SEPARATE && !separate_answers(book))
        return false;

    book_contents_finish(book);
    for (int i = 0; i < book->entry_count; i++) {
        book_put_puzzle(book, i);
        if (spec->answers.place != ANSWERS_NONE)
            book_put_answer(book, i);
    }
    if (inside->page_formats)
        lone_grids(book);
    if (spec->cover.present && !plan_cover(book->planner, inside))
        return false;
    return spec->output.booklet == BOOKLET_NONE || plan_booklet(book->planner, inside);
}

bool plan_book(const Planner *planner)
{
    const Spec *spec = planner->spec;
    const PrinterFigures *printer = printer_figures(spec->output.printer);
    int count = (int)planner->places->list->len;
    Book book = {.planner = planner,
                 .spec = spec,
                 .printer = printer,
                 .em = text_style(planner, FONT_TEXT, 1).size,
                 .margin = setting_at_least(spec, &spec->page.margin, printer->margin),
                 .entry_count = count,
                 .sections = g_array_new(false, true, sizeof(Section)),
                 .puzzles = g_new0(Slot, count),
                 .answers = g_new0(Slot, count),
                 .lessons = g_array_new(false, true, sizeof(Lesson)),
                 .hints = g_ptr_array_new_with_free_func(g_free)};
    g_array_set_clear_func(book.lessons, (GDestroyNotify)lesson_finish);
    bool made = make(&book);
    g_array_unref(book.sections);
    g_array_unref(book.lessons);
    g_ptr_array_unref(book.hints);
    g_free(book.puzzles);
    g_free(book.answers);
    g_free(book.introduction);
    return made;
}
