// The workshop's page of missions: where each stands, and what keeps it from starting or going on.
#include "screens/workshop/pages.h"
#include "world/cheats.h"
#include "world/state/progress.h"

static const char *words(WorkshopPass *pass, const char *text) {
    return text_copy(pass->arena, app_words(pass->app, text));
}

static CheckMark stage_check(const World *world, const Mission *mission, const Stage *stage,
                             const Stage *current) {
    if (stage == current) return CHECK_CURRENT;
    return cheat_stage_is_done(world, mission, stage) ? CHECK_ON : CHECK_OFF;
}

static void add_mission(WorkshopPass *pass, const Mission *mission) {
    static const char *const statuses[] = {"active", "done", "abandoned", "failed"};
    static const CheckMark checks[] = {CHECK_CURRENT, CHECK_ON, CHECK_BARRED, CHECK_BARRED};
    const World *world = pass->app->session.world;
    const Progress *progress = mission_progress(world, mission->id);
    const Stage *current =
        progress && progress->status == MISSION_ACTIVE ? mission_stage(mission, progress) : NULL;
    workshop_add(pass, (WorkshopEntry){words(pass, mission->title),
                                       progress ? statuses[progress->status] : "not started",
                                       progress ? checks[progress->status] : CHECK_OFF,
                                       .mission = mission, .id = mission->id});
    EACH (const Stage, stage, mission->stages)
        workshop_add(
            pass, (WorkshopEntry){words(pass, stage->text),
                                  .check = stage_check(world, mission, stage, current),
                                  .is_part = true, .mission = mission, .stage = stage,
                                  .id = text_format(pass->arena, "%s/%s", mission->id, stage->id)});
}

static void list(WorkshopPass *pass) {
    EACH (const Mission, mission, pass->app->session.story->missions)
        if (workshop_matches(pass, mission->id) || workshop_matches(pass, mission->title))
            add_mission(pass, mission);
}

static void describe_starts(WorkshopPass *pass, Rect *area, const Mission *mission) {
    const World *world = pass->app->session.world;
    const Story *story = world->story;
    bool has_start = text_equal(story->starting_mission, mission->id);
    if (has_start)
        workshop_remark(pass, area, CHECK_NONE,
                        story->starting_mission_trigger == TRIGGER_NEW_GAME
                            ? "It starts with a new game."
                            : "It starts when the pilot first has a ship.",
                        (Where){0});
    EACH (const Mention, mention, pass->mentions) {
        if (mention->kind != MENTION_STARTS || !text_equal(mention->id, mission->id)) continue;
        has_start = true;
        workshop_caption(pass, area, "Started by");
        workshop_remark(pass, area, CHECK_NONE, workshop_context_words(pass, mention->context),
                        mention->where);
        if (mission_is(world, mission->id, MISSION_ACTIVE) ||
            mission_is(world, mission->id, MISSION_DONE))
            continue;
        Obstacles obstacles = {0};
        obstacles_in_context(ui_arena(&pass->app->ui), &obstacles, world, mention->context);
        workshop_obstacles(pass, area, obstacles,
                           mention->context.option ? "On offer in that conversation."
                                                   : "It waits for that to happen.");
    }
    if (!has_start) workshop_remark(pass, area, CHECK_BARRED, "Nothing starts it.", (Where){0});
}

static void describe(WorkshopPass *pass, Rect *area, const WorkshopEntry *entry) {
    if (!entry) return;
    const Stage *stage = entry->stage;
    workshop_heading(pass, area, entry->label, stage ? stage->where : entry->mission->where);
    if (!stage) {
        ui_fact(&pass->app->ui, area, "Id", entry->mission->id, COLOR_TEXT);
        describe_starts(pass, area, entry->mission);
        return;
    }
    Arena *arena = ui_arena(&pass->app->ui);
    Obstacles obstacles = {0};
    if (entry->check != CHECK_ON) {
        obstacles_in_gate(arena, &obstacles, pass->app->session.world, &stage->goal);
        obstacles_in_effects(arena, &obstacles, pass->app->session.world, stage->on_complete);
    }
    if (obstacles.count) workshop_caption(pass, area, "It waits for");
    workshop_obstacles(pass, area, obstacles,
                       entry->check == CHECK_ON ? "Done." : "Its goal is met already.");
}

static Button button(WorkshopPass *pass, const WorkshopEntry *entry) {
    (void)pass;
    if (!entry) return (Button){"Start", .reason = "No mission is selected"};
    if (entry->stage) return (Button){.label = entry->check == CHECK_ON ? "Reopen" : "Complete"};
    return (Button){.label = entry->check == CHECK_OFF ? "Start" : "Forget"};
}

static void act(WorkshopPass *pass, const WorkshopEntry *entry) {
    if (entry->stage)
        cheat_toggle_stage(pass->app->session.world, entry->mission, entry->stage);
    else
        cheat_toggle_mission(pass->app->session.world, entry->mission);
}

const WorkshopPage missions_page = {"missions", "Missions", "Filter missions", list, describe,
                                    button,     act};
