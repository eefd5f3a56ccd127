#include "world/plot/saying.h"

#include "world/plot/talk.h"
#include "world/state/dice.h"
#include "world/state/gates.h"

static int64_t times_told(const World *world, const char *key) {
    return key ? tally_get(world->plot.told, key) : 0;
}

int64_t saying_turn(const World *world, const Line *line) {
    return times_told(world, line->key);
}

static bool can_be_said(const World *world, const Line *line) {
    return !(line->once && saying_turn(world, line)) && gate_is_open(world, &line->gate);
}

// NULL when the speech is left out.
static const Line *line_of(const World *world, const Speech *speech) {
    const int64_t turn = times_told(world, speech->key);
    if ((speech->once && turn) || !gate_is_open(world, &speech->gate)) return NULL;
    int count = 0;
    for (int i = 0; speech->shuffle && i < speech->lines.count; i++)
        count += can_be_said(world, &speech->lines.items[i]);
    int skipped = count ? dice_deal(world, speech->key, count, turn) : 0;
    EACH (const Line, line, speech->lines)
        if (can_be_said(world, line) && skipped-- == 0) return line;
    return NULL;
}

static bool has_any_to_say(const World *world, Speeches speeches) {
    EACH (const Speech, speech, speeches)
        if (line_of(world, speech)) return true;
    return false;
}

const Option *saying_reply(const World *world) {
    const Dialogue *dialogue = world->talk.reply ? talk_dialogue(world) : NULL;
    return dialogue ? dialogue_reply(dialogue, world->talk.reply) : NULL;
}

Saying saying_now(const World *world) {
    const Node *node = talk_node(world);
    if (!node || world->talk.answer.kind) return (Saying){0};
    const Option *reply = saying_reply(world);
    const int answered = reply ? reply->answer.count : 0;
    const bool is_only_answer =
        world->talk.is_closing || (reply && reply->stays && has_any_to_say(world, reply->answer));
    const int count = answered + (is_only_answer ? 0 : node->speeches.count);
    Saying saying = {0};
    for (int i = world->talk.speech; i < count && !saying.has_more; i++) {
        const Speech *speech =
            reply && i < answered ? &reply->answer.items[i] : &node->speeches.items[i - answered];
        const Line *line = line_of(world, speech);
        if (line && saying.line)
            saying.has_more = true;
        else if (line)
            saying = (Saying){speech, line, i};
    }
    return saying;
}

static void count_telling(World *world, const char *key) {
    if (key) tally_add(&world->arena, &world->plot.told, key, 1);
}

void saying_finish(World *world) {
    const Saying saying = saying_now(world);
    if (!saying.speech) return;
    count_telling(world, saying.speech->key);
    count_telling(world, saying.line->key);
    world->talk.speech = saying.place + 1;
}
