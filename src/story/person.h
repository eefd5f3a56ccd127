// The people of an interior, and the shops that they keep.
#pragma once

#include "story/dialogue.h"
#include "story/looks.h"

typedef enum {
    SHOP_NONE,
    SHOP_COMMODITIES,
    SHOP_ITEMS,
    SHOP_SHIPS,
    SHOP_OUTFITS,
    SHOP_MISSION_BOARD,
    SHOP_BANK
} ShopType;

typedef struct {
    const char *id;
    Gate gate;
    Where where;
} Stocked;

typedef struct {
    ShopType type;
    const char *name; // never NULL in a real shop
    LIST(Stocked) stock;
    Tallies prices;
    double sell_multiplier;
    bool black_market;
    Texts jobs;
    Where where;
} Shop;

typedef enum { FACING_DOWN, FACING_UP, FACING_LEFT, FACING_RIGHT } Facing;

extern const char *const facing_names[];

typedef enum { SALVAGE_NONE, SALVAGE_CARGO, SALVAGE_VALUABLES } Salvage;

typedef struct {
    double range;
    const char *message;
} Remark;

// Where someone stands when they are put in one room.
typedef struct {
    const char *room; // its id; NULL for any
    Vec2 at;
    bool is_placed, is_home;
} Post;

typedef struct Person Person;
struct Person {
    const char *id, *name, *role, *title, *routine, *outfit, *depart_flag;
    Vec2 at;
    const char *room;
    bool is_placed; // `at` is known
    Facing facing;
    bool wanders;
    Look look;
    BuildingType prop; // when it has art, this is a thing and not a person
    Salvage salvage;
    Gate gate;
    Remark ambient;
    Greeting greeting;
    Dialogue dialogue;
    Shop shop;
    Where where, depart_flag_at;

    // Of one of the cast, in people.json
    Link home; // it has no id when they start nowhere
    int berths;
    Texts addresses; // each PERSON:PLACE that the story names for them
    bool can_follow;
    // Of their copy in each interior that they can come to
    const Person *original;
    LIST(Post) posts; // none where they only ever follow the pilot
    Gate whereabouts; // holds while they are here
};

extern const Record person_record, cast_record;

// What such a shop is called when its author gives it no name.
const char *shop_type_sign(ShopType type);
// The catalogue that a shop's stock comes from.
NameKind shop_stock_kind(ShopType type);
// Whether they are a person with a shop, and not a thing such as a job board.
bool person_keeps_counter(const Person *person);
