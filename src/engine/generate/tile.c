/* Almost no random layout of cages has a filling, so each cage is grown with its digits, from a
 * hemmed-in empty spot. Where none fits, cages nearby are torn out. The work sweeps across the
 * grid from a random corner, so that what is torn out mostly joins open ground. */
#include "engine/generate/tile.h"

#include <string.h>

#include "engine/generate/filling.h"
#include "engine/generate/recut.h"

/* The weights were found by a search for speed at the cage mixes of published puzzles. Higher
 * ones for growth are a little quicker, but make layouts repeat. */
enum {
    /* Where to start a cage: */
    START_CROWD = 20, /* for each neighbour that is not empty */
    START_DIGIT = 26, /* for each digit that is ruled out */
    START_SWEEP = 29, /* for each step toward the first corner */
    /* Where to grow it, on top of chance from 0 to 255: */
    GROW_CROWD = 55,
    /* When it fails: */
    SMALLER_PERCENT = 60,  /* the chance that each smaller size is tried */
    FAILURES_PER_TEAR = 3, /* a spot that keeps failing has more and more torn out, */
    MAX_TEARS = 12,        /* up to this many cages, and then starts small again */
    ROUNDS_PER_CELL = 12,  /* before starting afresh is the better bet */
};

enum { LEAST_DIGITS = 4, FREE_CELLS = 100 }; /* see needs_fixed_digits() */
enum { SPOTS_PER_TRY = 48 }; /* weighing so many as a start takes as long as trying a cage */
enum { FULL_SIZE = 5, LOW_DIGIT = 3, PERCENT = 100 };

typedef struct {
    /* How often each size is aimed for; larger cages count as five. Failures add small ones. */
    uint8_t aim[FULL_SIZE + 1];
    /* How often a low digit is taken where one fits. Every cage needs them, so the more tightly
     * they are packed, the more small cages there is room for. */
    int low_percent;
    bool tidy;   /* whether cages hug what is there already */
    int contact; /* off, for each side shared with the cage, which would make a lump: a 2x2 block */
    int lump_percent; /* of the five-cell cages: the lumps that are not cut again afterwards */
} Style;

static const Style STYLES[] = {
    [CAGE_MIX_CLASSIC] = {{0, 0, 1, 2, 2, 95}, 40, true, 250, 0},
    [CAGE_MIX_VARIED] = {{0, 10, 20, 22, 28, 20}, 85, true, 250, 0},
    [CAGE_MIX_COMPACT] = {{0, 0, 1, 2, 2, 95}, 40, true, 0, 58},
};

/* Small grids have few puzzles, and a tidy style reaches only some of them. So one try in
 * LOOSE_PART can make any grid at all. */
enum { SMALL_CELLS = 25, LOOSE_PART = 3 };
static const Style LOOSE = {{0, 4, 4, 6, 12, 74}, 0, false, 0, 0};

typedef struct {
    const Recipe *recipe;
    const Style *style;
    Random *random;
    Filling filling;
    int aim[CAGE_MAX_SIZE + 1]; /* by size, summed */
    uint16_t next[SPOTS];       /* a cage is a ring of spots; 0 where there is none */
    uint16_t sweep[SPOTS];
    uint8_t contact[SPOTS]; /* sides shared with the cage that is growing */
    uint8_t failures[SPOTS];
    uint16_t empty[RECIPE_MAX_CELLS]; /* in random order, which settles ties */
    uint16_t position[SPOTS];         /* in `empty` */
    int empty_count;
    long tries;
} CageTiling;

static void put_empty(CageTiling *tiling, int position, int spot)
{
    tiling->empty[position] = (uint16_t)spot;
    tiling->position[spot] = (uint16_t)position;
}

static void add_empty(CageTiling *tiling, int spot)
{
    int position = random_below(tiling->random, tiling->empty_count + 1);
    tiling->empty[tiling->empty_count] = (uint16_t)spot;
    put_empty(tiling, tiling->empty_count++, tiling->empty[position]);
    put_empty(tiling, position, spot);
}

static int choose_start(const CageTiling *tiling)
{
    unsigned best = 0;
    for (int i = 0; i < tiling->empty_count; i++) {
        int spot = tiling->empty[i];
        int ruled_out = CAGE_MAX_SIZE - nibbles_count(filling_allowed(&tiling->filling, spot));
        unsigned merit = START_CROWD * filling_crowd(&tiling->filling, spot) +
                         START_DIGIT * ruled_out + tiling->sweep[spot];
        unsigned key = merit << 16 | i;
        best = key > best ? key : best;
    }
    return tiling->empty[best & UINT16_MAX];
}

/* A spot beside the cage, other than `skip`, that allows a wanted digit; or 0. */
static int choose_growth(CageTiling *tiling, const uint16_t *cage, int size, Nibbles wanted,
                         int skip)
{
    unsigned best = 0;
    for (int i = 0; i < size; i++) {
        uint64_t chance = random_next(tiling->random);
#pragma GCC unroll 4
        for (int side = 0; side < SIDES; side++, chance >>= 8) {
            int spot = cage[i] + STEP[side];
            unsigned merit = GROW_CROWD * filling_crowd(&tiling->filling, spot) +
                             tiling->style->contact * (SIDES - tiling->contact[spot]);
            merit = merit * tiling->style->tidy + (uint8_t)chance;
            bool fits = ((filling_allowed(&tiling->filling, spot) & wanted) != 0) & (spot != skip);
            unsigned key = (merit << 16 | spot) & -(unsigned)fits;
            best = key > best ? key : best;
        }
    }
    return (int)(best & UINT16_MAX);
}

static void count_contacts(CageTiling *tiling, int spot, int sign)
{
    for (int side = 0; side < SIDES; side++)
        tiling->contact[spot + STEP[side]] += sign;
}

/* Moves to the best spot, or failing that the second best, and returns its options. */
static Nibbles move_on(CageTiling *tiling, const uint16_t *cage, int size, Nibbles wanted,
                       int *spot)
{
    Nibbles options = 0;
    for (int choice = 0; choice < 2 && !options; choice++) {
        int next = choose_growth(tiling, cage, size, wanted, *spot);
        if (!next)
            break;
        *spot = next;
        options = filling_options(&tiling->filling, next, wanted);
    }
    return options;
}

static int choose_digit(CageTiling *tiling, Nibbles options)
{
    bool low = random_below(tiling->random, PERCENT) < tiling->style->low_percent;
    int any = nibbles_pick(options, tiling->random), least = lowest(options) / 4;
    return low && least <= LOW_DIGIT ? least : any;
}

/* One try, without backtracking. A cage that gets stuck stays if its digits are 1 to its size. */
static bool grow_cage(CageTiling *tiling, int spot, int aim)
{
    uint16_t cage[CAGE_MAX_SIZE];
    Nibbles wanted = nibbles_up_to(aim), options = filling_options(&tiling->filling, spot, wanted);
    int size = 0;
    tiling->tries++;
    while (options) {
        int digit = choose_digit(tiling, options);
        filling_put(&tiling->filling, spot, digit);
        count_contacts(tiling, spot, 1);
        cage[size++] = (uint16_t)spot;
        wanted ^= UINT64_C(8) << 4 * digit;
        options = wanted ? move_on(tiling, cage, size, wanted, &spot) : 0;
    }
    bool sound = size >= tiling->recipe->min_cage && !(wanted & nibbles_up_to(size));
    for (int i = 0; i < size; i++) {
        count_contacts(tiling, cage[i], -1);
        if (sound) {
            tiling->next[cage[i]] = cage[i + 1 < size ? i + 1 : 0];
            put_empty(tiling, tiling->position[cage[i]], tiling->empty[--tiling->empty_count]);
        } else {
            filling_clear(&tiling->filling, cage[i]);
        }
    }
    return sound;
}

static bool add_cage(CageTiling *tiling, int spot)
{
    const Recipe *recipe = tiling->recipe;
    int aim = recipe->max_cage, draw = random_below(tiling->random, tiling->aim[aim]);
    while (draw < tiling->aim[aim - 1] && !tiling->failures[spot])
        aim--;
    if (grow_cage(tiling, spot, aim))
        return true;
    for (int size = aim - 1; size >= recipe->min_cage; size--)
        if (random_below(tiling->random, PERCENT) < SMALLER_PERCENT &&
            grow_cage(tiling, spot, size))
            return true;
    return false;
}

static void tear_out(CageTiling *tiling, int spot)
{
    while (tiling->next[spot]) {
        int next = tiling->next[spot];
        tiling->next[spot] = 0;
        filling_clear(&tiling->filling, spot);
        add_empty(tiling, spot);
        spot = next;
    }
}

/* Tears out the cages that a random walk from the spot meets. */
static void make_room(CageTiling *tiling, int spot)
{
    int cages = 1 + ++tiling->failures[spot] / FAILURES_PER_TEAR;
    if (cages == MAX_TEARS)
        tiling->failures[spot] = 0;
    for (int steps = AROUND * (cages + 1); cages > 0 && steps > 0; steps--) {
        int next = spot + STEP[random_below(tiling->random, AROUND)];
        if (!tiling->filling.digit[next])
            continue; /* a hole, or ground that was never filled */
        spot = next;
        cages -= tiling->next[spot] != 0;
        tear_out(tiling, spot);
    }
}

static void start(CageTiling *tiling)
{
    const Recipe *recipe = tiling->recipe;
    for (int size = recipe->min_cage; size <= recipe->max_cage; size++) {
        bool full = size > FULL_SIZE || size == recipe->max_cage;
        tiling->aim[size] = tiling->aim[size - 1] + tiling->style->aim[full ? FULL_SIZE : size];
    }
    /* All starts as holes, and the cells are then cleared like any filled spot. */
    int width = recipe->size.width, height = recipe->size.height;
    tiling->filling.digits = nibbles_up_to(recipe->max_cage);
    for (int spot = 0; spot < (height + 2) * STRIDE; spot++)
        tiling->filling.near[spot] = EACH_DIGIT + AROUND + ((Nibbles)AROUND << CROWD_SHIFT);
    int corner = random_below(tiling->random, 4);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            if (recipe->hole[y * width + x])
                continue;
            int steps = (corner & 1 ? x : width - x) + (corner & 2 ? y : height - y);
            tiling->sweep[spot_at(x, y)] = (uint16_t)(START_SWEEP * steps);
            filling_clear(&tiling->filling, spot_at(x, y));
            add_empty(tiling, spot_at(x, y));
        }
    }
}

/* With four digits, every 2x2 block holds them all. So rows, or else columns, take turns at two
 * pairs of digits; and where both sides are even, no cage can be short. Growth hardly ever comes
 * out so exactly on a large grid, unless the digits are chosen first. */
static bool needs_fixed_digits(const Recipe *recipe)
{
    return recipe->max_cage == LEAST_DIGITS && recipe->size.width % 2 == 0 &&
           recipe->size.height % 2 == 0 && !recipe_is_shaped(recipe) &&
           recipe_cell_count(recipe) > FREE_CELLS;
}

static void fix_four_digits(CageTiling *tiling)
{
    GridSize size = tiling->recipe->size;
    uint16_t digits[LEAST_DIGITS];
    random_order(tiling->random, digits, LEAST_DIGITS);
    bool by_columns = random_below(tiling->random, 2);
    uint64_t shifts = random_next(tiling->random);
    shifts &= random_next(tiling->random); /* a quarter of the lines, which fills soonest */
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            int line = by_columns ? x : y, along = by_columns ? y : x;
            int index = 2 * (line % 2) + (along + (int)(shifts >> line & 1)) % 2;
            filling_fix(&tiling->filling, spot_at(x, y), digits[index] + 1);
        }
    }
}

static void write_puzzle(const CageTiling *tiling, Puzzle *puzzle)
{
    GridSize size = tiling->recipe->size;
    uint16_t cage[SPOTS];
    memset(cage, 0xff, sizeof cage);
    puzzle->width = size.width;
    puzzle->height = size.height;
    puzzle->cage_count = 0;
    for (int y = 0, cell = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++, cell++) {
            int spot = spot_at(x, y);
            if (tiling->next[spot] && cage[spot] == HOLE) {
                for (int mate = spot; cage[mate] == HOLE; mate = tiling->next[mate])
                    cage[mate] = (uint16_t)puzzle->cage_count;
                puzzle->cage_count++;
            }
            puzzle->cage[cell] = cage[spot];
            puzzle->solution[cell] = tiling->filling.digit[spot];
            puzzle->given[cell] = 0;
        }
    }
}

bool tile_grid(const Recipe *recipe, Random *random, Puzzle *puzzle, long *tries)
{
    bool loose = recipe_cell_count(recipe) <= SMALL_CELLS && random_below(random, LOOSE_PART) == 0;
    CageTiling tiling = {
        .recipe = recipe, .style = loose ? &LOOSE : &STYLES[recipe->cage_mix], .random = random};
    start(&tiling);
    if (needs_fixed_digits(recipe))
        fix_four_digits(&tiling);
    for (int left = ROUNDS_PER_CELL * tiling.empty_count; left > 0 && tiling.empty_count; left--) {
        int spot = choose_start(&tiling);
        tiling.tries += tiling.empty_count / SPOTS_PER_TRY;
        if (!add_cage(&tiling, spot))
            make_room(&tiling, spot);
    }
    *tries += tiling.tries;
    if (tiling.empty_count > 0)
        return false;
    write_puzzle(&tiling, puzzle);
    /* A loose grid is left as it is, unless the mix promises a share of lumps. */
    int lump_percent = STYLES[recipe->cage_mix].lump_percent;
    if (!loose || lump_percent > 0)
        recut_lumps(puzzle, lump_percent, random);
    return true;
}
