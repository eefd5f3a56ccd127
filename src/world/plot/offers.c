#include "world/plot/offers.h"

#include "world/plot/talk.h"
#include "world/state/doors.h"
#include "world/state/gates.h"
#include "world/state/progress.h"
#include "world/trade/directory.h"
#include "world/trade/shop.h"

typedef enum { OPTION_LEADS_ON, OPTION_BARRED, OPTION_FOUND } OptionVerdict;
typedef OptionVerdict OptionTest(const World *world, const Option *option);

// Whether the options now on offer lead to one that is looked for, within the first few dozen
// nodes.
static bool talk_leads_to(const World *world, const Dialogue *dialogue, OptionTest *test) {
    enum { MOST_NODES = 48 };
    const Node *reached[MOST_NODES] = {dialogue_node(dialogue, talk_opening(world, dialogue))};
    int count = reached[0] != NULL;
    for (int i = 0; i < count; i++) {
        EACH (const Option, option, reached[i]->options) {
            const OptionVerdict verdict =
                gate_is_open(world, &option->gate) ? test(world, option) : OPTION_BARRED;
            if (verdict == OPTION_FOUND) return true;
            const Node *next = verdict == OPTION_LEADS_ON && option->next
                                   ? dialogue_node(dialogue, option->next)
                                   : NULL;
            for (int seen = 0; seen < count; seen++)
                if (reached[seen] == next) next = NULL;
            if (next && count < MOST_NODES) reached[count++] = next;
        }
    }
    return false;
}

static OptionVerdict to_a_mission(const World *world, const Option *option) {
    EACH (const Effect, effect, option->effects)
        if (effect->kind == EFFECT_START_MISSION &&
            !mission_is(world, effect->id, MISSION_ACTIVE) &&
            !mission_is(world, effect->id, MISSION_DONE))
            return OPTION_FOUND;
    return OPTION_LEADS_ON;
}

bool local_has_offer(const World *world, const Local *local) {
    return talk_leads_to(world, &local->person->dialogue, to_a_mission);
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

static bool is_locked_away(const World *world, const Interior *interior) {
    return interior != world->interior &&
           !site_way(world, world->site, world->interior, interior->id).portal &&
           site_way(NULL, world->site, world->interior, interior->id).portal;
}

Refusal call_shop_check(const World *world, Command command) {
    const Interior *interior = site_interior(world->site, command.interior);
    const Person *keeper = interior ? interior_person(interior, command.id) : NULL;
    if (!keeper || !keeper->shop.type || !world_is_in_port(world) ||
        !person_is_present(world, keeper))
        return refuse_if(true, REFUSAL_NO_SHOP);
    const bool answers =
        directory_knows(world, world->system, world->site, (Shopfront){interior, keeper}) &&
        serves(world, keeper, to_the_shop_for_free) && !is_locked_away(world, interior);
    return answers ? ALLOWED : (Refusal){REFUSAL_SEE_IN_PERSON, .name = keeper->name};
}

void call_shop_run(World *world, Command command) {
    world->port.route.count = 0;
    world->talk = (Talk){.with = command.id, .interior = command.interior};
    shop_open(world);
}
