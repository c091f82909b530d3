/* The [book], [page] and [answers] sections. */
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

extern const Key book_keys[], page_keys[], answer_keys[];
