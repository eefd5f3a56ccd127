// A story is all that an author wrote. It owns its memory, and is fixed once loaded.
// Things refer to each other by id; every such id in a loaded story names something.
#pragma once

#include "base/index.h"
#include "story/discovery.h"
#include "story/economy.h"
#include "story/encounter.h"
#include "story/incident.h"
#include "story/job_template.h"
#include "story/pilots.h"
#include "story/plotlines.h"
#include "story/room_kind.h"
#include "story/scene.h"
#include "story/system.h"
#include "story/venture.h"
#include "story/wares.h"

typedef enum { START_STATION, START_MOON, START_SPACE } StartLocation;
typedef enum { TRIGGER_SHIP_PURCHASE, TRIGGER_NEW_GAME } MissionTrigger;

typedef struct {
    const char *id;
    bool set;
    Where where;
} StartFlag;

typedef struct {
    StartLocation location;
    const char *interior, *ship;
    Credits credits;
    Texts fitted, outfits;
    Tallies items, reputation;
    LIST(StartFlag) flags;
} Start;

typedef struct {
    const char *title;
    Texts body;
    Where where; // nowhere when the story has no intro
} Intro;

typedef struct {
    const char *lender;
    Credits amount;
    int max_active;
    double interest; // a day
    Credits limit;
    Credits instalment; // the least; 0 when the pilot repays as they please
    int instalment_days;
} LoanOffer;

// How hard crime is made.
typedef struct {
    double inspections, prize_share, loot_price;
    Where where; // nowhere when the story has none
} Law;

// What keeping a ship going costs. A price of 0 means that the story does without that cost.
typedef struct {
    Credits fuel_price, repair_price, tow_price, berth_price;
} Upkeep;

typedef struct {
    const char *id, *name;
    Link advance_flag;
} Act;

typedef struct {
    int travel_frames;
    double speed, arrival_distance, self_min_distance;
} JumpRules;

typedef struct {
    double usual, min, max;
} ZoomRange;

typedef struct {
    const char *player_type;
} ShipDefaults;

typedef enum {
    GRAPHICS_SHIPS,
    GRAPHICS_STATIONS,
    GRAPHICS_MOONS,
    GRAPHICS_CLOTHES,
    GRAPHIC_SECTION_COUNT
} GraphicSection;

// An address that may go down to a room.
typedef struct {
    const Site *site;
    const Interior *interior; // the dock, if the address names only the site
    const char *room;         // its id, or NULL
    bool is_whole_site;
} Locale;

// Whether someone who is put at `place` is within `area`.
bool locale_includes(const Locale *area, const Locale *place);

typedef struct {
    const char *id, *name;
    const char *folder;      // NULL for one that is turned on, and is missing
    const char *last_folder; // where it last was, if its id would not find it; or NULL
} AddOn;

typedef LIST(AddOn) AddOns; // weakest first

typedef struct {
    Arena arena;
    const char *id, *folder;
    AddOns addons;
    const char *library_modules; // `modules/` beside the `stories/` that it is in, or NULL
    struct StorySource *source;  // NULL unless it was asked to be kept
    const char *name, *description, *difficulty, *version, *author, *cover, *extends,
        *default_outfit;
    Texts modules;
    const char *language; // that it is written in
    Texts fonts;          // paths
    Texts folders;        // of its add-ons, itself and its modules, the strongest first
    Passages passages;
    const char *starting_system, *starting_mission;
    MissionTrigger starting_mission_trigger;
    Start start;
    Address start_at; // `start`, resolved
    Intro intro;
    const char *confirm_launch;
    Soundtrack soundtrack;
    LIST(Line) epilogue; // follows every ending's own
    LoanOffer loan;
    Upkeep upkeep;
    Law law;
    bool exploration;      // the map starts blank
    Credits pay_ship_cost; // that pay is written for; 0 when it does not grow
    LIST(Act) acts;
    JumpRules jump;
    double walking_speed, brake_slow_threshold;
    ZoomRange space_zoom, interior_zoom;
    ShipDefaults ships;

    LIST(System) systems;
    LIST(Mission) missions;
    LIST(Dispatch) dispatches;
    LIST(Ending) endings;
    LIST(Faction) factions;
    LIST(NpcPilot) pilots;
    LIST(ShipType) ship_types;
    LIST(Outfit) outfits;
    LIST(Good) commodities, items;
    LIST(Encounter) encounters;
    LIST(Scene) scenes;
    LIST(Passenger) passengers;
    LIST(MarketType) market_types;
    LIST(News) news;
    LIST(JobTemplate) jobs;
    LIST(Incident) incidents;
    LIST(Discovery) discoveries;
    LIST(Venture) ventures;
    LIST(Captain) captains;
    LIST(Person) people; // the cast
    LIST(Culture) cultures;
    LIST(RoomKind) room_kinds;
    LIST(BuildingType) building_types;
    LIST(Graphic) asteroid_types, graphics;

    Index names[NAME_KIND_COUNT];
    Index graphic_sections[GRAPHIC_SECTION_COUNT];
    Index depart_flags;
    Index cast;   // by name
    Index places; // each Locale that one of the cast is put in or tested for, by its address
    LIST(Address) destinations; // that the pilot can be moved to
    LIST(Marketplace) marketplaces;
    Index marketplace_keys;
    Index plans;                      // every ShipPlan, by its key
    LIST(const ShipPlan *) followers; // the residents whose pilots have an escort flag
    LIST(const ShipPlan *) hunters;
    NpcPilot unnamed_pilot; // answers for a ship that has none
    bool has_lanes;
} Story;

// Where one kind of thing is declared.
typedef struct {
    const char *noun;
    Field field; // of Story; its key is the file's name
} Catalogue;

extern const Record story_record, module_record;
extern const Catalogue catalogues[NAME_KIND_COUNT];

void story_free(Story *story);

// Each gives NULL for an id that the story does not know.
#define STORY_LOOKUP(Type, name, kind)                                                             \
    static inline const Type *story_##name(const Story *story, const char *id) {                   \
        return index_find(&story->names[kind], id);                                                \
    }
STORY_LOOKUP(System, system, NAME_SYSTEM)
STORY_LOOKUP(Mission, mission, NAME_MISSION)
STORY_LOOKUP(Ending, ending, NAME_ENDING)
STORY_LOOKUP(Faction, faction, NAME_FACTION)
STORY_LOOKUP(NpcPilot, pilot, NAME_PILOT)
STORY_LOOKUP(ShipType, ship_type, NAME_SHIP_TYPE)
STORY_LOOKUP(Outfit, outfit, NAME_OUTFIT)
STORY_LOOKUP(Encounter, encounter, NAME_ENCOUNTER)
STORY_LOOKUP(Good, commodity, NAME_COMMODITY)
STORY_LOOKUP(Dispatch, dispatch, NAME_DISPATCH)
STORY_LOOKUP(Scene, scene, NAME_SCENE)
STORY_LOOKUP(Passenger, passenger, NAME_PASSENGER)
STORY_LOOKUP(MarketType, market_type, NAME_MARKET)
STORY_LOOKUP(News, news, NAME_NEWS)
STORY_LOOKUP(JobTemplate, job, NAME_JOB)
STORY_LOOKUP(Incident, incident, NAME_INCIDENT)
STORY_LOOKUP(Discovery, discovery, NAME_DISCOVERY)
STORY_LOOKUP(Venture, venture, NAME_VENTURE)
STORY_LOOKUP(Captain, captain, NAME_CAPTAIN)
STORY_LOOKUP(Person, person, NAME_PERSON)
STORY_LOOKUP(RoomKind, room_kind, NAME_ROOM_KIND)
STORY_LOOKUP(Graphic, asteroid_type, NAME_ASTEROID_TYPE)
STORY_LOOKUP(Culture, culture, NAME_CULTURE)
STORY_LOOKUP(BuildingType, building_type, NAME_BUILDING_TYPE)
STORY_LOOKUP(Graphic, graphic, NAME_GRAPHIC)

// A ship type, outfit, commodity or item.
const Ware *story_ware(const Story *story, NameKind kind, const char *id);
// Its name, or its id when the story no longer has it.
const char *story_ware_name(const Story *story, NameKind kind, const char *id);
