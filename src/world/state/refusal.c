#include "world/state/refusal.h"

const char *refusal_text(Arena *arena, Refusal refusal) {
    const char *name = text_or(refusal.name, "that");
    const char *amount = refusal.amount ? text_grouped(arena, refusal.amount) : "0";
    switch (refusal.kind) {
    case REFUSAL_NONE: break;
    case REFUSAL_NOT_NOW: return "Not right now";
    case REFUSAL_CREDITS: return text_format(arena, "Needs %s cr", amount);
    case REFUSAL_TOO_RICH: return "Past the limit of 10^15 credits";
    case REFUSAL_TOO_MANY: return "You cannot carry any more";
    case REFUSAL_LACKS:
        return refusal.amount > 1 ? text_format(arena, "Needs %s %s", amount, name)
                                  : text_format(arena, "You have no %s", name);
    case REFUSAL_NO_SHIP: return "You have no ship";
    case REFUSAL_NO_SHIP_DOCKED: return "You have no ship docked here";
    case REFUSAL_HOLD_FULL: return "No room in the hold";
    case REFUSAL_CARGO_STRANDED:
        return text_format(arena, "Your cargo would not fit: sell %s first", amount);
    case REFUSAL_BERTHS:
        return refusal.amount > 1 ? text_format(arena, "Needs %s free berths", amount)
                                  : "Needs a free berth";
    case REFUSAL_PASSENGERS_STRANDED: return "Your passengers would have no berths";
    case REFUSAL_CREDIT_LIMIT: return "That is past your credit limit";
    case REFUSAL_NO_DEBT: return "You do not owe that much";
    case REFUSAL_JOB_LIMIT: return text_format(arena, "You already have %s jobs", amount);
    case REFUSAL_SAME_JOB: return "Finish the one like it first";
    case REFUSAL_UNARMED: return "Needs a weapon";
    case REFUSAL_NOTORIOUS: return "They know you too well";
    case REFUSAL_SEE_IN_PERSON: return text_format(arena, "See %s in person", name);
    case REFUSAL_MUST_REPLY: return "Choose a reply";
    case REFUSAL_SOLD_OUT:
        return refusal.amount ? text_format(arena, "Only %s left", amount) : "Sold out";
    case REFUSAL_BANNED: return text_format(arena, "Banned by %s", name);
    case REFUSAL_NOTHING_TO_UNDO: return "There is no trade to undo";
    case REFUSAL_LOAN_LIMIT: return "You cannot take another loan";
    case REFUSAL_NOT_STOCKED: return "Not sold here";
    case REFUSAL_NOT_WANTED: return "Nobody here will pay for it";
    case REFUSAL_NO_SHOP: return "There is no shop here";
    case REFUSAL_WRONG_SLOT: return text_format(arena, "It fits only %s slots", name);
    case REFUSAL_EMPTY_SLOT: return "That slot is empty";
    case REFUSAL_NO_TARGET: return "Nothing is targeted";
    case REFUSAL_NO_SHIP_TARGET: return "Target a ship to hail it";
    case REFUSAL_NOBODY_NEAR: return "Nobody is near enough to talk to";
    case REFUSAL_NO_EXIT_NEAR: return "There is no way out here: stand on a glowing ring";
    case REFUSAL_NO_WAY: return "There is no way to get there";
    case REFUSAL_TOO_FAR: return text_format(arena, "Too far from %s", name);
    case REFUSAL_TOO_FAST: return "Too fast: slow to under 0.4";
    case REFUSAL_NOWHERE_TO_LAND: return "There is nowhere to land";
    case REFUSAL_DOCKED: return "Launch before you jump";
    case REFUSAL_NO_DESTINATION: return "Choose a system on the star map";
    case REFUSAL_ALREADY_HERE: return "You are already here";
    case REFUSAL_LOCKED: return text_format(arena, "%s is locked: its beacon is dark", name);
    case REFUSAL_NO_LANE: return text_format(arena, "No open lane leads to %s", name);
    case REFUSAL_NO_FUEL: return "No fuel: dock, or hail a ship for some";
    case REFUSAL_NOT_IN_PORT: return "Only in port";
    case REFUSAL_NOT_IN_SPACE: return "Only in flight";
    case REFUSAL_ESCORT_LIMIT: return "You already have four escorts";
    case REFUSAL_ALREADY_HIRED: return text_format(arena, "%s already flies with you", name);
    case REFUSAL_NOT_YOURS: return "It is hired, and not yours";
    case REFUSAL_NO_NAME: return "Type a name first";
    case REFUSAL_SHIP_IN_USE: return "You are flying it";
    case REFUSAL_LAST_SHIP: return "Your last ship can only be traded in";
    case REFUSAL_NO_ESCORTS: return "You have no escorts";
    case REFUSAL_NO_QUARRY: return "Target the ship that they should attack";
    case REFUSAL_NOTHING_NEAR: return "No threat, wreck, cargo or rock is near";
    case REFUSAL_NOTHING_TO_BOARD: return "Only a crippled ship can be boarded";
    case REFUSAL_TOO_FAST_TO_BOARD: return "Too fast: match its drift to board";
    }
    return NULL;
}
