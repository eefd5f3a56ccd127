#include "world/words/news.h"

#include "base/language.h"
#include "world/trade/news.h"

enum { GOODS_NAMED = 3 };

static const char *goods_moved(Arena *arena, const News *news, const Marketplace *place, int way) {
    Texts goods = {0};
    EACH (const Dealing, dealing, place->type->dealings)
        if (news_effect_on(news, dealing) == way)
            *LIST_PUSH(arena, goods) = dealing->good->ware.name;
    if (goods.count && goods.count <= GOODS_NAMED) return language_list(arena, goods, NULL);
    return way > 0 ? TR("Imports") : TR("Exports");
}

static const char *outlook_pattern(const Gossip *gossip, bool is_dear) {
    if (!gossip->ends)
        return is_dear ? TR("{goods} dear until further notice")
                       : TR("{goods} cheap until further notice");
    if (gossip->starts)
        return is_dear ? TR("{goods} dear from day {first} to {last}")
                       : TR("{goods} cheap from day {first} to {last}");
    return is_dear ? TR("{goods} dear until day {last}") : TR("{goods} cheap until day {last}");
}

static const char *outlook(Arena *arena, const News *news, const Marketplace *place,
                           const Gossip *gossip) {
    const int way = news->kind == NEWS_HARVEST ? -1 : 1;
    return FILL(arena, outlook_pattern(gossip, way > 0),
                {"goods", goods_moved(arena, news, place, way)},
                {"first", text_format(arena, "%d", gossip->starts)},
                {"last", text_format(arena, "%d", gossip->ends - 1)});
}

const char *bulletin_outlook(Arena *arena, const World *world, const Bulletin *bulletin) {
    const Gossip gossip = bulletin_as_gossip(world, bulletin);
    return outlook(arena, story_news(world->story, bulletin->id), bulletin_place(world, bulletin),
                   &gossip);
}

static const char *news_text(Arena *arena, const News *news, const Marketplace *place,
                             const Gossip *gossip) {
    if (!news) return NULL;
    const Argument system = {"system", place->system->name};
    const char *written =
        FILL(arena, text_or(news->text, ""), {"site", place->site->body.name}, system);
    return FILL(arena, TR("{text} {outlook}, in {system}."), {"text", written},
                {"outlook", outlook(arena, news, place, gossip)}, system);
}

static const char *prices_text(Arena *arena, const Story *story, const Marketplace *place,
                               const Gossip *gossip) {
    const Ware *dearest = story_ware(story, NAME_COMMODITY, gossip->dearest.id);
    const Ware *cheapest = story_ware(story, NAME_COMMODITY, gossip->cheapest.id);
    if (!dearest || !cheapest) return NULL;
    return FILL(arena,
                TR("A hauler just in from {site}, in {system}, says they pay {high} for {dearest} "
                   "there, and let {cheapest} go at {low}."),
                {"site", place->site->body.name}, {"system", place->system->name},
                {"high", .number = gossip->dearest.amount}, {"dearest", dearest->name},
                {"cheapest", cheapest->name}, {"low", .number = gossip->cheapest.amount});
}

const char *gossip_text(Arena *arena, const Story *story, const Gossip *gossip) {
    const Marketplace *place = index_find(&story->marketplace_keys, gossip->market);
    switch (gossip->kind) {
    case GOSSIP_NONE: break;
    case GOSSIP_VERBATIM: return gossip->text;
    case GOSSIP_NEWS:
        return place ? news_text(arena, story_news(story, gossip->news), place, gossip) : NULL;
    case GOSSIP_PRICES: return place ? prices_text(arena, story, place, gossip) : NULL;
    }
    return NULL;
}
