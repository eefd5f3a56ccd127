#include "screens/shop/trade_words.h"

#include "base/language.h"

const char *days_text(Ui *ui, int days) {
    return FILL(ui_arena(ui), TR_PLURAL("{days} day", "{days} days", days),
                {"days", .number = days});
}

const char *lot_text(Ui *ui, int64_t count, const char *ware) {
    return FILL(ui_arena(ui), TR("{count} {ware}"), {"count", .number = count}, {"ware", ware});
}

const char *distance_text(Ui *ui, int jumps) {
    if (!jumps) return TR("this system");
    return FILL(ui_arena(ui), TR_PLURAL("{jumps} jump", "{jumps} jumps", jumps),
                {"jumps", .number = jumps});
}

const char *age_text(Ui *ui, int days) {
    if (days <= 0) return TR("today");
    return FILL(ui_arena(ui), TR_PLURAL("{days} day ago", "{days} days ago", days),
                {"days", .number = days});
}

const char *slot_type_text(SlotType type) {
    static const char *const names[SLOT_TYPE_COUNT] = {[SLOT_WEAPON] = TR_LATER("weapon"),
                                                       [SLOT_ENGINE] = TR_LATER("engine"),
                                                       [SLOT_SHIELD] = TR_LATER("shield"),
                                                       [SLOT_UTILITY] = TR_LATER("utility")};
    return language_text(names[type]);
}

const char *change_text(Ui *ui, int64_t change) {
    if (!change) return "0";
    return ui_format(ui, "%s%s", change > 0 ? "▲ +" : "▼ ", ui_number(ui, change));
}

Color change_color(int64_t change) {
    if (!change) return COLOR_QUIET;
    return change > 0 ? COLOR_GAIN : COLOR_LOSS;
}

static const struct {
    const char *name, *help;
} systems[] = {
    [ACTIVE_NONE] = {TR_LATER("None"), TR_LATER("It has no active system.")},
    [ACTIVE_DASH] = {TR_LATER("Dash"),
                     TR_LATER(
                         "Darts ahead, or aside while turning, and nothing hits it meanwhile.")},
    [ACTIVE_DECOY] = {TR_LATER("Decoy"),
                      TR_LATER("Drops a false echo, which foes aim at in its place.")},
    [ACTIVE_PULSE] = {TR_LATER("Pulse"),
                      TR_LATER("Clears shots and mines nearby, and stuns the foes there.")},
    [ACTIVE_TOW] = {TR_LATER("Tow line"),
                    TR_LATER("Hauls in loose cargo, or snares a foe and spoils its aim.")},
    [ACTIVE_SILENCE] = {TR_LATER("Silence"),
                        TR_LATER("Runs unseen by foes, scans and mines, until it fires.")},
};

const char *active_system_text(ActiveSystem system) {
    return language_text(systems[system].name);
}

const char *active_system_help(ActiveSystem system) {
    return language_text(systems[system].help);
}

const char *slot_size_text(SlotSize size) {
    static const char *const sizes[] = {[SIZE_SMALL] = TR_LATER("Small"),
                                        [SIZE_MEDIUM] = TR_LATER("Medium"),
                                        [SIZE_LARGE] = TR_LATER("Large")};
    return size ? language_text(sizes[size]) : NULL;
}

static const char *with_capital(Ui *ui, const char *words) {
    const char *rest = *words ? text_next(words) : words;
    return ui_format(ui, "%s%s", text_upper(ui_arena(ui), text_slice(ui_arena(ui), words, rest)),
                     rest);
}

const char *hazard_text(Ui *ui, const System *system) {
    return with_capital(ui, text_from_id(ui_arena(ui), language_passage(system->hazard)));
}

const char *slot_name(Ui *ui, const Slot *slot) {
    if (slot->name) return slot->name;
    const char *number = text_from_id(ui_arena(ui), slot->id) + strlen(slot_type_names[slot->type]);
    return ui_format(ui, "%s%s", with_capital(ui, slot_type_text(slot->type)), number);
}
