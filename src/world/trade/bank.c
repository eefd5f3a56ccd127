#include "world/trade/bank.h"

#include "world/state/flags.h"
#include "world/state/inbox.h"
#include "world/trade/shop.h"

static const double RESALE = 0.6, WORTH_SHARE = 0.5;
enum { FOR_A_JOB = 250, FAILURE_WEIGHT = 2, FOR_INTEREST = 5 };
enum { LONGEST_WORTH_HISTORY = 240 };

static Credits to_credits(double amount) {
    return llround(clamp(amount, -CREDITS_LIMIT, CREDITS_LIMIT));
}

static double price_of(const Story *story, NameKind kind, const char *id) {
    const Ware *ware = story_ware(story, kind, id);
    return ware ? (double)ware->price : 0;
}

static double resale_of(const Story *story, const Ship *ship) {
    double price = price_of(story, NAME_SHIP_TYPE, ship->type) * ship_resale_share(story, ship);
    EACH (const Fitting, fitting, ship->fittings)
        price += price_of(story, NAME_OUTFIT, fitting->outfit);
    return price * RESALE;
}

Worth bank_worth(const World *world) {
    const Holdings *holdings = &world->holdings;
    double cargo = 0, hulls = 0, outfits = 0;
    EACH (const Ship, ship, holdings->ships) {
        EACH (const Lot, lot, ship->hold) cargo += (double)lot->cost;
        if (!ship->captain) hulls += resale_of(world->story, ship);
    }
    EACH (const Commission, commission, world->company.commissions)
        hulls += resale_of(world->story, &commission->ship);
    EACH (const Tally, spare, holdings->spares)
        outfits += price_of(world->story, NAME_OUTFIT, spare->id) * (double)spare->amount;
    Worth worth = {holdings->credits, to_credits(cargo), to_credits(hulls + outfits * RESALE),
                   holdings_debt(holdings)};
    worth.net = whole_min(worth.credits + worth.cargo + worth.ships - worth.debt, CREDITS_LIMIT);
    return worth;
}

// Borrowing and repaying on the spot moves none of these, so a record cannot be faked.
CreditLimit bank_limit(const World *world) {
    const Career *career = &world->career;
    CreditLimit limit = {
        world->story->loan.limit,
        to_credits(WORTH_SHARE * fmax(0, (double)bank_worth(world).net)),
        FOR_A_JOB * whole_max(0, career->jobs_done - (int64_t)FAILURE_WEIGHT * career->jobs_failed),
        whole_min(FOR_INTEREST * career->interest_charged, world->story->loan.limit),
    };
    limit.total = whole_min(limit.base + limit.for_worth + limit.for_jobs + limit.for_interest,
                            CREDITS_LIMIT);
    return limit;
}

Credits bank_most_to_borrow(const World *world) {
    return whole_max(0, whole_min(bank_limit(world).total - holdings_debt(&world->holdings),
                                  CREDITS_LIMIT - world->holdings.credits));
}

Credits bank_most_to_repay(const World *world) {
    return whole_min(world->holdings.credits, holdings_debt(&world->holdings));
}

// A debt stops growing at twice the limit, so that a long bad patch can still be worked off.
Credits bank_interest(const World *world) {
    const Credits debt = holdings_debt(&world->holdings), lent = debt - world->holdings.arrears;
    if (!world->holdings.loans.count || world->story->loan.interest <= 0) return 0;
    const Credits ceiling = whole_min(2 * bank_limit(world).total, CREDITS_LIMIT);
    return whole_max(
        0, whole_min((Credits)ceil((double)lent * world->story->loan.interest), ceiling - debt));
}

// Once the ledger is full every other entry goes, so it always spans the whole game.
static void reckon(World *world) {
    Career *career = &world->career;
    WorthOnDay *entries = career->worth_history.items;
    if (career->worth_history.count >= LONGEST_WORTH_HISTORY) {
        career->worth_history.count /= 2;
        for (ptrdiff_t i = 0; i < career->worth_history.count; i++) entries[i] = entries[2 * i];
    }
    const int count = career->worth_history.count;
    if (count >= 2 && world->day - entries[count - 1].day < entries[1].day - entries[0].day) return;
    *LIST_PUSH(&world->arena, career->worth_history) =
        (WorthOnDay){world->day, bank_worth(world).net};
}

static Credits loans_owed(const Holdings *holdings) {
    return holdings_debt(holdings) - holdings->arrears;
}

Credits bank_instalment(const World *world) {
    enum { INSTALMENTS_TO_A_LOAN = 20 };
    const Credits least = world->story->loan.instalment,
                  not_due = loans_owed(&world->holdings) - world->holdings.overdue;
    return least ? whole_max(0, whole_min(not_due, whole_max(least, loans_owed(&world->holdings) /
                                                                        INSTALMENTS_TO_A_LOAN)))
                 : 0;
}

// The first falls a whole interval after the loan is first seen.
static void call_instalments(World *world) {
    enum { REMINDER_DAYS = 3 };
    Career *career = &world->career;
    const LoanOffer *terms = &world->story->loan;
    const int today = world->day + 1;
    if (!terms->instalment || !world->holdings.loans.count) {
        world->holdings.overdue = career->next_instalment = career->missed_instalments = 0;
        return;
    }
    if (!career->next_instalment) career->next_instalment = today + terms->instalment_days;
    if (career->next_instalment - today == REMINDER_DAYS && bank_instalment(world))
        world_notify(world,
                     (Notice){NOTICE_INSTALMENT_SOON, terms->lender, bank_instalment(world)});
    if (today < career->next_instalment) return;
    career->next_instalment = today + terms->instalment_days;
    career->missed_instalments =
        world->holdings.overdue ? (int)whole_min(career->missed_instalments + 1, COUNT_LIMIT) : 0;
    world->holdings.overdue += bank_instalment(world);
    if (career->missed_instalments && career->missed_instalments <= MISSED_FOR_COLLECTORS)
        inbox_post(world, (Message){MESSAGE_OVERDUE, .toll = world->holdings.overdue,
                                    .nth = career->missed_instalments});
}

void bank_pass_day(World *world) {
    const Credits interest = bank_interest(world);
    reckon(world);
    call_instalments(world);
    if (!interest) return;
    world->holdings.loans.items[0].owed += interest;
    world->career.interest_charged =
        whole_min(world->career.interest_charged + interest, CREDITS_LIMIT);
}

Refusal bank_check(const World *world, Command command) {
    if (shop_keeper(world)->shop.type != SHOP_BANK) return refuse_if(true, REFUSAL_NO_SHOP);
    if (command.kind == COMMAND_BORROW)
        return refuse_if(command.count < 1 || command.count > bank_most_to_borrow(world),
                         REFUSAL_CREDIT_LIMIT);
    if (!holdings_debt(&world->holdings)) return refuse_if(true, REFUSAL_NO_DEBT);
    if (command.count < 1 || command.count > world->holdings.credits)
        return (Refusal){REFUSAL_CREDITS, .amount = whole_max(1, command.count)};
    return refuse_if(command.count > holdings_debt(&world->holdings), REFUSAL_NO_DEBT);
}

// The oldest loan comes first.
void bank_credit_loans(World *world, Credits amount) {
    Holdings *holdings = &world->holdings;
    holdings->overdue -= whole_min(amount, holdings->overdue);
    if (!holdings->overdue) world->career.missed_instalments = 0;
    while (amount > 0 && holdings->loans.count) {
        Loan *loan = holdings->loans.items;
        const Credits part = whole_min(amount, loan->owed);
        amount -= part;
        loan->owed -= part;
        if (!loan->owed) LIST_REMOVE(holdings->loans, loan);
    }
    if (!holdings_debt(holdings)) game_flag_set(world, FLAG_REPAID_LOAN);
}

// Unpaid bills come first.
static void repay(World *world, Credits amount) {
    Holdings *holdings = &world->holdings;
    const Credits bills = whole_min(amount, holdings->arrears);
    holdings->credits -= amount;
    holdings->arrears -= bills;
    bank_credit_loans(world, amount - bills);
}

void bank_run(World *world, Command command) {
    Holdings *holdings = &world->holdings;
    if (command.kind == COMMAND_REPAY) {
        repay(world, command.count);
        return;
    }
    if (!holdings->loans.count)
        LIST_PUSH(&world->arena, holdings->loans)->lender = world->story->loan.lender;
    holdings->loans.items[0].owed += command.count;
    holdings->credits += command.count;
    game_flag_set(world, FLAG_TOOK_LOAN);
}
