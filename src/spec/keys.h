/* The keys that every kind of job shares. */
#pragma once

#include <stdint.h>

#include "base/press.h"
#include "spec/key.h"

/* [book], which is the heading for the job as a whole, whatever its kind. */
typedef enum { READERS_ADULTS, READERS_CHILDREN } Readers;

typedef struct {
    int kind; /* its index in the schema */
    char *template, *language, *encoding, *puzzle_name;
    Readers readers;
    AUTO(uint64_t) seed;
    char **exclude, *keep;
    char *title, *subtitle, *author;
    char *logo, *play_url;
} JobKeys;

typedef enum { BACKGROUND_FILL, BACKGROUND_BORDER } BackgroundFit;

typedef struct {
    bool is_on;        /* a template may give dates to a job that has none */
    unsigned from, to; /* GDate Julian days; both are settled if it is on */
    int days;
    GArray *skip; /* DateRange */
} CalendarKeys;

typedef struct {
    Size size;
    AutoNumber margin;
    int per_page;
    double min_cell;
    char *background;
    BackgroundFit background_fit;
} PageKeys;

static inline bool background_fills(const PageKeys *page)
{
    return page->background && page->background_fit == BACKGROUND_FILL;
}

typedef enum { ANSWERS_BACK, ANSWERS_SEPARATE, ANSWERS_NONE } AnswerPlace;

typedef struct {
    AUTO(AnswerPlace) place;
    int per_page;
} AnswerKeys;

typedef enum { SYMBOLS_NUMERALS, SYMBOLS_DICE, SYMBOLS_SHAPES } Symbols;

typedef struct {
    Symbols digits;
    char *font, *heading_font, *digit_font, *cover_font;
    AutoNumber text_size;
    double min_type;
    AutoNumber cage_line, cell_line, cage_tint;
    Colour accent_colour, line_colour, answer_colour;
} StyleKeys;

typedef enum { MARKS_DOTS, MARKS_STARS, MARKS_SQUARES, MARKS_DIAMONDS } MarkShape;

typedef struct {
    MarkShape marks;
} DesignKeys;

typedef enum { PNG_AUTO, PNG_GREY, PNG_ONE_BIT, PNG_COLOUR } PngMode;

typedef enum { INK_BLACK, INK_COLOUR } Ink;

typedef struct {
    unsigned formats; /* a bit for each, by its index in the table of formats */
    int dpi;
    PngMode png;
    AUTO(PdfStandard) standard; /* this and the ink are for the kind to settle */
    AUTO(Ink) ink;
    char *profile;
} OutputKeys;

typedef enum { ENDLESS_NO, ENDLESS_YES, ENDLESS_ONLY } Endless;

typedef struct {
    bool hints;
    Endless endless;
    char *id;
    bool hides_levels; /* not a key: a kind that keeps them off its pages sets it */
} PlayKeys;

extern const Section shared_sections[];
