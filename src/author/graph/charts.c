#include "author/graph/charts.h"

#include <inttypes.h>

static const char GATE_COLOR[] = "#a8480a", EFFECT_COLOR[] = "#17703a";

Talkers chart_parties(Arena *arena, const Model *model) {
    Talkers talkers = {0};
    Index pilots = {0}, cast = {0};
    EACH (const TalkerPointer, talker, model->talkers) {
        const ShipPlan *ship = (*talker)->ship;
        const Person *person = (*talker)->person;
        if (person && person->original && !index_add(arena, &cast, person->id, person)) continue;
        if (!ship || (ship->pilot && index_add(arena, &pilots, ship->pilot, ship)))
            *LIST_PUSH(arena, talkers) = *talker;
    }
    return talkers;
}

const char *chart_whereabouts(Arena *arena, const Talker *talker) {
    if (talker->scene) return "a scene";
    if (talker->ship) return "by radio";
    if (talker->person->original) return "one of the cast";
    return talker->spot.site ? spot_name(arena, talker->spot) : "in a derelict";
}

static const char *spell(Arena *arena, const Grammar *grammar, const char *id, int64_t amount) {
    const char *text = id ? text_format(arena, "%s:%s", grammar->word, id) : grammar->word;
    const bool counts = grammar->amount == PART_REQUIRED ||
                        (grammar->amount == PART_OPTIONAL && amount != grammar->fallback);
    return counts ? text_format(arena, "%s:%" PRId64, text, amount) : text;
}

static const char *spell_conditions(Arena *arena, Conditions conditions, const char *joint) {
    Texts parts = {0};
    EACH (const Condition, condition, conditions)
        *LIST_PUSH(arena, parts) =
            text_format(arena, "%s%s", condition->negated ? "!" : "",
                        spell(arena, &condition_notation.grammars[condition->kind], condition->id,
                              condition->amount));
    return text_join(arena, parts, joint);
}

const char *chart_gate(Dot *dot, const Gate *gate) {
    if (!gate->all.count && !gate->any.count) return "";
    Arena *arena = &dot->arena;
    return dot_aside(dot,
                     text_format(arena, "if %s%s%s", spell_conditions(arena, gate->all, ", "),
                                 gate->all.count && gate->any.count ? ",\nand " : "",
                                 spell_conditions(arena, gate->any, " or ")),
                     GATE_COLOR);
}

const char *chart_effects(Dot *dot, Effects effects) {
    if (!effects.count) return "";
    Texts parts = {0};
    EACH (const Effect, effect, effects)
        *LIST_PUSH(&dot->arena, parts) = dot_aside(
            dot,
            spell(&dot->arena, &effect_notation.grammars[effect->kind], effect->id, effect->amount),
            EFFECT_COLOR);
    return text_join(&dot->arena, parts, "");
}
