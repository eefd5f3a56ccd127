#include "world/space/guns.h"

#include "world/space/shots.h"
#include "world/space/tactics.h"
#include "world/state/contacts.h"
#include "world/state/cover.h"
#include "world/state/flags.h"
#include "world/state/vessels.h"

static const double GIMBAL = 6;         // degrees that a fixed gun swings to find its mark
static const double LONGEST_DUEL = 430; // nobody fights from farther than can be seen
static const double AFTERBURNER_DRAIN = 24, RELIGHT_AT = 0.35; // a second; a share of the pool
enum { EXPOSED_FOR = 2 * STEPS_PER_SECOND, VOLLEY_WAITS = STEPS_PER_SECOND / 3 };
static const double ENEMY_ERROR[] = {
    [DIFFICULTY_STORY] = 9, [DIFFICULTY_NORMAL] = 5, [DIFFICULTY_HARD] = 2}; // degrees

static void mount(Vessel *vessel, int nth, const Outfit *outfit, Vec2 at) {
    Gun *gun = nth < vessel->guns.count ? &vessel->guns.items[nth]
                                        : LIST_PUSH(&vessel->arena, vessel->guns);
    gun->weapon = outfit ? &outfit->weapon : &stock_gun;
    gun->outfit = outfit ? outfit->id : NULL;
    gun->mount = vec_scale(vec_limit(at, 1), vessel->type->size);
    vessel->range = fmin(vessel->range, fmax(60, weapon_range(gun->weapon)));
}

void guns_mount(const World *world, Vessel *vessel) {
    const Ship *ship = vessel_ship(world, vessel);
    int count = 0;
    vessel->range = LONGEST_DUEL;
    EACH (const Slot, slot, vessel->type->slots) {
        const Outfit *outfit = story_outfit(world->story, ship_fitted(ship, slot->id));
        if (outfit && slot->type == SLOT_WEAPON) mount(vessel, count++, outfit, slot->at);
    }
    if (vessel->plan && vessel->plan->has_stock_gun) mount(vessel, count++, NULL, vec(0, -0.8));
    vessel->guns.count = count;
}

// One of the first group, if there is any.
static const Weapon *first_fixed(const Vessel *vessel) {
    const Weapon *heavy = NULL;
    EACH (const Gun, gun, vessel->guns) {
        if (gun->weapon->kind == WEAPON_TURRET) continue;
        if (!gun->weapon->ammo) return gun->weapon;
        if (!heavy) heavy = gun->weapon;
    }
    return heavy;
}

bool guns_need_aiming(const Vessel *vessel) {
    return first_fixed(vessel) != NULL;
}

// A shot takes its ship's velocity with it, so only the difference matters.
static Vec2 lead_for(const Vessel *vessel, const Weapon *weapon, Vec2 from, const AimPoint *mark) {
    if (!weapon || weapon->kind == WEAPON_BEAM || weapon->kind == WEAPON_MISSILE)
        return mark->motion.at;
    const Vec2 way = vec_sub(mark->motion.at, from),
               drift = vec_sub(mark->motion.velocity, vessel->motion.velocity);
    const double margin =
                     weapon->projectile_speed * weapon->projectile_speed - vec_dot(drift, drift),
                 along = vec_dot(way, drift);
    if (margin < 1e-6) return mark->motion.at; // it cannot be caught
    return vec_along(mark->motion.at, drift,
                     (along + sqrt(along * along + margin * vec_dot(way, way))) / margin);
}

Vec2 guns_lead(const Vessel *vessel, const AimPoint *mark) {
    return lead_for(vessel, first_fixed(vessel), vessel->motion.at, mark);
}

double guns_heading(const Vessel *vessel, const AimPoint *mark) {
    return vec_heading(vec_sub(guns_lead(vessel, mark), vessel->motion.at));
}

// Turns the gun as far toward the mark as it goes. Returns whether that is on it, and in range.
static bool lay(const Vessel *vessel, Gun *gun, Vec2 muzzle, const AimPoint *mark) {
    const Weapon *weapon = gun->weapon;
    gun->aim = vessel->motion.heading;
    if (!mark) return false;
    const Vec2 way = vec_sub(lead_for(vessel, weapon, muzzle, mark), muzzle);
    const double distance = vec_length(way);
    if (distance > weapon_range(weapon) + mark->size) return false;
    const double off = heading_turn(gun->aim, vec_heading(way)),
                 width = mark->size / fmax(1, distance) / radians(1);
    if (weapon->kind == WEAPON_MISSILE) return fabs(off) < 60;
    const bool bears = weapon->kind == WEAPON_TURRET || fabs(off) < GIMBAL + width;
    if (bears) gun->aim += weapon->kind == WEAPON_TURRET ? off : clamp(off, -GIMBAL, GIMBAL);
    return bears;
}

static void discharge(World *world, Vessel *vessel, Gun *gun, Vec2 muzzle, Serial target) {
    const Weapon *weapon = gun->weapon;
    const double error = weapon->inaccuracy +
                         (vessel->hostile && !weapon->windup ? ENEMY_ERROR[world->difficulty] : 0);
    gun->spent += weapon->ammo > 0;
    vessel->timers.exposed = EXPOSED_FOR;
    vessel->timers.silent = 0;
    gun->reload = (int)ceil(weapon->fire_rate);
    vessel->energy_used += weapon->energy;
    if (error > 0) gun->aim += random_between(&world->random, -error, error);
    world_show(world, (Event){EVENT_FIRED, .motion = {muzzle, vessel->motion.velocity, gun->aim},
                              .serial = vessel->serial, .weapon = weapon});
    for (int i = 0; i < weapon->projectile_count; i++) {
        const double fan =
            weapon->projectile_count > 1 ? (double)i / (weapon->projectile_count - 1) - 0.5 : 0;
        const Vec2 way = vec_from_heading(gun->aim + fan * weapon->pellet_spread);
        Shot shot = {muzzle,
                     vec_scale(way, weapon->projectile_speed),
                     (int)weapon->projectile_lifetime,
                     vessel->serial,
                     target,
                     gun->outfit,
                     weapon};
        if (weapon->kind == WEAPON_BEAM) {
            shot.velocity = vec_scale(way, weapon_range(weapon));
            gun->reach = shot_travel(world, &shot) * weapon_range(weapon);
            continue;
        }
        const bool is_locked = weapon->windup && vessel->serial != OWN_SERIAL;
        if (weapon->kind != WEAPON_MISSILE && !is_locked)
            shot.velocity = vec_add(shot.velocity, vessel->motion.velocity);
        *LIST_PUSH(&world->arena, world->flight.shots) = shot;
    }
}

static Vec2 muzzle_of(const Vessel *vessel, const Gun *gun) {
    return vec_add(vessel->motion.at, vec_turned(gun->mount, vessel->motion.heading));
}

static int gun_rounds_left(const Gun *gun) {
    return (int)whole_max(0, gun->weapon->ammo - gun->spent);
}

bool guns_include_heavy(const Vessel *vessel) {
    EACH (const Gun, gun, vessel->guns)
        if (gun->weapon->ammo) return true;
    return false;
}

int guns_rounds_left(const Vessel *vessel) {
    int rounds = 0;
    EACH (const Gun, gun, vessel->guns) rounds += gun_rounds_left(gun);
    return rounds;
}

// A foe aims at where the mark will be if it holds its course.
static void wind_up(World *world, Vessel *vessel, Gun *gun, const AimPoint *mark) {
    const Weapon *weapon = gun->weapon;
    const Motion *quarry = mark ? &mark->motion : &vessel->motion;
    const double flight =
        weapon->kind == WEAPON_BEAM
            ? 0
            : vec_distance(quarry->at, vessel->motion.at) / fmax(1, weapon->projectile_speed);
    gun->charge = weapon->windup;
    gun->lock = vec_along(quarry->at, quarry->velocity, weapon->windup + flight);
    vessel->timers.exposed = weapon->windup;
    world_show(world, (Event){EVENT_WINDUP, .motion = vessel->motion, .serial = vessel->serial,
                              .weapon = weapon});
}

void guns_fire(World *world, Vessel *vessel, const AimPoint *mark, FireMode trigger) {
    if (vessel->timers.stunned) return;
    EACH (Gun, gun, vessel->guns) {
        const Weapon *weapon = gun->weapon;
        if (gun->reload > 0 || gun->charge || world->flight.shots.count >= MOST_SHOTS ||
            vessel->energy_used + weapon->energy > vessel->stats.max_energy)
            continue;
        if (weapon->ammo ? trigger == FIRE_MAIN || !gun_rounds_left(gun) : trigger == FIRE_HEAVY)
            continue;
        const Vec2 muzzle = muzzle_of(vessel, gun);
        if (!lay(vessel, gun, muzzle, mark) && trigger == FIRE_WHEN_TRUE) continue;
        if (weapon->windup)
            wind_up(world, vessel, gun, mark);
        else
            discharge(world, vessel, gun, muzzle, mark ? mark->serial : 0);
    }
}

bool guns_are_winding_up(const Vessel *vessel) {
    EACH (const Gun, gun, vessel->guns)
        if (gun->charge) return true;
    return false;
}

void guns_release(World *world, Vessel *vessel) {
    EACH (Gun, gun, vessel->guns) {
        if (!gun->charge || --gun->charge) continue;
        const Vec2 muzzle = muzzle_of(vessel, gun);
        const AimPoint mark =
            vessel->serial == OWN_SERIAL ? guns_own_mark(world) : (AimPoint){vessel->foe};
        if (vessel->serial == OWN_SERIAL)
            lay(vessel, gun, muzzle, mark.serial ? &mark : NULL);
        else
            gun->aim = vec_heading(vec_sub(gun->lock, muzzle));
        discharge(world, vessel, gun, muzzle, mark.serial);
    }
}

Refusal fire_heavy_check(const World *world, Command command) {
    (void)command;
    RefusalKind refusal = REFUSAL_NO_HEAVY_WEAPON;
    EACH (const Gun, gun, own_vessel(world)->guns) {
        if (gun_rounds_left(gun)) return ALLOWED;
        if (gun->weapon->ammo) refusal = REFUSAL_NO_AMMO;
    }
    return refuse_if(true, refusal);
}

// The step fires it. A press that comes just before the gun is loaded is not lost.
void fire_heavy_run(World *world, Command command) {
    (void)command;
    own_vessel(world)->timers.volley = VOLLEY_WAITS;
    game_flag_set(world, FLAG_FIRED_HEAVY);
}

AimPoint guns_own_mark(const World *world) {
    const Drifter *rock = drifter_find(world, world->target.serial);
    if (rock && rock->kind == DRIFTER_ROCK)
        return (AimPoint){rock->serial, {.at = rock->at, .velocity = rock->velocity}, rock->size};
    const Vessel *vessel = vessel_in_space(world, world->target.serial);
    if (!vessel) vessel = tactics_nearest_threat(world, SIGHT);
    if (!vessel || (!vessel->hostile && vessel->serial != world->target.serial) ||
        vessel_is_hidden_from(world, vessel, own_vessel(world)))
        return (AimPoint){0};
    return (AimPoint){vessel->serial, vessel->motion, vessel->type->size};
}

void energy_step(Vessel *vessel) {
    const ShipStats *stats = &vessel->stats;
    EACH (Gun, gun, vessel->guns) gun->reload -= gun->reload > 0;
    double energy =
        stats->max_energy - vessel->energy_used + stats->energy_recharge / STEPS_PER_SECOND;
    if (vessel->burned_out && energy > RELIGHT_AT * stats->max_energy) vessel->burned_out = false;
    vessel->controls.boost =
        vessel->controls.boost && stats->afterburner > 0 && !vessel->burned_out;
    if (vessel->controls.boost) {
        energy -= AFTERBURNER_DRAIN / STEPS_PER_SECOND;
        vessel->burned_out = energy <= 0;
    }
    if (vessel->shaken > 0) {
        vessel->shaken--;
    } else if (vessel->shield_lost > 0) {
        const double mended = clamp(stats->shield_recharge / STEPS_PER_SECOND, 0,
                                    clamp(energy, 0, vessel->shield_lost));
        vessel->shield_lost -= mended;
        energy -= mended;
    }
    vessel->energy_used = stats->max_energy - clamp(energy, 0, stats->max_energy);
}
