// Who is met in space: factions and pilots.
#pragma once

#include "story/ship_plan.h"

typedef struct {
    const char *id, *name, *home_system;
    Color color;
    int starting_standing;
    Tallies relations;
    Texts bans;     // commodities
    ShipPlans help; // that come to a friend's aid
} Faction;

// How a pilot who has seen the trader leaves a port.
typedef enum { DEPARTURE_ANY, DEPARTURE_DIRECT, DEPARTURE_TOUR } ShoreRoute;

typedef struct {
    const char *id, *name, *role, *faction, *personality, *escort_flag;
    Routine routine;
    ShoreRoute departure;
    Look look;
    Greeting greeting, port_greeting;
    Dialogue dialogue, port_dialogue;
    bool stock_replies, has_greeting;
    Remark one_way_hail;
    ShipPlan ship; // that `hire_escort` hires; it has no type when they are not for hire
    Credits wage;
    Where escort_flag_at;
    Where where;
} NpcPilot;

extern const Record faction_record, pilot_record;

// The faction may be NULL.
bool faction_bans(const Faction *faction, const char *commodity);
// 1 for friends, -1 for enemies, or 0. Either may say so, and either may be NULL.
int factions_relation(const Faction *a, const Faction *b);
