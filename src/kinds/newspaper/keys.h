/* The keys that only a newspaper has. */
#pragma once

#include "spec/calendar.h"

typedef struct {
    double width, height; /* height 0: as tall as it needs */
} BoxKeys;

typedef struct {
    BoxKeys box;
    bool title, number, date, level, rules, previous_solution;
    char *solution_page, *credit;
} PanelKeys;

enum { PRIZE_MOST_DAYS = 90 };

typedef enum { PRIZE_ALL, PRIZE_FIRST, PRIZE_LAST } PrizePuzzles;

typedef struct {
    char *text;
    int days;
    PrizePuzzles puzzles;
} PrizeKeys;

typedef struct {
    unsigned first_issue; /* a day, or 0 */
    int first_number;     /* or 0 */
    PanelKeys panel;
    BoxKeys answer; /* settled */
    PrizeKeys prize;
    char *file_names;
} NewspaperKeys;

extern const KindKeys newspaper_kind_keys;

static inline const NewspaperKeys *newspaper_keys(const Spec *spec)
{
    return spec->own;
}
