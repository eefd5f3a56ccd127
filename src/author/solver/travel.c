// Travel in a simulation: the hooks, flags and days of each door, launch, jump and landing.
#include "author/solver/simulation.h"
#include "world/plot/place.h"
#include "world/plot/plot.h"
#include "world/state/doors.h"
#include "world/state/flags.h"
#include "world/state/gates.h"
#include "world/state/havens.h"

void simulation_put(Simulation *simulation, Spot spot) {
    World *world = simulation->world;
    if (!spot.system) spot.system = world->system;
    simulation->position.spot = spot;
    simulation->route_map.story = NULL;
    world->system = spot.system;
    world->site = spot.site;
    world->interior = spot.interior;
    world->place = (Place){spot.system->id, spot.site ? spot.site->id : NULL,
                           spot.interior ? spot.interior->id : NULL};
    world->unsettled = true;
}

static const RouteMap *route_map_of(Simulation *simulation) {
    if (!simulation->route_map.story)
        simulation->route_map =
            route_map_from(&simulation->scratch, simulation->world, simulation->world->system);
    return &simulation->route_map;
}

static bool can_walk(const Simulation *simulation, const Site *site, const Interior *from,
                     const Interior *to) {
    return from == to || site_way(simulation->world, site, from, to->id).portal;
}

static bool can_fly(const Simulation *simulation) {
    const Spot here = simulation->position.spot;
    return holdings_ship(&simulation->world->holdings) &&
           (!here.site || site_way(simulation->world, here.site, here.interior, NULL).portal);
}

static bool is_a_walk_away(const Simulation *simulation, Spot spot) {
    const Spot here = simulation->position.spot;
    return spot.site && spot.site == here.site &&
           can_walk(simulation, here.site, here.interior, spot.interior);
}

static bool asks_a_fine(const Simulation *simulation, const Site *site) {
    return simulation->model->closing_ports.count && !simulation->position.is_rich &&
           port_denies(simulation->world, site);
}

static bool can_land(const Simulation *simulation, Spot spot) {
    const World *world = simulation->world;
    return !asks_a_fine(simulation, spot.site) ||
           world->holdings.credits >= port_fine(world, spot.site) ||
           port_expects_pilot(world, spot.system, spot.site);
}

static bool can_come_in(const Simulation *simulation, Spot spot) {
    if (!gate_is_open(simulation->world, &spot.site->gate)) return false;
    if (spot.site->kind == SITE_MOON)
        return !interior_is_locked(simulation->world, spot.site, spot.interior);
    return can_walk(simulation, spot.site, site_dock(spot.site), spot.interior);
}

bool simulation_can_reach(Simulation *simulation, Spot spot) {
    if (is_a_walk_away(simulation, spot)) return true;
    if (!can_fly(simulation) ||
        (spot.system && route_map_jumps(route_map_of(simulation), spot.system) == NO_ROUTE))
        return false;
    if (!spot.site) return true;
    return can_land(simulation, spot) && can_come_in(simulation, spot);
}

uint64_t simulation_place_hash(const Simulation *simulation) {
    const Spot here = simulation->position.spot;
    uint64_t hash = hash_text(0, here.system->id);
    for (int i = 0; here.site && i < here.site->interiors.count; i++)
        hash = hash_number(
            hash_text(hash, here.site->id),
            can_walk(simulation, here.site, here.interior, &here.site->interiors.items[i]));
    return hash;
}

uint64_t simulation_spot_hash(const Simulation *simulation) {
    const Place place = simulation->world->place;
    const uint64_t hash = hash_text(hash_text(0, place.system), text_or(place.site, ""));
    return hash_text(hash, text_or(place.interior, ""));
}

// Whether leaving would lose the pilot somewhere that they can now walk to.
static bool cannot_come_back(const Simulation *simulation) {
    const Spot here = simulation->position.spot;
    if (!here.site) return false;
    return asks_a_fine(simulation, here.site) ||
           (simulation->model->has_one_way_doors && !can_come_in(simulation, here));
}

uint64_t simulation_reach_hash(Simulation *simulation) {
    if (!can_fly(simulation)) return simulation_place_hash(simulation);
    const RouteMap *route_map = route_map_of(simulation);
    uint64_t hash = 0;
    for (int i = 0; i < route_map->story->systems.count; i++)
        if (route_map->jumps[i] == NO_ROUTE) hash = hash_number(hash, (uint64_t)i + 1);
    EACH (const Spot, port, simulation->model->closing_ports)
        hash = hash_number(hash, can_land(simulation, *port));
    return cannot_come_back(simulation) ? hash_number(hash, simulation_place_hash(simulation))
                                        : hash;
}

static bool is_held_up(const Simulation *simulation) {
    return simulation->position.node || simulation->was_stopped || simulation_is_over(simulation);
}

// A hook on the way may have started a deadline.
static bool do_days_count(const Simulation *simulation, Relevance relevance) {
    const Model *model = simulation->model;
    EACH (const int, rule, simulation->countdowns)
        if (relevance.minds_deadlines && relevance.matters[*rule] &&
            var_value(simulation->world, &model->vars.items[model->rules.items[*rule].supply.var]))
            return true;
    return relevance.is_timed;
}

// One door, launch, jump or landing.
static void pass_to(Simulation *simulation, Relevance relevance, Spot to) {
    World *world = simulation->world;
    const Spot from = simulation->position.spot;
    const bool jumps = to.system != from.system, launches = from.site && !to.site;
    if (from.interior) plot_run_hook(world, from.interior->on_exit);
    if (jumps) plot_run_hook(world, from.system->on_exit);
    simulation_put(simulation, to);

    world->day += (jumps || launches) && do_days_count(simulation, relevance);
    if (launches) game_flag_set(world, FLAG_LAUNCHED);
    if (jumps) {
        game_flag_set(world, FLAG_JUMPED);
        game_flag_set_about(world, FLAG_JUMPED_TO, to.system->id);
        plot_run_hook(world, to.system->on_enter);
    } else if (to.site && !from.site) {
        if (asks_a_fine(simulation, to.site))
            ledger_bill(ledger_of(world), port_fine(world, to.site));
        game_flag_set(world, FLAG_USED_AUTOPILOT);
        game_flag_set(world, FLAG_LANDED);
        game_flag_set_about(world, FLAG_LANDED_AT,
                            text_format(&simulation->scratch, "%s/%s", to.system->id, to.site->id));
    }
    if (to.interior) plot_run_hook(world, to.interior->on_enter);
    const int content = model_find_content(
        simulation->model, to.interior ? (const void *)to.interior : (const void *)to.system);
    simulation_mark(simulation, content);
    simulation_settle(simulation, relevance);
    simulation->was_stopped |= !relevance.is_timed && do_days_count(simulation, relevance);
}

void simulation_move_pilot(Simulation *simulation, int moves_before) {
    World *world = simulation->world;
    const Spot from = simulation->position.spot;
    const Destination to = place_take_destination(world);
    if (!to.interior || to.interior == from.interior || moves_before >= MOST_MOVES_IN_A_ROW) return;
    if (from.interior) plot_run_hook(world, from.interior->on_exit);
    if (to.system != from.system) plot_run_hook(world, from.system->on_exit);
    simulation_put(simulation, (Spot){to.system, to.site, to.interior});
    simulation->was_stopped = true;
    if (to.system != from.system) plot_run_hook(world, to.system->on_enter);
    plot_run_hook(world, to.interior->on_enter);
    simulation_mark(simulation, model_find_content(simulation->model, to.system));
    simulation_mark(simulation, model_find_content(simulation->model, to.interior));
}

// The next place on the way there. It has no system when there is none.
static Spot next_toward(Simulation *simulation, Spot to) {
    const Spot here = simulation->position.spot;
    if (!simulation_can_reach(simulation, to)) return (Spot){0};
    if (here.site) {
        const DoorRoute way =
            site_way(simulation->world, here.site, here.interior,
                     to.interior && is_a_walk_away(simulation, to) ? to.interior->id : NULL);
        return way.into ? (Spot){here.system, here.site, site_interior(here.site, way.into)}
                        : (Spot){here.system};
    }
    if (to.system == here.system)
        return (Spot){to.system, to.site,
                      to.site && to.site->kind != SITE_MOON ? site_dock(to.site) : to.interior};
    const RouteMap *route_map = route_map_of(simulation);
    int at = (int)(to.system - route_map->story->systems.items);
    while (route_map->jumps[at] > 1) at = route_map->via[at];
    return (Spot){&route_map->story->systems.items[at]};
}

static bool is_at(const Simulation *simulation, Spot spot) {
    const Spot here = simulation->position.spot;
    return here.interior == spot.interior && (!spot.system || here.system == spot.system);
}

static bool make_way(Simulation *simulation, Relevance relevance, Spot to) {
    // Hooks that lock and unlock the way could keep a pilot going round for ever.
    for (int hops = 2 * simulation->model->story->systems.count + 1000;
         !is_at(simulation, to) && !is_held_up(simulation); hops--) {
        const Spot next = next_toward(simulation, to);
        if (!next.system || !hops) return false;
        pass_to(simulation, relevance, next);
        if (is_at(simulation, to) || is_held_up(simulation))
            simulation_note(simulation,
                            (SolutionStep){STEP_GO, next, .is_cut_short = simulation->was_stopped});
    }
    return true;
}

bool simulation_travel(Simulation *simulation, Relevance relevance, Spot spot) {
    if (relevance.is_timed && !is_at(simulation, spot) && !is_a_walk_away(simulation, spot))
        return false;
    return make_way(simulation, relevance, spot);
}

// A walk, or a single launch, jump or landing.
static bool is_one_move_away(Simulation *simulation, Spot spot) {
    const Spot here = simulation->position.spot;
    if (here.site)
        return !spot.system || (spot.interior != here.interior && is_a_walk_away(simulation, spot));
    return spot.system && (spot.site ? spot.system == here.system
                                     : route_map_jumps(route_map_of(simulation), spot.system) == 1);
}

static bool jump_anywhere(Simulation *simulation, Relevance relevance) {
    if (!make_way(simulation, relevance, (Spot){0})) return false;
    EACH (const System, system, simulation->model->story->systems)
        if (is_held_up(simulation) || route_map_jumps(route_map_of(simulation), system) == 1)
            return make_way(simulation, relevance, (Spot){system});
    return false;
}

static bool leave(Simulation *simulation, Relevance relevance, Spot spot) {
    if (!spot.site) return jump_anywhere(simulation, relevance);
    if (can_fly(simulation)) return make_way(simulation, relevance, (Spot){0});
    EACH (const Portal, portal, spot.interior->portals)
        EACH (const Link, link, portal->leads_to)
            if (gate_is_open(simulation->world, &portal->gate))
                return make_way(simulation, relevance,
                                (Spot){spot.system, spot.site, site_interior(spot.site, link->id)});
    return false;
}

// Going to where the pilot already is means leaving and coming back.
bool simulation_go(Simulation *simulation, Relevance relevance, const Rule *rule) {
    const Spot spot = rule->spot, here = simulation->position.spot;
    if (relevance.is_timed)
        return rule->kind == MOVE_GO && is_one_move_away(simulation, spot) &&
               make_way(simulation, relevance, spot);
    if (!simulation_can_reach(simulation, spot)) return false;
    if (rule->kind == MOVE_PASS_THROUGH)
        return make_way(simulation, relevance, spot) &&
               (is_held_up(simulation) || leave(simulation, relevance, spot));
    if (!spot.system) {
        EACH (const Site, site, here.system->sites)
            if (!here.site && site->interiors.count &&
                gate_is_open(simulation->world, &site->gate) && !simulation->position.spot.site &&
                !make_way(simulation, relevance, (Spot){here.system, site, site_dock(site)}))
                return false;
        return make_way(simulation, relevance, spot);
    }
    const bool is_there = spot.site ? here.interior == spot.interior : here.system == spot.system;
    return (!is_there || leave(simulation, relevance, spot)) &&
           make_way(simulation, relevance, spot);
}

bool simulation_dock(Simulation *simulation, Relevance relevance) {
    const Spot here = simulation->position.spot;
    if (here.site) return true;
    Spot port = {0};
    EACH (const System, system, simulation->model->story->systems) {
        EACH (const Site, site, system->sites) {
            const Spot dock = {system, site, site_dock(site)};
            if (dock.interior && (!port.site || system == here.system) &&
                simulation_can_reach(simulation, dock))
                port = dock;
        }
    }
    return port.site && (!relevance.is_timed || port.system == here.system) &&
           make_way(simulation, relevance, port);
}
