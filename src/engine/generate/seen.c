#include "engine/generate/seen.h"

#include <stdlib.h>

#include "engine/puzzle/hash.h"

enum { FIRST_CAPACITY = 64 };

/* Zero marks a free slot, so that fingerprint is stored as another. */
static uint64_t key_of(uint64_t fingerprint)
{
    return fingerprint ? fingerprint : HASH_STEP;
}

/* The slot that holds `key`, or the free one where it belongs. */
static uint64_t *find(const Seen *seen, uint64_t key)
{
    size_t mask = seen->capacity - 1, i = hash_mix(key) & mask;
    while (seen->slots[i] && seen->slots[i] != key)
        i = (i + 1) & mask;
    return &seen->slots[i];
}

static bool grow(Seen *seen)
{
    Seen larger = {NULL, seen->capacity ? 2 * seen->capacity : FIRST_CAPACITY, seen->count};
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < seen->capacity; i++)
        if (seen->slots[i])
            *find(&larger, seen->slots[i]) = seen->slots[i];
    free(seen->slots);
    *seen = larger;
    return true;
}

bool seen_has(const Seen *seen, uint64_t fingerprint)
{
    return seen->capacity && *find(seen, key_of(fingerprint));
}

bool seen_add(Seen *seen, uint64_t fingerprint)
{
    if (seen->count >= seen->capacity / 4 * 3 && !grow(seen))
        return false;
    uint64_t *slot = find(seen, key_of(fingerprint));
    seen->count += !*slot;
    *slot = key_of(fingerprint);
    return true;
}

void seen_finish(Seen *seen)
{
    free(seen->slots);
    *seen = (Seen){0};
}
