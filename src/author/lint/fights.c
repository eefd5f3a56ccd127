// A fight that the story waits for, in a story where the pilot can never have a gun.
#include "author/lint/lint.h"

static bool is_weapon(const Outfit *outfit) {
    return outfit->slot_type == SLOT_WEAPON;
}

static bool can_be_armed(const Model *model) {
    const Story *story = model->story;
    bool has_gun = false, has_slot = false, has_outfitter = false;
    EACH (const Text, id, story->start.fitted)
        if (is_weapon(story_outfit(story, *id))) return true;
    EACH (const NpcPilot, pilot, story->pilots)
        if (pilot->ship.ship_type) return true; // who can be hired to do it
    EACH (const Outfit, outfit, story->outfits) has_gun |= is_weapon(outfit);
    EACH (const ShipType, type, story->ship_types)
        EACH (const Slot, slot, type->slots) has_slot |= slot->type == SLOT_WEAPON;
    EACH (const TalkerPointer, talker, model->talkers)
        has_outfitter |= (*talker)->person && (*talker)->person->shop.type == SHOP_OUTFITS;
    return has_gun && has_slot && has_outfitter;
}

void lint_fights(const Model *model, Diagnostics *diagnostics) {
    if (can_be_armed(model)) return;
    EACH (const Var, var, model->vars) {
        const GameFlag flag =
            var->kind == CONDITION_FLAG ? game_flag_named(var->id) : GAME_FLAG_COUNT;
        if (flag != FLAG_DEFEATED_ANY && flag != FLAG_DEFEATED && flag != FLAG_DESTROYED) continue;
        bool takes_a_fight = var->writers.count > 0;
        EACH (const VarUse, writer, var->writers)
            takes_a_fight &= model->rules.items[writer->rule].kind == MOVE_FIGHT &&
                             !model->rules.items[writer->rule].hunter;
        EACH (const VarUse, reader, var->readers) {
            if (!takes_a_fight || !reader->up || !reader->where.file) continue;
            diagnose(diagnostics, SEVERITY_WARNING, reader->where,
                     "\"%s\" takes a gun, and the pilot can never install one; give the ship a "
                     "weapon slot, "
                     "and add \"fitted\" to \"start\", or a shop of type \"outfits\"",
                     var->id);
            break;
        }
    }
}
