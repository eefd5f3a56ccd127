// What the parts of the star map share: the screen, its chart and its side panel.
#pragma once

#include "screens/screens.h"
#include "world/trade/price_memory.h"

// What the chart colours systems by. With neither set, it is their factions.
typedef struct {
    const Good *good;
    ShopType service;
} MapColoring;

typedef struct {
    Vec2 middle; // of the view, in the map's own units
    int notch;   // of zoom; at 0 every system fits
    bool dragging;
    Vec2 grabbed; // the point of the map that is under the pointer meanwhile
    MapColoring lens;
    bool picking_lens;
    DialogBase picker;
    bool shows_runs;
    Listing run_list;
    const Site *port; // of the selected system; may be NULL
    Scroll side;

    // Worked out on opening, since the world stands still
    Rect bounds; // of the known systems
    int known_count;
    RouteMap route_map, other_ways; // the shortest and the safest, with the chosen first
    TradeRuns runs;
} StarMap;

const System *map_selection(const World *world);
void map_plan_routes(App *app, StarMap *map);
// Makes it the destination. With no `port`, picks the one that a job or the story leads to.
void map_select(App *app, StarMap *map, const System *system, const Site *port);
// Whether the pilot could know that it has such a shop.
bool site_offers(const World *world, const System *system, const Site *site, ShopType service);

void star_chart_widgets(App *app, StarMap *map, Rect box);
void star_panel_widgets(App *app, StarMap *map, Rect box);
