// The player's conversations, and whatever else stops it on its way.
#include "author/player/hands.h"
#include "world/plot/flags.h"
#include "world/plot/radio.h"
#include "world/plot/talk.h"
#include "world/port/services.h"
#include "world/trade/customs.h"

enum { PATIENCE = 2000 };

// By its words, unless another reply has the same.
static void choose(Player *player, const Rule *choice) {
    int place = 0, namesakes = 0;
    EACH (const Option, option, choice->node->options) {
        if (!gate_is_open(player->world, &option->gate)) continue;
        place += option <= choice->option;
        namesakes += text_equal(option->label, choice->option->label);
    }
    if (namesakes > 1)
        say(player, "press %d", place);
    else
        say(player, "click %s", quoted(player, app_words(player->app, choice->option->label)));
}

static const Rule *next_reply(const Player *player, const Party *party, const Rule *goal) {
    const Node *node = dialogue_node(party->dialogue, player->world->talk.node);
    const Rule *harmless = node ? reply_toward(player->world, player->task.model, party, node, goal,
                                               player->has_effect)
                                : NULL;
    return harmless || !node
               ? harmless
               : reply_toward(player->world, player->task.model, party, node, goal, NULL);
}

static bool is_talking_to(const Player *player, const Party *party) {
    const Talk *talk = &player->world->talk;
    return talk->node && !talk->shopping &&
           text_equal(talk->scene, party->scene ? party->scene->id : NULL);
}

bool reply(Player *player, const Party *party, const Rule *goal) {
    for (int i = 0; i < PATIENCE && is_playing(player) && is_talking_to(player, party); i++) {
        const Rule *next = next_reply(player, party, goal);
        if (!next) break;
        choose(player, next);
        if (next == goal) return true;
    }
    return false;
}

// The plan's own replies in that scene come first. If it has none, the scene makes no difference.
static void play_scene(Player *player) {
    const Steps steps = player->task.steps;
    const Party *party = NULL;
    EACH (const PartyPointer, other, player->task.model->parties)
        if ((*other)->scene && text_equal((*other)->name, player->world->talk.scene))
            party = *other;
    if (!party) return;
    for (int i = 0; i < steps.count; i++) {
        if (player->is_done[i] || steps.items[i].kind != STEP_CHOOSE ||
            steps.items[i].rule->party != party)
            continue;
        player->is_done[i] = true;
        reply(player, party, steps.items[i].rule);
        if (!is_talking_to(player, party)) return;
    }
    reply(player, party, NULL);
    if (is_talking_to(player, party)) say(player, "press Escape");
}

static void pay_for_clearance(Player *player) {
    const Site *site = system_site(player->world->system, player->world->talk.with);
    const Command ask = {COMMAND_ASK, .count = TOPIC_CLEARANCE};
    if (command_check(player->world, ask).kind == REFUSAL_CREDITS)
        assume(player, "earn_credits", services_fine(player->world, site), "credits can be earned");
    if (!command_check(player->world, ask).kind) say(player, "click \"Pay the fine\"");
    say(player, "press Escape");
    say(player, "press g");
}

static bool clear_one_thing(Player *player) {
    const World *world = player->world;
    if (world->talk.scene)
        play_scene(player);
    else if (world->talk.node && !world->interior && world->talk.with)
        pay_for_clearance(player);
    else if (world->customs.caught)
        say(player, command_check(world, (Command){COMMAND_PLEAD, .count = PLEA_BRIBE}).kind
                        ? "click \"Hand it over\""
                        : "click \"Offer a bribe\"");
    else if (world->flight.jump.to)
        fly_on(player, 60);
    else if (world->talk.node ||
             !text_equal(player->app->current_screen, app_world_screen(player->app)) ||
             (world_situation(world) & (SITUATION_SHOPPING | SITUATION_BOARDING)))
        say(player, "press Escape");
    else
        return false;
    return true;
}

void clear_the_way(Player *player) {
    int things = 0;
    while (is_playing(player) && clear_one_thing(player))
        if (++things == PATIENCE) give_up(player, "the game would not let the pilot go on");
}

static bool is_within_reach(const Player *player, const Person *person) {
    const Local *partner = talk_partner(player->world);
    return world_situation(player->world) == SITUATION_WALKING && partner &&
           text_equal(partner->id, person->id);
}

void meet(Player *player, const Party *party) {
    if (party->ship) {
        find_ship(player, party->ship);
        say(player, "press r");
        return;
    }
    for (int tries = 0; tries < 3 && (!tries || !is_within_reach(player, party->person)); tries++) {
        clear_the_way(player);
        say(player, "walk %s", quoted(player, party->name));
    }
    say(player, "press t");
}

void open_shop(Player *player, const Party *keeper) {
    if (go_to_shop(player, keeper)) return;
    meet(player, keeper);
    for (int i = keeper->meeting; i < keeper->end && !player->world->talk.shopping; i++) {
        const Rule *rule = &player->task.model->rules.items[i];
        if (rule->option && rule->effects.count != rule->option->effects.count)
            reply(player, keeper, rule);
    }
    if (!player->world->talk.shopping)
        give_up(player, "%s would not open their shop", keeper->name);
}
