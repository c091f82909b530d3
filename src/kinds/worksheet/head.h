/* What stands at the top and the foot of a page. Each is as wide as the page's room, and includes
 * the space that sets it apart. */
#pragma once

#include "kinds/worksheet/page.h"

/* The title, the sheet's code, and the lines for name, class and date. */
const Frame *sheet_first_head(const Planner *planner, const Sheet *sheet);

/* The name and the code again, and in a term the lesson's title. */
const Frame *sheet_later_head(const Planner *planner, const Sheet *sheet);

/* Of the first page; NULL without an author. */
const Frame *sheet_foot(const Planner *planner);

/* The room under the head of a page of the answer key. */
Size answer_page_room(const Planner *planner, const char *title);

/* Adds such a page, with a bookmark if it is the first under its title. */
void answer_page_add(const Planner *planner, Document *document, const char *title,
                     const Frame *body, bool is_first);
