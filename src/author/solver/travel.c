// Travel in a rehearsal: the hooks, flags and days of each door, launch, jump and landing.
#include "author/solver/rehearsal.h"
#include "world/plot/flags.h"
#include "world/plot/plot.h"

void rehearsal_put(Rehearsal *rehearsal, Spot spot) {
    World *world = rehearsal->world;
    if (!spot.system) spot.system = world->system;
    rehearsal->standing.spot = spot;
    rehearsal->atlas.story = NULL;
    world->system = spot.system;
    world->site = spot.site;
    world->interior = spot.interior;
    world->place = (Place){spot.system->id, spot.site ? spot.site->id : NULL,
                           spot.interior ? spot.interior->id : NULL};
    world->unsettled = true;
}

static const Atlas *atlas_of(Rehearsal *rehearsal) {
    if (!rehearsal->atlas.story)
        rehearsal->atlas =
            atlas_from(&rehearsal->scratch, rehearsal->world, rehearsal->world->system);
    return &rehearsal->atlas;
}

static bool can_walk(const Site *site, const Interior *from, const Interior *to) {
    return from == to || site_way(site, from, to->id).portal;
}

static bool can_fly(const Rehearsal *rehearsal) {
    const Spot here = rehearsal->standing.spot;
    return holdings_ship(&rehearsal->world->holdings) &&
           (!here.site || interior_portal_to(here.interior, NULL) ||
            site_way(here.site, here.interior, NULL).portal);
}

static bool is_a_walk_away(const Rehearsal *rehearsal, Spot spot) {
    const Spot here = rehearsal->standing.spot;
    return spot.site && spot.site == here.site && can_walk(here.site, here.interior, spot.interior);
}

bool rehearsal_can_reach(Rehearsal *rehearsal, Spot spot) {
    if (is_a_walk_away(rehearsal, spot)) return true;
    if (!can_fly(rehearsal) ||
        (spot.system && atlas_jumps(atlas_of(rehearsal), spot.system) == NO_ROUTE))
        return false;
    return !spot.site || spot.site->kind == SITE_MOON ||
           can_walk(spot.site, site_dock(spot.site), spot.interior);
}

uint64_t rehearsal_place_hash(const Rehearsal *rehearsal) {
    const Spot here = rehearsal->standing.spot;
    uint64_t hash = hash_text(0, here.system->id);
    for (int i = 0; here.site && i < here.site->interiors.count; i++)
        hash = hash_number(hash_text(hash, here.site->id),
                           can_walk(here.site, here.interior, &here.site->interiors.items[i]));
    return hash;
}

uint64_t rehearsal_reach_hash(Rehearsal *rehearsal) {
    if (!can_fly(rehearsal)) return rehearsal_place_hash(rehearsal);
    const Atlas *atlas = atlas_of(rehearsal);
    uint64_t hash = 0;
    for (int i = 0; i < atlas->story->systems.count; i++)
        if (atlas->jumps[i] == NO_ROUTE) hash = hash_number(hash, (uint64_t)i + 1);
    return hash;
}

static bool is_held_up(const Rehearsal *rehearsal) {
    return rehearsal->standing.node || rehearsal_is_over(rehearsal);
}

// One door, launch, jump or landing.
static void pass_to(Rehearsal *rehearsal, Stakes stakes, Spot to) {
    World *world = rehearsal->world;
    const Spot from = rehearsal->standing.spot;
    const bool jumps = to.system != from.system, launches = from.site && !to.site;
    if (from.interior) plot_run_hook(world, from.interior->on_exit);
    if (jumps) plot_run_hook(world, from.system->on_exit);
    rehearsal_put(rehearsal, to);

    world->day += stakes.is_timed && (jumps || launches);
    if (launches) flag_set(world, "boarded_ship");
    if (jumps) {
        flag_set(world, "completed_jump");
        flag_set_about(world, "jumped_to", to.system->id);
        plot_run_hook(world, to.system->on_enter);
    } else if (to.site && !from.site) {
        flag_set(world, "used_autopilot");
        flag_set(world, "landed_on_landing_site");
        flag_set(world, "landed_on_landable");
        flag_set_about(world, "landed_at",
                       text_format(&rehearsal->scratch, "%s/%s", to.system->id, to.site->id));
    }
    if (to.interior) plot_run_hook(world, to.interior->on_enter);
    const int content = model_find_content(rehearsal->model, to.interior ? (const void *)to.interior
                                                                         : (const void *)to.system);
    rehearsal_mark(rehearsal, content);
    rehearsal_settle(rehearsal, stakes);
}

// The next place on the way there. It has no system when there is none.
static Spot next_toward(Rehearsal *rehearsal, Spot to) {
    const Spot here = rehearsal->standing.spot;
    if (!rehearsal_can_reach(rehearsal, to)) return (Spot){0};
    if (here.site) {
        const Way way =
            site_way(here.site, here.interior,
                     to.interior && is_a_walk_away(rehearsal, to) ? to.interior->id : NULL);
        return way.into ? (Spot){here.system, here.site, site_interior(here.site, way.into)}
                        : (Spot){here.system};
    }
    if (to.system == here.system)
        return (Spot){to.system, to.site,
                      to.site && to.site->kind != SITE_MOON ? site_dock(to.site) : to.interior};
    const Atlas *atlas = atlas_of(rehearsal);
    int at = (int)(to.system - atlas->story->systems.items);
    while (atlas->jumps[at] > 1) at = atlas->via[at];
    return (Spot){&atlas->story->systems.items[at]};
}

static bool is_at(const Rehearsal *rehearsal, Spot spot) {
    const Spot here = rehearsal->standing.spot;
    return here.interior == spot.interior && (!spot.system || here.system == spot.system);
}

static bool make_way(Rehearsal *rehearsal, Stakes stakes, Spot to) {
    // Hooks that lock and unlock the way could keep a pilot going round for ever.
    for (int hops = 2 * rehearsal->model->story->systems.count + 1000;
         !is_at(rehearsal, to) && !is_held_up(rehearsal); hops--) {
        const Spot next = next_toward(rehearsal, to);
        if (!next.system || !hops) return false;
        pass_to(rehearsal, stakes, next);
        if (is_at(rehearsal, to) || is_held_up(rehearsal))
            rehearsal_note(rehearsal, (Step){STEP_GO, next});
    }
    return true;
}

bool rehearsal_travel(Rehearsal *rehearsal, Stakes stakes, Spot spot) {
    if (stakes.is_timed && !is_at(rehearsal, spot) && !is_a_walk_away(rehearsal, spot))
        return false;
    return make_way(rehearsal, stakes, spot);
}

// A walk, or a single launch, jump or landing.
static bool is_one_move_away(Rehearsal *rehearsal, Spot spot) {
    const Spot here = rehearsal->standing.spot;
    if (here.site)
        return !spot.system || (spot.interior != here.interior && is_a_walk_away(rehearsal, spot));
    return spot.system && (spot.site ? spot.system == here.system
                                     : atlas_jumps(atlas_of(rehearsal), spot.system) == 1);
}

static bool jump_anywhere(Rehearsal *rehearsal, Stakes stakes) {
    if (!make_way(rehearsal, stakes, (Spot){0})) return false;
    EACH (const System, system, rehearsal->model->story->systems)
        if (is_held_up(rehearsal) || atlas_jumps(atlas_of(rehearsal), system) == 1)
            return make_way(rehearsal, stakes, (Spot){system});
    return false;
}

static bool leave(Rehearsal *rehearsal, Stakes stakes, Spot spot) {
    if (!spot.site) return jump_anywhere(rehearsal, stakes);
    if (can_fly(rehearsal)) return make_way(rehearsal, stakes, (Spot){0});
    EACH (const Portal, portal, spot.interior->portals)
        EACH (const Link, link, portal->leads_to)
            return make_way(rehearsal, stakes,
                            (Spot){spot.system, spot.site, site_interior(spot.site, link->id)});
    return false;
}

// Going to where the pilot already is means leaving and coming back.
bool rehearsal_go(Rehearsal *rehearsal, Stakes stakes, const Rule *rule) {
    const Spot spot = rule->spot, here = rehearsal->standing.spot;
    if (stakes.is_timed)
        return rule->kind == MOVE_GO && is_one_move_away(rehearsal, spot) &&
               make_way(rehearsal, stakes, spot);
    if (!rehearsal_can_reach(rehearsal, spot)) return false;
    if (rule->kind == MOVE_PASS_THROUGH)
        return make_way(rehearsal, stakes, spot) &&
               (is_held_up(rehearsal) || leave(rehearsal, stakes, spot));
    if (!spot.system) {
        EACH (const Site, site, here.system->sites)
            if (!here.site && site->interiors.count && !rehearsal->standing.spot.site &&
                !make_way(rehearsal, stakes, (Spot){here.system, site, site_dock(site)}))
                return false;
        return make_way(rehearsal, stakes, spot);
    }
    const bool is_there = spot.site ? here.interior == spot.interior : here.system == spot.system;
    return (!is_there || leave(rehearsal, stakes, spot)) && make_way(rehearsal, stakes, spot);
}
