#include "world/refusal.h"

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
    case REFUSAL_LOAN_LIMIT: return "You cannot take another loan";
    case REFUSAL_NOT_STOCKED: return "Not sold here";
    case REFUSAL_NOT_WANTED: return "Nobody here will pay for it";
    case REFUSAL_NO_SHOP: return "There is no shop here";
    case REFUSAL_WRONG_SLOT: return text_format(arena, "It fits only %s slots", name);
    case REFUSAL_EMPTY_SLOT: return "That slot is empty";
    case REFUSAL_NO_TARGET: return "Nothing is targeted";
    case REFUSAL_NO_SHIP_TARGET: return "Target a ship to hail it";
    case REFUSAL_NOBODY_NEAR: return "Nobody is near enough to talk to";
    case REFUSAL_NO_EXIT_NEAR: return "There is no way out here";
    case REFUSAL_NO_WAY: return "There is no way to get there";
    case REFUSAL_TOO_FAR: return text_format(arena, "Too far from %s", name);
    case REFUSAL_TOO_FAST: return "Too fast: slow to under 0.4";
    case REFUSAL_NOWHERE_TO_LAND: return "There is nowhere to land";
    case REFUSAL_DOCKED: return "Launch before you jump";
    case REFUSAL_NO_DESTINATION: return "Choose a system on the star map";
    case REFUSAL_ALREADY_HERE: return "You are already here";
    case REFUSAL_LOCKED: return text_format(arena, "%s is locked: its beacon is dark", name);
    case REFUSAL_NO_LANE: return text_format(arena, "No lane leads to %s from here", name);
    }
    return NULL;
}
