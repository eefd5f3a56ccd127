#include "base/language.h"
#include "draw/scenes/title.h"
#include "save/list.h"
#include "screens/screens.h"

typedef struct {
    SaveSlot newest; // it has no path when there are no saves
    bool has_lost_story;
    SaveSlot other; // that is then offered in its place, if it has a path
    StoryCard only; // it has no name unless the game is of one story
} State;

static void enter(App *app) {
    State *state = app->screen_state;
    if (app->session.story) app_set_game(app, (Game){0});
    if (app->options.only) state->only = library_card(&app->screen_arena, app->options.only);
    state->newest = save_folder_newest(&app->screen_arena, &app->saves);
}

static bool has_story(App *app, const SaveSlot *slot) {
    return game_story_folder(&app->screen_arena, &app->paths.library, &slot->label) != NULL;
}

static void continue_game(App *app, State *state) {
    const char *damage = TR("One of your saves is damaged. This is the newest good one.");
    SaveSlot *newest = &state->newest;
    const bool is_good = slot_check(&app->screen_arena, newest);
    if (is_good && has_story(app, newest)) {
        leaving_for_save(app, newest->path, app->saves.has_met_damage ? damage : NULL);
        return;
    }
    SaveList all = save_list_whole(&app->screen_arena, &app->saves);
    const SaveSlot *other = save_list_playable(&all, &app->paths.library);
    state->has_lost_story = is_good;
    if (is_good)
        state->other = other ? *other : (SaveSlot){0};
    else if (other)
        leaving_for_save(app, other->path, damage);
    else
        app_open(app, "load");
}

static void lost_story_widgets(App *app, State *state) {
    Ui *ui = &app->ui;
    const SaveLabel *newest = &state->newest.label, *other = &state->other.label;
    const char *loss =
        FILL(ui_arena(ui),
             TR("Your newest save needs the story “{story}”, in a folder named “{folder}”, which "
                "is not installed. The save is kept in case it returns."),
             {"story", newest->story_name}, {"folder", newest->story});
    const char *offer =
        state->other.path
            ? FILL(ui_arena(ui),
                   TR("Continue with “{save}” instead? It is on day {day} of {story}."),
                   {"save", other->name}, {"day", ui_digits(ui, other->day)},
                   {"story", other->story_name})
            : TR("Start a new game instead?");
    const Answer answer =
        dialog_confirm(ui, TR("That story is gone"), ui_format(ui, "%s\n\n%s", loss, offer));
    if (answer) state->has_lost_story = false;
    if (answer != ANSWER_PICKED) return;
    if (state->other.path)
        leaving_for_save(app, state->other.path, NULL);
    else
        app_go(app, "story_select");
}

// The game's own, unless it has only the one story.
static void draw_title(Ui *ui, Rect box, const StoryCard *only) {
    Canvas *canvas = ui->canvas;
    if (!only->name) draw_logo(canvas, rect_cut_top(&box, 104));
    rect_cut_left(&box, 6);
    if (!only->name) {
        draw_text(canvas, box, PEN(HEADING, COLOR_QUIET), TR("Buy low. Fly far. Keep your word."));
        return;
    }
    draw_text(canvas, rect_cut_top(&box, 56), PEN(TITLE, COLOR_TEXT), only->name);
    if (only->author)
        draw_text(canvas, rect_cut_top(&box, 28), PEN(STRONG, COLOR_GOLD),
                  FILL(ui_arena(ui), TR("By {author}"), {"author", only->author}));
    draw_text_abridged(canvas, box, PEN(BODY, COLOR_QUIET), only->description);
}

static void widgets(App *app) {
    Ui *ui = &app->ui;
    Canvas *canvas = &app->canvas;
    State *state = app->screen_state;
    ui_need(ui, vec(760, 520));
    Rect area = {fmax(40, canvas->size.x / 2 - 500), canvas->size.y / 2 - 230, 500, 0};
    const StoryCard only = localising_card(app, state->only);
    draw_title(ui, rect_cut_top(&area, 164), &only);
    area.x += 6;

    Rect column = {area.x, area.y + 16, 300, 0};
    const char *pilot = state->newest.label.pilot;
    if (state->newest.path &&
        menu_column_button(ui, &column, (Button){TR("Continue"), .note = pilot, .id = "continue"}))
        continue_game(app, state);
    if (menu_column_button(ui, &column, (Button){TR("New Game"), .id = "new_game"}))
        app_go(app, "story_select");
    if (menu_column_button(ui, &column, (Button){TR("Load Game"), .id = "load_game"}))
        app_open(app, "load");
    if (menu_column_button(ui, &column, (Button){TR("Settings"), .id = "settings"}))
        app_open(app, "settings");
    const bool can_quit = !app->window.page;
    if (can_quit && menu_column_button(ui, &column, (Button){TR("Quit"), .id = "quit"}))
        app->quitting = true;

    Rect foot = {16, canvas->size.y - 36, canvas->size.x - 32, HINT_HEIGHT};
    ui_hint(ui, &foot, ACTION_HELP, TR("Help"), NULL);
    draw_text(canvas, foot, PEN_RIGHT(SMALL, COLOR_QUIET),
              FILL(ui_arena(ui), TR("Version {version}"), {"version", FARHAUL_VERSION}));
    if (ui_pressed(ui, ACTION_HELP)) app_open(app, "help");
    storage_warning_draw(app);
    if (state->has_lost_story) lost_story_widgets(app, state);
}

const ScreenHooks main_menu = {sizeof(State), enter, .widgets = widgets};
