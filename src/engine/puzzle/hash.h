/* One way to scramble bits, for fingerprints, seeds and random numbers. */
#pragma once

#include <stdint.h>

/* 2^64 over the golden ratio. */
#define HASH_STEP UINT64_C(0x9e3779b97f4a7c15)

/* The finaliser of SplitMix64: one to one, and each bit in changes half the bits out. */
static inline uint64_t hash_mix(uint64_t value)
{
    value = (value ^ value >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ value >> 27) * UINT64_C(0x94d049bb133111eb);
    return value ^ value >> 31;
}

static inline uint64_t hash_add(uint64_t hash, uint64_t value)
{
    return hash_mix(hash_mix(hash + HASH_STEP) + value);
}

static inline uint64_t hash_add_text(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = hash_add(hash, (unsigned char)*text);
    return hash;
}
