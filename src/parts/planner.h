/* Turns a spec and its puzzles into pages. Nothing here draws. */
#pragma once

#include "layout/page.h"
#include "supply/place.h"

typedef struct {
    double width, height; /* of the text as set; the width is that of its longest line */
    double baseline;      /* of the first line, from the top */
    double cap_height;
    int lines;
    bool word_broken; /* a word was wider than the line */
} TextExtent;

/* The renderer lends its fonts to the layout through this. */
typedef struct {
    /* A `width` of 0 does not wrap. */
    TextExtent (*measure)(void *context, const TextStyle *style, const char *text, double width);
    /* How many bytes of `text`, in whole lines, fit in a frame. */
    size_t (*fit)(void *context, const TextStyle *style, const char *text, double width,
                  double height);
    void *context;
} Measurer;

typedef struct {
    const Spec *spec;
    const Places *places;
    Measurer measurer;
    Report *report;
    Plan *plan;
} Planner;

/* Each adds its documents to the plan, or reports what does not fit and returns false. */
bool plan_book(const Planner *planner);
bool plan_newspaper(const Planner *planner);
bool plan_worksheets(const Planner *planner);

/* Called by plan_book() once the inside of the book is complete. */
bool plan_cover(const Planner *planner, const Document *book);
bool plan_booklet(const Planner *planner, const Document *book);
