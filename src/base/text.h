// UTF-8 strings. A function that makes one takes the arena that will own it.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "base/list.h"

#ifdef __MINGW32__ // where plain printf is Microsoft's
#define PRINTF_LIKE(format_at) __attribute__((format(gnu_printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#endif

typedef const char *Text;
typedef LIST(Text) Texts;

// Either may be NULL, which equals only NULL.
static inline bool text_equal(const char *a, const char *b) {
    return a == b || (a && b && *a == *b && strcmp(a, b) == 0);
}
// What follows `prefix`, or NULL when `text` does not start with it.
const char *text_after(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);
const char *text_or(const char *text, const char *otherwise);

char *text_copy(Arena *arena, const char *text);
char *text_slice(Arena *arena, const char *start, const char *end);
char *text_trim(Arena *arena, const char *text);
char *text_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *text_vformat(Arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
char *text_join(Arena *arena, Texts parts, const char *separator);
// On one line, in double quotes, with a backslash before each of those and each backslash.
char *text_quoted(Arena *arena, const char *word);
// 1234567 as "1,234,567".
char *text_grouped(Arena *arena, int64_t number);
// "loan_officer" as "Loan officer". It raises only a to z, since faces are seeded from the result.
char *text_from_id(Arena *arena, const char *id);
// Raises each letter that has a single capital, whatever the language. Bytes that are not UTF-8 are
// kept.
char *text_upper(Arena *arena, const char *text);

// The whole of `text` as a finite number.
bool text_to_number(const char *text, double *number);

// The first byte that is not well-formed UTF-8, or NULL. A NUL byte counts as one.
const char *text_first_invalid(const char *bytes, size_t size);
// In characters, not bytes.
int text_length(const char *text);
// The start of the character after the one at `at`.
const char *text_next(const char *at);
// Of the character at `at`; U+FFFD if that is not well formed.
uint32_t text_codepoint(const char *at);
// Whether it has no shape of its own, as a joiner or a mark of direction has not.
bool text_is_unseen(uint32_t character);

// A sorted set. Adding keeps the pointer, not a copy, and says whether the set changed.
bool texts_has(Texts sorted, const char *text);
bool texts_add(Arena *arena, Texts *sorted, const char *text);
bool texts_remove(Texts *sorted, const char *text);
void texts_sort(Texts *texts);

// Finds the name that a misspelt one most likely meant. Zero it and set `typed`.
typedef struct {
    const char *typed, *best;
    int distance;
    int compared; // it stops looking after 1,000
} NearestName;

void nearest_consider(NearestName *nearest, const char *name);
// "; did you mean "x"?", or "" when nothing came close.
const char *nearest_hint(Arena *arena, const NearestName *nearest);
