/* Pages, and the documents that a job writes. */
#pragma once

#include "base/press.h"
#include "layout/frame.h"

#define CROP_MARK_LENGTH (5 * MM)

typedef enum { EDGE_NEITHER, EDGE_LEFT, EDGE_RIGHT } PageEdge;

typedef struct Page {
    const struct Document *document;
    Size size; /* bleed and slug included */
    double bleed;
    double slug;     /* the rim outside the bleed that has the crop marks; 0 for none */
    double spine;    /* its width, if the page is a cover, which folds either side of its middle */
    PageEdge unbled; /* the bound edge, for a press that wants no bleed there */
    Rect safe;       /* all ink must lie inside it */
    char *name;      /* its own file, without an ending: "pages/001"; or NULL */
    char *bookmark;  /* or NULL */
    const char *section; /* the spec's own heading of a section that starts here; or NULL */
    Box *boxes;          /* back to front, with no room to spare: a book has thousands of pages */
    guint box_count;
    Overflow overflow; /* the first in what was put on it; the page owns the text */
} Page;

/* What the preflight holds a document to. Zero is no limit. */
typedef struct {
    const char
        *authority; /* borrowed from the spec, or static: whose rules they are, for messages */
    double min_type, min_line;
    double min_tint, max_tint; /* 0 to 1; the maximum is for tints under type */
    bool min_tint_is_advice;
    double max_ink; /* the four inks on one spot: 2.4 is 240% */
    int max_blank_run;
    /* Static: the keys to name where a frame names none. NULL for page.size and page.margin. */
    const char *room_setting, *margin_setting;
    const char *blank_setting; /* likewise, for too many blank pages */
} PrintRules;

/* What a file is for. A kind says what it has, a format what it can be, and where the two meet
 * there is a file. */
typedef enum {
    USE_DOCUMENT = 1, /* many pages in one file */
    USE_PICTURE = 2,  /* a picture of one page */
    USE_ARTWORK = 4,  /* one page, to be placed in somebody else's */
    USE_GRID = 8,     /* a grid alone, for a layout of the user's own */
} FileUse;

typedef struct Document {
    char *name;           /* "book.pdf"; NULL if the pages are not joined in a PDF */
    const char *title;    /* static: what a preview calls one that is no PDF */
    GPtrArray *pages;     /* Page */
    FileUse page_use;     /* of the file of each page that has a name; or 0 */
    bool press;           /* a TrimBox, and no transparency, bookmarks, links or metadata */
    bool grey;            /* every colour and picture becomes black ink */
    bool facing;          /* bound, with its first page on the right */
    bool repeats;         /* shows what another document does, so a fault in both is counted once */
    bool is_proof;        /* only for checking by eye, so its codes need not scan */
    PdfStandard standard; /* any but none needs `press` */
    int screen_dpi;       /* if its own file is a picture for a screen; or 0 */
    PrintRules rules;
    char *advice;        /* lines for the summary, on how to make it cheaper; or NULL */
    char *upload;        /* likewise, on what to choose in a printer's form */
    const char *edition; /* the folder that the job puts it in; NULL for the main output */
} Document;

/* Owns its documents, which own their pages. Grids may borrow their puzzles from the places. */
typedef struct {
    unsigned wanted;      /* FileUse bits: what the formats that were asked for can be */
    GPtrArray *documents; /* Document */
} Plan;

/* Release it with plan_free(). */
Plan *plan_new(unsigned wanted);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)

Document *plan_add_document(Plan *plan, const char *name);

/* The new page's safe area is all of it. */
Page *document_add_page(Document *document, Size size);

/* Sets a frame at the corner of `room`. The page keeps what it needs, so the frame may then go. */
void page_put(Page *page, const Frame *frame, Rect room);

/* Sets a frame at the page's corner, beneath all that is on it. */
void page_put_under(Page *page, const Frame *frame);

/* Makes a page that has none larger by a bleed. What is on it keeps its place within the trim. */
void page_add_bleed(Page *page, double bleed, PageEdge unbled);

/* Likewise by a slug, once all else is on it. */
void page_add_crop_marks(Page *page);

/* All but the slug; and what is left of that once the bleed is cut off. */
Rect page_bleed_box(const Page *page);
Rect page_trim(const Page *page);

/* The resolution at which its longer side has about so many pixels. */
static inline int page_dpi_for(const Page *page, int pixels)
{
    return MAX((int)ceil(pixels * INCH / fmax(page->size.width, page->size.height)), 1);
}
