#include "engine/puzzle/puzzle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int puzzle_cell_count(const Puzzle *puzzle)
{
    int count = 0;
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        count += puzzle->cage[cell] != HOLE;
    return count;
}

int puzzle_given_count(const Puzzle *puzzle)
{
    int count = 0;
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        count += puzzle->given[cell] != 0;
    return count;
}

void puzzle_cage_sizes(const Puzzle *puzzle, uint8_t sizes[GRID_MAX_CELLS])
{
    memset(sizes, 0, (size_t)puzzle->cage_count);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        if (puzzle->cage[cell] != HOLE)
            sizes[puzzle->cage[cell]]++;
}

int puzzle_largest_cage(const Puzzle *puzzle)
{
    uint8_t sizes[GRID_MAX_CELLS];
    puzzle_cage_sizes(puzzle, sizes);
    int largest = 0;
    for (int cage = 0; cage < puzzle->cage_count; cage++)
        largest = sizes[cage] > largest ? sizes[cage] : largest;
    return largest;
}

bool puzzle_equal(const Puzzle *a, const Puzzle *b)
{
    size_t area = (size_t)puzzle_area(a);
    return a->width == b->width && a->height == b->height &&
           memcmp(a->cage, b->cage, area * sizeof *a->cage) == 0 &&
           memcmp(a->given, b->given, area * sizeof *a->given) == 0;
}

bool puzzle_sees(const Puzzle *puzzle, int a, int b)
{
    if (a == b || puzzle->cage[a] == HOLE || puzzle->cage[b] == HOLE)
        return false;
    int width = puzzle->width;
    return puzzle->cage[a] == puzzle->cage[b] ||
           (abs(a % width - b % width) <= 1 && abs(a / width - b / width) <= 1);
}

/* Gives `number` to the cells joined to `first` by its label, and returns how many they are. */
static int flood(const Puzzle *puzzle, int first, uint16_t number, uint16_t *numbers)
{
    static const int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};
    uint16_t queue[GRID_MAX_CELLS];
    int size = 0;
    queue[size++] = (uint16_t)first;
    numbers[first] = number;
    for (int i = 0; i < size; i++) {
        for (int side = 0; side < 4; side++) {
            int x = queue[i] % puzzle->width + dx[side], y = queue[i] / puzzle->width + dy[side];
            int next = y * puzzle->width + x;
            if (puzzle_cage_at(puzzle, x, y) == puzzle->cage[first] && numbers[next] == HOLE) {
                numbers[next] = number;
                queue[size++] = (uint16_t)next;
            }
        }
    }
    return size;
}

bool puzzle_number_cages(Puzzle *puzzle, Error *error)
{
    uint16_t numbers[GRID_MAX_CELLS], count = 0;
    size_t bytes = (size_t)puzzle_area(puzzle) * sizeof *numbers;
    memset(numbers, 0xff, bytes);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        if (puzzle->cage[cell] == HOLE || numbers[cell] != HOLE)
            continue;
        int size = flood(puzzle, cell, count++, numbers);
        char name[CELL_NAME_SIZE];
        if (size > CAGE_MAX_SIZE)
            return error_set(error, "the cage at %s has %d cells; a cage can have at most %d",
                             puzzle_cell_name(puzzle, cell, name), size, CAGE_MAX_SIZE);
    }
    memcpy(puzzle->cage, numbers, bytes);
    puzzle->cage_count = count;
    return true;
}

static bool touches_own_digit(const Puzzle *puzzle, int x, int y)
{
    /* The other four neighbours are checked from their side. */
    static const int dx[] = {1, -1, 0, 1}, dy[] = {0, 1, 1, 1};
    const uint8_t *digit = &puzzle->solution[y * puzzle->width + x];
    for (int i = 0; i < 4; i++)
        if (puzzle_cage_at(puzzle, x + dx[i], y + dy[i]) != HOLE &&
            digit[dy[i] * puzzle->width + dx[i]] == *digit)
            return true;
    return false;
}

bool puzzle_is_solved(const Puzzle *puzzle)
{
    uint8_t sizes[GRID_MAX_CELLS];
    DigitSet used[GRID_MAX_CELLS];
    puzzle_cage_sizes(puzzle, sizes);
    memset(used, 0, (size_t)puzzle->cage_count * sizeof *used);
    for (int y = 0, cell = 0; y < puzzle->height; y++) {
        for (int x = 0; x < puzzle->width; x++, cell++) {
            int cage = puzzle->cage[cell], digit = puzzle->solution[cell];
            if (cage == HOLE)
                continue;
            if (digit < 1 || digit > sizes[cage] || used[cage] >> digit & 1 ||
                (puzzle->given[cell] && puzzle->given[cell] != digit) ||
                touches_own_digit(puzzle, x, y))
                return false;
            used[cage] |= (DigitSet)(1u << digit);
        }
    }
    return true;
}

const char *column_name(int x, char name[CELL_NAME_SIZE])
{
    snprintf(name, CELL_NAME_SIZE, "%s%c", x < 26 ? "" : "A", 'A' + x % 26);
    return name;
}

const char *puzzle_cell_name(const Puzzle *puzzle, int cell, char name[CELL_NAME_SIZE])
{
    size_t length = strlen(column_name(cell % puzzle->width, name));
    snprintf(name + length, CELL_NAME_SIZE - length, "%d", cell / puzzle->width + 1);
    return name;
}
