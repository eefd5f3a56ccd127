// The plot settles after every command and every step: whatever has come due happens, and then
// whatever that brings due. A story whose parts set each other off without end is cut short.
#pragma once

#include "world/state/command.h"

void plot_settle(World *world);
// Only the missions, beacons and dispatches, with nothing brought into line with them.
void plot_advance(World *world);
// Runs effects that nobody chose. If one would be refused, none is run, and the player is told.
void plot_run_hook(World *world, Effects effects);

// The ending that was reached, or NULL when the story gave none.
const Ending *plot_ending(const World *world);
// What an ending says for one faction, or NULL.
const char *plot_verdict(const World *world, const FactionEpilogue *epilogue);

Refusal play_on_check(const World *world, Command command);
void play_on_run(World *world, Command command);
