#include "story/looks.h"

#include "base/random.h"

#include <ctype.h>

#include "story/art_keys.h"
#include "story/png.h"

const char *const surface_names[] = {"",     "rock",   "ice",   "ocean", "desert", "gas",
                                     "lava", "jungle", "toxic", "city",  NULL};
const char *const design_names[] = {"",         "ring",     "spindle",  "cluster",  "beacon",
                                    "foundry",  "orchard",  "shipyard", "skimmer",  "mine",
                                    "fortress", "terminal", "spire",    "derelict", NULL};
const char *const hull_names[] = {"",         "triangle", "dart",    "shuttle", "hauler", "claw",
                                  "cruiser",  "tug",      "tanker",  "liner",   "miner",  "wedge",
                                  "crescent", "needle",   "carrier", "yacht",   "saucer", "junk",
                                  "lantern",  "punt",     "dredger", "hearse",  "ark",    "barb",
                                  "kite",     "crucible", "prism",   "plough",  "sled",   "whale",
                                  "barge",    "gavel",    "spur",    NULL};
const char *const icon_names[] = {"",        "crate",   "barrel", "gem",   "rock", "vial",
                                  "leaf",    "gear",    "chip",   "paper", "gun",  "engine",
                                  "shield",  "pod",     "star",   "blade", "beam", "turret",
                                  "missile", "scatter", "plate",  "cell",  NULL};
const Alias icon_aliases[] = {{"box", "crate"},      {"diamond", "gem"},     {"crystal", "gem"},
                              {"ore", "rock"},       {"flask", "vial"},      {"bottle", "vial"},
                              {"document", "paper"}, {"scroll", "paper"},    {"card", "chip"},
                              {"cannon", "gun"},     {"thruster", "engine"}, {"knife", "blade"},
                              {NULL, NULL}};

const char *const prop_names[] = {
    "",        "counter",    "bar",      "stool",    "table",     "bench",      "plant",
    "crates",  "barrels",    "shelf",    "terminal", "vault",     "vat",        "stall",
    "lamp",    "fountain",   "building", "dome",     "tree",      "boulder",    "crystal",
    "mast",    "furnace",    "crucible", "conveyor", "pipes",     "tank",       "generator",
    "crane",   "hull",       "drill",    "cart",     "ice",       "heap",       "workbench",
    "planter", "fruit_tree", "hive",     "shrub",    "fungus",    "bed",        "bunk",
    "scanner", "cryopod",    "lockers",  "desk",     "chair",     "sofa",       "stove",
    "arcade",  "chalkboard", "bookcase", "lectern",  "pew",       "altar",      "candles",
    "statue",  "banner",     "dais",     "railing",  "turnstile", "departures", "luggage",
    "console", "hologram",   "cage",     "tarp",     "tent",      "wreckage",   "rover",
    "grave",   "solar",      "campfire", "ship",     "bars",      "piano",      "telescope",
    "urn",     NULL};
const char *const floor_names[] = {"",       "tiles",   "plates",  "hex",    "paving",
                                   "planks", "grating", "checker", "carpet", "marble",
                                   "ground", "grass",   "ice",     "sand",   NULL};
const Alias floor_aliases[] = {
    {"grid", "tiles"},         {"square", "tiles"},         {"tile", "tiles"},
    {"panels", "plates"},      {"hexagon", "hex"},          {"brick", "paving"},
    {"herringbone", "planks"}, {"checkerboard", "checker"}, {NULL, NULL}};
static const char *const wall_names[] = {"",       "panels", "pipes", "girders", "tiles", "timber",
                                         "arches", "vines",  "rock",  "ruined",  NULL};
static const char *const hair_names[] = {"",     "bald", "cropped", "short", "bob",
                                         "long", "bun",  "curls",   "cap",   NULL};
static const char *const build_names[] = {"", "slight", "average", "broad", "child", NULL};
static const char *const beard_names[] = {"none", "stubble", "moustache", "full", NULL};

void look_follow_id(Arena *arena, Look *look, const char *id) {
    if (look->seed || !id) return;
    char *words = text_from_id(arena, id);
    for (char *at = words; *at; at++)
        if (*at == ' ') at[1] = (char)toupper((unsigned char)at[1]);
    look->seed = words;
}

static const Field look_fields[] = {
    ONE(Look, seed,
        "Any text. What is left out follows from it, so two with one seed look alike. Default: "
        "their `id` written as a name (`Ida Marsh` for `ida_marsh`), or with no `id` their name."),
    ONE(Look, skin, "Their skin."),
    ONE(Look, hair, "How they wear it.", .choices = hair_names),
    ONE(Look, hair_color, "Their hair."),
    ONE(Look, beard, "Facial hair.", .choices = beard_names),
    ONE(Look, build, "Their frame.", .choices = build_names),
    ONE(Look, clothes, "Their jacket, or the colour of a `prop`."),
    PNG_FIELD(Look, portrait, "In place of the drawn one. It is cropped to 4 by 5."),
    PNG_FIELD(Look, sprite,
              "In place of their figure. It is fitted to 32 by 48, and stands on its lower edge."),
};
const Record look_record = RECORD(Look, look_fields, "a look");

static const Field flooring_fields[] = {
    ONE(Flooring, pattern, "How it is laid.", .choices = floor_names, .aliases = floor_aliases),
};
const Record flooring_record = RECORD(Flooring, flooring_fields, "a floor pattern",
                                      .shorthand = "pattern", .is_art_key = art_keys_all);

static const Field culture_fields[] = {
    ID(Culture),
    ONE(Culture, name, "For the author."),
    IGNORED("description", "For the author."),
    ONE(Culture, metal_color, "Hulls and fittings."),
    ONE(Culture, glass_color, "Canopies and lit windows."),
    ONE(Culture, thrust_color, "Engine plumes."),
    ONE(Culture, wall_color, "Walls."),
    ONE(Culture, floor_color, "Floors."),
    ONE(Culture, wall_trim_color, "The lit strip along the walls."),
    ONE(Culture, walls, "What a station's walls are made of.", .choices = wall_names,
        .forgiving = true),
    ONE(Culture, floor, "The pattern of an interior that gives none.", .choices = floor_names,
        .forgiving = true),
};
const Record culture_record =
    RECORD(Culture, culture_fields, "a culture", .is_art_key = art_keys_all);

static const Field footprint_fields[] = {
    ONE(Footprint, width, "Across.", .required = true, .min = 0, .max = 2000),
    ONE(Footprint, depth, "Front to back.", .required = true, .min = 0, .max = 2000),
};
static const Record footprint_record = RECORD(Footprint, footprint_fields, "a footprint");

static void finish_building_type(Reader *reader, const Json *json, void *record) {
    (void)reader, (void)json;
    BuildingType *type = record;
    if (type->art || !type->design || type->local_points.count) return;
    for (PropArt art = PROP_ANY + 1; prop_names[art]; art++)
        if (text_equal(path_name(type->design), prop_names[art])) type->art = art;
}

static const Field building_type_fields[] = {
    ID(BuildingType),
    ONE(BuildingType, name, "For the author."),
    IGNORED("description", "For the author."),
    ONE(BuildingType, art, "Which prop to draw. With none: `local_points`, or a block.",
        .choices = prop_names, .forgiving = true),
    ONE(BuildingType, design,
        "Stands for `art` if it ends in the name of a prop, as `props/bench` does.",
        .forgiving = true),
    PNG_FIELD(BuildingType, sprite,
              "In place of `art`. It is fitted to the footprint's width, and to its depth plus "
              "`height`."),
    ONE(BuildingType, color, "Its main colour.", .forgiving = true),
    ONE(BuildingType, height, "How tall it stands. A person is 40.", .min = 0, .max = 1000,
        .forgiving = true),
    ONE(BuildingType, footprint,
        "The ground it blocks, centred on its position. With none, it is not solid.",
        .record = &footprint_record),
    MANY(BuildingType, local_points, "An outline to draw, around its position.", .forgiving = true),
};
const Record building_type_record =
    RECORD(BuildingType, building_type_fields, "a building type", .is_art_key = art_keys_all,
           .finish = finish_building_type);

static const Field graphic_fields[] = {
    ID(Graphic),
    ONE(Graphic, name, "For the author."),
    IGNORED("description", "For the author."),
    ONE(Graphic, color, "Its main colour.", .forgiving = true),
    ONE(Graphic, size, "The radius of a site or ship type that gives none.", .min = 0, .max = 2000,
        .forgiving = true),
    ONE(Graphic, landing_distance, "Of a site that gives none.", .min = 0, .max = 1e5,
        .forgiving = true),
    MANY(Graphic, local_points, "An outline to draw, around its centre.", .forgiving = true),
};
const Record graphic_record =
    RECORD(Graphic, graphic_fields, "a graphic", .is_art_key = art_keys_all);

uint64_t culture_hash(const Culture *culture) {
    if (!culture) return 0;
    return HASH_REALS(0, culture->walls, culture->floor, color_bits(culture->metal_color),
                      color_bits(culture->glass_color), color_bits(culture->thrust_color),
                      color_bits(culture->wall_color), color_bits(culture->floor_color),
                      color_bits(culture->wall_trim_color));
}
