// Borrowing and repaying, the interest on it, and the record of what the pilot is worth.
#pragma once

#include "world/state/command.h"

typedef struct {
    Credits credits, cargo, ships,
        debt; // cargo at cost; ships and outfits at what they would fetch
    Credits net;
} Worth;

Worth bank_worth(const World *world);

// What the pilot may owe in all, and what that is made of.
typedef struct {
    Credits base, for_worth, for_jobs, for_interest;
    Credits total;
} CreditLimit;

CreditLimit bank_limit(const World *world);
Credits bank_most_to_borrow(const World *world);
Credits bank_most_to_repay(const World *world);
// What the next day will add.
Credits bank_interest(const World *world);
void bank_pass_day(World *world);
// What will fall due next. 0 in a story with no instalments.
Credits bank_instalment(const World *world);
// Takes a sum that has been paid off the loans, and first off what is overdue.
void bank_credit_loans(World *world, Credits amount);

// For COMMAND_BORROW and _REPAY.
Refusal bank_check(const World *world, Command command);
void bank_run(World *world, Command command);
