// `farhaul check`: reports the mistakes in stories, without playing them.
#pragma once

#include "platform/options.h"
#include "story/shelf.h"

// With no stories named, checks every one on the shelf. When `strict`, a warning fails too.
ExitStatus check_stories(const Shelf *shelf, Texts stories, bool strict);
