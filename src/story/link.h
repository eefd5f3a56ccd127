// Checks names and addresses against a story: its own as it loads, and later those that are typed.
#pragma once

#include "data/reader.h"
#include "story/library.h"
#include "story/story.h"

// Reports each of the reader's references that the story does not declare. `unreadable` marks the
// kinds of name to leave unchecked, and may be NULL.
void link_references(Reader *reader, const Story *story, const bool *unreadable);
// False, with an error, when some part of the address does not exist.
bool link_address(Reader *reader, const Story *story, Address address);
