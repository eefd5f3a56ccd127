#include "app/autosave.h"

#include "app/saving.h"
#include "base/language.h"
#include "world/commands.h"
#include "world/plot/plot.h"
#include "world/state/flags.h"
#include "world/state/progress.h"

enum { INTERVAL_SECONDS = 180 };

static bool has_ended(const World *world) {
    return world_situation(world) == SITUATION_ENDED;
}

static const char *ending_id(const World *world) {
    return plot_ending(world) ? plot_ending(world)->id : "";
}

const char *autosave_checkpoint_before(Arena *arena, const World *world) {
    return text_format(arena, "before:%s", ending_id(world));
}

static void note_turning_point(Autosave *autosave, const World *world) {
    const bool is_free = world_situation(world) & (SITUATION_WALKING | SITUATION_FLYING);
    if (!is_free || game_flag_is_set(world, FLAG_STORY_OVER)) return;
    arena_reset(&autosave->arena);
    autosave->turning_point = save_capture(&autosave->arena, world);
}

// The first autosave of an act is its checkpoint.
static bool save_progress(App *app, const char *what, const char *spared) {
    Autosave *autosave = &app->session.autosave;
    const World *world = app->session.world;
    SaveRequest request = {SLOT_AUTOSAVE, saving_name(app, what), .spared = spared};
    if (!autosave->act_has_checkpoint)
        request.checkpoint = ui_format(&app->ui, "act:%s", autosave->act ? autosave->act->id : "");
    const bool is_saved = saving_write(app, request);
    autosave->act_has_checkpoint |= is_saved;
    note_turning_point(autosave, world);
    return is_saved;
}

static bool save_ending(App *app, const char *spared) {
    Autosave *autosave = &app->session.autosave;
    const World *world = app->session.world;
    const SaveRequest before = {SLOT_AUTOSAVE, saving_name(app, TR_LATER("Before the ending")),
                                .checkpoint = autosave_checkpoint_before(ui_arena(&app->ui), world),
                                .earlier = &autosave->turning_point, .spared = spared};
    if (before.earlier->world && !saving_write(app, before)) return false;
    autosave->turning_point = (SaveCapture){0};
    const Language *language = language_use(NULL);
    const char *title =
        plot_ending(world) ? app_words(app, plot_ending(world)->title) : TR_LATER("The End");
    language_use(language);
    return saving_write(app, (SaveRequest){SLOT_AUTOSAVE, saving_name(app, title),
                                           .checkpoint = game_flag_name(
                                               ui_arena(&app->ui), FLAG_ENDING, ending_id(world)),
                                           .spared = spared});
}

bool autosave_now(App *app, const char *loading) {
    const World *world = app->session.world;
    if (!saving_is_possible(app)) return true;
    app->session.autosave.seconds_waited = 0;
    app->session.autosave.tried_at = world->step;
    if (!playthrough_wants_autosave(&app->session.playthrough, &app->saves, world)) return true;
    if (has_ended(world)) return save_ending(app, loading);
    return save_progress(app, loading ? TR_LATER("Before loading") : TR_LATER("Autosave"), loading);
}

static void take_bearings(App *app) {
    Autosave *autosave = &app->session.autosave;
    const World *world = app->session.world;
    autosave->act = mission_act(world);
    autosave->act_has_checkpoint = app->session.playthrough.has_save;
    autosave->tried_at = world->step;
    note_turning_point(autosave, world);
}

static bool is_due(const Autosave *autosave, const World *world) {
    const bool has_arrived =
        world->system != autosave->system || (world->site && world->site != autosave->site);
    const double played = (double)(world->step - autosave->tried_at) / STEPS_PER_SECOND;
    return has_arrived || fmax(played, autosave->seconds_waited) >= INTERVAL_SECONDS ||
           (has_ended(world) && !autosave->has_ended);
}

void autosave_follow(App *app, double seconds) {
    Autosave *autosave = &app->session.autosave;
    const World *world = app->session.world;
    if (!saving_is_possible(app)) return;
    const Act *act = mission_act(world);
    autosave->seconds_waited += seconds;
    if (!autosave->system) {
        take_bearings(app);
    } else if (act != autosave->act && !has_ended(world)) {
        autosave->act = act;
        autosave->act_has_checkpoint = false;
        save_progress(app, app_words(app, text_or(act->name, act->id)), NULL);
    } else if (is_due(autosave, world)) {
        autosave_now(app, NULL);
    }
    autosave->system = world->system;
    autosave->site = world->site;
    autosave->has_ended = has_ended(world);
}

// What is done in a port is saved before the ship leaves it, so that the last safe save has it all.
void autosave_before_command(App *app, Command command) {
    const World *world = app->session.world;
    const CommandKind kind = command.kind;
    const bool may_lead_to_an_ending = kind == COMMAND_TALK || kind == COMMAND_HAIL ||
                                       kind == COMMAND_CALL_SHOP || kind == COMMAND_GO ||
                                       kind == COMMAND_JUMP || kind == COMMAND_VOYAGE ||
                                       kind == COMMAND_DEPART;
    if (!may_lead_to_an_ending || command_check(world, command).kind) return;
    const bool launches =
        (kind == COMMAND_GO || kind == COMMAND_DEPART) && !command.id && world_is_in_port(world);
    if (launches && playthrough_has_new_deeds(&app->session.playthrough, world))
        autosave_now(app, NULL);
    else
        note_turning_point(&app->session.autosave, world);
}

void autosave_free(Autosave *autosave) {
    arena_free(&autosave->arena);
    *autosave = (Autosave){0};
}
