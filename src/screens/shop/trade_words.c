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
