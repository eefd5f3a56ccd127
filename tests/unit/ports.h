// Stories of many ports that furnish themselves, made up from a seed.
#pragma once

#include "fixture.h"

// Writes stories/ports, with systems `s0` and so on. It takes its kinds from the furnishings
// module.
void ports_write(int count, uint64_t seed);
