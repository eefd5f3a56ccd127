#include "world/words/notices.h"

#include <inttypes.h>

#include "base/language.h"
#include "world/words/jobs.h"
#include "world/words/refusals.h"

static void add_charge(Arena *arena, Texts *charges, const char *pattern, Credits amount) {
    if (amount) *LIST_PUSH(arena, *charges) = FILL(arena, pattern, {"amount", .number = amount});
}

static const char *bill_text(Arena *arena, const PortBill *bill) {
    Texts charges = {0};
    add_charge(arena, &charges, TR("Old bills {amount} cr"), bill->arrears);
    add_charge(arena, &charges, TR("Loan {amount} cr"), bill->instalments);
    add_charge(arena, &charges, TR("Fuel {amount} cr"), bill->fuel);
    add_charge(arena, &charges, TR("Repairs {amount} cr"), bill->repairs);
    add_charge(arena, &charges, TR("Ammunition {amount} cr"), bill->ammunition);
    add_charge(arena, &charges, TR("Berth {amount} cr, for being back so soon"), bill->berth);
    return FILL(arena, bill->is_on_account ? TR("On account: {charges}") : TR("Paid: {charges}"),
                {"charges", text_join(arena, charges, " · ")});
}

static const char *salvage_text(Arena *arena, const Story *story, const Salvaged *salvage) {
    Texts things = {0};
    EACH (const Tally, lot, salvage->cargo)
        *LIST_PUSH(arena, things) = FILL(arena, TR("{count} {name}"),
                                         {"count", text_format(arena, "%" PRId64, lot->amount)},
                                         {"name", story_ware_name(story, NAME_COMMODITY, lot->id)});
    add_charge(arena, &things, TR("{amount} cr"), salvage->credits);
    EACH (const Text, item, salvage->items)
        *LIST_PUSH(arena, things) = story_ware_name(story, NAME_ITEM, *item);
    return FILL(arena, TR("Salvaged {things}"), {"things", language_list(arena, things, NULL)});
}

// NULL for a notice that takes more than a name and an amount.
static const char *pattern_of(NoticeKind kind) {
    switch (kind) {
    case NOTICE_REFUSED:
    case NOTICE_JOB_PAID:
    case NOTICE_PORT_BILL:
    case NOTICE_SALVAGED: break;
    case NOTICE_MISSION_DONE: return TR("Mission complete: {name}");
    case NOTICE_MISSION_ABANDONED: return TR("Mission abandoned: {name}");
    case NOTICE_MISSION_FAILED: return TR("Mission failed: {name}");
    case NOTICE_NOW_HOSTILE: return TR("{name}: now hostile");
    case NOTICE_NO_LONGER_HOSTILE: return TR("{name}: no longer hostile");
    case NOTICE_BOUNTY_PAID: return TR("Bounty: +{amount} cr");
    case NOTICE_SURVIVOR_PAID: return TR("{name} is safe: +{amount} cr");
    case NOTICE_ESCORT_LEFT: return TR("{name} could not be paid, and has left");
    case NOTICE_ESCORT_TOOK_CARGO:
        return TR("{name} could not be paid, and has left with some of your cargo");
    case NOTICE_CARGO_LEFT_BEHIND: return TR("No room in the hold: {amount} {name} left behind");
    case NOTICE_COURSE_SET: return TR("Course set: the autopilot takes over when you launch");
    case NOTICE_FUEL_RUNS_OUT: return TR("The fuel will run out at {name}");
    case NOTICE_FUEL_STOP: return TR("Stopping at {name} for fuel");
    case NOTICE_REFUELLED: return TR("Refuelled. Launch, and the autopilot carries on");
    case NOTICE_OFF_TO_SURVEY: return TR("Making for {name}, to survey it");
    case NOTICE_SURVEYING: return TR("Surveying {name}: stay close");
    case NOTICE_TUG_PASSED: return TR("A passing tug gets you going again");
    case NOTICE_TOWED: return TR("A tug tows you to {name}");
    case NOTICE_ESCORTS_GATHER: return TR("Escorts: forming up");
    case NOTICE_ESCORTS_ATTACK: return TR("Escorts: attacking your target");
    case NOTICE_ESCORTS_HOLD: return TR("Escorts: holding here");
    case NOTICE_QUARRY_HERE: return TR("{name} is in the system");
    case NOTICE_RAIDER_WAITING: return TR("{name} is lying in wait");
    case NOTICE_TIME_IS_UP: return TR("Time is up: {name} attacks");
    case NOTICE_HUNTED: return TR("{name} is being hunted");
    case NOTICE_RUNNING: return TR("{name} is running. Hail, and demand a surrender");
    case NOTICE_CRIPPLED: return TR("{name} is crippled");
    case NOTICE_DESTROYED: return TR("{name} has been destroyed");
    case NOTICE_THANKED: return TR("{name} thanks you");
    case NOTICE_SCAN_PASSED: return TR("{name}: nothing to declare");
    case NOTICE_PRIZE_TAKEN: return TR("The {name} joins your fleet");
    case NOTICE_PATCHED_UP: return TR("{name} is under way again");
    case NOTICE_TRAP: return TR("It was a trap");
    case NOTICE_NOBODY_ABOARD: return TR("Nobody else is aboard");
    case NOTICE_NOTHING_TO_SALVAGE: return TR("{name}: nothing worth taking");
    case NOTICE_SKIMMED: return TR("Skimmed one jump's fuel");
    case NOTICE_LOST_YOU: return TR("They have lost you");
    case NOTICE_ROBBED: return TR("They strip your hold, and leave you the ship");
    case NOTICE_RACE_LOST: return TR("{name} docked first");
    case NOTICE_REWARD: return TR("{name}: +{amount} cr");
    case NOTICE_SEEN_RUNNING: return TR("{name}: they open fire");
    case NOTICE_LOST_NERVE: return TR("{name} has had enough");
    case NOTICE_HELP_COMES: return TR("{name} sends help");
    case NOTICE_TROPHY: return TR("Won: {name}. Any outfitter can install it");
    case NOTICE_FOUND: return TR("In the logbook: {name}");
    case NOTICE_CAPTAIN_ROBBED: return TR("{name} was robbed, and it cost you {amount} cr");
    case NOTICE_STORMED: return TR("{name} is yours to search");
    case NOTICE_REPELLED: return TR("The crew of {name} throw you off, and get under way");
    case NOTICE_SEARCH_PASSED: return TR("Customs at {name} search the ship, and find nothing");
    case NOTICE_INSTALMENT_SOON: return TR("{name}: {amount} cr falls due in three days");
    case NOTICE_SALVAGE_LEFT: return TR("No room in the hold for the rest");
    }
    return NULL;
}

const char *notice_text(Arena *arena, const World *world, const Notice *notice) {
    const NoticeKind kind = notice->kind;
    if (kind == NOTICE_REFUSED) return refusal_text(arena, notice->refusal);
    if (kind == NOTICE_PORT_BILL) return bill_text(arena, &notice->bill);
    if (kind == NOTICE_SALVAGED) return salvage_text(arena, world->story, &notice->salvage);
    if (kind == NOTICE_JOB_PAID)
        return FILL(arena, TR("{job}: +{amount} cr"),
                    {"job", job_title(arena, world, &notice->job)},
                    {"amount", .number = notice->job.pay});
    return FILL(arena, pattern_of(kind), {"name", language_name(arena, text_or(notice->name, ""))},
                {"amount", .number = notice->amount});
}

bool notice_has_title(const Notice *notice) {
    const NoticeKind kind = notice->kind;
    return kind == NOTICE_MISSION_DONE || kind == NOTICE_MISSION_ABANDONED ||
           kind == NOTICE_MISSION_FAILED || kind == NOTICE_JOB_PAID;
}
