#include "art/station_plans.h"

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

StationPlan station_plan(const Site *site) {
    static const StationDesign designs[] = {DESIGN_RING,    DESIGN_RING,    DESIGN_RING,
                                            DESIGN_RING,    DESIGN_SPINDLE, DESIGN_SPINDLE,
                                            DESIGN_CLUSTER, DESIGN_CLUSTER, DESIGN_BEACON};
    const uint64_t dice = hash_text(0, site->body.name);
    switch (site->design == DESIGN_ANY ? designs[dice % COUNT_OF(designs)] : site->design) {
    case DESIGN_SPINDLE: return (StationPlan){spindle, COUNT_OF(spindle)};
    case DESIGN_CLUSTER: return (StationPlan){cluster, COUNT_OF(cluster)};
    case DESIGN_BEACON: return (StationPlan){beacon, COUNT_OF(beacon)};
    default:
        return dice >> 63 ? (StationPlan){wheel, COUNT_OF(wheel)}
                          : (StationPlan){double_wheel, COUNT_OF(double_wheel)};
    }
}
