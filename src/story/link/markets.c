// Lists what each kind of market deals in, finds the sites that have one, and pairs them up.
#include <stdlib.h>
#include <string.h>

#include "story/link/steps.h"

// Both keep the cost of a day, and the size of a save, in line with the story's own.
enum { MOST_PARTNERS = 12, STALL_LIMIT = 200000 };

static Dealing *list_good(Story *story, MarketType *type, Index *listed, const char *id) {
    const Good *good = story_commodity(story, id);
    Dealing *const *known = index_find(listed, id);
    if (known || !good) return known ? *known : NULL;
    Dealing *dealing = ARENA_NEW(&story->arena, Dealing);
    dealing->good = good;
    index_add(&story->arena, listed, id, arena_copy(&story->arena, &dealing, sizeof(Dealing *)));
    LIST_PUSH(&story->arena, type->dealings)->good = good;
    return dealing;
}

static int by_catalogue(const void *a, const void *b) {
    const Good *first = ((const Dealing *)a)->good, *second = ((const Dealing *)b)->good;
    return (first > second) - (first < second);
}

// What a good's inputs cost is counted each time that a market makes it.
static void list_goods(Reader *reader, Story *story, MarketType *type) {
    enum { WORK_OF_AN_INPUT = 200 };
    Index listed = {0};
    EACH (const Rate, made, type->makes) {
        Dealing *dealing = list_good(story, type, &listed, made->id);
        if (!dealing) continue;
        if (!reader_afford(reader, (int64_t)WORK_OF_AN_INPUT * dealing->good->inputs.count,
                           (Where){story->folder}))
            return;
        dealing->makes = made->amount;
        EACH (const Rate, input, dealing->good->inputs) {
            Dealing *needed = list_good(story, type, &listed, input->id);
            if (needed) needed->is_input = true;
        }
    }
    EACH (const Rate, used, type->uses) {
        Dealing *dealing = list_good(story, type, &listed, used->id);
        if (dealing) dealing->uses = used->amount;
    }
    EACH (const ProductionLine, line, type->lines) {
        Dealing *dealing = list_good(story, type, &listed, line->id);
        if (dealing) dealing->made_while = &line->gate;
    }
    EACH (const Text, id, type->trades) list_good(story, type, &listed, *id);
    EACH (Dealing, dealing, type->dealings)
        *dealing = *list_good(story, type, &listed, dealing->good->id);
    if (type->dealings.count)
        qsort(type->dealings.items, (size_t)type->dealings.count, sizeof(Dealing), by_catalogue);
}

static void find_marketplaces(Reader *reader, Story *story) {
    int stalls = 0;
    EACH (const System, system, story->systems) {
        EACH (const Site, site, system->sites) {
            const MarketType *type = story_market_type(story, site->market.type);
            if (!type) continue;
            stalls += type->dealings.count;
            if (stalls > STALL_LIMIT) {
                reader_error(reader, site->body.where,
                             "the markets have more prices than the limit of 200,000 in all");
                return;
            }
            const Marketplace place = {
                .key = text_format(&story->arena, "%s/%s", system->id, site->id),
                .index = story->marketplaces.count,
                .system = system,
                .site = site,
                .type = type,
                .law = story_faction(story, site->faction)};
            *LIST_PUSH(&story->arena, story->marketplaces) = place;
        }
    }
}

static void pair_with(Story *story, Marketplace *place, const System *system) {
    EACH (const Site, site, system->sites) {
        if (place->partners.count == MOST_PARTNERS) return;
        if (site->marketplace && site->marketplace->index > place->index)
            *LIST_PUSH(&story->arena, place->partners) = site->marketplace->index;
    }
}

// Without lanes every system is next to every other, so the next few stand for them all.
static void pair_marketplaces(Story *story) {
    EACH (Marketplace, place, story->marketplaces) {
        const System *system = place->system;
        pair_with(story, place, system);
        EACH (const Text, id, system->links) pair_with(story, place, story_system(story, *id));
        const System *end = story->systems.items + story->systems.count;
        for (int ahead = 1; !story->has_lanes && ahead <= 2 && ahead < end - system; ahead++)
            pair_with(story, place, system + ahead);
    }
}

void link_markets(Reader *reader, Story *story) {
    EACH (MarketType, type, story->market_types) list_goods(reader, story, type);
    if (reader->is_exhausted) return;
    find_marketplaces(reader, story);
    EACH (const Marketplace, place, story->marketplaces) {
        index_add(&story->arena, &story->marketplace_keys, place->key, place);
        const System *system = place->system;
        system->sites.items[place->site - system->sites.items].marketplace = place;
    }
    pair_marketplaces(story);
}

const Marketplace *link_marketplace(Reader *reader, const Story *story, Link key) {
    const Marketplace *place = index_find(&story->marketplace_keys, key.id);
    if (!place)
        reader_error(reader, key.where, "\"%s\" is not the SYSTEM/SITE of a site with a market%s",
                     key.id, reader_hint(reader, &story->marketplace_keys, key.id));
    return place;
}

void link_stall(Reader *reader, const Story *story, Link address) {
    const char *slash = strrchr(address.id, '/');
    if (!slash) {
        reader_error(reader, address.where, "\"%s\" must have the form SYSTEM/SITE/COMMODITY",
                     address.id);
        return;
    }
    const Marketplace *place = link_marketplace(
        reader, story, (Link){text_slice(reader->scratch, address.id, slash), address.where});
    if (!place || market_type_dealing(place->type, slash + 1) >= 0) return;
    NearestName nearest = {.typed = slash + 1};
    EACH (const Dealing, dealing, place->type->dealings)
        nearest_consider(&nearest, dealing->good->id);
    reader_error(reader, address.where, "the market of \"%s\" does not deal in \"%s\"%s",
                 place->key, slash + 1, nearest_hint(reader->scratch, &nearest));
}
