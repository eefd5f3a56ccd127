// Rules and places in words, for reports.
#include <inttypes.h>

#include "author/model/model.h"

const char *spot_name(Arena *arena, Spot spot) {
    if (!spot.site) return spot.system ? spot.system->name : "space";
    if (spot.site->interiors.count > 1)
        return text_format(arena, "%s (%s), in %s", spot.site->body.name, spot.interior->label,
                           spot.system->name);
    return text_format(arena, "%s, in %s", spot.site->body.name, spot.system->name);
}

static const char *ware_name(const Model *model, const Rule *rule) {
    const Person *keeper = rule->talker ? rule->talker->person : NULL;
    return keeper ? story_ware_name(model->story, shop_stock_kind(keeper->shop.type), rule->id)
                  : rule->id;
}

static const char *describe_supply(Arena *arena, const Model *model, Literal supply) {
    const Var *var = &model->vars.items[supply.var];
    return text_format(arena, "Make %s%s%s%s:%" PRId64 " hold", supply.negated ? "!" : "",
                       condition_notation.grammars[var->kind].word, var->id ? ":" : "",
                       text_or(var->id, ""), supply.least);
}

// The ways that a roll can fall are neighbours, from the lowest.
static const char *describe_roll(Arena *arena, const Model *model, const Rule *rule) {

    const bool is_lowest =
        rule == model->rules.items || rule[-1].kind != MOVE_ROLL || rule[-1].id != rule->id;
    EACH (const VarUse, use, model->vars.items[rule->writes.items[0].var].readers) {
        const Rule *reader = &model->rules.items[use->rule];
        if (reader->option && reader->option->odds && text_ends_with(rule->id, reader->option->id))
            return text_format(arena, "The roll for \"%s\" to %s is one that %s",
                               reader->option->label, reader->talker->name,
                               is_lowest ? "succeeds" : "fails");
    }
    return text_format(arena, "The roll %s comes up from %" PRId64 " to %" PRId64, rule->id,
                       is_lowest ? 1 : rule[-1].amount + 1, rule->amount);
}

static const char *describe_reply(Arena *arena, const Talker *talker, const Option *reply) {
    const char *side = reply->is_success ? ", and succeed" : ", and fail";
    return text_format(arena,
                       talker->scene ? "In the scene %s, choose \"%s\"%s" : "Tell %s \"%s\"%s",
                       talker->name, reply->label, reply->odds ? side : "");
}

const char *rule_describe(Arena *arena, const Model *model, const Rule *rule) {
    const char *who = rule->talker ? rule->talker->name : "";
    switch (rule->kind) {
    case MOVE_GO:
        return rule->spot.system ? text_format(arena, "Go to %s", spot_name(arena, rule->spot))
                                 : "Launch";
    case MOVE_PASS_THROUGH:
        return rule->spot.system
                   ? text_format(arena, "Go to %s, and leave", spot_name(arena, rule->spot))
                   : "Jump anywhere";
    case MOVE_TALK: return text_format(arena, "Talk to %s", who);
    case MOVE_CHOOSE: return rule->talker ? describe_reply(arena, rule->talker, rule->option) : "";
    case MOVE_BUY: return text_format(arena, "Buy %s from %s", ware_name(model, rule), who);
    case MOVE_SELL: return text_format(arena, "Sell %s to %s", ware_name(model, rule), who);
    case MOVE_FIT: return text_format(arena, "Have %s install %s", who, ware_name(model, rule));
    case MOVE_DELIVER:
        return text_format(arena, "Sell %" PRId64 " %s to %s", rule->amount, ware_name(model, rule),
                           who);
    case MOVE_REPAY: return text_format(arena, "Repay the debt to %s", who);
    case MOVE_WORK: return text_format(arena, "Do jobs, until %" PRId64 " are done", rule->amount);
    case MOVE_SUPPLY: return describe_supply(arena, model, rule->supply);
    case MOVE_SKIP:
        return text_format(arena, "Skip %s", story_mission(model->story, rule->id)->title);
    case MOVE_JETTISON:
        return text_format(arena, "Jettison, sell or leave behind the %s",
                           story_ware_name(model->story, NAME_COMMODITY, rule->id));
    case MOVE_FEAT: return text_format(arena, "Do what sets %s", rule->id);
    case MOVE_FIGHT:
        if (rule->hunter)
            return text_format(arena, "Let %s %s %s", rule->hunter->name,
                               rule->amount ? "destroy" : "cripple", rule->ship->name);
        if (rule->ship && game_flag_named(rule->id) == FLAG_DESTROYED)
            return text_format(arena, "Shoot down %s", rule->ship->name);
        return text_format(arena, "Win the fight that sets %s", rule->id);
    case MOVE_PROVOKE: return text_format(arena, "Attack the ships of %s", rule->id);
    case MOVE_WAIT:
        return rule->id ? text_format(arena, "Wait for the news %s%s", rule->id,
                                      rule->amount ? " to end" : "")
                        : text_format(arena, "Let the days pass, for %s",
                                      model->vars.items[rule->supply.var].id);
    case MOVE_FLY:
        return text_format(arena, "Change ships, to the %s",
                           story_ware_name(model->story, NAME_SHIP_TYPE, rule->id));
    case MOVE_ESCORT:
        return text_format(arena, "Have the %s escort, or stop",
                           story_ware_name(model->story, NAME_SHIP_TYPE, rule->id));
    case MOVE_DISMISS:
        return text_format(arena, "Dismiss %s", story_pilot(model->story, rule->id)->name);
    case MOVE_ROLL: return describe_roll(arena, model, rule);
    case MOVE_BEGIN: return "Start the game";
    case MOVE_NONE:
    case MOVE_AUTO: break;
    }
    return "Wait";
}

const char *var_describe(Arena *arena, const Var *var) {
    if (var->kind >= CONDITION_KIND_COUNT) return text_or(var->id, "the number of loans");
    const char *word = condition_notation.grammars[var->kind].word;
    return var->id ? text_format(arena, "%s:%s", word, var->id) : word;
}
