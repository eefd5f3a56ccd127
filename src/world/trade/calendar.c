#include "world/trade/calendar.h"

#include "world/state/notoriety.h"
#include "world/trade/bank.h"
#include "world/trade/company.h"
#include "world/trade/fleet.h"
#include "world/trade/jobs.h"
#include "world/trade/supply.h"

enum { LONGEST_WAIT = 100 };

void calendar_pass_day(World *world) {
    bank_pass_day(world);
    world->day += world->day < COUNT_LIMIT;
    world->unsettled = true;
    fleet_pay_wages(world);
    jobs_pass_day(world);
    suspicion_pass_day(world);
    supply_pass_day(world);
    company_pass_day(world);
}

void calendar_wait(World *world, int64_t days) {
    for (; days > 0 && world->days_waited < LONGEST_WAIT; days--, world->days_waited++)
        calendar_pass_day(world);
}
