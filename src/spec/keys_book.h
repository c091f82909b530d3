/* The [book], [page], [answers] and [design] sections. */
#pragma once

#include <stdint.h>

#include "spec/keys.h"

typedef struct {
    Kind kind;
    char *template, *language, *puzzle_name;
    uint64_t seed;
    char **exclude;
    char *title, *subtitle, *author, *publisher;
    int year;
    char *isbn, *introduction, *logo, *play_url;
    bool title_page, copyright_page, contents, how_to_play, how_to_solve, chapter_openers;
} BookKeys;

typedef struct {
    PageSize size;
    double margin;
    int per_page;
    double min_cell;
    bool running_heads, page_numbers;
} PageKeys;

typedef enum { ANSWERS_BACK, ANSWERS_SEPARATE, ANSWERS_NONE } AnswerPlace;

typedef struct {
    AnswerPlace place;
    int per_page;
    bool hints, worked;
} AnswerKeys;

typedef enum { HEADINGS_LEFT, HEADINGS_CENTRE } HeadingPlace;
typedef enum { ORNAMENT_NONE, ORNAMENT_RULE, ORNAMENT_DIAMOND, ORNAMENT_BAR } Ornament;
typedef enum { OPENERS_PLAIN, OPENERS_PANEL, OPENERS_FRAME } OpenerStyle;
typedef enum { CAPTIONS_PLAIN, CAPTIONS_BADGE, CAPTIONS_BAND } CaptionStyle;
typedef enum { MARKS_DOTS, MARKS_STARS, MARKS_SQUARES, MARKS_DIAMONDS } MarkShape;
typedef enum { FOLIOS_OUTSIDE, FOLIOS_CENTRE, FOLIOS_TOP } FolioPlace;

typedef struct {
    HeadingPlace headings;
    Ornament ornament;
    bool capitals, italics;
    OpenerStyle openers;
    CaptionStyle captions;
    MarkShape marks;
    FolioPlace folios;
    bool head_rule;
    double cell;
} DesignKeys;

extern const Key book_keys[], page_keys[], answer_keys[], design_keys[];
