// A day of the pilot's ventures and captains. The company works while the pilot does: days cost
// seconds to pass, so once it has earned a set sum more than they have, it waits for them to catch
// up, or to do something new.
#pragma once

#include "world/state/world.h"

bool company_is_waiting(const World *world);
void company_pass_day(World *world);
