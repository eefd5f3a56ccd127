#include "save/format.h"

#include "data/reader.h"
#include "save/tables.h"

static const char *const status_names[] = {"active", "done", "abandoned", "failed", NULL};
static const char *const target_names[] = {"site", "ship", "body", "person", "drifter", NULL};

TABLE(count, Tally, "a count", JUST(Tally, id), WHOLE(Tally, amount));
TABLE(amount, Tally, "a counter", JUST(Tally, id),
      NEED(Tally, amount, .min = -CREDITS_LIMIT, .max = CREDITS_LIMIT));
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
      ALL_OF(Holdings, ships, ship), MAYBE(Holdings, flown), ALL_OF(Holdings, items, count),
      ALL_OF(Holdings, spares, count), ALL_OF(Holdings, receipts, receipt),
      ALL(Holdings, passengers), ALL_OF(Holdings, jobs, job_record));

TABLE(progress, Progress, "a mission", JUST(Progress, id),
      NEED(Progress, status, .choices = status_names), JUST(Progress, stage), ALL(Progress, passed),
      WHOLE(Progress, started_day));
TABLE(plot, Plot, "the plot", ALL(Plot, flags), ALL_OF(Plot, counts, amount),
      ALL_OF(Plot, standing, standing), ALL_OF(Plot, missions, progress), ALL(Plot, received),
      ALL(Plot, unlocked), ALL(Plot, heard), ALL(Plot, departures), ALL(Plot, struck_off),
      ALL(Plot, shops), ALL_OF(Plot, posted, count), ALL(Plot, scenes), ALL(Plot, summoned),
      MAYBE(Plot, ending), JUST(Plot, opened));
TABLE(message, Message, "a message", JUST(Message, sender), MAYBE(Message, subject),
      JUST(Message, text));
TABLE(inbox, Inbox, "the inbox", ALL_OF(Inbox, log, message), ALL_OF(Inbox, queue, message),
      WHOLE(Inbox, hold), JUST(Inbox, alert));
TABLE(talk, Talk, "the conversation", MAYBE(Talk, with), MAYBE(Talk, scene), MAYBE(Talk, interior),
      MAYBE(Talk, node), SERIAL(Talk, vessel), MAYBE(Talk, answer), WHOLE(Talk, asked),
      JUST(Talk, at_opening), JUST(Talk, shopping));

TABLE(gait, Gait, "a walker", JUST(Gait, at), NEED(Gait, facing, .choices = facing_names));
TABLE(local, Local, "a person", JUST(Local, id), PART(Local, gait, gait), JUST(Local, goal),
      WHOLE(Local, wait));
TABLE(port, Port, "the port", PART(Port, walker, gait), ALL(Port, route),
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
TABLE(world_record, World, "the world", JUST(World, pilot),
      NEED(World, random.state, .key = "random"), NEED(World, step, .min = 0, .max = 1e15),
      WHOLE(World, day), PART(World, place, place), PART(World, displaced_from, lost_place),
      PART(World, last_port, lost_place), NEED(World, difficulty, .choices = difficulty_names),
      MAYBE(World, lost_to), PART(World, target, target), PART(World, holdings, holdings),
      PART(World, plot, plot), PART(World, inbox, inbox), PART(World, flight, flight_record),
      PART(World, port, port), PART(World, talk, talk), AMOUNT(World, launched_at),
      PART(World, voyage, voyage), PART(World, customs, customs),
      PART(World, commerce, commerce_record), PART(World, career, career_record));

TABLE(label_record, SaveLabel, "a save", IGNORED("format", ""), JUST(SaveLabel, name),
      NEED(SaveLabel, saved_at, .min = 0, .max = 1e11), JUST(SaveLabel, story),
      MAYBE(SaveLabel, story_folder), JUST(SaveLabel, story_name), JUST(SaveLabel, place),
      IGNORED("world", ""));

SaveLabel save_label_of(Arena *arena, const World *world) {
    const char *system = world->system->name;
    return (SaveLabel){
        .pilot = world->pilot,
        .story = world->story->id,
        .story_name = world->story->name,
        .place = world->site ? text_format(arena, "%s, %s", world->site->body.name, system)
                             : text_format(arena, "In flight, %s", system),
        .credits = world->holdings.credits,
        .day = world->day,
    };
}

const char *save_print(Arena *arena, const SaveLabel *label, const World *world) {
    Json *save = json_new(arena, JSON_OBJECT);
    json_add(save, "format", json_number(arena, SAVE_FORMAT));
    json_merge(save, record_write(arena, &label_record, label));
    json_add(save, "world", record_write(arena, &world_record, world));
    return json_print(arena, save, JSON_INDENTED);
}

uint64_t save_hash(const World *world) {
    Arena scratch = {0};
    const uint64_t hash = hash_text(
        0, json_print(&scratch, record_write(&scratch, &world_record, world), JSON_ONE_LINE));
    arena_free(&scratch);
    return hash;
}

static bool is_known_format(Reader *reader, const Json *json) {
    const Json *format = json_get(json, "format");
    if (format && format->kind == JSON_NUMBER && format->number > SAVE_FORMAT)
        return reader_error(
            reader, format->where,
            "saved by a newer version of Farhaul (format %g; this one reads up to %d)",
            format->number, SAVE_FORMAT);
    if (!format || format->kind != JSON_NUMBER || format->number != SAVE_FORMAT ||
        !json_get(json, "world"))
        return reader_error(reader, json->where,
                            "this is not a Farhaul save: it needs \"format\" and \"world\"");
    return true;
}

World *save_read(Arena *arena, const Json *json, SaveLabel *label, Diagnostics *diagnostics) {
    Arena scratch = {0};
    World *world = world_blank();
    Reader reader = {.arena = arena, .scratch = &scratch, .diagnostics = diagnostics};
    const int errors_before = diagnostics->errors;
    if (is_known_format(&reader, json)) {
        read_record(&reader, &label_record, json, label);
        reader.arena = &world->arena;
        read_record(&reader, &world_record, json_get(json, "world"), world);
    }
    arena_free(&scratch);
    if (diagnostics->errors > errors_before) {
        world_free(world);
        return NULL;
    }
    label->pilot = text_copy(arena, world->pilot);
    label->credits = world->holdings.credits;
    label->day = world->day;
    return world;
}
