#include "world/trade/company.h"

#include "world/trade/bank.h"
#include "world/trade/captains.h"
#include "world/trade/ventures.h"

enum { MOST_LEAD = 10000 };

static Credits worth_of(const World *world) {
    return whole_max(bank_worth(world).net, -CREDITS_LIMIT);
}

static Credits lead_now(const World *world) {
    const Company *company = &world->company;
    if (world->plot.flags.count > company->deeds) return 0;
    return whole_max(0, company->lead - whole_max(0, worth_of(world) - company->pilot_worth));
}

bool company_is_waiting(const World *world) {
    return lead_now(world) >= MOST_LEAD;
}

void company_pass_day(World *world) {
    Company *company = &world->company;
    if (!world->story->ventures.count && !company->commissions.count) return;
    if (!company->day) company->random = (Random){hash_text(world->career.seed, "company")};
    const Credits before = worth_of(world), lead = lead_now(world);
    if (lead < MOST_LEAD) {
        company->day += company->day < COUNT_LIMIT;
        ventures_pass_day(world);
        captains_pass_day(world);
    }
    company->pilot_worth = worth_of(world);
    company->lead =
        (Credits)clamp((double)(lead + company->pilot_worth - before), 0, CREDITS_LIMIT);
    company->deeds = (int)whole_max(company->deeds, world->plot.flags.count);
}
