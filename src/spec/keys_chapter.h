/* The sections that ask for puzzles. */
#pragma once

#include "base/report.h"
#include "engine/generate/recipe.h"
#include "spec/keys.h"

/* A [chapter NAME], a section named for a level, or a weekday. */
typedef struct {
    Origin origin;
    char *section;        /* as written: "chapter Warm-up", "easy", "monday" */
    char *title;          /* the `title` key, else NAME, else the level's printed name */
    GDateWeekday weekday; /* G_DATE_BAD_WEEKDAY outside a newspaper */
    int count;            /* 0 with `file`: all of them */
    int per_page;         /* 0 if not given */
    char *file;           /* the user's own puzzles; the recipe is then unused */
    char *shape;
    bool pencil_marks;
    Recipe recipe; /* complete and checked, its shape loaded */
} Chapter;

extern const Key chapter_keys[];
