// What a story says of trade: kinds of market, where they are, and the news that moves them.
#pragma once

#include "story/pilots.h"
#include "story/system.h"
#include "story/wares.h"

// One commodity in a kind of market. Rates are units a day, in a market of size 1.
typedef struct {
    const Good *good;
    double makes, uses;
    const Gate *made_while; // NULL for always
    bool is_input;          // of something that is made here
} Dealing;

typedef struct {
    const char *id; // a commodity
    Gate gate;
    Where where;
} ProductionLine;

typedef struct {
    const char *id, *name;
    Rates makes, uses;
    Texts trades;
    LIST(ProductionLine) lines;
    LIST(Dealing) dealings; // all of those, in the catalogue's order
} MarketType;

// A site that has a market.
struct Marketplace {
    const char *key; // "SYSTEM/SITE"
    int index;       // in the story's list
    const System *system;
    const Site *site;
    const MarketType *type;
    const Faction *law; // whose bans hold here; may be NULL
    LIST(int) partners; // where its traders go, by index; each pair is listed at one end only
};

typedef enum { NEWS_STRIKE, NEWS_HARVEST, NEWS_BLOCKADE, NEWS_BOOM } NewsKind;

extern const char *const news_kind_names[];

typedef struct {
    const char *id, *title, *text;
    NewsKind kind;
    Texts commodities; // none: all that its kind touches
    Links sites;       // marketplaces' keys; none: any that it would touch
    double frequency, strength;
    int days, warning_days;
    Gate gate;
    Where where;
} News;

extern const Record market_type_record, news_record;

// Its place in the type's dealings, or -1.
int market_type_dealing(const MarketType *type, const char *commodity);
// Whether the news, where it happens, moves this commodity.
bool news_touches(const News *news, const Dealing *dealing);
