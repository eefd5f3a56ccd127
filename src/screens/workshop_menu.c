#include "screens/screens.h"

const ScreenHooks workshop_menu = {.widgets = app_back};
