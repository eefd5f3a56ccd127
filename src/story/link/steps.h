// The last part of loading: what can be checked or filled in only once every file is read.
#pragma once

#include "story/link.h"

// `unreadable` marks each kind of name whose file was broken. References to those go unchecked,
// since one mistake should make one error.
void link_story(Reader *reader, Story *story, const Json *manifest, const bool *unreadable);

// Before there are `names`: makes a passenger of each of the cast who is named as one.
void link_cast_passengers(Reader *reader, Story *story);

// Its steps. Each needs the story's `names`.
void link_systems(Reader *reader, Story *story);
void link_cast(Reader *reader, Story *story);
void link_standing_room(Reader *reader, const Story *story, Interior *interior);
// The last for a site, since it makes copies.
void link_looks(Arena *arena, Site *site);
void link_plans(Reader *reader, Story *story);
void link_markets(Reader *reader, Story *story);
void link_discoveries(Reader *reader, Story *story);
void link_ventures(Reader *reader, const Story *story);
void link_start(Reader *reader, Story *story, const Json *manifest);

void link_person(Story *story, Person *person);
// Reports a name that the story does not declare.
void link_name(Reader *reader, const Story *story, Reference reference);

// Of two with one name, the first is the one who speaks.
void link_add_to_cast(Story *story, CastMember member);
// Each reports an address that names no market, or nothing that it deals in.
const Marketplace *link_marketplace(Reader *reader, const Story *story, Link key);
void link_stall(Reader *reader, const Story *story, Link address);
// Reports each of a plan's outfits that its type has no slot for.
void link_slots(Reader *reader, const Story *story, const ShipPlan *plan);
