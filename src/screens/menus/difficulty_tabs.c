// The choice of difficulty, as a new pilot and the pause menu make it.
#include "screens/screens.h"

bool difficulty_tabs(Ui *ui, Rect box, Difficulty *difficulty) {
    const TabSpec tabs[] = {{"story", "Story"}, {"normal", "Normal"}, {"hard", "Hard"}};
    static const char *const notes[] = {"Half damage. You are towed in, never killed.",
                                        "Losing your hull ends the game.",
                                        "More damage, better aim. Escorts can be lost."};
    int tab = (int)*difficulty;
    Rect row = rect_cut_top(&box, 34);
    draw_text(ui->canvas, rect_cut_left(&row, 84), PEN(CAPITALS, COLOR_QUIET), "Difficulty");
    const bool changed = ui_tabs(ui, row, tabs, COUNT_OF(tabs), &tab);
    draw_text(ui->canvas, box, PEN(SMALL, COLOR_QUIET), notes[*difficulty]);
    *difficulty = (Difficulty)tab;
    return changed;
}
