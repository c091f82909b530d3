#include "kinds/book/cover/spares.h"

#include <stdlib.h>

/* Each is like the book's puzzle that is nearest to so many cells a side. */
static const int SIDES[SPARE_WALL] = {
    [SPARE_FRONT] = 6, [SPARE_LEFT] = 5, [SPARE_RIGHT] = 8, [SPARE_BACK] = 5};

static int distance(const Place *place, int side)
{
    return abs(place->graded.puzzle.width - side) + abs(place->graded.puzzle.height - side);
}

static const Place *nearest_place(const Places *places, int side)
{
    const Place *nearest = places_at(places, 0);
    for (guint i = 1; i < places->list->len; i++)
        if (distance(places_at(places, i), side) < distance(nearest, side))
            nearest = places_at(places, i);
    return nearest;
}

/* Easy whatever the model is: that is quick to make, and a browser in a shop can try it. */
static Recipe recipe_like(const Place *model)
{
    const Puzzle *puzzle = &model->graded.puzzle;
    Recipe recipe = recipe_for_level(LEVEL_EASY);
    if (MAX(puzzle->width, puzzle->height) > RECIPE_MAX_SIDE)
        return recipe;
    recipe.size = (GridSize){puzzle->width, puzzle->height};
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        recipe.hole[cell] = puzzle->cage[cell] == HOLE;
    if (model->recipe)
        recipe.max_cage = model->recipe->max_cage;
    return recipe;
}

void cover_ask_spares(Supply *supply)
{
    for (SpareRole role = 0; role < SPARE_WALL; role++) {
        Recipe recipe = recipe_like(nearest_place(supply->places, SIDES[role]));
        supply_add_spare(supply, &recipe);
    }
    Recipe wall = recipe_for_level(LEVEL_EASY);
    wall.size = (GridSize){WALL_SIDE, WALL_SIDE};
    supply_add_spare(supply, &wall);
}
