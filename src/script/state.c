#include "script/state.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/emphasis.h"
#include "base/language.h"
#include "world/port/departure.h"
#include "world/space/guns.h"
#include "world/space/incident_answers.h"
#include "world/space/incidents.h"
#include "world/space/weather.h"
#include "world/state/charts.h"
#include "world/state/contacts.h"
#include "world/state/cover.h"
#include "world/state/progress.h"
#include "world/state/standing.h"
#include "world/state/vessels.h"
#include "world/trade/bank.h"
#include "world/trade/jobs.h"
#include "world/trade/shop.h"
#include "world/words/jobs.h"
#include "world/words/messages.h"
#include "world/words/placeholders.h"

// An object or array being filled in.
typedef struct {
    Arena *arena;
    Json *json;
} Builder;

static Builder open_child(Builder parent, const char *key, JsonKind kind) {
    return (Builder){parent.arena, json_add(parent.json, key, json_new(parent.arena, kind))};
}

static void put_text(Builder into, const char *key, const char *text) {
    json_add(into.json, key, json_text(into.arena, text));
}

static void put_number(Builder into, const char *key, double number) {
    json_add(into.json, key, json_number(into.arena, number + 0.0)); // the sum turns -0 into 0
}

static void put_bool(Builder into, const char *key, bool truth) {
    json_add(into.json, key, json_bool(into.arena, truth));
}

static void put_point(Builder into, Vec2 point) {
    put_number(into, "x", point.x);
    put_number(into, "y", point.y);
}

static void put_texts(Builder into, const char *key, Texts texts) {
    const Builder list = open_child(into, key, JSON_ARRAY);
    EACH (const Text, text, texts) put_text(list, NULL, text_copy(into.arena, *text));
}

static void put_tallies(Builder into, const char *key, Tallies tallies) {
    const Builder object = open_child(into, key, JSON_OBJECT);
    EACH (const Tally, tally, tallies)
        if (tally->amount) put_number(object, tally->id, (double)tally->amount);
}

static void put_interface(Builder state, const App *app) {
    put_text(state, "screen", app->current_screen);
    put_text(state, "language", language_code());
    put_number(state, "frame", (double)app->frames);
    put_texts(state, "text", app->canvas.shown);
    const Builder widgets = open_child(state, "widgets", JSON_ARRAY);
    const double scale = app->canvas.frame_scale;
    EACH (const Widget, widget, app->ui.widgets) {
        if (widget->layer != app->ui.top) continue;
        const Builder entry = open_child(widgets, NULL, JSON_OBJECT);
        put_text(entry, "id", text_copy(state.arena, text_or(widget->id, "")));
        put_text(entry, "label", text_copy(state.arena, widget->label));
        put_bool(entry, "enabled", !widget->reason);
        put_bool(entry, "focused", widget->focused);
        put_text(entry, "reason", widget->reason);
        put_point(entry, vec(round(widget->box.x * scale), round(widget->box.y * scale)));
        put_number(entry, "w", round(widget->box.w * scale));
        put_number(entry, "h", round(widget->box.h * scale));
    }
}

static void put_ship(Builder state, const World *world, const Ship *ship) {
    const Builder entry = open_child(state, "ship", ship ? JSON_OBJECT : JSON_NULL);
    if (!ship) return;
    const Motion *motion = &own_vessel(world)->motion;
    const ShipStats stats = ship_stats(world->story, ship);
    put_text(entry, "type", ship->type);
    put_point(entry, motion->at);
    put_number(entry, "vx", motion->velocity.x);
    put_number(entry, "vy", motion->velocity.y);
    put_number(entry, "speed", vec_length(motion->velocity));
    put_number(entry, "angle", motion->heading);
    put_number(entry, "hull", stats.max_health - ship->damage);
    put_text(entry, "name", ship->name);
    put_number(entry, "shield", stats.max_shield * vessel_shield(own_vessel(world)));
    put_number(entry, "energy", stats.max_energy * vessel_energy(own_vessel(world)));
    put_number(entry, "fuel", ship_fuel(world->story, ship));
    put_number(entry, "max_thrust", stats.max_thrust);
    put_number(entry, "max_velocity", stats.max_velocity);
    put_number(entry, "rotation_speed", stats.rotation_speed);
    put_number(entry, "cargo_capacity", stats.cargo_capacity);
    put_bool(entry, "autopilot", world->flight.autopilot);
    put_number(entry, "ammo", guns_rounds_left(own_vessel(world)));
    put_number(entry, "cooldown", whole_seconds(own_vessel(world)->timers.cooldown));
    put_bool(entry, "hidden", vessel_is_veiled(world, own_vessel(world)));
    const Builder outfits = open_child(entry, "outfits", JSON_OBJECT);
    EACH (const Fitting, fitting, ship->fittings) put_text(outfits, fitting->id, fitting->outfit);
}

static void put_prices(Builder state, const World *world) {
    const Person *keeper = shop_keeper(world);
    const bool open = keeper && keeper->shop.type == SHOP_COMMODITIES;
    const Builder prices = open_child(state, "prices", open ? JSON_OBJECT : JSON_NULL);
    if (!open) return;
    const Texts ids = shop_wares(state.arena, world);
    EACH (const Text, id, ids) {
        const Builder price = open_child(prices, *id, JSON_OBJECT);
        if (shop_in_stock(world, *id))
            put_number(price, "buy", (double)shop_buy_price(world, *id));
        else
            put_text(price, "buy", NULL);
        put_number(price, "sell", (double)shop_sell_price(world, *id));
        if (shop_marketplace(world)) put_number(price, "stock", (double)shop_in_stock(world, *id));
    }
}

static void put_jobs(Builder state, const char *key, const World *world, Jobs jobs) {
    const Builder list = open_child(state, key, JSON_ARRAY);
    EACH (const Job, job, jobs) {
        const Builder entry = open_child(list, NULL, JSON_OBJECT);
        put_text(entry, "name", job_title(state.arena, world, job));
        put_text(entry, "kind", job_kind_names[job->kind]);
        put_text(entry, "system", job->system);
        put_text(entry, "spot", job->spot);
        put_number(entry, "count", (double)job->count);
        put_number(entry, "pay", (double)job->pay);
        put_number(entry, "days_left", job->due_day - world->day);
    }
}

static const char *duty_name(const Ship *ship, const Ship *flown) {
    if (ship == flown) return "flown";
    if (ship->captain) return "hired";
    return ship->escorts ? "escort" : "stored";
}

static void put_holdings(Builder state, const World *world) {
    const Holdings *holdings = &world->holdings;
    const Ship *ship = holdings_ship(holdings);
    put_number(state, "credits", (double)holdings->credits);
    put_number(state, "debt", (double)holdings_debt(holdings));
    put_number(state, "overdue", (double)holdings->overdue);
    put_tallies(state, "harm", world->career.harm);
    put_ship(state, world, ship);
    const Builder cargo = open_child(state, "cargo", JSON_OBJECT);
    const Lots lots = convoy_cargo(state.arena, holdings);
    EACH (const Lot, lot, lots) put_number(cargo, lot->id, (double)lot->count);
    const Builder fleet = open_child(state, "fleet", JSON_ARRAY);
    EACH (const Ship, owned, holdings->ships) {
        const Builder entry = open_child(fleet, NULL, JSON_OBJECT);
        put_text(entry, "name", owned->name);
        put_text(entry, "type", owned->type);
        put_text(entry, "duty", duty_name(owned, ship));
    }
    put_tallies(state, "items", holdings->items);
    put_tallies(state, "spare_outfits", holdings->spares);
    put_prices(state, world);
    put_texts(state, "passengers", holdings->passengers);
    put_jobs(state, "jobs", world, holdings->jobs);
    put_jobs(state, "offers", world, world->career.offers);
    put_number(state, "worth", (double)bank_worth(world).net);
}

static void put_plot(Builder state, const World *world) {
    put_texts(state, "flags", world->plot.flags);
    put_tallies(state, "counts", world->plot.counts);
    const Builder standing = open_child(state, "standing", JSON_OBJECT);
    EACH (const Faction, faction, world->story->factions)
        put_number(standing, faction->id, standing_with(world, faction->id));
    const Builder missions = open_child(state, "missions", JSON_OBJECT);
    EACH (const Progress, progress, world->plot.missions) {
        const Mission *mission = story_mission(world->story, progress->id);
        if (mission && progress->status == MISSION_ACTIVE)
            put_number(missions, progress->id,
                       (double)(mission_stage(mission, progress) - mission->stages.items));
    }
    const Builder messages = open_child(state, "messages", JSON_ARRAY);
    EACH (const Message, message, world->inbox.log) {
        const char *text = message_words(state.arena, world, message).text;
        if (text)
            put_text(messages, NULL,
                     emphasis_removed(state.arena, placeholders_fill(state.arena, world, text,
                                                                     action_key_name_for)));
    }
    put_bool(state, "alert", world->inbox.alert);
    put_text(state, "dialogue", world->talk.node);
}

static void put_vessel(Builder entry, const World *world, const Vessel *vessel) {
    const Vessel *foe = vessel_in_space(world, vessel->foe);
    put_text(entry, "name", vessel->name);
    put_text(entry, "type", vessel->type->id);
    put_point(entry, vessel->motion.at);
    put_bool(entry, "hostile", vessel->hostile);
    put_number(entry, "distance", vec_distance(vessel->motion.at, own_vessel(world)->motion.at));
    put_number(entry, "hull", vessel->stats.max_health * vessel_hull(world, vessel));
    put_number(entry, "shield", vessel->stats.max_shield * vessel_shield(vessel));
    put_bool(entry, "crippled", vessel->crippled);
    put_bool(entry, "escort", vessel->ours);
    put_number(entry, "phase", vessel->phase);
    put_text(entry, "task", task_names[vessel->errand.task]);
    put_text(entry, "foe", foe ? foe->name : NULL);
}

static void put_space(Builder state, const World *world) {
    const Builder ships = open_child(state, "ships", JSON_ARRAY);
    const Builder named = open_child(state, "ship_named", JSON_OBJECT);
    EACH (const Vessel, vessel, world->flight.vessels) {
        if (!vessel->present || vessel->serial == OWN_SERIAL) continue;
        put_vessel(open_child(ships, NULL, JSON_OBJECT), world, vessel);
        if (!json_get(named.json, vessel->name))
            put_vessel(open_child(named, vessel->name, JSON_OBJECT), world, vessel);
    }
    int rocks = 0;
    EACH (const Drifter, drifter, world->flight.drifters) rocks += drifter->kind == DRIFTER_ROCK;
    put_number(state, "rocks", rocks);
    put_number(state, "loose_cargo", world->flight.drifters.count - rocks);
    put_number(state, "shots", world->flight.shots.count);
    int mines = 0;
    EACH (const Deployable, device, world->flight.devices)
        mines += device->kind == DEVICE_MINE && !device->gone;
    put_number(state, "mines", mines);
    put_bool(state, "flare", weather_is_burning(world));
    put_text(state, "difficulty", difficulty_names[world->difficulty]);
}

static void put_exploration(Builder state, const World *world) {
    const Builder charted = open_child(state, "charted", JSON_ARRAY);
    EACH (const System, system, world->story->systems)
        if (system_is_known(world, system)) put_text(charted, NULL, system->id);
    const Builder rumours = open_child(state, "rumours", JSON_ARRAY);
    EACH (const Text, id, world->plot.rumours) put_text(rumours, NULL, *id);
    const Builder earned = open_child(state, "company", JSON_OBJECT);
    EACH (const Stake, stake, world->company.stakes)
        put_number(earned, stake->id, (double)stake->earned);
    EACH (const Commission, commission, world->company.commissions)
        put_number(earned, commission->captain, (double)commission->earned);
}

static void put_incident(Builder state, const World *world) {
    const Incident *incident = incident_now(world);
    const Builder entry = open_child(state, "incident", incident ? JSON_OBJECT : JSON_NULL);
    if (!incident) return;
    put_text(entry, "id", incident->id);
    put_text(entry, "stage", incident_stage_names[world->incident.stage]);
    put_bool(entry, "harmful", incident_is_harmful(incident));
    put_number(entry, "seconds", whole_seconds((int)whole_max(0, incident_steps_left(world))));
    const Builder answers = open_child(entry, "answers", JSON_ARRAY);
    EACH (const IncidentAnswer, answer, incident->answers)
        if (!answer_check(world, (Command){COMMAND_ANSWER, answer->id}).kind)
            put_text(answers, NULL, answer->id);
}

static void put_surroundings(Builder state, const World *world) {
    put_text(state, "system", world->place.system);
    put_text(state, "site", world->place.site);
    put_text(state, "interior", world->place.interior);
    put_text(state, "destination", world->flight.destination);
    put_bool(state, "voyage", world->voyage.under_way);
    put_bool(state, "scanned", world->customs.scanner);
    put_text(state, "target", contact_find(world, world->target).name);
    const Builder walker = open_child(state, "walker", world->interior ? JSON_OBJECT : JSON_NULL);
    if (world->interior) put_point(walker, world->port.walker.at);
    put_space(state, world);
    put_incident(state, world);
    put_exploration(state, world);
    const Builder people = open_child(state, "people", JSON_OBJECT);
    EACH (const Local, local, world->port.locals)
        if (world->interior && (local->present || departure_is_under_way(world, local)))
            put_point(open_child(people,
                                 local - world->port.locals.items < world->interior->people.count
                                     ? local->id
                                     : local->person->name,
                                 JSON_OBJECT),
                      local->walker.at);
}

// The hash is dear to work out, and a script may look at the rest on every frame.
static Json *build(Arena *arena, const App *app, bool with_hash) {
    static const char *const game_keys[] = {
        "step",     "day",           "hash",     "story",       "addons",     "pilot",
        "system",   "site",          "interior", "destination", "target",     "walker",
        "ships",    "people",        "credits",  "debt",        "ship",       "cargo",
        "items",    "spare_outfits", "prices",   "flags",       "counts",     "standing",
        "missions", "messages",      "alert",    "dialogue",    "fleet",      "ship_named",
        "rocks",    "loose_cargo",   "shots",    "difficulty",  "passengers", "jobs",
        "offers",   "worth",         "voyage",   "scanned",     "incident",   "harm",
        "overdue",  "mines",         "flare",    "charted",     "rumours",    "company"};
    const Builder state = {arena, json_new(arena, JSON_OBJECT)};
    const World *world = app->session.world;
    put_interface(state, app);
    if (!world) {
        for (int i = 0; i < COUNT_OF(game_keys); i++) put_text(state, game_keys[i], NULL);
        return state.json;
    }
    put_number(state, "step", (double)world->step);
    put_number(state, "day", world->day);
    if (with_hash) put_text(state, "hash", text_format(arena, "%016" PRIx64, save_hash(world)));
    put_text(state, "story", world->story->id);
    Json *addons = json_add(state.json, "addons", json_new(state.arena, JSON_ARRAY));
    EACH (const AddOn, addon, world->story->addons)
        if (addon->folder) json_add(addons, NULL, json_text(state.arena, addon->id));
    put_text(state, "pilot", world->pilot);
    put_surroundings(state, world);
    put_holdings(state, world);
    put_plot(state, world);
    return state.json;
}

Json *state_document(Arena *arena, const App *app) {
    return build(arena, app, true);
}

// An id may hold dots itself, so a key is matched whole rather than the path being split.
const Json *state_descend(Arena *arena, const Json *json, const char *path) {
    int index = 0;
    JSON_EACH (child, json) {
        const char *key = child->key ? child->key : text_format(arena, "%d", index++);
        const char *rest = text_after(path, key);
        if (!rest) continue;
        if (!*rest) return child;
        const Json *found = *rest == '.' ? state_descend(arena, child, rest + 1) : NULL;
        if (found) return found;
    }
    return NULL;
}

const Json *state_at(Arena *arena, const App *app, const char *path) {
    const Json *found = state_descend(arena, build(arena, app, text_equal(path, "hash")), path);
    return found ? found : json_new(arena, JSON_NULL);
}
