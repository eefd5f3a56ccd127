// The plural rules of gettext: an expression in C's notation that takes a count, n, to a form.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define ENGLISH_PLURAL_RULE "(n != 1)"

enum { PLURAL_FORM_LIMIT = 6 };

// Whether it can be read, and gives only forms below `forms`.
bool plural_rule_is_sound(const char *rule, int forms);
// Of a sound rule; NULL is English's. A count below zero is taken without its sign.
int plural_form(const char *rule, int64_t count);
