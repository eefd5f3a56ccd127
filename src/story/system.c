#include "story/system.h"

#include <string.h>

#include "base/random.h"
#include "story/art_keys.h"
#include "story/ids.h"
#include "story/png.h"

// Past this, flying there would take many minutes.
static const double FARTHEST_LIKELY_FRACTION = 25;

static Vec2 to_units(Reader *reader, Vec2 fraction, Where where) {
    if (fmax(fabs(fraction.x), fabs(fraction.y)) > FARTHEST_LIKELY_FRACTION)
        diagnose(reader->diagnostics, SEVERITY_WARNING, where,
                 "a position in space is a fraction of 2400 by 1800 units, so %g, %g is very far "
                 "out; for that many units, write %.3g, %.3g",
                 fraction.x, fraction.y, fraction.x / SYSTEM_SIZE.x, fraction.y / SYSTEM_SIZE.y);
    return vec(fraction.x * SYSTEM_SIZE.x, fraction.y * SYSTEM_SIZE.y);
}

#define POSITION_FIELDS(Type, point)                                                               \
    ONE(Type, point.x, "A fraction of 2400 units.", .key = "x", .min = -1000, .max = 1000,         \
        .fallback = 0.5),                                                                          \
        ONE(Type, point.y, "A fraction of 1800 units.", .key = "y", .min = -1000, .max = 1000,     \
            .fallback = 0.5)

static void finish_body(Reader *reader, const Json *json, void *record) {
    Body *body = record;
    body->at = to_units(reader, body->at, json->where);
    for (Surface named = SURFACE_ROCK; body->body_type && !body->surface && surface_names[named];
         named++)
        if (strstr(body->body_type, surface_names[named])) body->surface = named;
}

static const Field body_fields[] = {
    WHERE(Body),
    ONE(Body, name, "Shown when it is targeted.", .words = WORDS_NAME),
    POSITION_FIELDS(Body, at),
    ONE(Body, size, "Its radius.", .min = 1, .max = 2000, .fallback = 60),
    ONE(Body, color, "Its main colour."),
    ONE(Body, surface, "Of a planet.", .choices = surface_names, .forgiving = true),
    ONE(Body, body_type, "Stands for the `surface` that it mentions, as `gas_giant` does.",
        .forgiving = true),
    ONE(Body, rings, "Of a planet."),
    ONE(Body, rings, "The same as `rings`.", .key = "has_ring", .forgiving = true),
    PNG_FIELD(Body, sprite,
              "In place of a drawn planet. It is fitted to a square of twice `size`."),
};
static const Record body_record = RECORD(Body, body_fields, "a star or planet",
                                         .is_art_key = art_keys_all, .finish = finish_body);

static void check_portals(Reader *reader, const Site *site, const Json *interiors) {
    Index siblings = {0};
    for (const Json *member = interiors ? interiors->first : NULL; member; member = member->next)
        if (member->key) index_add(reader->scratch, &siblings, member->key, member);
    EACH (const Interior, interior, site->interiors)
        EACH (const Portal, portal, interior->portals)
            EACH (const Link, link, portal->leads_to)
                if (!index_find(&siblings, link->id))
                    reader_error(reader, link->where, "this site has no interior \"%s\"%s",
                                 link->id, reader_hint(reader, &siblings, link->id));
}

static InteriorSetting usual_setting(const Site *site, const Interior *interior) {
    for (InteriorSetting named = SETTING_STATION; setting_names[named]; named++)
        if (text_equal(interior->id, setting_names[named])) return named;
    if (site->kind == SITE_STATION) return SETTING_STATION;
    return interior_is_lonely(interior) && !interior->is_furnished ? SETTING_WILDERNESS
                                                                   : SETTING_CITY;
}

static void finish_site(Reader *reader, const Json *json, void *record) {
    Site *site = record;
    site->body.at = to_units(reader, site->body.at, json->where);
    site->body.where = json->key_where;
    if (!site->body.name) site->body.name = passage_name_from_id(reader, site->id);
    if (!json_get(json, "kind") && text_equal(site->id, "moon")) site->kind = SITE_MOON;
    EACH (Interior, interior, site->interiors) {
        if (!interior->setting) interior->setting = usual_setting(site, interior);
        interior_lay_out(reader, interior, site->kind == SITE_MOON ? MOON_FLOOR : STATION_FLOOR);
    }
    check_portals(reader, site, json_get(json, "interiors"));
}

static const char *const site_kind_names[] = {"station", "moon", NULL};

static const Field site_market_fields[] = {
    ONE(SiteMarket, type, "What kind it is. It deals only while its gates hold.", .required = true,
        .refers = NAME_MARKET),
    GATE_FIELDS(SiteMarket),
};
static const Record site_market_record =
    RECORD(SiteMarket, site_market_fields, "a site's market", .shorthand = "type");

static const Field site_services_fields[] = {GATE_FIELDS(SiteServices)};
static const Record site_services_record =
    RECORD(SiteServices, site_services_fields, "a site's services");

static const Field site_look_fields[] = {
    ONE(SiteLook, description, "Shown when it is targeted.", .words = WORDS_PROSE),
    ONE(SiteLook, culture, "Its colours, and those of interiors that name none.",
        .refers = NAME_CULTURE),
    ONE(SiteLook, color, "Its main colour."),
    ONE(SiteLook, design, "Of a station.", .choices = design_names),
    ONE(SiteLook, surface, "Of a moon.", .choices = surface_names),
    ONE(SiteLook, unlit, "Of a station.", .min = 0, .max = 1, .fallback = -1),
    PNG_FIELD(SiteLook, sprite, "In place of the drawn one."),
    GATE_FIELDS(SiteLook),
};
static const Record site_look_record = RECORD(SiteLook, site_look_fields, "a look of a site");

static const Field site_fields[] = {
    ID(Site),
    ONE(Site, kind, "A station docks at once. A moon offers each of its interiors.",
        .choices = site_kind_names),
    ONE(Site, body.name, "Default: its id.", .key = "name", .words = WORDS_NAME),
    ONE(Site, description, "Shown when it is targeted.", .words = WORDS_PROSE),
    POSITION_FIELDS(Site, body.at),
    ONE(Site, body.size, "Its radius. Default: its asset's, or 45.", .key = "size", .min = 1,
        .max = 2000),
    ONE(Site, landing_distance,
        "How near a ship must be. Default: its asset's, or 3.5 times the size.", .min = 1,
        .max = 1e5),
    ONE(Site, faction, "Who runs it.", .refers = NAME_FACTION),
    ONE(Site, market, "Gives it stock, and prices that move.", .record = &site_market_record),
    ONE(Site, market_size,
        "1 is a small port, where a dozen units move a price by 8%. At 4 they move it by 2%.",
        .min = 0.1, .max = 20, .fallback = 1),
    ONE(Site, culture, "Its colours, and those of interiors that name none.",
        .refers = NAME_CULTURE),
    ONE(Site, asset, "A graphic to take its colour, size and outline from.",
        .refers = NAME_GRAPHIC),
    ONE(Site, body.color, "Its main colour.", .key = "color"),
    PNG_FIELD(Site, body.sprite,
              "In place of the drawn one. It is fitted to a square of 3.6 times `size`, or twice "
              "for a moon.",
              .key = "sprite"),
    ONE(Site, design, "Of a station.", .choices = design_names, .forgiving = true),
    ONE(Site, body.surface, "Of a moon.", .key = "surface", .choices = surface_names,
        .forgiving = true),
    ONE(Site, unlit, "The share of a station that has no lights.", .min = 0, .max = 1),
    ONE(Site, hulk, "Draws it as a wreck of that type, which has no services.",
        .refers = NAME_SHIP_TYPE),
    ONE(Site, services,
        "Gates. While they are shut it has no fuel or repairs, and no job or tow leads there.",
        .record = &site_services_record),
    MAP(Site, interiors, "Each is an object, or the path of a JSON file inside the story.",
        .record = &interior_record),
    MANY(Site, looks, "Other ways that it can look. The first whose gates hold wins.", .most = 20,
         .first_wins = true, .record = &site_look_record),
    GATE_FIELDS(Site),
};
static const Record site_record =
    RECORD(Site, site_fields, "a site", .is_art_key = art_keys_by_word, .finish = finish_site);

static const Field asteroid_kind_fields[] = {
    ONE(AsteroidKind, type, "How it looks.", .refers = NAME_ASTEROID_TYPE),
    ONE(AsteroidKind, weight, "How common it is beside the others.", .min = 0, .max = 1e6,
        .fallback = 1),
    ONE(AsteroidKind, size_range, "Radii."),
    ONE(AsteroidKind, speed_range, "Units a step."),
    ONE(AsteroidKind, commodity, "What it yields. Default: `ore`, if the story has it.",
        .refers = NAME_COMMODITY),
    ONE(AsteroidKind, mine_yield, "Units in each.", .min = 0, .max = 1e6, .fallback = 1),
};
static const Record asteroid_kind_record =
    RECORD(AsteroidKind, asteroid_kind_fields, "an asteroid kind", .is_art_key = art_keys_by_word);

static const Field asteroid_field_fields[] = {
    ONE(AsteroidField, per_chunk_range, "How many rocks each square of 800 units holds, up to 40."),
    POSITION_FIELDS(AsteroidField, at),
    ONE(AsteroidField, radius, "In units, around `x` and `y`. Default: the field has no edge.",
        .min = 1, .max = 1e6),
    MANY(AsteroidField, types, "The kinds of rock.", .record = &asteroid_kind_record),
};
static const Record asteroid_field_record = RECORD(
    AsteroidField, asteroid_field_fields, "an asteroid field", .is_art_key = art_keys_by_word);

static const Field chance_fields[] = {
    ONE(EncounterChance, event, "From events.json.", .required = true, .refers = NAME_ENCOUNTER),
    ONE(EncounterChance, frequency, "Its chance in each interval.", .min = 0, .max = 1,
        .fallback = 0.5),
    GATE_FIELDS(EncounterChance),
};
static const Record chance_record = RECORD(EncounterChance, chance_fields, "an event's chance");

static const Field lane_fields[] = {
    ONE(Lane, to, "Where it leads, while its gates hold.", .required = true, .refers = NAME_SYSTEM),
    GATE_FIELDS(Lane),
};
static const Record lane_record = RECORD(Lane, lane_fields, "a lane", .shorthand = "to");

static void fold_site(Reader *reader, System *system, Site site, const char *asset) {
    if (!site.id) return;
    site.asset = text_or(site.asset, asset);
    if (system_site(system, site.id))
        reader_error(reader, site.body.where, "\"%s\" is also in \"sites\"", site.id);
    *LIST_INSERT(reader->arena, system->sites, 0) = site;
}

static void finish_plan(Reader *reader, const Index *sites, IdsInUse *ids, ShipPlan *plan) {
    plan->at = to_units(reader, plan->at, plan->where);
    ids_assign(reader, ids, &plan->id, text_or(plan->name, text_or(plan->pilot, plan->ship_type)),
               plan->where);
    EACH (const Link, stop, plan->route)
        if (!index_find(sites, stop->id))
            reader_error(reader, stop->where, "this system has no site \"%s\"%s", stop->id,
                         reader_hint(reader, sites, stop->id));
}

static void scatter(Reader *reader, Feature *feature) {
    if (!reader->memo) {
        feature_scatter(reader->arena, feature);
        return;
    }
    MemoEntry *entry = memo_entry(
        reader->memo, HASH_REALS(0, feature->kind, feature->at.x, feature->at.y, feature->radius));
    if (!entry->result) {
        feature_scatter(&entry->arena, feature);
        entry->result = arena_copy(&entry->arena, feature, sizeof *feature);
    }
    feature->lumps = ((const Feature *)entry->result)->lumps;
}

static void finish_system(Reader *reader, const Json *json, void *record) {
    System *system = record;
    system->unlock_flag_at = where_of(json, json_get(json, "unlock_flag") ? "unlock_flag"
                                            : system->dark                ? "dark"
                                                                          : "locked");
    system->locked |= system->dark;
    system->has_map_position = json_get(json, "star_map_position") != NULL;
    system->player_start =
        to_units(reader, json_get(json, "player_start") ? system->player_start : vec(0.4, 0.35),
                 where_of(json, "player_start"));
    fold_site(reader, system, system->moon, system->moon_asset);
    fold_site(reader, system, system->station, system->station_asset);

    Index sites = {0};
    EACH (const Site, site, system->sites) index_add(reader->scratch, &sites, site->id, site);
    IdsInUse ids = {0};
    EACH (ShipPlan, plan, system->residents) finish_plan(reader, &sites, &ids, plan);
    EACH (ShipPlan, plan, system->traffic.ships) finish_plan(reader, &sites, &ids, plan);
    system->asteroid_field.at =
        to_units(reader, system->asteroid_field.at, where_of(json, "asteroid_field"));
    EACH (Feature, feature, system->terrain) {
        feature->at = to_units(reader, feature->at, feature->where);
        scatter(reader, feature);
    }
}

static const Field system_fields[] = {
    WHERE(System),
    ONE(System, name, "Default: its file's name.", .words = WORDS_NAME),
    ONE(System, description, "Shown on the star map.", .words = WORDS_PROSE),
    ONE(System, star_seed, "Varies its sky.", .min = -1e18, .max = 1e18),
    MANY(System, sky_colors, "The two tints of its nebula."),
    ONE(System, map_position, "Its place on the star map, in any units.",
        .key = "star_map_position"),
    ONE(System, player_start,
        "Where a game that starts in space begins, as fractions. Default: 0.4, 0.35."),
    ONE(System, hazard, "A warning on the star map, such as `pirates`.", .words = WORDS_NAME),
    ONE(System, danger,
        "The share of laden arrivals that meet an [incident](incidents.md). With none, it is "
        "patrolled.",
        .min = 0, .max = 1),
    ONE(System, arrival_distance, "From its middle, after a jump. Default: the story's.", .min = 0,
        .max = 1e6),
    ONE(System, locked, "Whether it cannot be jumped to until its `unlock_flag` is set."),
    ONE(System, dark,
        "Whether it is hidden until `chart:ID`, and [dark](exploring.md#dark-lanes) until "
        "`light_beacon:ID`."),
    ONE(System, while_dark,
        "Shown on the star map until its beacon is lit, such as what that takes.",
        .words = WORDS_PROSE),
    ONE(System, unlock_flag, "Default: `beacon_ID_lit`, or for a `dark` system `charted:ID`."),
    ONE(System, unlock_silent, "Whether it unlocks without a message."),
    MANY(System, lanes,
         "Jump lanes, which run both ways. In a story with none, every system is one jump away.",
         .key = "links", .record = &lane_record),
    ONE(System, star, "Its sun.", .key = "central_star", .record = &body_record),
    MANY(System, bodies, "Planets. They are scenery.", .key = "celestial_bodies",
         .record = &body_record),
    ONE(System, station, "The site with the id `station`.", .record = &site_record),
    ONE(System, moon, "The site with the id `moon`.", .record = &site_record),
    MAP(System, sites, "More places to land.", .record = &site_record),
    ONE(System, station_asset, "The `asset` of `station`.", .refers = NAME_GRAPHIC),
    ONE(System, moon_asset, "The `asset` of `moon`.", .refers = NAME_GRAPHIC),
    MANY(System, residents, "The ships that are here.", .key = "ai_ships",
         .record = &resident_record),
    ONE(System, traffic, "Unnamed ships that come and go.", .record = &traffic_record),
    MANY(System, rumours, "What pilots here say when they are asked for news.",
         .words = WORDS_PROSE),
    ONE(System, asteroid_field, "Rocks to mine.", .record = &asteroid_field_record),
    MANY(System, terrain, "Reefs, dust and the like.", .most = 24, .record = &feature_record),
    ONE(System, flares, "Its star's. They burn whoever is not in shelter.",
        .record = &flares_record),
    MANY(System, encounters, "What may happen in flight.", .key = "events", .most = 100,
         .record = &chance_record),
    EFFECTS(System, on_enter, "Run on each arrival, and when a game starts here."),
    EFFECTS(System, on_exit, "Run on each jump away."),
};
const Record system_record = RECORD(System, system_fields, "a system",
                                    .is_art_key = art_keys_by_word, .finish = finish_system);

const Site *system_site(const System *system, const char *id) {
    EACH (const Site, site, system->sites)
        if (text_equal(site->id, id)) return site;
    return NULL;
}

const Interior *site_interior(const Site *site, const char *id) {
    EACH (const Interior, interior, site->interiors)
        if (text_equal(interior->id, id)) return interior;
    return NULL;
}

const Interior *site_dock(const Site *site) {
    EACH (const Interior, interior, site->interiors)
        if (interior_portal_to(interior, NULL)) return interior;
    return site->interiors.count ? site->interiors.items : NULL;
}
