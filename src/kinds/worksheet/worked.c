/* Worked solutions: numbered sentences beside small diagrams, in columns. Lengths are in ems. */
#include "kinds/worksheet/worksheet.h"

#include <math.h>

#include "language/sentence.h"

enum { RUN_MOST = 5 }; /* placements that share a diagram */

static const double TEXT_SCALE = 0.72, HEADING_SCALE = 0.9, LEADING = 1.25;
static const double NUMBER_WIDTH = 1.7, GAP = 0.8, COLUMN_GAP = 1.5, STEP_GAP = 0.2;
static const double LEAST_TEXT = 10, PLAIN_GROWTH = 1.35;

typedef struct {
    const Planner *planner;
    Document *document;
    Page *page;
    Rect whole, room; /* of the page, and what is left of the column */
    int columns, column;
} Worked;

static void next_column(Worked *worked)
{
    if (!worked->page || ++worked->column == worked->columns) {
        worked->page = worksheet_key_page(worked->planner, worked->document, "worksheet.worked",
                                          &worked->whole);
        worked->column = 0;
    }
    double gap = ems(worked->planner, COLUMN_GAP);
    double pitch = (worked->whole.width + gap) / worked->columns;
    worked->room = (Rect){worked->whole.x + worked->column * pitch, worked->whole.y, pitch - gap,
                          worked->whole.height};
}

/* Placements share a diagram; a step that strikes out candidates needs one to itself. */
static int run_length(const Path *path, int first)
{
    int placements = 0;
    while (first + placements < path->count && path->steps[first + placements].placed.digit)
        placements++;
    int runs = (placements + RUN_MOST - 1) / RUN_MOST;
    return placements ? (placements + runs - 1) / runs : 1;
}

static Size diagram_size(const Planner *planner, const Place *entry, bool plain)
{
    if (!plain)
        return figure_step_least(planner->theme, &entry->graded.puzzle, false);
    Size least = figure_step_least(planner->theme, &entry->graded.puzzle, true);
    return (Size){least.width * PLAIN_GROWTH, least.height * PLAIN_GROWTH};
}

/* The narrowest column for a puzzle. Only a diagram with candidates may have its text below it. */
static double least_column(const Planner *planner, const Place *entry)
{
    double plain = diagram_size(planner, entry, true).width + ems(planner, GAP + LEAST_TEXT);
    return fmax(plain, diagram_size(planner, entry, entry->graded.grade.level <= LEVEL_HARD).width);
}

/* Sets the sentences in `room`, or only measures them if `page` is NULL. Returns their height. */
static double sentences(const Planner *planner, Page *page, Rect room, const GPtrArray *texts,
                        int first)
{
    TextStyle style = theme_text(planner->theme, FONT_TEXT, TEXT_SCALE);
    style.leading = LEADING;
    TextStyle bold = style;
    bold.bold = true;
    double indent = ems(planner, NUMBER_WIDTH), y = room.y;
    for (guint i = 0; i < texts->len; i++) {
        if (page) {
            g_autofree char *number = g_strdup_printf("%u.", first + i + 1);
            text_put(planner, page, (Point){room.x, y}, indent, &bold, number);
            text_put(planner, page, (Point){room.x + indent, y}, room.width - indent, &style,
                     texts->pdata[i]);
        }
        y += text_measure(planner, &style, texts->pdata[i], room.width - indent).height +
             ems(planner, STEP_GAP);
    }
    return y - room.y;
}

static Rect text_room(const Worked *worked, Size diagram)
{
    Rect room = worked->room;
    double gap = ems(worked->planner, GAP), indent = diagram.width + gap;
    if (room.width - indent < ems(worked->planner, LEAST_TEXT))
        return room_below(room, diagram.height + gap / 2);
    return (Rect){room.x + indent, room.y, room.width - indent, room.height};
}

static void put_heading(Worked *worked, const char *heading, double height_below)
{
    const Planner *planner = worked->planner;
    TextStyle style = worksheet_heading(planner, HEADING_SCALE);
    double height = text_measure(planner, &style, heading, worked->room.width).height;
    if (height + height_below > worked->room.height)
        next_column(worked);
    text_put(planner, worked->page, (Point){worked->room.x, worked->room.y}, worked->room.width,
             &style, heading);
    worked->room = room_below(worked->room, height);
}

/* A sentence often ends in one digit, which must not stand on a line of its own. */
static char *step_text(const Planner *planner, const Puzzle *puzzle, const Step *step)
{
    g_autofree char *text = sentence_for_step(planner->spec->language, puzzle, step);
    const char *space = strrchr(text, ' ');
    return space ? g_strdup_printf("%.*s\u00a0%s", (int)(space - text), text, space + 1)
                 : g_steal_pointer(&text);
}

static void put_run(Worked *worked, const Place *entry, const Path *path, int first, int count,
                    const char *heading)
{
    const Planner *planner = worked->planner;
    const Puzzle *puzzle = &entry->graded.puzzle;
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (int i = first; i < first + count; i++)
        g_ptr_array_add(texts, step_text(planner, puzzle, &path->steps[i]));
    bool placements = path->steps[first].placed.digit != 0;
    Size size = diagram_size(planner, entry, figure_step_is_plain(&path->steps[first]));
    Rect text = text_room(worked, size);
    double height =
        fmax(size.height, text.y - worked->room.y + sentences(planner, NULL, text, texts, first));
    if (first == 0 || height > worked->room.height)
        put_heading(worked, heading, height);

    Rect room = {worked->room.x, worked->room.y, size.width, size.height};
    if (placements)
        legacy_top(worked->page, room,
                   figure_placements(planner, rect_size(room), puzzle, path, first, count));
    else
        legacy_top(worked->page, room, figure_step(planner, rect_size(room), puzzle, path, first));
    sentences(planner, worked->page, text_room(worked, size), texts, first);
    worked->room = room_below(worked->room, height + ems(planner, GAP));
}

static bool put_solution(Worked *worked, const KeyItem *item, guint index)
{
    const Planner *planner = worked->planner;
    const Place *entry = sheet_entry(item->sheet, index);
    Path path;
    bool found = path_find(&entry->graded.puzzle, &path) && path.finished;
    /* A puzzle that is on several sheets is nobody's in particular. */
    const char *name = item->count == 1 && !entry->chapter->file ? item->names->str : "";
    g_autofree char *heading = g_strchomp(g_strdup_printf("%s  %s", entry->id, name));
    for (int first = 0, count; found && first < path.count; first += count) {
        count = run_length(&path, first);
        put_run(worked, entry, &path, first, count, heading);
    }
    path_finish(&path);
    return found ||
           report_error(planner->report,
                        spec_origin(planner->spec, &worksheet_keys(planner->spec)->worked),
                        "puzzle %s is beyond the techniques that can be explained; remove it, or "
                        "set worked = no",
                        entry->id);
}

bool worksheet_worked(const Planner *planner, Document *document, const GArray *items)
{
    const Spec *spec = planner->spec;
    const GPtrArray *entries = planner->places->list;
    double needed = 0, gap = ems(planner, COLUMN_GAP);
    for (guint i = 0; i < entries->len; i++)
        needed = fmax(needed, least_column(planner, entries->pdata[i]));
    Worked worked = {.planner = planner, .document = document};
    worked.columns =
        (int)((spec->page.size.width - 2 * spec->page.margin.value + gap) / (needed + gap));
    if (worked.columns < 1)
        return report_error(planner->report, spec_origin(spec, &worksheet_keys(spec)->worked),
                            "the diagrams of a worked solution leave no room for its sentences; "
                            "use smaller grids or a larger page, or set worked = no");
    next_column(&worked);
    worked.page->bookmark = g_strdup(language_text(spec->language, "worksheet.worked"));

    g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < items->len; i++) {
        const KeyItem *item = &g_array_index(items, KeyItem, i);
        for (guint k = 0; k < item->sheet->entries->len; k++)
            if (g_hash_table_add(done, item->sheet->entries->pdata[k]) &&
                !put_solution(&worked, item, k))
                return false;
    }
    return true;
}
