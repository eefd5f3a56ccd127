#include "story/wares.h"

#include "story/art_keys.h"
#include "story/ids.h"
#include "story/png.h"

const char *const slot_type_names[] = {"weapon", "engine", "shield", "utility", NULL};
const char *const slot_size_names[] = {"", "small", "medium", "large", NULL};
const char *const active_system_names[] = {"",         "dash",           "decoy", "pulse",
                                           "tow_line", "silent_running", NULL};
const char *const weapon_kind_names[] = {"cannon", "spread", "beam", "turret", "missile", NULL};

const Weapon stock_gun = {.damage = 3,
                          .fire_rate = 36,
                          .projectile_speed = 9,
                          .projectile_size = 3,
                          .projectile_lifetime = 45,
                          .projectile_count = 1,
                          .shield_factor = 1,
                          .hull_factor = 1};

#define WARE_FIELDS(Type, price_key)                                                               \
    ID(Type), ONE(Type, ware.name, "Default: its id.", .key = "name", .words = WORDS_NAME),        \
        ONE(Type, ware.description, "Shown in shops.", .key = "description",                       \
            .words = WORDS_PROSE),                                                                 \
        ONE(Type, ware.price, "In credits.", .key = (price_key), .min = 0, .max = CREDITS_LIMIT)

static void name_ware(Reader *reader, Ware *ware, const char *id) {
    if (!ware->name) ware->name = passage_name_from_id(reader, id);
}

static const Field slot_fields[] = {
    WHERE(Slot),
    ONE(Slot, id, "What saves know it by. Default: its type."),
    ONE(Slot, type, "What fits in it.", .required = true, .choices = slot_type_names),
    ONE(Slot, size, "The largest outfit that it takes. Default: the ship's `slot_size`.",
        .choices = slot_size_names),
    ONE(Slot, at.x, "On the outfitter's diagram, in ship radii.", .key = "x"),
    ONE(Slot, at.y, "The nose is at -1.", .key = "y"),
};
static const Record slot_record =
    RECORD(Slot, slot_fields, "a slot", .is_art_key = art_keys_by_word);

static void finish_ship_type(Reader *reader, const Json *json, void *record) {
    (void)json;
    ShipType *type = record;
    name_ware(reader, &type->ware, type->id);
    IdsInUse ids = {0};
    EACH (Slot, slot, type->slots)
        ids_assign(reader, &ids, &slot->id, slot_type_names[slot->type], slot->where);
    EACH (Slot, slot, type->slots) {
        const char *rest = text_after(slot->id, slot_type_names[slot->type]);
        if (!rest || rest[strspn(rest, "_#0123456789")])
            slot->name = passage_name(reader, text_from_id(reader->arena, slot->id), slot->where);
    }
    EACH (Slot, slot, type->slots)
        if (!slot->size) slot->size = type->slot_size;
}

#define HULL_STAT_FIELD(type, name, least, most, usual, floor, doc, ...)                           \
    ONE(ShipType, stats.name, doc, .key = #name, .min = (least), .max = (most),                    \
        .fallback = (usual)),

static const Field ship_type_fields[] = {
    WARE_FIELDS(ShipType, "cost"),
    ONE(ShipType, size, "Its radius. Most have 8 to 48. Default: its graphic's, or 14.", .min = 1,
        .max = SHIP_SIZE_LIMIT),
    SHIP_STATS(HULL_STAT_FIELD) //
    ONE(ShipType, color, "Its paint. Default: its graphic's."),
    PNG_FIELD(ShipType, sprite,
              "In place of its `shape`, nose up. It is fitted to a square of 3 times `size`."),
    ONE(ShipType, shape, "Its silhouette. The default follows from its numbers.",
        .choices = hull_names, .forgiving = true),
    ONE(ShipType, culture, "Colours its glass and its plume.", .refers = NAME_CULTURE),
    MANY(ShipType, slots, "Where outfits fit.", .most = 32, .record = &slot_record),
    ONE(ShipType, slot_size, "The largest outfit that its slots take. Default: any.",
        .choices = slot_size_names),
    ONE(ShipType, active, "Its [active system](combat.md#active-systems).", .key = "system",
        .choices = active_system_names),
};
const Record ship_type_record = RECORD(ShipType, ship_type_fields, "a ship type",
                                       .is_art_key = art_keys_by_word, .finish = finish_ship_type);

#define MODIFIER_FIELD(type, name, least, most, usual, floor, ...)                                 \
    ONE(ShipStats, name, "Never takes it below " #floor ".", .min = -(most), .max = (most)),

static const Field modifier_fields[] = {SHIP_STATS(MODIFIER_FIELD)};
static const Record modifier_record = RECORD(ShipStats, modifier_fields, "stat modifiers");

static void finish_outfit(Reader *reader, const Json *json, void *record) {
    static const IconShape icons[] = {ICON_GUN, ICON_ENGINE, ICON_SHIELD, ICON_POD};
    Outfit *outfit = record;
    name_ware(reader, &outfit->ware, outfit->id);
    if (!outfit->ware.icon.shape) outfit->ware.icon.shape = icons[outfit->slot_type];
    if (!json_get(json, "weapon_type") && outfit->weapon.projectile_count > 1)
        outfit->weapon.kind = WEAPON_SPREAD;
    outfit->weapon.color = outfit->ware.icon.color;
}

// Stories write `true`, a range or a description. Anything but `false` is a scanner.
static bool parse_scan(Reader *reader, const Json *json, void *scans) {
    (void)reader;
    *(bool *)scans = json->kind != JSON_BOOL || json->truth;
    return true;
}

#define WARE_ICON_FIELDS(Type)                                                                     \
    ONE(Type, ware.icon.shape, "Its picture in lists.", .key = "icon_shape",                       \
        .choices = icon_names, .aliases = icon_aliases, .forgiving = true),                        \
        PNG_FIELD(Type, ware.icon.sprite, "In place of that picture.", .key = "icon_sprite"),      \
        ONE(Type, ware.icon.color, "That picture's colour.", .key = "icon_color")
#define WEAPON(name, doc, low, usual)                                                              \
    ONE(Outfit, weapon.name, doc, .key = #name, .min = (low), .max = 1e6, .fallback = (usual))

static const Field outfit_fields[] = {
    WARE_FIELDS(Outfit, "cost"),
    WARE_ICON_FIELDS(Outfit),
    ONE(Outfit, slot_type, "The slot that it fits.", .required = true, .choices = slot_type_names),
    ONE(Outfit, size, "The least slot that it fits. Default: any.", .key = "slot_size",
        .choices = slot_size_names),
    ONE(Outfit, active, "An active system, in place of the hull's.", .key = "system",
        .choices = active_system_names),
    ONE(Outfit, modifiers, "Added to the ship's numbers.", .key = "stat_modifiers",
        .record = &modifier_record),
    ONE(Outfit, scans, "Whether it shows what a targeted ship carries.", .key = "scan",
        .parse = parse_scan, .form = "true or false"),
    ONE(Outfit, weapon.kind,
        "A beam hits at once, a turret aims itself, and a missile homes. The range of each is its "
        "speed times its lifetime.",
        .key = "weapon_type", .choices = weapon_kind_names),
    WEAPON(damage, "Of a weapon's shot.", 0, 3),
    WEAPON(fire_rate, "Steps between shots.", 1, 18),
    WEAPON(projectile_speed, "Units a step.", 0, 15),
    WEAPON(projectile_size, "A shot's radius.", 0, 3),
    WEAPON(projectile_lifetime, "In steps.", 1, 200),
    ONE(Outfit, weapon.projectile_count, "Shots fired at once.", .key = "projectile_count",
        .min = 1, .max = 100, .fallback = 1),
    WEAPON(energy, "Taken by each firing.", 0, 0),
    WEAPON(shield_factor, "Multiplies its damage to shields.", 0.01, 1),
    WEAPON(hull_factor, "Multiplies its damage to hulls and rocks.", 0, 1),
    WEAPON(homing, "Degrees that a missile turns in a step.", 0, 3),
    WEAPON(inaccuracy, "In degrees.", 0, 0),
    WEAPON(pellet_spread, "In degrees.", 0, 0),
    ONE(Outfit, weapon.ammo,
        "Firings between ports. With any, it is a heavy weapon, and has a key of its own.",
        .key = "ammo", .min = 0, .max = 1e6),
    ONE(Outfit, weapon.ammo_price, "For each, on docking.", .key = "ammo_price", .min = 0,
        .max = 1e6),
    ONE(Outfit, weapon.windup,
        "Steps for which it shows its aim before it fires. A foe's aim is then fixed, and so can "
        "be dodged.",
        .key = "windup", .min = 0, .max = 600),
    ONE(Outfit, weapon.sound,
        "One of the game's sounds, or an OGG or WAV file. Default: that of its `weapon_type`.",
        .key = "fire_sound", .parse = parse_sound_choice, .form = "sound or file"),
};
const Record outfit_record = RECORD(Outfit, outfit_fields, "an outfit",
                                    .is_art_key = art_keys_by_word, .finish = finish_outfit);

static void finish_good(Reader *reader, const Json *json, void *record) {
    (void)json;
    Good *good = record;
    name_ware(reader, &good->ware, good->id);
}

static const Field good_fields[] = {
    WARE_FIELDS(Good, "base_price"),
    WARE_ICON_FIELDS(Good),
    ONE(Good, mass_per_unit,
        "Of a commodity: what it weighs on a ship that has a `mass`. The hold counts units.",
        .min = 0, .max = 1e9, .fallback = 1),
    MAP(Good, inputs, "Of a commodity: the units of others that a market uses up to make one.",
        .record = &rate_record, .refers = NAME_COMMODITY),
    ONE(Good, category, "For the author."),
};
const Record good_record = RECORD(Good, good_fields, "a commodity or item",
                                  .is_art_key = art_keys_by_word, .finish = finish_good);

const Slot *ship_type_slot(const ShipType *type, const char *id) {
    EACH (const Slot, slot, type->slots)
        if (text_equal(slot->id, id)) return slot;
    return NULL;
}

bool slot_takes(const Slot *slot, const Outfit *outfit) {
    return slot->type == outfit->slot_type && (!slot->size || outfit->size <= slot->size);
}
