/* The numbers, each with a space after it, and then the shape if there is one. */
#include "engine/play/recipe_line.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* clang-format off */
#define RECIPE_FIELDS(FIELD)                                                            \
    FIELD(level) FIELD(size.width) FIELD(size.height) FIELD(min_cage) FIELD(max_cage)   \
    FIELD(cage_mix) FIELD(symmetry) FIELD(needs)                                        \
    FIELD(givens.set) FIELD(givens.percent) FIELD(givens.min) FIELD(givens.max)         \
    FIELD(score.set) FIELD(score.min) FIELD(score.max)                                  \
    FIELD(effort.set) FIELD(effort.min) FIELD(effort.max)
/* clang-format on */

const char *recipe_line_write(const Recipe *recipe, char text[RECIPE_LINE_SIZE])
{
    int length = 0;
#define WRITE(field)                                                                               \
    length += snprintf(text + length, RECIPE_LINE_SIZE - length, "%d ", (int)recipe->field);
    RECIPE_FIELDS(WRITE)
#undef WRITE
    int area = recipe_is_shaped(recipe) ? recipe->size.width * recipe->size.height : 0;
    for (int cell = 0; cell < area; cell++)
        text[length++] = recipe->hole[cell] ? '#' : '.';
    text[length] = '\0';
    return text;
}

static bool is_side(int length)
{
    return length >= RECIPE_MIN_SIDE && length <= RECIPE_MAX_SIDE;
}

bool recipe_line_read(const char *text, Recipe *recipe)
{
    *recipe = (Recipe){0};
    char *rest = (char *)text;
#define READ(field) recipe->field = (int)strtol(rest, &rest, 10);
    RECIPE_FIELDS(READ)
#undef READ
    if (*rest++ != ' ' || !is_side(recipe->size.width) || !is_side(recipe->size.height) ||
        strlen(rest) > RECIPE_MAX_CELLS)
        return false;
    for (int cell = 0; rest[cell]; cell++)
        recipe->hole[cell] = rest[cell] == '#';
    return recipe_check(recipe, NULL);
}
