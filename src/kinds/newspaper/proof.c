/* proof.pdf: a week to a page, each puzzle beside its solution. */
#include <math.h>

#include "kinds/newspaper/newspaper.h"
#include "parts/legacy.h"

/* In ems of the text. */
static const double TITLE_SIZE = 2.2, HEAD_HEIGHT = 3.9, CAPTION_HEIGHT = 3.6, GAP = 2.2;
static const double LINE_HEIGHT = 1.35, MARK_HEIGHT = 0.8;
static const double HEAD_RULE = 1.5, DAY_RULE = 0.4;
/* Shares of a day's width, and the shape of its two grids together. */
static const double PUZZLE_SHARE = 0.54, SOLUTION_SHARE = 0.42;
static const GridSize PAIR = {50, 27};
/* The least room for a day, in ems. */
static const double LEAST_DAY_WIDTH = 10;

typedef struct {
    const Planner *planner;
    Document *document;
    Rect body;
    Arrangement days;
    TextStyle text, bold;
} Proof;

static unsigned monday_of(unsigned day)
{
    GDate date = newspaper_date(day);
    return day - (g_date_get_weekday(&date) - G_DATE_MONDAY);
}

/* A proof is read on a desk, so its digits may be smaller than newsprint allows. */
static void put_grid(const Proof *proof, Page *page, Rect room, const Place *entry, bool solved)
{
    const Puzzle *puzzle = &entry->graded.puzzle;
    double cell = grid_largest_cell(proof->planner->theme, grid_size(puzzle), rect_size(room));
    legacy_top(
        page, room,
        grid_frame(proof->planner->layout,
                   &(GridBox){puzzle, grid_style(proof->planner->theme, cell), .solved = solved},
                   cell));
    ((GridBox *)g_array_index(page->boxes, Box, page->boxes->len - 1).grid)->style.digit_size = 0;
}

/* `entry` is NULL for a date that is skipped. */
static void put_day(const Proof *proof, Page *page, Rect room, unsigned day, const Place *entry)
{
    const Planner *planner = proof->planner;
    const Language *language = planner->spec->language;
    double em = proof->text.size, marks = level_marks_width(MARK_HEIGHT * em);
    Point first = {room.x, room.y + LINE_HEIGHT * em},
          second = {room.x, first.y + LINE_HEIGHT * em};
    if (room.y > proof->body.y)
        page_add_fill(page, (Rect){room.x, room.y, room.width, DAY_RULE}, BLACK);
    g_autofree char *date = newspaper_date_text(planner, "date.full", day);
    text_put_line(planner, page, first, room.width - marks - em, &proof->bold, date);
    if (!entry) {
        text_put_line(planner, page, second, room.width, &proof->text,
                      language_text(language, "newspaper.no_puzzle"));
        return;
    }
    const Puzzle *puzzle = &entry->graded.puzzle;
    level_marks_put(planner, page, (Point){room.x + room.width - marks, first.y - MARK_HEIGHT * em},
                    MARK_HEIGHT * em, entry->graded.grade.level);
    g_autofree char *size = g_strdup_printf("%d×%d", puzzle->width, puzzle->height);
    g_autofree char *score = g_strdup_printf("%d", entry->graded.grade.score);
    g_autofree char *facts =
        language_format(language, "newspaper.proof_facts", "level",
                        newspaper_level_text(planner, entry), "size", size, "score", score, NULL);
    text_put_line(planner, page, second, room.width, &proof->text, facts);

    double top = room.y + CAPTION_HEIGHT * em, height = room.height - CAPTION_HEIGHT * em;
    double large = PUZZLE_SHARE * room.width, small = SOLUTION_SHARE * room.width;
    put_grid(proof, page, (Rect){room.x, top, large, height}, entry, false);
    put_grid(proof, page, (Rect){room.x + room.width - small, top, small, height * small / large},
             entry, true);
}

static Page *add_page(const Proof *proof, unsigned monday)
{
    const Planner *planner = proof->planner;
    const Spec *spec = planner->spec;
    Page *page = document_add_page(proof->document, spec->page.size);
    g_autofree char *date = newspaper_date_text(planner, "date.long", monday);
    page->bookmark = language_format(spec->language, "newspaper.proof_week", "date", date, NULL);

    double em = proof->text.size, half = proof->body.width / 2;
    Point at = {proof->body.x, spec->page.margin.value + TITLE_SIZE * em};
    TextStyle title = theme_text(planner->theme, FONT_HEADING, TITLE_SIZE), week = proof->bold;
    title.bold = true;
    week.align = ALIGN_RIGHT;
    text_put_line(planner, page, at, half, &title, spec->book.title);
    text_put_line(planner, page, (Point){at.x + half, at.y}, half, &week, page->bookmark);
    page_add_fill(page, (Rect){at.x, at.y + em, proof->body.width, HEAD_RULE}, BLACK);
    return page;
}

/* Sets the week of the entry at `next`, and returns the index of the first entry after it. */
static guint put_week(const Proof *proof, guint next)
{
    const Spec *spec = proof->planner->spec;
    const GPtrArray *entries = proof->planner->places->list;
    unsigned monday = monday_of(((const Place *)entries->pdata[next])->day);
    Page *page = add_page(proof, monday);

    double gap = GAP * proof->text.size;
    int columns = proof->days.columns, slot = 0;
    Size pitch = {(proof->body.width + gap) / columns,
                  (proof->body.height + gap) / proof->days.rows};
    for (guint i = 0; i < spec->chapters->len; i++) {
        unsigned day = monday + spec_chapter(spec, i)->fixed_index;
        if (day < newspaper_keys(spec)->calendar.from || day > newspaper_keys(spec)->calendar.to)
            continue;
        const Place *entry = next < entries->len ? entries->pdata[next] : NULL;
        entry = entry && entry->day == day ? entry : NULL;
        next += entry != NULL;
        int row = slot / columns, column = slot++ % columns;
        Rect room = {proof->body.x + column * pitch.width, proof->body.y + row * pitch.height,
                     pitch.width - gap, pitch.height - gap};
        put_day(proof, page, room, day, entry);
    }
    return next;
}

bool plan_proof(const Planner *planner)
{
    const Spec *spec = planner->spec;
    Proof proof = {planner, plan_add_document(planner->plan, "proof.pdf"),
                   .text = theme_text(planner->theme, FONT_TEXT, 1.1)};
    proof.document->grey = true;
    proof.bold = proof.text;
    proof.bold.bold = true;

    double em = proof.text.size, margin = spec->page.margin.value, top = margin + HEAD_HEIGHT * em;
    proof.body = (Rect){margin, top, spec->page.size.width - 2 * margin,
                        spec->page.size.height - top - margin};
    proof.days = arrange((Size){proof.body.width, proof.body.height}, PAIR,
                         (int)spec->chapters->len, CAPTION_HEIGHT * em, GAP * em);
    if (proof.days.cell * PAIR.width < LEAST_DAY_WIDTH * em)
        return report_error(planner->report, spec_origin(spec, &spec->page.size),
                            "[page] size is the paper of proof.pdf, and too small for a week; use "
                            "a4 or letter, and set the size of the artwork in [panel]");
    for (guint next = 0; next < planner->places->list->len;)
        next = put_week(&proof, next);
    return true;
}
