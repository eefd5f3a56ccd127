#include "world/space/incidents.h"

#include "world/space/autopilot.h"
#include "world/space/damage.h"
#include "world/space/devices.h"
#include "world/space/drifters.h"
#include "world/space/incident_odds.h"
#include "world/space/population.h"
#include "world/space/roster.h"
#include "world/space/sides.h"
#include "world/space/terrain.h"
#include "world/space/weather.h"
#include "world/space/wings.h"
#include "world/state/contacts.h"
#include "world/state/havens.h"
#include "world/state/inbox.h"
#include "world/state/standing.h"
#include "world/state/vessels.h"
#include "world/trade/jobs.h"
#include "world/trade/ventures.h"

static const double AHEAD = 440, ASIDE = 40,
                    SPACING = 110; // where it is: units, and degrees off the way in
static const double SEEN_RUNNING = 420, LEFT_BEHIND = 1900, SPRUNG_WITHIN = 240, HAILING_GAP = 170;
static const double BEATEN_BELOW = 0.4, RACER_PACE = 1.15; // of the hull; of the pilot's top speed
static const Range MINEFIELD = {260, 1000};                // ahead, and across
enum {
    RECHARGE = 22 * STEPS_PER_SECOND,
    SEARCHES_FOR = 6 * STEPS_PER_SECOND,
    LONGEST = 240 * STEPS_PER_SECOND,
    SHORT_PAUSE = 3 * STEPS_PER_SECOND
};

const Incident *incident_now(const World *world) {
    return story_incident(world->story, world->incident.id);
}

const char *incident_speaker(const World *world) {
    const Texts speakers = incident_now(world)->speakers;
    return speakers.count ? speakers.items[world->incident.pick % speakers.count] : NULL;
}

static bool is_in_it(const World *world, const Vessel *vessel) {
    return vessel->present && vessel_is(vessel, PLAN_INCIDENT) && vessel->mood != MOOD_TRUCE &&
           !vessel->is_ally && text_equal(vessel->plan->owner, world->incident.id);
}

Vessel *incident_ship(const World *world, IncidentPart part) {
    EACH (Vessel, vessel, world->flight.vessels)
        if (is_in_it(world, vessel) && vessel->plan->part == part &&
            (!vessel->crippled || part == CAST_ADRIFT))
            return vessel;
    return NULL;
}

int incident_steps_left(const World *world) {
    return (int)(incident_now(world)->seconds * STEPS_PER_SECOND) - world->incident.steps;
}

int incident_recharge_steps(const World *world) {
    const Incident *incident = incident_now(world);
    const bool holds = incident && (incident->threatens || incident->storm.seconds > 0 ||
                                    incident->cause == CAUSE_CUSTOMS);
    return holds ? (int)whole_max(0, RECHARGE - world->incident.steps) : 0;
}

Lot incident_goods(const World *world) {
    const LootCargo goods = incident_now(world)->spill;
    const int64_t least = (int64_t)clamp(goods.qty_range.low, 1, COUNT_LIMIT),
                  most = (int64_t)clamp(goods.qty_range.high, (double)least, COUNT_LIMIT);
    return (Lot){goods.commodity, least + world->incident.pick % (most - least + 1)};
}

void incident_say(World *world, IncidentLine line, const char *answer) {
    inbox_announce(world, (Message){MESSAGE_INCIDENT, world->incident.id, answer,
                                    .speaker = incident_speaker(world), .nth = (int)line});
}

// The first of each part leads the rest.
static void bring(World *world, IncidentPart part, double distance) {
    const Incident *incident = incident_now(world);
    Serial leader = 0;
    int brought = 0;
    EACH (const ShipPlan, plan, incident->ships) {
        for (int i = 0; plan->part == part && incident_brings(world, plan) && i < plan->count &&
                        brought < LARGEST_GROUP && roster_has_room(world);
             i++) {
            const Vec2 at = vec_along(world->incident.at, vec_from_heading(137.5 * brought),
                                      distance + SPACING * sqrt(brought));
            const Motion motion = {terrain_clear_point(world->system, at),
                                   .heading =
                                       vec_heading(vec_sub(own_vessel(world)->motion.at, at))};
            Vessel *vessel = vessel_spawn(world, plan, motion);
            const Vessel *ward = incident_ship(world, CAST_WARD);
            vessel->leader = leader;
            if (!brought++) leader = vessel->serial;
            if (part == CAST_ADRIFT)
                vessel->ship.damage = vessel->stats.max_health * (1 - CRIPPLED_BELOW);
            vessel->crippled = part == CAST_ADRIFT;
            if (part == CAST_ATTACKER && ward) vessel->foe = vessel->prey = ward->serial;
            if (part == CAST_LURKER) sides_set_mood(world, vessel, MOOD_ANGRY);
            if (part == CAST_CALLER && incident->threatens)
                sides_set_mood(world, vessel, MOOD_DEMANDING);
            if (part == CAST_LURKER)
                world_show(world,
                           (Event){EVENT_JUMP_FLASH, .motion = motion, .size = vessel->type->size});
        }
    }
}

static void lay_mines(World *world, int count, double inward) {
    for (int i = 0; i < count; i++) {
        const double across = (i + random_between(&world->random, 0, 1)) / count - 0.5;
        const Vec2 offset = {across * MINEFIELD.high,
                             -random_between(&world->random, -0.5, 0.5) * MINEFIELD.low};
        device_add(world, (Deployable){DEVICE_MINE,
                                       vec_add(world->incident.at, vec_turned(offset, inward))});
    }
}

static bool sells(const Incident *incident) {
    EACH (const IncidentAnswer, answer, incident->answers)
        if (answer->deed == DOES_BUY) return true;
    return false;
}

static void remember(World *world, const Incident *incident) {
    Texts *recent = &world->career.recent_incidents;
    while (recent->count >= INCIDENTS_REMEMBERED) LIST_REMOVE(*recent, recent->items);
    *LIST_PUSH(&world->arena, *recent) = world_keep(world, incident->id);
    if (incident->cause == CAUSE_WANTED || incident->cause == CAUSE_OVERDUE)
        world->career.pursued_on = world->day;
}

static void begin(World *world, const Incident *incident) {
    IncidentState *state = &world->incident;
    const Vec2 here = own_vessel(world)->motion.at;
    const double inward = vec_heading(vec_sub(SYSTEM_CENTER, here));
    const double bearing =
        inward + (incident->mines ? 0 : random_between(&world->random, -ASIDE, ASIDE));
    const bool is_bait = random_below(&world->random, DIE_FACES) < incident->bait;
    *state = (IncidentState){
        incident->id,
        .pick = random_below(&world->random, COUNT_LIMIT),
        .met_at = here,
        .at = terrain_clear_point(world->system, vec_along(here, vec_from_heading(bearing), AHEAD)),
        .is_bait = is_bait,
        .has_helm = !helm_steers(world->helm),
        .port = world->target.kind == TARGET_SITE && world->target.id ? world->target.id
                                                                      : world->voyage.site};
    remember(world, incident);
    bring(world, CAST_WARD, 0);
    bring(world, CAST_ADRIFT, 0);
    bring(world, CAST_ATTACKER, 2 * SPACING);
    bring(world, CAST_CALLER, incident->mines ? MINEFIELD.low : 0);
    lay_mines(world, incident->mines, inward);
    if (incident->spill.commodity && !sells(incident))
        drifters_spill(world, DRIFTER_CRATE, incident_goods(world), (Motion){.at = state->at});
    if (incident->storm.seconds > 0)
        weather_bring_storm(world, incident->storm, (int)(incident->seconds * STEPS_PER_SECOND));
    incident_say(world, LINE_OPENING, NULL);
    world_show(world, (Event){EVENT_INCIDENT, .motion = own_vessel(world)->motion});
}

void incident_on_arrival(World *world) {
    if (!world->incident.waiting) world->incident.waiting = ventures_threat_here(world);
    const char *twist = jobs_take_twist(world);
    const Incident *rolled = twist || world->incident.waiting || world->plot.summoned.count
                                 ? NULL
                                 : incident_roll(world);
    world->incident.waiting = text_or(world->incident.waiting, rolled ? rolled->id : twist);
}

void incident_on_launch(World *world) {
    if (!world->incident.waiting) world->incident.waiting = ventures_threat_here(world);
}

void incident_break_off(World *world) {
    const IncidentState ended = world->incident;
    EACH (Vessel, vessel, world->flight.vessels)
        if (is_in_it(world, vessel) && !vessel->crippled) sides_make_peace(world, vessel);
    world->incident = (IncidentState){.waiting = ended.waiting};
    // So that the autopilot has somewhere to go.
    const Target port = {TARGET_SITE, ended.port};
    if (!world->interior && !contact_find(world, world->target).name &&
        contact_find(world, port).name)
        target_set(world, port);
}

void incident_end(World *world) {
    ventures_lift_threat(world, world->incident.id);
    incident_break_off(world);
}

void incident_attack(World *world) {
    world->incident.stage = INCIDENT_FIGHT;
    world->incident.has_helm = false;
    EACH (Vessel, vessel, world->flight.vessels)
        if (is_in_it(world, vessel) && vessel->plan->part == CAST_CALLER && vessel->guns.count)
            sides_set_mood(world, vessel, MOOD_ANGRY);
}

static void succeed(World *world, const Vessel *grateful, Credits more) {
    const Incident *incident = incident_now(world);
    const Credits reward =
        holdings_scale_pay(world->story, &world->holdings, (double)incident->reward) + more;
    const char *faction = grateful && grateful->faction ? grateful->faction->id : incident->faction;
    world_pay(world, reward);
    if (reward) world_notify(world, (Notice){NOTICE_REWARD, incident->name, reward});
    if (faction && incident->standing)
        standing_set(world, faction, standing_with(world, faction) + incident->standing);
    incident_say(world, LINE_SUCCESS, NULL);
    incident_end(world);
}

void incident_on_aid(World *world, const Vessel *vessel) {
    if (is_in_it(world, vessel) && vessel->plan->part == CAST_ADRIFT && !vessel->plundered &&
        !vessel->wronged && world->incident.stage != INCIDENT_FIGHT)
        succeed(world, vessel, 0);
}

void incident_on_docking(World *world, const Site *site) {
    if (world->incident.stage == INCIDENT_RACE && text_equal(site->id, world->incident.port))
        succeed(world, NULL, 2 * world->incident.stake);
    if (world->incident.id) incident_break_off(world);
}

static void rob(World *world) {
    EACH (Ship, ship, world->holdings.ships) ship->hold.count = 0;
    jobs_lose_freight(world);
    world->unsettled = true;
    world_notify(world, (Notice){NOTICE_ROBBED});
    incident_break_off(world);
}

// Of its ships: those that can still fight the pilot, those that are, and any that the pilot is
// near.
typedef struct {
    int foes, pursuers;
    bool is_near, is_bought_off;
} Muster;

static Muster muster(const World *world) {
    const Vec2 here = own_vessel(world)->motion.at;
    Muster found = {.is_near = vec_distance(here, world->incident.at) < LEFT_BEHIND};
    EACH (const Vessel, vessel, world->flight.vessels) {
        found.is_bought_off |= vessel->present && vessel->mood == MOOD_TRUCE && !vessel->crippled &&
                               vessel_is(vessel, PLAN_INCIDENT) &&
                               text_equal(vessel->plan->owner, world->incident.id);
        if (!is_in_it(world, vessel) || vessel->crippled) continue;
        const bool stays = vessel->errand.task != TASK_FLEE && vessel->errand.task != TASK_JUMP;
        found.foes += vessel->hostile && stays;
        found.pursuers += vessel->hostile && vessel->foe;
        found.is_near |= vec_distance(here, vessel->motion.at) < LEFT_BEHIND / 2;
    }
    return found;
}

static void await_answer(World *world, const Incident *incident) {
    IncidentState *state = &world->incident;
    const bool has_run = vec_distance(own_vessel(world)->motion.at, state->met_at) > SEEN_RUNNING &&
                         !state->has_helm;
    // For what can safely be ignored, the ship stops only for long enough to take it in.
    const bool needs_answer = incident->answers.count &&
                              (incident_is_harmful(incident) || incident->cause == CAUSE_CUSTOMS);
    if (!needs_answer && state->steps > SHORT_PAUSE) state->has_helm = false;
    if (incident_steps_left(world) > 0 &&
        !(has_run && (incident->threatens || incident->cause == CAUSE_CUSTOMS)))
        return;
    state->has_helm = false;
    state->stage = INCIDENT_UNDER_WAY;
    if (!incident->threatens) return;
    world_notify(world, (Notice){NOTICE_SEEN_RUNNING, incident->name});
    incident_attack(world);
}

static void follow_fight(World *world, const Incident *incident, Muster ships) {
    IncidentState *state = &world->incident;
    const Vessel *ward = incident_ship(world, CAST_WARD);
    state->unseen = ships.pursuers ? 0 : state->unseen + 1;
    if (incident->robs && ships.foes && vessel_hull(world, own_vessel(world)) < BEATEN_BELOW) {
        rob(world);
    } else if (!ships.foes && ward && !ward->wronged && !ships.is_bought_off) {
        succeed(world, ward, 0);
    } else if (ships.foes && state->unseen > SEARCHES_FOR) {
        world_notify(world, (Notice){NOTICE_LOST_YOU});
        incident_break_off(world);
    } else if (!ships.foes && !ships.pursuers) {
        incident_end(world);
    }
}

static void follow_race(World *world) {
    const Vessel *rival = incident_ship(world, CAST_CALLER);
    const Site *port = system_site(world->system, world->incident.port);
    if (rival && port &&
        !autopilot_has_arrived(&rival->motion,
                               (DockingZone){port->body.at, port->landing_distance}))
        return;
    if (rival) world_notify(world, (Notice){NOTICE_RACE_LOST, rival->name});
    incident_end(world);
}

static void spring_trap(World *world) {
    IncidentState *state = &world->incident;
    state->is_bait = state->has_helm = false;
    state->stage = INCIDENT_FIGHT;
    incident_say(world, LINE_SPRUNG, NULL);
    bring(world, CAST_LURKER, AHEAD / 2);
}

static bool has_loose_ends(const World *world, const Incident *incident) {
    if (incident->storm.seconds > 0)
        return world->incident.steps <
               (incident->seconds + incident->storm.seconds) * STEPS_PER_SECOND;
    const Vessel *picket =
        incident->cause == CAUSE_CUSTOMS ? incident_ship(world, CAST_CALLER) : NULL;
    if (picket)
        return world->customs.caught ||
               (picket->faction && !texts_has(world->customs.cleared_by, picket->faction->id) &&
                world->incident.steps < 2 * RECHARGE);
    return world->incident.is_bait || incident_ship(world, CAST_ADRIFT) ||
           (incident_ship(world, CAST_WARD) && incident_ship(world, CAST_ATTACKER));
}

static void follow(World *world, const Incident *incident) {
    IncidentState *state = &world->incident;
    const Muster ships = muster(world);
    state->steps++;
    if (ships.foes && state->stage != INCIDENT_FIGHT) incident_attack(world);
    if (state->is_bait && vec_distance(own_vessel(world)->motion.at, state->at) < SPRUNG_WITHIN)
        spring_trap(world);
    else if (state->steps > LONGEST)
        incident_break_off(world);
    else if (state->stage == INCIDENT_ASKING)
        await_answer(world, incident);
    else if (state->stage == INCIDENT_FIGHT)
        follow_fight(world, incident, ships);
    else if (state->stage == INCIDENT_RACE)
        follow_race(world);
    else if (!has_loose_ends(world, incident) || (!ships.is_near && incident->storm.seconds <= 0))
        incident_end(world);
}

void incidents_step(World *world) {
    if (world_situation(world) != SITUATION_FLYING) return;
    const Incident *next = story_incident(world->story, world->incident.waiting);
    if (incident_now(world))
        follow(world, incident_now(world));
    else if (next)
        begin(world, next);
}

void incident_bind(World *world) {
    if (!story_incident(world->story, world->incident.waiting)) world->incident.waiting = NULL;
    if (!incident_now(world) || world_is_in_port(world))
        world->incident = (IncidentState){.waiting = world->incident.waiting};
}

static Controls race(const World *world, const Vessel *vessel, const Site *port) {
    ShipStats stats = vessel->stats;
    double heading = 0;
    // It would just beat the autopilot, so the race goes to the better line.
    stats.max_velocity =
        fmin(stats.max_velocity, RACER_PACE * own_vessel(world)->stats.max_velocity);
    if (terrain_detour(world->system, vessel, port->body.at, &heading))
        return autopilot_match(&vessel->motion, &stats,
                               vec_scale(vec_from_heading(heading), stats.max_velocity));
    return autopilot_alongside(&vessel->motion, &stats, &(Motion){.at = port->body.at},
                               port->landing_distance / 2);
}

Controls incident_steer(World *world, Vessel *vessel) {
    const Site *port = system_site(world->system, world->incident.port);
    if (!is_in_it(world, vessel)) {
        vessel_begin_task(vessel, TASK_JUMP);
        return (Controls){0};
    }
    if (world->incident.stage == INCIDENT_RACE && port) return race(world, vessel, port);
    const bool approaches = vessel->plan->part == CAST_CALLER && !vessel->hostile &&
                            !incident_now(world)->mines && !incident_now(world)->bait;
    if (!approaches) return autopilot_match(&vessel->motion, &vessel->stats, vec(0, 0));
    const Vessel *leader = vessel_in_space(world, vessel->leader);
    if (leader && is_in_it(world, leader)) return wing_steer(world, vessel);
    return autopilot_alongside(&vessel->motion, &vessel->stats, &own_vessel(world)->motion,
                               HAILING_GAP);
}
