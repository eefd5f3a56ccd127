// What a save holds of markets, jobs and the pilot's record.
#include "save/tables.h"

#include "world/state/commerce.h"

#define SIGNED(Type, name) NEED(Type, name, .min = -CREDITS_LIMIT, .max = CREDITS_LIMIT)
#define MANY_AMOUNTS(Type, name)                                                                   \
    MANY(Type, name, "", .required = true, .min = 0, .max = CREDITS_LIMIT)

TABLE(stall, Stall, "a stall", JUST(Stall, id), NEED(Stall, stock, .min = 0, .max = 1e12),
      SIGNED(Stall, sold), MANY_AMOUNTS(Stall, history));
TABLE(market, Market, "a market", JUST(Market, id), JUST(Market, visited),
      ALL_OF(Market, stalls, stall));
TABLE(bulletin, Bulletin, "a bulletin", JUST(Bulletin, id), JUST(Bulletin, market),
      WHOLE(Bulletin, starts), WHOLE(Bulletin, ends), JUST(Bulletin, heard));
TABLE(quote, Quote, "a price", JUST(Quote, id), MONEY(Quote, buy), MONEY(Quote, sell),
      WHOLE(Quote, day));
TABLE(remembered_port, RememberedPort, "a port's prices", JUST(RememberedPort, system),
      JUST(RememberedPort, site), ALL_OF(RememberedPort, quotes, quote));
TABLE(deal, Deal, "a trade", JUST(Deal, id),
      NEED(Deal, count, .min = -COUNT_LIMIT, .max = COUNT_LIMIT), SIGNED(Deal, paid),
      MONEY(Deal, cost_before));

static const Field commerce_fields[] = {
    NEED(Commerce, random.state, .key = "random"),
    ALL_OF(Commerce, markets, market),
    ALL_OF(Commerce, bulletins, bulletin),
    MANY(Commerce, remembered_ports, "", .key = "recollections", .required = true,
         .record = &remembered_port),
    ALL_OF(Commerce, deals, deal),
    ONE(Commerce, gossip, "", .record = &gossip_record),
};
const Record commerce_record = RECORD(Commerce, commerce_fields, "the commerce");

static const Field job_fields[] = {
    JUST(Job, id),       SERIAL(Job, serial),     NEED(Job, kind, .choices = job_kind_names),
    JUST(Job, system),   MAYBE(Job, spot),        MAYBE(Job, faction),
    WHOLE(Job, pick),    WHOLE(Job, count),       WHOLE(Job, jumps),
    WHOLE(Job, due_day), MONEY(Job, pay),         WHOLE(Job, progress),
    SERIAL(Job, vessel), MAYBE(Job, has_twisted), SOME(Job, ship_price, CREDITS_LIMIT),
};
const Record job_record = RECORD(Job, job_fields, "a job");

TABLE(worth, WorthOnDay, "a reckoning", WHOLE(WorthOnDay, day), SIGNED(WorthOnDay, worth));

static const Field sum_fields[] = {JUST(Tally, id), MONEY(Tally, amount)};
const Record sum_record = RECORD(Tally, sum_fields, "a sum");

static const Field career_fields[] = {
    JUST(Career, seed),
    ALL_OF(Career, offers, job_record),
    MANY_AMOUNTS(Career, taken),
    WHOLE(Career, jobs_done),
    WHOLE(Career, jobs_failed),
    MONEY(Career, interest_charged),
    MANY(Career, worth_history, "", .key = "reckonings", .required = true, .record = &worth),
    ANY_OF(Career, clients, sum_record),
    ANY_OF(Career, harm, sum_record),
    ANY_OF(Career, suspicion, sum_record),
    ANY_OF(Career, helped, sum_record),
    MANY(Career, recent_incidents, ""),
    SOME(Career, pursued_on, COUNT_LIMIT),
    SOME(Career, next_instalment, 2.0 * COUNT_LIMIT),
    SOME(Career, missed_instalments, COUNT_LIMIT),
};
const Record career_record = RECORD(Career, career_fields, "the career");
