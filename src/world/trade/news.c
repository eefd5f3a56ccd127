#include "world/trade/news.h"

#include "world/state/gates.h"
#include "world/state/inbox.h"
#include "world/state/lanes.h"
#include "world/state/market.h"
#include "world/trade/price_memory.h"

enum { LOG_REACH = 2, TIP_REACH = 2 }; // in jumps
enum { MOST_BULLETINS = 100 };         // that come by chance
// The share of a stock that each kind adds in a day. A blockade does half a strike's harm.
static const double PRESSURE[] = {
    [NEWS_STRIKE] = -0.05, [NEWS_HARVEST] = 0.045, [NEWS_BLOCKADE] = -0.025, [NEWS_BOOM] = -0.14};

const Marketplace *bulletin_place(const World *world, const Bulletin *bulletin) {
    return story_news(world->story, bulletin->id)
               ? index_find(&world->story->marketplace_keys, bulletin->market)
               : NULL;
}

int news_effect_on(const News *news, const Dealing *dealing) {
    if (!news_touches(news, dealing)) return 0;
    const bool is_glut =
        news->kind == NEWS_HARVEST || (news->kind == NEWS_BLOCKADE && dealing->makes > 0);
    return is_glut ? -1 : 1;
}

int bulletin_effect(const World *world, const Bulletin *bulletin, const char *commodity) {
    const MarketGood good = market_good_find(world, bulletin_place(world, bulletin), commodity);
    return good.stall ? news_effect_on(story_news(world->story, bulletin->id), good.dealing) : 0;
}

static bool could_happen_at(const World *world, const News *news, const Marketplace *place) {
    bool is_named = !news->sites.count, is_moved = false;
    EACH (const Link, site, news->sites) is_named |= text_equal(site->id, place->key);
    EACH (const Dealing, dealing, place->type->dealings) is_moved |= news_touches(news, dealing);
    if (!is_named || !is_moved || !system_is_open(world, place->system) ||
        !site_open_market(world, place->site))
        return false;
    EACH (const Bulletin, bulletin, world->commerce.bulletins)
        if (text_equal(bulletin->market, place->key)) return false;
    return true;
}

// NULL when there is nowhere.
static const char *pick_market(World *world, const News *news) {
    const char *picked = NULL;
    int seen = 0;
    EACH (const Marketplace, place, world->story->marketplaces)
        if (could_happen_at(world, news, place) && !random_below(&world->commerce.random, ++seen))
            picked = place->key;
    return picked;
}

static void post(World *world, const News *news, const char *market, int warning_days) {
    const int starts = (int)whole_min(world->day + warning_days, COUNT_LIMIT);
    if (market)
        *LIST_PUSH(&world->arena, world->commerce.bulletins) =
            (Bulletin){news->id, market, starts,
                       news->days ? (int)whole_min(starts + news->days, COUNT_LIMIT) : 0};
}

void news_end(World *world, const char *id) {
    for (int i = world->commerce.bulletins.count - 1; i >= 0; i--)
        if (text_equal(world->commerce.bulletins.items[i].id, id))
            LIST_REMOVE(world->commerce.bulletins, &world->commerce.bulletins.items[i]);
}

void news_start(World *world, const char *id) {
    const News *news = story_news(world->story, id);
    news_end(world, id);
    EACH (const Link, site, news->sites) post(world, news, site->id, 0);
    if (!news->sites.count) post(world, news, pick_market(world, news), 0);
}

// The share of the usual stock that a day adds. A shortage slows as the stall empties, and a glut
// as the price nears its floor.
static double daily_pressure(const News *news, int effect, double fill) {
    if (effect > 0) return PRESSURE[news->kind] * fill;
    return news->kind == NEWS_HARVEST ? PRESSURE[news->kind] * 3 * fmax(0, 1.95 - fill) : 0;
}

static void press(World *world, const Bulletin *bulletin) {
    const Marketplace *place = bulletin_place(world, bulletin);
    const News *news = story_news(world->story, bulletin->id);
    for (int i = 0; place && bulletin->starts <= world->day && i < place->type->dealings.count;
         i++) {
        const MarketGood good = market_good_nth(world, place, i);
        const int effect = news_effect_on(news, good.dealing);
        if (!effect) continue;
        good.stall->halted |= news->kind == NEWS_STRIKE;
        good.stall->cut_off |= news->kind == NEWS_BLOCKADE;
        const double share = daily_pressure(news, effect, market_good_fill(good));
        market_good_add(good, llround(share * news->strength * (double)market_usual_stock(place)));
    }
}

void news_pass_day(World *world) {
    Commerce *commerce = &world->commerce;
    for (int i = commerce->bulletins.count - 1; i >= 0; i--) {
        const Bulletin *bulletin = &commerce->bulletins.items[i];
        if (bulletin->ends && bulletin->ends <= world->day)
            LIST_REMOVE(commerce->bulletins, bulletin);
    }
    EACH (const News, news, world->story->news)
        if (commerce->bulletins.count < MOST_BULLETINS &&
            random_between(&commerce->random, 0, 1) < news->frequency &&
            gate_is_open(world, &news->gate))
            post(world, news, pick_market(world, news), news->warning_days);
    EACH (Market, market, commerce->markets)
        EACH (Stall, stall, market->stalls) stall->halted = stall->cut_off = false;
    EACH (const Bulletin, bulletin, commerce->bulletins) press(world, bulletin);
}

Gossip bulletin_as_gossip(const World *world, const Bulletin *bulletin) {
    return (Gossip){GOSSIP_NEWS, .market = bulletin->market, .news = bulletin->id,
                    .starts = bulletin->starts > world->day ? bulletin->starts : 0,
                    .ends = bulletin->ends};
}

static Gossip tell(const World *world, Bulletin *bulletin) {
    bulletin->heard = true;
    return bulletin_as_gossip(world, bulletin);
}

static Bulletin *nearest_unheard(const World *world, const RouteMap *route_map, int reach) {
    Bulletin *nearest = NULL;
    EACH (Bulletin, bulletin, world->commerce.bulletins) {
        const Marketplace *place = bulletin->heard ? NULL : bulletin_place(world, bulletin);
        const int jumps = place ? route_map_jumps(route_map, place->system) : NO_ROUTE;
        if (jumps == NO_ROUTE || jumps > reach) continue;
        nearest = bulletin;
        reach = jumps - 1;
    }
    return nearest;
}

void news_deliver(World *world) {
    if (!world->commerce.bulletins.count) return;
    // What is happening under the pilot's nose needs no telling.
    EACH (Bulletin, bulletin, world->commerce.bulletins)
        bulletin->heard |= bulletin->starts <= world->day && world->site->marketplace &&
                           bulletin_place(world, bulletin) == world->site->marketplace;
    Arena scratch = {0};
    const RouteMap route_map = route_map_from(&scratch, world, world->system);
    Bulletin *bulletin = nearest_unheard(world, &route_map, LOG_REACH);
    if (bulletin && bulletin->ends)
        inbox_post(world,
                   (Message){MESSAGE_MARKET_NEWS, bulletin->id, .gossip = tell(world, bulletin)});
    arena_free(&scratch);
}

// The neighbour that the pilot knows least about.
static const Marketplace *stalest_neighbour(const World *world, const RouteMap *route_map) {
    const Marketplace *stalest = NULL;
    int seen = world->day;
    EACH (const Marketplace, place, world->story->marketplaces) {
        const int jumps = route_map_jumps(route_map, place->system);
        if (jumps == NO_ROUTE || jumps > TIP_REACH || place->site == world->site ||
            !site_open_market(world, place->site) || !place->type->dealings.count)
            continue;
        // Of two that were never seen, the nearer comes first.
        const int day = prices_day_seen(world, place->system, place->site);
        if ((day ? day : jumps - TIP_REACH) >= seen) continue;
        stalest = place;
        seen = day ? day : jumps - TIP_REACH;
    }
    return stalest;
}

static Gossip tell_prices(World *world, const Marketplace *place) {
    MarketGood dearest = market_good_nth(world, place, 0), cheapest = dearest;
    for (int i = 1; i < place->type->dealings.count; i++) {
        const MarketGood good = market_good_nth(world, place, i);
        if (market_good_is_contraband(good)) continue;
        if (market_good_is_contraband(dearest)) dearest = cheapest = good;
        if (market_good_fill(good) < market_good_fill(dearest)) dearest = good;
        if (market_good_fill(good) > market_good_fill(cheapest)) cheapest = good;
    }
    prices_remember_market(world, place);
    return (Gossip){GOSSIP_PRICES, .market = place->key,
                    .dearest = {dearest.dealing->good->id, market_good_quote(dearest, -1)},
                    .cheapest = {cheapest.dealing->good->id, market_good_quote(cheapest, 1)}};
}

Gossip news_gossip(World *world) {
    Arena scratch = {0};
    const RouteMap route_map = route_map_from(&scratch, world, world->system);
    Bulletin *bulletin = nearest_unheard(world, &route_map, COUNT_LIMIT);
    const Marketplace *place = bulletin ? NULL : stalest_neighbour(world, &route_map);
    arena_free(&scratch);
    if (bulletin) return tell(world, bulletin);
    return place ? tell_prices(world, place) : (Gossip){GOSSIP_NONE};
}
