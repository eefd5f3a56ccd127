// A piece of trade talk that the pilot has heard. words/news.c says it in words.
#pragma once

#include "story/names.h"

typedef enum { GOSSIP_NONE, GOSSIP_VERBATIM, GOSSIP_NEWS, GOSSIP_PRICES } GossipKind;

typedef struct {
    GossipKind kind;
    const char *text;   // of GOSSIP_VERBATIM, which comes only from a save of format 1
    const char *market; // that it is about

    const char *news;
    int starts; // the day; 0 if it had started when it was told
    int ends;   // the day; 0 until further notice

    Tally dearest, cheapest; // commodities, with their prices
} Gossip;
