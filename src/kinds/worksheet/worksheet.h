/* The parts of a class set, shared by the files that lay it out. */
#pragma once

#include "kinds/worksheet/places.h"
#include "parts/legacy.h"

/* Lengths on a sheet follow the size of its text. */
static inline double ems(const Planner *planner, double count)
{
    return planner->spec->style.text_size.value * count;
}

static inline const Place *sheet_entry(const Sheet *sheet, guint index)
{
    return sheet->entries->pdata[index];
}

static inline GridSize entry_size(const Place *entry)
{
    return (GridSize){entry->graded.puzzle.width, entry->graded.puzzle.height};
}

/* What is left of `room` when `height` is taken off its top. */
static inline Rect room_below(Rect room, double height)
{
    return (Rect){room.x, room.y + height, room.width, room.height - height};
}

/* A new page whose safe area lies inside the margins. */
Page *worksheet_page(const Planner *planner, Document *document);

/* Bold, in the heading font and the accent colour. */
TextStyle worksheet_heading(const Planner *planner, double scale);

/* Each sets its part at the top of the page or of `room`, and returns the room that is left. */
Rect worksheet_first_head(const Planner *planner, Page *page, const Sheet *sheet);
Rect worksheet_later_head(const Planner *planner, Page *page, const Sheet *sheet);
Rect worksheet_rules(const Planner *planner, Page *page, Rect room);
Rect worksheet_lesson(const Planner *planner, Page *page, Rect room, const Lesson *lesson);

/* The room that worksheet_later_head() leaves on a page with this safe area. */
Rect worksheet_later_room(const Planner *planner, Rect safe);

/* Sets a sheet's puzzles in `room` on its first page, and on as few more pages as they need.
 * False after reporting that they do not fit. */
bool worksheet_puzzles(const Planner *planner, Document *document, Page *page, Rect room,
                       const Sheet *sheet);

/* Sheets that share a code, and so their puzzles. */
typedef struct {
    const Sheet *sheet; /* the first */
    GString *names;     /* of all who have one */
    guint count;
} KeyItem;

/* Starts a page of the key, and returns it with the room below its title. */
Page *worksheet_key_page(const Planner *planner, Document *document, const char *title_key,
                         Rect *room);

/* Both report what does not fit and return false. `items` holds KeyItem. */
bool worksheet_answers(const Planner *planner);
bool worksheet_worked(const Planner *planner, Document *document, const GArray *items);

bool plan_worksheets(const Planner *planner);
