/* A row of Krazydad's lists: a name, the columns, the rows, the givens and the cages. The solution
 * and the comment after them are not needed. */
#include <string.h>

#include "engine/puzzle/notation_forms.h"

enum { FIRST_RUN = 'a', FEWEST_CELLS = 4 };

typedef struct {
    int width, height;
    const char *givens, *cages;
    size_t givens_size, cages_size;
} KrazydadRow;

static const char *next_field(const char *field, const char *gaps)
{
    field += strcspn(field, gaps);
    return field + strspn(field, gaps);
}

static int read_side(const char *field, const char *gaps)
{
    int side = notation_number(&field);
    return strchr(gaps, *field) ? side : -1;
}

/* A spreadsheet or a mail program may have changed the tabs. */
static bool split_row(const char *line, KrazydadRow *row)
{
    const char *gaps = strchr(line, '\t') ? "\t\"" : strpbrk(line, ",;") ? ",;\"" : " ";
    const char *width = next_field(line + strspn(line, gaps), gaps);
    const char *height = next_field(width, gaps);
    row->width = read_side(width, gaps);
    row->height = read_side(height, gaps);
    row->givens = next_field(height, gaps);
    row->cages = next_field(row->givens, gaps);
    row->givens_size = strcspn(row->givens, gaps);
    row->cages_size = strcspn(row->cages, gaps);
    return row->width > 0 && row->height > 0 && row->cages_size >= FEWEST_CELLS &&
           strspn(row->givens, "0123456789abcdefghijklmnopqrstuvwxyz") == row->givens_size;
}

/* A row of a grid has only numbers where this has its cages. */
bool krazydad_matches(const char *line)
{
    KrazydadRow row;
    return split_row(line, &row) && !memchr(row.cages, ':', row.cages_size) &&
           strspn(row.cages, "0123456789") < row.cages_size;
}

bool krazydad_read(const char *line, Puzzle *puzzle, Error *error)
{
    KrazydadRow row;
    split_row(line, &row);
    if (!notation_start(puzzle, row.width, row.height, error))
        return false;
    int area = puzzle_area(puzzle);
    if (row.cages_size != (size_t)area)
        return error_set(error, "a %dx%d grid needs %d cage letters, not %zu; copy this row again",
                         row.width, row.height, area, row.cages_size);
    const char *givens = row.givens;
    if (runs_read(&givens, FIRST_RUN, puzzle, NULL) != area ||
        givens != row.givens + row.givens_size)
        return error_set(error, "the givens do not fit a %dx%d grid; copy this row again",
                         row.width, row.height);
    for (int cell = 0; cell < area; cell++)
        puzzle->cage[cell] = (unsigned char)row.cages[cell];
    return puzzle_number_cages(puzzle, error);
}
