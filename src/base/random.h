// Seeded random streams and hashes. The same input gives the same numbers on every machine.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Any value is a good seed.
typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);
// In [low, high).
double random_between(Random *random, double low, double high);
// In [0, count).
int random_below(Random *random, int count);

// Each folds one more value into `hash`. Start from 0.
uint64_t hash_number(uint64_t hash, uint64_t number);
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_text(uint64_t hash, const char *text);

// Of any numbers, each taken as a double.
#define HASH_REALS(hash, ...)                                                                      \
    hash_bytes(hash, (const double[]){__VA_ARGS__}, sizeof((const double[]){__VA_ARGS__}))
// Of a LIST whose items hold no pointer and no padding.
#define HASH_ITEMS(hash, list)                                                                     \
    hash_bytes(hash, (list).items, (size_t)(list).count * sizeof *(list).items)
