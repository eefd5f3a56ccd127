#include "story/ship_plan.h"

#include "data/reader.h"

const char *const routine_names[] = {"",      "dock",   "shuttle", "orbit", "explorer",
                                     "miner", "wander", "idle",    NULL};

const char *const combat_role_names[] = {"", "brawler", "flanker", "sniper", "jammer", NULL};
static const char *const trick_names[] = {"", "hide", "prow", "ward", "mines", "cloak", NULL};
static const char *const part_names[] = {"caller", "attacker", "ward", "adrift", "lurker", NULL};

static const Field loot_cargo_fields[] = {
    ONE(LootCargo, commodity, "What it is.", .required = true, .refers = NAME_COMMODITY),
    ONE(LootCargo, qty_range, "How much."),
};
const Record loot_cargo_record = RECORD(LootCargo, loot_cargo_fields, "looted cargo");

static const Field loot_fields[] = {
    ONE(Loot, credits_range, "Credits aboard."),
    MANY(Loot, cargo, "Cargo aboard.", .most = 100, .record = &loot_cargo_record),
    MANY(Loot, items, "Items aboard.", .most = 100, .refers = NAME_ITEM),
};
const Record loot_record = RECORD(Loot, loot_fields, "loot");

static void finish_plan(Reader *reader, const Json *json, void *record) {
    (void)reader;
    ((ShipPlan *)record)->has_stock_gun = !json_get(json, "outfits");
}

// clang-format off
#define HULL_FIELDS \
    WHERE(ShipPlan), \
    ONE(ShipPlan, name, "The ship's name. Default: its pilot's, or its type's.", .words = WORDS_NAME), \
    ONE(ShipPlan, ship_type, "What it is.", .required = true, .refers = NAME_SHIP_TYPE), \
    MANY(ShipPlan, outfits, "What is in its slots. Left out, it has one plain gun; `[]` is unarmed.", \
         .refers = NAME_OUTFIT)

#define CREW_FIELDS \
    ONE(ShipPlan, id, "What saves know it by. Default: the name."), \
    ONE(ShipPlan, pilot, "Who flies it.", .refers = NAME_PILOT), \
    ONE(ShipPlan, faction, "Default: its pilot's.", .refers = NAME_FACTION), \
    ONE(ShipPlan, routine, "In place of its pilot's.", .choices = routine_names), \
    MANY(ShipPlan, route, "The sites that it visits in turn. Default: all of them.", \
         .parse = parse_link, .form = "site"), \
    ONE(ShipPlan, loot, "What boarding it finds.", .record = &loot_record), \
    ONE(ShipPlan, bounty, "Paid for crippling or destroying it.", .min = 0, .max = CREDITS_LIMIT), \
    ONE(ShipPlan, health_multiplier, "Multiplies its hull. Default: 1.", .min = 0.01, .max = 1000), \
    HUNTS_FIELD(ShipPlan, hunts), \
    LEADER_FIELDS(ShipPlan, ), \
    GATE_FIELDS(ShipPlan)

#define GROUP_FIELDS \
    HULL_FIELDS, \
    ONE(ShipPlan, count, "How many.", .min = 1, .max = 8, .fallback = 1), \
    ONE(ShipPlan, faction, "Default: that of whoever brings it.", .refers = NAME_FACTION), \
    ONE(ShipPlan, loot, "What boarding it finds.", .record = &loot_record), \
    ONE(ShipPlan, bounty, "Paid for crippling or destroying it.", .min = 0, .max = CREDITS_LIMIT), \
    ONE(ShipPlan, health_multiplier, "Multiplies its hull. Default: 1.", .min = 0.01, .max = 1000), \
    MANNER_FIELDS(ShipPlan, )
// clang-format on

static const Field resident_fields[] = {
    HULL_FIELDS,
    ONE(ShipPlan, at.x, "A fraction of 2400 units.", .key = "x", .min = -1000, .max = 1000,
        .fallback = 0.5),
    ONE(ShipPlan, at.y, "A fraction of 1800 units.", .key = "y", .min = -1000, .max = 1000,
        .fallback = 0.5),
    CREW_FIELDS,
};
const Record resident_record =
    RECORD(ShipPlan, resident_fields, "a ship", .is_named = true, .finish = finish_plan);

static const Field caller_fields[] = {
    HULL_FIELDS,
    ONE(ShipPlan, weight, "How common it is beside the others.", .min = 0, .max = 1e6,
        .fallback = 1),
    CREW_FIELDS,
};
static const Record caller_record =
    RECORD(ShipPlan, caller_fields, "a kind of traffic", .finish = finish_plan);

static const Field traffic_fields[] = {
    MANY(Traffic, ships, "What comes. Each does its routine for a minute or so, and jumps out.",
         .required = true, .record = &caller_record),
    ONE(Traffic, max_ships, "How many are here at most.", .min = 0, .max = 10000, .fallback = 4),
    ONE(Traffic, interval_seconds, "Between arrivals, while there is room.", .min = 0.01,
        .max = 1e6, .fallback = 20),
    GATE_FIELDS(Traffic),
};
const Record traffic_record = RECORD(Traffic, traffic_fields, "traffic");

static const Field job_ship_fields[] = {
    WHERE(ShipPlan),
    ONE(ShipPlan, name, "Default: its pilot's, or its type's.", .words = WORDS_NAME),
    ONE(ShipPlan, ship_type, "Default: the story's first.", .refers = NAME_SHIP_TYPE),
    MANY(ShipPlan, outfits, "Left out, it has one plain gun.", .refers = NAME_OUTFIT),
    ONE(ShipPlan, pilot, "Who flies it.", .refers = NAME_PILOT),
    ONE(ShipPlan, faction, "Default: its pilot's.", .refers = NAME_FACTION),
    ONE(ShipPlan, loot, "What boarding it finds.", .record = &loot_record),
    LEADER_FIELDS(ShipPlan, ),
};
const Record job_ship_record =
    RECORD(ShipPlan, job_ship_fields, "a job's ship", .finish = finish_plan);

static const Field hire_fields[] = {HULL_FIELDS};
const Record hire_record = RECORD(ShipPlan, hire_fields, "a ship for hire", .finish = finish_plan);

static const Field wing_fields[] = {GROUP_FIELDS};
const Record wing_record = RECORD(ShipPlan, wing_fields, "a wing ship", .finish = finish_plan);

static const Field incident_ship_fields[] = {
    GROUP_FIELDS,
    ONE(ShipPlan, part, "What it is [there for](incidents.md#ships).", .choices = part_names),
    ONE(ShipPlan, load, "It comes only if the pilot's cargo is worth this many credits."),
};
const Record incident_ship_record =
    RECORD(ShipPlan, incident_ship_fields, "an incident's ship", .finish = finish_plan);

static const Field phase_fields[] = {
    ONE(Phase, below, "The share of its hull at which this begins.", .min = 0.3, .max = 1,
        .fallback = 1),
    ONE(Phase, says, "Sent as it does. A hint at the trick belongs here.", .words = WORDS_PROSE),
    ONE(Phase, role, "In place of the ship's own.", .key = "combat_role",
        .choices = combat_role_names),
    ONE(Phase, trick, "What it does throughout.", .choices = trick_names),
    MANY(Phase, calls, "Ships that jump in to help.", .most = 8, .record = &wing_record),
    ONE(Phase, lure_type, "Of `hide`: what it and its lures look like. Default: itself.",
        .refers = NAME_SHIP_TYPE),
    ONE(Phase, lures, "Of `hide`: how many are false.", .min = 1, .max = 12, .fallback = 4),
};
const Record phase_record = RECORD(Phase, phase_fields, "a phase");
