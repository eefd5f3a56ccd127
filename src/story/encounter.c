#include "story/encounter.h"

#include <string.h>

#include "base/language.h"
#include "data/reader.h"

// The inside of a derelict whose author drew none.
static const char PLAIN_WRECK[] =
    "{\"label\": \"Derelict\", \"floor_pattern\": \"plates\", \"entrance\": [40, 110], \"rooms\": ["
    " {\"label\": \"Airlock\", \"rect\": [0, 70, 100, 80], \"floor_color\": \"#2B3038\"},"
    " {\"label\": \"Hold\", \"rect\": [100, 0, 260, 220], \"floor_color\": \"#2E2C2E\"},"
    " {\"rect\": [360, 85, 80, 50], \"floor_color\": \"#24272E\"},"
    " {\"label\": \"Bridge\", \"floor_color\": \"#262E38\","
    "  \"polygon\": [[440, 30], [560, 30], [630, 110], [560, 190], [440, 190]]}],"
    "\"decorations\": [{\"type\": \"light\", \"x\": 230, \"y\": 110, \"color\": \"#F0453F\"},"
    " {\"type\": \"light\", \"x\": 530, \"y\": 110, \"color\": \"#F0453F\"}],"
    "\"npcs\": ["
    " {\"name\": \"Crates\", \"x\": 240, \"y\": 45, \"prop\": \"crates\", \"salvage\": \"cargo\"},"
    " {\"name\": \"Locker\", \"x\": 520, \"y\": 55, \"prop\": \"shelf\", \"salvage\": "
    "\"valuables\"}]}";

static void fold_wreck(Reader *reader, const Json *json, Encounter *encounter) {
    Interior *inside = &encounter->interior;
    if (!json_get(json, "interior")) {
        const FileBytes source = {text_copy(reader->scratch, PLAIN_WRECK), strlen(PLAIN_WRECK)};
        static const Field field = ONE(Encounter, interior, "", .record = &interior_record);
        read_field(reader, &field,
                   json_parse(reader->scratch, source, encounter->where.file, reader->diagnostics),
                   encounter);
    }
    interior_lay_out(reader, inside, STATION_FLOOR);
    inside->id = "default";
    inside->setting = SETTING_STATION;
    EACH (Portal, portal, inside->portals)
        *portal = (Portal){portal->at, .to_ship = true, .where = portal->where};
    encounter->wreck =
        (Site){.id = encounter->id, .body.name = encounter->name, .interiors = {inside, 1, 1}};
    LIST_UNSHARE(reader->arena, encounter->wreck.interiors);
}

static void finish_encounter(Reader *reader, const Json *json, void *record) {
    Encounter *encounter = record;
    const bool is_derelict = encounter->kind == ENCOUNTER_DERELICT;
    if (!encounter->name) encounter->name = passage_name_from_id(reader, encounter->id);
    encounter->ship.where = encounter->pirate.where = encounter->where;
    encounter->ship.has_stock_gun = !is_derelict && !json_get(json, "outfits");
    encounter->pirate.has_stock_gun = !json_get(json, "pirate_outfits");
    if (encounter->outcome == OUTCOME_TRAP)
        encounter->pirate.health_multiplier = encounter->ship.health_multiplier;
    if (is_derelict) encounter->ship.name = encounter->name;
    if (is_derelict && encounter->outcome == OUTCOME_LOOT) fold_wreck(reader, json, encounter);
}

static const char *const kind_names[] = {"pirate_ambush", "derelict_ship", "special_asteroid",
                                         "ship_arrival", NULL};
static const char *const outcome_names[] = {"loot", "rescue", "trap", NULL};

static const Field encounter_fields[] = {
    ID(Encounter),
    WHERE(Encounter),
    ONE(Encounter, kind,
        "What happens. A `ship_arrival` has an ambush's ships and keys, but makes no demand.",
        .required = true, .choices = kind_names),
    ONE(Encounter, name, "As the player sees it. Default: its id.", .words = WORDS_NAME),
    ONE(Encounter, description, "The message that announces it.", .words = WORDS_PROSE),
    ONE(Encounter, interval_seconds, "Between chances of it.", .min = 0.01, .max = 1e6,
        .fallback = 60),
    ONE(Encounter, spawn_distance, "How far from the pilot it appears.", .min = 0, .max = 1e6,
        .fallback = 700),
    ONE(Encounter, ship.ship_type, "Of an ambush or a derelict. Default: the story's first.",
        .key = "ship_type", .refers = NAME_SHIP_TYPE),
    ONE(Encounter, ship.faction, "Of either. Default: the pilot's.", .key = "faction",
        .refers = NAME_FACTION),
    ONE(Encounter, ship.loot, "Of either: what is aboard.", .key = "loot", .record = &loot_record),
    ONE(Encounter, ship.pilot, "Of an ambush.", .key = "pilot", .refers = NAME_PILOT),
    MANY(Encounter, ship.outfits, "Of an ambush. Default: one plain gun.", .key = "outfits",
         .refers = NAME_OUTFIT),
    HUNTS_FIELD(Encounter, ship.hunts),
    LEADER_FIELDS(Encounter, ship.),
    ONE(Encounter, ship.bounty, "Of an ambush: paid for each ship beaten.", .key = "bounty",
        .min = 0, .max = CREDITS_LIMIT),
    ONE(Encounter, count, "Of an ambush: how many ships.", .min = 1, .max = 20, .fallback = 1),
    ONE(Encounter, hostile, "Of an arrival: whether it attacks at once."),
    ONE(Encounter, timeout_seconds, "Of an ambush: how long before it opens fire.", .min = 0,
        .max = 1e6, .fallback = 30),
    ONE(Encounter, demand,
        "Of an ambush: the credits that buy it off. Default: by its ship's cost; or, if the pilot "
        "has a hail tree, whatever sets `pirate_tribute_paid:NAME`.",
        .min = 1, .max = CREDITS_LIMIT),
    ONE(Encounter, demand, "The same as `demand`.", .key = "tribute", .min = 0,
        .max = CREDITS_LIMIT),
    ONE(Encounter, ship.health_multiplier,
        "Multiplies the hull of each ship that it brings. Default: 1.", .key = "health_multiplier",
        .min = 0.01, .max = 1000),
    ONE(Encounter, outcome, "Of a derelict: what boarding it leads to.", .choices = outcome_names),
    ONE(Encounter, interior,
        "Of a derelict with `loot`: its inside, where things with `salvage` hold the loot. "
        "Default: a hold and a bridge.",
        .record = &interior_record),
    ONE(Encounter, survivor, "Of a rescue: who is aboard.", .fallback_text = TR_LATER("A survivor"),
        .words = WORDS_NAME),
    ONE(Encounter, survivor_says, "Of a rescue: their first words.",
        .fallback_text = TR_LATER(
            "I had stopped counting the days. Take me to any port, and I'll see you paid."),
        .words = WORDS_PROSE),
    ONE(Encounter, payout_range, "Of a rescue: paid at the next port."),
    ONE(Encounter, explosion_damage, "Of a trap.", .min = 0, .max = 1e9),
    ONE(Encounter, pirate.pilot, "Of a trap: who springs it.", .key = "pirate_pilot",
        .refers = NAME_PILOT),
    ONE(Encounter, pirate.ship_type,
        "Of a trap. Default: `ship_type`, if there is a `pirate_pilot`.", .key = "pirate_ship_type",
        .refers = NAME_SHIP_TYPE),
    MANY(Encounter, pirate.outfits, "Of a trap. Default: one plain gun.", .key = "pirate_outfits",
         .refers = NAME_OUTFIT),
    ONE(Encounter, vein.size_range, "Of a rich vein: its radius.", .key = "size_range"),
    ONE(Encounter, vein.mine_yield, "Of a rich vein: the units in it.", .key = "mine_yield",
        .min = 0, .max = 1e6, .fallback = 10),
    ONE(Encounter, vein.commodity, "Of a rich vein. Default: `ore`.", .key = "commodity",
        .refers = NAME_COMMODITY),
};
const Record encounter_record =
    RECORD(Encounter, encounter_fields, "an event", .finish = finish_encounter);
