// What a save holds of the current system.
#include "data/reader.h"
#include "save/tables.h"
#include "world/state/space.h"

#define STEPS(Type, name) SOME(Type, name, COUNT_LIMIT)

static const char *const device_names[] = {"mine", "decoy", "lure", NULL};
static const char *const leg_names[] = {"to_trader", "through",   "to_ship",
                                        "detour",    "to_sights", NULL};
static const char *const mood_names[] = {"calm", "demanding", "angry", "truce", NULL};
static const char *const drifter_names[] = {"rock", "ore", "crate", NULL};
static const char *const order_names[] = {"gather", "attack", "hold", NULL};

static const Field lot_fields[] = {JUST(Lot, id), NEED(Lot, count, .min = 1, .max = COUNT_LIMIT),
                                   MONEY(Lot, cost)};
const Record lot_record = RECORD(Lot, lot_fields, "cargo");
static const Field fitting_fields[] = {JUST(Fitting, id), JUST(Fitting, outfit)};
const Record fitting_record = RECORD(Fitting, fitting_fields, "a fitting");

TABLE(motion, Motion, "a motion", JUST(Motion, at), JUST(Motion, velocity), JUST(Motion, heading));
TABLE(course, Course, "a course", JUST(Course, planned), JUST(Course, heading), JUST(Course, lead),
      JUST(Course, burn));
TABLE(hull, Ship, "a ship", HULL_FIELDS(MAYBE));
TABLE(gun, Gun, "a gun", WHOLE(Gun, reload), STEPS(Gun, spent), STEPS(Gun, charge),
      MAYBE(Gun, lock));
SPARSE_TABLE(timers, Timers, "timers", STEPS(Timers, cooldown), STEPS(Timers, dashing),
             STEPS(Timers, silent), STEPS(Timers, stunned), STEPS(Timers, tethered),
             STEPS(Timers, exposed), STEPS(Timers, slung), STEPS(Timers, volley),
             STEPS(Timers, trick), STEPS(Timers, taunt));
SPARSE_TABLE(weather, Weather, "the weather", STEPS(Weather, steps_until),
             STEPS(Weather, steps_left), SOME(Weather, damage, 1));
TABLE(device, Deployable, "a device", NEED(Deployable, kind, .choices = device_names),
      JUST(Deployable, at), JUST(Deployable, velocity), SERIAL(Deployable, owner),
      WHOLE(Deployable, steps_left), JUST(Deployable, is_tripped), JUST(Deployable, is_real),
      MAYBE(Deployable, gone));
TABLE(visit, Visit, "a visit", MAYBE(Visit, interior), MAYBE(Visit, next),
      NEED(Visit, leg, .choices = leg_names), JUST(Visit, start), JUST(Visit, end),
      AMOUNT(Visit, walked), WHOLE(Visit, waited), WHOLE(Visit, lingered), JUST(Visit, has_dealt),
      JUST(Visit, has_toured));
TABLE(errand, Errand, "an errand", NEED(Errand, task, .choices = task_names), WHOLE(Errand, steps),
      WHOLE(Errand, stage), WHOLE(Errand, calls), MAYBE(Errand, site), JUST(Errand, goal),
      SERIAL(Errand, mark), PART(Errand, visit, visit));
TABLE(vessel, Vessel, "a vessel", SERIAL(Vessel, serial), MAYBE(Vessel, id), JUST(Vessel, of_fleet),
      PART(Vessel, ship, hull), MONEY(Vessel, credits), ALL(Vessel, items),
      PART(Vessel, motion, motion), AMOUNT(Vessel, shield_lost), AMOUNT(Vessel, energy_used),
      WHOLE(Vessel, shaken), JUST(Vessel, burned_out), ALL_OF(Vessel, guns, gun),
      WHOLE(Vessel, age), WHOLE(Vessel, crippled), NEED(Vessel, mood, .choices = mood_names),
      SERIAL(Vessel, foe), ONE(Vessel, prey, "", .min = 0, .max = 1e15), WHOLE(Vessel, fought),
      MAYBE(Vessel, has_grudge), JUST(Vessel, provoked), JUST(Vessel, wronged),
      JUST(Vessel, beaten), JUST(Vessel, plundered), MAYBE(Vessel, has_yielded),
      MAYBE(Vessel, is_stormed), MAYBE(Vessel, is_ally), MAYBE(Vessel, alias),
      SOME(Vessel, leader, 1e15), STEPS(Vessel, phase), MAYBE_PART(Vessel, timers, timers),
      PART(Vessel, errand, errand));
TABLE(shot, Shot, "a shot", JUST(Shot, at), JUST(Shot, velocity), WHOLE(Shot, steps_left),
      SERIAL(Shot, owner), SERIAL(Shot, target), MAYBE(Shot, outfit));
TABLE(yield, Lot, "a yield", MAYBE(Lot, id), WHOLE(Lot, count), MONEY(Lot, cost));
TABLE(drifter, Drifter, "a drifter", SERIAL(Drifter, serial),
      NEED(Drifter, kind, .choices = drifter_names), JUST(Drifter, at), JUST(Drifter, velocity),
      NEED(Drifter, size, .min = 1, .max = 200), AMOUNT(Drifter, damage),
      PART(Drifter, cargo, yield), MAYBE(Drifter, look), MAYBE(Drifter, event), WHOLE(Drifter, age),
      JUST(Drifter, jettisoned));
TABLE(jump, Jump, "the jump", MAYBE(Jump, to), WHOLE(Jump, steps_left), JUST(Jump, heading));

// The rules count on these without looking.
static void finish_flight(Reader *reader, const Json *json, void *record) {
    const Flight *flight = record;
    const Vessel *own = flight->vessels.count ? flight->vessels.items : NULL;
    bool is_sound = own && own->serial == OWN_SERIAL && own->of_fleet && !own->id;
    Serial last = 0;
    EACH (const Vessel, ship, flight->vessels) {
        is_sound &=
            ship->serial > last && ship->serial <= flight->last_serial && (ship == own || ship->id);
        is_sound &= !ship->of_fleet || ship->errand.task == TASK_REST;
        last = ship->serial;
    }
    if (!is_sound)
        reader_error(reader, where_of(json, "vessels"),
                     "the vessels must start with the pilot's own, and go up by serial");
    last = 0;
    EACH (const Drifter, loose, flight->drifters) {
        if (loose->serial <= last || loose->serial > flight->last_serial)
            reader_error(reader, where_of(json, "drifters"), "the drifters must go up by serial");
        if (loose->kind != DRIFTER_ROCK && (!loose->cargo.id || !loose->cargo.count))
            reader_error(reader, where_of(json, "drifters"),
                         "loose cargo needs an \"id\" and a \"count\"");
        last = loose->serial;
    }
}

static const Field flight_fields[] = {
    JUST(Flight, autopilot),
    PART(Flight, course, course),
    MAYBE(Flight, destination),
    PART(Flight, jump, jump),
    MAYBE(Flight, descending_to),
    MAYBE(Flight, cleared_for),
    SERIAL(Flight, boarded),
    NEED(Flight, order, .choices = order_names),
    SERIAL(Flight, quarry),
    AMOUNT(Flight, steps_here),
    SERIAL(Flight, last_serial),
    JUST(Flight, chunk),
    ALL_OF(Flight, vessels, vessel),
    ALL_OF(Flight, drifters, drifter),
    ALL_OF(Flight, shots, shot),
    MANY(Flight, devices, "", .most = MOST_DEVICES, .record = &device),
    MAYBE_PART(Flight, weather, weather),
    MAYBE(Flight, terrain),
    STEPS(Flight, skimmed),
    ANY_OF(Flight, wounds, sum_record),
    MAYBE(Flight, is_stopping),
    MAYBE(Flight, avoids_danger),
};
const Record flight_record = RECORD(Flight, flight_fields, "the flight", .finish = finish_flight);
