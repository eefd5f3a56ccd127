// The workshop's page of places to go to, locked or not.
#include "screens/workshop/pages.h"
#include "world/cheats.h"
#include "world/state/gates.h"
#include "world/words/refusals.h"

static void add_place(WorkshopPass *pass, const System *system, WorkshopEntry entry) {
    const Place here = pass->app->session.world->place;
    const Address at = entry.address;
    const bool is_here = text_equal(here.system, at.system) && text_equal(here.site, at.site) &&
                         text_equal(here.interior, at.interior);
    entry.id = entry.note;
    entry.check = is_here ? CHECK_CURRENT : CHECK_NONE;
    if (workshop_matches(pass, entry.label) || workshop_matches(pass, entry.note) ||
        workshop_matches(pass, system->name))
        workshop_add(pass, entry);
}

static void list(WorkshopPass *pass) {
    Arena *arena = pass->arena;
    EACH (const System, system, pass->app->session.story->systems) {
        add_place(pass, system,
                  (WorkshopEntry){system->name, system->id, .address.system = system->id,
                                  .where = system->where});
        EACH (const Site, site, system->sites)
            EACH (const Interior, interior, site->interiors)
                add_place(pass, system,
                          (WorkshopEntry){
                              text_equal(site->body.name, interior->label)
                                  ? interior->label
                                  : text_format(arena, "%s: %s", site->body.name, interior->label),
                              text_format(arena, "%s/%s/%s", system->id, site->id, interior->id),
                              .is_part = true, .address = {system->id, site->id, interior->id},
                              .where = interior->where});
    }
}

static void describe(WorkshopPass *pass, Rect *area, const WorkshopEntry *entry) {
    if (!entry) return;
    App *app = pass->app;
    const World *world = app->session.world;
    const System *system = story_system(world->story, entry->address.system);
    const Site *site = system_site(system, entry->address.site);
    workshop_heading(pass, area, entry->label, entry->where);
    workshop_remark(pass, area, CHECK_NONE, ui_format(&app->ui, "--at %s", entry->note),
                    (Where){0});
    if (!system_is_open(world, system))
        workshop_remark(pass, area, CHECK_BARRED,
                        ui_format(&app->ui, "Locked until \"%s\" is set.", system->unlock_flag),
                        system->unlock_flag_at);
    if (!site) return;
    const Interior *interior = site_interior(site, entry->address.interior);
    if (interior->people.count) workshop_caption(pass, area, "People");
    EACH (const Person, person, interior->people)
        workshop_remark(pass, area, person_is_present(world, person) ? CHECK_ON : CHECK_BARRED,
                        app_words(app, person->name), person->where);
}

static Button button(WorkshopPass *pass, const WorkshopEntry *entry) {
    App *app = pass->app;
    return (Button){"Go there", .reason = entry ? refusal_text(ui_arena(&app->ui),
                                                               cheat_check_go(app->session.world,
                                                                              entry->address))
                                                : "No place is selected"};
}

static void act(WorkshopPass *pass, const WorkshopEntry *entry) {
    App *app = pass->app;
    cheat_go(app->session.world, entry->address);
    app->session.autosave.system = NULL; // it is no arrival, and must not push a real autosave out
    app_go(app, app_world_screen(app));
}

const WorkshopPage places_page = {"places", "Places", "Filter places", list, describe, button, act};
