// The workshop's page of places to go to, locked or not.
#include "screens/workshop_pages.h"
#include "world/plot/flags.h"
#include "world/tinker.h"

static void add_place(Bench *bench, const System *system, Entry entry) {
    const Place here = bench->app->game.world->place;
    const Address at = entry.address;
    const bool is_here = text_equal(here.system, at.system) && text_equal(here.site, at.site) &&
                         text_equal(here.interior, at.interior);
    entry.tick = is_here ? TICK_CURRENT : TICK_NONE;
    if (bench_matches(bench, entry.label) || bench_matches(bench, entry.note) ||
        bench_matches(bench, system->name))
        bench_add(bench, entry);
}

static void list(Bench *bench) {
    Arena *arena = bench->arena;
    EACH (const System, system, bench->app->game.story->systems) {
        add_place(bench, system,
                  (Entry){system->name, system->id, .address.system = system->id,
                          .where = system->where});
        EACH (const Site, site, system->sites)
            EACH (const Interior, interior, site->interiors)
                add_place(
                    bench, system,
                    (Entry){text_equal(site->body.name, interior->label)
                                ? interior->label
                                : text_format(arena, "%s: %s", site->body.name, interior->label),
                            text_format(arena, "%s/%s/%s", system->id, site->id, interior->id),
                            .is_part = true, .address = {system->id, site->id, interior->id},
                            .where = interior->where});
    }
}

static void describe(Bench *bench, Rect *area, const Entry *entry) {
    if (!entry) return;
    App *app = bench->app;
    const World *world = app->game.world;
    const System *system = story_system(world->story, entry->address.system);
    const Site *site = system_site(system, entry->address.site);
    bench_heading(bench, area, entry->label, entry->where);
    bench_remark(bench, area, TICK_NONE, ui_format(&app->ui, "--at %s", entry->note), (Where){0});
    if (!system_is_open(world, system))
        bench_remark(bench, area, TICK_BARRED,
                     ui_format(&app->ui, "Locked until \"%s\" is set.", system->unlock_flag),
                     system->unlock_flag_at);
    if (!site) return;
    const Interior *interior = site_interior(site, entry->address.interior);
    if (interior->people.count) bench_caption(bench, area, "People");
    EACH (const Person, person, interior->people)
        bench_remark(bench, area, person_is_present(world, person) ? TICK_ON : TICK_BARRED,
                     app_words(app, person->name), person->where);
}

static Button button(Bench *bench, const Entry *entry) {
    App *app = bench->app;
    return (Button){"Go there",
                    .reason = entry ? refusal_text(ui_arena(&app->ui),
                                                   tinker_check_go(app->game.world, entry->address))
                                    : "No place is selected"};
}

static void act(Bench *bench, const Entry *entry) {
    App *app = bench->app;
    tinker_go(app->game.world, entry->address);
    app->autosave.system = NULL; // it is no arrival, and must not push a real autosave out
    app_go(app, app_world_screen(app));
}

const Page places_page = {"Places", "Filter places", list, describe, button, act};
