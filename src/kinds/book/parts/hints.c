/* A nudge for each puzzle: the technique of its key step, and where to look. */
#include "kinds/book/prose.h"
#include "language/sentence.h"
#include "layout/tile.h"

/* In ems. */
static const double NARROWEST_COLUMN = 14, COLUMN_GAP = 1.6, NUMBER_GAP = 0.7, ROW_GAP = 0.45;
static const double SMALLEST_HINT = 0.75, TIGHTEST_ROW_GAP = 0.2, WIDEST_ROW_GAP = 1;

typedef struct {
    const char **texts;          /* one for each place */
    bool names[TECHNIQUE_COUNT]; /* whether any does */
} HintList;

static bool is_wanted(const Book *book)
{
    return book->keys->hints;
}

/* The printed grids have no lettered columns, so a hint counts them. */
static const char *hint_text(const Book *book, Technique technique, int row, int column)
{
    const Language *language = book->spec->language;
    g_autofree char *row_number = g_strdup_printf("%d", row + 1);
    g_autofree char *column_number = g_strdup_printf("%d", column + 1);
    return planner_keep(book->planner,
                        language_format(language, "book.hint", "technique",
                                        sentence_technique_name(language, technique), "row",
                                        row_number, "column", column_number, NULL));
}

static const char *shortest_hint(const Book *book)
{
    const char *shortest = hint_text(book, 0, 0, 0);
    for (Technique technique = 1; technique < TECHNIQUE_COUNT; technique++) {
        const char *text = hint_text(book, technique, 0, 0);
        if (g_utf8_strlen(text, -1) < g_utf8_strlen(shortest, -1))
            shortest = text;
    }
    return shortest;
}

/* NULL after reporting why. */
static const char *solved_hint(const Book *book, const Puzzle *puzzle, HintList *list)
{
    Path path;
    const char *text = NULL;
    if (!path_find(puzzle, &path)) {
        report_error(book->planner->report, NOWHERE, "out of memory for the hints");
    } else if (!path.finished || path_key_step(&path) < 0) {
        text = book_words(book, "book.no_hint");
    } else {
        const Step *step = &path.steps[path_key_step(&path)];
        /* The cell that the step fills, or else the first that it takes a candidate from. */
        int cell = step->placed.digit || step->removed_count == 0 ? step->placed.cell
                                                                  : step->removed[0].cell;
        list->names[step->technique] = true;
        text = hint_text(book, step->technique, cell / puzzle->width, cell % puzzle->width);
    }
    path_finish(&path);
    return text;
}

static bool gather(Book *book, BookPart part)
{
    HintList *list = layout_alloc(book->layout, sizeof *list);
    list->texts = layout_alloc(book->layout, book->place_count * sizeof *list->texts);
    const char *stand_in = shortest_hint(book);
    for (int i = 0; i < book->place_count; i++) {
        const Puzzle *puzzle = &book_place(book, i)->graded.puzzle;
        list->texts[i] = book->planner->rehearsal ? stand_in : solved_hint(book, puzzle, list);
        if (!list->texts[i] || progress_is_cancelled(&book->planner->progress))
            return false;
    }
    part.data = list;
    book_add_part(book, part);
    return true;
}

/* Slightly smaller type is a fair price for a list in which no hint takes a second line. */
static double one_line_size(const Book *book, const HintList *list, TextStyle style, double width)
{
    double widest = 0;
    for (int i = 0; i < book->place_count; i++)
        widest = fmax(widest, text_width(book->layout, style, list->texts[i]));
    double size = fmin(style.size * width / (widest + book->em / 4), style.size);
    return size >= theme_text(book->theme, FONT_TEXT, SMALLEST_HINT).size ? size : style.size;
}

/* The chapters come first, so the pages that these link to are known. */
static Frames hint_rows(const Book *book, const HintList *list, double width)
{
    TextStyle text = theme_text(book->theme, FONT_TEXT, 0.9), number = text;
    number.bold = true;
    number.align = ALIGN_RIGHT;
    number.colour = book->theme->accent;
    const char *last = book_place(book, book->place_count - 1)->id;
    TextFit number_fit = {text_width(book->layout, number, last) + book->em / 4, .unwrapped = true};
    Stack line = {NUMBER_GAP * book->em, .align = ALIGN_BASELINE};
    TextFit text_fit = {.width = width - number_fit.width - line.gap};
    text.size = number.size = one_line_size(book, list, text, text_fit.width);
    Frames rows = {0};
    for (int i = 0; i < book->place_count; i++) {
        Frames cells = FRAMES(
            frame_trim(frame_text(book->layout, number, book_place(book, i)->id, number_fit)),
            frame_text(book->layout, text, list->texts[i], text_fit));
        frames_add(&rows, book_link(book, frame_row(line, cells), book->puzzle_pages[i]));
    }
    return rows;
}

/* The gap between rows, within limits, that fills the fewest pages to their foot. */
static double filling_gap(const Book *book, Frames rows, const FlowRoom *room)
{
    double lines = ceil((double)rows.count / room->columns), text = 0, tallest = 0;
    for (int i = 0; i < rows.count; i++) {
        text += rows.items[i]->height / room->columns;
        tallest = fmax(tallest, rows.items[i]->height);
    }
    /* Up to a row is lost at the foot of each page. */
    double lost = tallest + ROW_GAP * book->em, tightest = TIGHTEST_ROW_GAP * book->em;
    double length = room->first_height - lost, page = fmax(room->height - lost, lost);
    length += page * fmax(ceil((text + lines * tightest - length) / page), 0);
    return CLAMP((length - text) / lines, tightest, WIDEST_ROW_GAP * book->em);
}

static void add_table(const Book *book, Flow *flow, const HintList *list, bool fills)
{
    double width = flow_width(flow), gutter = COLUMN_GAP * book->em;
    FlowRoom room = {.width = width,
                     .height = book->body.height,
                     .columns = tile_count(width, NARROWEST_COLUMN * book->em, gutter),
                     .gutter = gutter,
                     .balanced = true};
    Frames rows = hint_rows(book, list, tile_length(width, room.columns, gutter));
    if (rows.count == 0)
        return;
    flow_keep(flow, rows.items[0]->height);
    room.first_height = flow_left(flow);
    const Frame *gap =
        frame_space(book->layout, fills ? filling_gap(book, rows, &room) : ROW_GAP * book->em);
    Flow *table = flow_new(book->layout, room);
    for (int i = 0; i < rows.count; i++) {
        flow_between(table, gap);
        flow_add(table, rows.items[i]);
    }
    Frames pages = flow_pages(table);
    for (int i = 0; i < pages.count; i++) {
        if (i > 0)
            flow_turn(flow);
        flow_add(flow, pages.items[i]);
    }
}

/* A hint is no use to a reader who was never told what its technique is. */
static void add_glossary(const Book *book, Flow *flow, const HintList *list)
{
    const Language *language = book->spec->language;
    TextStyle note = book->style.note, name = note;
    name.bold = true;
    name.colour = book->theme->accent;
    flow_space(flow, (ROW_GAP + COLUMN_GAP) * book->em);
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (!list->names[technique])
            continue;
        const char *idea = sentence_technique_idea(language, technique);
        const Frame *whole =
            frame_text(book->layout, note, idea, (TextFit){.width = flow_width(flow)});
        flow_keep(flow, 2 * name.size + frame_depth(whole));
        flow_paragraph(flow, name, sentence_technique_name(language, technique));
        prose_paragraph(book, flow, note, idea);
        flow_space(flow, ROW_GAP / 2 * book->em);
    }
}

static bool paginate(const Book *book, const BookPart *part)
{
    Flow *flow = prose_open(book, part, book->body.width);
    prose_paragraph(book, flow, book->style.body, book_words(book, "book.hints_opening"));
    flow_space(flow, ROW_GAP * book->em);
    bool is_explained = book->keys->how_to_solve;
    add_table(book, flow, part->data, is_explained);
    if (!is_explained)
        add_glossary(book, flow, part->data);
    prose_close(part, flow);
    return true;
}

const BookPartType hints_part = {
    .is_wanted = is_wanted,
    .title = "book.hints",
    .in_contents = true,
    .varies = true,
    .gather = gather,
    .paginate = paginate,
};
