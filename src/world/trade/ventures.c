#include "world/trade/ventures.h"

#include "world/state/gates.h"
#include "world/state/inbox.h"
#include "world/state/market.h"

// Days: of stores that it starts with, after which a threat that was ignored goes away, and of
// income that it gives in thanks for one that was not.
enum { FIRST_STORES = 120, THREAT_LASTS = 90, THANKS_DAYS = 20 };

const Marketplace *venture_place(const World *world, const Venture *venture) {
    return index_find(&world->story->marketplace_keys, venture->site.id);
}

const VentureStage *venture_stage(const World *world, const Venture *venture) {
    const VentureStage *reached = NULL;
    EACH (const VentureStage, stage, venture->stages)
        if (gate_is_open(world, &stage->gate)) reached = stage;
    return reached;
}

Stake *venture_stake(const World *world, const Venture *venture) {
    EACH (Stake, stake, world->company.stakes)
        if (text_equal(stake->id, venture->id)) return stake;
    return NULL;
}

bool ventures_keep(const World *world, const Marketplace *place, const char *commodity) {
    EACH (const Stake, stake, world->company.stakes) {
        const Venture *venture = story_venture(world->story, stake->id);
        if (!venture || venture_place(world, venture) != place) continue;
        EACH (const Rate, need, venture->needs)
            if (text_equal(need->id, commodity)) return true;
    }
    return false;
}

static int64_t sold_there(const World *world, const Venture *venture, const char *commodity) {
    return market_good_find(world, venture_place(world, venture), commodity).stall->sold;
}

static int64_t daily(const Rate *need) {
    return (int64_t)ceil(need->amount * STOCK_UNIT - 1e-6);
}

int64_t venture_stores(const World *world, const Venture *venture, const char *commodity) {
    const Stake *stake = venture_stake(world, venture);
    if (!stake) return 0;
    const int64_t brought =
        sold_there(world, venture, commodity) - tally_get(stake->counted, commodity);
    return (int64_t)clamp((double)tally_get(stake->stores, commodity) +
                              (double)brought * STOCK_UNIT,
                          0, CREDITS_LIMIT);
}

int venture_days_of(const World *world, const Venture *venture, const Rate *need) {
    if (!venture_stake(world, venture)) return FIRST_STORES;
    return daily(need)
               ? (int)whole_min(venture_stores(world, venture, need->id) / daily(need), COUNT_LIMIT)
               : COUNT_LIMIT;
}

const Rate *venture_scarcest(const World *world, const Venture *venture) {
    const Rate *scarcest = NULL;
    EACH (const Rate, need, venture->needs)
        if (!scarcest ||
            venture_days_of(world, venture, need) < venture_days_of(world, venture, scarcest))
            scarcest = need;
    return scarcest;
}

static void set_stores(World *world, const Venture *venture, const char *commodity,
                       int64_t amount) {
    Stake *stake = venture_stake(world, venture);
    tally_set(&world->arena, &stake->stores, commodity, whole_min(amount, CREDITS_LIMIT));
    tally_set(&world->arena, &stake->counted, commodity, sold_there(world, venture, commodity));
}

void venture_deliver(World *world, const Venture *venture, Lot lot) {
    EACH (const Rate, need, venture->needs)
        if (text_equal(need->id, lot.id) && venture_stake(world, venture))
            set_stores(world, venture, need->id,
                       venture_stores(world, venture, need->id) + lot.count * STOCK_UNIT);
}

static void plan_threat(World *world, const Venture *venture, Stake *stake) {
    const double wait = venture->threat_days * random_between(&world->company.random, 0.6, 1.4);
    stake->threat = NULL;
    stake->next_threat = (int)fmin(world->company.day + wait, COUNT_LIMIT);
}

static Stake *open_stake(World *world, const Venture *venture) {
    Stake *stake = LIST_PUSH(&world->arena, world->company.stakes);
    *stake = (Stake){venture->id};
    EACH (const Rate, need, venture->needs)
        set_stores(world, venture, need->id, FIRST_STORES * daily(need));
    plan_threat(world, venture, stake);
    return stake;
}

static void follow_threat(World *world, const Venture *venture, Stake *stake) {
    Company *company = &world->company;
    if (stake->threat && company->day - THREAT_LASTS >= stake->next_threat)
        plan_threat(world, venture, stake);
    if (stake->threat || !venture->threats.count || company->day < stake->next_threat) return;
    stake->threat = venture->threats.items[random_below(&company->random, venture->threats.count)];
    stake->next_threat = company->day;
    inbox_post(world, (Message){MESSAGE_THREATENED, venture->id, stake->threat});
}

static bool has_stores(const World *world, const Venture *venture) {
    const Rate *scarcest = venture_scarcest(world, venture);
    return !scarcest || venture_days_of(world, venture, scarcest) > 0;
}

static void run_day(World *world, const Venture *venture, Stake *stake, Credits income) {
    follow_threat(world, venture, stake);
    if (!venture_is_earning(world, venture)) return;
    EACH (const Rate, need, venture->needs)
        set_stores(world, venture, need->id,
                   venture_stores(world, venture, need->id) - daily(need));
    stake->earned = whole_min(stake->earned + income, CREDITS_LIMIT);
    world_pay(world, income);
    if (!has_stores(world, venture))
        inbox_post(world,
                   (Message){MESSAGE_STALLED, venture->id, venture_scarcest(world, venture)->id});
}

void ventures_pass_day(World *world) {
    EACH (const Venture, venture, world->story->ventures) {
        const VentureStage *stage = venture_stage(world, venture);
        if (!stage || !stage->income) continue;
        Stake *stake = venture_stake(world, venture);
        run_day(world, venture, stake ? stake : open_stake(world, venture), stage->income);
    }
}

const char *ventures_threat_here(const World *world) {
    EACH (const Venture, venture, world->story->ventures) {
        const Stake *stake = venture_stake(world, venture);
        if (stake && story_incident(world->story, stake->threat) &&
            venture_place(world, venture)->system == world->system)
            return stake->threat;
    }
    return NULL;
}

// What could not get out meanwhile now does.
void ventures_lift_threat(World *world, const char *incident) {
    EACH (const Venture, venture, world->story->ventures) {
        Stake *stake = venture_stake(world, venture);
        const VentureStage *stage = venture_stage(world, venture);
        if (!stake || !stage || !stake->threat || !text_equal(stake->threat, incident) ||
            venture_place(world, venture)->system != world->system)
            continue;
        const int days = (int)clamp(world->company.day - stake->next_threat, 0, THREAT_LASTS);
        const Credits owed = stage->income * (days + THANKS_DAYS);
        stake->earned = whole_min(stake->earned + owed, CREDITS_LIMIT);
        world_pay(world, owed);
        inbox_post(world, (Message){MESSAGE_RELIEVED, venture->id, .toll = owed});
        plan_threat(world, venture, stake);
    }
}

bool venture_is_earning(const World *world, const Venture *venture) {
    const Stake *stake = venture_stake(world, venture);
    return !stake || (!stake->threat && has_stores(world, venture));
}
