#include "screens/workshop.h"

void workshop_overlay(App *app) {
    if (ui_pressed(&app->ui, ACTION_WORKSHOP)) app_open(app, "workshop");
}
