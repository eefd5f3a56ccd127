// Stories of the original game describe their art in far more detail than the painters here ask
// for. These tests tell such a key from a mistake, as the `is_art_key` of a record.
#pragma once

#include <stdbool.h>

// For a record that holds nothing but art: any key is.
bool art_keys_all(const char *key);
// For a record that also holds rules: a key is art if one of its words is, as in `ring_color`.
bool art_keys_by_word(const char *key);
