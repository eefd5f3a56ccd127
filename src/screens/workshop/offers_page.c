// The workshop's page of who is here and what can be said to them, or why not.
#include "screens/workshop/pages.h"
#include "world/plot/talk.h"

static Obstacles obstacles_to(Arena *arena, const World *world, const WorkshopEntry *entry) {
    Obstacles obstacles = {0};
    if (entry->plan) obstacles_in_gate(arena, &obstacles, world, &entry->plan->gate);
    if (entry->plan && texts_has(world->plot.struck_off, entry->plan->key))
        *LIST_PUSH(arena, obstacles) =
            (Obstacle){"The ship was destroyed or captured.", entry->plan->where};
    obstacles_in_context(arena, &obstacles, world, entry->context);
    return obstacles;
}

static void add_judged(WorkshopPass *pass, WorkshopEntry entry) {
    Arena scratch = {0};
    entry.label = text_copy(pass->arena, app_words(pass->app, entry.label));
    entry.check =
        obstacles_to(&scratch, pass->app->session.world, &entry).count ? CHECK_BARRED : CHECK_ON;
    arena_free(&scratch);
    workshop_add(pass, entry);
}

static void add_options(WorkshopPass *pass, WorkshopEntry speaker, const Node *node) {
    EACH (const Option, option, node->options) {
        WorkshopEntry entry = {option->label,
                               node->id,
                               .is_part = true,
                               .plan = speaker.plan,
                               .context = speaker.context,
                               .where = option->where};
        entry.id = text_format(pass->arena, "%s/%s/%s", speaker.id, node->id, option->id);
        entry.context.node = node;
        entry.context.option = option;
        if (workshop_matches(pass, option->label) || workshop_matches(pass, speaker.label))
            add_judged(pass, entry);
    }
}

// The options that are being shown, or held back, come first.
static void add_speaker(WorkshopPass *pass, WorkshopEntry speaker) {
    const Dialogue *dialogue = speaker.context.dialogue;
    const Node *open = talk_node(pass->app->session.world);
    speaker.context.owner = speaker.label;
    if (workshop_matches(pass, speaker.label)) add_judged(pass, speaker);
    if (!dialogue || !dialogue->where.file) return;
    EACH (const Node, node, dialogue->nodes)
        if (node == open) add_options(pass, speaker, node);
    EACH (const Node, node, dialogue->nodes)
        if (node != open) add_options(pass, speaker, node);
}

static void list(WorkshopPass *pass) {
    const World *world = pass->app->session.world;
    if (talk_node(world)) {
        const Speaker speaker = talk_speaker(world);
        add_speaker(pass, (WorkshopEntry){text_or(speaker.name, "Narration"), "talking",
                                          .id = "speaker", .context.dialogue = speaker.dialogue,
                                          .where = talk_node(world)->where});
    } else if (world->interior) {
        EACH (const Person, person, world->interior->people)
            add_speaker(pass,
                        (WorkshopEntry){
                            person->name, person->title, .id = person->id, .where = person->where,
                            .context = {.person = person, .dialogue = &person->dialogue}});
    } else {
        EACH (const ShipPlan, plan, world->system->residents) {
            const NpcPilot *pilot = story_pilot(world->story, plan->pilot);
            add_speaker(pass,
                        (WorkshopEntry){text_or(plan->name, plan->key), pilot ? pilot->name : NULL,
                                        .id = plan->key, .plan = plan, .where = plan->where,
                                        .context.dialogue = pilot ? &pilot->dialogue : NULL});
        }
    }
}

static void describe(WorkshopPass *pass, Rect *area, const WorkshopEntry *entry) {
    if (!entry) return;
    const Option *option = entry->context.option;
    const Obstacles obstacles =
        obstacles_to(ui_arena(&pass->app->ui), pass->app->session.world, entry);
    workshop_heading(pass, area, workshop_context_words(pass, entry->context), entry->where);
    if (obstacles.count) workshop_caption(pass, area, option ? "Not on offer" : "Not here");
    workshop_obstacles(pass, area, obstacles, option ? "On offer." : "Here now.");
}

const WorkshopPage offers_page = {"offers", "Offers", "Filter people and options", list, describe};
