// The bot's conversations, and whatever else stops it on its way.
#include "world/plot/talk.h"
#include "author/bot/parts.h"
#include "world/commands.h"
#include "world/plot/saying.h"
#include "world/state/gates.h"
#include "world/state/havens.h"

enum { PATIENCE = 2000 };

static const Rule *next_reply(const Bot *bot, const Talker *talker, const Rule *goal) {
    const Node *node = dialogue_node(talker->dialogue, bot->world->talk.node);
    const Rule *harmless =
        node ? reply_toward(bot->world, bot->task.model, talker, node, goal, bot->has_effect)
             : NULL;
    return harmless || !node ? harmless
                             : reply_toward(bot->world, bot->task.model, talker, node, goal, NULL);
}

static bool is_talking_to(const Bot *bot, const Talker *talker) {
    const Talk *talk = &bot->world->talk;
    return talk->node && !talk->shopping &&
           text_equal(talk->scene, talker->scene ? talker->scene->id : NULL);
}

static void hear_out(Bot *bot) {
    while (bot_is_playing(bot) && !bot->world->talk.shopping && saying_now(bot->world).has_more)
        bot_input(bot, "click @reply/continue");
}

bool bot_reply(Bot *bot, const Talker *talker, const Rule *goal) {
    for (int i = 0; i < PATIENCE && bot_is_playing(bot) && is_talking_to(bot, talker); i++) {
        hear_out(bot);
        const Rule *next = talk_replies(bot->world).count ? next_reply(bot, talker, goal) : NULL;
        if (!next) break;
        bot_input(bot, "click %s", bot_id(bot, "reply", next->option->id));
        if (next == goal) return true;
    }
    return false;
}

static void fix_rolls_before(Bot *bot, int step) {
    int first = step;
    while (first > 0 && bot->task.steps.items[first - 1].kind == STEP_ROLL) first--;
    for (; first < step; first++) bot_fix_roll(bot, first);
}

// The plan's own replies in that scene come first. If it has none, the scene makes no difference.
static void play_scene(Bot *bot) {
    const SolutionSteps steps = bot->task.steps;
    const Talker *talker = NULL;
    EACH (const TalkerPointer, other, bot->task.model->talkers)
        if ((*other)->scene && text_equal((*other)->name, bot->world->talk.scene)) talker = *other;
    if (!talker) return;
    for (int i = 0; i < steps.count; i++) {
        if (bot->is_done[i] || steps.items[i].kind != STEP_CHOOSE ||
            steps.items[i].rule->talker != talker)
            continue;
        bot->is_done[i] = true;
        fix_rolls_before(bot, i);
        bot_reply(bot, talker, steps.items[i].rule);
        if (!is_talking_to(bot, talker)) return;
        if (bot->world->talk.is_closing) break;
    }
    bot_reply(bot, talker, NULL);
    if (is_talking_to(bot, talker)) bot_input(bot, "press Escape");
}

static void pay_for_clearance(Bot *bot) {
    const Site *site = system_site(bot->world->system, bot->world->talk.with);
    const Command ask = {COMMAND_ASK, .topic = TOPIC_CLEARANCE};
    if (command_check(bot->world, ask).kind == REFUSAL_CREDITS)
        bot_assume(bot, "earn_credits", port_fine(bot->world, site), "credits can be earned");
    if (!command_check(bot->world, ask).kind) bot_input(bot, "click @topic/clearance");
    bot_input(bot, "press Escape");
    bot_input(bot, "press g");
}

static bool clear_one_thing(Bot *bot) {
    const World *world = bot->world;
    if (world->talk.scene)
        play_scene(bot);
    else if (world->talk.node && !world->interior && world->talk.with)
        pay_for_clearance(bot);
    else if (world->customs.caught)
        bot_input(bot, command_check(world, (Command){COMMAND_PLEAD, .plea = PLEA_BRIBE}).kind
                           ? "click @submit"
                           : "click @bribe");
    else if (world->flight.jump.to)
        bot_fly_on(bot, 60);
    else if (world->talk.node ||
             !text_equal(bot->app->current_screen, app_world_screen(bot->app)) ||
             (world_situation(world) & (SITUATION_SHOPPING | SITUATION_BOARDING)))
        bot_input(bot, "press Escape");
    else
        return false;
    return true;
}

void bot_clear_the_way(Bot *bot) {
    int things = 0;
    if (!bot->world->interior) bot_call_off_hunts(bot);
    while (bot_is_playing(bot) && clear_one_thing(bot))
        if (++things == PATIENCE) bot_give_up(bot, "the game would not let the pilot go on");
}

static bool is_within_reach(const Bot *bot, const Person *person) {
    const Local *partner = talk_partner(bot->world);
    return world_situation(bot->world) == SITUATION_WALKING && partner &&
           text_equal(partner->id, person->id);
}

void bot_meet(Bot *bot, const Talker *talker) {
    if (talker->ship) {
        bot_find_ship(bot, talker->ship);
        bot_input(bot, "press r");
        return;
    }
    for (int tries = 0; tries < 3 && (!tries || !is_within_reach(bot, talker->person)); tries++) {
        bot_clear_the_way(bot);
        bot_input(bot, "walk %s", bot_id(bot, "person", talker->person->id));
    }
    bot_input(bot, "press t");
}

void bot_open_shop(Bot *bot, const Talker *keeper) {
    if (bot_go_to_shop(bot, keeper)) return;
    bot_meet(bot, keeper);
    for (int i = keeper->meeting; i < keeper->end && !bot->world->talk.shopping; i++) {
        const Rule *rule = &bot->task.model->rules.items[i];
        if (rule->option && rule->effects.count != rule->option->effects.count)
            bot_reply(bot, keeper, rule);
    }
    if (!bot->world->talk.shopping) bot_give_up(bot, "%s would not open their shop", keeper->name);
}
