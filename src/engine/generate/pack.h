/* A sound puzzle in a twentieth of the room, for those that wait in numbers: rows, pools, the
 * cache. */
#pragma once

#include <stddef.h>

#include "engine/solve/grade.h"

typedef struct {
    uint16_t cage : 11, is_given : 1;
    uint16_t solution : 4; /* 0 in a hole */
} PackedCell;

typedef struct {
    uint64_t fingerprint;
    Grade grade;
    int width, height, cage_count;
    PackedCell cells[];
} PackedPuzzle;

/* The bytes that packed_write() fills. */
size_t packed_size(const Puzzle *puzzle);
void packed_write(PackedPuzzle *packed, const GradedPuzzle *graded, uint64_t fingerprint);
void packed_expand(const PackedPuzzle *packed, GradedPuzzle *graded);
