#include "world/space/rocks.h"

#include "world/space/drifters.h"
#include "world/state/vessels.h"

enum { CHUNK_REACH = 2, MOST_IN_A_CHUNK = 40 };
static const double REFILL_SECONDS = 12, OUT_OF_SIGHT = 700;
static const double TOUGHNESS = 0.55; // damage that it takes, for each unit of radius
static const double SPLITS_FROM = 17, SHARD_SHARE = 0.64;
static const Range USUAL_SIZE = {12, 30}, USUAL_SPEED = {0.05, 0.3};

static Vec2 chunk_of(Vec2 at) {
    return vec(floor(at.x / CHUNK_SIZE), floor(at.y / CHUNK_SIZE));
}

static bool is_within(Vec2 chunk, Vec2 middle, int reach) {
    return fmax(fabs(chunk.x - middle.x), fabs(chunk.y - middle.y)) <= reach;
}

static bool is_live(const World *world, Vec2 pilots, Vec2 chunk) {
    return is_within(chunk, pilots, CHUNK_REACH) ||
           is_within(chunk, chunk_of(world->system->asteroid_field.at), 1);
}

static double roll_within(World *world, Range given, Range usual, double most) {
    const Range range = given.high > 0 ? given : usual;
    return clamp(random_between(&world->random, range.low, range.high), 0, most);
}

Drifter *rock_add(World *world, const AsteroidKind *kind, Vec2 at) {
    const char *yield =
        text_or(kind->commodity, story_ware(world->story, NAME_COMMODITY, "ore") ? "ore" : NULL);
    const Vec2 way = vec_from_heading(random_between(&world->random, 0, 360));
    Drifter rock = {.at = at, .look = kind->type, .cargo.id = yield};
    rock.velocity = vec_scale(way, roll_within(world, kind->speed_range, USUAL_SPEED, 30));
    rock.size = fmax(4, roll_within(world, kind->size_range, USUAL_SIZE, 200));
    rock.cargo.count =
        yield ? (int64_t)(kind->mine_yield + random_between(&world->random, 0, 1)) : 0;
    return drifter_add(world, rock);
}

static const AsteroidKind *pick_kind(World *world) {
    static const AsteroidKind plain = {.mine_yield = 1};
    const AsteroidKind *picked = &plain;
    double total = 0;
    EACH (const AsteroidKind, kind, world->system->asteroid_field.types) {
        total += kind->weight;
        if (random_between(&world->random, 0, total) < kind->weight) picked = kind;
    }
    return picked;
}

// Each chunk has its own places for a rock, of which those outside a belt are left out.
typedef struct {
    Vec2 chunk;
    Vec2 places[MOST_IN_A_CHUNK];
    int count, rocks;
} Patch;

static Patch survey_chunk(const World *world, Vec2 chunk) {
    const AsteroidField *field = &world->system->asteroid_field;
    const Range range = field->per_chunk_range.high > 0 ? field->per_chunk_range : (Range){2, 4};
    Random own = {hash_bytes(hash_text(0, world->system->id),
                             (double[]){chunk.x + 0.0, chunk.y + 0.0}, 2 * sizeof(double))};
    Patch patch = {chunk};
    for (int left = (int)clamp(random_between(&own, range.low, range.high + 1), 0, MOST_IN_A_CHUNK);
         left > 0; left--) {
        const double x = random_between(&own, 0, 1), y = random_between(&own, 0, 1);
        const Vec2 at = vec_scale(vec_add(chunk, vec(x, y)), CHUNK_SIZE);
        if (field->radius <= 0 || vec_distance(at, field->at) < field->radius)
            patch.places[patch.count++] = at;
    }
    EACH (const Drifter, rock, world->flight.drifters)
        patch.rocks += rock->kind == DRIFTER_ROCK && is_within(chunk_of(rock->at), chunk, 0);
    return patch;
}

typedef LIST(Patch) Patches;

static Patches live_patches(Arena *arena, const World *world) {
    const AsteroidField *field = &world->system->asteroid_field;
    Patches patches = {0};
    if (!field->types.count && field->per_chunk_range.high <= 0) return patches;
    for (int row = -CHUNK_REACH; row <= CHUNK_REACH; row++) {
        for (int column = -CHUNK_REACH; column <= CHUNK_REACH; column++) {
            const Vec2 offset = vec(column, row), home = vec_add(chunk_of(field->at), offset);
            *LIST_PUSH(arena, patches) = survey_chunk(world, vec_add(world->flight.chunk, offset));
            if (is_within(offset, vec(0, 0), 1) &&
                !is_within(home, world->flight.chunk, CHUNK_REACH))
                *LIST_PUSH(arena, patches) = survey_chunk(world, home);
        }
    }
    return patches;
}

// Fills the chunks that were not live when the pilot was in `before`, or for NULL all of them.
static void fill(World *world, const Vec2 *before) {
    Arena scratch = {0};
    const Patches patches = live_patches(&scratch, world);
    EACH (const Patch, patch, patches)
        for (int i = patch->rocks;
             i < patch->count && !(before && is_live(world, *before, patch->chunk)); i++)
            rock_add(world, pick_kind(world), patch->places[i]);
    arena_free(&scratch);
}

// A rock that has only drifted into the next chunk is not replaced, or they would pile up.
static void refill(World *world) {
    Arena scratch = {0};
    const Patches patches = live_patches(&scratch, world);
    int missing = 0;
    EACH (const Patch, patch, patches) missing += patch->count - patch->rocks;
    EACH (const Patch, patch, patches) {
        if (missing <= 0 || patch->rocks >= patch->count) continue;
        const Vec2 at = patch->places[random_below(&world->random, patch->count)];
        if (!world->interior && vec_distance(at, own_vessel(world)->motion.at) <= OUT_OF_SIGHT)
            continue;
        rock_add(world, pick_kind(world), at);
        missing--;
    }
    arena_free(&scratch);
}

void rocks_open(World *world) {
    world->flight.chunk = chunk_of(own_vessel(world)->motion.at);
    fill(world, NULL);
}

void rocks_step(World *world) {
    Flight *flight = &world->flight;
    const AsteroidField *field = &world->system->asteroid_field;
    const Vec2 before = flight->chunk;
    flight->chunk = chunk_of(own_vessel(world)->motion.at);
    if (!is_within(flight->chunk, before, 0)) fill(world, &before);
    if (world_every(world, REFILL_SECONDS)) refill(world);
    if (!world_every(world, 1)) return;
    EACH (Drifter, rock, flight->drifters) {
        if (rock->kind != DRIFTER_ROCK) continue;
        rock->gone |= !is_live(world, flight->chunk, chunk_of(rock->at));
        // A belt keeps its rocks, or in time they would litter the whole system.
        const Vec2 out = vec_sub(rock->at, field->at);
        if (field->radius > 0 && !rock->event && vec_length(out) > field->radius &&
            vec_dot(out, rock->velocity) > 0)
            rock->velocity = vec_turned(rock->velocity, 12);
    }
}

double rock_soundness(const Drifter *rock) {
    return fmax(0, 1 - rock->damage / (TOUGHNESS * fmax(1, rock->size)));
}

void rock_hit(World *world, Drifter *rock, double damage, Vec2 at) {
    rock->damage += damage;
    world_show(world, (Event){EVENT_ROCK_HIT, .motion = {at, rock->velocity}, .size = rock->size,
                              .serial = rock->serial});
    if (rock_soundness(rock) > 0) return;
    Drifter shard = *rock;
    const Motion from = {.at = rock->at, .velocity = rock->velocity};
    rock->gone = true;
    world_show(world, (Event){EVENT_ROCK_BROKEN, .motion = from, .size = rock->size});
    if (shard.size < SPLITS_FROM) {
        drifters_spill(world, DRIFTER_ORE, shard.cargo, from);
        return;
    }
    Lot yield = shard.cargo;
    const Vec2 apart = vec_from_heading(random_between(&world->random, 0, 360));
    shard.size *= SHARD_SHARE;
    shard.damage = 0;
    for (int side = -1; side <= 1; side += 2) {
        shard.at = vec_along(from.at, apart, side * shard.size);
        shard.velocity = vec_along(from.velocity, apart, side * 0.2);
        shard.cargo = lot_split(&yield, side < 0 ? yield.count / 2 : yield.count);
        drifter_add(world, shard);
    }
    // The guns and the autopilot stay on the job.
    if (world->target.serial == shard.serial) world->target.serial = world->flight.last_serial;
}
