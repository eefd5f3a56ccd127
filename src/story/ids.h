// People, ships, slots and stages need not give an id, yet a save must be able to name each one.
#pragma once

#include "base/index.h"
#include "data/reader.h"

// The ids in use within one list. Zero it to start.
typedef Index IdsInUse;

// An id that the author gave must be unique. A missing one becomes `fallback`, numbered if taken.
void ids_assign(Reader *reader, IdsInUse *ids, const char **id, const char *fallback, Where where);
