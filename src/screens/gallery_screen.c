#include "screens/screens.h"

const ScreenHooks gallery_screen = {.widgets = app_back};
