// What is known of each language without any translation: its codes, its own name, and how it
// counts and writes numbers and dates. The system's locale has no part in it.
#pragma once

#include "base/text.h"

#define ENGLISH "en"
// Every word is accented and made longer, to show what is untranslated or has no room.
#define PSEUDO_LANGUAGE "pseudo"

typedef struct {
    const char *code, *name;
    const char *thousands, *decimal; // separators
    const char *date;                // with {day}, {month} and {year}
    int plural_forms;
    const char *plural_rule;
    bool spaces_percent;
} Conventions;

// That of the nearest language that is known. For any other it is English's, with no name.
const Conventions *conventions_of(const char *code);
// Its name in itself, or else the code.
const char *language_own_name(const char *code);

// "pt-br" or "pt_BR.UTF-8" as "pt_BR", and "zh-Hans" as "zh_CN". NULL for what is no code.
const char *language_code_from(Arena *arena, const char *typed);
// How well one language serves a reader of another: 0 not at all, and 3 when they are the same.
int language_fit(const char *offered, const char *wanted);
