#include "art/stations/plans.h"

#include "base/random.h"

// Columns: kind, copies, heading, near, far, width, aside.

static const StationModule wheel[] = {
    {MODULE_TRUSS, 2, 90, 120, 188, 8, 0},  {MODULE_SOLAR, 2, 90, 140, 188, 34, 24},
    {MODULE_TUBE, 2, 0, 120, 165, 11, 0},   {MODULE_DOCK, 2, 0, 156, 186, 36, 0},
    {MODULE_TRUSS, 4, 45, 30, 108, 7, 0},   {MODULE_TUBE, 4, 0, 30, 108, 13, 0},
    {MODULE_TANK, 2, 90, 54, 74, 0, 14},    {MODULE_RING, 1, 0, 102, 130, 0, 0},
    {MODULE_HABITAT, 4, 0, 94, 138, 26, 0}, {MODULE_HUB, 1, 0, 0, 42, 0, 0},
};

static const StationModule double_wheel[] = {
    {MODULE_TRUSS, 3, 60, 120, 184, 8, 0}, {MODULE_SOLAR, 3, 60, 142, 184, 30, 22},
    {MODULE_TUBE, 3, 0, 24, 165, 13, 0},   {MODULE_DOCK, 3, 0, 154, 182, 32, 0},
    {MODULE_TRUSS, 3, 60, 70, 112, 9, 0},  {MODULE_RING, 1, 0, 58, 76, 0, 0},
    {MODULE_RING, 1, 0, 106, 130, 0, 0},   {MODULE_GARDEN, 3, 60, 98, 138, 0, 0},
    {MODULE_HUB, 1, 0, 0, 35, 0, 0},
};

static const StationModule spindle[] = {
    {MODULE_TRUSS, 2, 90, 30, 178, 10, 0},   {MODULE_SOLAR, 2, 90, 78, 124, 50, 33},
    {MODULE_SOLAR, 2, 90, 130, 176, 50, 33}, {MODULE_TUBE, 2, 0, 20, 168, 20, 0},
    {MODULE_DOCK, 2, 0, 158, 188, 38, 0},    {MODULE_CARGO, 1, 180, 108, 150, 24, 23},
    {MODULE_TANK, 1, 0, 110, 136, 0, 20},    {MODULE_HABITAT, 2, 0, 42, 96, 22, 35},
    {MODULE_HABITAT, 2, 0, 30, 106, 52, 0},  {MODULE_HUB, 1, 0, 0, 46, 0, 0},
};

static const StationModule cluster[] = {
    {MODULE_TRUSS, 1, 60, 30, 186, 9, 0},     {MODULE_SOLAR, 1, 60, 122, 184, 36, 25},
    {MODULE_TRUSS, 1, 180, 30, 186, 9, 0},    {MODULE_SOLAR, 1, 180, 138, 184, 36, 25},
    {MODULE_TRUSS, 1, 300, 30, 140, 10, 0},   {MODULE_TUBE, 2, 0, 30, 70, 14, 0},
    {MODULE_TUBE, 3, 0, 30, 160, 15, 0},      {MODULE_DOCK, 3, 0, 152, 182, 34, 0},
    {MODULE_CARGO, 1, 180, 72, 128, 26, 19},  {MODULE_TANK, 1, 60, 80, 112, 0, 18},
    {MODULE_TANK, 1, 300, 72, 98, 0, 16},     {MODULE_DISH, 1, 300, 112, 164, 0, 0},
    {MODULE_HABITAT, 1, 0, 72, 126, 22, 29},  {MODULE_HABITAT, 1, 0, 56, 138, 38, 0},
    {MODULE_HABITAT, 1, 120, 54, 136, 46, 0}, {MODULE_GARDEN, 1, 240, 58, 134, 0, 0},
    {MODULE_HUB, 1, 0, 0, 48, 0, 0},
};

static const StationModule beacon[] = {
    {MODULE_TRUSS, 3, 60, 30, 176, 10, 0}, {MODULE_SOLAR, 3, 60, 92, 170, 22, 18},
    {MODULE_TUBE, 3, 0, 30, 116, 12, 0},   {MODULE_DOCK, 1, 0, 108, 138, 34, 0},
    {MODULE_DISH, 1, 120, 92, 150, 0, 0},  {MODULE_DISH, 1, 240, 96, 140, 0, 0},
    {MODULE_RING, 1, 0, 64, 79, 0, 0},     {MODULE_HUB, 1, 0, 0, 50, 0, 0},
};

static const StationModule foundry[] = {
    {MODULE_TRUSS, 2, 90, 30, 180, 12, 0},  {MODULE_RADIATOR, 2, 90, 112, 182, 30, 24},
    {MODULE_TUBE, 2, 0, 30, 165, 18, 0},    {MODULE_DOCK, 2, 0, 156, 186, 38, 0},
    {MODULE_CARGO, 2, 0, 100, 152, 24, 22}, {MODULE_TUBE, 4, 45, 30, 90, 22, 0},
    {MODULE_TANK, 2, 90, 70, 100, 0, 0},    {MODULE_FURNACE, 4, 45, 62, 128, 0, 0},
    {MODULE_HUB, 1, 0, 0, 52, 0, 0},
};

static const StationModule orchard[] = {
    {MODULE_TUBE, 3, 30, 30, 165, 10, 0}, {MODULE_DOCK, 3, 30, 156, 182, 30, 0},
    {MODULE_TRUSS, 3, 90, 90, 188, 7, 0}, {MODULE_SOLAR, 3, 90, 150, 186, 26, 18},
    {MODULE_TUBE, 6, 0, 30, 90, 11, 0},   {MODULE_RING, 1, 0, 96, 114, 0, 0},
    {MODULE_GARDEN, 6, 0, 66, 150, 0, 0}, {MODULE_HUB, 1, 0, 0, 38, 0, 0},
};

static const StationModule shipyard[] = {
    {MODULE_TRUSS, 2, 90, 20, 150, 16, 0},    {MODULE_SLIP, 1, 0, 8, 160, 66, 76},
    {MODULE_SLIP, 1, 180, 8, 120, 52, 104},   {MODULE_TUBE, 2, 0, 20, 150, 16, 0},
    {MODULE_DOCK, 2, 0, 144, 176, 34, 0},     {MODULE_CARGO, 1, 180, 58, 136, 26, 22},
    {MODULE_HABITAT, 2, 90, 140, 186, 34, 0}, {MODULE_HABITAT, 1, 0, 44, 112, 30, 0},
    {MODULE_HUB, 1, 0, 0, 42, 0, 0},
};

static const StationModule skimmer[] = {
    {MODULE_TUBE, 1, 0, 20, 120, 26, 0},    {MODULE_SCOOP, 1, 0, 84, 170, 150, 0},
    {MODULE_TRUSS, 2, 90, 30, 150, 10, 0},  {MODULE_RADIATOR, 2, 90, 112, 170, 20, 16},
    {MODULE_TUBE, 1, 180, 20, 165, 16, 0},  {MODULE_DOCK, 1, 180, 158, 188, 36, 0},
    {MODULE_TANK, 2, 90, 48, 104, 0, 0},    {MODULE_TANK, 1, 180, 46, 98, 0, 34},
    {MODULE_TANK, 1, 180, 100, 148, 0, 31}, {MODULE_HUB, 1, 0, 0, 44, 0, 0},
};

static const StationModule mine[] = {
    {MODULE_TRUSS, 1, 250, 80, 188, 9, 0},   {MODULE_SOLAR, 1, 250, 142, 186, 30, 21},
    {MODULE_TUBE, 2, 20, 80, 165, 15, 0},    {MODULE_DOCK, 2, 20, 156, 186, 36, 0},
    {MODULE_ROCK, 1, 0, -128, 128, 0, 0},    {MODULE_TRUSS, 3, 20, 20, 130, 10, 0},
    {MODULE_HABITAT, 1, 20, 58, 126, 32, 0}, {MODULE_CARGO, 1, 140, 84, 150, 22, 17},
    {MODULE_TANK, 1, 260, 62, 88, 0, 18},    {MODULE_DISH, 1, 320, 66, 104, 0, 0},
    {MODULE_HUB, 1, 0, 0, 36, 0, 0},
};

static const StationModule fortress[] = {
    {MODULE_TUBE, 2, 0, 60, 160, 24, 0},       {MODULE_DOCK, 2, 0, 146, 182, 46, 0},
    {MODULE_RADIATOR, 2, 90, 110, 176, 34, 0}, {MODULE_TUBE, 4, 45, 40, 140, 44, 0},
    {MODULE_RING, 1, 0, 84, 118, 0, 0},        {MODULE_GUN, 4, 45, 108, 164, 0, 0},
    {MODULE_GUN, 4, 0, 84, 118, 0, 0},         {MODULE_HUB, 1, 0, 0, 74, 0, 0},
};

static const StationModule terminal[] = {
    {MODULE_TUBE, 2, 90, 20, 150, 18, 0}, {MODULE_TUBE, 2, 0, 0, 104, 12, 70},
    {MODULE_TUBE, 2, 0, 0, 74, 12, 132},  {MODULE_DOCK, 2, 0, 96, 126, 34, 70},
    {MODULE_DOCK, 2, 0, 66, 96, 34, 132}, {MODULE_TUBE, 2, 0, 20, 150, 16, 0},
    {MODULE_DOCK, 2, 0, 146, 182, 42, 0}, {MODULE_HABITAT, 2, 90, 40, 176, 44, 0},
    {MODULE_GARDEN, 2, 0, 60, 106, 0, 0}, {MODULE_HUB, 1, 0, 0, 54, 0, 0},
};

static const StationModule spire[] = {
    {MODULE_TUBE, 2, 45, 30, 140, 11, 0},   {MODULE_DOCK, 2, 45, 132, 160, 30, 0},
    {MODULE_SPIRE, 2, 135, 20, 150, 34, 0}, {MODULE_RING, 1, 0, 88, 104, 0, 0},
    {MODULE_SPIRE, 4, 0, 14, 194, 54, 0},   {MODULE_HUB, 1, 0, 0, 46, 0, 0},
};

static const StationModule derelict[] = {
    {MODULE_TRUSS, 1, 200, 120, 184, 8, 0},   {MODULE_SOLAR, 1, 208, 146, 184, 30, 0},
    {MODULE_TUBE, 1, 270, 30, 165, 13, 0},    {MODULE_DOCK, 1, 270, 156, 186, 36, 0},
    {MODULE_TRUSS, 4, 20, 30, 104, 8, 0},     {MODULE_TUBE, 1, 160, 30, 108, 13, 0},
    {MODULE_TUBE, 1, 50, 30, 74, 13, 0},      {MODULE_ARC, 1, 110, 102, 130, 0, 0},
    {MODULE_HABITAT, 1, 160, 94, 138, 26, 0}, {MODULE_HABITAT, 1, 62, 128, 168, 24, 0},
    {MODULE_CARGO, 1, 34, 122, 150, 16, 0},   {MODULE_ROCK, 1, 84, 112, 130, 0, 0},
    {MODULE_HUB, 1, 0, 0, 42, 0, 0},
};

#define PLAN(modules)                                                                              \
    { modules, COUNT_OF(modules), false }

static const StationLayout plans[] = {
    [DESIGN_ANY] = PLAN(double_wheel),  [DESIGN_RING] = PLAN(wheel),
    [DESIGN_SPINDLE] = PLAN(spindle),   [DESIGN_CLUSTER] = PLAN(cluster),
    [DESIGN_BEACON] = PLAN(beacon),     [DESIGN_FOUNDRY] = PLAN(foundry),
    [DESIGN_ORCHARD] = PLAN(orchard),   [DESIGN_SHIPYARD] = PLAN(shipyard),
    [DESIGN_SKIMMER] = PLAN(skimmer),   [DESIGN_MINE] = PLAN(mine),
    [DESIGN_FORTRESS] = PLAN(fortress), [DESIGN_TERMINAL] = PLAN(terminal),
    [DESIGN_SPIRE] = PLAN(spire),       [DESIGN_DERELICT] = {derelict, COUNT_OF(derelict), true},
};

// Larger than the octagon, so that an outline with points still shows around the dome.
static const double drawn_hub_reach = 1.45;

HubOutline station_hub_outline(Points drawn) {
    const Vec2 middle = rect_center(polygon_bounds(drawn));
    double farthest = 0;
    EACH (const Vec2, corner, drawn) farthest = fmax(farthest, vec_distance(*corner, middle));
    if (drawn.count < 3 || !isnormal(farthest)) {
        HubOutline octagon = {.count = 8};
        for (int i = 0; i < octagon.count; i++)
            octagon.corners[i] = vec_from_heading(45 * (i + 0.5));
        return octagon;
    }
    HubOutline hub = {.count = drawn.count < HUB_CORNER_LIMIT ? drawn.count : HUB_CORNER_LIMIT};
    for (int i = 0; i < hub.count; i++) {
        const Vec2 corner = drawn.items[i * drawn.count / hub.count];
        hub.corners[i] = vec_scale(vec_sub(corner, middle), drawn_hub_reach / farthest);
    }
    return hub;
}

StationLayout station_plan(const Site *site) {
    static const StationDesign designs[] = {DESIGN_RING,    DESIGN_RING,    DESIGN_RING,
                                            DESIGN_RING,    DESIGN_SPINDLE, DESIGN_SPINDLE,
                                            DESIGN_CLUSTER, DESIGN_CLUSTER, DESIGN_BEACON};
    const uint64_t dice = hash_text(0, site->body.name);
    const StationDesign design = site->design ? site->design : designs[dice % COUNT_OF(designs)];
    // Half of all rings are double.
    return plans[design == DESIGN_RING && !(dice >> 63) ? DESIGN_ANY : design];
}
