#include "kinds/book/caption.h"

#include <string.h>

#include "language/sentence.h"
#include "parts/caption.h"
#include "parts/codes.h"
#include "parts/marks.h"

/* In sizes of the number's type. */
static const double TITLE_HEIGHT = 1.45, ROW_HEIGHT = 1.15, TO_GRID = 0.35, SPACE = 0.45;
static const double MARK_HEIGHT = 0.6;

static const double COMPACT = 0.75;
static const double BAND_DARKNESS = 0.12;

enum { MOST_ROWS = 4 };

/* Page references are given room before the pages are counted. The gap before one can take another
 * digit, and only a book of very many puzzles can need two. */
enum { SAMPLE_PAGE = 887, LONG_SAMPLE_PAGE = 8887, VERY_MANY_PLACES = 4000 };

/* Row 0 holds the number. The others stand below the grid, or above it where a QR code makes room
 * for them. */
typedef struct {
    int marks_row, hint_row, answer_row;
    bool compact;
    bool for_hints; /* without them it is another form over again */
} CaptionRows;

static const CaptionRows FORMS[] = {
    {0, 0, 0, false, false}, {0, 1, 1, false, false}, {1, 1, 1, false, false},
    {0, 1, 1, true, false},  {1, 1, 1, true, false},  {0, 1, 2, true, true},
    {1, 2, 2, true, false},  {1, 2, 3, true, true},
};

/* A caption that is being set. */
typedef struct {
    const Book *book;
    CaptionRows rows;
    TextStyle number;
    double space;
    const Frame *title, *marks, *hint, *answer, *code; /* the last three may be NULL */
} CaptionPieces;

static TextStyle sized(const Book *book, TextStyle style, CaptionRows rows)
{
    style.size = fmax(style.size * (rows.compact ? COMPACT : 1), book->theme->rules.min_type);
    return style;
}

static double row_height(const CaptionPieces *pieces, int row)
{
    return pieces->number.size * (row == 0 ? TITLE_HEIGHT : ROW_HEIGHT * 7 / 8);
}

static const Frame *reference_frame(const CaptionPieces *pieces, int row, const char *key, int page)
{
    const Book *book = pieces->book;
    TextStyle style = sized(book, book->style.aside, pieces->rows);
    return frame_align(frame_label(book->layout, style, book_page_reference(book, key, page)),
                       (Size){0, row_height(pieces, row)}, ALIGN_LEFT, ALIGN_CENTRE);
}

static void add_references(CaptionPieces *pieces, int hint_page, int answer_page)
{
    const Book *book = pieces->book;
    CaptionRows rows = pieces->rows;
    if (book->keys->hints)
        pieces->hint = book_link(
            book, reference_frame(pieces, rows.hint_row, "book.hint_page", hint_page), hint_page);
    if (book->spec->answers.place.value == ANSWERS_BACK)
        pieces->answer = book_link(
            book, reference_frame(pieces, rows.answer_row, "book.answer_page", answer_page),
            answer_page);
    else if (book->spec->answers.place.value != ANSWERS_NONE)
        pieces->answer =
            reference_frame(pieces, rows.answer_row, "book.separate_answer_page", answer_page);
}

static CaptionPieces pieces_of(const Book *book, CaptionRows rows, const Place *place, Level level)
{
    const Planner *planner = book->planner;
    CaptionStyle design = book->keys->design.captions;
    TextStyle style = book->style.subheading;
    style.size *= design == CAPTIONS_PLAIN ? 1 : 0.9;
    style.leading = 0;
    style = sized(book, style, rows);
    CaptionPieces pieces = {book, rows, style, .space = SPACE * style.size};

    double side = row_height(&pieces, 0);
    const Frame *number = design == CAPTIONS_BADGE
                              ? badge_frame(planner, style, place->id, (Size){side, side},
                                            0.7 * pieces.space, style.size / 5)
                              : frame_label(book->layout, style, place->id);
    const char *name = label_text(planner, sentence_level_name(book->spec->language, level));
    pieces.title = frame_row(
        (Stack){pieces.space, .align = ALIGN_CENTRE},
        FRAMES(number, frame_label(book->layout, sized(book, book->style.label, rows), name)));
    pieces.marks = level_marks_frame(planner, MARK_HEIGHT * style.size, level);
    pieces.code = play_code_frame(planner, place);
    return pieces;
}

/* NULL if it is empty. A `width` of 0 is what it needs to look well; in any other, gaps give. */
static const Frame *row_frame(const CaptionPieces *pieces, int row, double width)
{
    const Book *book = pieces->book;
    const Frame *marks = pieces->rows.marks_row == row ? pieces->marks : NULL;
    const Frame *reference =
        frame_row((Stack){2 * pieces->space, .align = ALIGN_CENTRE},
                  FRAMES(pieces->rows.hint_row == row ? pieces->hint : NULL,
                         pieces->rows.answer_row == row ? pieces->answer : NULL));
    double space = pieces->space, least = (marks && reference ? 2 : 1) * space;
    const Frame *spring = frame_spring(book->layout, width > 0 ? (marks ? space / 2 : 0) : least);
    Stack stack = {space, ALIGN_CENTRE, .width = width, .height = row_height(pieces, row)};
    if (row > 0) {
        if (!reference)
            return frame_row(stack, FRAMES(marks));
        return frame_row(stack, pieces->code && !marks ? FRAMES(reference, spring)
                                                       : FRAMES(marks, spring, reference));
    }
    bool has_band = book->keys->design.captions == CAPTIONS_BAND;
    const Frame *end = frame_space(book->layout, has_band ? space : 0);
    const Frame *before_marks = marks && !reference && !pieces->code ? spring : NULL;
    const Frame *line = frame_row(stack, FRAMES(end, pieces->title, before_marks, marks,
                                                reference ? spring : NULL, reference, end));
    if (!has_band)
        return line;
    Colour tint = theme_tint(book->theme, BAND_DARKNESS);
    return frame_over(frame_fill(book->layout, frame_size(line), tint), line);
}

static Caption caption_of(const CaptionPieces *pieces, double width)
{
    /* The code's blank border hangs out at the right. */
    const Frame *code = frame_pad(pieces->code, (Padding){.right = -PLAY_CODE_QUIET});
    width -= width > 0 ? frame_size(code).width : 0;
    double unit = pieces->number.size;
    Frames rows = {0};
    for (int row = 1; row < MOST_ROWS; row++)
        frames_add(&rows, frame_pad(row_frame(pieces, row, width),
                                    (Padding){.top = ROW_HEIGHT * unit / 8}));
    const Frame *title = row_frame(pieces, 0, width), *rest = frame_column((Stack){0}, rows);
    const Frame *words = frame_pad(frame_column((Stack){0}, FRAMES(title, code ? rest : NULL)),
                                   (Padding){.bottom = TO_GRID * unit});
    return (Caption){frame_row((Stack){.align = ALIGN_BOTTOM}, FRAMES(words, code)),
                     code ? NULL : rest};
}

static Caption compose(const Book *book, const CaptionForm *form, int index, double width)
{
    const Place *place = book_place(book, index);
    CaptionPieces pieces = pieces_of(book, FORMS[form->variant], place, place->graded.grade.level);
    add_references(&pieces, book->hint_pages[index], book->answer_pages[index]);
    return caption_of(&pieces, width);
}

/* In some fonts 10 is wider than 14. */
static const Place *widest_place(const Book *book)
{
    const Place *widest = book_place(book, book->place_count - 1);
    double most = 0;
    for (int i = book->place_count; i-- > 0;) {
        const Place *place = book_place(book, i);
        if (strlen(place->id) < strlen(widest->id))
            break;
        double width = text_width(book->layout, book->style.subheading, place->id);
        widest = width > most ? place : widest;
        most = fmax(most, width);
    }
    return widest;
}

Captions puzzle_captions(const Book *book)
{
    G_STATIC_ASSERT(G_N_ELEMENTS(FORMS) <= MOST_CAPTION_FORMS);
    LAYOUT_SCOPE(book->layout);
    unsigned levels = 0;
    for (int i = 0; i < book->place_count; i++)
        levels |= 1u << book_place(book, i)->graded.grade.level;
    const Place *widest = widest_place(book);
    int page = book->place_count < VERY_MANY_PLACES ? SAMPLE_PAGE : LONG_SAMPLE_PAGE;

    Captions captions = {.compose = compose};
    /* Beside a code there is room for a second row at no cost. */
    for (int variant = book->spec->book.play_url ? 1 : 0; variant < (int)G_N_ELEMENTS(FORMS);
         variant++) {
        if (FORMS[variant].for_hints && !book->keys->hints)
            continue;
        CaptionForm *form = &captions.forms[captions.count++];
        form->variant = variant;
        for (Level level = LEVEL_EASY; level <= LEVEL_BEYOND; level++) {
            if (!(levels & 1u << level))
                continue;
            CaptionPieces pieces = pieces_of(book, FORMS[variant], widest, level);
            add_references(&pieces, page, page);
            Caption sample = caption_of(&pieces, 0);
            form->above = sample.above->height;
            form->below = frame_depth(sample.below);
            form->width =
                fmax(form->width, fmax(sample.above->width, frame_size(sample.below).width));
        }
    }
    return captions;
}
