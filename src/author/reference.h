// `farhaul reference`: every key, action and condition of the story format, from their tables.
#pragma once

#include <stdio.h>

// As Markdown.
void reference_print(FILE *out);
