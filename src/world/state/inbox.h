// One-way messages. One alone is shown at once; a burst is spaced out so that each can be read.
#pragma once

#include "world/state/command.h"

enum { MESSAGE_SPACING = 450 }; // steps

void inbox_post(World *world, Message message);
// For what cannot wait its turn.
void inbox_interrupt(World *world, Message message);
// The same, for what is over as soon as it is read, and so raises no alert. One with no words is
// dropped.
void inbox_announce(World *world, Message message);
// Moves the next message into the log, if its turn has come.
void inbox_release(World *world);
// What was still waiting to be shown of a system that has been left behind.
void inbox_drop_local(World *world);
void inbox_step(World *world);
// Steps since the newest message was shown, up to MESSAGE_SPACING.
int inbox_age(const World *world);

void dismiss_alert_run(World *world, Command command);
