#include "story/story.h"

#include "base/language.h"
#include "data/reader.h"
#include "story/art_keys.h"
#include "story/dialogue_ids.h"
#include "story/png.h"

// Authors write a version as 2 as readily as "2.0".
static bool parse_label(Reader *reader, const Json *json, void *text) {
    if (json->kind != JSON_NUMBER && !reader_expect(reader, json, JSON_TEXT)) return false;
    *(Text *)text = json->kind == JSON_TEXT ? text_copy(reader->arena, json->text)
                                            : json_print(reader->arena, json, JSON_ONE_LINE);
    return true;
}

static bool parse_language(Reader *reader, const Json *json, void *text) {
    if (!reader_expect(reader, json, JSON_TEXT)) return false;
    const char *code = language_code_from(reader->arena, json->text);
    if (code) *(Text *)text = code;
    return code || reader_error(reader, json->where,
                                "\"language\" must be a code, such as \"en\" or \"pt_BR\"");
}

static bool parse_font(Reader *reader, const Json *json, void *path) {
    return reader_expect(reader, json, JSON_TEXT) && (*(Text *)path = reader_asset(reader, json));
}

static const Field start_flag_fields[] = {ID(StartFlag), WHERE(StartFlag),
                                          ONE(StartFlag, set, "", .required = true)};
static const Record start_flag_record =
    RECORD(StartFlag, start_flag_fields, "a flag", .shorthand = "set");

static const char *const location_names[] = {"station", "moon", "space", NULL};

static const Field start_fields[] = {
    ONE(Start, location, "On foot at the starting system's first site of that kind, or in flight.",
        .choices = location_names),
    ONE(Start, interior, "Default: `default` if there is one, or else where ships dock."),
    ONE(Start, credits, "In hand.", .min = 0, .max = CREDITS_LIMIT),
    ONE(Start, ship, "Already owned.", .refers = NAME_SHIP_TYPE),
    MANY(Start, fitted, "Installed in `ship`.", .refers = NAME_OUTFIT),
    MANY(Start, outfits, "Owned as spares.", .refers = NAME_OUTFIT),
    MAP(Start, items, "Carried.", .record = &count_record, .refers = NAME_ITEM),
    MAP(Start, flags, "Those that are true are set.", .record = &start_flag_record),
    MAP(Start, reputation, "In place of each faction's `starting_standing`.",
        .record = &standing_record, .refers = NAME_FACTION),
};
static const Record start_record = RECORD(Start, start_fields, "the start");

static const Field intro_fields[] = {
    WHERE(Intro),
    ONE(Intro, title, "Default: the story's name.", .words = WORDS_NAME),
    MANY(Intro, body, "Paragraphs.", .or_one = true, .is_prose = true, .words = WORDS_PROSE),
};
static const Record intro_record = RECORD(Intro, intro_fields, "the intro");

static const Field loan_fields[] = {
    ONE(LoanOffer, lender, "Shown among the pilot's possessions.",
        .fallback_text = TR_LATER("The lender"), .words = WORDS_NAME),
    ONE(LoanOffer, amount, "What `take_loan` lends.", .min = 1, .max = CREDITS_LIMIT),
    ONE(LoanOffer, interest, "The share that a loan grows by each day, such as 0.002.", .min = 0,
        .max = 1),
    ONE(LoanOffer, limit, "What a `bank` lends a pilot with no record. Default: `amount`.",
        .min = 0, .max = 1e12),
    ONE(LoanOffer, instalment,
        "Falls due every `instalment_days`, or a twentieth of the loan if that is more.", .min = 0,
        .max = 1e12),
    ONE(LoanOffer, instalment_days, "Between instalments.", .min = 5, .max = 1000, .fallback = 20),
    ONE(LoanOffer, max_active, "How many loans the pilot may have.", .min = 0, .max = 1000,
        .fallback = 1),
};
static const Record loan_record = RECORD(LoanOffer, loan_fields, "the loan");

static const Field law_fields[] = {
    WHERE(Law),
    ONE(Law, inspections, "The chance that a port searches a pilot whom nobody suspects.", .min = 0,
        .max = 1, .fallback = 0.15),
    ONE(Law, prize_share, "What a prize fetches, beside the same ship with papers.", .min = 0,
        .max = 1, .fallback = 0.08),
    ONE(Law, loot_price,
        "An outfit that costs twice this outlasts the storming of its ship half the time, and so "
        "on.",
        .min = 0, .max = 1e12, .fallback = 1200),
};
static const Record law_record = RECORD(Law, law_fields, "the law");

static const Field upkeep_fields[] = {
    ONE(Upkeep, fuel_price, "For one jump's fuel. With none, jumps need no fuel.", .min = 0,
        .max = 1e6),
    ONE(Upkeep, repair_price, "For each point of hull. With none, docking repairs for free.",
        .min = 0, .max = 1e6),
    ONE(Upkeep, berth_price,
        "For each unit of hold, on docking again within half a minute of launching from that port. "
        "It makes idling the days away cost something.",
        .min = 0, .max = 1e6),
    ONE(Upkeep, tow_price, "For a tow to port.", .min = 0, .max = COUNT_LIMIT),
};
static const Record upkeep_record = RECORD(Upkeep, upkeep_fields, "the upkeep");

static const Field act_fields[] = {
    ONE(Act, id, "For the author."),
    ONE(Act, name, "The mission log's heading.", .required = true, .words = WORDS_NAME),
    FLAG(Act, advance_flag,
         "Ends this act. If the first act has none, each flag begins its own act instead."),
};
static const Record act_record = RECORD(Act, act_fields, "an act");

static const Field jump_fields[] = {
    ONE(JumpRules, travel_frames, "Steps that a jump takes.", .min = 1, .max = 3600,
        .fallback = 150),
    ONE(JumpRules, speed, "Units a step, at its fastest.", .min = 0, .max = 1000, .fallback = 40),
    ONE(JumpRules, arrival_distance, "From the middle of the system.", .min = 0, .max = 1e6,
        .fallback = 1400),
    ONE(JumpRules, self_min_distance,
        "From this far out, a jump to the same system brings the ship back.", .min = 0, .max = 1e9,
        .fallback = 3200),
};
static const Record jump_record = RECORD(JumpRules, jump_fields, "the jump");

static const Field ships_fields[] = {
    ONE(ShipDefaults, player_type, "The ship of a pilot who starts in space with no `start.ship`.",
        .refers = NAME_SHIP_TYPE),
};
static const Record ships_record = RECORD(ShipDefaults, ships_fields, "the ship defaults");

static const char *const trigger_names[] = {"ship_purchase", "new_game", NULL};

static void finish_story(Reader *reader, const Json *json, void *record) {
    (void)json;
    Story *story = record;
    dialogue_ids_for_lines(reader, story->epilogue.items, story->epilogue.count);
}

#define ZOOM(member, name, doc, usual)                                                             \
    ONE(Story, member, doc, .key = (name), .min = 0.05, .max = 100, .fallback = (usual))

static const Field story_fields[] = {
    IGNORED("id", "The folder's name is the id."),
    ONE(Story, name, "Default: the folder's name.", .words = WORDS_NAME),
    ONE(Story, description, "Shown in the story picker.", .words = WORDS_PROSE),
    ONE(Story, difficulty, "Shown in the story picker.", .parse = parse_label, .form = "text",
        .words = WORDS_NAME),
    ONE(Story, version, "Shown in the story picker.", .parse = parse_label, .form = "text"),
    ONE(Story, author, "Shown in the story picker.", .parse = parse_label, .form = "text",
        .forgiving = true),
    PNG_FIELD(Story, cover, "Shown in the story picker, cropped to 2 by 1."),
    ONE(Story, extends,
        "Makes this an [add-on](addons.md), which lies over the story with that id."),
    MANY(Story, modules, "Folders to merge in."),
    ONE(Story, language, "The [language](translating.md) that it is written in, as a code.",
        .parse = parse_language, .form = "text", .fallback_text = ENGLISH, .forgiving = true),
    MANY(Story, fonts, "Files with [letters](translating.md#fonts) that the game's own fonts lack.",
         .parse = parse_font, .form = "path of a font", .or_one = true, .most = 8,
         .forgiving = true),
    ONE(Story, starting_system,
        "A file's name in `systems/`. Default: `default`, or the only one."),
    ONE(Story, start, "How a new game begins.", .record = &start_record),
    ONE(Story, intro, "Shown before it does.", .record = &intro_record),
    MANY(Story, epilogue,
         "Paragraphs that follow those of every ending. One with gates is shown only if they hold.",
         .record = &paragraph_record),
    ONE(Story, starting_mission, "The first mission.", .refers = NAME_MISSION),
    ONE(Story, starting_mission_trigger, "When it starts: once the pilot has a ship, or at once.",
        .choices = trigger_names),
    ONE(Story, loan, "The terms of `take_loan`.", .record = &loan_record),
    ONE(Story, upkeep, "Fuel, repairs and tows. What the pilot cannot pay goes on account.",
        .record = &upkeep_record),
    ONE(Story, law, "With it, even as `{}`, [crime has a price](combat.md#crime).",
        .record = &law_record),
    ONE(Story, exploration,
        "Whether the map shows only what the pilot has [seen or been told of](exploring.md)."),
    ONE(Story, pay_ship_cost,
        "The cost of the ship that jobs' and incidents' sums are written for. They grow with the "
        "square root of a dearer one's, but for bounties.",
        .min = 0, .max = CREDITS_LIMIT),
    ONE(Story, confirm_launch,
        "A line shown before each launch, which must then be confirmed. For a story where days are "
        "dear.",
        .words = WORDS_PROSE),
    ONE(Story, soundtrack, "OGG or WAV files in place of the game's sounds.", .key = "sounds",
        .record = &sounds_record),
    ONE(Story, soundtrack, "The same for its music, which loops.", .key = "music",
        .record = &music_record),
    MANY(Story, acts, "In order.", .record = &act_record),
    ONE(Story, jump, "How jumps go.", .record = &jump_record),
    ONE(Story, walking_speed, "Units a step.", .min = 0.1, .max = 50, .fallback = 2),
    ONE(Story, brake_slow_threshold, "The speed for `braked_below_threshold`.", .min = 0, .max = 30,
        .fallback = 0.3),
    ZOOM(space_zoom.usual, "camera_zoom", "In flight. See [zoom](stories.md#zoom).", 1),
    ZOOM(space_zoom.min, "camera_zoom_min", "In flight.", 0.35),
    ZOOM(space_zoom.max, "camera_zoom_max", "In flight.", 2),
    ZOOM(interior_zoom.usual, "interior_camera_zoom", "On foot. See [zoom](stories.md#zoom).", 1),
    ZOOM(interior_zoom.min, "interior_camera_zoom_min", "On foot.", 0.5),
    ZOOM(interior_zoom.max, "interior_camera_zoom_max", "On foot.", 2),
    ONE(Story, default_outfit, "A graphic whose colour the pilot wears.", .refers = NAME_GRAPHIC),
    ONE(Story, ships, "Defaults for ships.", .record = &ships_record),
};
const Record story_record = RECORD(Story, story_fields, "story.json",
                                   .is_art_key = art_keys_by_word, .finish = finish_story);

static const Field module_fields[] = {
    ONE(Story, name, "For the author."),
    ONE(Story, description, "For the author."),
    IGNORED("id", "The folder's name is the id."),
    IGNORED("version", "For the author."),
    MANY(Story, modules, "Other modules that it needs."),
};
const Record module_record = RECORD(Story, module_fields, "module.json");

#define CATALOGUE(noun, member, file, entry)                                                       \
    { noun, MAP(Story, member, "", .key = (file), .record = &(entry)) }

const Catalogue catalogues[NAME_KIND_COUNT] = {
    [NAME_SYSTEM] = CATALOGUE("system", systems, "systems/ID.json", system_record),
    [NAME_MISSION] = CATALOGUE("mission", missions, "missions.json", mission_record),
    [NAME_DISPATCH] = CATALOGUE("dispatch", dispatches, "dispatches.json", dispatch_record),
    [NAME_ENDING] = CATALOGUE("ending", endings, "endings.json", ending_record),
    [NAME_FACTION] = CATALOGUE("faction", factions, "factions.json", faction_record),
    [NAME_PILOT] = CATALOGUE("pilot", pilots, "pilots.json", pilot_record),
    [NAME_SHIP_TYPE] = CATALOGUE("ship type", ship_types, "ship_types.json", ship_type_record),
    [NAME_OUTFIT] = CATALOGUE("outfit", outfits, "ship_outfits.json", outfit_record),
    [NAME_COMMODITY] = CATALOGUE("commodity", commodities, "commodities.json", good_record),
    [NAME_ITEM] = CATALOGUE("item", items, "items.json", good_record),
    [NAME_ENCOUNTER] = CATALOGUE("event", encounters, "events.json", encounter_record),
    [NAME_SCENE] = CATALOGUE("scene", scenes, "scenes.json", scene_record),
    [NAME_PASSENGER] = CATALOGUE("passenger", passengers, "passengers.json", passenger_record),
    [NAME_MARKET] = CATALOGUE("market", market_types, "markets.json", market_type_record),
    [NAME_NEWS] = {"news",
                   MAP(Story, news, "", .key = "news.json", .record = &news_record, .most = 500)},
    [NAME_JOB] = CATALOGUE("job", jobs, "jobs.json", job_template_record),
    [NAME_INCIDENT] = CATALOGUE("incident", incidents, "incidents.json", incident_record),
    [NAME_DISCOVERY] = CATALOGUE("discovery", discoveries, "discoveries.json", discovery_record),
    [NAME_VENTURE] = CATALOGUE("venture", ventures, "ventures.json", venture_record),
    [NAME_CAPTAIN] = CATALOGUE("captain", captains, "captains.json", captain_record),
    [NAME_PERSON] = CATALOGUE("person", people, "people.json", cast_record),
    [NAME_ROOM_KIND] = CATALOGUE("room kind", room_kinds, "room_kinds.json", room_kind_record),
    [NAME_CULTURE] = CATALOGUE("culture", cultures, "cultures.json", culture_record),
    [NAME_BUILDING_TYPE] =
        CATALOGUE("building type", building_types, "building_types.json", building_type_record),
    [NAME_ASTEROID_TYPE] =
        CATALOGUE("asteroid type", asteroid_types, "asteroid_types.json", graphic_record),
    [NAME_GRAPHIC] = CATALOGUE("graphic", graphics, "graphics.json", graphic_record),
};

const Ware *story_ware(const Story *story, NameKind kind, const char *id) {
    const void *entry = index_find(&story->names[kind], id);
    if (!entry) return NULL;
    if (kind == NAME_SHIP_TYPE) return &((const ShipType *)entry)->ware;
    return kind == NAME_OUTFIT ? &((const Outfit *)entry)->ware : &((const Good *)entry)->ware;
}

const char *story_ware_name(const Story *story, NameKind kind, const char *id) {
    const Ware *ware = story_ware(story, kind, id);
    return ware ? ware->name : id;
}

bool locale_includes(const Locale *area, const Locale *place) {
    if (area->is_whole_site) return area->site == place->site;
    return area->interior == place->interior &&
           (!area->room || text_equal(area->room, place->room));
}
