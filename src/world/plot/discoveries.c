#include "world/plot/discoveries.h"

#include "world/plot/plot.h"
#include "world/state/charts.h"
#include "world/state/contacts.h"
#include "world/state/flags.h"
#include "world/state/gates.h"
#include "world/state/inbox.h"
#include "world/state/lanes.h"
#include "world/state/vessels.h"

enum { RUMOUR_REACH = 4, DAYS_BETWEEN_RUMOURS = 14 }; // jumps; days

const Discovery *discovery_at_hand(const World *world) {
    for (int i = 0; i < contact_count(world, TARGET_SITE); i++) {
        const Contact contact = contact_nth(world, TARGET_SITE, i);
        if (contact.name && contact.find &&
            vec_distance(contact.at, own_vessel(world)->motion.at) < FIND_REACH)
            return contact.find;
    }
    return NULL;
}

void discovery_reach(World *world, const Discovery *discovery) {
    if (!discovery_is_found(world, discovery)) {
        game_flag_set_about(world, FLAG_FOUND, discovery->id);
        *LIST_PUSH(&world->arena, world->plot.finds) = (Tally){discovery->id, world->day};
        texts_remove(&world->plot.rumours, discovery->id);
        world_notify(world, (Notice){NOTICE_FOUND, discovery->name});
    }
    plot_run_hook(world, discovery->actions);
}

void discoveries_on_docking(World *world) {
    Plot *plot = &world->plot;
    if (!world->story->discoveries.count || world->day < plot->next_rumour) return;
    Arena scratch = {0};
    const RouteMap route_map = route_map_from(&scratch, world, world->system);
    const Discovery *nearest = NULL;
    int within = RUMOUR_REACH;
    EACH (const Discovery, discovery, world->story->discoveries) {
        const int jumps = route_map_jumps(&route_map, discovery_system(world, discovery));
        if (!discovery->rumour || jumps == NO_ROUTE || jumps > within ||
            texts_has(plot->rumours, discovery->id) || discovery_is_found(world, discovery) ||
            !discovery_awaits(world, discovery))
            continue;
        nearest = discovery;
        within = jumps - 1;
    }
    arena_free(&scratch);
    if (!nearest) return;
    plot->next_rumour = (int)whole_min(world->day + DAYS_BETWEEN_RUMOURS, COUNT_LIMIT);
    texts_add(&world->arena, &plot->rumours, nearest->id);
    chart_system(world, discovery_system(world, nearest));
    inbox_post(world, (Message){MESSAGE_RUMOUR, nearest->id});
}

void beacon_light(World *world, const System *system) {
    const bool was_dark = system_is_dark(world, system);
    game_flag_set_about(world, FLAG_BEACON_LIT, system->id);
    flag_set(world, system->unlock_flag);
    if (!was_dark) return;
    inbox_post(world, (Message){MESSAGE_LANE_LIT, system->id});
    EACH (const Text, id, system->discoveries) {
        const Discovery *beacon = story_discovery(world->story, *id);
        if (system == world->system && beacon->look == FIND_BEACON &&
            discovery_system(world, beacon) == system)
            world_show(world, (Event){EVENT_BEACON, .motion = {discovery_position(world, beacon)}});
    }
}

Refusal inspect_check(const World *world, Command command) {
    (void)command;
    return refuse_if(!discovery_at_hand(world), REFUSAL_NOT_NOW);
}

void inspect_run(World *world, Command command) {
    (void)command;
    world->flight.autopilot = false;
    own_vessel(world)->motion.velocity = vec(0, 0);
    const Discovery *discovery = discovery_at_hand(world);
    discovery_reach(world, discovery);
    if (discovery->site) target_set(world, (Target){TARGET_SITE, discovery->site});
}
