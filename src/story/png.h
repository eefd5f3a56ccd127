// Authors' own pictures. A story names each by its path, and it is checked as the story is read,
// so that a mistake gets a located message. It is decoded only when it is drawn.
#pragma once

#include "data/reader.h"

enum { PNG_SIDE_LIMIT = 1024, PNG_BYTES_LIMIT = 4 << 20 };

// Reads a path into a `const char *`, which can then be opened.
bool parse_png(Reader *reader, const Json *json, void *path);

// A key of a field table.
#define PNG_FIELD(Type, member, ...)                                                               \
    ONE(Type, member, __VA_ARGS__, .parse = parse_png, .form = "path of a PNG", .forgiving = true)

// Whether it is a PNG within the limits.
bool png_is_sound(const char *path);
