/* What the files of the book planner share.
 *
 * A book is made in two stages. The first adds every page, sets its text and gives each grid a
 * slot; it is repeated if the page count turns out to need a wider gutter. The second fills in what
 * refers to other pages: the grids with their captions, and the numbers in the contents. */
#pragma once

#include "kinds/book/printers.h"
#include "parts/legacy.h"

#define NO_LEVEL LEVEL_UNKNOWN

/* The entries of one chapter. */
typedef struct {
    const Chapter *chapter;
    int first, count;
    Level level; /* NO_LEVEL if they differ */
} Run;

typedef enum {
    SECTION_INTRODUCTION,
    SECTION_HOW_TO_PLAY,
    SECTION_HOW_TO_SOLVE,
    SECTION_CHAPTER,
    SECTION_HINTS,
    SECTION_ANSWERS,
} SectionKind;

/* A part of the book that the contents list. */
typedef struct {
    SectionKind kind;
    const char *title;
    Run run;    /* of a chapter */
    int number; /* of a chapter, from 1 */
    int page;   /* the index of its first page */
    struct {
        Page *page; /* NULL without contents */
        Rect frame;
        double baseline;
    } listed;
} BookPart;

/* How a caption is spread over rows, and the room that it then takes. */
typedef struct {
    bool compact;
    int marks_row, reference_row; /* row 0 holds the number */
    double above, below;          /* the grid */
    double width;                 /* at least */
} CaptionForm;

/* Where a puzzle or an answer stands. */
typedef struct {
    Page *page;
    int index; /* of the page in its document */
    Rect room; /* for the grid */
    CaptionForm caption;
} Slot;

typedef struct {
    const Planner *planner;
    const Spec *spec;
    const PrinterFigures *printer;
    double em; /* the size of ordinary text */
    int entry_count;
    GArray *sections;        /* BookPart */
    Slot *puzzles, *answers; /* one for each entry */
    char *introduction;      /* or NULL */
    GArray *lessons;         /* Lesson */
    unsigned hinted;         /* a bit for each Technique that a hint names */
    GPtrArray *hints;        /* a text for each entry, if the book has hints */

    Document *document; /* the one that pages are being added to */
    const char *head;   /* the running head of right-hand pages */
    double margin, gutter;
    double head_height; /* from the top margin to the last baseline of a running head; or 0 */
} Book;

static inline const Place *book_entry(const Book *book, int index)
{
    return g_ptr_array_index(book->planner->places->list, index);
}

static inline const char *book_words(const Book *book, const char *key)
{
    return language_text(book->spec->language, key);
}

/* book_type.c */

typedef enum {
    TYPE_BODY,
    TYPE_NOTE,  /* small print */
    TYPE_ASIDE, /* page references */
    TYPE_LABEL, /* running heads and level names; pass the text through book_label() */
    TYPE_SUBHEADING,
    TYPE_LEAD, /* a heading in place of the running head */
    TYPE_HEADING,
} TypeRole;

TextStyle book_type(const Book *book, TypeRole role);

/* Whether the accent colour is too close to white for either to show well on the other. */
bool book_accent_is_light(const Book *book);

/* Black or white, whichever can be read on the accent colour. */
Colour book_on_accent(const Book *book);

/* The caller frees what these return. */
char *book_label(const Book *book, const char *text);
char *book_page_reference(const Book *book, const char *key, int index);
char *book_run_range(const Book *book, const Run *run);

/* What the level of a run asks of the reader. NULL if its levels differ. */
const char *book_run_note(const Book *book, const Run *run);

/* The left edge of something `width` wide in `frame`, aligned as the headings are. */
double book_align(const Book *book, Rect frame, double width);

/* Draws the design's ornament along the middle of `frame`. */
void book_ornament(const Book *book, Page *page, Rect frame, Colour colour);

/* book_page.c */

typedef enum {
    PAGE_BARE,     /* no head and no number */
    PAGE_HEADLESS, /* for a heading of its own */
    PAGE_LEAD,     /* the head is large: it opens a run of grids */
    PAGE_RUNNING,
} PageKind;

/* Sets the gutter, and what follows from it. False after reporting that no room is left. */
bool book_set_gutter(Book *book, double gutter);

int book_page_count(const Book *book);
Page *book_add_page(Book *book, PageKind kind);

/* Adds a blank page if the next one would be a left-hand page. */
void book_turn_to_right(Book *book);

/* The page at `index` less its margins, and that less its head and foot too. */
Rect book_area(const Book *book, int index);
Rect book_body(const Book *book, int index);

/* Does nothing in a book for a press. */
void book_link(const Book *book, Page *page, Rect frame, int target);

/* book_flow.c: text that runs down a column and over pages. */

typedef struct {
    Book *book;
    Page *page;
    Rect room;  /* what is left of the column */
    bool fresh; /* nothing stands in the column yet */
} OldFlow;

/* Starts a page with a heading. A `wide` column spans the page, however long that makes a line. */
OldFlow old_flow_open(Book *book, const char *heading, bool wide);
void old_flow_turn(OldFlow *flow);

/* Turns the page unless `height` is left, or this page is still empty. */
void old_flow_need(OldFlow *flow, double height);
void old_flow_skip(OldFlow *flow, double height);
void old_flow_paragraph(OldFlow *flow, const TextStyle *style, const char *text);

/* book_exhibit.c */

#define EXHIBIT_GAP 1.4 /* in ems, between a picture and its words, and below both */

typedef struct {
    Size figure;
    Level level; /* shown as marks; or NO_LEVEL */
    const char *title, *text;
    const char *example; /* or NULL */
} Exhibit;

double exhibit_height(const OldFlow *flow, const Exhibit *exhibit);

/* Sets the words, and gives the page and the room where the caller is to draw the picture. */
Page *exhibit_put(OldFlow *flow, const Exhibit *exhibit, Rect *figure);

/* The pages themselves. Those that return bool report what does not fit. */

bool book_title_page(Book *book);
bool book_opener(Book *book, const BookPart *section);

bool book_copyright_page(Book *book);
void book_contents(Book *book);
void book_contents_finish(const Book *book);
void book_introduction(Book *book);

bool book_find_lessons(Book *book);
bool book_how_to_play(Book *book);
bool book_how_to_solve(Book *book);

bool book_word_hints(Book *book);
void book_hints(Book *book);

/* `lead` puts a large head on the first page. */
bool book_place_puzzles(Book *book, const Run *run, bool lead);
bool book_place_answers(Book *book, bool lead);

/* book_caption.c */

enum { CAPTION_MAX_FORMS = 6 };

/* From the roomiest to the narrowest. */
typedef struct {
    CaptionForm forms[CAPTION_MAX_FORMS];
    int count;
} CaptionForms;

/* They suit every chapter, so that grids of one width have captions of one form. */
CaptionForms book_puzzle_captions(const Book *book);
CaptionForms book_answer_captions(const Book *book);
void book_put_puzzle(const Book *book, int index);
void book_put_answer(const Book *book, int index);

bool plan_book(const Planner *planner);
bool plan_booklet(const Planner *planner, const Document *book);
