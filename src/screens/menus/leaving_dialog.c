// Why a game could not be left: it would not save, or the other would not load.
#include "base/language.h"
#include "screens/screens.h"

static void question_widgets(Ui *ui, Leaving *leaving) {
    const bool loads = leaving->to == LEAVING_FOR_SAVE;
    const Answer answer =
        dialog_confirm(ui, loads ? TR("Load without saving?") : TR("Quit without saving?"),
                       loads ? TR("This game could not be saved. If you load another now, you lose "
                                  "all that has happened since your last save.")
                             : TR("The game could not be saved. If you quit now, you lose all that "
                                  "has happened since your last save."));
    if (!answer) return;
    leaving->is_asking = false;
    leaving->is_agreed = answer == ANSWER_PICKED;
    if (!leaving->is_agreed) leaving->to = LEAVING_NOWHERE;
}

void leaving_dialog_widgets(App *app) {
    Leaving *leaving = &app->leaving;
    if (leaving->is_asking)
        question_widgets(&app->ui, leaving);
    else if (dialog_problems(&app->ui, &leaving->dialog, TR("This save cannot be loaded"),
                             &leaving->problems))
        diagnostics_free(&leaving->problems);
}
