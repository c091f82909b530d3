/* Pages of boxes, and the documents that a run writes. */
#pragma once

#include "layout/box.h"

typedef struct Page {
    PageSize size; /* bleed included */
    double bleed;
    Rect safe;      /* all ink must lie inside it */
    char *name;     /* its own file, without an ending: "pages/001"; or NULL */
    char *bookmark; /* or NULL */
    GArray *boxes;  /* Box, back to front */
    GPtrArray *kept;
} Page;

/* What the preflight holds a document to. Zero is no limit. */
typedef struct {
    const char *authority; /* static: whose rules they are, for messages */
    double min_type, min_line;
    double min_tint, max_tint; /* 0 to 1; the maximum is for tints under type */
    int max_blank_run;
} PrintRules;

typedef struct {
    char *name;            /* "book.pdf"; NULL if the pages are not joined in a PDF */
    GPtrArray *pages;      /* Page */
    unsigned page_formats; /* FORMAT_ bits in which each named page is written alone */
    bool press;            /* a TrimBox, and no transparency, bookmarks, links or metadata */
    bool grey;             /* every colour and picture becomes black ink */
    bool derived;          /* repeats other pages, so its own are not counted in the summary */
    PrintRules rules;
} Document;

/* Owns its documents, which own their pages. Grids are borrowed, mostly from the edition. */
typedef struct {
    GPtrArray *documents; /* Document */
} Plan;

/* Release it with plan_free(). */
Plan *plan_new(void);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)

Document *plan_add_document(Plan *plan, const char *name);

/* The new page's safe area is all of it. */
Page *document_add_page(Document *document, PageSize size);

/* A copy that lives as long as the page, for a diagram's Puzzle or CellMarks. */
void *page_keep(Page *page, const void *data, size_t size);

/* Each copies its strings and points, and returns a box that is valid until the next is added. */
Box *page_add_text(Page *page, Rect frame, const TextStyle *style, const char *text);
Box *page_add_grid(Page *page, Rect frame, const GridBox *grid);
Box *page_add_shape(Page *page, Rect frame, const ShapeBox *shape);
Box *page_add_fill(Page *page, Rect frame, Colour colour);
Box *page_add_line(Page *page, Point from, Point to, double weight, Colour colour);
Box *page_add_image(Page *page, Rect frame, const char *path, bool crop);
Box *page_add_qr(Page *page, Rect frame, const char *url);
Box *page_add_link(Page *page, Rect frame, int target);
Box *page_add_page(Page *page, Rect frame, const Page *other);
