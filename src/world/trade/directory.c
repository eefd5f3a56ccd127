#include "world/trade/directory.h"

#include "world/state/cast.h"
#include "world/state/gates.h"

static const char *address_of(Arena *arena, const System *system, const Site *site,
                              const char *interior, const char *keeper) {
    return text_format(arena, "%s/%s/%s/%s", system->id, site->id, interior, keeper);
}

bool directory_knows(const World *world, const System *system, const Site *site, Shopfront entry) {
    Arena scratch = {0};
    const bool knows =
        texts_has(world->plot.shops,
                  address_of(&scratch, system, site, entry.interior->id, entry.keeper->id));
    arena_free(&scratch);
    return knows;
}

void directory_note(World *world, const char *interior) {
    Arena scratch = {0};
    const char *address =
        address_of(&scratch, world->system, world->site, interior, world->talk.with);
    texts_add(&world->arena, &world->plot.shops, world_keep(world, address));
    arena_free(&scratch);
}

Shopfronts directory_list(Arena *arena, const World *world) {
    Shopfronts entries = {0};
    if (!world_is_in_port(world)) return entries;
    EACH (const Interior, interior, world->site->interiors) {
        EACH (const Person, person, interior->people) {
            if (!person->shop.type || !person_is_present(world, person)) continue;
            if (person->original && interior != world->interior &&
                cast_is_following(world, person->id))
                continue;
            Shopfront entry = {interior, person};
            entry.is_known = directory_knows(world, world->system, world->site, entry);
            *LIST_PUSH(arena, entries) = entry;
        }
    }
    return entries;
}
