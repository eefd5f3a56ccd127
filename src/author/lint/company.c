// Ventures and discoveries that load, but would not play as they were meant to.
#include "author/lint/lint.h"

static void lint_venture(const Story *story, const Venture *venture, Diagnostics *diagnostics) {
    if (!venture->stages.count)
        diagnose(diagnostics, SEVERITY_WARNING, venture->where,
                 "this venture has no stages, so it can never be the pilot's");
    for (const Venture *other = story->ventures.items; other < venture; other++)
        if (text_equal(other->site.id, venture->site.id))
            diagnose(diagnostics, SEVERITY_WARNING, venture->site.where,
                     "the venture \"%s\" is at this site too; give one of them the stages of both",
                     other->id);
}

static void lint_production(const MarketType *type, Diagnostics *diagnostics) {
    EACH (const ProductionLine, line, type->lines) {
        bool is_made = false;
        EACH (const Rate, made, type->makes) is_made |= text_equal(made->id, line->id);
        if (!is_made)
            diagnose(diagnostics, SEVERITY_WARNING, line->where,
                     "this market does not make \"%s\"; add it to \"makes\"", line->id);
    }
}

static void lint_discovery(const Discovery *discovery, Diagnostics *diagnostics) {
    if (!discovery->stays || !gate_is_empty(&discovery->gate)) return;
    static const EffectKind gifts[] = {EFFECT_EARN_CREDITS, EFFECT_GIVE_OUTFIT,
                                       EFFECT_GIVE_CARGO,   EFFECT_LOOT_CARGO,
                                       EFFECT_GIVE_SHIP,    EFFECT_SALVAGE_SHIP};
    bool gives = false;
    for (int i = 0; i < COUNT_OF(gifts); i++)
        gives |= effects_include(discovery->actions, gifts[i]);
    if (gives)
        diagnose(
            diagnostics, SEVERITY_WARNING, discovery->where,
            "this discovery stays, and gives its reward every time; add a gate that then shuts");
}

void lint_company(const Story *story, Diagnostics *diagnostics) {
    EACH (const Venture, venture, story->ventures) lint_venture(story, venture, diagnostics);
    EACH (const MarketType, type, story->market_types) lint_production(type, diagnostics);
    EACH (const Discovery, discovery, story->discoveries) lint_discovery(discovery, diagnostics);
}
