#include "kinds/book/caption.h"

#include "kinds/book/names.h"
#include "language/sentence.h"
#include "parts/caption.h"
#include "parts/codes.h"
#include "parts/marks.h"

/* In sizes of the number's type. */
static const double TITLE_HEIGHT = 1.45, ROW_HEIGHT = 1.15, TO_GRID = 0.35, SPACE = 0.45;
static const double MARK_HEIGHT = 0.6;
static const double BLANK_HEIGHT = 1.7, SHORTEST_BLANK = 2.6; /* to write on */

static const double COMPACT = 0.75;
static const double BAND_DARKNESS = 0.12, BLANK_LIGHTNESS = 0.45;

enum { NOTE_ROW = 4 };

/* Page references are given room before the pages are counted. The gap before one can take another
 * digit, and only a book of very many puzzles can need two. */
enum { SAMPLE_PAGE = 887, LONG_SAMPLE_PAGE = 8887, VERY_MANY_PLACES = 4000 };

/* Row 0 holds the number. The others stand below the grid, or above it where a QR code makes room
 * for them, so page references are on the same side of every grid in a book. */
typedef struct {
    int marks_row, hint_row, answer_row, note_row;
    bool compact;
    bool for_hints, for_notes; /* without them it is another form over again */
    bool blanks_stack;
    bool has_weekday; /* only for dates */
} CaptionRows;

static const CaptionRows FORMS[] = {
    {0, 1, 1, NOTE_ROW, .has_weekday = true},
    {1, 1, 1, NOTE_ROW, .has_weekday = true},
    {0, 1, 1, NOTE_ROW, .compact = true, .has_weekday = true},
    {1, 1, 1, NOTE_ROW, .compact = true, .has_weekday = true},
    {0, 1, 1, 1, .for_notes = true},
    {0, 1, 1, NOTE_ROW, .compact = false},
    {1, 1, 1, NOTE_ROW, .compact = false},
    {0, 1, 1, NOTE_ROW, .compact = true},
    {1, 1, 1, NOTE_ROW, .compact = true},
    {0, 1, 2, NOTE_ROW, .compact = true, .for_hints = true},
    {1, 2, 2, NOTE_ROW, .compact = true, .blanks_stack = true},
    {1, 2, 3, NOTE_ROW, .compact = true, .for_hints = true, .blanks_stack = true},
};

/* What one caption says. */
typedef struct {
    const char *name, *full_name;
    const char *note; /* or NULL */
    Level level;
    Rating marks;
    int hint_page, answer_page;
    const Place *place; /* for its code */
} CaptionFacts;

/* A caption that is being set. */
typedef struct {
    const Book *book;
    CaptionRows rows;
    TextStyle number;
    double space;
    const Frame *title, *marks, *hint, *answer, *note, *code; /* the last four may be NULL */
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

static const Frame *aside_frame(const CaptionPieces *pieces, int row, const char *text)
{
    const Book *book = pieces->book;
    TextStyle style = sized(book, book->style.aside, pieces->rows);
    return frame_align(frame_label(book->layout, style, text), (Size){0, row_height(pieces, row)},
                       ALIGN_LEFT, ALIGN_CENTRE);
}

static const Frame *reference_frame(const CaptionPieces *pieces, int row, const char *key, int page)
{
    return aside_frame(pieces, row, book_page_reference(pieces->book, key, page));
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

static CaptionPieces pieces_of(const Book *book, CaptionRows rows, const CaptionFacts *facts)
{
    const Planner *planner = book->planner;
    CaptionStyle design = book->keys->design.captions;
    TextStyle style = book->style.subheading;
    style.size *= design == CAPTIONS_PLAIN ? 1 : 0.9;
    style.leading = 0;
    style = sized(book, style, rows);
    CaptionPieces pieces = {book, rows, style, .space = SPACE * style.size};

    double side = row_height(&pieces, 0);
    const char *own = rows.has_weekday ? facts->full_name : facts->name;
    const Frame *number = design == CAPTIONS_BADGE
                              ? badge_frame(planner, style, own, (Size){side, side},
                                            0.7 * pieces.space, style.size / 5)
                              : frame_label(book->layout, style, own);
    const char *name = label_text(planner, sentence_level_name(book->spec->language, facts->level));
    pieces.title = frame_row(
        (Stack){pieces.space, .align = ALIGN_CENTRE},
        FRAMES(number, frame_label(book->layout, sized(book, book->style.label, rows), name)));
    pieces.marks = marks_frame(planner, (Size){ANY_LENGTH, MARK_HEIGHT * style.size}, facts->marks);
    pieces.note = aside_frame(&pieces, rows.note_row, facts->note);
    pieces.code = play_code_frame(planner, facts->place->id);
    add_references(&pieces, facts->hint_page, facts->answer_page);
    return pieces;
}

/* In these rows, a `width` of 0 is what they need to look well; in any other, gaps give. */
static const Frame *title_row(const CaptionPieces *pieces, double width)
{
    const Book *book = pieces->book;
    double space = pieces->space;
    const Frame *marks = pieces->rows.marks_row == 0 ? pieces->marks : NULL;
    const Frame *spring = frame_spring(book->layout, width > 0 ? space / 2 : space);
    bool has_band = book->keys->design.captions == CAPTIONS_BAND;
    const Frame *end = frame_space(book->layout, has_band ? space : 0);
    const Frame *line =
        frame_row((Stack){space, ALIGN_CENTRE, .width = width, .height = row_height(pieces, 0)},
                  FRAMES(end, pieces->title, marks && !pieces->code ? spring : NULL, marks, end));
    if (!has_band)
        return line;
    Colour tint = theme_tint(book->theme, BAND_DARKNESS);
    return frame_on_fill(line, tint);
}

/* NULL if it is empty. */
static const Frame *row_frame(const CaptionPieces *pieces, int row, double width)
{
    CaptionRows rows = pieces->rows;
    double space = pieces->space;
    const Frame *lead = rows.marks_row == row  ? pieces->marks
                        : rows.note_row == row ? pieces->note
                                               : NULL;
    const Frame *reference = frame_row((Stack){2 * space, .align = ALIGN_CENTRE},
                                       FRAMES(rows.hint_row == row ? pieces->hint : NULL,
                                              rows.answer_row == row ? pieces->answer : NULL));
    Stack stack = {space, ALIGN_CENTRE, .width = width, .height = row_height(pieces, row)};
    if (!reference)
        return frame_row(stack, FRAMES(lead));
    double least = width > 0 ? (lead ? space / 2 : 0) : (lead ? 2 : 1) * space;
    const Frame *spring = frame_spring(pieces->book->layout, least);
    return frame_row(stack, pieces->code && !lead ? FRAMES(reference, spring)
                                                  : FRAMES(lead, spring, reference));
}

/* A word, and a line to write on. */
static const Frame *blank_frame(const CaptionPieces *pieces, const char *key, double width)
{
    const Book *book = pieces->book;
    double unit = pieces->number.size, space = pieces->space / 2;
    const Frame *word = frame_label(book->layout, sized(book, book->style.aside, pieces->rows),
                                    book_words(book, key));
    Size line = {width > 0 ? width - frame_size(word).width - space : SHORTEST_BLANK * unit,
                 theme_line(book->theme, book->em / 25)};
    const Frame *blank =
        frame_row((Stack){space, .align = ALIGN_BOTTOM},
                  FRAMES(word, frame_fill(book->layout, line, GREY(BLANK_LIGHTNESS))));
    return frame_align(blank, (Size){0, BLANK_HEIGHT * unit}, ALIGN_LEFT, ALIGN_BOTTOM);
}

/* NULL in a book without them. */
static const Frame *blanks_frame(const CaptionPieces *pieces, double width)
{
    if (!pieces->book->keys->date_and_time)
        return NULL;
    bool stack = pieces->rows.blanks_stack;
    double each = stack || width == 0 ? width : (width - pieces->space) / 2;
    Frames both = FRAMES(blank_frame(pieces, "book.solved_on", each),
                         blank_frame(pieces, "book.solved_in", each));
    return stack ? frame_column((Stack){0}, both) : frame_row((Stack){.gap = pieces->space}, both);
}

static Caption caption_of(const CaptionPieces *pieces, double width)
{
    const Frame *blanks = blanks_frame(pieces, width);
    /* The code's blank border hangs out at the right. */
    const Frame *code = frame_pad(pieces->code, (Padding){.right = -PLAY_CODE_QUIET});
    width -= width > 0 ? frame_size(code).width : 0;
    double unit = pieces->number.size;
    Frames rows = {0};
    for (int row = 1; row <= NOTE_ROW; row++)
        frames_add(&rows, frame_pad(row_frame(pieces, row, width),
                                    (Padding){.top = ROW_HEIGHT * unit / 8}));
    const Frame *title = title_row(pieces, width), *rest = frame_column((Stack){0}, rows);
    const Frame *words = frame_pad(frame_column((Stack){0}, FRAMES(title, code ? rest : NULL)),
                                   (Padding){.bottom = TO_GRID * unit});
    return (Caption){frame_row((Stack){.align = ALIGN_BOTTOM}, FRAMES(words, code)),
                     frame_column((Stack){0}, FRAMES(code ? NULL : rest, blanks))};
}

static Caption compose(const Book *book, const CaptionForm *form, int index, double width)
{
    const Place *place = book_place(book, index);
    CaptionFacts facts = {.name = book_place_name(book, index),
                          .full_name = book_place_full_name(book, index),
                          .note = digits_note(book->planner, place),
                          .level = place->graded.grade.level,
                          .marks = place_rating(place),
                          .hint_page = book->hint_pages[index],
                          .answer_page = book->answer_pages[index],
                          .place = place};
    CaptionPieces pieces = pieces_of(book, FORMS[form->variant], &facts);
    return caption_of(&pieces, width);
}

Captions puzzle_captions(const Book *book, int first, int end)
{
    G_STATIC_ASSERT(G_N_ELEMENTS(FORMS) <= MOST_CAPTION_FORMS);
    LAYOUT_SCOPE(book->layout);
    int most_marks[LEVEL_BEYOND + 1] = {0};
    for (int i = 0; i < book->place_count; i++) {
        const Place *place = book_place(book, i);
        int *most = &most_marks[place->graded.grade.level];
        *most = MAX(*most, place_rating(place).total);
    }
    int page = book->place_count < VERY_MANY_PLACES ? SAMPLE_PAGE : LONG_SAMPLE_PAGE;
    CaptionFacts widest = {book->widest_name, book->widest_full_name, .hint_page = page,
                           .answer_page = page, .place = book_place(book, book->place_count - 1)};
    for (int i = first; i < end && !widest.note; i++)
        widest.note = digits_note(book->planner, book_place(book, i));

    Captions captions = {.compose = compose};
    for (int variant = 0; variant < (int)G_N_ELEMENTS(FORMS); variant++) {
        CaptionRows rows = FORMS[variant];
        if ((rows.for_hints && !book->keys->hints) || (rows.for_notes && !widest.note) ||
            (rows.has_weekday && !widest.place->day))
            continue;
        CaptionForm *form = &captions.forms[captions.count++];
        form->variant = variant;
        form->says_less = widest.place->day && !rows.has_weekday;
        for (widest.level = LEVEL_EASY; widest.level <= LEVEL_BEYOND; widest.level++) {
            widest.marks.total = most_marks[widest.level];
            if (!widest.marks.total)
                continue;
            CaptionPieces pieces = pieces_of(book, rows, &widest);
            Caption sample = caption_of(&pieces, 0);
            form->above = sample.above->height;
            form->below = frame_depth(sample.below);
            form->width =
                fmax(form->width, fmax(sample.above->width, frame_size(sample.below).width));
        }
    }
    return captions;
}
