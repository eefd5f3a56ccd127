#include "world/space/customs.h"

#include "world/space/sides.h"
#include "world/state/cover.h"
#include "world/state/flags.h"
#include "world/state/inbox.h"
#include "world/state/notoriety.h"
#include "world/state/standing.h"
#include "world/state/vessels.h"

static const double FINE_SHARE = 0.3, BRIBE_SHARE = 0.45; // of the goods' base price
enum { LEAST_PRICE = 50, FINE_STANDING = -3, RUN_STANDING = -10, BRIBES_FROM = -15 };

// It gives the pilot time to answer first.
static bool is_picket(const World *world, const Vessel *vessel) {
    return vessel_is(vessel, PLAN_INCIDENT) && vessel->mood != MOOD_TRUCE &&
           world->incident.stage != INCIDENT_ASKING &&
           story_incident(world->story, vessel->plan->owner)->cause == CAUSE_CUSTOMS;
}

bool customs_would_scan(const World *world, const Vessel *vessel) {
    return vessel->faction && vessel->faction->bans.count &&
           (vessel->plan->routine == ROUTINE_ORBIT || is_picket(world, vessel)) &&
           vessel->present && !vessel->crippled && !vessel->hostile && !vessel->ours &&
           !vessel->foe && !texts_has(world->customs.cleared_by, vessel->faction->id);
}

Lots customs_exposed(Arena *arena, const World *world, const Faction *faction) {
    int64_t hidden = convoy_hidden_hold(world->story, &world->holdings);
    if (inspection_is_thorough(world, faction)) hidden /= 2;
    Lots exposed = {0};
    const Lots cargo = convoy_cargo(arena, &world->holdings);
    EACH (Lot, lot, cargo) {
        if (!faction_bans(faction, lot->id)) continue;
        hidden -= lot_split(lot, hidden).count;
        lots_add(arena, &exposed, *lot);
    }
    return exposed;
}

static Vessel *scanner_of(const World *world) {
    Vessel *scanner = vessel_in_space(world, world->customs.scanner);
    return scanner && scanner->faction ? scanner : NULL;
}

static Credits price_of(const World *world, Lots exposed, double share) {
    return llround(
        clamp((double)lots_worth(world->story, exposed) * share, LEAST_PRICE, CREDITS_LIMIT));
}

Credits customs_price(const World *world, Plea plea) {
    if (plea == PLEA_RUN) return 0;
    Arena scratch = {0};
    const Credits price =
        price_of(world, customs_exposed(&scratch, world, scanner_of(world)->faction),
                 plea == PLEA_BRIBE ? BRIBE_SHARE : FINE_SHARE);
    arena_free(&scratch);
    return price;
}

static void seize(World *world, const Faction *faction, Lots exposed) {
    ledger_bill(ledger_of(world), price_of(world, exposed, FINE_SHARE));
    EACH (const Lot, lot, exposed) ledger_unload(ledger_of(world), lot->id, lot->count);
    standing_set(world, faction->id, standing_with(world, faction->id) + FINE_STANDING);
}

// A pilot who has paid off a patrol here is waved through.
void customs_on_docking(World *world, const Site *site) {
    const Faction *faction = story_faction(world->story, site->faction);
    const double chance = inspection_chance(world, faction);
    bool carries = false;
    for (int i = 0; chance > 0 && i < faction->bans.count; i++)
        carries |= convoy_lot(&world->holdings, faction->bans.items[i]).count > 0;
    if (!carries || texts_has(world->customs.cleared_by, faction->id) ||
        random_between(&world->random, 0, 1) >= chance)
        return;
    Arena scratch = {0};
    const Lots exposed = customs_exposed(&scratch, world, faction);
    game_flag_set(world, exposed.count ? FLAG_CAUGHT_SMUGGLING : FLAG_PASSED_SCAN);
    if (exposed.count) {
        inbox_interrupt(world, (Message){MESSAGE_SEIZED, faction->id,
                                         .toll = price_of(world, exposed, FINE_SHARE)});
        seize(world, faction, exposed);
    } else {
        world_notify(world, (Notice){NOTICE_SEARCH_PASSED, site->body.name});
    }
    arena_free(&scratch);
}

static bool reaches(const World *world, const Vessel *vessel) {
    return customs_would_scan(world, vessel) &&
           !vessel_is_hidden_from(world, own_vessel(world), vessel) &&
           vec_distance(vessel->motion.at, own_vessel(world)->motion.at) < SCAN_REACH;
}

static void conclude(World *world, const Vessel *scanner) {
    Arena scratch = {0};
    Customs *customs = &world->customs;
    customs->caught = customs_exposed(&scratch, world, scanner->faction).count > 0;
    arena_free(&scratch);
    texts_add(&world->arena, &customs->cleared_by, scanner->faction->id);
    game_flag_set(world, customs->caught ? FLAG_CAUGHT_SMUGGLING : FLAG_PASSED_SCAN);
    if (customs->caught) return;
    world_notify(world, (Notice){NOTICE_SCAN_PASSED, scanner->name});
    customs->scanner = customs->steps = 0;
}

void customs_scan_now(World *world, const Vessel *scanner) {
    if (!scanner->faction) return;
    world->customs.scanner = scanner->serial;
    conclude(world, scanner);
}

void customs_step(World *world) {
    Customs *customs = &world->customs;
    const Vessel *scanner = scanner_of(world);
    const bool is_flying = world_situation(world) == SITUATION_FLYING;
    if (scanner && is_flying && reaches(world, scanner)) {
        if (++customs->steps >= SCAN_STEPS) conclude(world, scanner);
        return;
    }
    customs->scanner = customs->steps = 0;
    EACH (const Vessel, vessel, world->flight.vessels)
        if (is_flying && !customs->scanner && reaches(world, vessel))
            customs->scanner = vessel->serial;
}

void customs_bind(World *world) {
    texts_sort(&world->customs.cleared_by);
    world->customs.caught &= scanner_of(world) && !world->interior;
}

Refusal plea_check(const World *world, Command command) {
    if (command.plea >= PLEA_COUNT) return refuse_if(true, REFUSAL_NOT_NOW);
    if (command.plea != PLEA_BRIBE) return ALLOWED;
    if (standing_with(world, scanner_of(world)->faction->id) < BRIBES_FROM)
        return refuse_if(true, REFUSAL_NOTORIOUS);
    const Credits price = customs_price(world, PLEA_BRIBE);
    return price > world->holdings.credits ? (Refusal){REFUSAL_CREDITS, .amount = price} : ALLOWED;
}

void plea_run(World *world, Command command) {
    Arena scratch = {0};
    Vessel *scanner = scanner_of(world);
    const char *faction = scanner->faction->id;
    const Lots exposed = customs_exposed(&scratch, world, scanner->faction);
    if (command.plea == PLEA_SUBMIT) {
        seize(world, scanner->faction, exposed);
    } else if (command.plea == PLEA_RUN) {
        standing_set(world, faction, standing_with(world, faction) + RUN_STANDING);
        sides_set_mood(world, scanner, MOOD_ANGRY);
        texts_remove(&world->customs.cleared_by, faction);
    } else {
        ledger_bill(ledger_of(world), customs_price(world, PLEA_BRIBE));
        game_flag_set(world, FLAG_BRIBED_PATROL);
    }
    world->customs = (Customs){.cleared_by = world->customs.cleared_by};
    arena_free(&scratch);
}
