// The choice of difficulty, as a new pilot and the pause menu make it.
#include "base/language.h"
#include "screens/screens.h"

bool difficulty_tabs(Ui *ui, Rect box, Difficulty *difficulty) {
    const TabSpec tabs[] = {
        {"story", TR_IN("difficulty", "Story")}, {"normal", TR("Normal")}, {"hard", TR("Hard")}};
    static const char *const notes[] = {TR_LATER("Half damage. You are towed in, never killed."),
                                        TR_LATER("Losing your hull ends the game."),
                                        TR_LATER("More damage, better aim. Escorts can be lost.")};
    int tab = (int)*difficulty;
    Rect row = rect_cut_top(&box, 34);
    draw_text(ui->canvas, rect_cut_left(&row, 84), PEN(CAPITALS, COLOR_QUIET), TR("Difficulty"));
    const bool changed = ui_tabs(ui, row, tabs, COUNT_OF(tabs), &tab);
    draw_text(ui->canvas, box, PEN(SMALL, COLOR_QUIET), language_text(notes[*difficulty]));
    *difficulty = (Difficulty)tab;
    return changed;
}
