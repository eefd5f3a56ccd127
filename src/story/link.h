// The last part of loading: what can be checked or filled in only once every file is read.
#pragma once

#include "data/reader.h"
#include "story/library.h"
#include "story/story.h"

// `unreadable` marks each kind of name whose file was broken. References to those go unchecked,
// since one mistake should make one error.
void link_story(Reader *reader, Story *story, const Json *manifest, const bool *unreadable);

void link_plans(Reader *reader, Story *story);
void link_markets(Reader *reader, Story *story);
// Each reports an address that names no market, or nothing that it deals in.
const Marketplace *link_marketplace(Reader *reader, const Story *story, Link key);
void link_stall(Reader *reader, const Story *story, Link address);
// Reports each of the reader's references that the story does not declare. `unreadable` may be
// NULL.
void link_references(Reader *reader, const Story *story, const bool *unreadable);
// False, with an error, when some part of the address does not exist.
bool link_address(Reader *reader, const Story *story, Address address);
// Reports each of a plan's outfits that its type has no slot for.
void link_slots(Reader *reader, const Story *story, const ShipPlan *plan);
