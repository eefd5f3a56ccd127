// The end of a story, or of the pilot.
#include "screens/screens.h"
#include "screens/tale.h"
#include "world/plot/flags.h"
#include "world/plot/plot.h"

// A lost ship is left to burn in peace. It goes by frames, so that a recording replays the same.
enum { WRECK_FRAMES = 90 };

typedef struct {
    Scroll scroll;
    int64_t opens_at;          // a frame
    const SaveSlot *last_save; // of this pilot and story, when the ship was lost
    Diagnostics problems;
    DialogBase dialog;
} State;

static Passages epilogue_of(App *app, const Ending *ending) {
    const World *world = app->game.world;
    Arena *arena = ui_arena(&app->ui);
    Passages passages = {0};
    EACH (const Line, paragraph, ending->epilogue)
        if (gate_is_open(world, &paragraph->gate))
            LIST_PUSH(arena, passages)->text = paragraph->text;
    EACH (const Line, paragraph, world->story->epilogue)
        if (gate_is_open(world, &paragraph->gate))
            LIST_PUSH(arena, passages)->text = paragraph->text;
    EACH (const FactionEpilogue, epilogue, ending->factions) {
        const char *verdict = plot_verdict(world, epilogue);
        if (verdict)
            *LIST_PUSH(arena, passages) =
                (Passage){story_faction(world->story, epilogue->id)->name, verdict};
    }
    return passages;
}

static Passages obituary(App *app, const SaveSlot *last_save) {
    Ui *ui = &app->ui;
    const World *world = app->game.world;
    Passages passages = {0};
    LIST_PUSH(ui_arena(ui), passages)->text =
        ui_format(ui, "Your ship was lost to %s in %s, on day %d.", world->lost_to,
                  world->system->name, world->day);
    if (last_save)
        *LIST_PUSH(ui_arena(ui), passages) =
            (Passage){"Last save", ui_format(ui, "%s, with %s", last_save->label.place,
                                             ui_credits(ui, last_save->label.credits))};
    LIST_PUSH(ui_arena(ui), passages)->text =
        "On Story difficulty, in the pause menu, you are towed in instead.";
    return passages;
}

static void widgets(App *app) {
    static const Ending unnamed = {.title = "The End"};
    State *state = app->screen_state;
    const World *world = app->game.world;
    if (app->frames < state->opens_at) return;
    const Ending *ending = plot_ending(world) ? plot_ending(world) : &unnamed;
    const Command play_on = {.kind = COMMAND_PLAY_ON};
    const char *other = !command_check(world, play_on).kind ? "Play on" : NULL;
    const Tale tale = {world->lost_to ? "Game Over" : ending->title,
                       world->lost_to ? obituary(app, state->last_save) : epilogue_of(app, ending),
                       "Return to Menu", state->last_save ? "Load last save" : other};
    const TaleAnswer answer = tale_widgets(app, &state->scroll, tale);
    if (answer == TALE_FINISHED) app_go(app, "menu");
    if (answer == TALE_OTHER && other) app_do(app, play_on);
    if (answer == TALE_OTHER && state->last_save)
        app_load(app, state->last_save->path, &state->problems);
    if (state->problems.errors &&
        dialog_problems(&app->ui, &state->dialog, "This save cannot be loaded", &state->problems))
        diagnostics_free(&state->problems);
}

static void enter(App *app) {
    State *state = app->screen_state;
    World *world = app->game.world;
    EACH (const Event, event, world->events) view_take_event(&app->view, world, event, false);
    if (world->lost_to) state->opens_at = app->frames + WRECK_FRAMES;
    // Nothing passing should be written across the last page.
    world->events.count = 0;
    ui_age_notices(&app->ui, INFINITY);
    const SaveSlots slots =
        world->lost_to ? slots_list(&app->screen_arena, app->paths.saves) : (SaveSlots){0};
    EACH (const SaveSlot, slot, slots)
        if (!state->last_save && slot_is_of(slot, world)) state->last_save = slot;
}

static void leave(App *app) {
    diagnostics_free(&((State *)app->screen_state)->problems);
}

const ScreenHooks ending_screen = {sizeof(State), enter, .widgets = widgets, .exit = leave};
