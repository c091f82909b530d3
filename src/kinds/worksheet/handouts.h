/* Which sheets are printed, and which go out together. */
#pragma once

#include "kinds/worksheet/page.h"

/* The sheets of one lesson: with sheet_per_chapter those of a chapter, and otherwise all. */
typedef struct {
    const char *title; /* of a chapter's; otherwise NULL */
    GArray *sheets;    /* Sheet: the same pupils in each handout, in the order of the roster */
} Handout;

/* An array of Handout, for the caller to unref; the layout owns their titles. It is empty in an
 * edition for none of the pupils who are to be printed. NULL after reporting a name that is
 * nobody's. */
GArray *handouts_list(const Planner *planner);

static inline const Handout *handout_at(const GArray *handouts, guint index)
{
    return &g_array_index(handouts, Handout, index);
}

static inline const Sheet *handout_sheet(const Handout *handout, guint index)
{
    return &g_array_index(handout->sheets, Sheet, index);
}

/* Whether this is an edition that the roster names. It has only those pupils' sheets, and leaves
 * their answers to the main output. */
bool edition_is_for_pupils(const Planner *planner);

/* Whether the main output leaves a sheet to such an edition. */
bool sheet_is_elsewhere(const Planner *planner, const Sheet *sheet);

/* A phrase, and the handout's title if it has one: "Answers · Week 3". The layout owns it. */
const char *handout_heading(const Planner *planner, const Handout *handout, const char *phrase);
