// The star map's side panel: what is known of the selected system, or the best runs.
#include "base/language.h"
#include "screens/map/star_map.h"
#include "screens/shop/trade_words.h"
#include "world/space/incident_odds.h"
#include "world/space/jump.h"
#include "world/state/charts.h"
#include "world/state/flags.h"
#include "world/state/gates.h"
#include "world/state/havens.h"
#include "world/state/notoriety.h"
#include "world/state/standing.h"
#include "world/trade/jobs.h"
#include "world/trade/news.h"
#include "world/trade/ventures.h"
#include "world/words/jobs.h"
#include "world/words/news.h"
#include "world/words/refusals.h"

enum { RUNS_SHOWN = 12 };
static const double RUN_HEIGHT = 72;

static int risk_percent(const World *world, const Itinerary *trip) {
    return (int)lround(100 * incident_route_risk(world, trip));
}

static void risk_widgets(App *app, StarMap *map, Rect *area, const Itinerary *trip,
                         const System *to) {
    enum { HIGH_RISK = 35 };
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Itinerary other = route_map_itinerary(ui_arena(ui), world, &map->other_ways, to);
    const int risk = risk_percent(world, trip), other_risk = risk_percent(world, &other);
    if (risk || to->danger > 0)
        draw_text_wrapped(ui->canvas, area,
                          PEN(SMALL_STRONG, risk < HIGH_RISK ? COLOR_GOLD : COLOR_LOSS),
                          FILL(ui_arena(ui), TR("{risk} risk of trouble, with this load"),
                               {"risk", ui_percent(ui, risk)}));
    if (other_risk >= risk && other.jumps >= trip->jumps) return;
    Rect line = rect_cut_top(area, HINT_HEIGHT + 4);
    ui_hint(ui, &line, ACTION_OTHER_WAY,
            FILL(ui_arena(ui),
                 // TRANSLATORS: {days} comes with its unit, as "3 days".
                 other_risk < risk ? TR("Safer way: {days}, {risk}")
                                   : TR("Shorter way: {days}, {risk}"),
                 {"days", days_text(ui, itinerary_days(world, &other))},
                 {"risk", ui_percent(ui, other_risk)}),
            NULL);
    if (ui_pressed(ui, ACTION_OTHER_WAY) && app_do(app, (Command){.kind = COMMAND_SWITCH_ROUTE}))
        map_plan_routes(app, map);
}

static void route_widgets(App *app, StarMap *map, Rect *area, const System *system) {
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
    const int arrival = world->day + itinerary_days(world, &trip);
    draw_text_wrapped(ui->canvas, area, PEN(SMALL_STRONG, COLOR_FOCUS),
                      FILL(ui_arena(ui),
                           TR_PLURAL("{jumps} jump · arrive on day {day}",
                                     "{jumps} jumps · arrive on day {day}", trip.jumps),
                           {"jumps", .number = trip.jumps}, {"day", ui_digits(ui, arrival)}));
    risk_widgets(app, map, area, &trip, system);
    EACH (const Hop, hop, trip.hops) {
        if (hop->refuels)
            draw_text_wrapped(ui->canvas, area, PEN(SMALL, COLOR_GOLD),
                              FILL(ui_arena(ui), TR("Stops for fuel in {system}"),
                                   {"system", hop->system->name}));
        if (hop->system->hazard && hop->system != world->system && hop->system != system)
            draw_text_wrapped(ui->canvas, area, PEN(SMALL, COLOR_LOSS),
                              FILL(ui_arena(ui), TR("Passes {hazard} in {system}"),
                                   {"hazard", hop->system->hazard}, {"system", hop->system->name}));
    }
    if (trip.runs_dry_at)
        draw_text_wrapped(ui->canvas, area, PEN(SMALL, COLOR_LOSS),
                          FILL(ui_arena(ui), TR("The fuel runs out in {system}"),
                               {"system", trip.runs_dry_at->name}));
}

static const char *owner_text(Ui *ui, const World *world, const Faction *faction) {
    Arena *arena = ui_arena(ui);
    const char *name = faction->name;
    if (faction_is_hostile(world, faction->id))
        name = FILL(arena, TR("{faction} (hostile)"), {"faction", name});
    Texts bans = {0};
    EACH (const Text, id, faction->bans)
        *LIST_PUSH(arena, bans) = story_ware_name(world->story, NAME_COMMODITY, *id);
    if (!bans.count) return name;
    return FILL(arena, TR("{faction}, who ban {goods}"), {"faction", name},
                {"goods", language_list(arena, bans, NULL)});
}

static void draw_port_notes(App *app, const StarMap *map, Rect *area, const System *system,
                            const Site *site) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Faction *faction = story_faction(world->story, site->faction);
    Texts services = {0};
    for (ShopType type = SHOP_COMMODITIES; type <= SHOP_BANK; type++)
        if (site_offers(world, system, site, type))
            *LIST_PUSH(ui_arena(ui), services) = language_text(shop_type_sign(type));

    if (faction)
        draw_text_wrapped(ui->canvas, area,
                          PEN(SMALL, port_welcomes(world, site)
                                         ? color_or(faction->color, COLOR_QUIET)
                                         : COLOR_LOSS),
                          owner_text(ui, world, faction));
    if (faction && faction->bans.count && inspection_chance(world, faction) > 0)
        draw_text_wrapped(
            ui->canvas, area, PEN(SMALL, COLOR_GOLD),
            FILL(ui_arena(ui), TR("{chance} chance of a search on docking"),
                 {"chance", ui_percent(ui, (int)lround(100 * inspection_chance(world, faction)))}));
    if (services.count)
        draw_text_wrapped(ui->canvas, area, PEN(SMALL, COLOR_QUIET),
                          language_list(ui_arena(ui), services, " · "));
    const Sightings prices =
        map->lens.good ? prices_sightings(ui_arena(ui), world, &map->route_map, map->lens.good->id)
                       : (Sightings){0};
    EACH (const Sighting, seen, prices)
        if (seen->site == site)
            draw_text_wrapped(ui->canvas, area, PEN(SMALL, COLOR_TEXT),
                              // TRANSLATORS: It is the port that paid.
                              FILL(ui_arena(ui), TR("Paid {price} for {ware}, {when}"),
                                   {"price", .number = seen->quote.sell},
                                   {"ware", map->lens.good->ware.name},
                                   {"when", age_text(ui, world->day - seen->quote.day)}));
    EACH (const Bulletin, bulletin, world->commerce.bulletins)
        if (bulletin->heard && site->marketplace &&
            bulletin_place(world, bulletin) == site->marketplace)
            draw_text_wrapped(ui->canvas, area, PEN(SMALL, COLOR_GOLD),
                              ui_join(ui, story_news(world->story, bulletin->id)->title, ": ",
                                      bulletin_outlook(ui_arena(ui), world, bulletin)));
}

static void port_widget(App *app, StarMap *map, Rect *area, const System *system,
                        const Site *site) {
    Ui *ui = &app->ui;
    rect_cut_top(area, 10);
    const Rect box = rect_cut_top(area, 28);
    const WidgetResult touch =
        ui_widget(ui, (Widget){FILL(ui_arena(ui), TR("Dock at {site}"), {"site", site->body.name}),
                               .box = box, .id = ui_id(ui, "site", site->id)});
    if (touch.clicked) map->port = site;
    draw_box(ui->canvas, box,
             (BoxStyle){site == map->port ? color_fade(COLOR_FOCUS, 0.16) : COLOR_RAISED,
                        site == map->port || touch.hovered ? COLOR_FOCUS : COLOR_LINE, 6});
    Rect line = {box.x + GAP, box.y, box.w - 2 * GAP, box.h};
    const char *kind =
        text_or(site_open_market(app->session.world, site) ? site->marketplace->type->name : NULL,
                site->kind == SITE_MOON ? TR("Moon") : TR("Station"));
    rect_cut_left(
        &line, draw_text(ui->canvas, line, PEN(SMALL_STRONG, COLOR_TEXT), site->body.name) + GAP);
    if (measure_width(ui->canvas, FONT_SMALL, kind) < line.w)
        draw_text(ui->canvas, line, PEN_RIGHT(SMALL, COLOR_QUIET), kind);
    rect_cut_top(area, 3);
    draw_port_notes(app, map, area, system, site);
}

static void draw_leads(App *app, Rect *area, const System *system) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    bool has_lane = false, has_signal = false;
    EACH (const Text, link, system->links)
        has_lane |= !system_is_known(world, story_system(world->story, *link));
    EACH (const Text, id, system->discoveries) {
        const Discovery *discovery = story_discovery(world->story, *id);
        has_signal |= discovery_system(world, discovery) == system &&
                      discovery_awaits(world, discovery) && !discovery_is_found(world, discovery);
    }
    const bool was_visited =
        system == world->system ||
        flag_is_set(world, game_flag_name(ui_arena(ui), FLAG_JUMPED_TO, system->id));
    EACH (const Text, id, system->discoveries) {
        const Discovery *discovery = story_discovery(world->story, *id);
        if (discovery->unfinished && discovery_system(world, discovery) == system &&
            discovery_awaits(world, discovery) && discovery_is_found(world, discovery))
            draw_text_wrapped(ui->canvas, area, PEN(SMALL, COLOR_GOLD),
                              FILL(ui_arena(ui), TR("{place}: {what}"), {"place", discovery->name},
                                   {"what", app_words(app, discovery->unfinished)}));
    }
    if (has_signal && was_visited)
        draw_text_wrapped(ui->canvas, area, PEN(SMALL, COLOR_GOLD),
                          TR("There is a signal here that you have not followed."));
    if (has_lane)
        draw_text_wrapped(ui->canvas, area, PEN(SMALL, COLOR_GOLD),
                          was_visited ? TR("A lane goes on from here, off your map. Someone or "
                                           "something nearby knows the way.")
                                      : TR("A lane goes on from here, off your map."));
}

static void draw_threats(Ui *ui, Rect *area, const World *world, const System *system) {
    EACH (const Stake, stake, world->company.stakes) {
        const Venture *venture = story_venture(world->story, stake->id);
        const Incident *threat = story_incident(world->story, stake->threat);
        if (venture && threat && venture_place(world, venture)->system == system)
            draw_text_wrapped(
                ui->canvas, area, PEN(SMALL_STRONG, COLOR_LOSS),
                FILL(ui_arena(ui), TR("Threatened: {threat}"), {"threat", threat->name}));
    }
}

static void system_widgets(App *app, StarMap *map, Rect inside) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const System *system = map_selection(world);
    const bool is_open = system_is_open(world, system);
    if (is_open && system->sites.count > 1) {
        Rect foot = rect_cut_bottom(&inside, HINT_HEIGHT);
        ui_hint(ui, &foot, ACTION_NEXT_PORT, TR("Next port"), NULL);
    }
    Rect area = ui_scroll_begin(ui, inside, &map->side);
    draw_text_wrapped(ui->canvas, &area, PEN(TITLE, COLOR_TEXT), system->name);
    route_widgets(app, map, &area, system);
    rect_cut_top(&area, 6);
    draw_text_wrapped(ui->canvas, &area, PEN(SMALL, COLOR_QUIET),
                      app_words(app, system->description));
    if (system_is_dark(world, system) && system->while_dark)
        draw_text_wrapped(ui->canvas, &area, PEN(SMALL, COLOR_GOLD),
                          app_words(app, system->while_dark));
    draw_leads(app, &area, system);
    draw_threats(ui, &area, world, system);
    if (system->dark)
        ui_fact(ui, &area, TR("Beacon"),
                system_is_dark(world, system) ? TR_IN("of a beacon", "Dark")
                                              : TR_IN("of a beacon", "Lit"),
                COLOR_GOLD);
    if (is_open && !haven_nearest(world, system, SYSTEM_CENTER) && fuel_is_charged(world))
        ui_fact(ui, &area, TR("Fuel"), TR("None for sale"), COLOR_LOSS);
    if (system->hazard) ui_fact(ui, &area, TR("Danger"), hazard_text(ui, system), COLOR_LOSS);
    EACH (const Job, job, world->holdings.jobs) {
        if (!text_equal(job->system, system->id)) continue;
        rect_cut_top(&area, 4);
        draw_text_wrapped(ui->canvas, &area, PEN(SMALL, COLOR_FOCUS),
                          FILL(ui_arena(ui), TR("{job}, by day {day}"),
                               {"job", app_words(app, job_title(ui_arena(ui), world, job))},
                               {"day", ui_digits(ui, job->due_day)}));
    }
    EACH (const Site, site, system->sites)
        if (is_open && site->interiors.count && site_is_there(world, site))
            port_widget(app, map, &area, system, site);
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
    if (site_bans(world->story, run->to.site, run->good->id))
        rect_cut_right(&head, GAP + draw_text(ui->canvas, head, PEN_RIGHT(CAPITALS, COLOR_LOSS),
                                              TR("Banned")));
    draw_text(ui->canvas, head, PEN(STRONG, COLOR_TEXT),
              lot_text(ui, run->count, run->good->ware.name));
    draw_text(ui->canvas, rect_cut_top(&box, 19), PEN(SMALL, COLOR_TEXT),
              ui_join(ui, run->from.site == world->site ? TR("Here") : run->from.site->body.name,
                      " → ", run->to.site->body.name));
    draw_text(
        ui->canvas, rect_cut_top(&box, 19), PEN(SMALL, COLOR_QUIET),
        FILL(ui_arena(ui), TR("{buy} → {sell} · {days} · seen {when}"),
             {"buy", .number = run->from.quote.buy}, {"sell", .number = run->to.quote.sell},
             {"days", days_text(ui, run->days)},
             {"when", age_text(ui, world->day - SDL_min(run->from.quote.day, run->to.quote.day))}));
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
    ui_caption(ui, &area, TR("For your hold and purse"), COLOR_GOLD);
    if (!count) {
        draw_text_wrapped(
            ui->canvas, &area, PEN(BODY, COLOR_QUIET),
            TR("You know of no run that would pay. Visit more markets, or ask around for news."));
        return;
    }
    Rows rows = ui_rows_begin(ui, area, &map->run_list, count, RUN_HEIGHT, true);
    for (const TradeRun *run = map->runs.items; run < map->runs.items + count; run++) {
        const Row row =
            ui_row(ui, &rows, run_id(ui, run),
                   FILL(ui_arena(ui), TR("{ware} to {site}"), {"ware", run->good->ware.name},
                        {"site", run->to.site->body.name}),
                   true);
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
