#include "base/random.h"

#include <string.h>

// SplitMix64's constants.
uint64_t random_next(Random *random) {
    uint64_t mixed = random->state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

double random_between(Random *random, double low, double high) {
    return low + (high - low) * ((double)(random_next(random) >> 11) * 0x1p-53);
}

int random_below(Random *random, int count) {
    return (int)(random_next(random) % (uint64_t)count);
}

uint64_t hash_number(uint64_t hash, uint64_t number) {
    return random_next(&(Random){hash * 0x100000001B3U + number});
}

// FNV-1a, then mixed so that the low bits are fit for a table.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const unsigned char *byte = bytes;
    hash ^= 0xCBF29CE484222325U;
    for (size_t i = 0; i < size; i++) hash = (hash ^ byte[i]) * 0x100000001B3U;
    return hash_number(hash, size);
}

uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, text ? strlen(text) : 0);
}
