#include "world/port/directory.h"

#include "world/plot/flags.h"
#include "world/plot/talk.h"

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

static OptionVerdict to_the_shop(const World *world, const Option *option) {
    (void)world;
    EACH (const Effect, effect, option->effects)
        if (effect->kind == EFFECT_OPEN_SHOP) return OPTION_FOUND;
    return OPTION_LEADS_ON;
}

// A call would skip whatever is charged at the door.
static OptionVerdict to_the_shop_for_free(const World *world, const Option *option) {
    EACH (const Effect, effect, option->effects)
        if (effect->kind == EFFECT_SPEND_CREDITS || effect->kind == EFFECT_TAKE_ITEM ||
            effect->kind == EFFECT_TAKE_CARGO)
            return OPTION_BARRED;
    return to_the_shop(world, option);
}

static bool serves(const World *world, const Person *keeper, OptionTest *test) {
    return !keeper->dialogue.where.file || talk_leads_to(world, &keeper->dialogue, test);
}

bool keeper_will_serve(const World *world, const Person *keeper) {
    return serves(world, keeper, to_the_shop);
}

Shopfronts directory_list(Arena *arena, const World *world) {
    Shopfronts entries = {0};
    if (!world_is_in_port(world)) return entries;
    EACH (const Interior, interior, world->site->interiors) {
        EACH (const Person, person, interior->people) {
            if (!person->shop.type || !person_is_present(world, person)) continue;
            Shopfront entry = {interior, person};
            entry.is_known = directory_knows(world, world->system, world->site, entry);
            *LIST_PUSH(arena, entries) = entry;
        }
    }
    return entries;
}

Refusal call_shop_check(const World *world, Command command) {
    const Interior *interior = site_interior(world->site, command.interior);
    const Person *keeper = interior ? interior_person(interior, command.id) : NULL;
    if (!keeper || !keeper->shop.type || !world_is_in_port(world) ||
        !person_is_present(world, keeper))
        return refuse_if(true, REFUSAL_NO_SHOP);
    const bool answers =
        directory_knows(world, world->system, world->site, (Shopfront){interior, keeper}) &&
        serves(world, keeper, to_the_shop_for_free);
    return answers ? ALLOWED : (Refusal){REFUSAL_SEE_IN_PERSON, .name = keeper->name};
}

void call_shop_run(World *world, Command command) {
    world->port.route.count = 0;
    world->talk = (Talk){.with = command.id, .interior = command.interior};
    talk_open_shop(world);
}
