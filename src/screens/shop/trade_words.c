#include "screens/shop/trade_words.h"

const char *counted(Ui *ui, int64_t count, const char *noun) {
    return ui_format(ui, "%s %s%s", ui_number(ui, count), noun, count == 1 ? "" : "s");
}

const char *distance_text(Ui *ui, int jumps) {
    return jumps ? counted(ui, jumps, "jump") : "this system";
}

const char *age_text(Ui *ui, int days) {
    return days > 0 ? ui_format(ui, "%s ago", counted(ui, days, "day")) : "today";
}

const char *change_text(Ui *ui, int64_t change) {
    return change ? ui_format(ui, "%s%s", change > 0 ? "▲ +" : "▼ ", ui_number(ui, change)) : "0";
}

Color change_color(int64_t change) {
    return change > 0 ? COLOR_GAIN : change < 0 ? COLOR_LOSS : COLOR_QUIET;
}
