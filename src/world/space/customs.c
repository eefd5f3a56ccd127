#include "world/space/customs.h"

#include "world/space/sides.h"
#include "world/state/flags.h"
#include "world/state/standing.h"
#include "world/state/vessels.h"

static const double FINE_SHARE = 0.3, BRIBE_SHARE = 0.45; // of the goods' base price
enum { LEAST_PRICE = 50, FINE_STANDING = -3, RUN_STANDING = -10, BRIBES_FROM = -15 };

bool customs_would_scan(const World *world, const Vessel *vessel) {
    return vessel->faction && vessel->faction->bans.count &&
           vessel->plan->routine == ROUTINE_ORBIT && vessel->present && !vessel->crippled &&
           !vessel->hostile && !vessel->ours && !vessel->foe &&
           !texts_has(world->customs.cleared_by, vessel->faction->id);
}

Lots customs_exposed(Arena *arena, const World *world, const Faction *faction) {
    int64_t hidden = convoy_hidden_hold(world->story, &world->holdings);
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

Credits customs_price(const World *world, Plea plea) {
    if (plea == PLEA_RUN) return 0;
    Arena scratch = {0};
    double value = 0;
    const Lots exposed = customs_exposed(&scratch, world, scanner_of(world)->faction);
    EACH (const Lot, lot, exposed)
        value += (double)lot->count * (double)story_commodity(world->story, lot->id)->ware.price;
    arena_free(&scratch);
    return llround(
        clamp(value * (plea == PLEA_BRIBE ? BRIBE_SHARE : FINE_SHARE), LEAST_PRICE, CREDITS_LIMIT));
}

static bool reaches(const World *world, const Vessel *vessel) {
    return customs_would_scan(world, vessel) &&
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
    ledger_bill(ledger_of(world), customs_price(world, command.plea));
    if (command.plea == PLEA_SUBMIT) {
        EACH (const Lot, lot, exposed) ledger_unload(ledger_of(world), lot->id, lot->count);
        standing_set(world, faction, standing_with(world, faction) + FINE_STANDING);
    } else if (command.plea == PLEA_RUN) {
        standing_set(world, faction, standing_with(world, faction) + RUN_STANDING);
        sides_set_mood(world, scanner, MOOD_ANGRY);
    } else {
        game_flag_set(world, FLAG_BRIBED_PATROL);
    }
    world->customs = (Customs){.cleared_by = world->customs.cleared_by};
    arena_free(&scratch);
}
