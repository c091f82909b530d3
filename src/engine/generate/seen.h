/* A set of puzzle fingerprints. Zero-initialise it; release it with seen_finish(). */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t *slots;
    size_t capacity, count;
} Seen;

bool seen_has(const Seen *seen, uint64_t fingerprint);

/* False only when memory runs out. */
bool seen_add(Seen *seen, uint64_t fingerprint);
void seen_finish(Seen *seen);
