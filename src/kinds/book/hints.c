/* A nudge for each puzzle: the technique of its key step, and where to look. */
#include <math.h>

#include "kinds/book/book.h"
#include "language/sentence.h"

/* In ems. */
static const double NARROWEST_COLUMN = 14, COLUMN_GAP = 1.6, NUMBER_GAP = 0.7, ROW_GAP = 0.45;
static const double SMALLEST_HINT = 0.75, TIGHTEST_ROW_GAP = 0.2, WIDEST_ROW_GAP = 1;

/* The cell that a step fills, or else the first that it takes a candidate from. */
static int step_target(const Step *step)
{
    return step->placed.digit || step->removed_count == 0 ? step->placed.cell
                                                          : step->removed[0].cell;
}

/* The printed grids have no lettered columns, so a hint counts them. The caller frees it. */
static char *hint_for(Book *book, const Puzzle *puzzle, const Path *path)
{
    const Language *language = book->spec->language;
    int key = path_key_step(path);
    if (!path->finished || key < 0)
        return g_strdup(book_words(book, "book.no_hint"));
    const Step *step = &path->steps[key];
    book->hinted |= 1u << step->technique;
    g_autofree char *row = g_strdup_printf("%d", step_target(step) / puzzle->width + 1);
    g_autofree char *column = g_strdup_printf("%d", step_target(step) % puzzle->width + 1);
    return language_format(language, "book.hint", "technique",
                           sentence_technique_name(language, step->technique), "row", row, "column",
                           column, NULL);
}

bool book_word_hints(Book *book)
{
    for (int i = 0; i < book->entry_count; i++) {
        const Puzzle *puzzle = &book_entry(book, i)->graded.puzzle;
        Path path;
        bool found = path_find(puzzle, &path);
        if (found)
            g_ptr_array_add(book->hints, hint_for(book, puzzle, &path));
        path_finish(&path);
        if (!found)
            return report_error(book->planner->report, NOWHERE, "out of memory for the hints");
    }
    return true;
}

typedef struct {
    TextStyle number, text;
    double number_width, text_width, pitch, row_gap;
    int columns;
    TextExtent *extents; /* of each hint */
} HintTable;

static double row_height(const HintTable *table, int index)
{
    return table->extents[index].height + table->row_gap;
}

static void hint_put(const Book *book, const HintTable *table, Page *page, Point at, int index)
{
    TextExtent extent = table->extents[index];
    double indent = table->number_width + NUMBER_GAP * book->em;
    text_put_line(book->planner, page, (Point){at.x, at.y + extent.baseline}, table->number_width,
                  &table->number, book_entry(book, index)->id);
    page_add_text(page, (Rect){at.x + indent, at.y, table->text_width, extent.height}, &table->text,
                  g_ptr_array_index(book->hints, index));
    book_link(book, page, (Rect){at.x, at.y, indent + table->text_width, extent.height},
              book->puzzles[index].index);
}

/* Fills the columns of one page from hint `next` on, and returns the first that is left. The last
 * page's columns are made equally long. */
static int page_of_hints(OldFlow *flow, const HintTable *table, int next)
{
    const Book *book = flow->book;
    double rest = 0, longest = 0, full = flow->room.height * table->columns;
    for (int i = next; i < book->entry_count && rest < full; i++)
        rest += row_height(table, i);
    for (int column = 0; column < table->columns; column++) {
        double used = 0;
        for (; next < book->entry_count && used < rest / table->columns - 1; next++) {
            bool forced = flow->fresh && used == 0;
            if (used + table->extents[next].height > flow->room.height && !forced)
                break;
            Point at = {flow->room.x + column * table->pitch, flow->room.y + used};
            hint_put(book, table, flow->page, at, next);
            used += row_height(table, next);
        }
        longest = fmax(longest, used);
    }
    old_flow_skip(flow, longest);
    return next;
}

/* Slightly smaller type is a fair price for a list in which no hint takes a second line. */
static void keep_to_one_line(const Book *book, HintTable *table)
{
    double widest = 0;
    for (int i = 0; i < book->entry_count; i++) {
        const char *hint = g_ptr_array_index(book->hints, i);
        widest = fmax(widest, text_measure(book->planner, &table->text, hint, 0).width);
    }
    double size = table->text.size * table->text_width / (widest + book->em / 4);
    if (size < table->text.size &&
        size >= theme_text(book->planner->theme, FONT_TEXT, SMALLEST_HINT).size)
        table->text.size = table->number.size = size;
}

/* The gap between rows, within limits, that fills the fewest pages to their foot. */
static double filling_gap(const OldFlow *flow, const HintTable *table)
{
    const Book *book = flow->book;
    double rows = ceil((double)book->entry_count / table->columns), text = 0, tallest = 0;
    for (int i = 0; i < book->entry_count; i++) {
        text += table->extents[i].height / table->columns;
        tallest = fmax(tallest, table->extents[i].height);
    }
    /* Up to a row is lost at the foot of each page. */
    double lost = tallest + ROW_GAP * book->em, tightest = TIGHTEST_ROW_GAP * book->em;
    double room = flow->room.height - lost, page = fmax(book_body(book, 0).height - lost, lost);
    room += page * fmax(ceil((text + rows * tightest - room) / page), 0);
    return CLAMP((room - text) / rows, tightest, WIDEST_ROW_GAP * book->em);
}

/* A hint is no use to a reader who was never told what its technique is. */
static void glossary(OldFlow *flow)
{
    const Book *book = flow->book;
    const Language *language = book->spec->language;
    TextStyle idea = book_type(book, TYPE_NOTE), name = idea;
    name.bold = true;
    name.colour = book->spec->style.accent_colour;
    old_flow_skip(flow, COLUMN_GAP * book->em);
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (!(book->hinted & 1u << technique))
            continue;
        const char *words = sentence_technique_idea(language, technique);
        double width = flow->room.width;
        old_flow_need(flow,
                      2 * name.size + text_measure(book->planner, &idea, words, width).height);
        old_flow_skip(flow, text_put(book->planner, flow->page, (Point){flow->room.x, flow->room.y},
                                     width, &name, sentence_technique_name(language, technique)));
        old_flow_paragraph(flow, &idea, words);
        old_flow_skip(flow, ROW_GAP / 2 * book->em);
    }
}

void book_hints(Book *book)
{
    OldFlow flow = old_flow_open(book, book->head, true);
    TextStyle body = book_type(book, TYPE_BODY);
    old_flow_paragraph(&flow, &body, book_words(book, "book.hints_opening"));
    old_flow_skip(&flow, ROW_GAP * book->em);

    HintTable table = {.text = theme_text(book->planner->theme, FONT_TEXT, 0.9)};
    table.number = table.text;
    table.number.bold = true;
    table.number.align = ALIGN_RIGHT;
    table.number.colour = book->spec->style.accent_colour;
    const char *last = book_entry(book, book->entry_count - 1)->id;
    table.number_width = text_measure(book->planner, &table.number, last, 0).width + book->em / 4;
    double gap = COLUMN_GAP * book->em;
    table.columns = MAX(1, (int)((flow.room.width + gap) / (NARROWEST_COLUMN * book->em + gap)));
    table.pitch = (flow.room.width + gap) / table.columns;
    table.text_width = table.pitch - gap - table.number_width - NUMBER_GAP * book->em;
    keep_to_one_line(book, &table);
    table.extents = g_new0(TextExtent, book->entry_count);
    for (int i = 0; i < book->entry_count; i++)
        table.extents[i] = text_measure(book->planner, &table.text,
                                        g_ptr_array_index(book->hints, i), table.text_width);

    bool explained = book->lessons->len > 0;
    table.row_gap = explained ? filling_gap(&flow, &table) : ROW_GAP * book->em;
    int next = page_of_hints(&flow, &table, 0);
    while (next < book->entry_count) {
        old_flow_turn(&flow);
        next = page_of_hints(&flow, &table, next);
    }
    g_free(table.extents);
    if (!explained)
        glossary(&flow);
}
