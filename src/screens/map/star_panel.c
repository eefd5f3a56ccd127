// The star map's side panel: what is known of the selected system, or the best runs.
#include "screens/map/star_map.h"
#include "screens/shop/trade_words.h"
#include "world/space/jump.h"
#include "world/state/gates.h"
#include "world/state/havens.h"
#include "world/state/standing.h"
#include "world/trade/jobs.h"
#include "world/trade/news.h"

enum { RUNS_SHOWN = 12 };
static const double RUN_HEIGHT = 72;

static void draw_route(App *app, const StarMap *map, Rect *area, const System *system) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Refusal refusal = jump_check_route(world, system);
    if (refusal.kind) {
        draw_text_wrapped(ui->canvas, area,
                          PEN(SMALL, system == world->system ? COLOR_GAIN : COLOR_LOSS),
                          refusal_text(ui_arena(ui), refusal));
        return;
    }
    const Itinerary trip = route_map_itinerary(ui_arena(ui), world, &map->route_map, system);
    draw_text_wrapped(ui->canvas, area, PEN(SMALL_STRONG, COLOR_FOCUS),
                      ui_format(ui, "%s · arrive on day %d", counted(ui, trip.jumps, "jump"),
                                world->day + itinerary_days(world, &trip)));
    EACH (const Hop, hop, trip.hops) {
        if (hop->refuels)
            draw_text_wrapped(ui->canvas, area, PEN(SMALL, COLOR_GOLD),
                              ui_format(ui, "Stops for fuel in %s", hop->system->name));
        if (hop->system->hazard && hop->system != world->system && hop->system != system)
            draw_text_wrapped(
                ui->canvas, area, PEN(SMALL, COLOR_LOSS),
                ui_format(ui, "Passes %s in %s", hop->system->hazard, hop->system->name));
    }
    if (trip.runs_dry_at)
        draw_text_wrapped(ui->canvas, area, PEN(SMALL, COLOR_LOSS),
                          ui_format(ui, "The fuel runs out in %s", trip.runs_dry_at->name));
}

static void draw_port_notes(App *app, const StarMap *map, Rect *area, const System *system,
                            const Site *site) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Faction *faction = story_faction(world->story, site->faction);
    Texts services = {0}, bans = {0};
    for (ShopType type = SHOP_COMMODITIES; type <= SHOP_BANK; type++)
        if (site_offers(world, system, site, type))
            *LIST_PUSH(ui_arena(ui), services) = shop_type_sign(type);
    for (int i = 0; faction && i < faction->bans.count; i++)
        *LIST_PUSH(ui_arena(ui), bans) =
            story_ware_name(world->story, NAME_COMMODITY, faction->bans.items[i]);
    if (faction)
        draw_text_wrapped(
            ui->canvas, area,
            PEN(SMALL,
                port_welcomes(world, site) ? color_or(faction->color, COLOR_QUIET) : COLOR_LOSS),
            ui_format(ui, "%s%s%s%s", faction->name,
                      faction_is_hostile(world, faction->id) ? " (hostile)" : "",
                      bans.count ? ", who ban " : "", text_join(ui_arena(ui), bans, ", ")));
    if (services.count)
        draw_text_wrapped(ui->canvas, area, PEN(SMALL, COLOR_QUIET),
                          text_join(ui_arena(ui), services, " · "));
    const Sightings prices =
        map->lens.good ? prices_sightings(ui_arena(ui), world, &map->route_map, map->lens.good->id)
                       : (Sightings){0};
    EACH (const Sighting, seen, prices)
        if (seen->site == site)
            draw_text_wrapped(ui->canvas, area, PEN(SMALL, COLOR_TEXT),
                              ui_format(ui, "Paid %s for %s, %s", ui_number(ui, seen->quote.sell),
                                        map->lens.good->ware.name,
                                        age_text(ui, world->day - seen->quote.day)));
    EACH (const Bulletin, bulletin, world->commerce.bulletins)
        if (bulletin->heard && site->marketplace &&
            bulletin_place(world, bulletin) == site->marketplace)
            draw_text_wrapped(ui->canvas, area, PEN(SMALL, COLOR_GOLD),
                              ui_format(ui, "%s: %s", story_news(world->story, bulletin->id)->title,
                                        bulletin_outlook(ui_arena(ui), world, bulletin)));
}

static void port_widget(App *app, StarMap *map, Rect *area, const System *system,
                        const Site *site) {
    Ui *ui = &app->ui;
    rect_cut_top(area, 10);
    const Rect box = rect_cut_top(area, 28);
    const WidgetResult touch =
        ui_widget(ui, (Widget){ui_format(ui, "Dock at %s", site->body.name), .box = box,
                               .id = ui_id(ui, "site", site->id)});
    if (touch.clicked) map->port = site;
    draw_box(ui->canvas, box,
             (Box){site == map->port ? color_fade(COLOR_FOCUS, 0.16) : COLOR_RAISED,
                   site == map->port || touch.hovered ? COLOR_FOCUS : COLOR_LINE, 6});
    Rect line = {box.x + GAP, box.y, box.w - 2 * GAP, box.h};
    const char *kind = text_or(site->marketplace ? site->marketplace->type->name : NULL,
                               site->kind == SITE_MOON ? "Moon" : "Station");
    rect_cut_left(
        &line, draw_text(ui->canvas, line, PEN(SMALL_STRONG, COLOR_TEXT), site->body.name) + GAP);
    if (measure_width(ui->canvas, FONT_SMALL, kind) < line.w)
        draw_text(ui->canvas, line, PEN_RIGHT(SMALL, COLOR_QUIET), kind);
    rect_cut_top(area, 3);
    draw_port_notes(app, map, area, system, site);
}

static void system_widgets(App *app, StarMap *map, Rect inside) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const System *system = map_selection(world);
    const bool is_open = system_is_open(world, system);
    if (is_open && system->sites.count > 1) {
        Rect foot = rect_cut_bottom(&inside, HINT_HEIGHT);
        ui_hint(ui, &foot, ACTION_NEXT_PORT, "Next port", NULL);
    }
    Rect area = ui_scroll_begin(ui, inside, &map->side);
    draw_text_wrapped(ui->canvas, &area, PEN(TITLE, COLOR_TEXT), system->name);
    draw_route(app, map, &area, system);
    rect_cut_top(&area, 6);
    draw_text_wrapped(ui->canvas, &area, PEN(SMALL, COLOR_QUIET),
                      app_words(app, system->description));
    if (system->hazard)
        ui_fact(ui, &area, "Danger", text_from_id(ui_arena(ui), system->hazard), COLOR_LOSS);
    EACH (const Job, job, world->holdings.jobs) {
        if (!text_equal(job->system, system->id)) continue;
        rect_cut_top(&area, 4);
        draw_text_wrapped(ui->canvas, &area, PEN(SMALL, COLOR_FOCUS),
                          ui_format(ui, "%s, by day %d",
                                    app_words(app, job_title(ui_arena(ui), world, job)),
                                    job->due_day));
    }
    EACH (const Site, site, system->sites)
        if (is_open && site->interiors.count) port_widget(app, map, &area, system, site);
    ui_scroll_end(ui, area);
}

static void draw_run(App *app, Rect box, const TradeRun *run) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    rect_cut_top(&box, 4);
    Rect head = rect_cut_top(&box, 22);
    rect_cut_right(&head, draw_text(ui->canvas, head, PEN_RIGHT(STRONG, COLOR_GAIN),
                                    ui_format(ui, "+%s", ui_number(ui, run->profit))) +
                              GAP);
    draw_text(ui->canvas, head, PEN(STRONG, COLOR_TEXT),
              ui_format(ui, "%s %s", ui_number(ui, run->count), run->good->ware.name));
    draw_text(ui->canvas, rect_cut_top(&box, 19), PEN(SMALL, COLOR_TEXT),
              ui_format(ui, "%s → %s",
                        run->from.site == world->site ? "Here" : run->from.site->body.name,
                        run->to.site->body.name));
    draw_text(
        ui->canvas, rect_cut_top(&box, 19), PEN(SMALL, COLOR_QUIET),
        ui_format(ui, "%s → %s · %s · seen %s", ui_number(ui, run->from.quote.buy),
                  ui_number(ui, run->to.quote.sell), counted(ui, run->days, "day"),
                  age_text(ui, world->day - SDL_min(run->from.quote.day, run->to.quote.day))));
}

static const char *run_id(Ui *ui, const TradeRun *run) {
    return ui_format(ui, "run/%s/%s/%s/%s/%s", run->good->id, run->from.system->id,
                     run->from.site->id, run->to.system->id, run->to.site->id);
}

// The course goes to where the goods are; or, from there, to where they sell.
static void runs_widgets(App *app, StarMap *map, Rect area) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const int count = SDL_min(map->runs.count, RUNS_SHOWN);
    ui_caption(ui, &area, "For your hold and purse", COLOR_GOLD);
    if (!count) {
        draw_text_wrapped(
            ui->canvas, &area, PEN(BODY, COLOR_QUIET),
            "You know of no run that would pay. Visit more markets, or ask around for news.");
        return;
    }
    Rows rows = ui_rows_begin(ui, area, &map->run_list, count, RUN_HEIGHT, true);
    for (const TradeRun *run = map->runs.items; run < map->runs.items + count; run++) {
        const Row row =
            ui_row(ui, &rows, run_id(ui, run),
                   ui_format(ui, "%s to %s", run->good->ware.name, run->to.site->body.name), true);
        if (row.visible) draw_run(app, row.box, run);
    }
    ui_rows_end(ui, &rows);
    const TradeRun *run = &map->runs.items[map->run_list.selected];
    const Sighting *next = run->from.site == world->site ? &run->to : &run->from;
    if (map->port != next->site) map_select(app, map, next->system, next->site);
}

void star_panel_widgets(App *app, StarMap *map, Rect box) {
    const Rect inside = ui_inset(&app->ui, box, map->shows_runs ? 10 : 16);
    (map->shows_runs ? runs_widgets : system_widgets)(app, map, inside);
}
