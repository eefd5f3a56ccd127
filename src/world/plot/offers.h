// What talking to someone could lead to: a mission, or their shop.
#pragma once

#include "world/state/command.h"
// Whether talking to them now could start a mission that has not been taken.
bool local_has_offer(const World *world, const Local *local);
// Whether talking to them now could open their shop.
bool keeper_will_serve(const World *world, const Person *keeper);
Refusal call_shop_check(const World *world, Command command);
void call_shop_run(World *world, Command command);
