// The workshop's page of who is here and what can be said to them, or why not.
#include "screens/workshop_pages.h"
#include "world/plot/flags.h"
#include "world/plot/talk.h"

static Obstacles obstacles_to(Arena *arena, const World *world, const Entry *entry) {
    Obstacles obstacles = {0};
    if (entry->plan) obstacles_in_gate(arena, &obstacles, world, &entry->plan->gate);
    if (entry->plan && texts_has(world->plot.struck_off, entry->plan->key))
        *LIST_PUSH(arena, obstacles) =
            (Obstacle){"The ship was destroyed or captured.", entry->plan->where};
    obstacles_in_context(arena, &obstacles, world, entry->context);
    return obstacles;
}

static void add_judged(Bench *bench, Entry entry) {
    Arena scratch = {0};
    entry.label = text_copy(bench->arena, app_words(bench->app, entry.label));
    entry.tick =
        obstacles_to(&scratch, bench->app->game.world, &entry).count ? TICK_BARRED : TICK_ON;
    arena_free(&scratch);
    bench_add(bench, entry);
}

static void add_options(Bench *bench, Entry speaker, const Node *node) {
    EACH (const Option, option, node->options) {
        Entry entry = {option->label,
                       node->id,
                       .is_part = true,
                       .plan = speaker.plan,
                       .context = speaker.context,
                       .where = option->where};
        entry.context.node = node;
        entry.context.option = option;
        if (bench_matches(bench, option->label) || bench_matches(bench, speaker.label))
            add_judged(bench, entry);
    }
}

// The options that are being shown, or held back, come first.
static void add_speaker(Bench *bench, Entry speaker) {
    const Dialogue *dialogue = speaker.context.dialogue;
    const Node *open = talk_node(bench->app->game.world);
    speaker.context.owner = speaker.label;
    if (bench_matches(bench, speaker.label)) add_judged(bench, speaker);
    if (!dialogue || !dialogue->where.file) return;
    EACH (const Node, node, dialogue->nodes)
        if (node == open) add_options(bench, speaker, node);
    EACH (const Node, node, dialogue->nodes)
        if (node != open) add_options(bench, speaker, node);
}

static void list(Bench *bench) {
    const World *world = bench->app->game.world;
    if (talk_node(world)) {
        const Speaker speaker = talk_speaker(world);
        add_speaker(bench, (Entry){text_or(speaker.name, "Narration"), "talking",
                                   .context.dialogue = speaker.dialogue,
                                   .where = talk_node(world)->where});
    } else if (world->interior) {
        EACH (const Person, person, world->interior->people)
            add_speaker(bench,
                        (Entry){person->name, person->title, .where = person->where,
                                .context = {.person = person, .dialogue = &person->dialogue}});
    } else {
        EACH (const ShipPlan, plan, world->system->residents) {
            const Pilot *pilot = story_pilot(world->story, plan->pilot);
            add_speaker(bench, (Entry){text_or(plan->name, plan->key), pilot ? pilot->name : NULL,
                                       .plan = plan, .where = plan->where,
                                       .context.dialogue = pilot ? &pilot->dialogue : NULL});
        }
    }
}

static void describe(Bench *bench, Rect *area, const Entry *entry) {
    if (!entry) return;
    const Option *option = entry->context.option;
    const Obstacles obstacles =
        obstacles_to(ui_arena(&bench->app->ui), bench->app->game.world, entry);
    bench_heading(bench, area, bench_context_words(bench, entry->context), entry->where);
    if (obstacles.count) bench_caption(bench, area, option ? "Not on offer" : "Not here");
    bench_obstacles(bench, area, obstacles, option ? "On offer." : "Here now.");
}

const Page offers_page = {"Offers", "Filter people and options", list, describe};
