/* The rules, as they stand in a sheet's first panel. */
#pragma once

#include "kinds/worksheet/page.h"

typedef enum {
    RULES_SIDE_BY_SIDE, /* unless their pictures need more room */
    RULES_STACKED,
    RULES_BRIEF, /* for a small page */
} RulesForm;

/* All that they say of one sheet. */
typedef struct {
    int largest, smaller; /* sizes of its cages */
    bool has_pencil_marks;
} SheetFacts;

SheetFacts rules_facts(const Sheet *sheet);

/* For pictures and a legend that go no higher than that sheet's cages, whatever other sheets have.
 */
Planner rules_planner(const Planner *planner, SheetFacts facts);

const Frame *rules_frame(const Planner *planner, SheetFacts facts, RulesForm form, double width);

/* Running text in a panel. */
const Frame *rules_paragraph(const Planner *planner, TextStyle style, const char *text,
                             double width);
