// The unnamed people of a port, who come in, browse, chat, sit and leave. They are scenery: the
// world does not know of them, and they have their own random stream.
#pragma once

#include "art/figure.h"
#include "world/world.h"

// Somewhere to be.
typedef struct {
    Vec2 at;
    Facing facing;
    bool is_seat, is_exit;
    double depth; // the y to be drawn in order by
    bool is_taken;
} Haunt;

typedef struct {
    Figure figure;
    Gait gait;
    Haunt *haunt; // that they are at, or bound for
    Points route;
    int leg;
    double pace;    // units a second
    double wait;    // seconds before they move on
    double opacity; // they fade in and out at a portal
} Extra;

typedef struct {
    Arena *arena; // borrowed
    LIST(Haunt) haunts;
    LIST(Extra) extras;
    Random random;
} Crowd;

// For the interior that the pilot is in.
Crowd crowd_gather(Arena *arena, const World *world);
void crowd_update(Crowd *crowd, const World *world, double seconds);
// Whether they have got to their haunt.
bool extra_has_arrived(const Extra *extra);
// The seat that someone who stands at `at` is on, or NULL.
const Haunt *crowd_seat_at(const Crowd *crowd, Vec2 at);
