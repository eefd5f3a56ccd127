// What anyone in space can be asked, whether or not their author gave them words: news, fuel, a
// bribe and surrender. A port that refuses the pilot can be asked for clearance.
#pragma once

#include "world/state/command.h"

bool radio_offers(const World *world, Topic topic);
// What the pilot would pay, for a topic that is on offer.
Credits radio_price(const World *world, Topic topic);
// What a ship says in place of its own greeting, or ANSWER_NONE when that will do.
StockAnswer radio_opening(const World *world, const Vessel *vessel);
// Opens a call with a site that will not let the pilot land.
void radio_call_port(World *world, const Site *site);

Refusal ask_check(const World *world, Command command);
void ask_run(World *world, Command command);
