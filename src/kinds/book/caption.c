/* A grid in its slot, with its number, level, page reference and QR code. */
#include <math.h>

#include "kinds/book/book.h"
#include "language/sentence.h"

/* In sizes of the number's type. */
static const double TITLE_HEIGHT = 1.45, ROW_HEIGHT = 1.15, TO_GRID = 0.35, SPACE = 0.45;
static const double MARK_HEIGHT = 0.6;
/* In sizes of an answer's caption. */
static const double ANSWER_HEIGHT = 1.45, ANSWER_TO_GRID = 0.45, ANSWER_SPACE = 0.7;

static const double COMPACT = 0.75;
static const double BAND_DARKNESS = 0.12;

/* Page references are given room before the pages are counted. */
enum { WIDEST_PAGE_INDEX = 887 };

typedef struct {
    TextStyle number, level, reference;
    double unit, space, mark;
    double padding; /* inside a band */
} CaptionType;

static CaptionType caption_type(const Book *book, bool compact)
{
    double least = book->planner->theme->rules.min_type;
    CaptionStyle style = book_keys(book->spec)->design.captions;
    CaptionType type = {.number = book_type(book, TYPE_SUBHEADING),
                        .level = book_type(book, TYPE_LABEL),
                        .reference = book_type(book, TYPE_ASIDE)};
    type.number.size *= style == CAPTIONS_PLAIN ? 1 : 0.9;
    type.number.leading = 0;
    TextStyle *styles[] = {&type.number, &type.level, &type.reference};
    for (size_t i = 0; i < G_N_ELEMENTS(styles); i++)
        styles[i]->size = fmax(styles[i]->size * (compact ? COMPACT : 1), least);
    type.unit = type.number.size;
    type.space = SPACE * type.unit;
    type.mark = MARK_HEIGHT * type.unit;
    type.padding = style == CAPTIONS_BAND ? type.space : 0;
    return type;
}

static double width_of(const Book *book, const TextStyle *style, const char *text)
{
    return text ? text_measure(book->planner, style, text, 0).width : 0;
}

static double number_width(const Book *book, const CaptionType *type, double digits)
{
    if (book_keys(book->spec)->design.captions != CAPTIONS_BADGE)
        return digits;
    return fmax(digits + 1.4 * type->space, TITLE_HEIGHT * type->unit);
}

/* Both return text for the caller to free. The reference is NULL if there is nothing to point at.
 */
static char *level_label(const Book *book, Level level)
{
    return book_label(book, sentence_level_name(book->spec->language, level));
}

static char *answer_reference(const Book *book, int page)
{
    AnswerPlace place = book->spec->answers.place.value;
    if (place == ANSWERS_NONE || !book_keys(book->spec)->page_numbers)
        return NULL;
    return book_page_reference(
        book, place == ANSWERS_BACK ? "book.answer_page" : "book.separate_answer_page", page);
}

/* The width of the number and the level's name together, at their widest in the whole book. */
static double widest_title(const Book *book, const CaptionType *type)
{
    unsigned levels = 0;
    for (int i = 0; i < book->entry_count; i++)
        levels |= 1u << book_entry(book, i)->graded.grade.level;
    double widest = 0;
    for (Level level = LEVEL_EASY; level <= LEVEL_BEYOND; level++) {
        g_autofree char *label = levels & 1u << level ? level_label(book, level) : NULL;
        widest = fmax(widest, width_of(book, &type->level, label));
    }
    const char *id = book_entry(book, book->entry_count - 1)->id;
    return number_width(book, type, width_of(book, &type->number, id)) + type->space + widest +
           2 * type->padding;
}

/* Rows after the first stand below the grid, or above it where a QR code makes room for them. */
static CaptionForm measured(const Book *book, CaptionForm form)
{
    CaptionType type = caption_type(book, form.compact);
    g_autofree char *reference = answer_reference(book, WIDEST_PAGE_INDEX);
    double widths[] = {widest_title(book, &type), -type.space, -type.space};
    widths[form.marks_row] += type.space + level_marks_width(type.mark);
    if (reference)
        widths[form.reference_row] += 2 * type.space + width_of(book, &type.reference, reference);
    form.width = fmax(widths[0], fmax(widths[1], widths[2]));
    form.above = (TITLE_HEIGHT + TO_GRID) * type.unit;
    form.below = (reference ? form.reference_row : form.marks_row) * ROW_HEIGHT * type.unit;

    double code = play_code_size(book->planner, book_entry(book, book->entry_count - 1));
    if (code > 0) {
        form.width += code - PLAY_CODE_QUIET;
        form.above = fmax(form.above + form.below, code);
        form.below = 0;
    }
    return form;
}

CaptionForms book_puzzle_captions(const Book *book)
{
    static const CaptionForm forms[] = {
        {.marks_row = 0, .reference_row = 0},
        {.marks_row = 0, .reference_row = 1},
        {.marks_row = 1, .reference_row = 1},
        {.marks_row = 0, .reference_row = 1, .compact = true},
        {.marks_row = 1, .reference_row = 1, .compact = true},
        {.marks_row = 1, .reference_row = 2, .compact = true},
    };
    G_STATIC_ASSERT(G_N_ELEMENTS(forms) <= CAPTION_MAX_FORMS);
    CaptionForms result = {0};
    for (size_t i = book->spec->book.play_url ? 1 : 0; i < G_N_ELEMENTS(forms); i++)
        result.forms[result.count++] = measured(book, forms[i]);
    return result;
}

/* Sets a line with its capitals centred on the height of `row`, and returns the frame of it. */
static Rect centred_put(const Book *book, Page *page, Rect row, const TextStyle *style,
                        const char *text)
{
    TextExtent extent = text_measure(book->planner, style, text, 0);
    double share = style->align == ALIGN_RIGHT ? 1 : style->align == ALIGN_CENTRE ? 0.5 : 0;
    double top = row.y + (row.height + extent.cap_height) / 2 - extent.baseline;
    page_add_text(page, (Rect){row.x, top, row.width, extent.height}, style, text);
    return (Rect){row.x + (row.width - extent.width) * share, row.y, extent.width, row.height};
}

static Rect right_of(Rect row, double x)
{
    return (Rect){x, row.y, row.x + row.width - x, row.height};
}

/* Sets the number and the level's name, and returns what is left of the row. */
static Rect title_put(const Book *book, Page *page, Rect row, const CaptionType *type,
                      const Place *entry)
{
    CaptionStyle style = book_keys(book->spec)->design.captions;
    if (style == CAPTIONS_BAND)
        page_add_fill(page, row, theme_tint(book->planner->theme, BAND_DARKNESS));
    row.x += type->padding;
    row.width -= 2 * type->padding;
    Rect number = row;
    TextStyle digits = type->number;
    if (style == CAPTIONS_BADGE) {
        number.width = number_width(book, type, width_of(book, &digits, entry->id));
        page_add_shape(page, number,
                       &(ShapeBox){.kind = SHAPE_RECT,
                                   .radius = type->unit / 5,
                                   .filled = true,
                                   .fill = digits.colour});
        digits.colour = book_on_accent(book);
        digits.align = ALIGN_CENTRE;
        centred_put(book, page, number, &digits, entry->id);
    } else {
        number = centred_put(book, page, row, &digits, entry->id);
    }
    row = right_of(row, number.x + number.width + type->space);
    g_autofree char *label = level_label(book, entry->graded.grade.level);
    Rect level = centred_put(book, page, row, &type->level, label);
    return right_of(row, level.x + level.width + type->space);
}

/* The width of a caption, which overhangs a narrower grid evenly. */
static Rect caption_span(const Slot *slot, Rect grid)
{
    double width = fmax(grid.width, slot->caption.width);
    return (Rect){grid.x + (grid.width - width) / 2, grid.y, width, grid.height};
}

void book_put_puzzle(const Book *book, int index)
{
    const Place *entry = book_entry(book, index);
    const Slot *slot = &book->puzzles[index];
    const CaptionForm *form = &slot->caption;
    Page *page = slot->page;
    Rect span = caption_span(slot, grid_put(book->planner, page, slot->room, entry, false));

    CaptionType type = caption_type(book, form->compact);
    g_autofree char *reference = answer_reference(book, book->answers[index].index);
    double title = TITLE_HEIGHT * type.unit, step = ROW_HEIGHT * type.unit;
    double top = span.y - title - TO_GRID * type.unit, second = span.y + span.height + step / 8;
    double code = play_code_size(book->planner, entry);
    if (code > 0) {
        span.width -= code - PLAY_CODE_QUIET;
        play_code_put(book->planner, page, (Point){span.x + span.width, span.y - code}, entry);
        top -= (reference ? form->reference_row : form->marks_row) * step;
        second = top + title + step / 8;
    }
    Rect rows[] = {title_put(book, page, (Rect){span.x, top, span.width, title}, &type, entry),
                   {span.x, second, span.width, step * 7 / 8},
                   {span.x, second + step, span.width, step * 7 / 8}};

    Rect row = rows[form->marks_row];
    bool shared = reference && form->marks_row == form->reference_row;
    bool flush_right = form->marks_row == 0 && !shared && code == 0;
    Point at = {row.x + (flush_right ? row.width - level_marks_width(type.mark) : 0),
                row.y + (row.height - type.mark) / 2};
    level_marks_put(book->planner, page, at, type.mark, entry->graded.grade.level);
    if (!reference)
        return;
    type.reference.align = code > 0 && !shared ? ALIGN_LEFT : ALIGN_RIGHT;
    Rect words = centred_put(book, page, rows[form->reference_row], &type.reference, reference);
    if (book->spec->answers.place.value == ANSWERS_BACK)
        book_link(book, page, words, book->answers[index].index);
}

static TextStyle answer_number_style(const Book *book)
{
    TextStyle style = theme_text(book->planner->theme, FONT_TEXT, 0.9);
    style.bold = true;
    style.colour = book->spec->style.accent_colour;
    return style;
}

/* NULL without page numbers. The caller frees it. */
static char *puzzle_reference(const Book *book, int page)
{
    return book_keys(book->spec)->page_numbers ? book_page_reference(book, "book.puzzle_page", page)
                                               : NULL;
}

CaptionForms book_answer_captions(const Book *book)
{
    TextStyle number = answer_number_style(book), aside = book_type(book, TYPE_ASIDE);
    int last = book->entry_count - 1;
    g_autofree char *reference = puzzle_reference(book, book->puzzles[last].index);
    double width = width_of(book, &number, book_entry(book, last)->id) + number.size +
                   width_of(book, &aside, reference);
    return (CaptionForms){{{.above = ANSWER_HEIGHT * number.size, .width = width}}, 1};
}

void book_put_answer(const Book *book, int index)
{
    const Place *entry = book_entry(book, index);
    const Slot *slot = &book->answers[index];
    Rect span = caption_span(slot, grid_put(book->planner, slot->page, slot->room, entry, true));
    TextStyle number = answer_number_style(book), aside = book_type(book, TYPE_ASIDE);
    Point at = {span.x, span.y - ANSWER_TO_GRID * number.size};
    text_put_line(book->planner, slot->page, at, span.width, &number, entry->id);
    /* At the right it would stand nearer the next answer's number than its own. */
    double indent = width_of(book, &number, entry->id) + ANSWER_SPACE * number.size;
    int target = book->puzzles[index].index;
    g_autofree char *reference = puzzle_reference(book, target);
    if (reference)
        text_put_line(book->planner, slot->page, (Point){at.x + indent, at.y}, span.width - indent,
                      &aside, reference);
    if (book->spec->answers.place.value == ANSWERS_BACK)
        book_link(book, slot->page,
                  (Rect){span.x, span.y - slot->caption.above, span.width, slot->caption.above},
                  target);
}
