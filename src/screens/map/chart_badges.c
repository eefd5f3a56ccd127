// The marks over a system on the star map, and their legend.
#include "base/language.h"
#include "screens/map/chart.h"
#include "world/state/charts.h"
#include "world/state/flags.h"
#include "world/state/gates.h"
#include "world/state/progress.h"
#include "world/state/standing.h"
#include "world/trade/ventures.h"

typedef enum {
    BADGE_STORY,
    BADGE_JOB,
    BADGE_NEWS,
    BADGE_DANGER,
    BADGE_RUMOUR,
    BADGE_YOURS,
    BADGE_NEEDS_YOU,
    BADGE_COUNT
} Badge;

static const char *const badge_names[BADGE_COUNT] = {
    TR_LATER("Story"),  TR_LATER("Job"),   TR_LATER("News"),     TR_LATER("Danger"),
    TR_LATER("Rumour"), TR_LATER("Yours"), TR_LATER("Needs you")};

static void draw_badge(Canvas *canvas, Badge badge, Vec2 at) {
    if (badge == BADGE_STORY) draw_mark(canvas, MARK_DIAMOND, at, 7, COLOR_GOLD);
    if (badge == BADGE_JOB) draw_mark(canvas, MARK_SQUARE, at, 5, COLOR_FOCUS);
    if (badge == BADGE_NEWS) draw_mark(canvas, MARK_DIAMOND, at, 4, COLOR_TEXT);
    if (badge == BADGE_DANGER) draw_arrow(canvas, at, 6, 0, COLOR_LOSS);
    if (badge == BADGE_RUMOUR) draw_mark(canvas, MARK_RING, at, 5, COLOR_GOLD);
    if (badge == BADGE_YOURS) draw_mark(canvas, MARK_SQUARE, at, 5, COLOR_GAIN);
    if (badge == BADGE_NEEDS_YOU) draw_mark(canvas, MARK_SQUARE, at, 5, COLOR_LOSS);
}

const Venture *chart_own_venture(const World *world, const System *system) {
    EACH (const Venture, venture, world->story->ventures)
        if ((!system || venture_place(world, venture)->system == system) &&
            venture_stage(world, venture))
            return venture;
    return NULL;
}

void chart_draw_badges(Canvas *canvas, const World *world, const System *system, Vec2 at,
                       bool in_full) {
    bool has[BADGE_COUNT] = {[BADGE_DANGER] = in_full && system->hazard};
    EACH (const Progress, progress, world->plot.missions) {
        const Mission *mission =
            progress->status == MISSION_ACTIVE ? story_mission(world->story, progress->id) : NULL;
        has[BADGE_STORY] |=
            mission && text_equal(mission_stage(mission, progress)->marker.system, system->id);
    }
    EACH (const Text, id, system->discoveries)
        has[BADGE_RUMOUR] |= texts_has(world->plot.rumours, *id) &&
                             discovery_system(world, story_discovery(world->story, *id)) == system;
    EACH (const Job, job, world->holdings.jobs)
        has[BADGE_JOB] |= text_equal(job->system, system->id);
    EACH (const Site, site, system->sites) {
        if (!site_is_there(world, site)) continue;
        has[BADGE_DANGER] |= in_full && site->faction && faction_is_hostile(world, site->faction);
        EACH (const Bulletin, bulletin, world->commerce.bulletins)
            has[BADGE_NEWS] |= bulletin->heard && site->marketplace &&
                               text_equal(bulletin->market, site->marketplace->key);
    }
    const Venture *venture = chart_own_venture(world, system);
    if (venture) has[venture_is_earning(world, venture) ? BADGE_YOURS : BADGE_NEEDS_YOU] = true;
    int count = 0;
    for (Badge badge = 0; badge < BADGE_COUNT; badge++) count += has[badge];
    Vec2 spot = {at.x - 8.0 * (count - 1), at.y};
    for (Badge badge = 0; badge < BADGE_COUNT; badge++) {
        if (has[badge]) draw_badge(canvas, badge, spot);
        spot.x += 16 * has[badge];
    }
}

static bool is_on_chart(const World *world, const Faction *faction) {
    EACH (const System, system, world->story->systems)
        EACH (const Site, site, system->sites)
            if (text_equal(site->faction, faction->id) && system_is_known(world, system))
                return true;
    return false;
}

static bool knows_the_dark(const World *world) {
    EACH (const System, system, world->story->systems)
        if (system_is_dark(world, system) && system_is_known(world, system)) return true;
    return false;
}

void chart_draw_legend(App *app, const StarMap *map, Rect line) {
    Canvas *canvas = &app->canvas;
    for (Badge badge = 0; badge < BADGE_COUNT; badge++) {
        if (badge == BADGE_RUMOUR && !app->session.world->plot.rumours.count) continue;
        if (badge >= BADGE_YOURS && !chart_own_venture(app->session.world, NULL)) continue;
        draw_badge(canvas, badge, rect_center(rect_cut_left(&line, 20)));
        rect_cut_left(&line, draw_text(canvas, line, PEN(SMALL, COLOR_QUIET),
                                       language_text(badge_names[badge])) +
                                 10);
    }
    if (knows_the_dark(app->session.world)) {
        draw_mark(canvas, MARK_RING, rect_center(rect_cut_left(&line, 20)), 5, COLOR_TEXT);
        rect_cut_left(&line, draw_text(canvas, line, PEN(SMALL, COLOR_QUIET), TR("Dark")) + 10);
    }
    EACH (const Faction, faction, app->session.story->factions) {
        const double width = measure_width(canvas, FONT_SMALL, faction->name);
        if (map->lens.good || map->lens.service || width + 26 > line.w ||
            !is_on_chart(app->session.world, faction))
            continue;
        draw_text(canvas, rect_cut_right(&line, width + 1), PEN(SMALL, COLOR_QUIET), faction->name);
        draw_mark(canvas, MARK_DOT, rect_center(rect_cut_right(&line, 14)), 4,
                  color_or(faction->color, COLOR_QUIET));
        rect_cut_right(&line, 10);
    }
}
