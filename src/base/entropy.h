// Numbers that no other run will have, whatever its seed and whatever the clock says.
#pragma once

#include <stdint.h>

uint64_t entropy_number(void);
