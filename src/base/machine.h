// What differs from one run to the next. Nothing in a game's course may depend on it.
#pragma once

#include <stdint.h>

// A number that no other run will have, whatever its seed and whatever the clock says.
uint64_t entropy_number(void);
// Since 1970.
double machine_seconds(void);
