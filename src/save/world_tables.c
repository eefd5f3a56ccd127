// What a save holds of the world as a whole.
#include "save/tables.h"

#include "world/state/world.h"

static const char *const status_names[] = {"active", "done", "abandoned", "failed", NULL};
static const char *const target_names[] = {"site", "ship", "body", "person", "drifter", NULL};

TABLE(count, Tally, "a count", JUST(Tally, id), WHOLE(Tally, amount));
TABLE(amount, Tally, "a counter", JUST(Tally, id),
      NEED(Tally, amount, .min = -CREDITS_LIMIT, .max = CREDITS_LIMIT));
TABLE(roll, Tally, "a roll", JUST(Tally, id), NEED(Tally, amount, .min = 1, .max = DIE_FACES));
TABLE(standing, Tally, "a standing", JUST(Tally, id),
      NEED(Tally, amount, .min = -STANDING_LIMIT, .max = STANDING_LIMIT));
TABLE(ship, Ship, "a ship", JUST(Ship, id), JUST(Ship, name), JUST(Ship, escorts),
      JUST(Ship, is_prize), MAYBE(Ship, captain), WHOLE(Ship, fuel_used), HULL_FIELDS(JUST));
TABLE(survivor, Survivor, "a survivor", JUST(Survivor, name), MAYBE(Survivor, faction),
      MONEY(Survivor, fare));
TABLE(loan, Loan, "a loan", JUST(Loan, lender), MONEY(Loan, owed));
TABLE(receipt, Receipt, "a receipt", JUST(Receipt, outfit), MONEY(Receipt, paid));
TABLE(holdings, Holdings, "the holdings", MONEY(Holdings, credits), MONEY(Holdings, arrears),
      ALL_OF(Holdings, survivors, survivor), ALL_OF(Holdings, loans, loan),
      SOME(Holdings, overdue, CREDITS_LIMIT), ALL_OF(Holdings, ships, ship), MAYBE(Holdings, flown),
      ALL_OF(Holdings, items, count), ALL_OF(Holdings, spares, count),
      ALL_OF(Holdings, receipts, receipt), ALL(Holdings, passengers),
      ALL_OF(Holdings, jobs, job_record));

static const char *const trouble_names[] = {"none", "worn_out", "no_way", NULL};

TABLE(stake, Stake, "a stake", JUST(Stake, id), MONEY(Stake, earned),
      ALL_OF(Stake, stores, sum_record), ALL_OF(Stake, counted, amount), WHOLE(Stake, next_threat),
      MAYBE(Stake, threat));
TABLE(commission, Commission, "a commission", JUST(Commission, captain),
      PART(Commission, ship, ship), JUST(Commission, from), JUST(Commission, to),
      MAYBE(Commission, supplies), WHOLE(Commission, days_left), WHOLE(Commission, poor_trips),
      WHOLE(Commission, robberies), NEED(Commission, trouble, .choices = trouble_names),
      NEED(Commission, earned, .min = -CREDITS_LIMIT, .max = CREDITS_LIMIT),
      NEED(Commission, last_trip, .min = -CREDITS_LIMIT, .max = CREDITS_LIMIT));
TABLE(company, Company, "the company", NEED(Company, random.state, .key = "random"),
      WHOLE(Company, day), NEED(Company, lead, .min = 0, .max = CREDITS_LIMIT),
      NEED(Company, pilot_worth, .min = -CREDITS_LIMIT, .max = CREDITS_LIMIT),
      WHOLE(Company, deeds), ALL_OF(Company, stakes, stake),
      ALL_OF(Company, commissions, commission));

TABLE(progress, Progress, "a mission", JUST(Progress, id),
      NEED(Progress, status, .choices = status_names), JUST(Progress, stage), ALL(Progress, passed),
      WHOLE(Progress, started_day));
TABLE(whereabouts, Whereabouts, "someone's whereabouts", JUST(Whereabouts, person),
      MAYBE(Whereabouts, place), JUST(Whereabouts, follows));
TABLE(plot, Plot, "the plot", ALL(Plot, flags), ALL_OF(Plot, counts, amount),
      ALL_OF(Plot, standing, standing), ALL_OF(Plot, missions, progress), ALL(Plot, received),
      ALL(Plot, unlocked), ALL(Plot, heard), ALL(Plot, departures), ALL(Plot, struck_off),
      ALL(Plot, shops), ALL_OF(Plot, posted, count), ALL(Plot, scenes), ALL(Plot, summoned),
      MAYBE(Plot, ending), MAYBE(Plot, destination), ANY_OF(Plot, whereabouts, whereabouts),
      ANY_OF(Plot, told, count), ANY_OF(Plot, rerolls, count), ANY_OF(Plot, fixed_rolls, roll),
      MANY(Plot, known, ""), MANY(Plot, rumours, ""), ANY_OF(Plot, finds, count),
      SOME(Plot, next_rumour, COUNT_LIMIT), JUST(Plot, opened));
TABLE(inbox, Inbox, "the inbox", ALL_OF(Inbox, log, message_record),
      ALL_OF(Inbox, queue, message_record), WHOLE(Inbox, hold), JUST(Inbox, alert),
      MAYBE(Inbox, is_passing));
TABLE(talk, Talk, "the conversation", MAYBE(Talk, with), MAYBE(Talk, scene), MAYBE(Talk, interior),
      MAYBE(Talk, node), MAYBE(Talk, reply), ONE(Talk, speech, "", .min = 0, .max = COUNT_LIMIT),
      MAYBE(Talk, is_closing), MAYBE(Talk, has_last_words), SERIAL(Talk, vessel),
      ONE(Talk, answer, "", .record = &stock_answer_record), WHOLE(Talk, asked),
      JUST(Talk, at_opening), JUST(Talk, shopping));

TABLE(walker, Walker, "a walker", JUST(Walker, at), NEED(Walker, facing, .choices = facing_names));
TABLE(local, Local, "a person", JUST(Local, id),
      NEED(Local, walker, .key = "gait", .record = &walker), JUST(Local, goal), WHOLE(Local, wait));
TABLE(port, Port, "the port", PART(Port, walker, walker), ALL(Port, route),
      ALL_OF(Port, locals, local));

TABLE(place, Place, "the place", JUST(Place, system), MAYBE(Place, site), MAYBE(Place, interior));
TABLE(lost_place, Place, "the place", MAYBE(Place, system), MAYBE(Place, site),
      MAYBE(Place, interior));
TABLE(target, Target, "the target", NEED(Target, kind, .choices = target_names), MAYBE(Target, id),
      SERIAL(Target, serial));
TABLE(voyage, Voyage, "the voyage", JUST(Voyage, under_way), MAYBE(Voyage, site),
      JUST(Voyage, refuelling), WHOLE(Voyage, waited));
TABLE(customs, Customs, "the customs", SERIAL(Customs, scanner), WHOLE(Customs, steps),
      JUST(Customs, caught), ALL(Customs, cleared_by));
SPARSE_TABLE(incident, IncidentState, "the incident", MAYBE(IncidentState, id),
             MAYBE(IncidentState, waiting), KIND(IncidentState, stage, incident_stage_names),
             SOME(IncidentState, steps, COUNT_LIMIT), SOME(IncidentState, unseen, COUNT_LIMIT),
             SOME(IncidentState, pick, COUNT_LIMIT), MAYBE(IncidentState, met_at),
             MAYBE(IncidentState, at), MAYBE(IncidentState, is_bait),
             MAYBE(IncidentState, has_helm), MAYBE(IncidentState, port),
             SOME(IncidentState, stake, CREDITS_LIMIT));
static const Field world_fields[] = {
    JUST(World, pilot),
    NEED(World, random.state, .key = "random"),
    NEED(World, step, .min = 0, .max = 1e15),
    WHOLE(World, day),
    PART(World, place, place),
    PART(World, displaced_from, lost_place),
    PART(World, last_port, lost_place),
    NEED(World, difficulty, .choices = difficulty_names),
    MAYBE(World, lost_to),
    PART(World, target, target),
    PART(World, holdings, holdings),
    PART(World, plot, plot),
    PART(World, inbox, inbox),
    PART(World, flight, flight_record),
    PART(World, port, port),
    PART(World, talk, talk),
    AMOUNT(World, launched_at),
    PART(World, voyage, voyage),
    PART(World, customs, customs),
    MAYBE_PART(World, incident, incident),
    PART(World, commerce, commerce_record),
    PART(World, career, career_record),
    MAYBE_PART(World, company, company),
};
const Record world_record = RECORD(World, world_fields, "the world");
