// The end of a story, or of the pilot.
#include "base/language.h"
#include "save/list.h"
#include "screens/menus/prose_page.h"
#include "screens/screens.h"
#include "world/commands.h"
#include "world/plot/plot.h"
#include "world/state/gates.h"

// A lost ship is left to burn in peace. It goes by frames, so that a recording replays the same.
enum { WRECK_FRAMES = 90 };

typedef struct {
    Scroll scroll;
    int64_t opens_at;         // a frame
    const SaveSlot *way_back; // a save that the pilot can survive, or the one before this ending
} State;

static Paragraphs epilogue_of(App *app, const Ending *ending) {
    const World *world = app->session.world;
    Arena *arena = ui_arena(&app->ui);
    Paragraphs paragraphs = {0};
    EACH (const Line, paragraph, ending->epilogue)
        if (gate_is_open(world, &paragraph->gate))
            LIST_PUSH(arena, paragraphs)->text = paragraph->text;
    EACH (const Line, paragraph, world->story->epilogue)
        if (gate_is_open(world, &paragraph->gate))
            LIST_PUSH(arena, paragraphs)->text = paragraph->text;
    EACH (const FactionEpilogue, epilogue, ending->factions) {
        const char *verdict = plot_verdict(world, epilogue);
        if (verdict)
            *LIST_PUSH(arena, paragraphs) =
                (Paragraph){story_faction(world->story, epilogue->id)->name, verdict};
    }
    return paragraphs;
}

static Paragraphs obituary(App *app, const SaveSlot *last_save) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    Paragraphs paragraphs = {0};
    const char *sentence =
        *world->lost_to ? TR("Your ship was lost to {foe} in {system}, on day {day}.")
                        : TR("Your ship was lost to an explosion in {system}, on day {day}.");
    LIST_PUSH(ui_arena(ui), paragraphs)->text =
        FILL(ui_arena(ui), sentence, {"foe", ui_name(ui, world->lost_to)},
             {"system", world->system->name}, {"day", ui_digits(ui, world->day)});
    if (last_save)
        *LIST_PUSH(ui_arena(ui), paragraphs) = (Paragraph){
            save_is_survivable(last_save->label.safety) ? TR("Last safe save") : TR("Last save"),
            FILL(ui_arena(ui), TR("{place}, on day {day}, with {credits}"),
                 {"place", localising_label(app, last_save).place},
                 {"day", ui_digits(ui, last_save->label.day)},
                 {"credits", ui_credits(ui, last_save->label.credits)})};
    LIST_PUSH(ui_arena(ui), paragraphs)->text =
        TR("On Story difficulty, in the pause menu, you are towed in instead.");
    return paragraphs;
}

static void widgets(App *app) {
    const Ending unnamed = {.title = TR("The End")};
    State *state = app->screen_state;
    const World *world = app->session.world;
    if (app->frames < state->opens_at) return;
    const Ending *ending = plot_ending(world) ? plot_ending(world) : &unnamed;
    const Command play_on = {.kind = COMMAND_PLAY_ON};
    const bool plays_on = !command_check(world, play_on).kind;
    ProsePage prose = {ending->title, .button = {TR("Return to Menu"), .id = "return_to_menu"}};
    if (world->lost_to) prose.title = TR("Game Over");
    prose.paragraphs = world->lost_to ? obituary(app, state->way_back) : epilogue_of(app, ending);
    if (state->way_back)
        prose.other_button =
            (Button){world->lost_to ? TR("Load last save") : TR("Go back before it"), .id = "load"};
    if (plays_on) prose.other_button = (Button){TR("Play on"), .id = "play_on"};

    const ProseAnswer answer = prose_page_widgets(app, &state->scroll, prose);
    if (answer == PROSE_FINISHED) leaving_for_menu(app);
    if (answer == PROSE_OTHER && plays_on)
        app_do(app, play_on);
    else if (answer == PROSE_OTHER && state->way_back)
        leaving_for_save(app, state->way_back->path, NULL);
}

static const SaveSlot *find_refuge(App *app) {
    SaveList all = save_list_whole(&app->screen_arena, &app->saves);
    return save_list_refuge(&all, app->session.playthrough.last, app->session.world->step);
}

static const SaveSlot *find_checkpoint(App *app) {
    Arena *arena = &app->screen_arena;
    const World *world = app->session.world;
    const char *checkpoint = autosave_checkpoint_before(arena, world);
    const SaveSlots history =
        save_folder_history(&app->saves, app->session.playthrough.last.playthrough, world->pilot);
    EACH (const SaveSlot, slot, history) {
        if (!text_equal(slot->label.lineage.checkpoint, checkpoint)) continue;
        const SaveSlot found = slot_peek(arena, slot->path);
        return arena_copy(arena, &found, sizeof found);
    }
    return NULL;
}

static void enter(App *app) {
    State *state = app->screen_state;
    World *world = app->session.world;
    EACH (const Event, event, world->events)
        view_take_event(&app->session.view, world, event, false);
    if (world->lost_to) state->opens_at = app->frames + WRECK_FRAMES;
    // Nothing passing should be written across the last page.
    world->events.count = 0;
    ui_age_notices(&app->ui, INFINITY);
    autosave_follow(app, 0);
    state->way_back = world->lost_to ? find_refuge(app) : find_checkpoint(app);
}

const ScreenHooks ending_screen = {sizeof(State), enter, .widgets = widgets};
