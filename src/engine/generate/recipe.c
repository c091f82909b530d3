#include "engine/generate/recipe.h"

#include <string.h>

#include "engine/puzzle/hash.h"

enum { DEFAULT_MAX_CAGE = 5, LEAST_MAX_CAGE = 4, HIDDEN_TRIPLE_CAGE = 6, PERCENT = 100 };

static const struct {
    int side;
    int floor; /* of the givens, in percent of the cells */
} LEVELS[LEVEL_COUNT] = {{5, 45}, {6, 30}, {8, 14}, {9, 0}, {10, 0}};

GridSize recipe_usual_size(Level level)
{
    return (GridSize){LEVELS[level].side, LEVELS[level].side};
}

Recipe recipe_for_level(Level level)
{
    return (Recipe){.level = level,
                    .size = recipe_usual_size(level),
                    .min_cage = 1,
                    .max_cage = DEFAULT_MAX_CAGE,
                    .needs = TECHNIQUE_NONE};
}

static int area_of(const Recipe *recipe)
{
    return recipe->size.width * recipe->size.height;
}

int recipe_cell_count(const Recipe *recipe)
{
    int count = 0;
    for (int cell = 0; cell < area_of(recipe); cell++)
        count += !recipe->hole[cell];
    return count;
}

Range recipe_givens(const Recipe *recipe)
{
    Range givens = recipe->givens;
    if (!givens.set)
        givens = (Range){.percent = true, .min = LEVELS[recipe->level].floor, .max = PERCENT};
    if (!givens.percent)
        return givens;
    long long cells = recipe_cell_count(recipe);
    int min = (int)((givens.min * cells + PERCENT - 1) / PERCENT);
    int max = (int)(givens.max * cells / PERCENT);
    /* "20%" seldom comes to a whole number of cells. */
    return (Range){.set = true, .min = min, .max = max < min ? min : max};
}

int recipe_partner(const Recipe *recipe, int cell)
{
    int width = recipe->size.width;
    return recipe->symmetry == SYMMETRY_ROTATIONAL ? area_of(recipe) - 1 - cell
           : recipe->symmetry == SYMMETRY_MIRROR   ? cell + width - 1 - 2 * (cell % width)
                                                   : cell;
}

static bool check_size(GridSize size, Error *error)
{
    if (size.width < RECIPE_MIN_SIDE || size.height < RECIPE_MIN_SIDE ||
        size.width > RECIPE_MAX_SIDE || size.height > RECIPE_MAX_SIDE)
        return error_set(error, "a grid can have %d to %d cells a side, not %dx%d", RECIPE_MIN_SIDE,
                         RECIPE_MAX_SIDE, size.width, size.height);
    return true;
}

static bool add_row(Recipe *shaped, const char *row, size_t length, Error *error)
{
    GridSize *size = &shaped->size;
    if (strspn(row, "#.") < length)
        return error_set(error,
                         "a shape is drawn with . for a cell and # for a hole, and nothing "
                         "else; see column %zu",
                         strspn(row, "#.") + 1);
    if (length > RECIPE_MAX_SIDE || size->height == RECIPE_MAX_SIDE)
        return error_set(error, "a shape can have at most %d columns and %d rows", RECIPE_MAX_SIDE,
                         RECIPE_MAX_SIDE);
    if (size->height > 0 && (int)length != size->width)
        return error_set(error,
                         "this row of the shape is %zu wide, but the first is %d; "
                         "fill short rows with #",
                         length, size->width);
    size->width = (int)length;
    for (int x = 0; x < size->width; x++)
        shaped->hole[size->height * size->width + x] = row[x] == '#';
    size->height++;
    return true;
}

bool recipe_set_shape(Recipe *recipe, const char *drawing, int *line, Error *error)
{
    Recipe shaped = *recipe;
    shaped.size = (GridSize){0};
    memset(shaped.hole, 0, sizeof shaped.hole);
    for (*line = 1; *drawing; ++*line) {
        size_t end = strcspn(drawing, "\n"), length = end;
        while (length > 0 && strchr(" \t\r", drawing[length - 1]))
            length--;
        if (length > 0 && !add_row(&shaped, drawing, length, error))
            return false;
        drawing += end + (drawing[end] == '\n');
    }
    *line = 0;
    if (recipe_cell_count(&shaped) == 0)
        return error_set(error, "the shape has no cells; draw each cell as . and each hole as #");
    if (!check_size(shaped.size, error))
        return false;
    *recipe = shaped;
    return true;
}

static bool check_cages(const Recipe *recipe, Error *error)
{
    if (recipe->max_cage < LEAST_MAX_CAGE || recipe->max_cage > CAGE_MAX_SIZE)
        return error_set(error,
                         "max_cage must be %d to %d: four cells that meet at a corner need "
                         "four different digits",
                         LEAST_MAX_CAGE, CAGE_MAX_SIZE);
    if (recipe->min_cage < 1 || recipe->min_cage > recipe->max_cage)
        return error_set(error, "min_cage must be from 1 to max_cage, which is %d",
                         recipe->max_cage);
    int cells = recipe_cell_count(recipe);
    if (cells / recipe->min_cage * recipe->max_cage < cells)
        return error_set(error,
                         "%d cells cannot be cut into cages of %d to %d; lower min_cage or "
                         "change the size",
                         cells, recipe->min_cage, recipe->max_cage);
    return true;
}

static bool check_givens(const Recipe *recipe, Error *error)
{
    Range givens = recipe_givens(recipe);
    int cells = recipe_cell_count(recipe);
    if (recipe->givens.set && (recipe->givens.min < 0 || recipe->givens.min > recipe->givens.max))
        return error_set(error, "givens must run from the lower number to the higher");
    if (givens.min >= cells)
        return error_set(error,
                         "%d givens leave nothing to solve in a grid of %d cells; lower "
                         "givens or use a larger size",
                         givens.min, cells);
    bool centre = false;
    for (int cell = 0; cell < area_of(recipe); cell++) {
        int partner = recipe_partner(recipe, cell);
        if (recipe->hole[cell] != recipe->hole[partner])
            return error_set(error,
                             "the shape itself lacks %s symmetry, so its givens cannot "
                             "have it; change symmetry or the shape",
                             recipe->symmetry == SYMMETRY_MIRROR ? "mirror" : "rotational");
        centre |= partner == cell && !recipe->hole[cell];
    }
    if (!centre && givens.min == givens.max && givens.min % 2)
        return error_set(error,
                         "with symmetry the givens of this grid come in pairs, so there "
                         "cannot be %d; allow an even number",
                         givens.min);
    return true;
}

bool recipe_check(const Recipe *recipe, Error *error)
{
    if (recipe->level > LEVEL_MASTER)
        return error_set(error, "level must be easy, medium, hard, expert or master");
    if (!check_size(recipe->size, error) || !check_cages(recipe, error) ||
        !check_givens(recipe, error))
        return false;
    if (recipe->score.set && recipe->score.min > recipe->score.max)
        return error_set(error, "score must run from the lower number to the higher");
    if (recipe->effort.set && recipe->effort.min > recipe->effort.max)
        return error_set(error, "effort must run from the lower number to the higher");
    if (recipe->needs != TECHNIQUE_NONE && technique_level(recipe->needs) > recipe->level)
        return error_set(error, "%s puzzles never need %s; raise level to %s, or change needs",
                         level_name(recipe->level), technique_name(recipe->needs),
                         level_name(technique_level(recipe->needs)));
    if (recipe->needs == TECHNIQUE_HIDDEN_TRIPLE && recipe->max_cage < HIDDEN_TRIPLE_CAGE)
        return error_set(
            error,
            "with cages of up to %d cells, a hidden triple is always a simpler step as well; "
            "raise max_cage to %d, or ask for hidden-pair or naked-triple",
            recipe->max_cage, HIDDEN_TRIPLE_CAGE);
    return true;
}

uint64_t recipe_hash(const Recipe *recipe)
{
    Range givens = recipe_givens(recipe), score = recipe->score.set ? recipe->score : (Range){0};
    const int fields[] = {recipe->level,    recipe->size.width, recipe->size.height,
                          recipe->min_cage, recipe->max_cage,   recipe->cage_mix,
                          recipe->symmetry, givens.min,         givens.max,
                          score.set,        score.min,          score.max,
                          recipe->needs,    recipe->ramp};
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        hash = hash_add(hash, (uint64_t)fields[i]);
    for (int cell = 0; cell < area_of(recipe); cell++)
        if (recipe->hole[cell])
            hash = hash_add(hash, (uint64_t)cell);
    if (recipe->effort.set)
        hash = hash_add(hash_add(hash, (uint64_t)recipe->effort.min), (uint64_t)recipe->effort.max);
    return hash;
}
