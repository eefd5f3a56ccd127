#include "world/plot/talk.h"

#include "base/language.h"
#include "world/plot/effects.h"
#include "world/plot/plot.h"
#include "world/plot/radio.h"
#include "world/plot/saying.h"
#include "world/port/locals.h"
#include "world/port/walk.h"
#include "world/space/boarding.h"
#include "world/state/contacts.h"
#include "world/state/flags.h"
#include "world/state/gates.h"
#include "world/state/havens.h"
#include "world/state/vessels.h"
#include "world/trade/directory.h"
#include "world/trade/shop.h"

static const NpcPilot *pilot_of(const World *world, const Vessel *vessel) {
    return vessel->pilot ? vessel->pilot : &world->story->unnamed_pilot;
}

static Speaker partner(const World *world) {
    const Scene *scene = story_scene(world->story, world->talk.scene);
    if (scene) return (Speaker){"", .dialogue = &scene->dialogue};
    if (world->interior) {
        EACH (const Local, local, world->port.locals) {
            const Person *person = local->person;
            if (text_equal(local->id, world->talk.with))
                return (Speaker){person->name,
                                 person->title,
                                 person->look,
                                 &person->dialogue,
                                 person->prop.art ? &person->prop : NULL,
                                 .is_written = true};
        }
        return (Speaker){0};
    }
    const Site *site = system_site(world->system, world->talk.with);
    if (site)
        return (Speaker){site->body.name, TR("Traffic control"),
                         .dialogue = &world->story->unnamed_pilot.dialogue};
    const Vessel *vessel = vessel_find(world, world->talk.vessel);
    if (!vessel) return (Speaker){0};
    const NpcPilot *pilot = pilot_of(world, vessel);
    const char *name = vessel_speaker_name(vessel);
    const char *title = text_equal(name, vessel->name) ? vessel->type->ware.name : vessel->name;
    return (Speaker){name, title, pilot->look, &pilot->dialogue, .is_written = !vessel->of_fleet};
}

const Dialogue *talk_dialogue(const World *world) {
    return partner(world).dialogue;
}

Speaker talk_speaker(const World *world) {
    const Speaker usual = partner(world);
    const Speech *speech = saying_now(world).speech;
    if (!speech || !speech->speaker || text_equal(speech->speaker, usual.name)) return usual;
    const CastMember *member = index_find(&world->story->cast, speech->speaker);
    if (!member) return (Speaker){speech->speaker, .dialogue = usual.dialogue, .is_written = true};
    return (Speaker){member->id, member->title, member->look, usual.dialogue, .is_written = true};
}

const Node *talk_node(const World *world) {
    const Dialogue *dialogue = world->talk.node ? partner(world).dialogue : NULL;
    return dialogue ? dialogue_node(dialogue, world->talk.node) : NULL;
}

const Local *talk_partner(const World *world) {
    const Contact target = contact_find(world, world->target);
    return target.local && vec_distance(target.at, world->port.walker.at) <= TALK_RANGE
               ? target.local
               : locals_nearest_in_range(world);
}

void talk_bind(World *world) {
    Talk *talk = &world->talk;
    if (!talk_node(world) || (talk->is_closing && !saying_now(world).line)) talk->node = NULL;
    if (!talk->with || !shop_keeper_at_hand(world)) talk->shopping = false;
    if (!talk->node && !talk->shopping) *talk = (Talk){0};
}

const char *talk_opening(const World *world, const Dialogue *dialogue) {
    EACH (const Opening, opening, dialogue->openings)
        if (gate_is_open(world, &opening->gate)) return opening->node;
    return dialogue->root;
}

void talk_open_at(World *world, const Node *node) {
    const int own = node->effects.count - (node->visits != NULL);
    plot_run_hook(world, (Effects){node->effects.items, own, own});
    if (node->visits) plot_run_hook(world, (Effects){&node->effects.items[own], 1, 1});
}

static void open_dialogue(World *world, const Dialogue *dialogue) {
    const Node *node = dialogue_node(dialogue, talk_opening(world, dialogue));
    world->talk.node = node->id;
    world->talk.at_opening = true;
    world->talk.has_last_words = node->has_last_words;
    talk_open_at(world, node);
}

void talk_open_scene(World *world) {
    Texts *queue = &world->plot.scenes;
    while (queue->count && (world_situation(world) & (SITUATION_FLYING | SITUATION_WALKING))) {
        const Scene *scene = story_scene(world->story, queue->items[0]);
        LIST_REMOVE(*queue, queue->items);
        if (!scene) continue;
        world->talk = (Talk){.scene = scene->id};
        open_dialogue(world, &scene->dialogue);
        game_flag_set_about(world, FLAG_SCENE, scene->id);
    }
}

Refusal talk_check(const World *world, Command command) {
    (void)command;
    if (talk_partner(world)) return ALLOWED;
    const Contact target = contact_find(world, world->target);
    return (Refusal){target.name ? REFUSAL_TOO_FAR : REFUSAL_NOBODY_NEAR, .name = target.name};
}

// The flags are set after the opening is chosen, so that a story can tell a first meeting.
void talk_run(World *world, Command command) {
    (void)command;
    const Local *local = talk_partner(world);
    const Person *person = local->person;
    Port *port = &world->port;
    target_set(world, (Target){TARGET_PERSON, person->id});
    port->route.count = 0;
    walker_move(&port->walker, port->walker.at);
    port->walker.facing = facing_toward(vec_sub(local->walker.at, port->walker.at));
    if (person->salvage) {
        boarding_search(world, person);
        if (!person->dialogue.where.file) return;
    }
    world->talk.with = person->id;
    if (person->shop.type && !person->shop.black_market) directory_note(world, world->interior->id);
    if (person->shop.type && !person->dialogue.where.file)
        shop_open(world);
    else
        open_dialogue(world, &person->dialogue);
    game_flag_set(world, FLAG_TALKED_TO_ANYONE);
    game_flag_set_about(world, FLAG_TALKED_TO, person->name);
}

Refusal hail_check(const World *world, Command command) {
    (void)command;
    const Contact target = contact_find(world, world->target);
    return refuse_if(!target.vessel && !(target.site && port_denies(world, target.site)),
                     REFUSAL_NO_SHIP_TARGET);
}

void hail_run(World *world, Command command) {
    (void)command;
    const Contact target = contact_find(world, world->target);
    const Vessel *vessel = target.vessel;
    if (!vessel) {
        radio_call_port(world, target.site);
        return;
    }
    world->talk = (Talk){.vessel = vessel->serial, .answer = radio_opening(world, vessel)};
    open_dialogue(world, &pilot_of(world, vessel)->dialogue);
    game_flag_set_about(world, FLAG_HAILED, vessel_speaker_name(vessel));
}

static bool has_ended_story(const World *world) {
    return !world->talk.scene && game_flag_is_set(world, FLAG_STORY_OVER);
}

Replies talk_replies(const World *world) {
    static Option go_on = {"continue"};
    go_on.label = TR_IN("reply", "Continue");
    const Node *node = talk_node(world);
    if (saying_now(world).has_more) return (Replies){&go_on, 1, 1};
    // A greeting's replies belong to it, and make no sense after anything else.
    const bool is_past_greeting =
        node && world->talk.answer.kind && !talk_dialogue(world)->where.file;
    if (!node || is_past_greeting || world->talk.is_closing || has_ended_story(world))
        return (Replies){0};
    return node->options;
}

// A check is refused alike for both outcomes, or that would give its roll away.
Refusal reply_check(const World *world, const Option *reply) {
    if (!reply->odds) return effects_check(world, reply->effects);
    const Option *success = reply->is_success ? reply : reply_other_side(reply);
    const Refusal refusal = effects_check(world, success->effects);
    return refusal.kind ? refusal : effects_check(world, reply_other_side(success)->effects);
}

Refusal choose_check(const World *world, Command command) {
    const Replies replies = talk_replies(world);
    if (command.option < 0 || command.option >= replies.count)
        return refuse_if(true, REFUSAL_NOT_NOW);
    const Option *option = &replies.items[command.option];
    return gate_is_open(world, &option->gate) ? reply_check(world, option)
                                              : refuse_if(true, REFUSAL_NOT_NOW);
}

void choose_run(World *world, Command command) {
    Talk *talk = &world->talk;
    const Option *option = &talk_replies(world).items[command.option];
    const bool has_more = saying_now(world).has_more;
    saying_finish(world);
    if (has_more) return;
    effects_run(world, option->effects);
    talk->is_closing = !option->next && option->answer.count;
    if (!talk->is_closing) talk->node = option->next;
    talk->reply = option->key;
    talk->speech = 0;
    talk->has_last_words = option->has_last_words;
    talk->answer = (StockAnswer){0};
    talk->at_opening = false;
    if (!talk->node && !talk->shopping) *talk = (Talk){0};
}

// A scene cannot be come back to, so it is not left while it has a reply to choose.
Refusal end_talk_check(const World *world, Command command) {
    for (command.option = 0; world->talk.scene && command.option < talk_replies(world).count;
         command.option++)
        if (!choose_check(world, command).kind) return refuse_if(true, REFUSAL_MUST_REPLY);
    return ALLOWED;
}

void end_talk_run(World *world, Command command) {
    (void)command;
    saying_finish(world);
    world->talk = (Talk){0};
}
