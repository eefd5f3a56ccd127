// Breaks a story in one place at a time, and sees whether `check` says where.
#pragma once

#include "fixture.h"

typedef enum { BREAK_REFERENCE, BREAK_FLAG, BREAK_KEY, BREAK_KIND_COUNT } BreakKind;

typedef struct {
    int tried[BREAK_KIND_COUNT];
    int caught[BREAK_KIND_COUNT]; // on the line of the break
    int exempt;                   // flags that nothing reads
    Texts missed;
} Verdicts;

// Works on a copy in the scratch folder. It tries about one break in `one_in`, chosen by `seed`.
Verdicts mutate_story(const char *source, int one_in, uint64_t seed);
