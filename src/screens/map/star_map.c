// The star map: choose where to go, and let the autopilot take the ship there.
#include "screens/map/star_map.h"

#include "base/language.h"
#include "world/state/charts.h"
#include "world/state/gates.h"
#include "world/state/progress.h"
#include "world/trade/directory.h"

static const double SIDE_WIDTH = 300;

static const struct {
    const char *id, *name;
} services[] = {
    [SHOP_SHIPS] = {"lens/shipyards", TR_LATER("Shipyards")},
    [SHOP_OUTFITS] = {"lens/outfitters", TR_LATER("Outfitters")},
    [SHOP_MISSION_BOARD] = {"lens/job_boards", TR_LATER("Job boards")},
    [SHOP_BANK] = {"lens/banks", TR_LATER("Banks")},
};

const System *map_selection(const World *world) {
    const System *chosen = story_system(world->story, world->flight.destination);
    return chosen ? chosen : world->system;
}

// The next that can be landed at after `after`, which may be NULL.
static const Site *next_port(const World *world, const System *system, const Site *after) {
    const ptrdiff_t start = after ? after - system->sites.items + 1 : 0;
    for (int i = 0; i < system->sites.count; i++) {
        const Site *site = &system->sites.items[(start + i) % system->sites.count];
        if (site->interiors.count && site != world->site && site_is_there(world, site)) return site;
    }
    return NULL;
}

static const Site *likeliest_port(const World *world, const System *system) {
    const Address marker = objective_address(world);
    EACH (const Job, job, world->holdings.jobs)
        if (text_equal(job->system, system->id) && job->kind != JOB_SURVEY &&
            system_site(system, job->spot))
            return system_site(system, job->spot);
    if (text_equal(marker.system, system->id) && marker.site)
        return system_site(system, marker.site);
    return next_port(world, system, NULL);
}

void map_plan_routes(App *app, StarMap *map) {
    const World *world = app->session.world;
    const RouteMap shortest = route_map_from(&app->screen_arena, world, world->system),
                   safest = route_map_safest(&app->screen_arena, world, world->system);
    map->route_map = world->flight.avoids_danger ? safest : shortest;
    map->other_ways = world->flight.avoids_danger ? shortest : safest;
}

void map_select(App *app, StarMap *map, const System *system, const Site *port) {
    app_do(app, (Command){COMMAND_SET_DESTINATION, .id = system->id});
    map->port = port ? port : likeliest_port(app->session.world, system);
    map->side = (Scroll){0};
}

bool site_offers(const World *world, const System *system, const Site *site, ShopType service) {
    EACH (const Interior, interior, site->interiors)
        EACH (const Person, person, interior->people)
            if (person->shop.type == service && person_is_present(world, person) &&
                (!person->shop.black_market ||
                 directory_knows(world, system, site, (Shopfront){interior, person})))
                return true;
    return false;
}

static const char *lens_name(Ui *ui, MapColoring lens) {
    if (lens.good) return FILL(ui_arena(ui), TR("{ware} prices"), {"ware", lens.good->ware.name});
    return lens.service ? language_text(services[lens.service].name) : TR("Factions");
}

static const char *lens_id(Ui *ui, MapColoring lens) {
    if (lens.good) return ui_id(ui, "ware", lens.good->id);
    return lens.service ? services[lens.service].id : "lens/factions";
}

static void lens_picker(App *app, StarMap *map) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    LIST(MapColoring) lenses = {0};
    Choices choices = {0};
    *LIST_PUSH(ui_arena(ui), lenses) = (MapColoring){0};
    EACH (const Good, good, world->story->commodities)
        if (prices_sightings(ui_arena(ui), world, &map->route_map, good->id).count)
            *LIST_PUSH(ui_arena(ui), lenses) = (MapColoring){good};
    for (int type = 0; type < COUNT_OF(services); type++)
        if (services[type].id)
            *LIST_PUSH(ui_arena(ui), lenses) = (MapColoring){.service = (ShopType)type};
    EACH (const MapColoring, lens, lenses) {
        const int64_t aboard = lens->good ? convoy_lot(&world->holdings, lens->good->id).count : 0;
        *LIST_PUSH(ui_arena(ui), choices) = (Button){
            lens_name(ui, *lens),
            aboard ? FILL(ui_arena(ui), TR("{count} aboard"), {"count", .number = aboard}) : NULL,
            .id = lens_id(ui, *lens)};
    }
    dialog_cover(ui, 0);
    const Answer answer = dialog_choose(ui, &map->picker, TR("Colour the Map By"),
                                        TR("Prices are as you last saw or heard them."), choices);
    if (answer == ANSWER_PICKED) map->lens = lenses.items[map->picker.pick];
    map->picking_lens = !answer;
}

// Where the story asks before a launch, the pilot walks to the ship instead.
static void set_off(App *app) {
    const World *world = app->session.world;
    if (world->interior && !world->story->confirm_launch)
        app_do(app, (Command){.kind = COMMAND_DEPART});
}

static void footer(App *app, StarMap *map, MenuBase *menu) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const System *system = map_selection(world);
    const Command fly = {COMMAND_VOYAGE, system->id, .site = map->port ? map->port->id : NULL};
    bool closes = menu_leave_button(ui, menu, TR("Close")) || ui_pressed(ui, ACTION_STAR_MAP);
    if (app_menu_button(app, menu,
                        (Button){TR("Fly there"), .shortcut = ACTION_FLY_ROUTE,
                                 .tone = TONE_PRIMARY, .id = "fly_there"},
                        fly)) {
        closes = true;
        set_off(app);
    }
    closes |=
        app_menu_button(app, menu, (Button){TR("Jump"), .shortcut = ACTION_JUMP, .id = "jump"},
                        (Command){.kind = COMMAND_JUMP});
    closes |= menu_button(
        ui, menu, (Button){TR("Set course"), .shortcut = ACTION_CONFIRM, .id = "set_course"});
    if (menu_button(ui, menu,
                    (Button){map->shows_runs ? TR("System") : TR("Best runs"),
                             .shortcut = ACTION_RUNS, .id = "best_runs"})) {
        map->shows_runs = !map->shows_runs;
        map->run_list = (Listing){0};
    }
    if (menu_button(ui, menu,
                    (Button){TR("Colour by"), .shortcut = ACTION_LENS, .id = "colour_by"}))
        map->picking_lens = true;
    if (ui_pressed(ui, ACTION_NEXT_PORT)) map->port = next_port(world, system, map->port);
    if (closes) app_back(app);
}

static void widgets(App *app) {
    Ui *ui = &app->ui;
    StarMap *map = app->screen_state;
    const bool was_picking = map->picking_lens;
    ui_hold_focus(ui);
    MenuBase menu = menu_begin(ui, (MenuSpec){TR("Star Map"),
                                              .width = clamp(app->canvas.size.x - 40, 1080, 1500),
                                              .body_height = 760, .aside_width = 400});
    draw_text(ui->canvas, menu.aside, PEN_RIGHT(SMALL, COLOR_QUIET),
              FILL(ui_arena(ui), TR("Day {day} · {lens}"),
                   {"day", ui_digits(ui, app->session.world->day)},
                   {"lens", lens_name(ui, map->lens)}));
    star_panel_widgets(app, map, rect_cut_right(&menu.body, SIDE_WIDTH));
    rect_cut_right(&menu.body, 2 * GAP);
    star_chart_widgets(app, map, menu.body);
    footer(app, map, &menu);
    if (was_picking) lens_picker(app, map);
}

static void enter(App *app) {
    StarMap *map = app->screen_state;
    const World *world = app->session.world;
    map->bounds = rect_around(world->system->map_position, 0, 0);
    EACH (const System, system, world->story->systems) {
        if (!system_is_known(world, system)) continue;
        map->bounds = rect_union(map->bounds, rect_around(system->map_position, 0, 0));
        map->known_count++;
    }
    map->middle = rect_center(map->bounds);
    map_plan_routes(app, map);
    map->runs = prices_best_runs(&app->screen_arena, world);
    const Sighting buyer = prices_best_buyer(&app->screen_arena, world, &map->route_map);
    const bool is_from_market =
        buyer.system == map_selection(world) && text_equal(app_covered_screen(app), "shop");
    map->port = is_from_market ? buyer.site : likeliest_port(world, map_selection(world));
}

const ScreenHooks star_map = {sizeof(StarMap), enter, .widgets = widgets};
