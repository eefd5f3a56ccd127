// Holds `solve` to the game. A small random story is explored by brute force, with the real rules
// and no model, and the two must agree on its endings and on whether it has a dead end.
#pragma once

#include "fixture.h"

enum { RANDOM_ENDINGS = 2 }; // "e0" and "e1"
// No random story tests a counter or the date past these, so the brute force need not go further.
enum { HIGHEST_COUNT = 4, MOST_VISITS = 2, LATEST_DAY = 6 };

// Writes it to stories/random.
void random_story_write(uint64_t seed);
// Of the last that was written.
bool random_story_tests_flag(const char *flag);
bool random_story_tests_days(void);

// The keys of the ships that it may have.
#define RANDOM_SHIP "ship/home/Di"
#define RANDOM_HUNTER "ship/home/Kite"

typedef enum { AGREED, TOO_LARGE, NOT_PROVEN, DISAGREED } Agreement;

// Prints any disagreement.
Agreement oracle_compare(uint64_t seed);
