#include "world/words/refusals.h"

#include "base/language.h"
#include "story/wares.h"

static const char *pattern_of(Refusal refusal) {
    switch (refusal.kind) {
    case REFUSAL_NONE: break;
    case REFUSAL_NOT_NOW: return TR("Not right now");
    case REFUSAL_CREDITS: return TR("Needs {amount} cr");
    case REFUSAL_TOO_RICH: return TR("Past the limit of 10^15 credits");
    case REFUSAL_TOO_MANY: return TR("You cannot carry any more");
    case REFUSAL_LACKS:
        return refusal.amount > 1 ? TR("Needs {amount} {name}") : TR("You have no {name}");
    case REFUSAL_NO_SHIP: return TR("You have no ship");
    case REFUSAL_NO_SPARE_SHIP: return TR("You have no ship in storage");
    case REFUSAL_NO_SHIP_DOCKED: return TR("You have no ship docked here");
    case REFUSAL_HOLD_FULL: return TR("No room in the hold");
    case REFUSAL_CARGO_STRANDED: return TR("Your cargo would not fit: sell {amount} first");
    case REFUSAL_BERTHS:
        return TR_PLURAL("Needs a free berth", "Needs {amount} free berths", refusal.amount);
    case REFUSAL_PASSENGERS_STRANDED: return TR("Your passengers would have no berths");
    case REFUSAL_CREDIT_LIMIT: return TR("That is past your credit limit");
    case REFUSAL_NO_DEBT: return TR("You do not owe that much");
    case REFUSAL_JOB_LIMIT:
        return TR_PLURAL("You already have {amount} job", "You already have {amount} jobs",
                         refusal.amount);
    case REFUSAL_SAME_JOB: return TR("Finish the one like it first");
    case REFUSAL_UNARMED: return TR("Needs a weapon");
    case REFUSAL_NOTORIOUS: return TR("They know you too well");
    case REFUSAL_SEE_IN_PERSON: return TR("See {name} in person");
    case REFUSAL_MUST_REPLY: return TR("Choose a reply");
    case REFUSAL_NEEDED_HERE: return TR("Your station needs these itself");
    case REFUSAL_SOLD_OUT: return refusal.amount ? TR("Only {amount} left") : TR("Sold out");
    case REFUSAL_BANNED: return TR("Banned by {name}");
    case REFUSAL_NOTHING_TO_UNDO: return TR("There is no trade to undo");
    case REFUSAL_LOAN_LIMIT: return TR("You cannot take another loan");
    case REFUSAL_NOT_STOCKED: return TR("Not sold here");
    case REFUSAL_NOT_WANTED: return TR("Nobody here will pay for it");
    case REFUSAL_NO_SHOP: return TR("There is no shop here");
    case REFUSAL_WRONG_SLOT: return TR("It fits only {name} slots");
    case REFUSAL_EMPTY_SLOT: return TR("That slot is empty");
    case REFUSAL_NO_TARGET: return TR("Nothing is targeted");
    case REFUSAL_NO_SHIP_TARGET: return TR("Target a ship to hail it");
    case REFUSAL_NOBODY_NEAR: return TR("Nobody is near enough to talk to");
    case REFUSAL_NO_EXIT_NEAR: return TR("There is no way out here: stand on a glowing ring");
    case REFUSAL_NO_WAY: return TR("There is no way to get there");
    case REFUSAL_DOOR_LOCKED: return TR("It is locked");
    case REFUSAL_MARKET_SHUT: return TR("The market is closed");
    case REFUSAL_TOO_FAR: return TR("Too far from {name}");
    case REFUSAL_TOO_FAST: return TR("Too fast: slow to under 0.4");
    case REFUSAL_NOWHERE_TO_LAND: return TR("There is nowhere to land");
    case REFUSAL_DOCKED: return TR("Launch before you jump");
    case REFUSAL_NO_DESTINATION: return TR("Choose a system on the star map");
    case REFUSAL_ALREADY_HERE: return TR("You are already here");
    case REFUSAL_LOCKED: return TR("{name} is locked: its beacon is dark");
    case REFUSAL_NO_LANE: return TR("No open lane leads to {name}");
    case REFUSAL_NO_FUEL: return TR("No fuel: dock, or hail a ship for some");
    case REFUSAL_NOT_IN_PORT: return TR("Only in port");
    case REFUSAL_NOT_IN_SPACE: return TR("Only in flight");
    case REFUSAL_ESCORT_LIMIT: return TR("You already have four escorts");
    case REFUSAL_ALREADY_HIRED: return TR("{name} already flies with you");
    case REFUSAL_NOT_YOURS: return TR("It is hired, and not yours");
    case REFUSAL_NO_NAME: return TR("Type a name first");
    case REFUSAL_SHIP_IN_USE: return TR("You are flying it");
    case REFUSAL_LAST_SHIP: return TR("Your last ship can only be traded in");
    case REFUSAL_NO_ESCORTS: return TR("You have no escorts");
    case REFUSAL_NO_QUARRY: return TR("Target the ship that they should attack");
    case REFUSAL_NOTHING_NEAR: return TR("No threat, wreck, cargo or rock is near");
    case REFUSAL_NOTHING_TO_BOARD: return TR("Only a crippled ship can be boarded");
    case REFUSAL_SLOT_TOO_SMALL:
        return refusal.amount == SIZE_LARGE ? TR("It needs a large slot")
                                            : TR("It needs a medium slot");
    case REFUSAL_NO_HEAVY_WEAPON: return TR("No heavy weapon is installed");
    case REFUSAL_NO_AMMO: return TR("Out of ammunition: any port has more");
    case REFUSAL_NO_SYSTEM: return TR("This ship has no active system");
    case REFUSAL_SYSTEM_RECHARGING: return TR("Ready in {amount} s");
    case REFUSAL_NOTHING_TO_TOW: return TR("No foe or cargo is within reach of the line");
    case REFUSAL_DRIVE_RECHARGING: return TR("The jump drive is ready in {amount} s");
    case REFUSAL_JAMMED: return TR("{name} is jamming your drive: get clear, or drive it off");
    case REFUSAL_CREW_RESIST: return TR("Its crew are holding out");
    case REFUSAL_HOLD_EMPTY: return TR("You have no cargo of your own");
    case REFUSAL_NO_FUEL_TO_SPARE: return TR("You have no fuel to spare");
    case REFUSAL_TOO_FAST_TO_BOARD: return TR("Too fast: match its drift to board");
    }
    return NULL;
}

const char *refusal_text(Arena *arena, Refusal refusal) {
    if (!refusal.kind) return NULL;
    const char *name = refusal.kind == REFUSAL_WRONG_SLOT ? language_text(refusal.name)
                                                          : language_name(arena, refusal.name);
    return FILL(arena, pattern_of(refusal), {"name", text_or(name, TR("that"))},
                {"amount", .number = refusal.amount});
}
