/* How many grids go on each page, and where they stand. */
#include <math.h>

#include "kinds/book/book.h"

/* In ems, but text above this size is large print, which needs the room more than wider gaps. */
static const double PUZZLE_GAP = 1.8, ANSWER_GAP = 1.1, LARGEST_GAP_EM = 12;
/* Captions stand between rows, but only white parts two columns. */
static const double COLUMN_GAP = 1.4;
/* The digits of an answer are easy to read at this share of the text size. */
static const double ANSWER_DIGITS = 0.76;
/* Unless per_page is given, cells stay below so many times the size that suits them. */
static const double LARGEST_CELL = 2.2;
/* How much larger than on a full page the grids of a last, short page may be. */
static const double LAST_PAGE_GROWTH = 1.35;
/* Columns move out to the margins if that leaves no more than so many gaps between them. */
static const double WIDEST_SPREAD = 2.2;
static const double SPARE_ABOVE = 0.42; /* the optical centre lies above the middle */

enum { MOST_PUZZLES = 12, MOST_ANSWERS = 42 };

/* A run of grids to be put on pages. */
typedef struct {
    Book *book;
    bool answers;
    int first, end;
    Slot *slots;
    const int *per_page; /* the setting, in the spec; 0 to choose */
    CaptionForms captions;
    double gap;
    double least_cell, good_cell;
    const char *limit; /* what sets `least_cell`, for a message */
} Task;

typedef struct {
    int columns, rows;
    GridSize grid;
    double cell; /* 0 if nothing fits */
    CaptionForm caption;
} OldTiling;

/* The smallest size that holds each of `count` grids from `first` on. */
static GridSize bounding_grid(const Task *task, int first, int count)
{
    GridSize size = {0, 0};
    for (int i = first; i < MIN(first + count, task->end); i++) {
        const Puzzle *puzzle = &book_entry(task->book, i)->graded.puzzle;
        size = (GridSize){MAX(size.width, puzzle->width), MAX(size.height, puzzle->height)};
    }
    return size;
}

static OldTiling tile_with(const Task *task, GridSize grid, int count, CaptionForm caption)
{
    Rect body = book_body(task->book, 0);
    double words = caption.above + caption.below, gap = task->gap;
    /* arrange() knows one gap, so the rows get back what theirs is narrower by. */
    double across = gap * COLUMN_GAP, excess = across - gap;
    Size whole = {body.width, body.height - excess};
    int columns = arrange(whole, grid, count, words - excess, across).columns;
    columns = MIN(columns, (int)((body.width + across) / (caption.width + across)));
    if (columns < 1)
        return (OldTiling){1, count, grid, 0, caption};
    int rows = (count + columns - 1) / columns;
    Size room = {(body.width + across) / columns - across,
                 (body.height + gap) / rows - gap - words};
    return (OldTiling){columns, rows, grid,
                       grid_largest_cell(task->book->planner->theme, grid, room), caption};
}

/* The largest cells up to `most`, under the first caption that is no wider than the grid. Where all
 * are wider, whichever leaves the largest cells. */
static OldTiling tile(const Task *task, int first, int count, double most)
{
    GridSize grid = bounding_grid(task, first, count);
    OldTiling best = {1, count, grid, 0, task->captions.forms[0]};
    for (int i = 0; i < task->captions.count; i++) {
        OldTiling tiling = tile_with(task, grid, count, task->captions.forms[i]);
        tiling.cell = fmin(tiling.cell, most);
        if (tiling.cell >= task->least_cell && tiling.cell * grid.width >= tiling.caption.width)
            return tiling;
        if (tiling.cell > best.cell)
            best = tiling;
    }
    return best;
}

static bool suits(const Task *task, int first, int count)
{
    OldTiling tiling = tile(task, first, count, INFINITY);
    return tiling.columns * tiling.rows == count && tiling.cell >= task->good_cell;
}

/* The most grids that fill whole rows with good cells; or fewer, if that takes no more pages. */
static int choose_count(const Task *task, int first)
{
    int most = task->answers ? MOST_ANSWERS : MOST_PUZZLES;
    while (most > 1 && !suits(task, first, most))
        most--;
    int left = task->end - first, pages = (left + most - 1) / most;
    int count = (left + pages - 1) / pages;
    while (count < most && !suits(task, first, count))
        count++;
    return count;
}

static bool refuse(const Task *task, int first, int count)
{
    const Book *book = task->book;
    OldTiling tiling = tile(task, first, count, INFINITY);
    int fewer = count - 1;
    while (fewer > 0 && tile(task, first, fewer, INFINITY).cell < task->least_cell)
        fewer--;
    g_autoptr(GString) remedy = g_string_new(NULL);
    if (fewer > 0) {
        g_string_printf(remedy, "set %sper_page to %d or less, or choose a larger page.size",
                        task->answers ? "answers." : "", fewer);
    } else {
        Size page = book->spec->page.size;
        Size grid = grid_extent(book->planner->theme, tiling.grid, task->least_cell);
        CaptionForm caption = task->captions.forms[task->captions.count - 1];
        Rect body = book_body(book, 0);
        double width = page.width - body.width + fmax(grid.width, caption.width);
        double height = page.height - body.height + grid.height + caption.above + caption.below;
        g_string_printf(remedy, "choose a smaller grid, or a page.size of at least %.0fx%.0fmm",
                        ceil(width / MM), ceil(height / MM));
    }
    g_autofree char *fault =
        tiling.cell < MM ? g_strdup("cannot fit")
                         : g_strdup_printf("would have cells of %.1f mm, and %s needs %.1f mm",
                                           floor(tiling.cell / MM * 10) / 10, task->limit,
                                           task->least_cell / MM);
    const void *cause = fewer > 0 ? (const void *)task->per_page : &book->spec->page.size;
    return report_error(book->planner->report, spec_origin(book->spec, cause),
                        "%d %s%s of %dx%d on a page %s; %s", count,
                        task->answers ? "answer" : "puzzle", count == 1 ? "" : "s",
                        tiling.grid.width, tiling.grid.height, fault, remedy->str);
}

/* The space between `count` things that leave `spare` of a length free. */
static double spread(double spare, int count, double gap, bool to_edges)
{
    if (count < 2)
        return 0;
    double widest = spare / (count - 1);
    if (to_edges && widest <= WIDEST_SPREAD * gap)
        return widest;
    return fmin(widest, fmax(gap, spare / (count + 0.5)));
}

static void fill_page(const Task *task, int first, int count, const OldTiling *tiling, bool lead)
{
    Book *book = task->book;
    int index = book_page_count(book);
    Page *page = book_add_page(book, lead ? PAGE_LEAD : PAGE_RUNNING);
    Rect body = book_body(book, index);
    const CaptionForm *caption = &tiling->caption;
    Size grid = grid_extent(book->planner->theme, tiling->grid, tiling->cell);
    Size block = {fmax(grid.width, caption->width), grid.height + caption->above + caption->below};
    Size spare = {body.width - tiling->columns * block.width,
                  body.height - tiling->rows * block.height};
    double across = spread(spare.width, tiling->columns, task->gap * COLUMN_GAP, true);
    double down = spread(spare.height, tiling->rows, task->gap, false);
    /* Answers read as a list, which starts at the top and does not scatter. */
    if (task->answers)
        down = fmin(down, WIDEST_SPREAD * task->gap);
    double above = task->answers ? 0 : (spare.height - (tiling->rows - 1) * down) * SPARE_ABOVE;
    double top = body.y + above;
    for (int i = 0; i < count; i++) {
        int row = i / tiling->columns, column = i % tiling->columns;
        /* A short row of puzzles is centred; answers keep to their columns. */
        int in_row =
            task->answers ? tiling->columns : MIN(tiling->columns, count - row * tiling->columns);
        double left = body.x + (body.width - in_row * (block.width + across) + across) / 2;
        Rect room = {left + column * (block.width + across) + (block.width - grid.width) / 2,
                     top + row * (block.height + down) + caption->above, grid.width, grid.height};
        task->slots[first + i] = (Slot){page, index, room, *caption};
    }
}

static bool place(const Task *task, bool lead)
{
    int asked = *task->per_page;
    double most = asked ? INFINITY : LARGEST_CELL * task->good_cell;
    OldTiling before = {0};
    for (int first = task->first; first < task->end;) {
        int slots = asked ? asked : choose_count(task, first);
        int count = MIN(slots, task->end - first);
        OldTiling tiling = tile(task, first, slots, most);
        if (tiling.cell < task->least_cell)
            return refuse(task, first, slots);
        if (first + count == task->end && (!task->answers || !asked)) {
            bool alike =
                before.grid.width == tiling.grid.width && before.grid.height == tiling.grid.height;
            double usual = alike ? before.cell : tiling.cell;
            tiling = tile(task, first, task->answers ? slots : count,
                          fmin(most, usual * LAST_PAGE_GROWTH));
        }
        fill_page(task, first, count, &tiling, lead && first == task->first);
        before = tiling;
        first += count;
    }
    return true;
}

bool book_place_puzzles(Book *book, const Run *run, bool lead)
{
    const Spec *spec = book->spec;
    const Chapter *chapter = run->chapter;
    double for_type = grid_least_cell(book->planner->theme, chapter->pencil_marks);
    const char *type_limit =
        chapter->pencil_marks ? "the smallest type for pencil_marks" : "the smallest type";
    Task task = {.book = book,
                 .first = run->first,
                 .end = run->first + run->count,
                 .slots = book->puzzles,
                 .per_page = chapter->per_page ? &chapter->per_page : &spec->page.per_page,
                 .captions = book_puzzle_captions(book),
                 .gap = PUZZLE_GAP * fmin(book->em, LARGEST_GAP_EM),
                 .least_cell = fmax(spec->page.min_cell, for_type),
                 .limit = for_type > spec->page.min_cell ? type_limit : "page.min_cell"};
    task.good_cell = fmax(task.least_cell, book_keys(spec)->design.cell.value);
    return place(&task, lead);
}

bool book_place_answers(Book *book, bool lead)
{
    Task task = {.book = book,
                 .answers = true,
                 .end = book->entry_count,
                 .slots = book->answers,
                 .per_page = &book->spec->answers.per_page,
                 .captions = book_answer_captions(book),
                 .gap = ANSWER_GAP * fmin(book->em, LARGEST_GAP_EM),
                 .least_cell = grid_least_cell(book->planner->theme, false),
                 .limit = "the smallest type"};
    task.good_cell = fmax(task.least_cell * 1.05, book->em * ANSWER_DIGITS / DIGIT_SCALE);
    return place(&task, lead);
}
