/* The keys that only worksheets have. */
#pragma once

#include "spec/spec.h"

/* What an office printer loses at each edge. */
#define WORKSHEET_UNPRINTABLE (0.25 * INCH)

typedef enum { SORT_BY_CHAPTER, SORT_BY_PUPIL } SheetSort;

typedef enum { SLIDES_NONE, SLIDES_EXAMPLE, SLIDES_ANSWERS } Slides;

typedef struct {
    int pupils, versions;
    char *roster, *name, *date;
    char *name_columns, *level_column, *edition_column;
    bool same_puzzles, level_labels, rules, worked_example, double_sided;
    bool sheet_per_chapter, half_sheets;
    SheetSort sort;
    char *only_pupil, *only_chapter;
    int check_cells;
    bool grid_labels;
    bool worked; /* of [answers], like the next */
    Slides slides;
} WorksheetKeys;

extern const KindKeys worksheet_kind_keys;

static inline const WorksheetKeys *worksheet_keys(const Spec *spec)
{
    return spec->own;
}

/* The paper that a pupil gets: a page, or half of one. */
Size sheet_size(const Spec *spec);
