/* A user's own words, read into blocks that are ready for print. */
#pragma once

#include "spec/wording.h"

typedef enum { BLOCK_PARAGRAPH, BLOCK_HEADING, BLOCK_PICTURE, BLOCK_BREAK } BlockKind;

typedef struct {
    BlockKind kind;
    Origin origin;
    char *text, *emphasis; /* as in TextStyle; a picture's caption. Either may be NULL */
    char *path;            /* of a picture */
    int rank;              /* of a heading, from 1 */
    int lists, quotations; /* how many it stands in */
    int number;    /* in the margin, if it starts an item of a list; or BULLET, or NO_ITEM */
    bool is_close; /* to the block before: the next line of a list, or the next picture of a row */
} Block;

/* What a BLOCK_BREAK prints. */
#define BREAK_TEXT "•   •   •"

enum { NO_ITEM = -2, BULLET = -1 };

typedef struct {
    GArray *blocks;
} Manuscript;

/* Empty. Release it with manuscript_free(). */
Manuscript *manuscript_new(void);
void manuscript_free(Manuscript *manuscript);

/* Takes over the block's texts. */
void manuscript_add(Manuscript *manuscript, Block block);

static inline const Block *manuscript_block(const Manuscript *manuscript, guint index)
{
    return &g_array_index(manuscript->blocks, Block, index);
}

/* Removes the heading that it starts with, and returns its text for the caller to free. NULL if
 * there is none of the first rank, or if `wanted` is given and says something else. */
char *manuscript_take_title(Manuscript *manuscript, const char *wanted);

/* The readers add to a manuscript. `wording.origin` is the key that has the words, or with a line
 * of 0 their file. Those that return false have reported why. */

/* Paragraphs, lines that stay lines, and "# " subheadings. */
void manuscript_add_plain(Manuscript *manuscript, const Wording *wording, const char *text);

/* CommonMark. Pictures are found from the folder of the origin. With `keeps_lines`, every line ends
 * where it does in the text. */
bool manuscript_add_markdown(Manuscript *manuscript, const Wording *wording, const char *text,
                             bool keeps_lines);
