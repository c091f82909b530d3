/* A test card in the forms that people save pictures in. Upright, its quarters are red and green
 * above, and blue and white below. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { CARD_RGB, CARD_GREY, CARD_CMYK } CardSpace;

typedef enum {
    CARD_NO_PROFILE,
    CARD_SRGB,
    CARD_ODD_PROFILE, /* swaps red with green, or cyan with magenta; takes greys as linear */
    CARD_BROKEN_PROFILE,
} CardProfile;

typedef struct {
    int width, height; /* as stored; 0 for 64 x 32 */
    CardSpace space;
    CardProfile profile;
    int orientation; /* in its EXIF block, or 0 for none; the pixels are stored to suit it */
    int dpi;
    bool is_progressive; /* or interlaced */
    bool is_deep;        /* a PNG of 16 bits */
    bool has_alpha;      /* a PNG whose blue is half clear, and whose white is clear */
} Card;

/* The caller unrefs the file. */
GBytes *card_jpeg(Card card);
GBytes *card_png(Card card);

/* Writes the file, and unrefs it. */
void card_save(GBytes *file, const char *folder, const char *name);
