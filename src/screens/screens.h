// Every screen's hooks. main.c's table gives each its name.
#pragma once

#include "app/app.h"

extern const ScreenHooks loading_screen, main_menu, settings_menu, aspect_menu, story_menu,
    pilot_name_dialog, intro_screen, load_browser, save_browser, pause_menu, space_screen,
    landing_dialog, location_screen, exit_dialog, possessions_report, missions_report, star_map,
    shop_screen, ending_screen, boarding_menu, fleet_menu, logbook, company_page, jettison_menu,
    workshop_menu, gallery_screen, directory_dialog, customs_dialog, incident_dialog, help_page,
    history_report, editor_screen, reword_dialog, addons_menu;

// The least canvas that the panels around a view of the world fit on.
#define HUD_NEEDS ((Vec2){1000, 600})

enum { DIFFICULTY_HEIGHT = 62 };
// Returns whether it changed.
bool difficulty_tabs(Ui *ui, Rect box, Difficulty *difficulty);

// What a screen's widgets stand on.
void backdrop_title(App *app);
void backdrop_world(App *app);
void editor_backdrop(App *app);
// The world, still and dimmed; or the title's scene when there is none.
void backdrop_frozen(App *app);

// Across the top, while saves are not being kept.
void storage_warning_draw(App *app);
// In place of any screen's widgets, while leaving_has_dialog.
void leaving_dialog_widgets(App *app);
// Quick saves, the screenshot key and the like. It comes after any screen's own widgets.
void anywhere_keys(App *app, bool shows_play);
// Of what has just been painted, into the home.
void anywhere_take_screenshot(App *app);

// The frame-time overlay, which goes over any screen.
void frame_times_draw(App *app);
