// DialogBase asks one question in a menu's frame. Any pick answers it, and its caller closes it.
#pragma once

#include "ui/menu_base.h"

typedef enum { ANSWER_PENDING, ANSWER_PICKED, ANSWER_CANCELLED } Answer;

// Zero it to start.
typedef struct {
    Scroll scroll;
    int pick;
} DialogBase;

typedef LIST(Button) Choices;

// A column of choices. ANSWER_PICKED leaves which in the dialog's `pick`.
Answer dialog_choose(Ui *ui, DialogBase *dialog, const char *title, const char *subtitle,
                     Choices choices);

// Dims what the screen has described so far, and puts what follows over it.
void dialog_cover(Ui *ui, int first_focus);

// These two cover the screen themselves.
// Yes or no, starting on no.
Answer dialog_confirm(Ui *ui, const char *title, const char *message);
// A list of what is wrong with some files.
Answer dialog_problems(Ui *ui, DialogBase *dialog, const char *title, const Diagnostics *problems);
