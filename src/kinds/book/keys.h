/* The keys that only a book has. */
#pragma once

#include "kinds/book/printer/printer.h"
#include "spec/spec.h"

typedef enum { HEADINGS_LEFT, HEADINGS_CENTRE } HeadingPlace;
typedef enum { ORNAMENT_NONE, ORNAMENT_RULE, ORNAMENT_DIAMOND, ORNAMENT_BAR } Ornament;
typedef enum { OPENERS_PLAIN, OPENERS_PANEL, OPENERS_FRAME } OpenerStyle;
typedef enum { CAPTIONS_PLAIN, CAPTIONS_BADGE, CAPTIONS_BAND } CaptionStyle;
typedef enum { FOLIOS_OUTSIDE, FOLIOS_CENTRE, FOLIOS_TOP } FolioPlace;
typedef enum { ARRANGEMENT_EVEN, ARRANGEMENT_PACKED } GridArrangement;

typedef struct {
    HeadingPlace headings;
    Ornament ornament;
    bool capitals, italics;
    OpenerStyle openers;
    CaptionStyle captions;
    FolioPlace folios;
    bool head_rule;
    AutoNumber cell;
    int most_per_page;
    GridArrangement arrangement;
} BookDesignKeys;

typedef enum { BOOKLET_NONE, BOOKLET_LONG_EDGE, BOOKLET_SHORT_EDGE } BookletFlip;

typedef struct {
    char *series, *volume, *publisher;
    int year;
    char *isbn, *introduction, *copyright;
    AUTO(bool) cover_page;
    AUTO(bool) copyright_page;
    bool title_page, owner_page, contents, how_to_play, how_to_solve, progress_chart;
    bool chapter_openers, running_heads, page_numbers, date_and_time;
    bool hints;
    AutoNumber inside_margin;
    char *printer;
    PrinterFigures figures; /* not a key: what that printer asks of this book */
    bool crop_marks;
    AUTO(BookletFlip) booklet;
    BookDesignKeys design;
    bool has_cover;
    CoverKeys cover;
} BookKeys;

extern const KindKeys book_kind_keys;

static inline const BookKeys *book_keys(const Spec *spec)
{
    return spec->own;
}
