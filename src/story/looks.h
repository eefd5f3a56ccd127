// What a story says about how things look. All of it is optional: a colour that is not given is
// clear, a choice that is not given is ..._ANY, and the art derives the rest from the thing's id.
#pragma once

#include "story/names.h"

typedef enum {
    SURFACE_ANY,
    SURFACE_ROCK,
    SURFACE_ICE,
    SURFACE_OCEAN,
    SURFACE_DESERT,
    SURFACE_GAS,
    SURFACE_LAVA,
    SURFACE_JUNGLE,
    SURFACE_TOXIC,
    SURFACE_CITY,
} Surface;
typedef enum {
    DESIGN_ANY,
    DESIGN_RING,
    DESIGN_SPINDLE,
    DESIGN_CLUSTER,
    DESIGN_BEACON,
    DESIGN_FOUNDRY,
    DESIGN_ORCHARD,
    DESIGN_SHIPYARD,
    DESIGN_SKIMMER,
    DESIGN_MINE,
    DESIGN_FORTRESS,
    DESIGN_TERMINAL,
    DESIGN_SPIRE,
    DESIGN_DERELICT,
} StationDesign;
typedef enum {
    HULL_ANY,
    HULL_TRIANGLE,
    HULL_DART,
    HULL_SHUTTLE,
    HULL_HAULER,
    HULL_CLAW,
    HULL_CRUISER,
    HULL_TUG,
    HULL_TANKER,
    HULL_LINER,
    HULL_MINER,
    HULL_WEDGE,
    HULL_CRESCENT,
    HULL_NEEDLE,
    HULL_CARRIER,
    HULL_YACHT,
    HULL_SAUCER,
    HULL_JUNK,
    HULL_LANTERN,
    HULL_PUNT,
    HULL_DREDGER,
    HULL_HEARSE,
    HULL_ARK,
    HULL_BARB,
    HULL_KITE,
    HULL_CRUCIBLE,
    HULL_PRISM,
    HULL_PLOUGH,
    HULL_SLED,
    HULL_WHALE,
    HULL_BARGE,
    HULL_GAVEL,
    HULL_SPUR,
} HullShape;

typedef enum {
    ICON_ANY,
    ICON_CRATE,
    ICON_BARREL,
    ICON_GEM,
    ICON_ROCK,
    ICON_VIAL,
    ICON_LEAF,
    ICON_GEAR,
    ICON_CHIP,
    ICON_PAPER,
    ICON_GUN,
    ICON_ENGINE,
    ICON_SHIELD,
    ICON_POD,
    ICON_STAR,
    ICON_BLADE,
    ICON_BEAM,
    ICON_TURRET,
    ICON_MISSILE,
    ICON_SCATTER,
    ICON_PLATE,
    ICON_CELL,
} IconShape;

typedef enum {
    PROP_ANY,
    PROP_COUNTER,
    PROP_BAR,
    PROP_STOOL,
    PROP_TABLE,
    PROP_BENCH,
    PROP_PLANT,
    PROP_CRATES,
    PROP_BARRELS,
    PROP_SHELF,
    PROP_TERMINAL,
    PROP_VAULT,
    PROP_VAT,
    PROP_STALL,
    PROP_LAMP,
    PROP_FOUNTAIN,
    PROP_BUILDING,
    PROP_DOME,
    PROP_TREE,
    PROP_BOULDER,
    PROP_CRYSTAL,
    PROP_MAST,
    PROP_FURNACE,
    PROP_CRUCIBLE,
    PROP_CONVEYOR,
    PROP_PIPES,
    PROP_TANK,
    PROP_GENERATOR,
    PROP_CRANE,
    PROP_HULL,
    PROP_DRILL,
    PROP_CART,
    PROP_ICE,
    PROP_HEAP,
    PROP_WORKBENCH,
    PROP_PLANTER,
    PROP_FRUIT_TREE,
    PROP_HIVE,
    PROP_SHRUB,
    PROP_FUNGUS,
    PROP_BED,
    PROP_BUNK,
    PROP_SCANNER,
    PROP_CRYOPOD,
    PROP_LOCKERS,
    PROP_DESK,
    PROP_CHAIR,
    PROP_SOFA,
    PROP_STOVE,
    PROP_ARCADE,
    PROP_CHALKBOARD,
    PROP_BOOKCASE,
    PROP_LECTERN,
    PROP_PEW,
    PROP_ALTAR,
    PROP_CANDLES,
    PROP_STATUE,
    PROP_BANNER,
    PROP_DAIS,
    PROP_RAILING,
    PROP_TURNSTILE,
    PROP_DEPARTURES,
    PROP_LUGGAGE,
    PROP_CONSOLE,
    PROP_HOLOGRAM,
    PROP_CAGE,
    PROP_TARP,
    PROP_TENT,
    PROP_WRECKAGE,
    PROP_ROVER,
    PROP_GRAVE,
    PROP_SOLAR,
    PROP_CAMPFIRE,
    PROP_SHIP,
    PROP_BARS,
    PROP_PIANO,
    PROP_TELESCOPE,
    PROP_URN,
} PropArt;

typedef enum {
    HAIR_ANY,
    HAIR_BALD,
    HAIR_CROPPED,
    HAIR_SHORT,
    HAIR_BOB,
    HAIR_LONG,
    HAIR_BUN,
    HAIR_CURLS,
    HAIR_CAP
} Hair;
typedef enum { BUILD_ANY, BUILD_SLIGHT, BUILD_AVERAGE, BUILD_BROAD, BUILD_CHILD } Build;
typedef enum { BEARD_NONE, BEARD_STUBBLE, BEARD_MOUSTACHE, BEARD_FULL } Beard;

extern const char *const surface_names[],
    *const design_names[], *const hull_names[], *const icon_names[], *const prop_names[],
                                                                         *const floor_names[];

extern const Alias icon_aliases[], floor_aliases[];

typedef struct {
    IconShape shape;
    Color color;
    const char *sprite;
} Icon;

typedef struct {
    Color skin, hair_color, clothes;
    Hair hair;
    Build build;
    Beard beard;
    const char *portrait, *sprite; // paths of PNG files, or NULL
    const char *seed;              // that what is not given follows from; NULL for the name
} Look;

// Ties the look of someone who has an id to that, so that it outlasts a change of name. The seed is
// the id written as a name, "Ida Marsh" for "ida_marsh", and so is often the same as their own.
void look_follow_id(Arena *arena, Look *look, const char *id);

typedef enum {
    WALLS_ANY,
    WALLS_PANELS,
    WALLS_PIPES,
    WALLS_GIRDERS,
    WALLS_TILES,
    WALLS_TIMBER,
    WALLS_ARCHES,
    WALLS_VINES,
    WALLS_ROCK,
    WALLS_RUINED
} WallStyle;

typedef enum {
    FLOOR_ANY,
    FLOOR_TILES,
    FLOOR_PLATES,
    FLOOR_HEX,
    FLOOR_PAVING,
    FLOOR_PLANKS,
    FLOOR_GRATING,
    FLOOR_CHECKER,
    FLOOR_CARPET,
    FLOOR_MARBLE,
    FLOOR_GROUND, // this and the rest were not laid by anyone
    FLOOR_GRASS,
    FLOOR_ICE,
    FLOOR_SAND
} FloorPattern;

// A record, since a story may write its pattern inside an object.
typedef struct {
    FloorPattern pattern;
} Flooring;

typedef struct {
    const char *id, *name;
    Color metal_color, glass_color, thrust_color, wall_color, floor_color, wall_trim_color;
    WallStyle walls;
    FloorPattern floor;
} Culture;

// Of how it looks. It may be NULL.
uint64_t culture_hash(const Culture *culture);

// The ground that a prop stands on, centred on its position.
typedef struct {
    double width, depth;
} Footprint;

typedef struct {
    const char *id, *name;
    PropArt art;
    const char *design; // a shorthand, folded into `art`
    Color color;
    double height;       // 0: what suits its art
    Footprint footprint; // zero: people walk through it
    Points local_points;
    const char *sprite;
} BuildingType;

// An entry of graphics.json or asteroid_types.json.
typedef struct {
    const char *id, *name;
    Color color;
    double size, landing_distance; // 0 when not given
    Points local_points;
} Graphic;

extern const Record look_record, flooring_record, culture_record, building_type_record,
    graphic_record;
