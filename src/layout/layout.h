/* Owns the frames that are being built, and measures text for them. */
#pragma once

#include "base/report.h"
#include "layout/box.h"

typedef struct {
    double width, height;           /* as set; the width is that of the longest line */
    double baseline, last_baseline; /* of the first line and the last, from the top */
    double cap_height;
    double accents; /* how far ink rises above the first capitals, or 0 */
    double tails;   /* how far it falls below the last baseline, or 0 */
    int lines;
    bool word_broken; /* a word was wider than the line */
} TextExtent;

/* The whole lines at the start of a text that fit in some room. */
typedef struct {
    size_t bytes;
    int lines;
    double height;
    int lines_left; /* counted up to TEXT_CUT_LOOKAHEAD */
} TextCut;

enum { TEXT_CUT_LOOKAHEAD = 2 };

/* Of the upper half of a picture, where a title would stand. Both run from 0 to 1. */
typedef struct {
    double lightness;
    double detail; /* how much it changes over a hundredth of its width */
} PictureTone;

/* The renderer lends its fonts and pictures through this. */
typedef struct {
    /* A `width` of 0 does not wrap. */
    TextExtent (*measure)(void *context, const TextStyle *style, const char *text, double width);
    /* Sets little more than fits, so the text may be of any length. */
    TextCut (*cut)(void *context, const TextStyle *style, const char *text, Size room);
    void *context;
    /* See picture_size(). */
    Size (*picture)(void *pictures, const char *path, Origin asked, Report *report);
    PictureTone (*tone)(void *pictures, const char *path);
    void *pictures;
} Measurer;

/* What is left of the block of memory that small things are cut from. */
typedef struct {
    char *start;
    size_t size;
} FreeMemory;

typedef struct {
    Measurer measurer;
    double least_type; /* text shrinks no further */
    GArray *owned;
    FreeMemory free;
} Layout;

/* Release it with layout_free(), which frees every frame made with it. */
Layout *layout_new(Measurer measurer, double least_type);
void layout_free(Layout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Layout, layout_free)

/* Zeroed memory, a copy, and a formatted text, that live as long as a frame made now would. */
void *layout_alloc(Layout *layout, size_t size);
void *layout_copy(Layout *layout, const void *data, size_t size);
const char *layout_printf(Layout *layout, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Takes over anything else for as long. Returns `data`. */
void *layout_own(Layout *layout, void *data, GDestroyNotify destroy);

/* Frees what is made from here to the end of the block, so that a long job holds one page's frames
 * at a time. Pages keep what was put on them. A list or a flow from outside the block must not grow
 * inside it. */
#define LAYOUT_SCOPE(layout) G_GNUC_UNUSED g_auto(Scope) scope = scope_open(layout)

typedef struct {
    Layout *layout;
    guint kept;
    FreeMemory free;
} Scope G_GNUC_UNUSED; /* clang does not count the cleanup as a use */

Scope scope_open(Layout *layout);
void scope_close(Scope *scope);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scope, scope_close)
