// Changes one value in the text of a JSON document, and leaves every other byte as it was. What is
// added follows the spacing and the line ends of what is around it.
//
// Each gives the new text; or NULL when the old is not JSON, or the pointer leads nowhere.
#pragma once

#include "data/json.h"

// The pointer may end in a key that its object lacks, or in "-" to add to the end of a list.
const char *json_edit_set(Arena *arena, const char *text, const char *pointer, const Json *value);
const char *json_edit_remove(Arena *arena, const char *text, const char *pointer);
// The text as a tree, or NULL.
const Json *json_edit_read(Arena *arena, const char *text);
