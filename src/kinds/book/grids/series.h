/* Pages of captioned grids: how many go on each, and how large they are. */
#pragma once

#include "kinds/book/page/page.h"

/* What stands above a grid and below it; either may be NULL. */
typedef struct {
    const Frame *above, *below;
} Caption;

/* One way to set the captions, and the room that any of them then takes. */
typedef struct {
    int variant; /* for its composer */
    double above, below;
    double width;   /* at least */
    bool says_less; /* than those before it, so it is taken only to save the cells */
} CaptionForm;

enum { MOST_CAPTION_FORMS = 12 };

typedef struct {
    CaptionForm forms[MOST_CAPTION_FORMS]; /* from the roomiest to the narrowest */
    int count;
    /* The caption of the place at `index`. */
    Caption (*compose)(const Book *book, const CaptionForm *form, int index, double width);
} Captions;

typedef struct {
    int first, end; /* places */
    int *pages;     /* gets the page of each */
    const Frame *(*grid)(const Planner *planner, const Place *place, double cell);
    Captions captions;
    double gap;   /* in ems */
    bool named;   /* columns and rows have their names, on pages with room for those */
    bool is_list; /* it starts at the top, and keeps to its rows and columns */

    const int *per_page; /* the setting, in the spec; 0 to choose */
    int most_per_page;   /* that may be chosen */
    double least_cell, good_cell;
    double pencil_cell; /* good for a puzzle that needs pencil marks; or 0 */

    /* For messages: "answer", "answers.per_page", what sets `least_cell`, and the section that
     * takes a per_page for just these. */
    const char *noun, *per_page_key, *limit, *section;
} GridSeries;

/* Adds their pages to the part. Grids of one size have one cell size. False after reporting how
 * many would fit. */
bool grids_paginate(const Book *book, const BookPart *part, const GridSeries *series);

/* A small grid could fill its room with larger cells than a harder puzzle gets. Once a book is
 * paginated, this takes back such growth from the puzzles that need no pencil marks. */
void grids_hold_back_easier(const Book *book);

/* Which other values of per_page would save a tenth of a paginated volume's pages, in lines for the
 * caller to free; NULL if none would. */
char *grids_advice(const Book *book, const Volume *volume);
