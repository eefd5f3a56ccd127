// The unnamed people of a port, who come in, browse, chat, sit and leave. They are scenery: the
// world does not know of them, and they have their own random stream.
#pragma once

#include "art/people/figure.h"
#include "world/state/world.h"

// Somewhere to be.
typedef struct {
    Vec2 at;
    Facing facing;
    bool is_seat, is_exit;
    double depth; // the y to be drawn in order by
    bool is_taken;
} CrowdSpot;

typedef struct {
    Figure figure;
    Walker walker;
    CrowdSpot *spot; // that they are at, or bound for
    Points route;
    int leg;
    double pace;    // units a second
    double wait;    // seconds before they move on
    double opacity; // they fade in and out at a portal
} Bystander;

typedef struct {
    Arena *arena; // borrowed
    LIST(CrowdSpot) spots;
    LIST(Bystander) bystanders;
    Random random;
} Crowd;

// For the interior that the pilot is in.
Crowd crowd_gather(Arena *arena, const World *world);
void crowd_update(Crowd *crowd, const World *world, double seconds);
// Whether they have got to their haunt.
bool bystander_has_arrived(const Bystander *bystander);
// The seat that someone who stands at `at` is on, or NULL.
const CrowdSpot *crowd_seat_at(const Crowd *crowd, Vec2 at);
