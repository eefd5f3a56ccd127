// The plans that stations are painted from. For station.c only.
// Lengths are hundredths of the site's radius.
#pragma once

#include "story/system.h"

typedef enum {
    MODULE_TRUSS,
    MODULE_TUBE,
    MODULE_HABITAT,
    MODULE_SOLAR,
    MODULE_CARGO,
    MODULE_DOCK,
    MODULE_TANK,
    MODULE_GARDEN,
    MODULE_DISH,
    MODULE_FURNACE,
    MODULE_RADIATOR,
    MODULE_SLIP, // a gantry, with a hull growing in it
    MODULE_SCOOP,
    MODULE_GUN,
    MODULE_SPIRE,
    MODULE_ROCK,
    MODULE_ARC, // a ring that has lost part of itself
    MODULE_RING,
    MODULE_HUB,
} ModuleKind;

// A module lies along a spoke. A round one takes its diameter from `near` to `far`; a ring or hub
// is centred on the station, and these are its radii.
typedef struct {
    ModuleKind kind;
    int copies;     // evenly spaced around the station
    double heading; // of the first copy's spoke
    double near, far, width;
    double aside; // when not 0, there is one this far to each side of the spoke
} StationModule;

// Its modules are in order from the bottom up.
typedef struct {
    const StationModule *modules;
    int count;
    bool is_dead; // unlit and rusting
} StationLayout;

enum { HUB_CORNER_LIMIT = 48 };

// In radii of the hub.
typedef struct {
    Vec2 corners[HUB_CORNER_LIMIT];
    int count;
} HubOutline;

// The author's outline, centred and fitted, or an octagon when it is not a shape.
HubOutline station_hub_outline(Points drawn);
// The plan for its design, or else one that follows from its name.
StationLayout station_plan(const Site *site);
