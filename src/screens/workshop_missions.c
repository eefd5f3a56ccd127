// The workshop's page of missions: where each stands, and what keeps it from starting or going on.
#include "screens/workshop_pages.h"
#include "world/plot/missions.h"
#include "world/tinker.h"

static const char *words(Bench *bench, const char *text) {
    return text_copy(bench->arena, app_words(bench->app, text));
}

static void add_mission(Bench *bench, const Mission *mission) {
    static const char *const statuses[] = {"active", "done", "abandoned", "failed"};
    static const Tick ticks[] = {TICK_CURRENT, TICK_ON, TICK_BARRED, TICK_BARRED};
    const World *world = bench->app->game.world;
    const Progress *progress = mission_progress(world, mission->id);
    const Stage *current =
        progress && progress->status == MISSION_ACTIVE ? mission_stage(mission, progress) : NULL;
    bench_add(bench, (Entry){words(bench, mission->title),
                             progress ? statuses[progress->status] : "not started",
                             progress ? ticks[progress->status] : TICK_OFF, .mission = mission});
    EACH (const Stage, stage, mission->stages)
        bench_add(bench, (Entry){words(bench, stage->text),
                                 .tick = stage == current ? TICK_CURRENT
                                         : tinker_stage_is_done(world, mission, stage) ? TICK_ON
                                                                                       : TICK_OFF,
                                 .is_part = true, .mission = mission, .stage = stage});
}

static void list(Bench *bench) {
    EACH (const Mission, mission, bench->app->game.story->missions)
        if (bench_matches(bench, mission->id) || bench_matches(bench, mission->title))
            add_mission(bench, mission);
}

static void describe_starts(Bench *bench, Rect *area, const Mission *mission) {
    const World *world = bench->app->game.world;
    const Story *story = world->story;
    bool has_start = text_equal(story->starting_mission, mission->id);
    if (has_start)
        bench_remark(bench, area, TICK_NONE,
                     story->starting_mission_trigger == TRIGGER_NEW_GAME
                         ? "It starts with a new game."
                         : "It starts when the pilot first has a ship.",
                     (Where){0});
    EACH (const Mention, mention, bench->mentions) {
        if (mention->kind != MENTION_STARTS || !text_equal(mention->id, mission->id)) continue;
        has_start = true;
        bench_caption(bench, area, "Started by");
        bench_remark(bench, area, TICK_NONE, bench_context_words(bench, mention->context),
                     mention->where);
        if (mission_is(world, mission->id, MISSION_ACTIVE) ||
            mission_is(world, mission->id, MISSION_DONE))
            continue;
        Obstacles obstacles = {0};
        obstacles_in_context(ui_arena(&bench->app->ui), &obstacles, world, mention->context);
        bench_obstacles(bench, area, obstacles,
                        mention->context.option ? "On offer in that conversation."
                                                : "It waits for that to happen.");
    }
    if (!has_start) bench_remark(bench, area, TICK_BARRED, "Nothing starts it.", (Where){0});
}

static void describe(Bench *bench, Rect *area, const Entry *entry) {
    if (!entry) return;
    const Stage *stage = entry->stage;
    bench_heading(bench, area, entry->label, stage ? stage->where : entry->mission->where);
    if (!stage) {
        ui_fact(&bench->app->ui, area, "Id", entry->mission->id, COLOR_TEXT);
        describe_starts(bench, area, entry->mission);
        return;
    }
    Arena *arena = ui_arena(&bench->app->ui);
    Obstacles obstacles = {0};
    if (entry->tick != TICK_ON) {
        obstacles_in_gate(arena, &obstacles, bench->app->game.world, &stage->goal);
        obstacles_in_effects(arena, &obstacles, bench->app->game.world, stage->on_complete);
    }
    if (obstacles.count) bench_caption(bench, area, "It waits for");
    bench_obstacles(bench, area, obstacles,
                    entry->tick == TICK_ON ? "Done." : "Its goal is met already.");
}

static Button button(Bench *bench, const Entry *entry) {
    (void)bench;
    if (!entry) return (Button){"Start", .reason = "No mission is selected"};
    if (entry->stage) return (Button){.label = entry->tick == TICK_ON ? "Reopen" : "Complete"};
    return (Button){.label = entry->tick == TICK_OFF ? "Start" : "Forget"};
}

static void act(Bench *bench, const Entry *entry) {
    if (entry->stage)
        tinker_toggle_stage(bench->app->game.world, entry->mission, entry->stage);
    else
        tinker_toggle_mission(bench->app->game.world, entry->mission);
}

const Page missions_page = {"Missions", "Filter missions", list, describe, button, act};
