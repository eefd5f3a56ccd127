// What a player can do, or can have done to them, that may shut the way to an ending: a door that
// opens one way, a prop in the way, a port that closes, a pilot shot down and cargo thrown out.
#include "author/model/builder.h"
#include "author/model/floors.h"
#include "world/state/doors.h"
#include "world/state/havens.h"
#include "world/state/standing.h"

static bool can_walk_back(const Site *site, const Interior *from, const Interior *to) {
    return from == to || interior_portal_to(from, to->id) ||
           site_way(NULL, site, from, to->id).portal;
}

static bool has_locks(const Site *site) {
    EACH (const Interior, interior, site->interiors)
        EACH (const Portal, portal, interior->portals)
            if (!gate_is_empty(&portal->gate)) return true;
    return false;
}

// Whether a portal that is open whenever `gate` is leads from there to `to`, or for NULL to the
// ship.
static bool opens_back(const Interior *from, const char *to, const Gate *gate) {
    EACH (const Portal, portal, from->portals)
        if (portal_leads_to(portal, to) &&
            (gate_is_empty(&portal->gate) || gate_hash(&portal->gate) == gate_hash(gate)))
            return true;
    return false;
}

// Whether the pilot can only have come into `room` from `outside`, through a door that was open.
static bool was_let_in(ModelBuilder *builder, const Site *site, const Interior *room,
                       const Interior *outside) {
    const Story *story = builder->story;
    if (site->kind == SITE_MOON || story->destinations.count ||
        !interior_portal_to(outside, room->id))
        return false;
    const bool starts_here =
        story_system(story, story->start_at.system) &&
        site == system_site(story_system(story, story->start_at.system), story->start_at.site);
    Texts reached = {0}, queue = {0};
    *LIST_PUSH(&builder->scratch, queue) = site_dock(site)->id;
    if (starts_here && story->start_at.interior)
        *LIST_PUSH(&builder->scratch, queue) = story->start_at.interior;
    for (int i = 0; i < queue.count; i++) {
        const Interior *at = site_interior(site, queue.items[i]);
        if (!at || !texts_add(&builder->scratch, &reached, at->id)) continue;
        EACH (const Portal, portal, at->portals)
            EACH (const Link, link, portal->leads_to)
                if (at != outside || !text_equal(link->id, room->id))
                    *LIST_PUSH(&builder->scratch, queue) = link->id;
    }
    return !texts_has(reached, room->id);
}

static void find_one_way_doors(ModelBuilder *builder, const System *system, const Site *site) {
    const bool is_locked = has_locks(site);
    EACH (const Interior, from, site->interiors) {
        const bool is_landed_at = site->kind == SITE_MOON || from == site_dock(site);
        if (is_locked && is_landed_at && !opens_back(from, NULL, &(Gate){0}))
            *LIST_PUSH(&builder->scratch, builder->one_way_spots) = (Spot){system, site, from};
        EACH (const Portal, portal, from->portals) {
            EACH (const Link, link, portal->leads_to) {
                const Interior *into = site_interior(site, link->id);
                if (!builder->doors_can_shut && was_let_in(builder, site, from, into)) continue;
                if (is_locked ? !opens_back(into, from->id, &portal->gate)
                              : !can_walk_back(site, into, from))
                    *LIST_PUSH(&builder->scratch, builder->one_way_spots) =
                        (Spot){system, site, into};
            }
        }
    }
}

// A launch is one way too, from a start that the dock does not lead to.
static void find_one_way_start(ModelBuilder *builder) {
    const Address start = builder->story->start_at;
    const Site *site = system_site(story_system(builder->story, start.system), start.site);
    const Interior *home = site ? site_interior(site, start.interior) : NULL;
    if (home && site->kind != SITE_MOON && !can_walk_back(site, site_dock(site), home))
        *LIST_PUSH(&builder->scratch, builder->one_way_spots) = (Spot){0};
}

static bool has_trade(const Site *site) {
    EACH (const Interior, interior, site->interiors)
        EACH (const Person, person, interior->people)
            if (person->shop.type == SHOP_COMMODITIES || person->shop.type == SHOP_MISSION_BOARD)
                return true;
    return false;
}

void builder_find_hazards(ModelBuilder *builder) {
    Model *model = builder->model;
    bool can_earn_a_fine = false;
    find_one_way_start(builder);
    if (builder->story->destinations.count)
        *LIST_PUSH(&builder->scratch, builder->one_way_spots) = (Spot){0};
    EACH (const System, system, builder->story->systems) {
        EACH (const Site, site, system->sites) {
            find_one_way_doors(builder, system, site);
            can_earn_a_fine |= has_trade(site);
            if (site->faction && site->interiors.count)
                *LIST_PUSH(builder->arena, model->closing_ports) =
                    (Spot){system, site, site_dock(site)};
        }
    }
    if (can_earn_a_fine) model->closing_ports.count = 0;
    model->has_one_way_doors = builder->one_way_spots.count > 0;
}

static bool has_gated_props(const Story *story, const Interior *interior) {
    EACH (const Structure, prop, interior->structures)
        if (prop_comes_and_goes(story, prop)) return true;
    return false;
}

void builder_note_unmodelled(ModelBuilder *builder, Where where, const char *what) {
    *LIST_PUSH(builder->arena, builder->model->unmodelled) = (Unmodelled){what, where};
}

bool *builder_find_barred(ModelBuilder *builder, const Interior *interior) {
    const Story *story = builder->story;
    bool *can_be_barred = ARENA_ARRAY(&builder->scratch, bool, interior->people.count);
    if (!has_gated_props(story, interior)) return can_be_barred;
    Arena scratch = {0};
    const Floor floor = floor_of(&scratch, story, interior, GATED_PROPS_ALL, NULL);
    for (int i = 0; i < interior->people.count; i++)
        can_be_barred[i] = !floor_leads_to_person(&floor, &interior->people.items[i]);
    EACH (const Portal, portal, interior->portals)
        if (!floor_leads_to_portal(&floor, portal))
            builder_note_unmodelled(builder, portal->where,
                                    "a prop with a gate can bar the way to this portal");
    arena_free(&scratch);
    return can_be_barred;
}

void builder_read_props(ModelBuilder *builder, const Interior *interior) {
    EACH (const Structure, prop, interior->structures)
        if (prop_comes_and_goes(builder->story, prop))
            builder_read_gate(builder, &prop->gate, false);
}

static bool can_move(const Model *model, Conditions conditions, bool to_hold) {
    EACH (const Condition, condition, conditions) {
        const int var = model_find_var(model, (int)condition->kind, condition->id, 0);
        for (int i = 0; var >= 0 && i < model->vars.items[var].writers.count; i++)
            if ((model->vars.items[var].writers.items[i].up != condition->negated) == to_hold)
                return true;
    }
    return false;
}

bool builder_can_change(const ModelBuilder *builder, const Gate *gate, bool to_hold) {
    return can_move(builder->model, gate->all, to_hold) ||
           can_move(builder->model, gate->any, to_hold);
}

// The search does not know which side of a prop the pilot is on when it appears.
void builder_note_closing_props(ModelBuilder *builder) {
    const Model *model = builder->model;
    const Interior *noted = NULL;
    EACH (const TalkerPointer, talker, model->talkers) {
        if (!(*talker)->can_be_barred || (*talker)->spot.interior == noted) continue;
        noted = (*talker)->spot.interior;
        EACH (const Structure, prop, noted->structures)
            if (prop_comes_and_goes(builder->story, prop) &&
                builder_can_change(builder, &prop->gate, true))
                builder_note_unmodelled(builder, prop->where,
                                        "this prop can appear and shut the pilot in");
    }
}

static void add_one_way_move(ModelBuilder *builder, Spot spot) {
    builder_rule(builder, (Rule){MOVE_GO, .where = spot.interior ? spot.interior->where : NOWHERE});
    builder_need_spot(builder, spot);
    builder_write(builder, VAR_ROUTES, NULL, -1, NOWHERE);
}

static void read_both_ways(ModelBuilder *builder, int kind, const char *id, int amount,
                           int64_t least) {
    const Literal literal = {builder_var(builder, kind, id, amount), least};
    builder_read(builder, literal);
    builder_read(builder, literal_not(literal));
}

// It stands for all that decides whether the port will have the pilot, and at what price.
static void add_fined_landing(ModelBuilder *builder, Spot port, bool reads_missions) {
    const char *faction = port.site->faction;
    add_one_way_move(builder, port);
    builder_write(builder, VAR_ROUTES, NULL, 1, NOWHERE);
    builder_write(builder, CONDITION_CREDITS, NULL, -1, NOWHERE);
    read_both_ways(builder, CONDITION_FLAG, builder_flag(builder, FLAG_HOSTILE_FACTION, faction), 0,
                   1);
    read_both_ways(builder, CONDITION_STANDING, faction, 0, ENEMY_FROM + 1);
    read_both_ways(builder, CONDITION_STANDING, faction, 0, 1 - STANDING_LIMIT);
    read_both_ways(builder, CONDITION_CREDITS, NULL, 0, LEAST_FINE);
    read_both_ways(builder, CONDITION_CREDITS, NULL, 0, (int64_t)FINE_A_POINT * STANDING_LIMIT);
    EACH (const Mission, mission, builder->story->missions)
        for (int i = 0; reads_missions && i < mission->stages.count; i++)
            read_both_ways(builder, VAR_STAGE, mission->id, i, 1);
}

static bool can_turn_hostile(ModelBuilder *builder, const char *faction) {
    const Model *model = builder->model;
    const int standing = model_find_var(model, CONDITION_STANDING, faction, 0);
    const char *flag = builder_flag(builder, FLAG_HOSTILE_FACTION, faction);
    EACH (const StartFlag, start, builder->story->start.flags)
        if (text_equal(start->id, flag)) return true;
    return (standing >= 0 && model->vars.items[standing].falls) ||
           model_find_var(model, CONDITION_FLAG, flag, 0) >= 0 ||
           tally_get(builder->story->start.reputation, faction) <= ENEMY_FROM;
}

static bool changes_anything(const Model *model, const Talker *talker) {
    for (int i = talker->meeting; i < talker->end; i++)
        if (model->rules.items[i].writes.count) return true;
    return false;
}

// A resident who is shot down is gone for good. Any other ship comes again.
static void add_killing(ModelBuilder *builder, const Talker *talker) {
    const ShipPlan *ship = talker->ship;
    if (!ship || ship->kind != PLAN_RESIDENT || !changes_anything(builder->model, talker)) return;
    const char *flag = builder_flag(builder, FLAG_DESTROYED, talker->name);
    builder_at_talker(builder, talker, (Rule){MOVE_FIGHT, .ship = ship, .id = flag});
    builder_need(builder, builder_has(builder, CONDITION_ARMED, NULL));
    builder_set(builder, flag, NOWHERE);
    builder_set_about(builder, FLAG_DEFEATED, talker->name);
    builder_set_about(builder, FLAG_CRIPPLED, talker->name);
    builder_write(builder, VAR_GONE, ship->key, 1, NOWHERE);
}

static const Talker *talker_of(const Model *model, const ShipPlan *ship) {
    EACH (const TalkerPointer, talker, model->talkers)
        if ((*talker)->ship == ship) return *talker;
    return NULL;
}

// They meet where the hunter is, if the quarry lives there or follows the pilot there.
static void add_hunt(ModelBuilder *builder, const Talker *hunter, bool is_fatal) {
    const Talker *quarry = hunter->ship && hunter->ship->quarry
                               ? talker_of(builder->model, hunter->ship->quarry)
                               : NULL;
    if (!quarry) return;
    const ShipPlan *ship = quarry->ship;
    const NpcPilot *pilot = story_pilot(builder->story, ship->pilot);
    const char *escort_flag = pilot ? pilot->escort_flag : NULL;
    const bool is_away = hunter->spot.system && hunter->spot.system != quarry->spot.system;
    if (is_away && !escort_flag) return;
    const char *flag = builder_flag(builder, is_fatal ? FLAG_DESTROYED : FLAG_CRIPPLED, ship->name);
    builder_at_talker(
        builder, hunter,
        (Rule){MOVE_FIGHT, .ship = ship, .hunter = hunter->ship, .id = flag, .amount = is_fatal});
    if (!hunter->spot.system && !escort_flag) builder_need_spot(builder, quarry->spot);
    if (is_away) builder_need(builder, builder_has(builder, CONDITION_FLAG, escort_flag));
    builder_need_gate(builder, &ship->gate);
    builder_need(builder, literal_not(builder_has(builder, VAR_GONE, ship->key)));
    const char *names[] = {ship->name, quarry->name};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *spared = builder_flag(builder, FLAG_SPARED, names[i]);
        if (model_find_var(builder->model, CONDITION_FLAG, spared, 0) >= 0)
            builder_need(builder, literal_not(builder_has(builder, CONDITION_FLAG, spared)));
        builder_set_about(builder, FLAG_CRIPPLED, names[i]);
        if (is_fatal) builder_set_about(builder, FLAG_DESTROYED, names[i]);
    }
    if (is_fatal) builder_write(builder, VAR_GONE, ship->key, 1, NOWHERE);
}

static void add_jettison(ModelBuilder *builder, const Good *good, int64_t amount) {
    builder_rule(builder, (Rule){MOVE_JETTISON, .id = good->id, .amount = amount});
    builder_need_spot(builder, (Spot){0});
    builder_need(builder, builder_has(builder, CONDITION_CARGO, good->id));
    builder_write(builder, CONDITION_CARGO, good->id, -amount, NOWHERE);
    builder_write(builder, VAR_ROOM, NULL, amount, NOWHERE);
    builder_set_about(builder, FLAG_JETTISONED, good->id);
}

// They stand for selling it too. A part is worth throwing out only where the story tests for less.
static void add_jettisons(ModelBuilder *builder, const Good *good) {
    const int cargo = model_find_var(builder->model, CONDITION_CARGO, good->id, 0);
    if (cargo < 0) return;
    bool wants_less = false;
    EACH (const VarUse, reader, builder->model->vars.items[cargo].readers)
        wants_less |= !reader->up;
    add_jettison(builder, good, COUNT_LIMIT);
    if (wants_less) add_jettison(builder, good, 1);
}

void builder_add_hazards(ModelBuilder *builder) {
    const Model *model = builder->model;
    EACH (const Spot, spot, builder->one_way_spots) add_one_way_move(builder, *spot);
    bool is_first = true;
    EACH (const Spot, port, model->closing_ports) {
        if (!can_turn_hostile(builder, port->site->faction)) continue;
        if (is_first) add_one_way_move(builder, (Spot){0});
        add_fined_landing(builder, *port, is_first);
        is_first = false;
    }
    EACH (const TalkerPointer, talker, model->talkers) {
        add_killing(builder, *talker);
        add_hunt(builder, *talker, false);
        add_hunt(builder, *talker, true);
    }
    EACH (const Good, good, builder->story->commodities) add_jettisons(builder, good);
}
