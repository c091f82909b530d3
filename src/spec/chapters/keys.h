/* The sections that ask for puzzles. */
#pragma once

#include "base/report.h"
#include "engine/generate/recipe.h"
#include "spec/chapters/lineup.h"
#include "spec/key.h"

enum { NO_WEEKDAY = -1 };

/* The bits of `weeks` below this one are the first to the fifth. */
enum { LAST_WEEK = 5 };

/* A [chapter NAME], or a section named for a level or a weekday. */
typedef struct {
    Origin origin;
    char *section;       /* as written: "chapter Warm-up", "easy", "monday" */
    int weekday;         /* from 0 for Monday, or NO_WEEKDAY */
    unsigned weeks;      /* a bit for each week of the month in which that day runs; 0 for all */
    char *title;         /* the `title` key, else NAME; or NULL */
    const char *heading; /* the title, else the printed name of its level or of the puzzle */
    int count;           /* on each date, of a weekday; else 0 with `file`: all of them */
    int per_page;        /* 0 if not given */
    char **file;         /* the user's own puzzles; the recipe is then unused */
    Level only;          /* of the puzzles that it takes from them, if `has_only` */
    bool has_only;
    char *shape;
    char *text, *image; /* for its opening page */
    bool pencil_marks;
    int prize; /* lettered cells, or 0 */
    Rating marks;
    Recipe recipe; /* of its first puzzle: complete and checked, its shape loaded */
    Lineup lineup; /* the recipes of all its puzzles */
} Chapter;

extern const Key chapter_keys[];
