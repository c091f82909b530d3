#include "parts/shades.h"

#include <math.h>
#include <string.h>

#include <glib.h>

/* The least difference in ink between the faintest shade and the darkest that the eye sees. */
#define VISIBLE_RANGE 0.04

/* A cage has at most this many sides. */
enum { MAX_NEIGHBOURS = 2 * CAGE_MAX_SIZE + 2, UNSHADED = SHADE_COUNT };

typedef struct {
    uint16_t neighbours[MAX_NEIGHBOURS];
    int count, area;
    int waiting; /* neighbours not yet set aside; negative once this cage is */
} Node;

static void join(Node *nodes, int a, int b)
{
    if (a == b || b == HOLE)
        return;
    for (int i = 0; i < nodes[a].count; i++)
        if (nodes[a].neighbours[i] == b)
            return;
    nodes[a].neighbours[nodes[a].count++] = (uint16_t)b;
    nodes[b].neighbours[nodes[b].count++] = (uint16_t)a;
    nodes[a].waiting++;
    nodes[b].waiting++;
}

static int set_aside_loneliest(Node *nodes, int count)
{
    int loneliest = 0;
    for (int cage = 1; cage < count; cage++)
        if (nodes[loneliest].waiting < 0 ||
            (nodes[cage].waiting >= 0 && nodes[cage].waiting < nodes[loneliest].waiting))
            loneliest = cage;
    for (int i = 0; i < nodes[loneliest].count; i++)
        nodes[nodes[loneliest].neighbours[i]].waiting--;
    nodes[loneliest].waiting = -1;
    return loneliest;
}

/* The least used of the first `even` shades that are not taken, or else the first that is not. */
static int choose_shade(unsigned taken, int even, const int areas[SHADE_COUNT])
{
    int best = __builtin_ctz(~taken);
    for (int shade = best + 1; shade < even; shade++)
        if (!(taken >> shade & 1) && areas[shade] < areas[best])
            best = shade;
    return best;
}

/* Every flat map has a region with at most five neighbours. Setting those aside one by one, and
 * shading them in reverse, therefore needs at most six shades, and nearly always four. */
void shades_assign_evenly(const Puzzle *puzzle, int even, uint8_t shades[GRID_MAX_CELLS])
{
    int count = puzzle->cage_count;
    Node *nodes = g_new0(Node, count);
    for (int y = 0; y < puzzle->height; y++) {
        for (int x = 0; x < puzzle->width; x++) {
            int cage = puzzle_cage_at(puzzle, x, y);
            if (cage == HOLE)
                continue;
            nodes[cage].area++;
            join(nodes, cage, puzzle_cage_at(puzzle, x + 1, y));
            join(nodes, cage, puzzle_cage_at(puzzle, x, y + 1));
        }
    }
    uint16_t order[GRID_MAX_CELLS] = {0};
    for (int i = 0; i < count; i++)
        order[i] = (uint16_t)set_aside_loneliest(nodes, count);
    memset(shades, UNSHADED, GRID_MAX_CELLS);
    int areas[SHADE_COUNT] = {0};
    for (int i = count; i-- > 0;) {
        const Node *node = &nodes[order[i]];
        unsigned taken = 0;
        for (int n = 0; n < node->count; n++)
            taken |= 1u << shades[node->neighbours[n]];
        shades[order[i]] = (uint8_t)choose_shade(taken, even, areas);
        areas[shades[order[i]]] += node->area;
    }
    g_free(nodes);
}

void shades_assign(const Puzzle *puzzle, uint8_t shades[GRID_MAX_CELLS])
{
    shades_assign_evenly(puzzle, 1, shades);
}

Colour shade_colour(int shade, Colour darkest, double min_tint)
{
    /* From the faintest, 0, to the darkest, 1. */
    static const double steps[SHADE_COUNT] = {0, 1, 0, 0.5, 0.25, 0.75};
    double most = 1 - colour_lightness(darkest), least = fmax(most / 3, min_tint);
    if (shade == 1)
        return darkest;
    if (shade == 0 || most - least < VISIBLE_RANGE)
        return WHITE;
    return colour_mix(WHITE, darkest, (least + (most - least) * steps[shade]) / most);
}

void shades_find_enclosed(const Puzzle *puzzle, bool enclosed[GRID_MAX_CELLS])
{
    int width = puzzle->width, area = puzzle_area(puzzle);
    for (int cell = 0; cell < area; cell++)
        enclosed[cell] = puzzle->cage[cell] == HOLE;
    /* The outside seeps in from the edge. Every round but the last opens a hole. */
    for (bool opened = true; opened;) {
        opened = false;
        for (int cell = 0; cell < area; cell++) {
            int x = cell % width, y = cell / width;
            bool open = x == 0 || y == 0 || x == width - 1 || y == puzzle->height - 1;
            const int beside[] = {cell - 1, cell + 1, cell - width, cell + width};
            for (size_t i = 0; !open && i < G_N_ELEMENTS(beside); i++)
                open = puzzle->cage[beside[i]] == HOLE && !enclosed[beside[i]];
            opened |= open && enclosed[cell];
            enclosed[cell] &= !open;
        }
    }
}
