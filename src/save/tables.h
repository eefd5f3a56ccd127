// Shorthands for the field tables that say what a save holds. For save/ only.
#pragma once

#include "world/state/ship.h"

// A save is complete or it is damaged, so every key that is always written is required.
// What has an order is a list, since a tool that rewrites JSON may reorder an object's keys.
#define NEED(Type, name, ...) ONE(Type, name, "", .required = true, __VA_ARGS__)
#define JUST(Type, name) ONE(Type, name, "", .required = true)
#define MAYBE(Type, name) ONE(Type, name, "")
#define PART(Type, name, of) NEED(Type, name, .record = &(of))
#define ALL(Type, name) MANY(Type, name, "", .required = true)
#define ALL_OF(Type, name, of) MANY(Type, name, "", .required = true, .record = &(of))
#define ANY_OF(Type, name, of) MANY(Type, name, "", .record = &(of)) // that format 1 lacks
#define MONEY(Type, name) NEED(Type, name, .min = 0, .max = CREDITS_LIMIT)
#define WHOLE(Type, name) NEED(Type, name, .min = 0, .max = COUNT_LIMIT)
#define AMOUNT(Type, name) NEED(Type, name, .min = 0, .max = 1e15)
#define SERIAL(Type, name) AMOUNT(Type, name)
#define TABLE(name, Type, noun, ...)                                                               \
    static const Field name##_fields[] = {__VA_ARGS__};                                            \
    static const Record name = RECORD(Type, name##_fields, noun)

#define SOME(Type, name, most) ONE(Type, name, "", .min = 0, .max = (most))
#define KIND(Type, name, names) ONE(Type, name, "", .choices = (names))
#define MAYBE_PART(Type, name, of) ONE(Type, name, "", .record = &(of))
#define SPARSE_TABLE(name, Type, noun, ...)                                                        \
    static const Field name##_fields[] = {__VA_ARGS__};                                            \
    static const Record name = RECORD(Type, name##_fields, noun, .is_sparse = true)

// What the pilot's ships and the others have alike.
#define HULL_FIELDS(TYPE)                                                                          \
    TYPE(Ship, type), AMOUNT(Ship, damage), ALL_OF(Ship, fittings, fitting_record),                \
        ALL_OF(Ship, hold, lot_record)

extern const Record sum_record, world_record, lot_record, fitting_record, flight_record,
    commerce_record, career_record, job_record, gossip_record, stock_answer_record, message_record;
